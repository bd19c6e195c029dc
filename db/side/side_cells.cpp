#include "db/side/side_cells.h"

#include "db/base/files.h"
#include "db/formats/csv/records.h"
#include "db/formats/csv/spreadsheet_text.h"
#include "db/formats/grid/encoding.h"
#include "db/match/row_match.h"
#include "db/match/row_trace.h"
#include "db/side/column_facts.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <utility>

namespace hs::db {
namespace {

constexpr const char* unplacedHeader = "Row#unplaced";
constexpr std::array<const char*, 3> contentSuffixes{"#value", "#formula", "#note"};

bool isAnchor(const Table& table, std::size_t column) {
    const bool keySuffices = table.schema() != nullptr && table.schema()->keyIsUnique;
    return table.columns()[column].field && (table.isKeyColumn(column) || !keySuffices);
}

/// What the game's file has no place for.
SideLine sideContentOf(const Table& table, const Row& row) {
    SideLine line;
    for (std::size_t c = 0; c < table.columns().size(); ++c) {
        const TableColumn& column = table.columns()[c];
        const CellExtra& extra = row.extra(column.name);
        if (!column.field && row.cells[c] != column.fill && !row.cells[c].empty()) {
            line[column.name + "#value"] = row.cells[c];
        }
        if (extra.fixed || !extra.formula.empty()) {
            line[column.name + "#formula"] = (extra.fixed ? "fixed:" : "") + extra.formula;
        }
        if (!extra.note.empty()) {
            line[column.name + "#note"] = extra.note;
        }
    }
    return line;
}

/// Says whether the table had a column for all of it.
bool putSideContent(const Table& table, const SideLine& line, Row& row) {
    bool complete = true;
    for (const auto& [header, text] : line) {
        const std::size_t hash = header.rfind('#');
        const std::string suffix = hash != std::string::npos ? header.substr(hash) : "";
        if (!contains(contentSuffixes, suffix)) {
            continue;
        }
        const std::string name = header.substr(0, hash);
        const std::optional<std::size_t> column = table.columnNamed(name);
        if (!column) {
            complete = false;
        } else if (suffix == "#note") {
            row.extras[name].note = text;
        } else if (suffix == "#formula") {
            row.extras[name].fixed = text.starts_with("fixed:");
            row.extras[name].formula = text.substr(text.starts_with("fixed:") ? std::string_view("fixed:").size() : 0);
        } else if (!table.columns()[*column].field) {
            row.cells[*column] = text;
        }
    }
    return complete;
}

bool hasSideContent(const SideLine& line) {
    return std::ranges::any_of(line, [](const auto& cell) {
        return std::ranges::any_of(contentSuffixes, [&](const char* suffix) { return cell.first.ends_with(suffix); });
    });
}

/// A side file's header, with the name that its column has in the table.
std::string inTableNames(const Table& table, const std::map<std::string, std::string>& renamed,
                         const std::string& header) {
    const auto* suffix = findIf(contentSuffixes, [&](const char* each) { return header.ends_with(each); });
    const std::string name = header.substr(0, suffix != nullptr ? header.rfind('#') : header.size());
    if (const std::string* now = entryOf(renamed, name)) {
        return *now + header.substr(name.size());
    }
    const TableColumn* column = findIf(table.columns(), [&](const TableColumn& each) { return isCalled(each, name); });
    return column == nullptr || table.columnNamed(name) ? header : column->name + header.substr(name.size());
}

std::vector<SideLine> parseSideLines(const Table& table, const std::string& path, std::string_view bytes,
                                     bool isGuarded, const std::map<std::string, std::string>& renamed,
                                     std::vector<std::string>& headers) {
    const std::string text = decode(path, bytes, "").text;
    std::vector<SideLine> lines;
    Record record;
    for (std::string_view rest = text; !rest.empty();) {
        takeRecord(rest, ',', record);
        const bool isHeader = headers.empty();
        if (!isHeader && !record.isBlank() && record.fields.size() != headers.size()) {
            throw Error(path, FileText::tr("A line has %1 and the header %2. Finish the merge, or restore the file.")
                                  .arg(FileText::tr("%n cell(s)", nullptr, record.fields.size()), headers.size()));
        }
        SideLine line;
        for (std::size_t i = 0; i < record.fields.size(); ++i) {
            std::string cell = isGuarded ? unguardedText(record.fields[i].text) : record.fields[i].text;
            if (isHeader) {
                headers.push_back(inTableNames(table, renamed, cell));
            } else if (!cell.empty() && i < headers.size()) {
                line[headers[i]] = std::move(cell);
            }
        }
        if (!line.empty()) {
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

/// The lines as an earlier version of the table.
Table anchorTable(const Table& table, const std::vector<SideLine>& lines, const std::vector<std::string>& headers) {
    TableHeader header = table.header();
    for (TableColumn& column : header.columns) {
        column.field = contains(headers, column.name) ? column.field : std::nullopt;
    }
    std::vector<Row> rows;
    for (const SideLine& line : lines) {
        const auto cellOf = [&](const TableColumn& c) { return line.contains(c.name) ? line.at(c.name) : c.fill; };
        rows.push_back({RowId{std::ssize(rows)}, 0, transformed(header.columns, cellOf)});
    }
    return {table.name(), table.schema(), std::move(header), std::move(rows)};
}

bool hasSameAnchor(const Table& anchors, const Row& line, const Row& row) {
    for (std::size_t c = 0; c < anchors.columns().size(); ++c) {
        if (anchors.columns()[c].field && anchors.keyPart(line, c) != anchors.keyPart(row, c)) {
            return false;
        }
    }
    return true;
}

} // namespace

std::string writeSideCells(const Table& table, const Unplaced& unplaced) {
    // Where keys repeat, every row is listed: the others tell a row apart, and two branches then edit the same lines.
    std::set<std::string> keys;
    bool listsAll = table.schema() != nullptr && !table.schema()->keyIsUnique;
    bool hasAny = false;
    for (const Row& row : table.rows()) {
        listsAll = !keys.insert(table.keyOf(row)).second || listsAll;
        hasAny = hasAny || !sideContentOf(table, row).empty();
    }
    std::vector<SideLine> lines;
    std::set<std::string> others;
    for (std::size_t r = 0; hasAny && r < table.rowCount(); ++r) {
        if (const Row& row = table.rows()[r]; listsAll || !sideContentOf(table, row).empty()) {
            SideLine& line = lines.emplace_back(sideContentOf(table, row));
            for (std::size_t c = 0; c < table.columns().size(); ++c) {
                if (isAnchor(table, c)) {
                    line[table.columns()[c].name] = row.cells[c];
                }
            }
        }
    }
    append(lines, unplaced.lines);
    for (const SideLine& line : lines) {
        for (const auto& cell : line) {
            others.insert(cell.first);
        }
    }
    std::vector<std::string> headers;
    for (const std::size_t c : table.columnOrder()) {
        if (others.erase(table.columns()[c].name) > 0) {
            headers.push_back(table.columns()[c].name);
        }
    }
    append(headers, others);

    std::string text = "\xEF\xBB\xBF";
    const auto addLine = [&](const auto& cellOf) {
        for (std::size_t i = 0; i < headers.size(); ++i) {
            text += fieldSource(guardedText(cellOf(headers[i])), ',', false) + (i + 1 < headers.size() ? ',' : '\n');
        }
    };
    addLine([](const std::string& header) { return header; });
    for (SideLine& line : lines) {
        addLine([&](const std::string& header) { return line[header]; });
    }
    return lines.empty() ? "" : text;
}

Unplaced readSideCells(const std::string& path, std::string_view bytes, bool isGuarded, Table& table,
                       const std::map<std::string, std::string>& renamed) {
    std::vector<std::string> headers;
    std::vector<SideLine> lines = parseSideLines(table, path, bytes, isGuarded, renamed, headers);
    const auto firstParked = std::stable_partition(lines.begin(), lines.end(),
                                                   [](const SideLine& line) { return !line.contains(unplacedHeader); });
    std::vector<SideLine> parked(firstParked, lines.end());
    lines.erase(firstParked, lines.end());
    const std::size_t parkedBefore = parked.size();

    std::vector<Row> rows = table.rows();
    std::vector<bool> taken(rows.size());
    Unplaced unplaced;
    const Table anchors = anchorTable(table, lines, headers);
    const RowMatches matches = matchRows(anchors, table);
    // Where likeness cannot tell, as after retiming every row, rows that kept their number and order are taken as kept.
    std::map<std::string, std::vector<std::size_t>> rowsByKey;
    std::map<std::string, std::vector<std::optional<std::size_t>>> matchesByKey;
    for (std::size_t r = 0; r < rows.size(); ++r) {
        rowsByKey[table.keyOf(rows[r])].push_back(r);
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
        matchesByKey[anchors.keyOf(anchors.rows()[i])].push_back(matches.newerOf[i]);
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string key = anchors.keyOf(anchors.rows()[i]);
        const std::optional<std::size_t> row = matches.newerOf[i];
        const bool isSure = row && (!matches.doubtful[i] || hasSameAnchor(anchors, anchors.rows()[i], rows[*row]) ||
                                    std::equal(rowsByKey[key].begin(), rowsByKey[key].end(), matchesByKey[key].begin(),
                                               matchesByKey[key].end()));
        if (!hasSideContent(lines[i])) {
            continue;
        }
        if (isSure) {
            taken[*row] = true;
        }
        if (!isSure || !putSideContent(table, lines[i], rows[*row])) {
            parked.emplace_back(lines[i])[unplacedHeader] = "yes";
        }
    }
    const Table parkedAnchors = anchorTable(table, parked, headers);
    for (std::size_t i = 0; i < parked.size(); ++i) {
        const std::vector<std::size_t>& candidates = rowsByKey[parkedAnchors.keyOf(parkedAnchors.rows()[i])];
        const auto row = std::ranges::find_if(candidates, [&](std::size_t r) {
            return !taken[r] && hasSameAnchor(parkedAnchors, parkedAnchors.rows()[i], rows[r]);
        });
        Row filled = row != candidates.end() ? rows[*row] : Row();
        if (row != candidates.end() && putSideContent(table, parked[i], filled)) {
            rows[*row] = std::move(filled);
            taken[*row] = true;
        } else {
            unplaced.lines.push_back(parked[i]);
            unplaced.fresh += i >= parkedBefore ? 1 : 0;
        }
    }
    table = table.rebuilt(table.header(), std::move(rows));
    return unplaced;
}

void followRenamedRows(const Table& older, Table& table, Unplaced& unplaced) {
    if (unplaced.fresh == 0) {
        return;
    }
    const RowMatches matches = traceRows(older, table).matches;
    std::vector<Row> rows = table.rows();
    for (std::size_t r = 0; r < older.rowCount(); ++r) {
        const Row& old = older.rows()[r];
        const std::optional<std::size_t> now = matches.newerOf[r];
        if (!now || older.keyOf(old) == table.keyOf(rows[*now]) || !sideContentOf(table, rows[*now]).empty()) {
            continue;
        }
        const auto isOfOld = [&](const SideLine& line) {
            return std::ranges::all_of(older.keyColumns(), [&](std::size_t c) {
                const std::string* cell = entryOf(line, older.columns()[c].name);
                return cell == nullptr ? !older.columns()[c].field : *cell == old.cells[c];
            });
        };
        const auto fresh = unplaced.lines.end() - static_cast<std::ptrdiff_t>(unplaced.fresh);
        const auto line = std::find_if(fresh, unplaced.lines.end(), isOfOld);
        if (Row filled = rows[*now]; line != unplaced.lines.end() && putSideContent(table, *line, filled)) {
            rows[*now] = std::move(filled);
            unplaced.lines.erase(line);
            --unplaced.fresh;
        }
    }
    table = table.rebuilt(table.header(), std::move(rows));
}

} // namespace hs::db
