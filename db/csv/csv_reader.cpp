#include "db/csv/csv_reader.h"

#include "core/data/limits.h"
#include "core/data/text.h"
#include "db/csv/records.h"
#include "db/files.h"

#include <algorithm>
#include <set>

namespace hs::db {
namespace {

constexpr std::size_t headerCandidates = 30;

/// Reports faults at the line being read.
struct Reporter {
    std::vector<Problem>& problems;
    std::string table;
    std::string file;
    std::size_t line = 1;

    void add(Severity severity, const char* code, std::string column, std::string message) const {
        problems.push_back({severity, code, std::move(message), table, {}, std::move(column), file, line});
    }
    [[noreturn]] void refuse(const std::string& message) const {
        throw Error(file + ":" + std::to_string(line), message);
    }
};

std::vector<std::string> textsOf(const Record& record) {
    std::vector<std::string> texts;
    texts.reserve(record.fields.size());
    for (const Field& field : record.fields) {
        texts.push_back(field.text());
    }
    return texts;
}

bool isTypeRow(const std::vector<std::string>& cells) {
    static const std::set<std::string> types{"int",   "integer", "long",    "short",  "uint",   "int32",
                                             "int64", "float",   "double",  "number", "string", "str",
                                             "text",  "bool",    "boolean", "enum"};
    std::size_t named = 0;
    std::size_t filled = 0;
    for (const std::string& cell : cells) {
        named += types.contains(foldedName(cell)) ? 1 : 0;
        filled += trimmed(cell).empty() ? 0 : 1;
    }
    return named >= 2 && 3 * named >= 2 * filled;
}

/// SQL names ignore case, and those that begin with _hs_ are the project file's own.
void addOwnColumn(std::vector<TableColumn>& columns, const std::string& header, std::size_t field, bool mapped) {
    std::string base(trimmed(header));
    base = base.empty() || lowercase(base).starts_with("_hs_") ? "Column " + std::to_string(field + 1) : base;
    std::string name = base;
    const auto isTaken = [&](const TableColumn& c) {
        return c.name.size() == name.size() && lowercase(c.name) == lowercase(name);
    };
    for (int repeat = 2; std::any_of(columns.begin(), columns.end(), isTaken); ++repeat) {
        name = base + " (" + std::to_string(repeat) + ")";
    }
    columns.push_back({name, nullptr, header, field, mapped});
}

std::vector<TableColumn> bindColumns(const TableSchema* schema, const std::vector<std::string>& headers,
                                     const ColumnMap& map, const Reporter& report) {
    std::vector<TableColumn> columns = schema != nullptr ? builtInColumns(*schema) : std::vector<TableColumn>();
    const std::vector<HeaderMatch> matches =
        schema != nullptr ? matchHeaders(*schema, headers, map) : std::vector<HeaderMatch>(headers.size());
    for (std::size_t i = 0; i < headers.size(); ++i) {
        const auto [builtIn, kind] = matches[i];
        const std::string header(trimmed(headers[i]));
        if (builtIn == nullptr || schema == nullptr) {
            addOwnColumn(columns, headers[i], i, kind == MatchKind::Mapped);
        } else {
            columns[static_cast<std::size_t>(builtIn - schema->columns.data())] = {builtIn->name, builtIn, headers[i],
                                                                                   i, kind == MatchKind::Mapped};
        }
        if (kind == MatchKind::NearMiss && builtIn != nullptr) {
            report.add(Severity::Warning, "near-miss-header", builtIn->name,
                       "The header " + inQuotes(header) + " is read as " + builtIn->name +
                           ", and exported as it is spelled. If it means something else, import with --map " + header +
                           "= to keep it as your own column.");
        } else if (kind == MatchKind::Repeated) {
            report.add(Severity::Error, "repeated-header", header,
                       inQuotes(header) +
                           " names the same column as an earlier header. Rename or remove one of the two.");
        }
    }
    return columns;
}

void reportMissingColumns(const TableSchema& schema, const std::vector<TableColumn>& columns, const Reporter& report) {
    for (std::size_t i = 0; i < schema.columns.size(); ++i) {
        const Column& column = schema.columns[i];
        const std::string fix = " If the file has it under another name, import with --map THEIRS=" + column.name + ".";
        if (!columns[i].field && column.isKey) {
            report.add(Severity::Error, "missing-key-column", column.name,
                       "The file has no such column, and every row needs one. Add it to the header." + fix);
        } else if (!columns[i].field && column.isStandard) {
            report.add(Severity::Warning, "missing-column", column.name,
                       "The file has no such column, so every row has the default: " + describeEmpty(column) + "." +
                           fix);
        }
    }
}

void reportQuoteFault(const Field& field, const std::string& column, const Reporter& report) {
    const std::string found = "The cell " + inQuotes(field.source);
    switch (field.fault) {
    case QuoteFault::None: break;
    case QuoteFault::Unclosed:
        report.add(Severity::Error, "bad-quoting", column,
                   found + " opens a quote and never closes it. Add the closing quote.");
        break;
    case QuoteFault::Backslash:
        report.add(Severity::Error, "bad-quoting", column,
                   found +
                       R"( uses backslash quoting (\"), which CSV does not have. Write a quote inside a cell as "".)");
        break;
    case QuoteFault::Stray:
        report.add(
            Severity::Error, "bad-quoting", column,
            found +
                R"( goes on after its closing quote. Put the whole cell in quotes, and write a quote inside it as "".)");
        break;
    }
}

/// A comma file has decimal points. In the others, the first number that can be read only one way decides.
DecimalMark detectDecimalMark(char separator, const std::vector<TableColumn>& columns, const std::vector<Row>& rows) {
    if (separator == ',') {
        return DecimalMark::Point;
    }
    const bool isPlain = columns.front().builtIn == nullptr;
    const Column number{.type = CellType::Ratio};
    for (const Row& row : rows) {
        for (std::size_t c = 0; c < columns.size(); ++c) {
            const std::string& cell = row.cells[c];
            const std::size_t mark = cell.find_last_of(".,");
            const bool holdsNumbers = isPlain || (columns[c].builtIn != nullptr && columns[c].builtIn->isNumeric());
            if (mark == std::string::npos || !holdsNumbers) {
                continue;
            }
            const bool isComma = cell[mark] == ',';
            const auto asDecimal =
                toNumber(parseCell(number, cell, isComma ? DecimalMark::Comma : DecimalMark::Point).value);
            const auto otherwise =
                toNumber(parseCell(number, cell, isComma ? DecimalMark::Point : DecimalMark::Comma).value);
            if (asDecimal && (!otherwise || otherwise == asDecimal)) {
                return isComma ? DecimalMark::Comma : DecimalMark::Point;
            }
        }
    }
    return separator == ';' ? DecimalMark::Undecided : DecimalMark::Point;
}

/// Collects the records below the header.
struct Body {
    const TableSchema* schema;
    TableHeader& header;
    Reporter& report;
    std::size_t headerFields = header.fieldCount();
    std::vector<std::size_t> columnAtField{};
    std::vector<Row> rows{};
    double order = 0;

