#pragma once

#include "db/model/change_set.h"

#include <string>

namespace hs::db {

/// What the difference between the states means for the objects of the table that inherit from edited ones: a value
/// or a list that a variant does not override follows its source, as it will in the engine.
ChangeSet heirsFollowing(const ProjectState& before, const ProjectState& after, const std::string& table);

} // namespace hs::db
