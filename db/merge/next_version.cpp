#include "db/merge/next_version.h"

#include "core/data/text.h"
#include "db/merge/row_match.h"

namespace hs::db {

Table asNextVersion(const Table& older, const Table& newer) {
    TableHeader header = newer.header();
    // Pairs of an older column and its place in the newer table.
    std::vector<std::pair<std::size_t, std::size_t>> carried;
    for (std::size_t c = 0; c < older.columns().size(); ++c) {
        TableColumn old = older.columns()[c];
        const bool isOursAlone =
            !old.field || (older.layout().isImported() && *old.field >= older.layout().sourceFields);
        std::optional<std::size_t> place = newer.columnNamed(old.name);
        if (!place && isOursAlone && !newer.findColumn(old.name)) {
            old.field.reset();
            place = header.columns.size();
            header.columns.push_back(old);
        }
        if (place) {
            header.columns[*place].formula = old.formula;
        }
        if (place && isOursAlone && !header.columns[*place].field && header.columns[*place].fill.empty()) {
            carried.emplace_back(c, *place);
        }
    }
    if (older.nextRowId() == RowId{1} && header == newer.header()) { // It has never had a row.
        return newer;
    }
    const RowMatches matches = matchRows(older, newer);
    std::vector<Row> rows = newer.rows();
    auto freshId = static_cast<std::int64_t>(older.nextRowId());
    for (std::size_t r = 0; r < rows.size(); ++r) {
        rows[r].cells.resize(header.columns.size());
        const Row* old = matches.olderOf[r] ? &older.rows()[*matches.olderOf[r]] : nullptr;
        rows[r].id = old != nullptr ? old->id : RowId{freshId++};
        if (old == nullptr) {
            continue;
        }
        for (const auto& [from, to] : carried) {
            rows[r].cells[to] = old->cells[from];
        }
        for (std::size_t c = 0; !old->extras.empty() && c < header.columns.size(); ++c) {
            rows[r].setExtra(header.columns[c].name, old->extra(header.columns[c].name));
        }
    }
    return older.rebuilt(std::move(header), std::move(rows));
}

Table withValuesOf(const Table& older, const Table& sheet) {
    TableHeader header = older.header();
    std::vector<std::pair<std::size_t, std::size_t>> places;
    for (std::size_t c = 0; c < sheet.columns().size(); ++c) {
        const TableColumn& column = sheet.columns()[c];
        if (!sheet.isPresent(c)) {
            continue;
        }
        const std::size_t place = older.findColumn(column.name).value_or(header.columns.size());
        if (place == header.columns.size()) {
            header.columns.push_back({column.name, nullptr, column.name});
        }
        if (!header.columns[place].field && !header.layout.isImported()) {
            header.columns[place].field = header.fieldCount();
        }
        places.emplace_back(c, place);
    }
    const RowMatches matches = matchRows(older, sheet);
    std::vector<Row> rows;
    auto freshId = static_cast<std::int64_t>(older.nextRowId());
    for (std::size_t r = 0; r < sheet.rowCount(); ++r) {
        Row row = matches.olderOf[r] ? older.rows()[*matches.olderOf[r]] : Row{RowId{freshId++}};
        row.cells.resize(header.columns.size());
        // A row keeps its order where it can, so that the comment lines round it stay with it.
        row.order = std::max(row.order, (rows.empty() ? 0 : rows.back().order) + 1e-6);
        for (const auto& [from, to] : places) {
            const Column* builtIn = header.columns[to].builtIn;
            const std::string& text = sheet.rows()[r].cells[from];
            const bool isSame = builtIn != nullptr ? sheet.keyPart(sheet.rows()[r], from) == older.keyPart(row, to)
                                                   : text == row.cells[to];
            if (!isSame) {
                row.cells[to] = builtIn != nullptr ? inTableSpelling(*builtIn, text, older.decimalMark()) : text;
            }
        }
        rows.push_back(std::move(row));
    }
    return older.rebuilt(std::move(header), std::move(rows));
}

} // namespace hs::db
