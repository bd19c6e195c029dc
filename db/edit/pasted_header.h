#pragma once

// Lines from a spreadsheet that were copied with their header.

#include "db/edit/bulk_edits.h"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace hs::db {

struct HeadedBlock {
    /// Adds the columns that the table lacks, as the designer's own.
    ChangeSet newColumns;
    /// Where each column of `lines` goes, once those are added.
    std::vector<std::size_t> columns;
    Block lines;
};

/// Nothing when the first line is data. `firstColumn` is where that would begin.
/// Throws Error when the header leaves in doubt where a value belongs, or has nothing below it.
std::optional<HeadedBlock> placeByHeader(const Table& table, const Block& block,
                                         std::optional<std::size_t> firstColumn);

/// Where the lines have a table's unique key and some name its rows, those go to their own rows and the others are
/// new. Gives those rows, and puts the lines in that order. Nothing when the lines go by position.
/// `owner` is the stage or the like whose rows are shown. Throws Error for a line of another.
std::optional<std::vector<RowId>> aimByKey(const Table& table, HeadedBlock& block,
                                           const std::optional<std::string>& owner);

} // namespace hs::db
