#pragma once

#include "db/model/change_set.h"

namespace hs::db {

/// `changes`, and what they mean for the lists inside the rows of tables from sources. A copied row takes its lists
/// along and gets a name of its own, and a removed one takes them with it. Each `parent` keeps naming its row, and a
/// list's rows stay in the order of their parents. What a variant inherits follows its source. Throws Error for a
/// `parent` that is changed to name no row.
ChangeSet withListsFollowing(const ProjectState& state, ChangeSet changes);

} // namespace hs::db
