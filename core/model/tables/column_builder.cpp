#include "core/model/tables/column_builder.h"

#include <utility>

namespace hs::tables {

Column makeColumn(const char* name, CellType type, const char* help, ColumnHandle handle,
                  std::vector<std::string> choices, decltype(Column::store) store,
                  std::initializer_list<ColumnOption> options) {
    Column column{
        .name = name, .type = type, .help = help, .choices = std::move(choices), .handle = handle, .store = store};
    column.unit = type == CellType::Duration ? Help::noop("s") : "";
    for (const ColumnOption& option : options) {
        option(column);
    }
    return column;
}

void isKey(Column& column) {
    column.isKey = column.isStandard = true;
}

void isStandard(Column& column) {
    column.isStandard = true;
}

void orNone(Column& column) {
    column.allowsNone = true;
}

void namesMonsters(Column& column) {
    references(TableId::Monster)(column);
    mayName({TableId::MonsterPool})(column);
    column.mayMix = true;
}

void percent(Column& column) {
    column.unit = "%";
    range(0, 100)(column);
}

ColumnOption alias(const char* names) {
    return [=](Column& column) { column.aliases = splitList(names, " "); };
}

ColumnOption unit(const char* symbol) {
    return [=](Column& column) { column.unit = symbol; };
}

ColumnOption atLeast(double min) {
    return [=](Column& column) { column.min = min; };
}

ColumnOption above(double min) {
    return [=](Column& column) {
        column.min = min;
        column.minExcluded = true;
    };
}

ColumnOption range(double min, double max) {
    return [=](Column& column) {
        column.min = min;
        column.max = max;
    };
}

ColumnOption notBelow(ColumnHandle other) {
    return [=](Column& column) { column.notBelow = other; };
}

ColumnOption byDefault(const char* text) {
    return [=](Column& column) { column.defaultText = text; };
}

ColumnOption neutral(const char* text) {
    return [=](Column& column) { column.neutralText = text; };
}

ColumnOption emptyMeans(const char* meaning) {
    return [=](Column& column) { column.emptyMeans = meaning; };
}

ColumnOption references(TableId table) {
    return [=](Column& column) { column.references = nameOf(table); };
}

ColumnOption mayName(const std::vector<TableId>& tables) {
    return [=](Column& column) { column.mayName = transformed(tables, [](TableId id) { return nameOf(id); }); };
}

ColumnOption readWhen(const ReadCondition& condition, bool joinsLast) {
    return [=](Column& column) {
        (joinsLast ? column.readWhen.back() : column.readWhen.emplace_back()).push_back(condition);
    };
}

ColumnOption namesAsset(AssetKind asset) {
    return [=](Column& column) { column.asset = asset; };
}

} // namespace hs::tables
