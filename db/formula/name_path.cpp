#include "db/formula/name_path.h"

#include "db/model/namesakes.h"
#include "db/model/own_columns.h"
#include "db/sources/relations.h"

#include <algorithm>
#include <optional>

namespace hs::db {
namespace {

std::string nameOfParts(std::span<const std::string> path) {
    return joined({path.begin(), path.end()}, ".");
}

/// Whether the path is a constant, or begins with a table of the designer's.
bool isDesignersName(const ProjectState& state, std::span<const std::string> path) {
    if (path.size() > 1) {
        const Table* table = state.findTable(path.front());
        return table != nullptr && table->schema() == nullptr;
    }
    return std::ranges::any_of(state.table(TableId::Constant).rows(), [&](const Row& constant) {
        return foldedName(constant.cells.front()) == foldedName(path.front());
    });
}

std::vector<const Table*> tablesBehind(const ProjectState& state, const Table& table, std::size_t column) {
    const TableColumn& reference = table.columns()[column];
    const Table* named = reference.name == "parent" ? state.findTable(table.layout().parentTable) : nullptr;
    named = named == nullptr && reference.declared() != nullptr ? referredTable(state, *reference.declared()) : named;
    if (named != nullptr) {
        return {named};
    }
    std::vector<const Table*> components;
    const Relations relations(state);
    const bool namesObjects = table.layout().fromSources && relations.isReference(table, column);
    for (std::size_t r = 0; namesObjects && r < table.rowCount(); ++r) {
        append(components, transformed(relations.referentOf({&table, r}, column).rows, &RowAt::table));
    }
    return distinct(components);
}

} // namespace

NamedField fieldNamed(const ProjectState& state, const Table& table, std::span<const std::string> path) {
    for (std::size_t parts = path.size(); parts > 0; --parts) {
        const std::string name = nameOfParts(path.first(parts));
        std::optional<std::size_t> column = findOwnFirst(table, name);
        column = column && isYoungColumn(table.columns()[*column].builtIn) && isDesignersName(state, path)
                     ? std::nullopt
                     : column;
        const Table* list = state.findTable(table.name() + "." + name);
        const bool isList = list != nullptr && list->layout().parentTable == table.name();
        // Names match without their punctuation, but prev.Hp is not the column prevHp.
        const bool isColumn = column && (parts == 1 || table.columns()[*column].name.find('.') != std::string::npos) &&
                              (path.size() == 1 || lowercase(name) != "prev");
        if (isColumn || isList) {
            return {parts, column.value_or(0), isList ? list : nullptr};
        }
    }
    return {};
}

std::vector<std::size_t> numberedColumns(const Table& table) {
    std::vector<std::size_t> columns = table.columnOrder();
    std::erase_if(columns, [&](std::size_t column) { return !table.isPresent(column); });
    return columns;
}

PathRoute routeOf(const ProjectState& state, const Table& from, std::span<const std::string> path) {
    PathRoute route{.next = {&from}};
    for (std::size_t at = 0; at < path.size() && !route.next.empty();) {
        const std::span<const std::string> rest = path.subspan(at);
        const auto hasField = [&](const Table* table) { return fieldNamed(state, *table, rest).parts > 0; };
        const std::string word = lowercase(rest.front());
        if (const Table* const* owner = findIf(route.next, hasField)) {
            const Table& table = **owner;
            const NamedField field = fieldNamed(state, table, rest);
            if (field.list == nullptr) {
                route.steps.push_back({at, &table, field});
            }
            route.next = field.list != nullptr ? std::vector{field.list} : tablesBehind(state, table, field.column);
            at += field.parts;
        } else if (word == "prev" || word == "next" ||
                   (at > 0 && word.find_first_not_of("0123456789") == std::string::npos)) {
            ++at;
        } else {
            route.next.clear();
            for (std::size_t parts = at == 0 ? path.size() : 0; parts > 0 && route.next.empty(); --parts) {
                if (const Table* table = findOwnFirst(state, nameOfParts(path.first(parts)))) {
                    route.next = {table};
                    at = parts;
                }
            }
        }
    }
    return route;
}

} // namespace hs::db