    void add(const Record& record) {
        if (record.fields.size() > limits::columns) {
            report.refuse("This line has more than 1,000 columns, which is the limit. Remove the extra ones.");
        }
        if (record.isBlank() || record.isComment() || (rows.empty() && isTypeRow(textsOf(record)))) {
            header.layout.fillers.push_back({rows.empty() ? -1 : ++order, std::string(record.source)});
            return;
        }
        if (rows.size() == limits::rows) {
            report.refuse("The file has more than 2,000,000 rows, which is the limit. Split it.");
        }
        Row& row = rows.emplace_back(
            Row{RowId{static_cast<std::int64_t>(rows.size() + 1)}, ++order, {}, std::string(record.source)});
        row.cells.resize(header.columns.size());
        bool overflows = false;
        for (std::size_t i = 0; i < record.fields.size(); ++i) {
            std::string text = record.fields[i].text();
            if (text.size() > limits::cellBytes) {
                report.refuse("Cell " + std::to_string(i + 1) +
                              " is over the limit of 64 KB. Shorten it, or look for a quote that is not closed.");
            }
            if (i >= headerFields && text.empty()) {
                continue;
            }
            overflows = overflows || (i >= headerFields && !trimmed(text).empty());
            while (i >= columnAtField.size()) {
                addOwnColumn(header.columns, "", columnAtField.size(), false);
                columnAtField.push_back(header.columns.size() - 1);
                row.cells.emplace_back();
            }
            reportQuoteFault(record.fields[i], header.columns[columnAtField[i]].name, report);
            row.cells[columnAtField[i]] = std::move(text);
        }
        if (const std::size_t count = record.fields.size(); count < headerFields) {
            if (const TableColumn& first = header.columns[columnAtField[count]];
                first.builtIn != nullptr && first.builtIn->isStandard) {
                report.add(Severity::Warning, "short-row", first.name,
                           "The row ends after " + counted(count, "cell") + " of " + std::to_string(headerFields) +
                               ", so the rest have their defaults. Complete it, unless that is meant.");
            }
        }
        if (overflows && schema != nullptr) {
            report.add(Severity::Error, "extra-cells", "",
                       "The row has " + counted(record.fields.size(), "cell") + " and the header " +
                           std::to_string(headerFields) +
                           ", so its values may have shifted. Put quotes round a value that holds the separator, or "
                           "name the extra column in the header.");
        }
    }
};

} // namespace

CsvFile::CsvFile(std::string fileName, std::string_view bytes, const std::string& encoding)
    : decoded_(decode(fileName, bytes, encoding)) {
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
    for (std::size_t plainLines = 0; !rest.empty() && plainLines < headerCandidates;) {
        const std::size_t offset = decoded_.text.size() - rest.size();
        takeRecord(rest, layout_.separator, record);
        if (record.fields.size() > limits::columns) {
            throw Error(layout_.fileName,
                        "The file has more than 1,000 columns, which is the limit. Remove the extra ones.");
        }
        if (!record.isBlank() && (!record.isComment() || candidates_.size() < headerCandidates)) {
            candidates_.push_back({offset, textsOf(record), record.isComment()});
            plainLines += record.isComment() ? 0 : 1;
        }
    }
    if (candidates_.empty()) {
        throw Error(layout_.fileName, "The file is empty. It needs at least a header line.");
    }
}

const TableSchema* CsvFile::detectSchema(const ColumnMap& map) const {
    for (const Candidate& candidate : candidates_) {
        if (const TableSchema* schema = schemaByHeaders(candidate.cells, map)) {
            return schema;
        }
    }
    return nullptr;
}

bool CsvFile::hasKeysOf(const TableSchema& schema, const ColumnMap& map) const {
    const std::vector<HeaderMatch> matches = matchHeaders(schema, findHeader(&schema, map).cells, map);
    const auto isKey = [](const HeaderMatch& match) { return match.column != nullptr && match.column->isKey; };
    return static_cast<std::size_t>(std::count_if(matches.begin(), matches.end(), isKey)) == schema.keyCount();
}

/// The line that names most of the schema's columns. Failing that, the first that is neither a comment nor types.
const CsvFile::Candidate& CsvFile::findHeader(const TableSchema* schema, const ColumnMap& map) const {
    const auto merit = [&](const Candidate& candidate) {
        return std::pair(schema != nullptr ? countMatched(matchHeaders(*schema, candidate.cells, map)) : 0,
                         !candidate.isComment && !isTypeRow(candidate.cells));
    };
    const Candidate* best = &candidates_.front();
    auto bestMerit = merit(*best);
    for (const Candidate& candidate : candidates_) {
        if (const auto candidateMerit = merit(candidate); candidateMerit > bestMerit) {
            best = &candidate;
            bestMerit = candidateMerit;
        }
    }
    return *best;
}

Table CsvFile::read(const std::string& tableName, const TableSchema* schema, const ColumnMap& map,
                    std::vector<Problem>& problems) const {
    Reporter report{problems, tableName, layout_.fileName, 0};
    if (decoded_.guessed) {
        report.add(Severity::Warning, "guessed-encoding", "",
                   "The file is not UTF-8. It is read as " + layout_.encoding +
                       (layout_.encoding == "windows-949" ? " (CP949)" : "") +
                       " and will be exported as that. If its text looks wrong, import it with --encoding NAME.");
    }
    const Candidate& found = findHeader(schema, map);
    std::string_view rest = std::string_view(decoded_.text).substr(found.offset);
    Record record;
    takeRecord(rest, layout_.separator, record);

    TableHeader header{{}, layout_};
    header.layout.preamble = decoded_.text.substr(0, found.offset);
    header.layout.headerSource = record.source;
    header.layout.newline = record.lineEnd.empty() ? header.layout.newline : record.lineEnd;
    report.line = 1 + countLineEnds(header.layout.preamble);
    header.columns = bindColumns(schema, found.cells, map, report);
    if (schema != nullptr) {
        reportMissingColumns(*schema, header.columns, report);
    }
    for (const Field& field : record.fields) {
        reportQuoteFault(field, "", report);
    }

    Body body{schema, header, report};
    body.columnAtField.resize(found.cells.size());
    for (std::size_t c = 0; c < header.columns.size(); ++c) {
        if (const auto field = header.columns[c].field) {
            body.columnAtField[*field] = c;
        }
    }
    while (!rest.empty()) {
        report.line += countLineEnds(record.source);
        takeRecord(rest, layout_.separator, record);
        body.add(record);
    }
    for (Row& row : body.rows) {
        row.cells.resize(header.columns.size());
    }
    header.layout.sourceFields = header.fieldCount();
    header.layout.decimalMark = detectDecimalMark(layout_.separator, header.columns, body.rows);
    return {tableName, schema, std::move(header), std::move(body.rows)};
}

} // namespace hs::db
