#include "core/data/column_builder.h"

namespace hs::schema_detail {

ColumnBuilder makeColumn(const char* name, CellType type, const char* help, decltype(Column::store) store) {
    return {{.name = name, .type = type, .help = help, .unit = type == CellType::Duration ? "s" : "", .store = store}};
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

ColumnBuilder& ColumnBuilder::choices(const char* names) {
    column.choices = splitList(names, " ");
    return *this;
}

ColumnBuilder& ColumnBuilder::references(const char* table) {
    column.references = table;
    return *this;
}

ColumnBuilder& ColumnBuilder::mayName(const char* tables) {
    column.mayName = splitList(tables, " ");
    return *this;
}

ColumnBuilder& ColumnBuilder::names(AssetKind asset) {
    column.asset = asset;
    return *this;
}

ColumnBuilder& ColumnBuilder::percent() {
    return unit("%").range(0, 100);
}

ColumnBuilder& ColumnBuilder::when(const char* other, const char* choices) {
    column.onlyWhen = other;
    column.onlyFor = splitList(choices, " ");
    return *this;
}

} // namespace hs::schema_detail
