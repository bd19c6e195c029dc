#include "tests/support/source_game.h"

#include "core/base/text.h"
#include "db/derived/derived.h"
#include "db/sources/relations.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

namespace hs::test {

SourceGame::SourceGame(GameFiles given, const std::vector<std::string>& takenNames) : files(std::move(given)) {
    db::SourceFiles sources;
    for (const auto& [path, bytes] : files) {
        sources[path] = std::make_shared<const std::string>(bytes);
    }
    db::SourceTables read = db::readSources(sources, takenNames);
    for (db::Table& each : read.tables) {
        state.put(std::move(each));
    }
    state.sources = std::move(read.kept);
    problems = std::move(read.problems);
}

std::vector<std::string> SourceGame::tableNames() const {
    std::vector<std::string> names;
    for (const auto& [name, each] : state.tables()) {
        if (each.layout().fromSources) {
            names.push_back(name);
        }
    }
    return names;
}

std::vector<std::string> SourceGame::lines(const std::string& name) const {
    std::vector<std::string> all{joined(table(name).columnNames(), "|")};
    append(all, transformed(table(name).rows(), [](const db::Row& row) { return joined(row.cells, "|"); }));
    return all;
}

std::vector<std::string> SourceGame::referent(const std::string& name, std::size_t row,
                                              const std::string& column) const {
    const db::Referent found =
        db::Relations(state).referentOf({&table(name), row}, table(name).columnNamed(column).value());
    return found.isDangling
               ? std::vector<std::string>{"dangling"}
               : transformed(found.rows, [](db::RowAt at) { return at.table->name() + " " + at.get().cells.front(); });
}

void SourceGame::apply(db::ChangeSet changes) {
    db::applyChanges(state, std::move(changes));
}

void SourceGame::set(const std::string& name, std::size_t row, const std::string& column, const std::string& text) {
    apply(db::setCells(table(name), {{table(name).rows().at(row).id, table(name).columnNamed(column).value(), text}}));
}

void SourceGame::insert(const std::string& name, std::size_t at, const db::NamedCells& cells) {
    const db::Table& rows = table(name);
    const bool isTop = at == 0 && rows.rowCount() > 0;
    apply(db::insertRows(rows, rows.rowCount() > 0 ? std::optional(rows.rowId(isTop ? 0 : at - 1)) : std::nullopt,
                         {cells}));
    if (isTop) {
        const RowId added{static_cast<std::int64_t>(table(name).nextRowId()) - 1};
        apply(db::moveRows(table(name), {added}, std::nullopt));
    }
}

void SourceGame::copy(const std::string& name, std::size_t row, const db::NamedCells& changed) {
    apply(db::copyRows(table(name), {table(name).rows().at(row).id}, {changed}));
}

void SourceGame::remove(const std::string& name, std::size_t row) {
    apply(db::removeRows(table(name), {table(name).rows().at(row).id}));
}

void SourceGame::move(const std::string& name, std::size_t row, std::size_t before) {
    const db::Table& rows = table(name);
    apply(db::moveRows(rows, {rows.rows().at(row).id},
                       before > 0 ? std::optional(rows.rowId(before - 1)) : std::nullopt));
}

GameFiles SourceGame::written() const {
    GameFiles all = files;
    for (const auto& [path, bytes] : db::writeSources(state).files) {
        if (bytes) {
            all[path] = *bytes;
        } else {
            all.erase(path);
        }
    }
    return all;
}

std::vector<std::string> SourceGame::refusals() const {
    return transformed(db::writeSources(state).problems,
                       [](const Problem& problem) { return problem.column + ": " + problem.message; });
}

std::string unityMeta(char guid) {
    return "fileFormatVersion: 2\nguid: " + unityGuid(guid) + "\n";
}

std::string unityLink(int id, char guid, int type) {
    return "{fileID: " + std::to_string(id) + ", guid: " + unityGuid(guid) + ", type: " + std::to_string(type) + "}";
}

std::string unityBehaviour(int id, int gameObject, char script, const std::string& name, const std::string& fields) {
    return "--- !u!114 &" + std::to_string(id) +
           "\nMonoBehaviour:\n  m_ObjectHideFlags: 0\n  m_GameObject: {fileID: " + std::to_string(gameObject) +
           "}\n  m_Enabled: 1\n  m_Script: " + unityLink(11500000, script) + "\n  m_Name: " + name +
           "\n  m_EditorClassIdentifier: \n" + fields;
}

std::string unityObject(int id, const std::string& name, int father) {
    return "--- !u!1 &" + std::to_string(id) + "\nGameObject:\n  m_Name: " + name + "\n--- !u!4 &" +
           std::to_string(id + 1) + "\nTransform:\n  m_GameObject: {fileID: " + std::to_string(id) +
           "}\n  m_Father: {fileID: " + std::to_string(father) + "}\n";
}

std::string unityFile(const std::string& documents) {
    return "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n" + documents;
}

std::string unityAsset(char script, const std::string& name, const std::string& fields) {
    return unityFile(unityBehaviour(11400000, 0, script, name, fields));
}

std::string unityOverride(int target, char prefab, const std::string& path, const std::string& value,
                          const std::string& reference) {
    return "    - target: " + unityLink(target, prefab) + "\n      propertyPath: " + path + "\n      value: " + value +
           "\n      objectReference: " + reference + "\n";
}

std::string unityInstance(int id, char prefab, const std::string& overrides, int parent) {
    return "--- !u!1001 &" + std::to_string(id) +
           "\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {fileID: " + std::to_string(parent) +
           "}\n    m_Modifications:" + (overrides.empty() ? " []\n" : "\n" + overrides) +
           "    m_RemovedComponents: []\n  m_SourcePrefab: " + unityLink(100100000, prefab) + "\n";
}

} // namespace hs::test
