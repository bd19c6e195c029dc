#pragma once

// Projects, folders and single CSV files as things to compare and to merge.

#include "db/merge/conflict.h"
#include "db/merge/diff.h"

#include <QString>

namespace hs::app {

/// What changes from `before` to `after`, each a project, a folder or a CSV file. Where one of them has no place for
/// preview-only data, formulas and notes, only what the game reads is compared. `name` is the file's real name, for
/// git's temporary copies. Throws db::Error.
std::vector<db::Difference> diffVersions(const QString& before, const QString& after, const QString& name = {});

/// The same from a path to an open project.
std::vector<db::Difference> diffWithProject(const QString& before, const db::ProjectState& after);

/// "changed Stage[1].DurationSec: 300 -> 240"
std::string describeDifference(const db::Difference& difference);
/// What each side has, without the address.
std::string describeConflict(const db::Conflict& conflict);
const char* kindName(db::Difference::Kind kind);

struct MergeJob {
    QString base, ours, theirs;
    /// Where the result goes. For git it is `ours`.
    QString output;
    QString name{};
    db::Choices choices{};
};

/// Merges three projects, folders or CSV files, and gives the open conflicts. At those, a CSV file gets git's markers,
/// and a project or folder keeps our value with theirs in a note. Throws db::Error.
std::vector<db::Conflict> mergeVersions(const MergeJob& job);

} // namespace hs::app
