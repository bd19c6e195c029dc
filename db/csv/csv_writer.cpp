#include "db/csv/csv_writer.h"

#include "core/data/text.h"
#include "db/csv/encoding.h"
#include "db/csv/file_units.h"
#include "db/csv/records.h"

#include <algorithm>
#include <tuple>

namespace hs::db {
namespace {

/// Lays a table out as text, and notes the line on which each row starts.
class Composer {
public:
    explicit Composer(const Table& table)
        : columns_(table.columns()), layout_(table.layout()), fields_(table.columnOrder()), text_(layout_.preamble) {
        fields_.resize(table.header().fieldCount());
        std::vector<std::string> headers;
        for (const TableColumn& column : table.columns()) {
            headers.push_back(column.header);
        }
        addRecord(layout_.headerSource, headers, false);

        auto filler = layout_.fillers.begin();
        for (const Row& row : table.rows()) {
            for (; filler != layout_.fillers.end() && filler->order < row.order; ++filler) {
                addFiller(*filler);
            }
            // A new row that is still empty would come back as a blank line.
            if (!row.source.empty() ||
                std::any_of(fields_.begin(), fields_.end(), [&](std::size_t c) { return !row.cells[c].empty(); })) {
                addRecord(row.source, row.cells, true);
            }
        }
        std::for_each(filler, layout_.fillers.end(), [&](const Filler& rest) { addFiller(rest); });
        if (!layout_.endsWithNewline) {
            text_.resize(text_.size() - (text_.ends_with("\r\n") ? 2 : 1));
        }
    }

    const std::string& text() const { return text_; }

private:
    void addFiller(const Filler& filler) {
        text_ += filler.source;
        text_ += filler.source.ends_with('\n') || filler.source.ends_with('\r') ? "" : layout_.newline;
    }

    /// Each field keeps its source unless its cell differs. A short record stays short while its missing cells are
    /// empty, and a long one keeps its trailing empty fields.
    void addRecord(std::string_view source, const std::vector<std::string>& cells, bool hasUnits) {
        const TableColumn unscaled;
        const auto unitsAt = [&](std::size_t i) -> const TableColumn& {
            return hasUnits ? columns_[fields_[i]] : unscaled;
        };
        const bool isNew = source.empty();
        takeRecord(source, layout_.separator, record_);
        const std::vector<Field>& old = record_.fields;
        std::size_t count = isNew || fields_.size() > layout_.sourceFields ? fields_.size() : 0;
        for (std::size_t i = 0; i < fields_.size(); ++i) {
            count = cells[fields_[i]].empty() ? count : std::max(count, i + 1);
        }
        for (std::size_t i = 0; i < std::max(count, old.size()); ++i) {
            text_.append(i > 0 ? 1 : 0, layout_.separator);
            if (i < old.size() && (i >= fields_.size() || fromFileUnits(unitsAt(i), old[i].text(),
                                                                        layout_.decimalMark) == cells[fields_[i]])) {
                text_ += old[i].source;
            } else {
                text_ += fieldSource(toFileUnits(unitsAt(i), cells[fields_[i]], layout_.decimalMark), layout_.separator,
                                     i < old.size() && old[i].quoted);
            }
        }
        text_ += record_.lineEnd.empty() ? layout_.newline : record_.lineEnd;
    }

    const std::vector<TableColumn>& columns_;
    const Layout& layout_;
    /// The column at each field of the file.
    std::vector<std::size_t> fields_;
    std::string text_;

    Record record_;
};

template <class Visit>
void forEachExportedCell(const Table& table, const Visit& visit) {
    for (const Row& row : table.rows()) {
        for (std::size_t c = 0; c < row.cells.size(); ++c) {
            if (table.columns()[c].field && !row.cells[c].empty()) {
                visit(row.id, table.columns()[c].name, row.cells[c]);
            }
        }
    }
}

} // namespace

std::string csvText(const Table& table) {
    return Composer(table).text();
}

std::optional<std::string> writeCsv(const Table& table, std::vector<Problem>& problems) {
    const Layout& layout = table.layout();
    std::optional<std::string> bytes = encode(Composer(table).text(), layout.encoding, layout.bom);
    if (!bytes) {
        forEachExportedCell(table, [&](RowId row, const std::string& column, const std::string& text) {
            if (!encode(text, layout.encoding, false)) {
                problems.push_back({Severity::Error, "unencodable",
                                    say("%1 has a character that %2 cannot hold. Change the text, or export the file "
                                        "as UTF-8 (--utf8).",
                                        inQuotes(text), layout.encoding),
                                    table.name(), row, column});
            }
        });
    }
    return bytes;
}

void checkFormulas(const Table& table, std::vector<Problem>& problems) {
    const Column number{.type = CellType::Ratio};
    forEachExportedCell(table, [&](RowId row, const std::string& column, const std::string& text) {
        if (text.size() > 1 && text.find_first_of("=+-@") == 0 &&
            !toNumber(parseCell(number, text, table.decimalMark()).value)) {
            problems.push_back({Severity::Warning, "formula-text",
                                say("%1 is written as typed, and a spreadsheet that opens the file would run it as a "
                                    "formula. Reword it if that is not meant.",
                                    inQuotes(text)),
                                table.name(), row, column});
        }
    });
}

void checkReadsBack(const Table& table, std::vector<Problem>& problems) {
    const Layout& layout = table.layout();
    const std::size_t first = table.columnOrder().front();
    for (const Row& row : table.rows()) {
        if (isCommentText(row.cells[first])) {
            problems.push_back(
                {Severity::Warning, "comment-text",
                 say("%1 makes its line a comment, so the row would not be read back. Begin it with something else.",
                     inQuotes(row.cells[first])),
                 table.name(), row.id, table.columns()[first].name});
        }
    }
    const auto hasQuotes = [](const Row& row) { return row.source.find('"') != std::string::npos; };
    if (!layout.isImported() || std::any_of(table.rows().begin(), table.rows().end(), hasQuotes)) {
        return;
    }
    forEachExportedCell(table, [&](RowId row, const std::string& column, const std::string& text) {
        if (text.find_first_of(std::string{layout.separator, '\n'}) != std::string::npos) {
            problems.push_back({Severity::Warning, "quoted-text",
                                say("%1 holds the separator or a line break, so it is written in quotes, which this "
                                    "file has never had. If your game splits lines itself, reword it.",
                                    inQuotes(text)),
                                table.name(), row, column});
        }
    });
}

void locateProblems(const ProjectState& state, std::vector<Problem>& problems) {
    std::map<std::string, std::vector<std::size_t>> lines;
    for (Problem& problem : problems) {
        const auto entry = state.tables.find(problem.table);
        if (entry == state.tables.end()) {
            continue;
        }
        const Table& table = entry->second;
        problem.file = table.layout().fileName;
        if (const auto row = problem.row ? table.findRow(*problem.row) : std::nullopt) {
            if (!lines.contains(table.name())) {
                lines[table.name()] = table.rowLines();
            }
            problem.line = lines[table.name()][*row];
            problem.rowNumber = *row + 1;
        }
    }
    std::stable_sort(problems.begin(), problems.end(), [](const Problem& a, const Problem& b) {
        return std::tie(a.file, a.line) < std::tie(b.file, b.line);
    });
}

} // namespace hs::db
