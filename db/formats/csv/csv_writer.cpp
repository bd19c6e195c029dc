#include "db/formats/csv/csv_writer.h"

#include "core/base/text.h"
#include "core/base/translation.h"
#include "db/formats/csv/composer.h"
#include "db/formats/csv/encoding.h"
#include "db/model/table_files.h"

#include <algorithm>
#include <tuple>

namespace hs::db {
namespace {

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
    return composeCsv(table);
}

std::optional<std::string> writeCsv(const Table& table, std::vector<Problem>& problems) {
    const Layout& layout = table.layout();
    std::optional<std::string> bytes = encode(composeCsv(table), layout.encoding, layout.bom);
    if (!bytes) {
        forEachExportedCell(table, [&](RowId row, const std::string& column, const std::string& text) {
            if (!encode(text, layout.encoding, false)) {
                problems.push_back(
                    {Severity::Error, "unencodable",
                     FileText::tr("%1 has a character that %2 cannot hold. Change the text, or choose an "
                                  "encoding that your game reads (--encoding UTF-8, or CP949).")
                         .arg(inQuotes(text), layout.encoding),
                     table.name(), row, column});
            }
        });
    }
    return bytes;
}

void checkReadsBack(const Table& table, std::vector<Problem>& problems) {
    const Layout& layout = table.layout();
    const std::size_t first = table.columnOrder().front();
    for (const RowId row : rowsNotReadBack(table)) {
        problems.push_back(
            {Severity::Warning, "comment-text",
             FileText::tr("%1 makes its line a comment or a total, so the row would not be read back. Begin "
                          "it with something else, or delete it if it is no row.")
                 .arg(inQuotes(table.row(row).cells[first])),
             table.name(), row, table.columns()[first].name});
    }
    const auto hasQuotes = [](const Row& row) { return row.source.find('"') != std::string::npos; };
    if (!layout.isImported() || std::ranges::any_of(table.rows(), hasQuotes)) {
        return;
    }
    forEachExportedCell(table, [&](RowId row, const std::string& column, const std::string& text) {
        if (text.find_first_of(std::string{layout.separator, '\n'}) != std::string::npos) {
            problems.push_back(
                {Severity::Warning, "quoted-text",
                 FileText::tr("%1 holds the separator or a line break, so it is written in quotes, which this "
                              "file has never had. If your game splits lines itself, reword it.")
                     .arg(inQuotes(text)),
                 table.name(), row, column});
        }
    });
}

void locateProblems(const ProjectState& state, std::vector<Problem>& problems) {
    std::map<std::string, std::vector<Table>> files;
    std::map<std::string, std::vector<std::size_t>> lines;
    for (Problem& problem : problems) {
        problem.table = wholeTableName(problem.table);
        const Table* table = entryOf(state.tables(), problem.table);
        if (table == nullptr) {
            continue;
        }
        // What was found while a file was read already says which.
        const bool isPlaced = !problem.file.empty() && !table->header().moreFiles.empty();
        problem.file = isPlaced ? problem.file : table->layout().fileName;
        const std::optional<std::size_t> place = problem.row ? table->findRow(*problem.row) : std::nullopt;
        if (!place) {
            continue;
        }
        problem.rowNumber = *place + 1;
        if (!files.contains(problem.table)) {
            files[problem.table] = table->header().moreFiles.empty() ? std::vector<Table>() : splitByFile(*table);
        }
        const std::vector<Table>& parts = files[problem.table];
        const RowId id = table->rowId(*place);
        const auto part = std::ranges::find_if(parts, [&](const Table& t) { return t.findRow(id).has_value(); });
        const Table& file = part != parts.end() ? *part : *table;
        if (!lines.contains(file.name())) {
            lines[file.name()] = file.rowLines();
        }
        problem.file = file.layout().fileName;
        problem.line = lines[file.name()][file.findRow(id).value_or(0)];
    }
    std::ranges::stable_sort(problems, [](const Problem& a, const Problem& b) {
        return std::tie(a.file, a.line) < std::tie(b.file, b.line);
    });
}

} // namespace hs::db
