#include "db/formats/csv/file_units.h"

#include "core/base/text.h"

#include <cmath>

namespace hs::db {

std::string fromFileUnits(const TableColumn& column, const std::string& text, DecimalMark mark) {
    const std::optional<double> number = column.scale != 1 ? numberIn(nullptr, text, mark) : std::nullopt;
    // 100 seconds are written as 1.666666667 minutes, and must come back as 100.
    const double ours = number.value_or(0) * column.scale;
    const double near = std::round(ours * 1000) / 1000;
    return number ? numberText(nullptr, std::abs(ours - near) <= column.scale * 1e-9 ? near : ours, mark) : text;
}

std::string toFileUnits(const TableColumn& column, const std::string& text, DecimalMark mark) {
    const std::optional<double> number = column.scale != 1 && !trimmed(text).empty() && !isNone(column.builtIn, text)
                                             ? numberIn(column.builtIn, text, mark)
                                             : std::nullopt;
    // A third of a second is stored rounded, and must still come back as 20 frames.
    const double inFile = number.value_or(0) / column.scale;
    return number
               ? numberText(nullptr, std::abs(inFile - std::round(inFile)) < 1e-6 ? std::round(inFile) : inFile, mark)
               : text;
}

} // namespace hs::db
