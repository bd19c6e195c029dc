#include "db/sources/relations.h"

#include "core/base/text.h"
#include "db/sources/row_source.h"
#include "db/sources/source_cells.h"

#include <map>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace hs::db {

class Relations::Indexes {
public:
    struct Family {
        const Table* parents = nullptr;
        /// By the child's row, and by the parent's.
        std::vector<std::optional<std::size_t>> parentRows;
        std::vector<std::vector<std::size_t>> childRows;
    };

    explicit Indexes(const ProjectState& state) : state_(state) {}

    SourceCells& cells() { return cells_ ? *cells_ : cells_.emplace(state_.sources); }

    const Family& familyOf(const Table& list) {
        const auto [entry, isNew] = families_.try_emplace(&list);
        Family& family = entry->second;
        family.parents = isNew ? entryOf(state_.tables(), list.layout().parentTable) : family.parents;
        if (isNew && family.parents != nullptr) {
            link(list, family);
        }
        return family;
    }

    const std::vector<RowAt>& componentsOf(const ObjectAt& target) {
        const auto [entry, isNew] = components_.try_emplace(target);
        SourceReader* reader =
            isNew && !cells().set().faultIn(target.file) ? cells().set().readerOf(target.file) : nullptr;
        if (reader != nullptr) {
            for (const ObjectAt& component : reader->componentsOf(target)) {
                if (const RowAt* row = entryOf(objects().placed, placeKey(component.file, addressPart(component.id)))) {
                    entry->second.push_back(*row);
                }
            }
        }
        return entry->second;
    }

    /// The objects of that name that are in no file yet.
    std::vector<RowAt> newObjects(const std::string& name) { return objects().added[name]; }

private:
    struct Objects {
        std::unordered_map<std::string, RowAt> placed;
        std::map<std::string, std::vector<RowAt>> added;
    };

    static std::string placeKey(const std::string& file, std::string_view address) {
        return (file + '\n').append(address);
    }

    static void link(const Table& list, Family& family) {
        const Table& parents = *family.parents;
        std::unordered_map<std::string, std::size_t> byPlace;
        for (std::size_t r = 0; r < parents.rowCount(); ++r) {
            if (const Row& row = parents.rows()[r]; isInFile(row)) {
                byPlace.emplace(placeKey(row.file, addressOf(row)), r);
            }
        }
        std::unordered_map<std::string, std::size_t> byAddress;
        const std::optional<std::size_t> column = list.columnNamed(parentColumn);
        family.childRows.resize(parents.rowCount());
        for (const Row& row : list.rows()) {
            const std::size_t* parent = nullptr;
            if (isInFile(row) && list.layout().fromSources) {
                // Behind the parent's address are the list's path and a place, and in a map of lists a key too.
                std::string_view above = addressOf(row);
                for (int parts = 1; parts <= 3 && parent == nullptr; ++parts) {
                    above = above.substr(0, above.rfind('/'));
                    parent = entryOf(byPlace, placeKey(row.file, above));
                }
            } else if (column) {
                for (std::string& address : byAddress.empty() ? parents.rowAddresses() : std::vector<std::string>()) {
                    byAddress.emplace(std::move(address), byAddress.size());
                }
                const std::string named(trimmed(row.cells[*column]));
                parent =
                    named.empty() && parents.rowCount() == 1 ? &byAddress.begin()->second : entryOf(byAddress, named);
            }
            if (parent != nullptr) {
                family.childRows[*parent].push_back(family.parentRows.size());
            }
            family.parentRows.push_back(parent != nullptr ? std::optional(*parent) : std::nullopt);
        }
    }

    Objects& objects() {
        if (objects_) {
            return *objects_;
        }
        objects_.emplace();
        for (const auto& [name, table] : state_.tables()) {
            for (std::size_t r = 0; table.layout().fromSources && !isField(table, 0) &&
                                    table.layout().parentTable.empty() && r < table.rowCount();
                 ++r) {
                const Row& row = table.rows()[r];
                if (isInFile(row)) {
                    objects_->placed.emplace(placeKey(row.file, addressOf(row)), RowAt{&table, r});
                } else {
                    objects_->added[row.cells.front()].push_back({&table, r});
                }
            }
        }
        return *objects_;
    }

    const ProjectState& state_;
    std::optional<SourceCells> cells_;
    std::map<const Table*, Family> families_;
    std::map<ObjectAt, std::vector<RowAt>> components_;
    std::optional<Objects> objects_;
};

Relations::Relations(const ProjectState& state) : state_(state), indexes_(std::make_shared<Indexes>(state)) {}

std::optional<RowAt> Relations::parentOf(RowAt row) const {
    if (row.table->layout().parentTable.empty()) {
        return std::nullopt;
    }
    const Indexes::Family& family = indexes_->familyOf(*row.table);
    const std::optional<std::size_t> parent = family.parents != nullptr ? family.parentRows[row.row] : std::nullopt;
    return parent ? std::optional(RowAt{family.parents, *parent}) : std::nullopt;
}

std::vector<RowAt> Relations::childrenOf(RowAt row, const Table& list) const {
    const Indexes::Family& family = indexes_->familyOf(list);
    if (family.parents != row.table) {
        return {};
    }
    return transformed(family.childRows[row.row], [&](std::size_t child) { return RowAt{&list, child}; });
}

std::string Relations::homeOf(RowAt row) const {
    const std::optional<RowAt> parent = isInFile(row.get()) ? std::nullopt : parentOf(row);
    return parent ? homeOf(*parent) : fileOf(row);
}

bool Relations::isReference(const Table& table, std::size_t column) const {
    if (!table.layout().fromSources || state_.sources.empty()) {
        return false;
    }
    const auto lock = SourceSet::lock();
    return indexes_->cells().isReference(table, column);
}

Referent Relations::referentOf(RowAt row, std::size_t column) const {
    const std::string& text = row.get().cells[column];
    if (text.empty() || !isReference(*row.table, column)) {
        return {};
    }
    const auto lock = SourceSet::lock();
    if (const TreeNode* node = indexes_->cells().nodeOf(row, column);
        node != nullptr && !node->target && node->text == text) {
        return {}; // Other rows have a reference here, and this one a value.
    }
    const std::vector<LinkTarget> targets = indexes_->cells().targetsOf(row, column, homeOf(row));
    if (targets.size() == 1) {
        return {indexes_->componentsOf(targets.front().at), targets.front().isDangling};
    }
    std::vector<RowAt> added = indexes_->newObjects(text);
    const bool isDangling = added.empty();
    return {std::move(added), isDangling};
}

} // namespace hs::db
