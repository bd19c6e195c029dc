#pragma once

#include "db/views/viewed_rows.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hs::db {

/// Finds the source cells that give one viewed row the values that are wanted.
class CellSolver {
public:
    /// `reader` is that of the row's view, and must outlive the solver.
    CellSolver(ViewReader& reader, const ViewedFrom& from) : reader_(reader), from_(from) {}

    /// Null if the view does not fill the column.
    const Binding* bindingOf(std::size_t column) const;
    /// The cells that the column's value is calculated from.
    std::vector<CellAt> originsOf(std::size_t column) const;
    /// The one of those that an edit changes, if there is one.
    std::optional<CellAt> handleOf(std::size_t column) const;
    /// Makes the column `wanted`, which has a decimal point, and keeps the columns that were solved before. False if
    /// no text of its handle does that.
    bool solve(std::size_t column, const std::string& wanted);
    const SourceTexts& texts() const { return texts_; }

private:
    std::optional<FormulaValue> valueWith(const SourceTexts& texts, std::size_t column) const;
    std::vector<std::string> candidatesFor(const CellAt& handle, std::size_t column, const std::string& wanted) const;
    bool gives(const SourceTexts& texts, std::size_t column, const std::string& wanted) const;

    ViewReader& reader_;
    ViewedFrom from_;
    SourceTexts texts_;
    std::map<std::size_t, std::string> solved_;
};

} // namespace hs::db
