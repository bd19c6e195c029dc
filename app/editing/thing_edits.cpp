#include "app/editing/thing_edits.h"

#include "app/editing/edit_chain.h"
#include "app/editing/free_names.h"
#include "app/editing/row_edits.h"
#include "app/editing/viewed_things.h"
#include "core/base/translation.h"
#include "core/model/rows/build_rows.h"
#include "core/schema/list_cell.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "db/derived/derived.h"
#include "db/edit/use_search.h"
#include "db/model/own_columns.h"
#include "db/views/trace.h"

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <string_view>

namespace hs::app {
namespace {

/// Works out the keys of a thing's copy, and the cells that are to name them.
class CopyPlanner {
public:
    CopyPlanner(const db::ProjectState& state, const RowsByTable& rows) : state_(state), rows_(rows), free_(state) {}

    std::string addHead(const db::Table& table, RowId id, const std::string& wanted) {
        const db::Row& row = table.row(id);
        const std::string owner = table.keyCount() > 1 ? table.ownerOf(row) : "";
        const std::string last = table.keyPart(row, table.keyColumns().back());
        const std::string key = !wanted.empty()
                                    ? requireFreeKey(state_, table, wanted)
                                    : (owner.empty() ? "" : owner + ",") +
                                          free_.key(table, last.empty() ? "New" + table.name() : last, owner);
        heads_.emplace_back(table.keyOf(row), key);
        addKey(table, row, key);
        return key;
    }

    /// Gives keys to the parts that have one of their own, such as a deck's cards.
    void addParts() {
        for (const auto& [name, ids] : rows_) {
            const db::Table& table = state_.tables().at(name);
            const bool hasOwnKey = table.hasUniqueKey() && table.keyCount() == 1 &&
                                   table.columns()[table.keyColumns().front()].declared()->references.empty();
            for (const RowId id : ids) {
                if (hasOwnKey && !keyOfRow_.contains({name, id})) {
                    addKey(table, table.row(id), free_.key(table, namedAfterCopy(table.keyOf(table.row(id)))));
                }
            }
        }
    }

    CopiesByTable copies() const {
        CopiesByTable all;
        for (const auto& [name, ids] : rows_) {
            const db::Table& table = state_.tables().at(name);
            all[name] = transformed(ids, [&](RowId id) { return RowCopy{id, changedCells(table, table.row(id))}; });
        }
        return all;
    }

    /// The Name for the row's copy, if it has one to tell apart.
    db::NamedCells freeName(const db::Table& table, const db::Row& row) {
        const std::optional<std::size_t> column = table.schema() != nullptr ? table.columnNamed("Name") : std::nullopt;
        if (!column || table.columns()[*column].builtIn == nullptr || table.keyPart(row, *column).empty()) {
            return {};
        }
        return {{"Name", free_.name(table, *column, table.keyPart(row, *column))}};
    }

    /// A copy of a card or a doll waits for the upgrade that its original waits for.
    db::ChangeSet lockCopies(const db::Table& upgrades) const {
        std::vector<db::CellEdit> edits;
        for (const db::Row& row : upgrades.ownRows()) {
            for (const ColumnHandle list : {&UpgradeRow::cards, &UpgradeRow::dolls}) {
                const std::size_t column = upgrades.columnOf(list);
                std::vector<std::string> items = transformed(listItems(row.cells[column]), db::composed);
                const std::size_t before = items.size();
                for (std::size_t i = 0; i < before; ++i) {
                    if (const std::string* copy = copyOf(*upgrades.columns()[column].builtIn, items[i])) {
                        items.push_back(*copy);
                    }
                }
                if (items.size() > before) {
                    edits.push_back({row.id, column, joined(items, "|")});
                }
            }
        }
        return db::setCells(upgrades, edits);
    }

private:
    void addKey(const db::Table& table, const db::Row& row, const std::string& key) {
        keyOfRow_[{table.name(), row.id}] = key;
        newKeys_[{lowercase(table.name()), table.keyOf(row)}] = key;
    }

    /// OgreSlam of the boss Ogre becomes TrollSlam of its copy Troll.
    std::string namedAfterCopy(const std::string& key) const {
        for (const auto& [old, copy] : heads_) {
            if (key.starts_with(old) && old.find_first_not_of("0123456789") != std::string::npos) {
                return copy + key.substr(old.size());
            }
        }
        return key;
    }

    const std::string* copyOf(const Column& column, std::string_view name) const {
        const auto among = [&](const std::string& table) {
            return entryOf(newKeys_, db::Target{lowercase(table), db::composed(name)});
        };
        const std::string* other = findIf(column.mayName, among);
        const db::Table* referred = db::referredTable(state_, column);
        const std::string* copy = referred != nullptr ? among(referred->name()) : nullptr;
        return copy != nullptr || other == nullptr ? copy : among(*other);
    }

