#include "db/formats/grid/table_reader.h"

#include "core/base/limits.h"
#include "db/base/files.h"
#include "db/formats/grid/field_text.h"
#include "db/formats/grid/line_sorter.h"
#include "db/model/namesakes.h"

#include <algorithm>
#include <utility>

namespace hs::db {

namespace {

constexpr std::size_t headerCandidates = 30;

/// A sentence has a space after each comma, and a line of a table seldom has.
bool isProse(const TopLine& line) {
    return !numberInEitherMark(line.cells.front()) &&
           std::all_of(line.cells.begin() + 1, line.cells.end(), [](const std::string& cell) {
               return cell.empty() || (cell.starts_with(' ') && !numberInEitherMark(cell));
           });
}

/// The lines that may be the header.
std::vector<TopLine> topLinesOf(const std::string& fileName, const Grid& grid) {
    std::vector<TopLine> lines;
    std::string_view rest = std::string_view(grid.text).substr(grid.start);
    Record record;
    bool isFenced = false;
    for (std::size_t plainLines = 0, seen = 0; !rest.empty() && plainLines < headerCandidates;) {
        const std::size_t offset = grid.text.size() - rest.size();
        grid.take(rest, record);
        if (record.fields.size() > limits::columns) {
            throw Error(
                fileName,
                FileText::tr("The file has more than 1,000 columns, which is the limit. Remove the extra ones."));
        }
        if (++seen > limits::rows) {
            throw Error(
                fileName,
                FileText::tr(
                    "The file has more than 2,000,000 blank and comment lines, which is the limit. Remove them."));
        }
        if (isFence(record)) {
            // The table is what stands between two fences. What is above them is prose.
            const bool isClosed = rest.find(trimmed(record.source).substr(0, 3)) != std::string_view::npos;
            if (isFenced || (!lines.empty() && (!isClosed || !std::ranges::all_of(lines, isProse)))) {
                break;
            }
            isFenced = true;
            lines.clear();
        } else if (!record.isBlank() && (!record.isComment() || lines.size() < headerCandidates)) {
            lines.push_back({offset, 1 + countLineEnds(std::string_view(grid.text).substr(0, offset)), record.texts(),
                             record.isComment()});
            plainLines += record.isComment() ? 0 : 1;
        }
    }
    if (lines.empty()) {
        throw Error(fileName, FileText::tr("The file is empty. It needs at least a header line."));
    }
    return lines;
}

} // namespace

TableReader::TableReader(const std::string& fileName, std::string_view bytes, Grid grid)
    : layout_{.fileName = fileName, .sourceHash = hashOf(bytes)}, grid_(std::move(grid)),
      top_(topLinesOf(fileName, grid_)) {}

const TableSchema* TableReader::detectSchema(const ReadOptions& options) const {
    for (const TopLine& line : top_) {
        std::vector<std::string> headers = line.cells;
        append(headers, transformed(options.fills, [](const auto& fill) { return fill.first; }));
        if (const TableSchema* schema = schemaByHeaders(headers, options.map)) {
            return schema;
        }
    }
    return nullptr;
}

std::vector<HeaderMatch> TableReader::matchesWith(const TableSchema& schema, const ReadOptions& options) const {
    const std::vector<std::string>& headers = findHeader(&schema, options).cells;
    const std::vector<HeaderMatch> all = matchHeaders(schema, headers, options.map);
    std::vector<HeaderMatch> named;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i].column != nullptr || (all[i].kind == MatchKind::None && !foldedName(headers[i]).empty())) {
            named.push_back(all[i]);
        }
    }
    return named;
}

bool TableReader::hasKeysOf(const TableSchema& schema, const ReadOptions& options, bool byAliasToo) const {
    const std::vector<HeaderMatch> matches = matchesWith(schema, options);
    return std::ranges::all_of(schema.columns, [&](const Column& column) {
        return !column.isKey || options.fills.contains(column.name) ||
               std::ranges::any_of(matches, [&](const HeaderMatch& match) {
                   return match.column == &column && (byAliasToo || match.kind != MatchKind::Alias);
               });
    });
}

const TopLine& TableReader::findHeader(const TableSchema* schema, const ReadOptions& options) const {
    if (options.headerLine == 0) {
        return top_[findHeaderLine(top_, schema, options.map)];
    }
    const TopLine* named = findIf(top_, [&](const TopLine& line) { return line.number == options.headerLine; });
    if (named == nullptr) {
        throw Error(layout_.fileName + ":" + std::to_string(options.headerLine),
                    FileText::tr("This line cannot be the header: it is blank, inside a cell, or not among the first "
                                 "30. Name another."));
    }
    return *named;
}

Table TableReader::read(const std::string& tableName, const TableSchema* schema, const ReadOptions& options,
                        std::vector<Problem>& problems) const {
    if (const std::string& encoding = grid_.layout.encoding; grid_.isEncodingGuessed) {
        problems.push_back(
            warningIn(layout_.fileName, "guessed-encoding",
                      FileText::tr("The file is not UTF-8. It is read as %1 and will be exported as that. If its "
                                   "text looks wrong, choose its encoding (--encoding NAME).")
                          .arg(encoding + (encoding == "windows-949" ? " (CP949)" : ""))));
        problems.back().table = tableName;
    }
    return buildTable(tableName, schema, grid_, findHeader(schema, options), layout_, options, problems);
}

ReadOptions readOptionsOf(const Table& table) {
    ReadOptions options{.headerLine = textLayoutOf(table).headerLine};
    for (const TableColumn& column : table.columns()) {
        if (column.mapped) {
            options.map[foldedName(composed(column.header))] = column.builtIn != nullptr ? column.name : "";
            if (const std::string given = exportedName(table, column);
                column.builtIn == nullptr && given != column.name) {
                options.map[foldedName(given)] = ""; // As an exported workbook heads it.
            }
        }
        if (column.scale != 1) {
            options.scales[column.name] = column.scale;
        }
        if (!column.fill.empty()) {
            options.fills[column.name] = column.fill;
        }
    }
    return options;
}

} // namespace hs::db
