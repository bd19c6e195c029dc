#pragma once

#include "app/exchange/versions/source_versions.h"
#include "app/exchange/versions/versions.h"

namespace hs::app {

/// What git's own text merge makes of the three files. Nothing when git is not installed, or takes them for binary.
std::optional<MergedFile> mergeByLines(const MergeJob& job);

/// What changes between two versions of the source file `name`. The last is the file itself, if more than its tables
/// has changed. Throws db::Error.
std::vector<db::Difference> diffSourceVersions(const QString& before, const QString& after, const QString& name);

/// Three versions of a source file, with git's markers at each conflict. Throws db::Error if that cannot be done by
/// cell.
MergedFile mergeSourceVersions(const MergeJob& job);

struct MergedSources {
    db::SourceFiles files{};
    /// Those that their side has deleted, and that the output would otherwise keep.
    std::vector<std::string> removed{};
    /// Those of files that were merged by lines, and have git's markers.
    std::vector<db::Conflict> conflicts{};
};

/// The source files of three folders. A conflict between cells is settled for our side, and not listed. Throws
/// db::Error.
MergedSources mergeFolderSources(const MergeJob& job, const db::SourceFiles& base, const db::SourceFiles& ours,
                                 const db::SourceFiles& theirs);

} // namespace hs::app
