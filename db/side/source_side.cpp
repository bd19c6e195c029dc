#include "db/side/source_side.h"

#include "db/base/files.h"
#include "db/base/names.h"
#include "db/model/namesakes.h"
#include "db/side/column_facts.h"

#include <nlohmann/json.hpp>

#include <utility>
#include <vector>

namespace hs::db {
namespace {

std::string sourceSidePath(const std::string& table, const char* suffix) {
    return sideSources + portablePath(flattenedPath(givenTableName(table))) + suffix;
}

Table withSideColumns(const Table& table, const nlohmann::ordered_json& columns) {
    TableHeader header = table.header();
    for (const auto& entry : columns.items()) {
        const std::string& name = entry.key();
        if (entry.value().contains("own") && !table.findColumn(name) && !lowercase(name).starts_with("_hs_")) {
            header.columns.push_back({name, nullptr, name});
        }
        if (TableColumn* column = findIf(header.columns, [&](const TableColumn& each) { return each.name == name; })) {
            readAdditions(entry.value(), *column);
        }
    }
    std::vector<Row> rows = table.rows();
    for (Row& row : rows) {
        row.cells.resize(header.columns.size());
    }
    return table.rebuilt(std::move(header), std::move(rows));
}

} // namespace

std::set<std::string> sourceSidePaths(const std::string& table) {
    return {sourceSidePath(table, ".json"), sourceSidePath(table, ".csv")};
}

Files writeSourceSide(const Table& table, const Unplaced& unplaced) {
    nlohmann::ordered_json json;
    for (const TableColumn& column : table.columns()) {
        nlohmann::ordered_json facts;
        if (!column.field) {
            facts["own"] = true;
        }
        writeAdditions(column, facts);
        if (!facts.is_null()) {
            json["columns"][column.name] = std::move(facts);
        }
    }
    Files files;
    if (!json.is_null()) {
        files[sourceSidePath(table.name(), ".json")] =
            json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
    }
    if (std::string cells = writeSideCells(table, unplaced); !cells.empty()) {
        files[sourceSidePath(table.name(), ".csv")] = std::move(cells);
    }
    return files;
}

Unplaced readSourceSide(const Files& files, Table& table) {
    if (const auto columns = files.find(sourceSidePath(table.name(), ".json")); columns != files.end()) {
        try {
            const auto json = nlohmann::ordered_json::parse(columns->second);
            table = withSideColumns(table, json.is_null() ? json : json.value("columns", nlohmann::ordered_json()));
        } catch (const nlohmann::ordered_json::exception&) {
            throw Error(
                columns->first,
                FileText::tr("The file is damaged or only half merged. Finish the merge, or restore the file."));
        }
    }
    const auto cells = files.find(sourceSidePath(table.name(), ".csv"));
    if (cells == files.end()) {
        return {};
    }
    refuseMergeMarkers(cells->first, cells->second);
    return readSideCells(cells->first, cells->second, true, table);
}

Unplaced parkedIn(const Files& files, const Table& table) {
    Table scratch = table;
    Unplaced unplaced = readSourceSide(files, scratch);
    unplaced.lines.resize(unplaced.lines.size() - std::exchange(unplaced.fresh, 0));
    return unplaced;
}

} // namespace hs::db
