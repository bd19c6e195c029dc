#include "db/formats/grid/header_find.h"

#include "db/formats/grid/field_text.h"

#include <algorithm>

namespace hs::db {
namespace {

bool isIdentifier(const std::string& cell) {
    const std::string name = lowercase(withoutType(cell));
    return !name.empty() && name.find_first_of("0123456789") != 0 &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
}

template <class Test>
std::size_t countCells(const TopLine& line, const Test& test) {
    return static_cast<std::size_t>(std::ranges::count_if(line.cells, test));
}

std::size_t filledCells(const TopLine& line) {
    return countCells(line, isFilledCell);
}

/// A type row has the header on one side. The other side is data, or descriptions, which are not made of identifiers.
std::optional<std::size_t> besideTypeRow(const std::vector<TopLine>& lines) {
    for (std::size_t i = 0; i < lines.size() && countCells(lines[i], isNumberCell) == 0; ++i) {
        if (!isTypeRow(lines[i].cells) || lines.size() == 1) {
            continue;
        }
        const bool mayBeBelow = i + 1 < lines.size() && countCells(lines[i + 1], isNumberCell) == 0;
        const bool isAbove =
            i > 0 && (!mayBeBelow || countCells(lines[i - 1], isIdentifier) >= countCells(lines[i + 1], isIdentifier));
        return isAbove ? i - 1 : mayBeBelow ? i + 1 : i;
    }
    return std::nullopt;
}

std::size_t likeliestHeader(const std::vector<TopLine>& lines) {
    const auto luban = std::ranges::find_if(
        lines, [](const TopLine& line) { return lowercase(trimmed(line.cells.front())) == "##var"; });
    if (luban != lines.end()) {
        return static_cast<std::size_t>(luban - lines.begin());
    }
    if (trimmed(lines.front().cells.front()) == "##" && filledCells(lines.front()) > 1) {
        return 0;
    }
    if (const std::optional<std::size_t> found = besideTypeRow(lines)) {
        return *found;
    }

    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const TopLine& line = lines[i];
        const bool hasNumbers = countCells(line, isNumberCell) > 0;
        if (line.isComment) {
            continue;
        }
        if (!best && hasNumbers && i > 0 && filledCells(lines[i - 1]) >= filledCells(line)) {
            return i - 1; // A header that begins with #.
        }
        if (hasNumbers && best) {
            break;
        }
        const bool isBelowTitle =
            best && 2 * filledCells(lines[*best]) <= filledCells(line) && filledCells(lines[*best]) <= 2;
        const bool isBelowDescriptions = best && countCells(line, isIdentifier) == line.cells.size() &&
                                         2 * countCells(lines[*best], isIdentifier) < line.cells.size() &&
                                         i + 1 < lines.size() && countCells(lines[i + 1], isNumberCell) > 0;
        if (best && !isBelowTitle && !isBelowDescriptions && filledCells(lines[*best]) > 1) {
            break;
        }
        best = !best || isBelowTitle || isBelowDescriptions ? i : *best;
    }
    return best.value_or(0);
}

} // namespace

bool isTypeRow(const std::vector<std::string>& cells) {
    const auto named = std::ranges::count_if(cells, isType);
    return named >= 2 && 3 * named >= 2 * std::ranges::count_if(cells, isFilledCell);
}

std::size_t findHeaderLine(const std::vector<TopLine>& lines, const TableSchema* schema, const ColumnMap& map) {
    std::size_t best = likeliestHeader(lines);
    const auto matched = [&](std::size_t i) {
        return schema != nullptr ? countMatched(matchHeaders(*schema, lines[i].cells, map)) : 0;
    };
    std::size_t most = matched(best);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (const std::size_t count = matched(i); count > most) {
            best = i;
            most = count;
        }
    }
    return best;
}

std::vector<std::size_t> fieldsWhere(const std::vector<std::string>& cells,
                                     const std::function<bool(const std::string&)>& test) {
    std::vector<std::size_t> fields;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (test(cells[i])) {
            fields.push_back(i);
        }
    }
    return fields;
}

bool isDescriptionRow(const std::vector<std::string>& cells, const std::vector<std::size_t>& numberFields) {
    const auto isFilled = [&](std::size_t field) { return field < cells.size() && !trimmed(cells[field]).empty(); };
    return std::ranges::count_if(numberFields, isFilled) >= 2 &&
           std::ranges::none_of(numberFields, [&](std::size_t field) {
               return isFilled(field) && trimmed(cells[field]).find_first_of("0123456789") < 2;
           });
}

} // namespace hs::db
