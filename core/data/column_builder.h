#pragma once

// Binds a Column to a member of a row struct. For the schema's own files only.

#include "core/data/column.h"
#include "core/data/text.h"

#include <algorithm>

namespace hs::schema_detail {

template <class Member>
struct OwnerOf;
template <class Row, class T>
struct OwnerOf<T Row::*> {
    using Type = Row;
};

template <class T>
void assign(T& member, const Column& column, const Value& value) {
    if constexpr (std::is_same_v<T, std::string>) {
        member = std::get<std::string>(value);
    } else if constexpr (std::is_same_v<T, std::vector<std::string>>) {
        member = splitList(std::get<std::string>(value), "|;,");
    } else if constexpr (std::is_same_v<T, double>) {
        member = std::get<double>(value);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        const auto* choice = std::get_if<std::string>(&value);
        member = static_cast<T>(choice != nullptr ? std::find(column.choices.begin(), column.choices.end(), *choice) -
                                                        column.choices.begin()
                                                  : std::get<std::int64_t>(value));
    } else {
        assign(member.emplace(), column, value); // std::optional
    }
}

/// Chained setters, so that a declaration reads as one sentence.
struct ColumnBuilder {
    Column column;

    operator Column() const { return column; }
    ColumnBuilder& key();
    ColumnBuilder& standard();
    ColumnBuilder& alias(const char* names);
    ColumnBuilder& unit(const char* unit);
    ColumnBuilder& atLeast(double min);
    ColumnBuilder& orNone();
    ColumnBuilder& above(double min);
    ColumnBuilder& range(double min, double max);
    ColumnBuilder& byDefault(const char* text);
    ColumnBuilder& emptyMeans(const char* meaning);
    ColumnBuilder& choices(const char* names);
    ColumnBuilder& references(const char* table);
    ColumnBuilder& mayName(const char* tables);
    ColumnBuilder& names(AssetKind asset);
    ColumnBuilder& percent();
    ColumnBuilder& when(const char* other, const char* choices);
};

ColumnBuilder makeColumn(const char* name, CellType type, const char* help, decltype(Column::store) store);

template <auto Member>
ColumnBuilder column(const char* name, CellType type, const char* help) {
    return makeColumn(name, type, help, [](void* row, const Column& declared, const Value& value) {
        assign(static_cast<OwnerOf<decltype(Member)>::Type*>(row)->*Member, declared, value);
    });
}

/// The same for a member of a base of `Row`, or for a member of a member.
template <class Row, auto... Path>
ColumnBuilder columnIn(const char* name, CellType type, const char* help) {
    return makeColumn(name, type, help, [](void* row, const Column& declared, const Value& value) {
        assign((*static_cast<Row*>(row).*....*Path), declared, value);
    });
}

} // namespace hs::schema_detail
