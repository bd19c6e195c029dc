#pragma once

#include "core/schema/problem.h"
#include "db/model/change_set.h"

namespace hs::app {

/// Warns of each exported cell that names a row of a preview-only table, which the game's files will not have.
/// A name that those files came with is one that the game knows by other means, and gets no warning.
void checkPreviewReferences(const db::ProjectState& state, std::vector<Problem>& problems);

/// Exports the tables that those warnings name from now on, with their parts and all that these name in turn.
db::ChangeSet exportNamedTables(const db::ProjectState& state);

} // namespace hs::app
