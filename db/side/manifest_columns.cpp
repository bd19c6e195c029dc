#include "db/side/manifest_columns.h"

#include "db/model/namesakes.h"
#include "db/split/table_files.h"

namespace hs::db {

std::map<std::string, std::string> namesakesIn(const std::string& table, const nlohmann::ordered_json& manifest) {
    const TableSchema* schema = schemaByFileTableName(table);
    const nlohmann::ordered_json columns = manifest.value("columns", nlohmann::ordered_json::object());
    std::map<std::string, std::string> names;
    for (const auto& [column, facts] : columns.items()) {
        if (schema != nullptr && facts.contains("own") && isYoungColumn(schema->findColumn(column))) {
            names[column] = column + " (2)";
        }
    }
    return names;
}

nlohmann::ordered_json columnsIn(const std::string& table, const nlohmann::ordered_json& manifest) {
    const std::map<std::string, std::string> namesakes = namesakesIn(table, manifest);
    const nlohmann::ordered_json listed = manifest.value("columns", nlohmann::ordered_json::object());
    nlohmann::ordered_json columns = nlohmann::ordered_json::object();
    for (const auto& [column, facts] : listed.items()) {
        const std::string* own = entryOf(namesakes, column);
        columns[own != nullptr ? *own : column] = facts;
        if (own != nullptr) {
            columns[*own]["header"] = facts.value("header", column);
        }
    }
    return columns;
}

} // namespace hs::db
