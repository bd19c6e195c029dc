#pragma once

#include "db/merge/conflict.h"

namespace hs::db {

/// Merges three versions of a side folder's JSON file by field. `base` may be empty. Throws Error, with `name`.
std::string mergeManifests(const std::string& name, const std::string& base, const std::string& ours,
                           const std::string& theirs, ConflictResolver& resolver);

} // namespace hs::db
