#pragma once

// From the paths that a designer names to the text of each table in them.

#include "core/schema/problem.h"
#include "db/formats/grid/grid.h"
#include "db/model/project_state.h"

#include <QStringList>

namespace hs::app {

/// A table's file, or a workbook's sheet.
struct ImportSource {
    /// "Stage.csv", or "Tables.xlsx [Stage]".
    std::string label;
    /// The name that says which table it is.
    std::string stem;
    /// What an export will call it.
    std::string fileName;
    std::string bytes;
    /// A sheet's cells. `bytes` are then the CSV file that it is remembered and exported as.
    std::optional<db::Grid> sheet{};

    bool isSheet() const { return sheet.has_value(); }
};

/// `bytes` are the file's, now or earlier. `sheet`, unless empty, picks one of a workbook's, also a hidden one.
/// `problems` gets a warning for each sheet that is left out, and an error for each cell that has no value to give;
/// their `file` is the sheet's label. Throws db::Error.
std::vector<ImportSource> sourcesIn(const QString& file, std::string bytes, const std::string& sheet,
                                    const db::ProjectState& state, std::vector<Problem>& problems);

} // namespace hs::app
