#include "core/schema/table_schema.h"

#include <algorithm>
#include <stdexcept>

namespace hs {

const Column* TableSchema::findColumn(std::string_view wanted) const {
    for (const Column& column : columns) {
        if (column.name == wanted) { // The usual case, without folding every name.
            return &column;
        }
    }
    const std::string folded = foldedName(wanted);
    const auto matches = [&](const std::string& candidate) { return foldedName(candidate) == folded; };
    for (const Column& column : columns) {
        if (matches(column.name) || std::ranges::any_of(column.aliases, matches)) {
            return &column;
        }
    }
    return nullptr;
}

std::size_t TableSchema::keyCount() const {
    return static_cast<std::size_t>(std::ranges::count_if(columns, [](const Column& c) { return c.isKey; }));
}

const Column* TableSchema::findColumn(ColumnHandle handle) const {
    return findIf(columns, [&](const Column& c) { return c.handle == handle; });
}

std::size_t TableSchema::indexOf(ColumnHandle handle) const {
    if (const Column* column = findColumn(handle)) {
        return static_cast<std::size_t>(column - columns.data());
    }
    throw std::logic_error("the table " + name + " has no column for this member");
}

} // namespace hs
