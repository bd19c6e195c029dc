#include "db/sources/list_edits.h"

#include "core/base/text.h"
#include "db/formats/tree/source_limits.h"
#include "db/sources/heir_edits.h"
#include "db/sources/relations.h"
#include "db/sources/row_source.h"
#include "db/sources/source_cells.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <variant>

namespace hs::db {
namespace {

const Row* rowWith(const Table& table, RowId id) {
    const std::optional<std::size_t> index = table.findRow(id);
    return index ? &table.rows()[*index] : nullptr;
}

/// Whether it may change which rows there are, their order or their addresses.
bool movesRows(const Table& table, const SwapRow& swap) {
    const Row* old = rowWith(table, swap.id);
    const std::size_t parent = table.columnNamed(parentColumn).value_or(0);
    return old == nullptr || !swap.row || old->order != swap.row->order ||
           old->cells.size() != swap.row->cells.size() || old->cells.front() != swap.row->cells.front() ||
           old->cells[parent] != swap.row->cells[parent];
}

Row asCopyOf(Row row, const Row& original) {
    row.source = original.source.empty() ? "" : copyMark + std::string(addressOf(original));
    row.file = original.file;
    return row;
}

/// Goes down through a table and the tables of its lists.
class ListFollower {
public:
    ListFollower(const ProjectState& before, ProjectState after)
        : before_(before), after_(std::move(after)), relations_(before) {}

    /// `copiedParents` has the original of each of the parent table's fresh copies.
    void follow(const std::string& name, const std::map<RowId, RowId>& copiedParents) {
        const Table* old = entryOf(before_.tables(), name);
        if (old == nullptr || !after_.tables().contains(name) ||
            old->columns().size() != after_.tables().at(name).columns().size()) {
            return;
        }
        const Table table = after_.tables().at(name);
        std::vector<Row> rows = table.rows();
        std::map<RowId, RowId> copies;
        for (Row& row : rows) {
            if (row.source.starts_with(freshCopyMark)) {
                const Row* original = rowWith(table, RowId{std::stoll(row.source.substr(1))});
                copies[row.id] = original != nullptr ? original->id : row.id;
                row = asCopyOf(std::move(row),
                               original != nullptr && !original->source.starts_with(freshCopyMark) ? *original : Row());
                nameApart(table, rows, row);
            }
        }
        const Table* parents = entryOf(after_.tables(), table.layout().parentTable);
        if (parents != nullptr && table.columnNamed(parentColumn)) {
            rows = underParents(*old, table, *parents, std::move(rows), copiedParents, copies);
        }
        put(table, std::move(rows));
        for (const auto& [list, each] : before_.tables()) {
            if (each.layout().parentTable == name) {
                follow(list, copies);
            }
        }
    }

    const ChangeSet& changes() const { return changes_; }

private:
    /// An object's name and a map's key are each for one row.
    void nameApart(const Table& table, const std::vector<Row>& rows, Row& copy) const {
        const auto lock = SourceSet::lock();
        const FoundRow* found = SourceSet::of(before_.sources)->find(copy);
        const bool isObject = found != nullptr && found->list == nullptr;
        const auto column = isObject || (found != nullptr && found->keyed == found->node)
                                ? table.columnNamed(isObject ? objectColumn : keyColumn)
                                : std::nullopt;
        if (!column) {
            return;
        }
        std::string& name = copy.cells[*column];
        const std::string stem = name;
        const auto isTaken = [&](const Row& row) { return &row != &copy && row.cells[*column] == name; };
        for (int number = 2; std::ranges::any_of(rows, isTaken); ++number) {
            name = stem + "_" + std::to_string(number);
        }
    }