    /// The cell with each name of a copied row replaced by its copy's. Nothing if it has none.
    std::optional<std::string> following(const db::Table& table, const db::Row& row, std::size_t c) const {
        const Column* column = table.columns()[c].declared();
        if (column == nullptr || (column->references.empty() && column->mayName.empty())) {
            return std::nullopt;
        }
        const std::string& cell = row.cells[c];
        if (const std::string* whole =
                column->type != CellType::List ? copyOf(*column, table.keyPart(row, c)) : nullptr) {
            return *whole;
        }
        const auto copyOfItem = [&](std::string_view item) { return copyOf(*column, item); };
        const std::string text =
            db::holdsSeveral(*column, cell) ? db::withItemsReplaced(*column, cell, copyOfItem) : cell;
        return text != cell ? std::optional(text) : std::nullopt;
    }

    db::NamedCells changedCells(const db::Table& table, const db::Row& row) const {
        db::NamedCells cells;
        for (std::size_t c = 0; c < row.cells.size(); ++c) {
            if (const std::optional<std::string> text = following(table, row, c)) {
                cells.emplace_back(table.columns()[c].name, *text);
            }
        }
        const std::string parent = table.schema() != nullptr ? lowercase(table.schema()->parent) : "";
        if (const std::string* key = entryOf(keyOfRow_, std::pair(table.name(), row.id))) {
            append(cells, table.keyCells(*key, table.keyCount()));
        } else if (const std::string* owner = entryOf(newKeys_, db::Target{parent, table.ownerOf(row)})) {
            append(cells, table.keyCells(*owner, table.ownerKeyCount()));
        }
        return cells;
    }

