#pragma once

// Three-way merges. A change that only one side made is taken, and a row is never changed on a guess.

#include "db/merge/conflict.h"
#include "db/model/change_set.h"

namespace hs::db {

/// `base` is null when the two have no common past. Rows keep our ids, and the file keeps its bytes where it can.
Table mergeTables(const Table* base, const Table& ours, const Table& theirs, ConflictResolver& resolver);

/// As mergeTables(), but a side may be null. Nothing when the merge deletes the table.
std::optional<Table> mergeTablesIfAny(const Table* base, const Table* ours, const Table* theirs,
                                      ConflictResolver& resolver);

/// Null is an asset that a side lacks.
std::optional<Asset> mergeAsset(const std::string& path, const Asset* base, const Asset* ours, const Asset* theirs,
                                ConflictResolver& resolver);

/// Whether both have the file with the same bytes, or neither has it.
bool isSameSource(const SourceFiles& a, const SourceFiles& b, const std::string& path);

/// Each file is one side's whole, and ours where both have changed it. Their changes then arrive through the tables.
SourceFiles mergeSourceFiles(const SourceFiles& base, const SourceFiles& ours, const SourceFiles& theirs);

/// One side of a merge whose result will have these source files. A row's address holds only for the bytes that it was
/// read from, so the rows of the files that differ lose theirs. Each gets that of its match on the other side, or is
/// new.
ProjectState withPlacesIn(ProjectState state, const SourceFiles& files);

struct MergedProject {
    ProjectState state;
    std::vector<Conflict> conflicts;
};

/// The result's formulas are recalculated. The link to a folder stays ours.
MergedProject mergeProjects(const ProjectState& base, const ProjectState& ours, const ProjectState& theirs,
                            const Choices& choices);

/// As mergeTablesIfAny, but a table that several files fill is merged file by file. Conflicts name the whole table.
std::optional<Table> mergeFiles(const Table* base, const Table* ours, const Table* theirs, ConflictResolver& resolver);

/// The changes that give `from` the properties of `to`, but for the link to a folder.
ChangeSet propertyChanges(const ProjectState& from, const ProjectState& to);

} // namespace hs::db
