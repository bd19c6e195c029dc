#include "db/formats/xlsx/cell_writer.h"

#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/schema/cell.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace hs::db {
namespace {

constexpr qsizetype longestCellText = 32'767;

bool isSameNumber(std::optional<double> a, std::optional<double> b) {
    return a && b && std::abs(*a - *b) <= 1e-14 * std::abs(*a);
}

/// 007, or an id that is longer than a workbook's numbers.
bool needsItsDigits(const std::string& text) {
    static const QRegularExpression digits(R"(^(0\d+|\d{16,})$)");
    return digits.match(QString::fromStdString(text)).hasMatch();
}

/// What a cell is to hold.
struct CellContent {
    /// Empty for a number.
    QString type{};
    QString source{};
};

class CellWriter {
public:
    CellWriter(OpenWorkbook& book, std::size_t sheet, const SheetEdits& edits)
        : book_(book), sheet_(sheet), edits_(edits), xml_(book.sheetPart(sheet)), elements_(book.elements(sheet)) {
        for (const QString& name : book.partsOf(sheet, "table")) {
            const XmlElement& table = book.part(name).root();
            if (Area header = Area::named(table.attribute(u"ref")); table.attribute(u"headerRowCount") != "0") {
                header.bottom = header.top;
                tableHeaders_.push_back(header);
            }
        }
        for (const auto& [place, cell] : elements_.cells) {
            if (isInBody(place.first) && !cell->children.empty()) {
                (book.stored(*cell).isNumber() ? numbers_ : texts_)[place.second][place.first] = cell;
            }
        }
    }

    WrittenCells run() {
        QString lastRows;
        for (std::size_t row = 0; row < edits_.rows.size(); ++row) {
            if (edits_.rows[row].cells.empty()) {
                continue;
            }
            const auto next = elements_.rows.lower_bound(row);
            if (next == elements_.rows.end()) {
                lastRows += newRow(row);
            } else if (next->first != row) {
                xml_.insert(next->second->begin, newRow(row));
            } else {
                editRow(row, *next->second);
            }
        }
        const XmlElement* data = xml_.root().child(u"sheetData");
        if (data == nullptr) {
            book_.package().refuseAsDamaged(book_.index().sheets[sheet_].part);
        }
        xml_.append(*data, lastRows);
        widenDimension();
        return std::move(result_);
    }

private:
    bool isInBody(std::size_t row) const { return row >= edits_.newBody.begin && row < edits_.newBody.end; }

    const XmlElement* cellAt(CellPlace place) const {
        const XmlElement* const* cell = entryOf(elements_.cells, place);
        return cell != nullptr ? *cell : nullptr;
    }

    /// The nearest of the table's rows above, or else below, with its number.
    std::optional<std::pair<std::size_t, const XmlElement*>>
    neighbourIn(const std::map<std::size_t, const XmlElement*>& rows, std::size_t row) const {
        const auto below = rows.lower_bound(row);
        const auto nearest = below != rows.begin() && isInBody(std::prev(below)->first) ? std::prev(below) : below;
        if (nearest == rows.end() || !isInBody(nearest->first)) {
            return std::nullopt;
        }
        return *nearest;
    }

    /// For a cell that is not there: that of its like in the column, or else the row's or the column's own.
    QString styleFor(CellPlace place, const std::string& text) {
        const bool isNumber = edits_.numberIn(place, text) && numbers_.contains(place.second);
        auto like = neighbourIn((isNumber ? numbers_ : texts_)[place.second], place.first);
        like = like || !numbers_.contains(place.second) ? like : neighbourIn(numbers_[place.second], place.first);
        if (like && isInBody(place.first)) {
            return like->second->attribute(u"s");
        }
        if (const auto* row = entryOf(elements_.rows, place.first);
            row != nullptr && isSet((*row)->attribute(u"customFormat"))) {
            return (*row)->attribute(u"s");
        }
        const XmlElement* columns = xml_.root().child(u"cols");
        const auto reaches = [&](const XmlElement& column) {
            return column.attribute(u"min").toUInt() <= place.second + 1 &&
                   place.second < column.attribute(u"max").toUInt();
        };
        const XmlElement* column = columns != nullptr ? findIf(columns->children, reaches) : nullptr;
        return column != nullptr ? column->attribute(u"style") : QString();
    }

