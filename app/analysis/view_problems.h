#pragma once

#include "core/schema/problem.h"
#include "db/model/project_state.h"

#include <vector>

namespace hs::app {

/// What is wrong with the views, and with single cells that they make.
std::vector<Problem> viewProblems(const db::ProjectState& state);

/// Gives each problem of a viewed row the file and the line that the cell is made from, and names the column there.
void pointIntoSources(const db::ProjectState& state, std::vector<Problem>& problems);

} // namespace hs::app
