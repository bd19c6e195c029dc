#include "db/model/change_set.h"

#include <algorithm>
#include <utility>

namespace hs::db {
namespace {

template <class Map, class T>
void swapEntry(Map& map, const std::string& key, std::optional<T>& value) {
    auto old = map.extract(key);
    if (value) {
        map.emplace(key, std::move(*value));
    }
    value = old ? std::optional(std::move(old.mapped())) : std::nullopt;
}

template <class Swap, class Map, class IsSame>
void addSwaps(ChangeSet& set, const Map& from, const Map& to, const IsSame& isSame) {
    // Removals go first: SQL would take a table whose name changed only in its letter case for the same one.
    for (const auto& entry : from) {
        if (!to.contains(entry.first)) {
            set.changes.emplace_back(Swap{entry.first, std::nullopt});
        }
    }
    for (const auto& [key, value] : to) {
        if (const auto* old = entryOf(from, key); old == nullptr || !isSame(*old, value)) {
            set.changes.emplace_back(Swap{key, value});
        }
    }
}

struct Swapper {
    ProjectState& state;

    void operator()(SwapRow& c) const { state.tableToEdit(c.table).swapRow(c.id, c.row); }
    void operator()(SwapHeader& c) const { state.tableToEdit(c.table).swapHeader(c.header); }
    void operator()(SwapTable& c) const {
        if (std::optional<Table> table = std::exchange(c.value, state.remove(c.table))) {
            state.put(std::move(*table));
        }
    }
    void operator()(SwapAsset& c) const { swapEntry(state.assets, c.path, c.value); }
    void operator()(SwapBase& c) const { swapEntry(state.base, c.path, c.value); }
    void operator()(SwapSeen& c) const { swapEntry(state.seen, c.path, c.value); }
    void operator()(SwapSource& c) const { swapEntry(state.sources, c.path, c.value); }
    void operator()(SwapProperty& c) const { swapEntry(state.properties, c.name, c.value); }
};

} // namespace

void ChangeSet::setHeader(const Table& table, TableHeader header) {
    if (header != table.header()) {
        changes.emplace_back(SwapHeader{table.name(), std::move(header)});
    }
}

void ChangeSet::swapWith(ProjectState& state) {
    for (Change& change : changes) {
        std::visit(Swapper{state}, change);
    }
    std::ranges::reverse(changes);
}

Table withChangesTo(Table table, ChangeSet changes) {
    ProjectState state;
    const std::string name = table.name();
    state.put(std::move(table));
    changes.swapWith(state);
    return *state.remove(name);
}

ChangeSet changesBetween(const ProjectState& from, const ProjectState& to) {
    ChangeSet set;
    addSwaps<SwapTable>(set, from.tables(), to.tables(), std::mem_fn(&Table::hasSameContents));
    addSwaps<SwapAsset>(set, from.assets, to.assets,
                        [](const Asset& a, const Asset& b) { return *a.bytes == *b.bytes; });
    addSwaps<SwapSource>(set, from.sources, to.sources,
                         [](const auto& a, const auto& b) { return a == b || *a == *b; });
    return set;
}

} // namespace hs::db
