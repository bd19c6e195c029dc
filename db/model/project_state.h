#pragma once

#include "db/model/table.h"

#include <map>
#include <memory>

namespace hs::db {

/// A map, tileset or picture that is kept in the project.
struct Asset {
    std::shared_ptr<const std::string> bytes;
    /// Where it came from, relative to the project's folder; empty for the sample's.
    std::string sourcePath;
};

/// A file of the game's folder as it was when the project and the folder last agreed on it.
struct BaseFile {
    std::shared_ptr<const std::string> bytes;
    /// The hash of what was on the disk then, or empty if nothing was. For a side file, `bytes` may be fresher than
    /// that.
    std::string seenHash;
};

namespace property {
/// The folder that edits are written to, relative to the project's.
constexpr const char* linkedFolder = "linkedFolder";
/// Set when the project was begun from a game's files: the folder that they came from, relative to the project's.
constexpr const char* gameFolder = "gameFolder";
} // namespace property

/// All that a project holds, in memory. Every built-in table is always there, if only empty.
struct ProjectState {
    ProjectState();

    std::map<std::string, Table, std::less<>> tables;
    /// By their path in the project: `maps/TM_Forest_A/forest.tsx`, `sprites/bat.png`.
    std::map<std::string, Asset> assets;
    std::map<std::string, std::string> properties;
    /// By their path in the folder. Changes on either side are merged against these.
    std::map<std::string, BaseFile> base;

    const Table& table(TableId id) const { return tables.at(schemaOf(id).name); }
    /// Whatever the letter case.
    const Table* findTable(std::string_view name) const;
    /// The built-in tables in the schema's order, then the plain ones by name.
    std::vector<const Table*> tableOrder() const;
    bool hasRows() const;

    /// Whether the table stays out of the export, because the game's files lacked it.
    bool isPreviewOnly(const Table& table) const;
    /// The same for one column.
    bool isPreviewOnly(const Table& table, std::size_t column) const;
};

/// A map's value, or null.
template <class Map>
auto* entryOf(Map& map, const std::string& key) {
    const auto found = map.find(key);
    return found != map.end() ? &found->second : nullptr;
}

} // namespace hs::db
