#pragma once

// Binds a Column to a member of a row struct. For the files of this folder only.

#include "core/base/text.h"
#include "core/schema/column.h"
#include "core/schema/table_id.h"

#include <algorithm>
#include <initializer_list>
#include <tuple>

namespace hs::tables {

template <class Member>
struct OwnerOf;
template <class Row, class T>
struct OwnerOf<T Row::*> {
    using Type = Row;
};

template <class T>
void assign(T& member, const Value& value) {
    if constexpr (std::is_same_v<T, std::string>) {
        member = std::get<std::string>(value);
    } else if constexpr (std::is_same_v<T, std::vector<std::string>>) {
        member = splitList(std::get<std::string>(value), "|;,");
    } else if constexpr (std::is_same_v<T, double>) {
        member = std::get<double>(value);
    } else if constexpr (NamedEnum<T>) {
        member = enumNamed<T>(std::get<std::string>(value)).value();
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        member = static_cast<T>(std::get<std::int64_t>(value));
    } else {
        assign(member.emplace(), value); // std::optional
    }
}

/// The names that a cell may hold, for a member that is a named enum or an optional one.
template <class Row, class T>
std::vector<std::string> choicesOf(T Row::* /*member*/) {
    if constexpr (NamedEnum<T>) {
        return enumNames<T>();
    } else if constexpr (requires(T optional) { enumeratorsOf(*optional); }) {
        return enumNames<typename T::value_type>();
    } else {
        return {};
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
    ColumnBuilder& references(TableId table);
    ColumnBuilder& mayName(std::initializer_list<TableId> tables);
    ColumnBuilder& names(AssetKind asset);
    ColumnBuilder& percent();
    ColumnBuilder& notBelow(ColumnHandle other);

    /// Takes one of the member's enumerators out of the choices.
    ColumnBuilder& without(NamedEnum auto choice) {
        std::erase(column.choices, nameOf(choice));
        return *this;
    }

    /// The column is read only in rows whose column `other` has one of these choices.
    template <class Row, class Enum>
    ColumnBuilder& when(Enum Row::* other, const std::vector<Enum>& choices) {
        column.onlyWhen = other;
        for (const Enum choice : choices) {
            column.onlyFor.push_back(nameOf(choice));
        }
        return *this;
    }
};

ColumnBuilder makeColumn(const char* name, CellType type, const char* help, ColumnHandle handle,
                         std::vector<std::string> choices, decltype(Column::store) store);

/// A column that fills a member of a base of `Row`, or a member of a member. The last of `Path` is its handle.
template <class Row, auto... Path>
ColumnBuilder columnIn(const char* name, CellType type, const char* help) {
    constexpr auto member = std::get<sizeof...(Path) - 1>(std::tuple(Path...));
    return makeColumn(name, type, help, member, choicesOf(member),
                      [](void* row, const Value& value) { assign((*static_cast<Row*>(row).*....*Path), value); });
}

/// A column that fills `Member` of its row struct.
template <auto Member>
ColumnBuilder column(const char* name, CellType type, const char* help) {
    return columnIn<typename OwnerOf<decltype(Member)>::Type, Member>(name, type, help);
}

} // namespace hs::tables
