#pragma once

#include "core/schema/problem.h"
#include "db/model/project_state.h"

#include <vector>

namespace hs::db {

/// Gives each problem its file, line and row number, and sorts by those. A table's own file is counted as an export
/// would write it, and a source file as it was read.
void locateProblems(const ProjectState& state, std::vector<Problem>& problems);

} // namespace hs::db
