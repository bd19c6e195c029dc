#include "db/formats/grid/table_builder.h"

#include "core/base/limits.h"
#include "db/base/files.h"
#include "db/formats/grid/field_text.h"
#include "db/formats/grid/file_types.h"
#include "db/formats/grid/header_find.h"
#include "db/formats/grid/line_sorter.h"
#include "db/model/namesakes.h"

#include <algorithm>
#include <utility>

namespace hs::db {
namespace {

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

/// SQL names ignore case, and those that begin with _hs_ are the project file's own.
void addOwnColumn(std::vector<TableColumn>& columns, const std::string& header, std::size_t field, bool mapped) {
    std::string base = splitTypedName(header).name;
    base = base.empty() || lowercase(base).starts_with("_hs_") ? "Column " + std::to_string(field + 1) : base;
    std::string name = base;
    const auto isTaken = [&](const TableColumn& c) {
        return (c.name.size() == name.size() && lowercase(c.name) == lowercase(name)) ||
               (mapped && isYoungColumn(c.builtIn) && foldedName(c.name) == foldedName(name));
    };
    for (int repeat = 2; std::ranges::any_of(columns, isTaken); ++repeat) {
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
        const auto [builtIn, kind, repeats] = matches[i];
        const std::string header(trimmed(headers[i]));
        if (builtIn == nullptr || schema == nullptr) {
            addOwnColumn(columns, headers[i], i, kind == MatchKind::Mapped);
        } else {
            columns[static_cast<std::size_t>(builtIn - schema->columns.data())] = {builtIn->name, builtIn, headers[i],
                                                                                   i, kind == MatchKind::Mapped};
        }
        if (kind == MatchKind::NearMiss && builtIn != nullptr) {
            report.add(Severity::Warning, "near-miss-header", builtIn->name,
                       FileText::tr("The header %1 is read as %2, and exported as it is spelled. If it means something "
                                    "else, keep it as your own column (--map %3=).")
                           .arg(inQuotes(header), builtIn->name, header));
        } else if (repeats != nullptr && repeats->type == CellType::List) {
            columns.back().continues = repeats->name;
        } else if (kind == MatchKind::Repeated) {
            report.add(Severity::Error, "repeated-header", header,
                       FileText::tr("%1 names the same column as an earlier header. Rename or remove one of the two.")
                           .arg(inQuotes(header)));
        }
    }
    return columns;
}

void reportMissingColumns(const TableSchema& schema, const std::vector<TableColumn>& columns, const Reporter& report) {
    for (std::size_t i = 0; i < schema.columns.size(); ++i) {
        const Column& column = schema.columns[i];
        const std::string fix =
            " " + FileText::tr("If the file has it under another name, map that header to it (--map THEIRS=%1).")
                      .arg(column.name);
        // A budget or a cap that a file lacks is plain enough. Any other neutral value is still a guess of ours.
        const std::string& fill = columns[i].fill;
        const bool isGuess = fill == column.neutralText && (!column.allowsNone || column.defaultText.empty());
        if (columns[i].field || (!fill.empty() && !isGuess)) {
            continue;
        }
        if (column.isKey) {
            report.add(Severity::Error, "missing-key-column", column.name,
                       FileText::tr("The file has no such column, and every row needs one. Add it to the header, or "
                                    "give all rows one value (--fill %1=VALUE).")
                               .arg(column.name) +
                           fix);
        } else if (column.isStandard) {
            report.add(Severity::Warning, "missing-column", column.name,
                       FileText::tr("The file has no such column, so every row has the default: %1.")
                               .arg(fill.empty() ? describeEmpty(column) : fill) +
                           fix);
        }
    }
}

void reportQuoteFault(const Field& field, const std::string& column, const Reporter& report) {
    const auto add = [&](const Message& message) {
        report.add(Severity::Error, "bad-quoting", column, message.arg(inQuotes(field.source)));
    };
    switch (field.fault) {
    case QuoteFault::None: return;
    case QuoteFault::Unclosed:
        return add(FileText::tr("The cell %1 opens a quote and never closes it. Add the closing quote."));
    case QuoteFault::Backslash:
        return add(FileText::tr("The cell %1 uses backslash quoting (\\\"), which CSV does not have. Write a quote "
                                "inside a cell as \"\"."));
    case QuoteFault::Stray:
        return add(FileText::tr("The cell %1 goes on after its closing quote. Put the whole cell in quotes, and write "
                                "a quote inside it as \"\"."));
    }
}

/// An upper bound on the number of rows. Refuses a body that is over a limit, before any of it takes up memory.
std::size_t checkedRowCount(LineSorter sorter, std::size_t columns, Reporter report) {
    const std::size_t lines = countLineEnds(sorter.rest()) + 1;
    if (lines <= limits::cells / limits::columns) {
        return lines;
    }
    std::size_t rows = 0;
    std::size_t others = 0;
    for (Record record; !sorter.rest().empty(); report.line += countLineEnds(record.source)) {
        const bool isRow = db::isRow(sorter.take(record));
        columns = isRow ? std::max(columns, record.fields.size()) : columns;
        if (++(isRow ? rows : others) > limits::rows) {
            ++report.line;
            report.refuse(isRow ? FileText::tr("The file has more than 2,000,000 rows, which is the limit. Split it.")
                                : FileText::tr("The file has more than 2,000,000 blank and comment lines, which is the "
                                               "limit. Remove them."));
        }
        if (rows * std::min(columns, limits::columns) > limits::cells) {
            report.refuse(FileText::tr(
                "The table has more than 100 million cells, which is the limit. Remove columns, or split it."));
        }
    }
    return rows;
}

/// Collects the records below the header.
struct RowCollector {
    const TableSchema* schema;
    TableHeader& header;
    Reporter& report;
    std::vector<std::size_t> columnAtField;
    std::size_t headerFields = header.fieldCount();
    std::vector<Row> rows{};
    double order = 0;
    std::size_t leftOut = 0;
    /// The cells of the line above the rows that names types, if there is one.
    std::vector<std::string> typeRow{};

