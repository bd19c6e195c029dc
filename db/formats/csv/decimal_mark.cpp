#include "db/formats/csv/decimal_mark.h"

#include "db/formats/csv/composer.h"
#include "db/formats/csv/line_sorter.h"

namespace hs::db {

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

DecimalMark decimalMarkOfFile(const Table& table) {
    const char separator = table.layout().separator;
    const std::string text = separator == ',' ? "" : composeCsv(table);
    std::vector<Row> rows;
    Record record;
    for (LineSorter sorter(table.header(), text); !sorter.rest().empty();) {
        if (isRow(sorter.take(record))) {
            std::vector<std::string>& cells = rows.emplace_back().cells;
            for (const TableColumn& column : table.columns()) {
                cells.push_back(
                    column.field && *column.field < record.fields.size() ? record.fields[*column.field].text() : "");
            }
        }
    }
    return detectDecimalMark(separator, table.columns(), rows);
}

} // namespace hs::db
