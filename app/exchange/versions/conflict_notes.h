#pragma once

#include "db/merge/conflict.h"
#include "db/model/project_state.h"

namespace hs::app {

/// What each side has, without the address.
std::string describeConflict(const db::Conflict& conflict);

/// Leaves each conflict in a note, which is a warning until it is removed. One that has no cell of its own goes, with
/// its address, on the first row of its table, or else of the project.
void noteConflicts(db::ProjectState& state, const std::vector<db::Conflict>& conflicts);

} // namespace hs::app
