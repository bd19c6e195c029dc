#include "core/schema/schema_registry.h"

#include <algorithm>
#include <utility>

namespace hs {

void SchemaRegistry::add(TableSchema schema) {
    remove(schema.name);
    const auto added = std::make_shared<const TableSchema>(std::move(schema));
    const bool isOwn = added->id == TableId::Own;
    const auto comesLater = [&](const TableSchema& other) {
        return other.id == TableId::Own && (!isOwn || other.name > added->name);
    };
    order_.insert(std::ranges::find_if(order_, comesLater), *added);
    byName_[added->name] = added;
    if (!isOwn) {
        byId_[added->id] = added.get();
    }
}

void SchemaRegistry::remove(std::string_view name) {
    if (const auto found = byName_.find(name); found != byName_.end()) {
        std::erase_if(order_, [&](const TableSchema& schema) { return schema.name == name; });
        byId_.erase(found->second->id);
        byName_.erase(found);
    }
}

const TableSchema* SchemaRegistry::find(std::string_view name) const {
    const std::string folded = foldedName(name);
    for (const TableSchema& schema : order_) {
        if (foldedName(schema.name) == folded || (!schema.alias.empty() && foldedName(schema.alias) == folded)) {
            return &schema;
        }
    }
    return nullptr;
}

} // namespace hs
