#include "db/edit/use_search.h"

#include "core/model/rows/view_rows.h"
#include "core/schema/formula/syntax.h"
#include "core/schema/list_cell.h"
#include "db/base/names.h"
#include "db/model/namesakes.h"
#include "db/views/view.h"

#include <algorithm>
#include <optional>

namespace hs::db {
namespace {

bool refersTo(const Column* column, const std::string& table) {
    // A file's type row may spell the table's name in another case.
    return column != nullptr && (column->references == table || contains(column->mayName, table) ||
                                 (!column->handle && !column->references.empty() &&
                                  lowercase(column->references) == lowercase(givenTableName(table))));
}

/// The names in a list or a mix, as parts of the cell.
std::vector<std::string_view> itemsIn(const Column& column, std::string_view cell) {
    return column.mayMix ? transformed(mixItems(cell), &MixItem::name) : listItems(cell);
}

void addUsesOfConstants(const ProjectState& state, const Table& table, std::size_t column, UsesByKey& found) {
    const auto look = [&](const Table& scope, const std::string& formula, std::optional<RowId> row) {
        for (auto entry = found.begin(); !formula.empty() && entry != found.end(); ++entry) {
            if (usesConstant(scope, formula, entry->first)) {
                entry->second.push_back({table.name(), row, column});
            }
        }
    };
    look(table, table.columns()[column].formula, std::nullopt);
    for (const Row& row : table.rows()) {
        const Table* scope = scopeOfViewCell(state, table, row, column);
        look(scope != nullptr ? *scope : table,
             scope != nullptr ? row.cells[column] : row.extra(table.columns()[column].name).formula, row.id);
    }
}

void addUsesOfKeys(const Table& table, std::size_t column, const std::string& keyTable, UsesByKey& found) {
    const auto note = [&](std::string_view name, std::optional<RowId> row) {
        if (std::vector<Use>* uses = entryOf(found, name)) {
            uses->push_back({table.name(), row, column});
        }
    };
    const Column* declared = table.columns()[column].declared();
    const bool refers = refersTo(declared, keyTable);
    if (!refers && table.name() != TableId::Setting) {
        return;
    }
    if (refers && table.columns()[column].type) {
        note(declared->defaultText, std::nullopt);
    }
    // A name stands in its cell as it is, unless it is a number or decomposed.
    const bool seeksOneName = refers && found.size() == 1 && itemOf(*declared).type == CellType::Text;
    for (const Row& row : table.rows()) {
        const std::string& text = row.cells[column];
        if (text.empty() ||
            (seeksOneName && text.find(found.begin()->first) == std::string::npos && !mayCompose(text))) {
            continue;
        }
        const std::string_view cell = trimmed(text);
        if (cell.empty()) {
            continue;
        }
        // Most cells are their own canonical spelling, and a large table has no time for more.
        if (refers && declared->type == CellType::Text && !holdsSeveral(*declared, cell) && !mayCompose(cell)) {
            note(cell, row.id);
        } else if (refers || refersTo(declarationAt(table, row, column), keyTable)) {
            for (const std::string& name : distinct(namesIn(table, row, column))) {
                note(name, row.id);
            }
        }
    }
}

} // namespace

bool holdsSeveral(const Column& column, std::string_view cell) {
    return column.type == CellType::List || (column.mayMix && cell.find('|') != std::string_view::npos);
}

std::string withItemsReplaced(const Column& column, const std::string& cell,
                              const std::function<const std::string*(std::string_view)>& replacementOf) {
    std::string result = cell;
    std::vector<std::string_view> items = itemsIn(column, cell);
    std::ranges::reverse(items); // So that a replacement moves none that is still to come.
    for (const std::string_view item : items) {
        if (const std::string* name = replacementOf(item)) {
            result.replace(static_cast<std::size_t>(item.data() - cell.data()), item.size(), *name);
        }
    }
    return result;
}

std::vector<std::string> namesIn(const Table& table, const Row& row, std::size_t column) {
    const Column& declared = *declarationAt(table, row, column);
    return holdsSeveral(declared, row.cells[column]) ? transformed(itemsIn(declared, row.cells[column]), composed)
                                                     : splitList(table.keyPart(row, column), "");
}

bool meansConstant(const Table& table, const std::vector<std::string>& path, const std::string& key) {
    const std::optional<std::size_t> column = findOwnFirst(table, path.front());
    return path.size() == 1 && foldedName(composed(path.front())) == foldedName(composed(key)) &&
           (!column || isYoungColumn(table.columns()[*column].builtIn));
}

bool usesConstant(const Table& table, const std::string& formula, const std::string& key) {
    bool found = false;
    formula::withNamesChanged(
        formula, [&](std::vector<std::string>& path) { found = found || meansConstant(table, path, key); });
    return found;
}

const Table* scopeOfViewCell(const ProjectState& state, const Table& table, const Row& row, std::size_t column) {
    const Column* declared = isViewTable(table) ? table.columns()[column].builtIn : nullptr;
    const std::vector<ColumnHandle> formulas{&ViewRow::groupBy, &ViewRow::each, &ViewRow::where,
                                             &ViewColumnRow::formula};
    if (declared == nullptr || !contains(formulas, declared->handle)) {
        return nullptr;
    }
    const Table& views = state.table(TableId::View);
    const Row* view = findIf(views.rows(), [&](const Row& each) { return views.keyOf(each) == table.keyPart(row, 0); });
    const std::vector<const Table*> sources =
        view != nullptr ? sourcesOf(state, views.keyPart(*view, views.columnOf(&ViewRow::source)))
                        : std::vector<const Table*>();
    return sources.empty() ? &table : sources.front();
}

bool isChildOf(const Table& table, const std::string& parent) {
    return table.schema() != nullptr && table.schema()->parent == parent;
}

UsesByKey usesOf(const ProjectState& state, const std::string& keyTable, const std::vector<std::string>& keys) {
    UsesByKey found;
    for (const std::string& key : keys) {
        found.try_emplace(key);
    }
    for (const Table* table : state.tableOrder()) {
        for (auto entry = found.begin(); isChildOf(*table, keyTable) && entry != found.end(); ++entry) {
            for (const RowId row : table->rowsOwnedBy(entry->first)) {
                entry->second.push_back({table->name(), row, table->ownerKeyCount() - 1});
            }
        }
        for (std::size_t c = 0; c < table->columns().size(); ++c) {
            keyTable == TableId::Constant ? addUsesOfConstants(state, *table, c, found)
                                          : addUsesOfKeys(*table, c, keyTable, found);
        }
    }
    return found;
}

} // namespace hs::db
