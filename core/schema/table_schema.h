#pragma once

#include "core/schema/column.h"
#include "core/schema/table_id.h"

#include <string_view>

namespace hs {

struct TableSchema {
    TableId id = TableId::Own;
    /// In English; show it through `Help::tr`.
    std::string help{};
    /// Key columns come first.
    std::vector<Column> columns{};
    /// Whether two rows with one key are an error.
    bool keyIsUnique = true;
    /// The table whose whole key this one's key begins with, where that is more than one column.
    std::string parent{};
    /// Another name by which games' files know it.
    std::string alias{};
    std::string name = nameOf(id);

    /// By name or alias, whatever the case, spaces and underscores. Null when there is none.
    const Column* findColumn(std::string_view wanted) const;
    const Column* findColumn(ColumnHandle handle) const;
    /// The table must have the column.
    std::size_t indexOf(ColumnHandle handle) const;
    const Column& operator[](ColumnHandle handle) const { return columns[indexOf(handle)]; }
    std::size_t keyCount() const;
};

} // namespace hs
