#include "db/formats/table_file.h"

#include "core/base/translation.h"
#include "db/formats/csv/csv_format.h"
#include "db/formats/grid/encoding.h"
#include "db/formats/registry.h"
#include "db/split/table_files.h"

#include <tuple>

namespace hs::db {

namespace {

/// The line of the exported file on which each row begins, from 1.
std::vector<std::size_t> rowLinesOf(const Table& table) {
    const TextLayout& layout = textLayoutOf(table);
    const auto linesOf = [](std::string_view source) {
        return countLineEnds(source) + (source.ends_with('\n') || source.ends_with('\r') ? 0 : 1);
    };
    std::size_t line = 1 + countLineEnds(layout.preamble) + linesOf(layout.headerSource);
    const std::vector<std::uint32_t>& counts = table.lineCounts();
    std::vector<std::size_t> lines(table.rowCount());
    auto filler = layout.fillers.begin();
    for (std::size_t r = 0; r < lines.size(); ++r) {
        for (; filler != layout.fillers.end() && filler->order < table.rows()[r].order; ++filler) {
            line += linesOf(filler->source);
        }
        lines[r] = line;
        line += counts[r];
    }
    return lines;
}

} // namespace

TableReader openTable(const std::string& fileName, std::string_view bytes, const std::string& encoding) {
    return {fileName, bytes, formatFor<TableFormat>(fileName, bytes).read(fileName, bytes, encoding)};
}

TableReader openTableLike(const Table& like, const std::string& fileName, std::string_view bytes) {
    return openTable(fileName, bytes, stillFitting(textLayoutOf(like).encoding, bytes, textLayoutOf(like).bom));
}

TableReader openSheet(const std::string& fileName, std::string_view bytes, const Grid& sheet) {
    // What CSV refuses could not be read again once exported. And a sheet whose cells are whole lines of a semicolon
    // file must split as its remembered text will.
    const Grid asCsv = CsvFormat().read(fileName, bytes, {});
    return {fileName, bytes, asCsv.layout == sheet.layout && asCsv.start == 0 ? sheet : asCsv};
}

const TableFormat& formatOf(const Table& table) {
    return formatFor<TableFormat>(table.layout().fileName);
}

std::optional<std::string> tableBytes(const Table& table, std::vector<Problem>* problems) {
    const TextLayout& layout = textLayoutOf(table);
    std::optional<std::string> bytes = encode(formatOf(table).write(table), layout.encoding, layout.bom);
    if (!bytes && problems != nullptr) {
        table.forEachExportedCell([&](RowId row, const std::string& column, const std::string& text) {
            if (!encode(text, layout.encoding, false)) {
                problems->push_back({Severity::Error, "unencodable",
                                     FileText::tr("%1 has a character that %2 cannot hold. Change the text, or choose "
                                                  "an encoding that your game reads (--encoding UTF-8, or CP949).")
                                         .arg(inQuotes(text), layout.encoding),
                                     table.name(), row, column});
            }
        });
    }
    return bytes;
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
        if (problem.row && isViewed(*problem.row)) { // It is in none of the table's files (see pointIntoSources).
            problem.rowNumber = table->findRow(*problem.row).value_or(0) + 1;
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
            lines[file.name()] = rowLinesOf(file);
        }
        problem.file = file.layout().fileName;
        problem.line = lines[file.name()][file.findRow(id).value_or(0)];
    }
    std::ranges::stable_sort(problems, {}, [](const Problem& p) { return std::tie(p.file, p.line); });
}

} // namespace hs::db
