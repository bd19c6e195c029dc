#pragma once

#include "db/merge/conflict.h"
#include "db/model/change_set.h"

namespace hs::db {

using Properties = std::map<std::string, std::string>;

/// Snapshots, game logs, testers' runs and the rest. Of two snapshots with one name, theirs gets another. The link to a
/// folder stays ours.
Properties mergeProperties(const Properties& base, const Properties& ours, const Properties& theirs,
                           ConflictResolver& resolver);

/// The changes that give `from` the properties of `to`, but for the link to a folder.
ChangeSet propertyChanges(const ProjectState& from, const ProjectState& to);

} // namespace hs::db
