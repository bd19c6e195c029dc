#include "db/formats/xlsx/sheet_editor.h"

#include "core/base/text.h"
#include "core/base/translation.h"
#include "db/formats/xlsx/cell_writer.h"
#include "db/formats/xlsx/results.h"
#include "db/formats/xlsx/row_mover.h"

#include <algorithm>
#include <utility>

namespace hs::db {
namespace {

Problem heldBackAt(std::size_t line, std::string message) {
    return {.code = "held-back", .message = std::move(message), .line = line};
}

/// Only the edits to the cells of the rows that the sheet has, where it has them.
EditedWorkbook withRowsHeldBack(const std::string& fileName, std::string_view bytes, SheetEdits edits,
                                const std::string& obstacle) {
    std::vector<EditedRow> rows(edits.rowCount);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].from = row;
    }
    std::vector<std::size_t> meantAt(edits.rowCount, edits.rows.size());
    for (std::size_t row = 0; row < edits.rows.size(); ++row) {
        if (const std::optional<std::size_t> from = edits.rows[row].from) {
            rows[*from].cells = std::move(edits.rows[row].cells);
            meantAt[*from] = row;
        }
    }
    edits.numberIn = [meantAt, numberIn = edits.numberIn](CellPlace place, const std::string& text) {
        return numberIn({meantAt.at(place.first), place.second}, text);
    };
    edits.rows = std::move(rows);
    edits.newBody = edits.body;
    EditedWorkbook edited = editSheet(fileName, bytes, edits);
    edited.heldBack.push_back(heldBackAt(
        0,
        FileText::tr("The added, removed and moved rows are held back. %1 Make that change in Excel, or undo it here.")
            .arg(obstacle)));
    return edited;
}

} // namespace

EditedWorkbook editSheet(const std::string& fileName, std::string_view bytes, const SheetEdits& edits) {
    OpenWorkbook book(fileName, bytes);
    const std::vector<SheetEntry>& sheets = book.index().sheets;
    const auto sheet =
        static_cast<std::size_t>(std::ranges::find(sheets, edits.sheet, &SheetEntry::name) - sheets.begin());
    if (sheet == sheets.size()) {
        book.package().refuse(FileText::tr("It has no sheet %1 with any value. The sheets are: %2.")
                                  .arg(inQuotes(edits.sheet), joined(transformed(sheets, &SheetEntry::name))));
    }
    const RowMap map(edits);
    const MovedRows moved = edits.rows.size() > lastSheetRow + 1 && map.changesRows()
                                ? MovedRows{FileText::tr("A sheet holds at most 1,048,576 rows.")}
                                : moveRows(book, sheet, map);
    if (!moved.obstacle.empty()) {
        return withRowsHeldBack(fileName, bytes, edits, moved.obstacle);
    }
    const WrittenCells written = writeCells(book, sheet, edits);
    if (!written.changed.empty() || map.changesRows()) {
        updateResults(book, {{sheet, written.changed}}, moved.unsettled);
    }
    EditedWorkbook edited{{}, edits.rows};
    for (const auto& [place, reason] : written.heldBack) {
        EditedRow& row = edited.rows[place.first];
        // A formula may have come to give that very value, as when an edit is undone together with its results.
        if (cellReadsAs(book, sheet, place, row.cells.at(place.second), edits.numberIn)) {
            continue;
        }
        if (!row.from) { // Half a row would be a wrong one.
            return withRowsHeldBack(fileName, bytes, edits,
                                    FileText::tr("Cell %1 cannot be written. %2").arg(referenceOf(place), reason));
        }
        row.cells.erase(place.second);
        edited.heldBack.push_back(heldBackAt(
            place.first + 1, FileText::tr("The edit to cell %1 is held back. %2").arg(referenceOf(place), reason)));
    }
    edited.bytes = book.package().bytes();
    return edited;
}

} // namespace hs::db
