#include "app/exchange/files/sheet_changes.h"

#include "app/exchange/files/sheet_files.h"
#include "db/base/files.h"
#include "db/edit/references.h"
#include "db/formats/csv/csv_format.h"
#include "db/formats/csv/csv_writer.h"
#include "db/formats/grid/field_text.h"
#include "db/formats/table_file.h"
#include "db/match/row_match.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

namespace hs::app {
namespace {

using SheetLine = std::vector<std::string>;

/// A version of a sheet, both as lines and as a table.
struct SheetVersion {
    db::Table table;
    std::vector<SheetLine> lines{};
    /// The line of each of the table's rows.
    std::vector<std::size_t> rowLines{};
    std::size_t headerLine = 0;

    db::RowSpan body() const {
        return rowLines.empty() ? db::RowSpan{headerLine + 1, headerLine + 1}
                                : db::RowSpan{rowLines.front(), rowLines.back() + 1};
    }
    std::optional<std::size_t> rowAt(std::size_t line) const {
        const auto found = std::ranges::lower_bound(rowLines, line);
        return found != rowLines.end() && *found == line
                   ? std::optional(static_cast<std::size_t>(found - rowLines.begin()))
                   : std::nullopt;
    }
};

SheetVersion sheetVersionOf(const db::Table& like, const std::string& bytes) {
    const std::string& name = like.layout().fileName;
    const db::Grid grid = db::CsvFormat().read(name, bytes, "UTF-8");
    if (grid.layout.separator != ',' || grid.start != 0) {
        throw db::Error(name, FileText::tr("The sheet's cells hold whole lines of a table, so it cannot be edited by "
                                           "cell. Split them in Excel, with Text to Columns."));
    }
    std::vector<Problem> reportedElsewhere;
    SheetVersion version{db::TableReader(name, bytes, grid)
                             .read(like.name(), like.schema(), db::readOptionsOf(like), reportedElsewhere)};
    version.rowLines = sheetRowsOf(version.table, grid);
    db::Record record;
    for (std::string_view rest = grid.text; !rest.empty();) {
        const bool isAboveHeader = grid.text.size() - rest.size() < db::textLayoutOf(version.table).preamble.size();
        version.headerLine += isAboveHeader ? 1 : 0;
        grid.take(rest, record);
        version.lines.push_back(record.texts());
    }
    return version;
}

std::string fieldAt(const SheetLine& line, std::size_t field) {
    return field < line.size() ? line[field] : "";
}

/// Every cell to its right would be written anew, and no formula would follow.
void refuseMovedColumns(const SheetVersion& before, const SheetVersion& after) {
    const SheetLine& old = before.lines.at(before.headerLine);
    const SheetLine& now = after.lines.at(after.headerLine);
    for (std::size_t field = 0; field < old.size(); ++field) {
        const std::string name = fieldAt(now, field);
        if (name != old[field] && (field >= now.size() || (!name.empty() && contains(old, name)) ||
                                   (!old[field].empty() && contains(now, old[field])))) {
            throw db::Error(after.table.layout().fileName,
                            FileText::tr("The edits are held back: a sheet's columns cannot be removed or moved from "
                                         "here, as %1 would be. Make that change in Excel, or undo it here.")
                                .arg(inQuotes(old[field])));
        }
    }
}

/// Lines that stand in the same place are one line: a row with a new key, a comment, or a total.
void pairLeftovers(const SheetVersion& before, const SheetVersion& after, std::vector<db::EditedRow>& rows) {
    std::set<std::size_t> taken;
    for (const db::EditedRow& row : rows) {
        taken.insert(row.from.value_or(before.lines.size()));
    }
    const auto pair = [&](std::size_t line, std::size_t old) {
        rows[line].from = old;
        taken.insert(old);
    };
    std::multimap<SheetLine, std::size_t> others;
    for (std::size_t old = 0; old < before.lines.size(); ++old) {
        if (!taken.contains(old) && !before.rowAt(old)) {
            others.emplace(before.lines[old], old);
        }
    }
    for (std::size_t line = 0; line < rows.size(); ++line) {
        const auto same = others.lower_bound(after.lines[line]);
        if (!rows[line].from && !after.rowAt(line) && same != others.end() && same->first == after.lines[line]) {
            pair(line, same->second);
            others.erase(same);
        }
    }
    const auto likeness = [&](std::size_t old, std::size_t line) {
        std::size_t same = 0;
        for (std::size_t field = 0; field < before.lines[old].size(); ++field) {
            same += before.lines[old][field] == fieldAt(after.lines[line], field) ? 1 : 0;
        }
        return same;
    };
    const auto isFree = [&](std::size_t old) { return old < before.lines.size() && !taken.contains(old); };
    const auto isOpen = [&](std::size_t line) { return line < rows.size() && !rows[line].from; };
    std::size_t old = 0;
    for (std::size_t line = 0; line < rows.size(); ++line) {
        while (isOpen(line) && isFree(old) && isFree(old + 1) && likeness(old + 1, line) > likeness(old, line) &&
               !isOpen(line + 1)) {
            ++old;
        }
        if (isOpen(line) && isFree(old) && before.rowAt(old).has_value() == after.rowAt(line).has_value() &&
            (isFree(old + 1) || !isOpen(line + 1) || likeness(old, line) >= likeness(old, line + 1))) {
            pair(line, old);
        }
        old = rows[line].from ? *rows[line].from + 1 : old;
    }
}

db::NumberReader numberReaderOf(SheetVersion version) {
    const std::vector<std::size_t> columns = version.table.fieldColumns();
    return [columns, sheet = std::make_shared<const SheetVersion>(std::move(version))](
               db::CellPlace place, const std::string& text) -> std::optional<double> {
        static const Column time{.type = CellType::Duration};
        const db::Table& table = sheet->table;
        const std::optional<std::size_t> row = place.second < columns.size() ? sheet->rowAt(place.first) : std::nullopt;
        const Column* declared = row ? db::declarationAt(table, table.rows()[*row], columns[place.second]) : nullptr;
        if (trimmed(text).empty() || isNone(declared, text)) {
            return std::nullopt;
        }
        if (declared != nullptr && declared->isNumeric()) {
            const std::string ours =
                db::fromFileUnits(table.columns()[columns[place.second]], text, DecimalMark::Point);
            return toNumber(parseCell(*declared, ours, DecimalMark::Point).value);
        }
        // In a column of the designer's own, 100,200 is more likely a list than a number.
        if (text.find_first_of(", ") != std::string::npos) {
            return std::nullopt;
        }
        const std::optional<double> number = numberIn(nullptr, text, DecimalMark::Point);
        return number ? number : numberIn(&time, text, DecimalMark::Point);
    };
}

} // namespace

SheetChanges::SheetChanges(const std::string& sheet, const std::string& now, const db::Table& table) {
    SheetVersion before = sheetVersionOf(table, now);
    SheetVersion after = sheetVersionOf(table, db::csvText(table));
    refuseMovedColumns(before, after);
    edits = {sheet, before.lines.size(), std::vector<db::EditedRow>(after.lines.size()), before.body(), after.body()};
    edits.rows[after.headerLine].from = before.headerLine;
    const db::RowMatches matches = db::matchRows(before.table, after.table);
    for (std::size_t row = 0; row < after.rowLines.size(); ++row) {
        if (const std::optional<std::size_t> old = matches.olderOf[row]) {
            edits.rows[after.rowLines[row]].from = before.rowLines.at(*old);
        }
    }
    pairLeftovers(before, after, edits.rows);
    for (std::size_t line = 0; line < edits.rows.size(); ++line) {
        db::EditedRow& row = edits.rows[line];
        const SheetLine old = row.from ? before.lines[*row.from] : SheetLine();
        for (std::size_t field = 0; field < std::max(old.size(), after.lines[line].size()); ++field) {
            if (std::string text = fieldAt(after.lines[line], field); text != fieldAt(old, field)) {
                row.cells[field] = std::move(text);
            }
        }
    }
    lines_ = std::move(before.lines);
    // A sheet has no quotes with which to keep a row from being read as a comment.
    if (sheetVersionOf(table, bytesWith(edits.rows)).rowLines.size() < after.rowLines.size()) {
        throw db::Error(table.layout().fileName,
                        FileText::tr("The edit is held back: a row would be read as a comment or a description. Do "
                                     "not begin its first cell with #, // or _."));
    }
    edits.numberIn = numberReaderOf(std::move(after));
}

std::string SheetChanges::bytesWith(const std::vector<db::EditedRow>& rows) const {
    std::map<db::CellPlace, db::Field> cells;
    for (std::size_t line = 0; line < rows.size(); ++line) {
        const db::EditedRow& row = rows[line];
        for (std::size_t field = 0; row.from && field < lines_[*row.from].size(); ++field) {
            cells[{line, field}].text = lines_[*row.from][field];
        }
        for (const auto& [field, text] : row.cells) {
            cells[{line, field}].text = text;
        }
    }
    std::erase_if(cells, [](const auto& cell) { return cell.second.text.empty(); });
    return bytesOfSheet(db::gridOfSheet(std::move(cells)));
}

} // namespace hs::app
