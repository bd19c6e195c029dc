#pragma once

// Projects, folders and single data files as things to compare and to merge.

#include "app/exchange/versions/conflict_notes.h"
#include "app/present/table_json.h"

#include <QStringList>

namespace hs::app {

/// What changes from `before` to `after`, each a project, a folder or a data file. Where one of them has no place for
/// preview-only data, formulas and notes, only what the game reads is compared. `name` is the file's real name, for
/// git's temporary copies. Throws db::Error.
std::vector<db::Difference> diffVersions(const QString& before, const QString& after, const QString& name = {});

/// What changes from the version at `before` to an open project.
std::vector<db::Difference> diffWithProject(const QString& before, const db::ProjectState& after);

/// "changed Stage[1].DurationSec: 300 -> 240"
std::string describeDifference(const db::Difference& difference);

struct MergeJob {
    QString base, ours, theirs;
    /// Where the result goes. For git it is `ours`.
    QString output;
    QString name{};
    db::Choices choices{};
    /// Replace an output that is none of the three.
    bool force = false;
};

struct MergeOutcome {
    /// The conflicts that no choice settled.
    std::vector<db::Conflict> conflicts{};
    /// Why the files were merged by lines, if they were.
    std::optional<Problem> obstacle{};
    /// The paths of the copies that were kept of what `force` replaced.
    QStringList copies{};
    /// What to check in a merged workbook.
    std::vector<Problem> warnings{};

    Json json(const std::string& output) const;
};

/// Merges three projects, folders or data files. At a conflict a file gets git's markers, and a project or folder
/// keeps our value with theirs in a note. Text files that cannot be merged by cell get git's own merge by lines.
/// Throws db::Error.
MergeOutcome mergeVersions(const MergeJob& job);

} // namespace hs::app