    void noteIfTypeRow(const Record& record) {
        if (rows.empty() && isTypeRow(record.texts())) {
            typeRow = record.texts();
        }
    }

    /// A line that could be taken for a row is never left out in silence.
    void explain(const Record& record, LineKind kind) {
        constexpr std::size_t mostListed = 100;
        const auto warn = [&](const char* code, const char* message) {
            report.add(Severity::Warning, code, "", FileText::tr(message).arg(inQuotes(trimmed(record.source))));
        };
        if ((kind == LineKind::SwitchedOff || kind == LineKind::Outside) && ++leftOut > mostListed) {
            if (leftOut == mostListed + 1) {
                warn("switched-off-row",
                     FileText::noop("More lines are switched off from here on, and are not listed."));
            }
        } else if (kind == LineKind::SwitchedOff) {
            warn(
                "switched-off-row",
                FileText::noop("The line %1 is switched off: it is kept as a comment and not read as a row. If it is a "
                               "row, remove the mark that it begins with, or put quotes round a text that begins so."));
        } else if (kind == LineKind::Outside) {
            warn("switched-off-row",
                 FileText::noop("The line %1 is below the fence that closes the table, so it is kept and not read as a "
                                "row. If it is a row, move it above the fence."));
        } else if (kind == LineKind::Total) {
            warn("total-row", FileText::noop("The line %1 sums up the rows, so it is kept as it is and not read as a "
                                             "row. If it is a row, rename it, or put quotes round its first cell."));
        } else if (kind == LineKind::RowLikeTotal) {
            warn("total-row", FileText::noop("The line %1 is read as a row, since its numbers are not the sums of "
                                             "those above. If it is a total, begin it with #."));
        } else if (kind == LineKind::Description) {
            warn("description-row",
                 FileText::noop("This line has words where numbers belong, so it is kept as a description and not read "
                                "as a row. If it is a row, give it numbers."));
        }
    }

