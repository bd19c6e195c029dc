#pragma once

#include "core/model/sound.h"

#include <string>
#include <string_view>

namespace hs::db {

/// Any sample format that a WAV file may have. Channels past the second are dropped. Throws Error.
Sound readWav(const std::string& fileName, std::string_view bytes);

} // namespace hs::db
