#pragma once

#include "core/schema/cell.h"
#include "core/schema/schema_registry.h"

namespace hs {

/// The schemas with which every project's registry begins.
const SchemaRegistry& builtInSchemas();

inline const TableSchema& schemaOf(TableId id) {
    return builtInSchemas()[id];
}

/// The built-in table whose declaration this very object is part of. Null for any other.
const TableSchema* schemaWith(const Column& column);

/// The settings as the columns of one row (`Settings`). The Setting table stores them as key and value.
const TableSchema& settingsSchema();

/// The name of a built-in column or a setting. Throws std::out_of_range for a member that is none, or whose name
/// differs from table to table, as `Named::id` does: ask that table's schema.
const std::string& nameOf(ColumnHandle column);

/// Fills the struct at `row` as a row of empty cells does.
void storeDefaults(const TableSchema& schema, void* row);

/// A built-in row's struct with its columns' defaults.
template <class Row>
Row defaultRow(const TableSchema& schema) {
    Row row;
    storeDefaults(schema, &row);
    return row;
}

} // namespace hs
