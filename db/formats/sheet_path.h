#pragma once

// In a game's folder, a workbook's sheet stands as a CSV file with a path such as `Data/Tables.xlsx [Stage]`.

#include "db/model/project_state.h"

#include <optional>
#include <string>
#include <vector>

namespace hs::db {

struct SheetPath {
    std::string workbook;
    std::string sheet;

    /// Nothing for any other file's path.
    static std::optional<SheetPath> of(const std::string& path);
    std::string text() const { return workbook + " [" + sheet + "]"; }
};

inline bool isSheetPath(const std::string& path) {
    return SheetPath::of(path).has_value();
}

/// The file on the disk that holds what has this path: a sheet's workbook, and otherwise the file itself.
std::string fileHolding(const std::string& path);

/// The sheets that one file's table has been read from, each as its path in the folder that was imported. Only while it
/// is linked to one is that the table's own file name.
std::vector<std::string> sheetsReadAs(const ProjectState& state, const Table& table);

} // namespace hs::db
