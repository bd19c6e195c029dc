#include "db/model/project_state.h"

#include "core/data/text.h"
#include "db/model/table_files.h"
#include "db/names.h"

#include <algorithm>

namespace hs::db {

ProjectState::ProjectState() {
    for (const TableSchema& schema : allSchemas()) {
        tables.emplace(schema.name, Table(schema));
    }
}

const Table* ProjectState::findTable(std::string_view name) const {
    for (const auto& [key, candidate] : tables) {
        if (lowercase(composed(key)) == lowercase(composed(name))) {
            return &candidate;
        }
    }
    const TableSchema* schema = findSchema(name);
    return schema != nullptr ? &table(schema->id) : nullptr;
}

std::vector<const Table*> ProjectState::tableOrder() const {
    std::vector<const Table*> order;
    for (const TableSchema& schema : allSchemas()) {
        order.push_back(&table(schema.id));
        for (auto file = tables.lower_bound(furtherFileName(schema, ""));
             file != tables.end() && file->second.schema() == &schema; ++file) {
            order.push_back(&file->second);
        }
    }
    for (const auto& entry : tables) {
        if (entry.second.schema() == nullptr) {
            order.push_back(&entry.second);
        }
    }
    return order;
}

bool ProjectState::hasRows() const {
    return std::any_of(tables.begin(), tables.end(), [](const auto& entry) { return !entry.second.rows().empty(); });
}

bool ProjectState::isPreviewOnly(const Table& table) const {
    return properties.contains(property::gameFolder) && !table.layout().isImported() && !table.layout().gameReads;
}

bool ProjectState::isPreviewOnly(const Table& table, std::size_t column) const {
    return isPreviewOnly(table) || (table.layout().isImported() && !isInAnyFile(table, column));
}

} // namespace hs::db
