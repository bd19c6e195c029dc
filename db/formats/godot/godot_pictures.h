#pragma once

#include "db/formats/godot/godot_project.h"

namespace hs::db {

/// A texture's picture, or that of the first sprite at or below a node.
std::optional<SourcePicture> godotPictureOf(GodotProject& project, const ObjectAt& target);

} // namespace hs::db