    std::vector<Row> underParents(const Table& old, const Table& table, const Table& parents, std::vector<Row> rows,
                                  const std::map<RowId, RowId>& copiedParents, std::map<RowId, RowId>& copies) const {
        const std::size_t column = *table.columnNamed(parentColumn);
        const std::vector<std::string> addresses = parents.rowAddresses();
        std::map<std::string, std::size_t> byAddress;
        for (const std::string& address : addresses) {
            byAddress.emplace(address, byAddress.size());
        }
        // A row whose parent is not known yet goes last.
        std::vector<std::vector<Row>> families(parents.rowCount() + 1);
        std::optional<std::size_t> above;
        for (Row& row : rows) {
            const std::optional<std::size_t> index = old.findRow(row.id);
            const std::optional<RowAt> former = index ? relations_.parentOf({&old, *index}) : std::nullopt;
            const std::optional<std::size_t> same = former ? parents.findRow(former->get().id) : std::nullopt;
            const std::string named(trimmed(row.cells[column]));
            std::optional<std::size_t> parent = same;
            if (!former || old.cell(*index, column) != row.cells[column]) {
                parent = byAddress.contains(named) ? byAddress.at(named)
                         : named.empty() && !index ? above
                                                   : std::nullopt;
                if (!parent && former) {
                    throw Error(table.name() + "." + parentColumn,
                                EditText::tr("%1 is no row of %2.").arg(inQuotes(named), parents.name()) +
                                    suggestion(named, addresses));
                }
            } else if (!same) {
                continue;
            }
            if (parent && former && isInFile(row) && (parent != same || !isInFile(parents.rows()[*parent]))) {
                row = asCopyOf(row, row);
            }
            above = parent;
            families[parent.value_or(parents.rowCount())].push_back(std::move(row));
        }
        auto nextId = static_cast<std::int64_t>(table.nextRowId());
        for (const auto& [copy, original] : copiedParents) {
            const std::optional<std::size_t> from = parents.findRow(original);
            const std::optional<std::size_t> to = parents.findRow(copy);
            for (std::size_t i = 0; from && to && from != to && i < families[*from].size(); ++i) {
                const Row& item = families[*from][i];
                families[*to].push_back(asCopyOf(item, item));
                families[*to].back().id = RowId{nextId++};
                copies[families[*to].back().id] = item.id;
            }
        }
        rows.clear();
        for (std::size_t parent = 0; parent < families.size(); ++parent) {
            for (Row& row : families[parent]) {
                row.cells[column] = parent < addresses.size() ? addresses[parent] : row.cells[column];
                rows.push_back(std::move(row));
            }
        }
        return rows;
    }

    void put(const Table& table, std::vector<Row> rows) {
        ChangeSet set;
        const auto isBehind = [](const Row& a, const Row& b) { return a.order >= b.order; };
        if (std::ranges::adjacent_find(rows, isBehind) != rows.end()) {
            for (std::size_t r = 0; r < rows.size(); ++r) {
                rows[r].order = static_cast<double>(r + 1);
            }
            set.changes.emplace_back(SwapTable{table.name(), table.rebuilt(table.header(), std::move(rows))});
        } else {
            std::set<RowId> kept;
            for (const Row& row : rows) {
                kept.insert(row.id);
                if (const Row* old = rowWith(table, row.id); old == nullptr || *old != row) {
                    set.changes.emplace_back(SwapRow{table.name(), row.id, row});
                }
            }
            for (const Row& row : table.rows()) {
                if (!kept.contains(row.id)) {
                    set.changes.emplace_back(SwapRow{table.name(), row.id, std::nullopt});
                }
            }
        }
        changes_.append(set);
        set.swapWith(after_);
    }

    const ProjectState& before_;
    ProjectState after_;
    Relations relations_;
    ChangeSet changes_;
};

/// The outermost tables of those from sources that have a changed row for which `counts` holds.
template <class Predicate>
std::set<std::string> rootsOf(const ProjectState& state, const ChangeSet& changes, const Predicate& counts) {
    std::set<std::string> roots;
    for (const Change& change : changes.changes) {
        const auto* swap = std::get_if<SwapRow>(&change);
        const Table* table = swap != nullptr ? entryOf(state.tables(), swap->table) : nullptr;
        if (table == nullptr || !table->layout().fromSources || !counts(*table, *swap)) {
            continue;
        }
        for (std::size_t depth = 0; depth < limits::sourceDepth && state.tables().contains(table->layout().parentTable);
             ++depth) {
            table = &state.tables().at(table->layout().parentTable);
        }
        roots.insert(table->name());
    }
    return roots;
}

ProjectState stateAfter(ProjectState state, ChangeSet changes) {
    changes.swapWith(state);
    return state;
}

ChangeSet withItemsFollowing(const ProjectState& state, ChangeSet changes) {
    if (const std::set<std::string> roots = rootsOf(state, changes, movesRows); !roots.empty()) {
        ListFollower follower(state, stateAfter(state, changes));
        for (const std::string& root : roots) {
            follower.follow(root, {});
        }
        changes.append(follower.changes());
    }
    return changes;
}

} // namespace

ChangeSet withListsFollowing(const ProjectState& state, ChangeSet changes) {
    changes = withItemsFollowing(state, std::move(changes));
    const auto mayHaveHeirs = [](const Table& table, const SwapRow& swap) {
        const Row* old = rowWith(table, swap.id);
        return old == nullptr || !isInFile(*old) || mayBeInherited(old->file);
    };
    for (const std::string& root : rootsOf(state, changes, mayHaveHeirs)) {
        const ProjectState after = stateAfter(state, changes);
        changes.append(withItemsFollowing(after, heirsFollowing(state, after, root)));
    }
    return changes;
}

} // namespace hs::db
