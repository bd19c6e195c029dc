#pragma once

#include "db/formats/tree/source_picture.h"

#include <optional>
#include <string>
#include <string_view>

namespace hs::db {

/// The part of a PNG that `picture` means, as a PNG. Nothing if the bytes are no PNG, or that part lies outside it.
std::optional<std::string> croppedPng(std::string_view bytes, const SourcePicture& picture);

} // namespace hs::db
