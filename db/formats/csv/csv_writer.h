#pragma once

#include "core/schema/problem.h"
#include "db/model/project_state.h"

namespace hs::db {

/// The table's file: what came in, byte for byte, with the edited cells spliced in.
/// Nothing when its encoding cannot hold a cell; those cells are then added to `problems`.
std::optional<std::string> writeCsv(const Table& table, std::vector<Problem>& problems);

/// The same before it is encoded.
std::string csvText(const Table& table);

/// Warns of each row that would not be read back as one, and each cell that needs quotes in a game's file that had
/// none.
void checkReadsBack(const Table& table, std::vector<Problem>& problems);

/// Gives each problem its file, line and row number, as an export would have them, and sorts by those.
void locateProblems(const ProjectState& state, std::vector<Problem>& problems);

} // namespace hs::db
