#pragma once

#include "db/formats/xlsx/references.h"

#include <functional>
#include <optional>
#include <vector>

namespace hs::db {

/// The cells of a reference, as a formula takes them. NaN is a value that is not known here.
struct ReadCells {
    /// For a sum and its like: without text, flags and empty cells.
    std::vector<double> numbers{};
    /// For arithmetic: that of the one cell, or 0 if it is empty.
    double value = 0;
    /// For comparing: that of the one cell if it is text or empty.
    std::optional<QString> text{};
    /// For a look-up: the reference, and how many of the sheet's rows reach down to its last cell.
    FormulaToken reference{};
    std::size_t rows = 0;
};

/// Works a workbook's formula out as Excel does, if it keeps to arithmetic, comparisons, VLOOKUP and the plainest
/// functions. Its names must have been replaced by references. `row` is its cell's, from 0.
std::optional<double> workOut(const std::vector<FormulaToken>& formula, std::size_t row,
                              const std::function<ReadCells(const FormulaToken&)>& read);

} // namespace hs::db
