#include "core/model/tables/column_builder.h"

#include "core/base/translation.h"

#include <utility>

namespace hs::tables {

ColumnBuilder makeColumn(const char* name, CellType type, const char* help, ColumnHandle handle,
                         std::vector<std::string> choices, decltype(Column::store) store) {
    return {{.name = name,
             .type = type,
             .help = help,
             .unit = type == CellType::Duration ? Help::noop("s") : "",
             .choices = std::move(choices),
             .handle = handle,
             .store = store}};
}

ColumnBuilder& ColumnBuilder::key() {
    column.isKey = true;
    column.isStandard = true;
    return *this;
}

ColumnBuilder& ColumnBuilder::standard() {
    column.isStandard = true;
    return *this;
}

ColumnBuilder& ColumnBuilder::alias(const char* names) {
    column.aliases = splitList(names, " ");
    return *this;
}

ColumnBuilder& ColumnBuilder::unit(const char* unit) {
    column.unit = unit;
    return *this;
}

ColumnBuilder& ColumnBuilder::atLeast(double min) {
    column.min = min;
    return *this;
}

ColumnBuilder& ColumnBuilder::orNone() {
    column.allowsNone = true;
    return *this;
}

ColumnBuilder& ColumnBuilder::above(double min) {
    column.min = min;
    column.minExcluded = true;
    return *this;
}

ColumnBuilder& ColumnBuilder::range(double min, double max) {
    column.min = min;
    column.max = max;
    return *this;
}

ColumnBuilder& ColumnBuilder::byDefault(const char* text) {
    column.defaultText = text;
    return *this;
}

ColumnBuilder& ColumnBuilder::emptyMeans(const char* meaning) {
    column.emptyMeans = meaning;
    return *this;
}

ColumnBuilder& ColumnBuilder::references(TableId table) {
    column.references = nameOf(table);
    return *this;
}

ColumnBuilder& ColumnBuilder::mayName(std::initializer_list<TableId> tables) {
    for (const TableId table : tables) {
        column.mayName.push_back(nameOf(table));
    }
    return *this;
}

ColumnBuilder& ColumnBuilder::names(AssetKind asset) {
    column.asset = asset;
    return *this;
}

ColumnBuilder& ColumnBuilder::percent() {
    return unit("%").range(0, 100);
}

ColumnBuilder& ColumnBuilder::notBelow(ColumnHandle other) {
    column.notBelow = other;
    return *this;
}

} // namespace hs::tables
