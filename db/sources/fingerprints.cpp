#include "db/sources/fingerprints.h"

#include "core/base/hasher.h"
#include "db/sources/row_source.h"

#include <cstdint>
#include <string_view>
#include <unordered_map>

namespace hs::db {

std::string fingerprintOf(const TableHeader& header, const Row& row, const Row* previous, std::size_t rowsInFile) {
    Hasher hasher;
    hasher.add(rowsInFile, previous != nullptr && previous->file == row.file ? addressOf(*previous) : "");
    // A sum, since the columns may come in another order. A `parent` changes with the rows of other files.
    std::uint64_t cells = 0;
    for (std::size_t c = 0; c < row.cells.size(); ++c) {
        const TableColumn& column = header.columns[c];
        if (column.field && !row.cells[c].empty() && !(column.mapped && column.name == parentColumn)) {
            cells += Hasher().add(column.header, row.cells[c]).value();
        }
    }
    return '\n' + std::to_string(hasher.add(cells).value());
}

std::set<std::string> untouchedFiles(const ProjectState& state) {
    const auto forEachRow = [&](const auto& visit) {
        for (const auto& [name, table] : state.tables()) {
            const Row* previous = nullptr;
            for (std::size_t r = 0; table.layout().fromSources && r < table.rowCount(); ++r) {
                if (const Row& row = table.rows()[r]; isInFile(row)) {
                    visit(table, row, previous);
                    previous = &row;
                }
            }
        }
    };
    std::unordered_map<std::string_view, std::size_t> counts;
    forEachRow([&](const Table&, const Row& row, const Row*) { ++counts[row.file]; });
    std::set<std::string> untouched;
    for (const auto& [file, count] : counts) {
        untouched.emplace(file);
    }
    forEachRow([&](const Table& table, const Row& row, const Row* previous) {
        if (!row.source.ends_with(fingerprintOf(table.header(), row, previous, counts[row.file]))) {
            untouched.erase(row.file);
        }
    });
    return untouched;
}

} // namespace hs::db
