#pragma once

#include "core/schema/problem.h"
#include "db/model/project_state.h"

#include <vector>

namespace hs::app {

/// What is wrong with the views, and with single cells that they make.
std::vector<Problem> viewProblems(const db::ProjectState& state);

/// Names a view's row in place of its file and line, where views were made here and so have no file.
void nameViewCells(const db::ProjectState& state, std::vector<Problem>& problems);

/// Gives each problem of a viewed row the file and the line that the cell is made from, and names the column there.
void pointIntoSources(const db::ProjectState& state, std::vector<Problem>& problems);

/// The code of what errorsAtOrigins gives.
constexpr const char* breaksViewCode = "breaks-view";

/// Each error in a viewed row, at each cell of the game's own tables that it is made from, or else at the row. And for
/// a view with a formula that fails, an error with no row for each table that it reads.
std::vector<Problem> errorsAtOrigins(const db::ProjectState& state, const std::vector<Problem>& problems);

} // namespace hs::app
