#pragma once

// See SourceReader for what each of these does.

#include "db/formats/unity/unity_parts.h"

#include <optional>
#include <string>
#include <vector>

namespace hs::db {

/// A change to a part of a prefab instance goes into that instance's modifications.
std::string writeUnity(UnityAssets& assets, UnityParts& parts, const std::string& path,
                       const std::vector<ObjectEdit>& edits);

/// An asset's main object, or a part of a prefab's root, gives a new file and a .meta file with a guid of its own.
std::optional<CopiedObject> copyInUnity(UnityAssets& assets, UnityParts& parts, const ObjectAt& original,
                                        const std::string& name);

/// Only an asset that holds nothing else.
std::optional<FileEdits> removeInUnity(UnityAssets& assets, const ObjectAt& object);

} // namespace hs::db
