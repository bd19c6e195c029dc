#pragma once

#include "db/match/row_match.h"

namespace hs::db {

/// Marks as doubtful the rows that only seem unchanged: retiming similar rows by one slot gives each the content of the
/// next. Where that explains the file as simply as anything else, all those rows are doubtful. Where it takes one more
/// edit, only those whose neighbours changed are, at which a merge by lines would stop too.
void doubtRetimedRows(const ComparedRows& rows, RowMatches& matches);

} // namespace hs::db