    const db::ProjectState& state_;
    const RowsByTable& rows_;
    FreeNames free_;
    /// The key of each original, and of its copy.
    std::vector<std::pair<std::string, std::string>> heads_;
    std::map<std::pair<std::string, RowId>, std::string> keyOfRow_;
    /// By the original, with its table's name in lower case.
    std::map<db::Target, std::string> newKeys_;
};

/// A copy in the midst of these would renumber the stages of a game that counts its rows, or be among the first decks.
bool takesCopiesAtEnd(const db::Table& table) {
    return table.name() == TableId::Stage || table.name() == TableId::Campaign || table.name() == TableId::Deck;
}

/// Takes what is deleted out of the upgrades' lists. An upgrade that would unlock nothing then is the designer's to
/// mend.
db::ChangeSet unlistLocked(const db::ProjectState& state, const RowsByTable& gone) {
    const db::Table& upgrades = state.table(TableId::Upgrade);
    std::vector<db::CellEdit> edits;
    for (const ColumnHandle list : {&UpgradeRow::cards, &UpgradeRow::dolls}) {
        const std::size_t column = upgrades.columnOf(list);
        const db::Table& locked = state.tables().at(upgrades.columns()[column].builtIn->references);
        const auto keys =
            transformed(listAt(gone, locked.name()), [&](RowId id) { return locked.keyOf(locked.row(id)); });
        for (const db::Row& row : upgrades.ownRows()) {
            std::vector<std::string> items = transformed(listItems(row.cells[column]), db::composed);
            const auto isGone = [&](const std::string& item) {
                return std::ranges::count(keys, item) > 0 &&
                       std::ranges::count(keys, item) == std::ranges::count_if(locked.rows(), [&](const db::Row& any) {
                           return locked.keyOf(any) == item;
                       });
            };
            if (std::erase_if(items, isGone) > 0 && !items.empty()) {
                edits.push_back({row.id, column, joined(items, "|")});
            }
        }
    }
    return db::setCells(upgrades, edits);
}

std::string thingsTitle(const db::Table& table, const std::vector<RowId>& rows) {
    return rows.size() == 1 ? table.name() + " " + table.keyOf(table.row(rows.front()))
                            : EditText::tr("%n %1 row(s)", nullptr, rows.size()).arg(table.name());
}

} // namespace

std::string requireFreeKey(const db::ProjectState& state, const db::Table& table, const std::string& key) {
    std::vector<std::string> parts;
    for (const auto& [name, text] : table.keyCells(key, table.keyCount())) {
        db::requireUsableKey(table.name(), text);
        const ParsedCell parsed = parseCell(*table.header().column(name)->declared(), text, table.decimalMark());
        if (!parsed.error.empty()) {
            throw db::Error(table.name() + "." + name, parsed.error);
        }
        parts.push_back(db::composed(toText(parsed.value)));
    }
    if (db::findTarget(state, {table.name(), joined(parts, ",")}) != nullptr) {
        throw db::Error(
            table.name(),
            EditText::tr("%1 is in the %2 table already. Choose another name.").arg(inQuotes(key), table.name()));
    }
    return joined(parts, ",");
}

std::string previewOnlyNotice(const db::ProjectState& state, const db::Table& table) {
    return state.isPreviewOnly(table) && table.ownRows().size() < table.rowCount()
               ? EditText::tr("It is for the preview only: views make the other %1 rows from your game's tables, "
                              "where it has no row.")
                     .arg(table.name())
               : "";
}

MadeThings duplicateThings(const db::ProjectState& state, const db::Table& table, const std::vector<RowId>& rows,
                           const std::string& key) {
    const bool isThing = holdsThings(state, table);
    if (!key.empty() && (rows.size() != 1 || !table.hasUniqueKey())) {
        throw db::Error(table.name(), EditText::tr("Only the copy of one row with a key of its own can be given a "
                                                   "key. Leave it out."));
    }
    if (!isThing && key.empty()) {
        return {duplicateRows(state, table, rows)};
    }
    const RowsByTable all = withParts(state, table, rows);
    CopyPlanner planner(state, all);
    MadeThings made;
    made.keys = transformed(rows, [&](RowId id) { return planner.addHead(table, id, key); });
    planner.addParts();
    CopiesByTable copies = planner.copies();

    EditChain chain(state, EditText::tr("Duplicate %1").arg(thingsTitle(table, rows)));
    const std::optional<db::ChangeSet> atSources = copyAtSources(state, copies);
    bool staysOurs = false;
    for (auto& [name, list] : copies) {
        const db::Table& parts = state.tables().at(name);
        std::erase_if(list, [&](const RowCopy& copy) { return atSources && db::isViewed(copy.row); });
        if (list.empty()) {
            continue;
        }
        const std::vector<RowId> ids = transformed(list, &RowCopy::row);
        std::vector<db::NamedCells> cells = transformed(list, &RowCopy::keys);
        for (std::size_t i = 0; (&parts == &table || table.name() != TableId::Deck) && i < ids.size(); ++i) {
            append(cells[i], planner.freeName(parts, parts.row(ids[i])));
        }
        staysOurs = staysOurs ||
                    std::ranges::any_of(ids, [&](RowId id) { return db::traceOf(state, parts, id, 0).has_value(); });
        chain.add(takesCopiesAtEnd(table) ? copyToEnd(parts, ids, cells) : db::copyRows(parts, ids, cells));
    }
    chain.add(atSources.value_or(db::ChangeSet()));
    chain.add(planner.lockCopies(chain.table(TableId::Upgrade)));
    made.changes = chain.finish();
    made.notice = staysOurs ? previewOnlyNotice(state, table) : "";
    return made;
}

std::string Deletion::partsText() const {
    return joined(transformed(
        parts, [](const auto& part) { return EditText::tr("%n %1 row(s)", nullptr, part.second).arg(part.first); }));
}

Deletion deleteThings(const db::ProjectState& state, const db::Table& table, const std::vector<RowId>& rows) {
    const bool isThing = holdsThings(state, table);
    const RowsByTable all = isThing ? withParts(state, table, rows) : RowsByTable{{table.name(), rows}};
    Deletion deletion{isThing && (all.size() > 1 || !db::isViewed(rows.front())) ? removeWithSources(state, all)
                                                                                 : db::removeRows(table, rows)};
    if (isThing) {
        deletion.changes.append(unlistLocked(state, all));
        deletion.changes.label = EditText::tr("Delete %1").arg(thingsTitle(table, rows));
    }
    if (!table.hasUniqueKey()) {
        return deletion;
    }
    const db::ProjectState after = db::withChanges(state, deletion.changes);
    for (const db::Table* each : state.tableOrder()) {
        const std::span<const RowId> gone = listAt(all, each->name());
        if (!gone.empty() && each != &table) {
            deletion.parts.emplace_back(each->name(), gone.size());
        }
        for (std::size_t i = 0; each->hasUniqueKey() && i < gone.size(); ++i) {
            const db::Target target{each->name(), each->keyOf(each->row(gone[i]))};
            std::vector<db::Use> uses = db::findUses(after, target);
            std::erase_if(uses, [&](const db::Use& use) { // Views may have made it anew.
                return use.row && !state.tables().at(use.table).findRow(*use.row);
            });
            if (!uses.empty() && db::findTarget(after, target) == nullptr) {
                append(deletion.uses, uses);
                deletion.named.push_back(target);
            }
        }
    }
    return deletion;
}

} // namespace hs::app
