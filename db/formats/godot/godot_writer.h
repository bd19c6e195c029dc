#pragma once

// See SourceReader for what each of these does.

#include "db/formats/godot/godot_project.h"

#include <optional>
#include <string>
#include <vector>

namespace hs::db {

/// A property that a node inherits is set in the node's own section, which is added if there is none.
std::string writeGodot(GodotProject& project, const std::string& path, const std::vector<ObjectEdit>& edits);

/// A file's root gives a new file, and a sub_resource another below it.
std::optional<CopiedObject> copyInGodot(GodotProject& project, const ObjectAt& original, const std::string& name);
FileEdits enlistInGodot(GodotProject& project, const ObjectAt& copy, const ObjectAt& original);
/// A sub_resource leaves the arrays that have it too.
std::optional<FileEdits> removeInGodot(GodotProject& project, const ObjectAt& object);

} // namespace hs::db
