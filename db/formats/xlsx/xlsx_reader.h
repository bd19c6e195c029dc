#pragma once

#include "core/schema/problem.h"

#include <string>
#include <string_view>
#include <vector>

namespace hs::db {

struct Sheet {
    /// Composed, and without the spaces round it.
    std::string name;
    /// Its cells as a UTF-8 CSV file, in which line n is row n unless a cell has several lines.
    std::string csv{};
    bool isHidden = false;
    /// An error for each cell that has no value to give, with its row as the line and no file. `csv` has what the
    /// cell shows, or its formula.
    std::vector<Problem> faults{};
};

/// The sheets that have any value. A formula gives its stored result. Throws Error.
std::vector<Sheet> readWorkbook(const std::string& fileName, std::string_view bytes);

} // namespace hs::db
