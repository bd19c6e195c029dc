#pragma once

// Three-way merges. A change that only one side made is taken, and a row is never changed on a guess.

#include "db/merge/conflict.h"
#include "db/model/project_state.h"

namespace hs::db {

/// `base` is null when the two have no common past. Rows keep our ids, and the file keeps its bytes where it can.
Table mergeTables(const Table* base, const Table& ours, const Table& theirs, ConflictResolver& resolver);

/// The same where a side may lack the table. Nothing when the result does.
std::optional<Table> mergeTablesIfAny(const Table* base, const Table* ours, const Table* theirs,
                                      ConflictResolver& resolver);

/// Null is an asset that a side lacks.
std::optional<Asset> mergeAsset(const std::string& path, const Asset* base, const Asset* ours, const Asset* theirs,
                                ConflictResolver& resolver);

struct MergedProject {
    ProjectState state;
    std::vector<Conflict> conflicts;
};

/// Its formulas are worked out. The link to a folder stays ours.
MergedProject mergeProjects(const ProjectState& base, const ProjectState& ours, const ProjectState& theirs,
                            const Choices& choices);

} // namespace hs::db
