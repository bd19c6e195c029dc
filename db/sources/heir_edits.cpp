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
#include <vector>

namespace hs::db {
namespace {

/// Rows are those of the state before, unless their names say otherwise.
class HeirFollower {
public:
    HeirFollower(const ProjectState& before, const ProjectState& after)
        : before_(before), after_(after), oldRelations_(before), newRelations_(after), cells_(before.sources) {}

    ChangeSet follow(const Table& table) {
        std::map<ObjectAt, RowAt> edited;
        for (std::size_t r = 0; r < table.rowCount(); ++r) {
            const Row& row = table.rows()[r];
            const FoundRow* found =
                isInFile(row) && isEdited({&table, r}) && mayBeInherited(row.file) ? cells_.set().find(row) : nullptr;
            if (found != nullptr) {
                edited[{row.file, found->object->id}] = {&table, r};
            }
        }
        for (std::size_t r = 0; !edited.empty() && r < table.rowCount(); ++r) {
            const FoundRow* heir = isInFile(table.rows()[r]) ? cells_.set().find(table.rows()[r]) : nullptr;
            const ObjectAt* base =
                heir == nullptr ? nullptr
                                : findIf(heir->object->bases, [&](const ObjectAt& at) { return edited.contains(at); });
            if (base != nullptr) {
                mirror(edited.at(*base), {&table, r});
            }
        }
        ChangeSet set;
        for (auto& [place, row] : rows_) {
            set.changes.emplace_back(SwapRow{place.first, place.second, std::move(row)});
        }
        return set;
    }

private:
    std::optional<RowAt> now(RowAt row) const {
        const Table* table = entryOf(after_.tables(), row.table->name());
        const bool isAlike = table != nullptr && table->columns().size() == row.table->columns().size();
        const std::optional<std::size_t> index = isAlike ? table->findRow(row.get().id) : std::nullopt;
        return index ? std::optional(RowAt{table, *index}) : std::nullopt;
    }

    const std::vector<const Table*>& listsOf(const Table& table) {
        const auto [entry, isNew] = lists_.try_emplace(&table);
        for (auto each = before_.tables().begin(); isNew && each != before_.tables().end(); ++each) {
            if (each->second.layout().parentTable == table.name() && after_.tables().contains(each->first)) {
                entry->second.push_back(&each->second);
            }
        }
        return entry->second;
    }

    static std::vector<RowId> idsOf(const std::vector<RowAt>& rows) {
        return transformed(rows, [](RowAt row) { return row.get().id; });
    }

    std::vector<RowAt> newItems(RowAt row, const Table& list) const {
        return newRelations_.childrenOf(*now(row), after_.tables().at(list.name()));
    }

    bool isEdited(RowAt row) {
        const std::optional<RowAt> edited = now(row);
        return edited && (edited->get().cells != row.get().cells ||
                          std::ranges::any_of(listsOf(*row.table), [&](const Table* list) {
                              const std::vector<RowAt> items = oldRelations_.childrenOf(row, *list);
                              return idsOf(items) != idsOf(newItems(row, *list)) ||
                                     std::ranges::any_of(items, [&](RowAt item) { return isEdited(item); });
                          }));
    }

    Row& editedRow(RowAt row) {
        return *rows_.try_emplace({row.table->name(), row.get().id}, now(row)->get()).first->second;
    }

    void mirror(RowAt base, RowAt heir) {
        if (!now(base) || !now(heir)) {
            return;
        }
        for (std::size_t c = 0; c < base.table->columns().size(); ++c) {
            const std::string& old = base.get().cells[c];
            const std::string& text = now(base)->get().cells[c];
            if (text == old || heir.get().cells[c] != old || now(heir)->get().cells[c] != old ||
                !isField(*base.table, c)) {
                continue;
            }
            const TreeNode* own = cells_.nodeOf(heir, c);
            const TreeNode* inherited = cells_.nodeOf(base, c);
            if (own == nullptr || !isInFile(heir.get()) || (inherited != nullptr && own->isSameEntry(*inherited))) {
                editedRow(heir).cells[c] = text;
            }
        }
        for (const Table* list : listsOf(*base.table)) {
            mirrorList(base, heir, *list);
        }
    }

    void mirrorList(RowAt base, RowAt heir, const Table& list) {
        const std::vector<RowAt> items = oldRelations_.childrenOf(base, list);
        const std::vector<RowAt> heirs = oldRelations_.childrenOf(heir, list);
        for (std::size_t i = 0; i < std::min(items.size(), heirs.size()); ++i) {
            mirror(items[i], heirs[i]);
        }
        const std::vector<RowId> oldIds = idsOf(items);
        const std::vector<RowAt> wanted = newItems(base, list);
        if (oldIds == idsOf(wanted) || items.size() != heirs.size() || idsOf(heirs) != idsOf(newItems(heir, list)) ||
            ownsList(base, heir, list)) {
            return;
        }
        const Table& table = after_.tables().at(list.name());
        std::int64_t& added = added_[list.name()];
        double order = table.rowCount() > 0 ? table.rows().back().order : 0;
        std::set<RowId> kept;
        for (const RowAt item : wanted) {
            const auto place = static_cast<std::size_t>(std::ranges::find(oldIds, item.get().id) - oldIds.begin());
            if (place < heirs.size()) {
                kept.insert(heirs[place].get().id);
                editedRow(heirs[place]).order = ++order;
                continue;
            }
            Row copy{RowId{static_cast<std::int64_t>(table.nextRowId()) + added++}, ++order, item.get().cells,
                     freshCopyOf(item.get().id)};
            copy.cells[table.columnNamed(parentColumn).value()] = now(heir)->table->rowAddresses()[now(heir)->row];
            rows_[{list.name(), copy.id}] = copy;
        }
        for (const RowAt item : heirs) {
            if (!kept.contains(item.get().id)) {
                rows_[{list.name(), item.get().id}] = std::nullopt;
            }
        }
    }

    /// Whether the heir's file has the whole list itself, as in Godot one that it overrides.
    bool ownsList(RowAt base, RowAt heir, const Table& list) const {
        const auto listIn = [&](RowAt row) {
            const FoundRow* found = cells_.set().find(row.get());
            return found != nullptr ? fieldAt(*found->node, addressParts(originOf(list)).back()) : nullptr;
        };
        return listIn(heir) != nullptr && (listIn(base) == nullptr || !listIn(heir)->isSameEntry(*listIn(base)));
    }

    const ProjectState& before_;
    const ProjectState& after_;
    Relations oldRelations_;
    Relations newRelations_;
    SourceCells cells_;
    std::map<const Table*, std::vector<const Table*>> lists_;
    /// What the heirs' rows become, by table and id.
    std::map<std::pair<std::string, RowId>, std::optional<Row>> rows_;
    std::map<std::string, std::int64_t> added_;
};

} // namespace

ChangeSet heirsFollowing(const ProjectState& before, const ProjectState& after, const std::string& table) {
    const auto lock = SourceSet::lock();
    return HeirFollower(before, after).follow(before.tables().at(table));
}

} // namespace hs::db