    /// Why the cell cannot be given that text. Empty if it can.
    std::string obstacleAt(CellPlace place, const std::string& text) const {
        const auto holds = [&](const Area& area) { return area.holds(place); };
        if (elements_.formulas.contains(place) || std::ranges::any_of(elements_.arrays, holds)) {
            return FileText::tr("It has a formula. Change the cells that it reads, or change the formula in Excel.");
        }
        if (std::ranges::any_of(tableHeaders_, holds)) {
            return FileText::tr("It names a column of an Excel table. Rename the column in Excel.");
        }
        if (QString::fromStdString(text).size() > longestCellText) {
            return FileText::tr("A workbook's cell holds at most 32,767 characters. Shorten the text.");
        }
        const Area* merged = findIf(elements_.merged, holds);
        return merged == nullptr || suitsMerged(*merged, place, text)
                   ? ""
                   : FileText::tr("It is one of the merged cells %1, which have one value. Give them all the same, or "
                                  "unmerge them in Excel.")
                         .arg(merged->text().toStdString());
    }

    /// Cells merged down a column are read as one value in each row, so all the rows must want the same.
    bool suitsMerged(const Area& merged, CellPlace place, const std::string& text) const {
        const CellPlace first(merged.top.index, merged.left.index);
        if (merged.left.index != merged.right.index) {
            return place == first;
        }
        const bool isUnchanged = cellReadsAs(book_, sheet_, first, text, edits_.numberIn);
        for (std::size_t row = first.first; row <= merged.bottom.index && row < edits_.rows.size(); ++row) {
            const std::string* wanted = entryOf(edits_.rows[row].cells, place.second);
            if (wanted != nullptr ? *wanted != text : !isUnchanged) {
                return false;
            }
        }
        return true;
    }

    /// Digits that the designer keeps as text, such as an id, stay text. So does what is typed among words.
    bool takesNumbers(CellPlace place, const StoredCell& old, const std::string& text) {
        if (old.isNumber()) {
            return true;
        }
        const std::string shown = book_.index().textOf(old).value_or("");
        if (old.format == "@" || (!shown.empty() && edits_.numberIn(place, shown)) ||
            place.first < edits_.newBody.begin) {
            return false;
        }
        return numbers_.contains(place.second) ||
               (texts_[place.second].empty() && (!old.format.isEmpty() || isPlainNumber(text, DecimalMark::Point)));
    }

    /// The number to store, so that the format shows it as the text or as something that means the same.
    std::optional<double> numberFor(CellPlace place, const std::string& text, const QString& format) const {
        const std::optional<double> meant = edits_.numberIn(place, text);
        const std::vector<double> candidates = numbersShownLike(text, meant, book_.index().epoch);
        const auto shown = [&](double number) { return workbookNumberText(number, format, book_.index().epoch); };
        const double* found = findIf(candidates, [&](double number) { return shown(number) == text; });
        if (found == nullptr && meant && !needsItsDigits(text)) {
            found = findIf(candidates,
                           [&](double number) { return isSameNumber(edits_.numberIn(place, shown(number)), meant); });
        }
        return found != nullptr ? std::optional(*found) : std::nullopt;
    }

    /// A shared string is used if the text has one. A new text goes into its cell, so that their list stays as it is.
    CellContent textContent(const std::string& text) {
        const std::vector<SharedString>& strings = book_.index().strings;
        for (std::size_t i = sharedPlaces_.empty() ? 0 : strings.size(); i < strings.size(); ++i) {
            sharedPlaces_.emplace(strings[i].isPlain ? strings[i].text : "", i);
        }
        if (const std::size_t* shared = entryOf(sharedPlaces_, text)) {
            return {"s", xml_.element("v", {}, QString::number(*shared))};
        }
        const QString stored = withEscapes(QString::fromStdString(text));
        const QString spaces = stored.simplified() != stored ? R"( xml:space="preserve")" : "";
        return {"inlineStr", xml_.element("is", {}, xml_.element("t", spaces, stored.toHtmlEscaped()))};
    }

