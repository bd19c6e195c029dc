#pragma once

// Workbooks as things to compare and to merge.

#include "app/exchange/versions/versions.h"
#include "db/merge/merge.h"
#include "db/side/folder_format.h"

#include <string>
#include <vector>

namespace hs::app {

/// A table for each sheet, read as `known` reads the one that has its name. `name` is the workbook's. Throws db::Error.
db::ProjectState tablesInWorkbook(const std::string& name, const std::string& bytes, const db::ProjectState& known);

struct WorkbookVersions {
    /// May be empty.
    std::string base;
    std::string ours;
    std::string theirs;
};

/// Writes one side's changes into the other's workbook: into ours, unless only theirs has changed formulas or sheets.
/// Conflicts, at which it has our side, and warnings are added to `outcome`. Throws db::Error.
std::string mergeWorkbooks(const std::string& name, const WorkbookVersions& versions, const db::Choices& choices,
                           MergeOutcome& outcome);

/// The merged workbooks of three folders whose tables have been merged. `merged` gains the conflicts over formulas, and
/// loses those over their results. Throws db::Error.
db::Files mergeFolderWorkbooks(const MergeJob& job, db::MergedProject& merged, std::vector<Problem>& warnings);

} // namespace hs::app
