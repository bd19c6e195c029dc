#pragma once

#include "core/schema/cell.h"
#include "core/schema/table_schema.h"
#include "core/schema/table_text.h"

#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace hs {

/// One row of a built-in table, for what a cell means only together with the others: presets, and which are read.
class RowCells {
public:
    /// `textOf` gives the text in one of the schema's columns.
    RowCells(const TableSchema& schema, std::function<std::string_view(const Column&)> textOf, DecimalMark mark)
        : schema_(schema), textOf_(std::move(textOf)), mark_(mark) {}

    /// What an empty cell stands for in this row: its preset or its default. Empty where it has neither.
    std::string defaultOf(const Column& column) const;
    /// The cell's value, or else that of `defaultOf`. Monostate when it is unreadable.
    Value valueOf(const Column& column) const;
    /// Whether the game reads the cell.
    bool isRead(const Column& column) const;
    /// Of a cell that is not read: the condition that stands in the way, among the fewest that would have to change.
    /// Its column is read. Null if the cell is read.
    const ReadCondition* whyUnread(const Column& column) const;

private:
    /// Whether or not its column is read.
    bool isMet(const ReadCondition& condition) const;
    bool holds(const ReadCondition& condition) const;

    const TableSchema& schema_;
    std::function<std::string_view(const Column&)> textOf_;
    DecimalMark mark_;
};

/// `text` must outlive the result.
RowCells cellsOf(const TableSchema& schema, const TableText& text, std::size_t row);

/// The rows in which the column is read, as "Motion Arc; Layout Fan, Scatter". Empty for all.
std::string describeReadWhen(const TableSchema& schema, const Column& column);

/// The column's presets, as "Sword: Arc; Yoyo: Return". Empty when it has none.
std::string describePresets(const TableSchema& schema, const Column& column);

} // namespace hs
