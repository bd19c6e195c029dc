#pragma once

// From the paths that a designer names to the text of each table in them.

#include "core/data/problem.h"
#include "db/model/project_state.h"

#include <QStringList>

namespace hs::app {

/// A CSV file, or a workbook's sheet as one.
struct ImportSource {
    /// "Stage.csv", or "Tables.xlsx [Stage]".
    std::string label;
    /// The name that says which table it is.
    std::string stem;
    /// What an export will call it.
    std::string fileName;
    std::string bytes;
    bool isSheet = false;
};

/// The files to import from a folder. Those that are left out get a warning. Throws db::Error when there is none.
QStringList importableFilesIn(const QString& folder, std::vector<Problem>& problems);

/// `sheet`, unless empty, picks one of a workbook's. Throws db::Error.
std::vector<ImportSource> sourcesIn(const QString& file, const std::string& sheet, const db::ProjectState& state);

} // namespace hs::app
