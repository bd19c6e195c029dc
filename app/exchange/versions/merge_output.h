#pragma once

// Where the result of a merge goes.

#include "app/exchange/versions/versions.h"
#include "db/side/folder_format.h"

namespace hs::app {

/// Throws db::Error if the output exists and is none of the three versions, unless the job forces that.
void requireReplaceableOutput(const MergeJob& job);

// Each of these first keeps a copy of what it replaces, unless that is one of the versions. They give the copies'
// paths, and throw db::Error.

QStringList saveMergedFile(const MergeJob& job, std::string_view bytes);
QStringList saveMergedProject(const MergeJob& job, const db::ProjectState& state);
QStringList saveMergedFolder(const MergeJob& job, const db::ProjectState& state, const db::Files& workbooks,
                             const std::vector<std::string>& removed, bool withSideFolder);

} // namespace hs::app