    void add(const Record& record, LineKind kind) {
        if (record.fields.size() > limits::columns) {
            report.refuse(
                FileText::tr("This line has more than 1,000 columns, which is the limit. Remove the extra ones."));
        }
        explain(record, kind);
        if (!isRow(kind)) {
            noteIfTypeRow(record);
            // New rows go below the lines that have no order, and so above a total or a fence even in an empty table.
            const bool isAboveRows = order == 0 && kind != LineKind::Total && kind != LineKind::Fence;
            textLayoutOf(header).fillers.push_back({isAboveRows ? -1 : ++order, std::string(record.source)});
            return;
        }
        Row& row = rows.emplace_back(
            Row{RowId{static_cast<std::int64_t>(rows.size() + 1)}, ++order, {}, std::string(record.source)});
        row.cells.resize(header.columns.size());
        bool overflows = false;
        for (std::size_t i = 0; i < record.fields.size(); ++i) {
            std::string text = record.fields[i].text;
            if (text.size() > limits::cellBytes) {
                report.refuse(
                    FileText::tr(
                        "Cell %1 is over the limit of 64 KB. Shorten it, or look for a quote that is not closed.")
                        .arg(i + 1));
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
                           FileText::tr("The row ends after %1 of %2, so the rest have their defaults. Complete it, "
                                        "unless that is meant.")
                               .arg(FileText::tr("%n cell(s)", nullptr, count), headerFields));
            }
        }
        if (overflows && schema != nullptr) {
            report.add(Severity::Error, "extra-cells", "",
                       FileText::tr("The row has %1 and the header %2, so its values may have shifted. Put quotes "
                                    "round a value that holds the separator, or name the extra column in the header.")
                           .arg(FileText::tr("%n cell(s)", nullptr, record.fields.size()), headerFields));
        }
    }
};

void joinSpreadLists(const std::vector<TableColumn>& columns, std::vector<Row>& rows) {
    for (const std::vector<std::size_t>& list : spreadLists(columns)) {
        for (Row& row : rows) {
            const auto fields = transformed(list, [&](std::size_t c) { return std::exchange(row.cells[c], {}); });
            row.cells[list.front()] = joinedList(fields);
        }
    }
}

} // namespace

Table buildTable(const std::string& name, const TableSchema* schema, const Grid& grid, const TopLine& headerLine,
                 const Layout& layout, const ReadOptions& options, std::vector<Problem>& problems) {
    Reporter report{problems, name, layout.fileName, headerLine.number};
    std::string_view rest = std::string_view(grid.text).substr(headerLine.offset);
    Record record;
    grid.take(rest, record);

    TableHeader header{{}, layout};
    TextLayout& text = textLayoutOf(header) = grid.layout;
    text.preamble = grid.text.substr(0, headerLine.offset);
    text.headerSource = record.source;
    text.newline = record.lineEnd.empty() ? text.newline : record.lineEnd;
    text.endsWithNewline = grid.text.ends_with('\n') || grid.text.ends_with('\r');
    text.headerLine = options.headerLine;
    header.columns = bindColumns(schema, headerLine.cells, options.map, report);
    for (TableColumn& column : header.columns) {
        if (column.builtIn != nullptr && column.builtIn->isNumeric() && column.field &&
            options.scales.contains(column.name)) {
            column.scale = options.scales.at(column.name);
        }
        if (column.builtIn != nullptr && !column.field && options.fills.contains(column.name)) {
            column.fill = options.fills.at(column.name);
        }
    }
    if (schema != nullptr) {
        reportMissingColumns(*schema, header.columns, report);
    }
    for (const Field& field : record.fields) {
        reportQuoteFault(field, "", report);
    }

    RowCollector body{schema, header, report, Table(name, schema, header).fieldColumns()};
    for (std::string_view above = std::string_view(grid.text).substr(0, headerLine.offset); !above.empty();) {
        Record line;
        grid.take(above, line);
        body.noteIfTypeRow(line);
    }
    LineSorter sorter(header.columns, grid.text, headerLine.offset, grid.take);
    body.rows.reserve(checkedRowCount(sorter, headerLine.cells.size(), report));
    while (!sorter.rest().empty()) {
        report.line += countLineEnds(record.source);
        const LineKind kind = sorter.take(record);
        body.add(record, kind);
    }
    for (Row& row : body.rows) {
        row.cells.resize(header.columns.size());
    }
    joinSpreadLists(header.columns, body.rows);
    header.layout.sourceFields = header.fieldCount();
    header.layout.decimalMark = detectDecimalMark(text.separator, header.columns, body.rows);
    report.line = headerLine.number;
    for (const std::string& column : takeFileTypes(header, body.typeRow, body.rows)) {
        report.add(
            Severity::Warning, "type-not-taken", column,
            FileText::tr("Most of the column's cells are not of the type that the file gives it, so they are kept "
                         "as text. To have them checked, give the column a type."));
    }
    for (std::size_t c = 0; c < header.columns.size(); ++c) {
        const TableColumn& column = header.columns[c];
        for (std::size_t r = 0; (column.scale != 1 || !column.fill.empty()) && r < body.rows.size(); ++r) {
            std::string& cell = body.rows[r].cells[c];
            cell = column.field ? fromFileUnits(column, cell, header.layout.decimalMark) : column.fill;
        }
    }
    return {name, schema, std::move(header), std::move(body.rows)};
}

} // namespace hs::db
