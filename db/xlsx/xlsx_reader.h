#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hs::db {

struct Sheet {
    std::string name;
    /// Its cells as a UTF-8 CSV file, in which line n is row n unless a cell has several lines.
    std::string csv;
};

/// By its first bytes, whatever the file is called. The old .xls format counts too, so that it is refused by name.
bool isWorkbook(std::string_view bytes);

/// The sheets that have any value. A formula gives its cached result. Throws Error.
std::vector<Sheet> readWorkbook(const std::string& fileName, std::string_view bytes);

} // namespace hs::db
