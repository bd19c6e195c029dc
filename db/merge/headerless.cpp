#include "db/merge/headerless.h"

#include "db/formats/grid/text_layout.h"

#include <algorithm>
#include <set>
#include <utility>

namespace hs::db {
namespace {

std::vector<std::string> firstLineOf(const Table& table) {
    return transformed(table.fieldColumns(), [&](std::size_t c) { return table.columns()[c].header; });
}

bool hasLine(const Table& table, const std::vector<std::string>& cells) {
    const std::vector<std::size_t> columns = table.fieldColumns();
    return std::ranges::any_of(table.rows(), [&](const Row& row) {
        return std::equal(columns.begin(), columns.end(), cells.begin(), cells.end(),
                          [&](std::size_t c, const std::string& cell) { return row.cells[c] == cell; });
    });
}

/// It has a number, and no word above a number.
bool firstLineHasNumbers(const Table& table) {
    const auto isNumber = [&](const std::string& text) { return numberIn(nullptr, text, table.decimalMark()); };
    bool hasAny = false;
    for (const std::size_t c : table.fieldColumns()) {
        const std::string& first = table.columns()[c].header;
        if (isNumber(first)) {
            hasAny = true;
        } else if (!trimmed(first).empty() && table.rowCount() > 0 && isNumber(table.rows().front().cells[c])) {
            return false;
        }
    }
    return hasAny;
}

/// Columns that are named by numbers have changed places, with their cells.
bool areColumnsReordered(const Table& base, const Table& side) {
    const std::vector<std::string> before = firstLineOf(base);
    const std::vector<std::string> after = firstLineOf(side);
    if (before == after || base.rowCount() == 0 || !std::ranges::is_permutation(before, after)) {
        return false;
    }
    const auto second = transformed(base.fieldColumns(), [&](std::size_t c) { return base.rows().front().cells[c]; });
    return !hasLine(side, second) && !hasLine(base, after);
}

/// `names` has one for each column.
void nameColumns(const std::vector<std::string>& names, TableHeader& header, std::vector<Row>& rows) {
    for (Row& row : rows) {
        const Row old{.extras = std::exchange(row.extras, {})};
        for (std::size_t c = 0; !old.extras.empty() && c < names.size(); ++c) {
            row.setExtra(names[c], old.extra(header.columns[c].name));
        }
    }
    for (std::size_t c = 0; c < names.size(); ++c) {
        header.columns[c].name = names[c];
    }
}

} // namespace

bool isFirstLineData(const Table& base, const Table& ours, const Table& theirs) {
    const std::vector<std::string> first = firstLineOf(base);
    bool isData = false;
    for (const Table* side : {&ours, &theirs}) {
        const std::vector<std::string> now = firstLineOf(*side);
        if (side->schema() != nullptr || !side->layout().isImported() || now.size() != first.size() ||
            areColumnsReordered(base, *side)) {
            return false;
        }
        isData = isData || (now != first && (firstLineHasNumbers(base) || hasLine(base, now) || hasLine(*side, first)));
    }
    return isData;
}

Table withFirstLineAsRow(const Table& table) {
    TableHeader header = table.header();
    // Above the fillers that stand before every other row.
    std::vector<Row> rows{{table.nextRowId(), -2, {}, std::exchange(textLayoutOf(header).headerSource, {})}};
    rows.insert(rows.end(), table.rows().begin(), table.rows().end());
    std::vector<std::string> names;
    for (TableColumn& column : header.columns) {
        names.push_back(column.field ? "#" + std::to_string(*column.field + 1) : column.name);
        rows.front().cells.push_back(column.field ? std::exchange(column.header, {}) : "");
    }
    nameColumns(names, header, rows);
    return table.rebuilt(std::move(header), std::move(rows));
}

Table withFirstRowAsHeader(const Table& merged, const Table& ours, const Table& theirs) {
    if (merged.rowCount() == 0) {
        return ours.rebuilt(ours.header(), {});
    }
    TableHeader header = merged.header();
    const Row& first = merged.rows().front();
    std::vector<Row> rows(merged.rows().begin() + 1, merged.rows().end());
    textLayoutOf(header).headerSource = first.source;
    const std::vector<std::string> theirLine = firstLineOf(theirs);
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (std::size_t c = 0; c < header.columns.size(); ++c) {
        TableColumn& column = header.columns[c];
        std::string name = column.name;
        if (column.field) {
            column.header = first.cells[c];
            name = (theirLine[*column.field] == column.header ? theirs : ours).fieldNames()[*column.field];
        }
        names.push_back(name);
        for (int repeat = 2; !taken.insert(lowercase(names.back())).second; ++repeat) {
            names.back() = name + " (" + std::to_string(repeat) + ")";
        }
    }
    nameColumns(names, header, rows);
    return merged.rebuilt(std::move(header), std::move(rows));
}

} // namespace hs::db
