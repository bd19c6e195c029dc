#pragma once

#include "core/base/ids.h"
#include "core/schema/cell.h"
#include "core/schema/table_schema.h"

#include <functional>

namespace hs {

/// A table's cells as text: all that the core knows of where data is kept.
class TableText {
public:
    virtual ~TableText() = default;

    /// Equal revisions mean equal contents, which is what lets unchanged tables be shared.
    virtual std::uint64_t revision() const = 0;
    /// Equal row revisions mean equal cells in that row, given the same decimal mark.
    virtual std::uint64_t rowRevision(std::size_t row) const = 0;
    virtual DecimalMark decimalMark() const = 0;
    virtual std::size_t rowCount() const = 0;
    virtual RowId rowId(std::size_t row) const = 0;
    /// `column` is an index into the table's schema.
    virtual std::string_view cell(std::size_t row, std::size_t column) const = 0;
};

/// Gives the text of a table. The reference stays valid during one compile.
using TableSource = std::function<const TableText&(const TableSchema&)>;

} // namespace hs
