// What the top of a CsvFile tells: its encoding, its separator, its header line and its table.

#include "core/base/limits.h"
#include "core/base/text.h"
#include "db/base/files.h"
#include "db/formats/csv/csv_reader.h"
#include "db/formats/csv/line_sorter.h"
#include "db/formats/csv/other_formats.h"
#include "db/formats/csv/records.h"

#include <algorithm>

namespace hs::db {
namespace {

constexpr std::size_t headerCandidates = 30;

/// The name is looked at first, since an engine's asset may be binary, and would only be called "not text".
DecodedText decodedTable(const std::string& fileName, std::string_view bytes, const std::string& encoding) {
    refuseByExtension(fileName);
    DecodedText decoded = decode(fileName, bytes, encoding);
    refuseByContent(fileName, decoded.text);
    return decoded;
}

/// A sentence has a space after each comma, and a line of a table seldom has.
bool isProse(const TopLine& line) {
    return !numberInEitherMark(line.cells.front()) &&
           std::all_of(line.cells.begin() + 1, line.cells.end(), [](const std::string& cell) {
               return cell.empty() || (cell.starts_with(' ') && !numberInEitherMark(cell));
           });
}

} // namespace

CsvFile::CsvFile(std::string fileName, std::string_view bytes, const std::string& encoding)
    : decoded_(decodedTable(fileName, bytes, encoding)) {
    layout_.fileName = std::move(fileName);
    layout_.encoding = decoded_.encoding;
    layout_.bom = decoded_.bom;
    layout_.sourceHash = hashOf(bytes);
    std::string_view rest = decoded_.text;
    layout_.endsWithNewline = rest.ends_with('\n') || rest.ends_with('\r');

    Record record;
    if (rest.size() > 4 && lowercase(rest.substr(0, 4)) == "sep=" &&
        std::string_view(",;\t|").find(rest[4]) != std::string_view::npos) {
        layout_.separator = rest[4];
        takeRecord(rest, layout_.separator, record);
    } else {
        layout_.separator = detectSeparator(rest);
    }
    bool isFenced = false;
    for (std::size_t plainLines = 0, seen = 0; !rest.empty() && plainLines < headerCandidates;) {
        const std::size_t offset = decoded_.text.size() - rest.size();
        takeRecord(rest, layout_.separator, record);
        if (record.fields.size() > limits::columns) {
            throw Error(
                layout_.fileName,
                FileText::tr("The file has more than 1,000 columns, which is the limit. Remove the extra ones."));
        }
        if (++seen > limits::rows) {
            throw Error(
                layout_.fileName,
                FileText::tr(
                    "The file has more than 2,000,000 blank and comment lines, which is the limit. Remove them."));
        }
        if (isFence(record)) {
            // The table is what stands between two fences. What is above them is prose.
            const bool isClosed = rest.find(trimmed(record.source).substr(0, 3)) != std::string_view::npos;
            if (isFenced || (!top_.empty() && (!isClosed || !std::ranges::all_of(top_, isProse)))) {
                break;
            }
            isFenced = true;
            top_.clear();
        } else if (!record.isBlank() && (!record.isComment() || top_.size() < headerCandidates)) {
            top_.push_back({offset, 1 + countLineEnds(std::string_view(decoded_.text).substr(0, offset)),
                            record.texts(), record.isComment()});
            plainLines += record.isComment() ? 0 : 1;
        }
    }
    if (top_.empty()) {
        throw Error(layout_.fileName, FileText::tr("The file is empty. It needs at least a header line."));
    }
}

const TableSchema* CsvFile::detectSchema(const ReadOptions& options) const {
    for (const TopLine& line : top_) {
        std::vector<std::string> headers = line.cells;
        for (const auto& fill : options.fills) {
            headers.push_back(fill.first);
        }
        if (const TableSchema* schema = schemaByHeaders(headers, options.map)) {
            return schema;
        }
    }
    return nullptr;
}

std::vector<HeaderMatch> CsvFile::matchesWith(const TableSchema& schema, const ReadOptions& options) const {
    const std::vector<std::string>& headers = top_[findHeader(&schema, options)].cells;
    const std::vector<HeaderMatch> all = matchHeaders(schema, headers, options.map);
    std::vector<HeaderMatch> named;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i].column != nullptr || (all[i].kind == MatchKind::None && !foldedName(headers[i]).empty())) {
            named.push_back(all[i]);
        }
    }
    return named;
}

bool CsvFile::hasKeysOf(const TableSchema& schema, const ReadOptions& options, bool byAliasToo) const {
    const std::vector<HeaderMatch> matches = matchesWith(schema, options);
    return std::ranges::all_of(schema.columns, [&](const Column& column) {
        return !column.isKey || options.fills.contains(column.name) ||
               std::ranges::any_of(matches, [&](const HeaderMatch& match) {
                   return match.column == &column && (byAliasToo || match.kind != MatchKind::Alias);
               });
    });
}

std::size_t CsvFile::findHeader(const TableSchema* schema, const ReadOptions& options) const {
    if (options.headerLine == 0) {
        return findHeaderLine(top_, schema, options.map);
    }
    const auto named =
        std::ranges::find_if(top_, [&](const TopLine& line) { return line.number == options.headerLine; });
    if (named == top_.end()) {
        throw Error(
            layout_.fileName + ":" + std::to_string(options.headerLine),
            FileText::tr("This line cannot be the header: it is blank, inside a cell, or not among the first 30. Name "
                         "another."));
    }
    return static_cast<std::size_t>(named - top_.begin());
}

} // namespace hs::db