    /// Nothing if the edit is held back or has no effect on this cell.
    std::optional<CellContent> contentFor(CellPlace place, const std::string& text, const QString& style) {
        if (cellReadsAs(book_, sheet_, place, text, edits_.numberIn)) {
            return std::nullopt;
        }
        if (std::string obstacle = obstacleAt(place, text); !obstacle.empty()) {
            result_.heldBack[place] = std::move(obstacle);
            return std::nullopt;
        }
        if (std::ranges::any_of(elements_.merged,
                                [&](const Area& area) { return area.holds(place) && area.top.index != place.first; })) {
            return std::nullopt;
        }
        const XmlElement* cell = cellAt(place);
        const StoredCell old =
            cell != nullptr ? book_.stored(*cell) : StoredCell{{}, book_.index().formats.value(style.toInt())};
        const std::string word = lowercase(text);
        const auto like = neighbourIn(texts_[place.second], place.first);
        const bool takesFlags = old.type == "b" || (!old.value && like && like->second->attribute(u"t") == "b");
        CellContent content;
        if (takesFlags && (word == "true" || word == "false")) {
            content = {"b", xml_.element("v", {}, word == "true" ? "1" : "0")};
        } else if (const bool isNumeric = takesNumbers(place, old, text);
                   const auto number = isNumeric ? numberFor(place, text, old.format) : std::nullopt) {
            content.source = xml_.element("v", {}, storedNumberText(*number));
        } else if (isNumeric && edits_.numberIn(place, text) && !needsItsDigits(text)) {
            result_.heldBack[place] =
                FileText::tr("Its number format cannot show %1. Change the format in Excel, or the value.")
                    .arg(inQuotes(text));
            return std::nullopt;
        } else if (!text.empty()) {
            content = textContent(text);
        }
        result_.changed.insert(place);
        return content;
    }

    QString cellSource(const QString& attributes, const CellContent& content) const {
        return xml_.element("c", attributes + (content.type.isEmpty() ? QString() : " t=\"" + content.type + '"'),
                            content.source);
    }

    QString newCell(CellPlace place, const QString& style, const CellContent& content) const {
        return cellSource(" r=\"" + QString::fromStdString(referenceOf(place)) + '"' +
                              (style.toInt() == 0 ? QString() : " s=\"" + QString::number(style.toInt()) + '"'),
                          content);
    }

    void editCell(const XmlElement& cell, const CellContent& content) {
        const QString type = cell.attribute(u"t");
        // LibreOffice says that a number is one.
        const CellContent typed{type == "n" && content.type.isEmpty() ? type : content.type, content.source};
        const bool keepsTag = typed.type == type && cell.attribute(u"vm").isEmpty();
        const QString attributes =
            attributesOtherThan(xml_.startTagOf(cell), keepsTag ? QStringList() : QStringList{"t", "vm"});
        xml_.replace(cell, keepsTag ? xml_.element("c", attributes, typed.source) : cellSource(attributes, typed));
    }

    void editRow(std::size_t row, const XmlElement& element) {
        QString lastCells;
        const QString spans = element.attribute(u"spans");
        std::size_t first = spans.section(':', 0, 0).toUInt();
        std::size_t last = spans.section(':', -1).toUInt();
        for (const auto& [column, text] : edits_.rows[row].cells) {
            const CellPlace place(row, column);
            const XmlElement* cell = cellAt(place);
            const QString style = cell != nullptr ? QString() : styleFor(place, text);
            const std::optional<CellContent> content = contentFor(place, text, style);
            if (!content) {
                continue;
            }
            first = std::min(first, column + 1);
            last = std::max(last, column + 1);
            if (const auto next = elements_.cells.upper_bound(place); cell != nullptr) {
                editCell(*cell, *content);
            } else if (next != elements_.cells.end() && next->first.first == row) {
                xml_.insert(next->second->begin, newCell(place, style, *content));
            } else {
                lastCells += newCell(place, style, *content);
            }
        }
        if (spans.count(':') == 1) {
            xml_.setAttribute(element, "spans", QString::number(first) + ':' + QString::number(last));
        }
        xml_.append(element, lastCells);
    }

