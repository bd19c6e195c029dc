#pragma once

// Binds a Column to a member of a row struct. For the files of this folder only.

#include "core/base/translation.h"
#include "core/schema/column.h"
#include "core/schema/formula/varying.h"
#include "core/schema/table_id.h"

#include <functional>
#include <initializer_list>
#include <tuple>
#include <utility>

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
    } else if constexpr (std::is_same_v<T, Varying>) {
        const auto* formula = std::get_if<std::string>(&value);
        member = formula != nullptr ? Varying::parse(*formula) : Varying(toNumber(value).value());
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

template <class Row, class T>
constexpr bool holdsVarying(T Row::* /*member*/) {
    return std::is_same_v<T, Varying> || std::is_same_v<T, std::optional<Varying>>;
}

/// One thing that a declaration says about its column, beyond the name, the type and the help.
using ColumnOption = std::function<void(Column&)>;

void isKey(Column& column);
void isStandard(Column& column);
/// The word `none` stands for no limit.
void orNone(Column& column);
/// It names a monster, a pool, or a mix of those.
void namesMonsters(Column& column);
/// From 0 to 100.
void percent(Column& column);

/// Other headers that mean the column, separated by spaces.
ColumnOption alias(const char* names);
ColumnOption unit(const char* symbol);
ColumnOption atLeast(double min);
ColumnOption above(double min);
ColumnOption range(double min, double max);
ColumnOption notBelow(ColumnHandle other);
ColumnOption byDefault(const char* text);
/// What it is in someone else's game, which did not ask for the default.
ColumnOption neutral(const char* text);
ColumnOption emptyMeans(const char* meaning);
ColumnOption references(TableId table);
ColumnOption mayName(const std::vector<TableId>& tables);
ColumnOption namesAsset(AssetKind asset);

/// Takes one of the member's enumerators out of the choices.
ColumnOption without(NamedEnum auto choice) {
    return [=](Column& column) { std::erase(column.choices, nameOf(choice)); };
}

/// With `joinsLast` it must hold together with the condition before it. Otherwise either is enough.
ColumnOption readWhen(const ReadCondition& condition, bool joinsLast);

template <class Enum>
std::vector<std::string> namesOf(const std::vector<Enum>& choices) {
    return transformed(choices, [](Enum choice) { return nameOf(choice); });
}

/// The column is read in rows whose column `other` has one of these choices, and else only where another `when` says.
template <class Row, class Enum>
ColumnOption when(Enum Row::* other, const std::vector<Enum>& choices) {
    return readWhen({other, namesOf(choices)}, false);
}

/// Narrows the `when` before it.
template <class Row, class Enum>
ColumnOption andWhen(Enum Row::* other, const std::vector<Enum>& choices) {
    return readWhen({other, namesOf(choices)}, true);
}

/// As `when`, for rows in which `other` is filled, and not with 0 or false.
inline ColumnOption whenFilled(ColumnHandle other) {
    return readWhen({other, {}}, false);
}

template <NamedEnum Enum>
std::vector<Enum> allBut(const std::vector<Enum>& left) {
    std::vector<Enum> rest = transformed(enumNames<Enum>(), [](const auto& name) { return *enumNamed<Enum>(name); });
    std::erase_if(rest, [&](Enum choice) { return contains(left, choice); });
    return rest;
}

/// An empty cell stands for the text that is listed for the row's choice in `other`, or else for `otherwise`.
template <class Row, class Enum>
ColumnOption presetBy(Enum Row::* other, const char* otherwise,
                      const std::vector<std::pair<const char*, std::vector<Enum>>>& texts) {
    return [=](Column& column) {
        column.presetBy = other;
        column.emptyMeans = column.emptyMeans.empty() ? Help::noop("preset") : column.emptyMeans;
        for (const auto& [text, choices] : texts) {
            for (const Enum choice : choices) {
                column.presets[nameOf(choice)] = text;
            }
        }
        for (const std::string& choice : *otherwise != '\0' ? enumNames<Enum>() : std::vector<std::string>()) {
            column.presets.try_emplace(choice, otherwise);
        }
    };
}

inline const ColumnOption metres = unit(Help::noop("m"));
inline const ColumnOption metresPerSec = unit(Help::noop("m/s"));
inline const ColumnOption perMin = unit(Help::noop("per min"));
inline const ColumnOption perSec = unit(Help::noop("per s"));
inline const ColumnOption degrees = unit(Help::noop("°"));

Column makeColumn(const char* name, CellType type, const char* help, ColumnHandle handle,
                  std::vector<std::string> choices, decltype(Column::store) store,
                  std::initializer_list<ColumnOption> options);

/// A column that fills a member of a base of `Row`, or a member of a member. The last of `Path` is its handle.
template <class Row, auto... Path>
Column columnIn(const char* name, CellType type, const char* help, const auto&... options) {
    constexpr auto member = std::get<sizeof...(Path) - 1>(std::tuple(Path...));
    const auto store = [](void* row, const Value& value) { assign((*static_cast<Row*>(row).*....*Path), value); };
    Column column = makeColumn(name, type, help, member, choicesOf(member), store, {options...});
    column.mayVary = holdsVarying(member);
    return column;
}

/// A column that fills `Member` of its row struct.
template <auto Member>
Column column(const char* name, CellType type, const char* help, const auto&... options) {
    return columnIn<typename OwnerOf<decltype(Member)>::Type, Member>(name, type, help, options...);
}

} // namespace hs::tables
