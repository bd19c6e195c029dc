#pragma once

// Unity, Godot, JSON and TOML files in memory, with the tables that they give.

#include "db/edit/edits.h"
#include "db/sources/sources.h"
#include "tests/support/scratch.h"

#include <map>
#include <string>
#include <vector>

namespace hs::test {

using GameFiles = std::map<std::string, std::string>;

class SourceGame {
public:
    explicit SourceGame(GameFiles given, const std::vector<std::string>& takenNames = {});

    const db::Table& table(const std::string& name) const { return state.tables().at(name); }
    /// Of the tables from sources.
    std::vector<std::string> tableNames() const;
    /// The columns' names and then each row, with | between the cells.
    std::vector<std::string> lines(const std::string& name) const;
    /// The first cells of the rows that a cell refers to, each behind its table's name.
    std::vector<std::string> referent(const std::string& name, std::size_t row, const std::string& column) const;

    // Edits as a designer makes them. Rows go by their index.
    void apply(db::ChangeSet changes);
    void set(const std::string& name, std::size_t row, const std::string& column, const std::string& text);
    /// So that it becomes the row `at`.
    void insert(const std::string& name, std::size_t at, const db::NamedCells& cells);
    void copy(const std::string& name, std::size_t row, const db::NamedCells& changed = {});
    void remove(const std::string& name, std::size_t row);
    /// To above the row that is now `before`.
    void move(const std::string& name, std::size_t row, std::size_t before);

    /// All the files, with the edits written.
    GameFiles written() const;
    /// `column: message` for each edit that is left out.
    std::vector<std::string> refusals() const;

    GameFiles files;
    db::ProjectState state;
    std::vector<Problem> problems;
};

/// A guid of 32 times that digit.
inline std::string unityGuid(char digit) {
    return std::string(32, digit);
}

std::string unityMeta(char guid);
/// A MonoBehaviour's document. `fields` are lines with their indent.
std::string unityBehaviour(int id, int gameObject, char script, const std::string& name, const std::string& fields);
/// A GameObject's document, and its Transform's, whose id is one more.
std::string unityObject(int id, const std::string& name, int father = 0);
std::string unityFile(const std::string& documents);
std::string unityAsset(char script, const std::string& name, const std::string& fields);
/// `{fileID: id, guid: ..., type: 3}`
std::string unityLink(int id, char guid, int type = 3);
/// One entry of m_Modifications.
std::string unityOverride(int target, char prefab, const std::string& path, const std::string& value,
                          const std::string& reference = "{fileID: 0}");
std::string unityInstance(int id, char prefab, const std::string& overrides, int parent = 0);

} // namespace hs::test
