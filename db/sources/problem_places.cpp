#include "db/sources/problem_places.h"

#include "core/base/text.h"
#include "db/formats/grid/text_layout.h"
#include "db/formats/sheet_path.h"
#include "db/sources/sources.h"
#include "db/split/table_files.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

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
        line +=
            table.layout().fromWorkbook ? std::min(counts[r], 1U) : counts[r]; // A sheet's row may hold line breaks.
    }
    return lines;
}

} // namespace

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
        if (table->layout().fromSources) {
            if (const std::optional<std::size_t> row = problem.row ? table->findRow(*problem.row) : std::nullopt) {
                SourcePlace place = placeOf(state, *table, *problem.row, problem.column);
                problem.file = std::move(place.file);
                problem.line = place.line;
                problem.rowNumber = *row + 1;
            }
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
        const std::vector<std::string> sheets = sheetsReadAs(state, file);
        problem.file = sheets.size() == 1 ? sheets.front() : file.layout().fileName;
        problem.line = lines[file.name()][file.findRow(id).value_or(0)];
    }
    std::ranges::stable_sort(problems, {}, [](const Problem& p) { return std::tie(p.file, p.line); });
}

} // namespace hs::db
