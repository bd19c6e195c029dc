#pragma once

#include "db/formats/grid/text_layout.h"
#include "db/merge/conflict.h"
#include "db/merge/merge_version.h"

namespace hs::db {

struct MergedLines {
    std::vector<Row> rows;
    std::vector<Filler> fillers;
};

/// Merges the order of the rows, and the blank, comment and type lines between them. `rows` are the merged ones, by the
/// names that they have in each version.
MergedLines mergeLines(const Version& base, const Version& ours, const Version& theirs, std::map<std::string, Row> rows,
                       ConflictResolver& resolver);

} // namespace hs::db