    /// It has its neighbour's height and styles, also in the cells that stay empty.
    QString newRow(std::size_t row) {
        const auto like = isInBody(row) ? neighbourIn(elements_.rows, row) : std::nullopt;
        std::map<std::size_t, QString> cells;
        for (auto cell = like ? elements_.cells.lower_bound({like->first, 0}) : elements_.cells.end();
             cell != elements_.cells.end() && cell->first.first == like->first; ++cell) {
            if (const QString style = cell->second->attribute(u"s"); style.toInt() != 0) {
                cells[cell->first.second] = newCell({row, cell->first.second}, style, {});
            }
        }
        for (const auto& [column, text] : edits_.rows[row].cells) {
            const QString style = styleFor({row, column}, text);
            if (const std::optional<CellContent> content = contentFor({row, column}, text, style)) {
                cells[column] = newCell({row, column}, style, *content);
            }
        }
        QString source;
        for (const auto& cell : cells) {
            source += cell.second;
        }
        const QString attributes =
            like ? attributesOtherThan(xml_.startTagOf(*like->second), {"r", "spans", "hidden", "collapsed"})
                 : QString();
        return xml_.element("row", " r=\"" + QString::number(row + 1) + '"' + attributes, source);
    }

    /// Some readers look no further than this.
    void widenDimension() {
        const XmlElement* dimension = xml_.root().child(u"dimension");
        if (dimension == nullptr) {
            return;
        }
        Area area = Area::named(dimension->attribute(u"ref"));
        for (const CellPlace& place : result_.changed) {
            if (!area.holds(place)) {
                area = {Area::Shape::Block,
                        {std::min(area.top.index, place.first)},
                        {std::min(area.left.index, place.second)},
                        {std::max(area.bottom.index, place.first)},
                        {std::max(area.right.index, place.second)}};
            }
        }
        xml_.setAttribute(*dimension, "ref", area.text());
    }

    OpenWorkbook& book_;
    std::size_t sheet_;
    const SheetEdits& edits_;
    XmlPart& xml_;
    const SheetElements& elements_;
    std::vector<Area> tableHeaders_;
    /// The filled cells of the table's rows, by column and row. A column that has no number is not in `numbers_`.
    std::map<std::size_t, std::map<std::size_t, const XmlElement*>> numbers_;
    std::map<std::size_t, std::map<std::size_t, const XmlElement*>> texts_;
    std::map<std::string, std::size_t> sharedPlaces_;
    WrittenCells result_;
};

} // namespace

WrittenCells writeCells(OpenWorkbook& book, std::size_t sheet, const SheetEdits& edits) {
    WrittenCells written = CellWriter(book, sheet, edits).run();
    book.commit();
    return written;
}

bool cellReadsAs(OpenWorkbook& book, std::size_t sheet, CellPlace place, const std::string& text,
                 const NumberReader& numberIn) {
    const SheetElements& elements = book.elements(sheet);
    const Area* merged = findIf(
        elements.merged, [&](const Area& area) { return area.holds(place) && area.left.index == area.right.index; });
    const XmlElement* const* element =
        entryOf(elements.cells, merged != nullptr ? CellPlace(merged->top.index, place.second) : place);
    const StoredCell cell = element != nullptr ? book.stored(**element) : StoredCell();
    const std::string shown = book.index().textOf(cell).value_or("");
    return shown == text ||
           (cell.isNumber() && !needsItsDigits(text) && isSameNumber(numberIn(place, shown), numberIn(place, text)));
}

} // namespace hs::db
