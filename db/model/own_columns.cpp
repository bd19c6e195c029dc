#include "db/model/own_columns.h"

#include "db/model/namesakes.h"

#include <utility>

namespace hs::db {

void copyAdditions(const TableColumn& from, TableColumn& to) {
    to.formula = from.formula;
    to.type = to.builtIn == nullptr ? from.type : ColumnType();
    to.designerOnly = to.builtIn == nullptr && from.designerOnly;
}

ColumnType withKeyKept(const ColumnType& older, const ColumnType& newer) {
    if (!older || !newer) {
        return newer;
    }
    Column keyed = *newer.column();
    keyed.isKey = true;
    return ColumnType(keyed) == older ? older : newer;
}

Table withTypesFrom(Table table, const Table& other) {
    std::vector<TableColumn> columns = table.columns();
    for (TableColumn& column : columns) {
        if (const TableColumn* same = column.builtIn == nullptr ? other.header().column(column.name) : nullptr) {
            column.type = same->type ? same->type : column.type;
            column.fileType = same->fileType ? withKeyKept(column.fileType, same->fileType) : column.fileType;
        }
    }
    if (columns != table.columns()) {
        TableHeader header = table.header();
        header.columns = std::move(columns);
        table.swapHeader(header);
    }
    return table;
}

const Table* referredTable(const ProjectState& state, const Column& column) {
    if (!column.handle && !column.references.empty() && ownTableName(column.references) != column.references) {
        return findOwnFirst(state, column.references);
    }
    const Table* exact = entryOf(state.tables(), column.references);
    return exact != nullptr || column.references.empty() ? exact : state.findTable(column.references);
}

} // namespace hs::db
