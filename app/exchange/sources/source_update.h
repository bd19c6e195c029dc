#pragma once

// Brings the tables of source files (db/sources) up to date with a folder, without undoing what was edited here.

#include "app/exchange/files/file_memory.h"
#include "db/merge/conflict.h"
#include "db/sources/sources.h"

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace hs::app {

/// A game's source files at one time.
struct SourceVersion {
    db::SourceFiles files;
    /// The side folder that goes with them. Null where there is none, and notes and formulas stay the project's.
    const db::Files* side = nullptr;
};

struct SourceUpdate {
    /// The project after the update. Where there is a conflict it has the files' side.
    db::ProjectState state;
    std::vector<db::Conflict> conflicts{};
    /// What is wrong in the files.
    std::vector<Problem> problems{};
    /// The files that the base could read and that are broken now. They count as unchanged.
    std::set<std::string> broken{};
    /// The tables that now differ from the files.
    std::vector<std::string> withEdits{};
    /// The side files as they would be written for the new files, whose rows they then know. Only with a side folder.
    db::Files side{};
    /// How many rows' side cells have lost their place, by table.
    std::map<std::string, std::size_t> unplaced{};
};

/// What the project and a folder last had in common: what was seen there, and otherwise what the project has read.
db::SourceFiles commonSources(const db::ProjectState& state, const SeenSources& seen);

/// A three-way merge. With `replace`, the tables become the files', and keep only what no file has a place for.
/// Throws db::Error for a damaged side file.
SourceUpdate updateSources(const db::ProjectState& ours, const SourceVersion& base, SourceVersion theirs,
                           const db::Choices& choices, bool replace = false);

/// Says whether a table from source files had the name, which a teammate has given to a file's table. It is moved
/// aside, and the next update names it.
bool freeTableName(db::ProjectState& state, const std::string& name);

/// The tables that the files hold, under names that no other table of `state` has.
db::SourceTables readSourcesBeside(const db::ProjectState& state, const db::SourceFiles& files);

} // namespace hs::app
