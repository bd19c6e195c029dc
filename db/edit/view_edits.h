#pragma once

#include "db/model/change_set.h"
#include "db/views/view.h"

#include <string>
#include <vector>

namespace hs::db {

/// Makes View and ViewColumn hold just these views. Rows that stay keep their places and notes. The `row` members are
/// not read, and a binding with no formula is left out.
ChangeSet setViews(const ProjectState& state, const std::vector<View>& views);

/// Copies the rows that viewed rows are made from. Throws Error where a view makes several rows from one.
ChangeSet copyViewedRows(const ProjectState& state, const std::vector<RowId>& rows);

} // namespace hs::db
