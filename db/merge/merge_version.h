#pragma once

#include "db/model/table.h"

namespace hs::db {

/// The lines of one version of a file, each by a name that is the same in every version.
using Sequence = std::vector<std::string>;

/// One side's cell. A row or column that the side lacks gives an empty one.
struct CellView {
    std::string text{};
    /// Canonical, so that a spreadsheet's respelling of 2.0 as 2 is no change.
    std::string value{};
    CellExtra extra{};
    bool driven = false;

    /// What the designer put there. A formula's result is not that.
    std::string entry() const { return driven ? "=" + extra.formula : " " + value; }
    std::string shown() const { return driven && !extra.formula.empty() ? "=" + extra.formula : text; }
};

/// One version of a table, seen through the merged columns.
struct Version {
    Version(const Table& table, const TableHeader& merged);

    /// A number is spelled as the merged file needs it.
    CellView cell(std::optional<std::size_t> row, std::size_t column) const;
    /// Rows and fillers in the file's order.
    Sequence lines(const Sequence& fillerNames) const;

    const Table& table;
    std::vector<std::string> addresses;
    /// For each row, its name in a Sequence.
    std::vector<std::string> lineNames;
    std::vector<std::optional<std::size_t>> columns;
    bool hasFittingSources;
    DecimalMark mark;
};

} // namespace hs::db
