#include "db/formats/xlsx/xlsx_format.h"

#include "core/base/limits.h"
#include "db/formats/xlsx/open_workbook.h"
#include "db/formats/xlsx/sheet_editor.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace hs::db {
namespace {

constexpr const char* zeroResultCode = "placeholder-result";

Problem cellFault(CellPlace place, const char* code, std::string message) {
    return {.code = code, .message = std::move(message), .line = place.first + 1};
}

Problem uncalculatedFault(CellPlace place, const char* code) {
    return cellFault(
        place, code,
        FileText::tr("The formula in cell %1 has no stored result. Open the workbook in Excel and save it.")
            .arg(referenceOf(place)));
}

Problem staleResultsWarning(std::vector<CellPlace> places) {
    constexpr std::size_t mostNamed = 5;
    const bool hasMore = places.size() > mostNamed;
    places.resize(std::min(places.size(), mostNamed));
    Problem warning =
        cellFault(places.front(), "stale-result",
                  FileText::tr("The results in %1 may be out of date, since Hordesmith cannot work their formulas out. "
                               "It and your game read the old ones until you open the workbook in Excel and save it. "
                               "In LibreOffice, press Ctrl+Shift+F9 first.")
                      .arg(joined(transformed(places, referenceOf)) + (hasMore ? "…" : "")));
    warning.severity = Severity::Warning;
    return warning;
}

class WorkbookReader {
public:
    /// `bytes` must outlive it.
    WorkbookReader(std::string fileName, std::string_view bytes)
        : package_(std::move(fileName), bytes), index_(package_) {}

    std::vector<Sheet> read() {
        std::vector<Sheet> sheets;
        for (const SheetEntry& entry : index_.sheets) {
            Sheet sheet{.name = entry.name, .isHidden = entry.isHidden};
            readSheet(entry.part, sheet);
            if (!sheet.cells.empty()) {
                sheets.push_back(std::move(sheet));
            }
        }
        // A program that cannot calculate stores 0 for every formula, and asks Excel to work them out.
        for (std::size_t i = 0; hasResults_ && i < sheets.size(); ++i) {
            std::erase_if(sheets[i].faults, [](const Problem& fault) { return fault.code == zeroResultCode; });
        }
        if (sheets.empty()) {
            package_.refuse(FileText::tr("The workbook has no sheet with any value. Import one that holds a table."));
        }
        return sheets;
    }

private:
    std::string cellText(const StoredCell& cell, CellPlace place, std::vector<Problem>& faults) {
        const QString value = cell.value.value_or(QString());
        if (cell.lacksResult()) {
            faults.push_back(uncalculatedFault(place, "uncalculated-formula"));
            return "=" + cell.formula.value_or(QString()).toStdString();
        }
        if (cell.isMarked && index_.asksToCalculate) {
            stale_.push_back(place);
            hasResults_ = true;
        } else if (cell.formula && value == "0" && index_.asksToCalculate) {
            faults.push_back(uncalculatedFault(place, zeroResultCode));
        } else if (cell.formula) {
            hasResults_ = true;
        }
        const std::optional<std::string> text = index_.textOf(cell);
        if (!text && cell.type == "s") {
            package_.refuse(
                FileText::tr("The workbook is damaged: a cell's text is missing. Open it in Excel and save it again."));
        }
        if (cell.type == "e" && !value.isEmpty()) {
            faults.push_back(
                cellFault(place, "error-cell",
                          FileText::tr("Cell %1 shows the error %2. Correct it in Excel, and save the workbook.")
                              .arg(referenceOf(place), value.toStdString())));
        } else if (!text) {
            faults.push_back(cellFault(place, "damaged-cell",
                                       FileText::tr("Cell %1 is damaged: %2 is stored as a number or a date, and is "
                                                    "none. Type it again in Excel, or export the workbook again.")
                                           .arg(referenceOf(place), inQuotes(value.toStdString()))));
        }
        return text.value_or(value.toStdString());
    }

    void readSheet(const QString& part, Sheet& sheet) {
        std::map<CellPlace, Field>& cells = sheet.cells;
        std::size_t width = 0;
        std::size_t rowsSeen = 0;
        std::size_t column = 0;
        const auto put = [&](CellPlace place, const std::string& text) {
            if (place.second >= limits::columns || place.first > limits::rows) {
                package_.refuse(
                    FileText::tr("A sheet has more than 1,000 columns or 2,000,000 rows, which are the limits. "
                                 "Remove the extra ones."));
            }
            package_.spend(text.size() + 16, written_);
            width = std::max(width, place.second + 1);
            cells[place].text = text;
        };
        package_.forEachElement(part, [&](QXmlStreamReader& xml) {
            // A row or cell that does not say where it is follows the one before.
            const QString reference = attributeOf(xml, xml.name() == u"mergeCell" ? u"ref" : u"r");
            if (xml.name() == u"row") {
                rowsSeen = reference.toUInt() > 0 ? reference.toUInt() : rowsSeen + 1;
                column = 0;
            } else if (xml.name() == u"c" && rowsSeen > 0) {
                column = (reference.isEmpty() ? column : placeNamed(reference).second) + 1;
                const CellPlace place(rowsSeen - 1, column - 1);
                const std::size_t faults = sheet.faults.size();
                const std::string text = cellText(index_.readCell(xml), place, sheet.faults);
                package_.spend((sheet.faults.size() - faults) * sizeof(Problem), written_);
                if (!text.empty()) {
                    put(place, text);
                }
            } else if (const CellPlace top =
                           xml.name() == u"mergeCell" ? placeNamed(reference.section(':', 0, 0)) : CellPlace();
                       xml.name() == u"mergeCell" && cells.contains(top)) {
                // Designers merge a StageId down beside its rows, and mean it for each.
                const CellPlace end = placeNamed(reference.section(':', 1));
                for (std::size_t row = top.first + 1;
                     end.second == top.second && row <= std::min(end.first, rowsSeen - 1); ++row) {
                    put({row, top.second}, cells[top].text);
                }
            }
        });
        if (!stale_.empty()) {
            sheet.faults.push_back(staleResultsWarning(std::exchange(stale_, {})));
        }
        // Empty cells take room too, in the CSV file that the sheet is exported as.
        package_.spend(cells.empty() ? 0 : (cells.rbegin()->first.first + 1) * width, written_);
    }

    Package package_;
    WorkbookIndex index_;
    /// Some formula has a result that must have been calculated.
    bool hasResults_ = false;
    /// The cells of the current sheet whose results an edit has left to Excel (results.h).
    std::vector<CellPlace> stale_;
    std::size_t written_ = 0;
};

} // namespace

std::vector<Sheet> XlsxFormat::read(const std::string& fileName, std::string_view bytes) const {
    return WorkbookReader(fileName, bytes).read();
}

SheetFormulas XlsxFormat::formulas(const std::string& fileName, std::string_view bytes) const {
    OpenWorkbook book(fileName, bytes);
    SheetFormulas all;
    for (std::size_t sheet = 0; sheet < book.index().sheets.size(); ++sheet) {
        std::map<CellPlace, std::string>& found = all[book.index().sheets[sheet].name];
        for (const auto& entry : book.elements(sheet).formulas) {
            const auto relative = [&](const Area& area, const QString&) { return area.textFrom(entry.first); };
            found[entry.first] = withReferences(entry.second, relative).toStdString();
        }
    }
    return all;
}

EditedWorkbook XlsxFormat::write(const std::string& fileName, std::string_view bytes, const SheetEdits& edits) const {
    return editSheet(fileName, bytes, edits);
}

} // namespace hs::db
