#include "db/model/change_set.h"

#include <algorithm>

namespace hs::db {
namespace {

template <class Map, class T>
void swapEntry(Map& map, const std::string& key, std::optional<T>& value) {
    std::optional<T> old;
    if (auto node = map.extract(key)) {
        old = std::move(node.mapped());
    }
    if (value) {
        map.emplace(key, std::move(*value));
    }
    value = std::move(old);
}

struct Swapper {
    ProjectState& state;

    void operator()(SwapRow& c) const { state.tables.at(c.table).swapRow(c.id, c.row); }
    void operator()(SwapHeader& c) const { state.tables.at(c.table).swapHeader(c.header); }
    void operator()(SwapTable& c) const { swapEntry(state.tables, c.table, c.value); }
    void operator()(SwapAsset& c) const { swapEntry(state.assets, c.path, c.value); }
    void operator()(SwapProperty& c) const { swapEntry(state.properties, c.name, c.value); }
};

} // namespace

void ChangeSet::swapWith(ProjectState& state) {
    for (Change& change : changes) {
        std::visit(Swapper{state}, change);
    }
    std::reverse(changes.begin(), changes.end());
}

ProjectState withChanges(ProjectState state, ChangeSet changes) {
    changes.swapWith(state);
    return state;
}

} // namespace hs::db
