#include "db/model/relations.h"

namespace hs::db {

Relations::Relations(const ProjectState& state) : state_(state) {}

std::optional<RowAt> Relations::parentOf(RowAt row) const {
    const Table* parents = entryOf(state_.tables(), row.table->layout().parentTable);
    const std::optional<std::size_t> column = row.table->columnNamed("parent");
    const std::vector<std::string> keys = parents != nullptr ? parents->rowAddresses() : std::vector<std::string>();
    const auto found = column ? std::ranges::find(keys, row.get().cells[*column]) : keys.end();
    return found != keys.end() ? std::optional(RowAt{parents, static_cast<std::size_t>(found - keys.begin())})
                               : std::nullopt;
}

std::vector<RowAt> Relations::childrenOf(RowAt row, const Table& list) const {
    std::vector<RowAt> children;
    for (std::size_t r = 0; r < list.rowCount(); ++r) {
        if (parentOf({&list, r}) == row) {
            children.push_back({&list, r});
        }
    }
    return children;
}

Referent Relations::referentOf(RowAt /*row*/, std::size_t /*column*/) const {
    return {};
}

const std::string& fileOf(RowAt row) {
    return row.get().file.empty() ? row.table->layout().fileName : row.get().file;
}

} // namespace hs::db
