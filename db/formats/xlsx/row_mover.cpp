#include "db/formats/xlsx/row_mover.h"

#include "core/base/translation.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace hs::db {
namespace {

/// Where a formula stands, which decides what its references mean.
struct FormulaHome {
    /// For a message.
    std::string name;
    /// A reference that names no sheet means the one whose rows move.
    bool isOnSheet = false;
    /// Its row in that sheet, if it is in one of its cells.
    std::optional<std::size_t> row{};
    /// For a rule or a name, whose relative references count from a cell: that cell's row, and what that becomes.
    std::optional<std::pair<std::size_t, std::size_t>> origin{};
};

class RowMover {
public:
    RowMover(OpenWorkbook& book, std::size_t sheet, const RowMap& map) : book_(book), sheet_(sheet), map_(map) {}

    MovedRows run() {
        for (std::size_t each = 0; each < book_.index().sheets.size(); ++each) {
            moveFormulas(each);
            moveRules(each);
        }
        moveRanges(book_.sheetPart(sheet_));
        for (const QString& table : book_.partsOf(sheet_, "table")) {
            moveRanges(book_.part(table));
        }
        moveNamesAndCharts();
        moveDrawings();
        checkComments();
        if (!result_.obstacle.empty()) {
            return std::move(result_);
        }
        renumber();
        if (formulasMove_) {
            dropCalculationChain();
        }
        book_.commit();
        sortRows();
        book_.commit();
        return std::move(result_);
    }

private:
    void block(const std::string& obstacle) {
        result_.obstacle = result_.obstacle.empty() ? obstacle : result_.obstacle;
    }

    void blockAt(const Area& area) {
        block(FileText::tr("%1 has merged cells, an array formula, a link, a filter or a rule that would be torn.")
                  .arg(area.text().toStdString()));
    }

    Area followed(const Area& area, const FormulaHome& home) {
        if (area.shape == Area::Shape::Columns) {
            return area;
        }
        if (home.origin && (!area.top.isFixed || !area.bottom.isFixed)) {
            Area moved = area.copied({home.origin->first, 0}, {home.origin->second, 0});
            for (Coordinate* row : {&moved.top, &moved.bottom}) {
                row->index = row->isFixed ? map_(row->index).value_or(row->index) : row->index;
            }
            return moved;
        }
        // In the last row, a running sum reaches over all the rows too. And a total must not come to hold itself.
        const bool isInside = home.row && *home.row >= area.top.index && *home.row <= area.bottom.index;
        const std::optional<Area> grown = map_.coversBody(area) ? map_.grown(area) : std::nullopt;
        if (grown && (isInside ? area.bottom.isFixed
                               : !home.row || !grown->holds({map_(*home.row).value_or(0), area.left.index}))) {
            return *grown;
        }
        const std::vector<Area> runs = map_.runsOf(area);
        if (runs.size() != 1) {
            block((runs.empty() ? FileText::tr("%1 reads %2, which would be removed.")
                                : FileText::tr("%1 reads %2, whose rows would be parted."))
                      .arg(home.name, area.text().toStdString()));
        }
        return runs.size() == 1 ? runs.front() : area;
    }

    /// `isUnsettled` is set if the formula comes to read other rows, or the same in another order.
    QString followed(const QString& formula, const FormulaHome& home, bool* isUnsettled = nullptr) {
        return withReferences(formula, [&](const Area& area, const QString& sheet) {
            if (sheet.contains(':') && !sheet.contains('[') &&
                (!map_.keepsWhole(area) || map_(area.top.index) != area.top.index)) {
                block(FileText::tr("%1 reads %2 of several sheets at once.").arg(home.name, area.text().toStdString()));
            }
            if (sheet.isEmpty() ? !home.isOnSheet : book_.sheetNamed(sheet) != sheet_) {
                return home.origin ? area.copied({home.origin->first, 0}, {home.origin->second, 0}).text()
                                   : area.text();
            }
            const Area moved = followed(area, home);
            if (isUnsettled != nullptr && (!map_.keepsWhole(area) || moved.bottom.index - moved.top.index !=
                                                                         area.bottom.index - area.top.index)) {
                *isUnsettled = true;
            }
            return moved.text();
        });
    }

    void moveFormulas(std::size_t sheet) {
        static const QRegularExpression countsRows(R"(\b(ROW|OFFSET|INDIRECT)\()");
        const SheetElements& elements = book_.elements(sheet);
        std::map<CellPlace, QString> moved;
        std::set<QString> brokenShares;
        for (const auto& [place, formula] : elements.formulas) {
            const XmlElement& element = *elements.cells.at(place)->child(u"f");
            const std::optional<std::size_t> row = sheet == sheet_ ? map_(place.first) : place.first;
            if (row) {
                bool isUnsettled = formula.contains(countsRows) || readsNameOrTable(formula);
                moved[place] = followed(formula,
                                        {book_.index().sheets[sheet].name + "!" + referenceOf(place), sheet == sheet_,
                                         sheet == sheet_ ? std::optional(place.first) : std::nullopt},
                                        &isUnsettled);
                if (isUnsettled) {
                    result_.unsettled[sheet].insert({*row, place.second});
                }
            }
            formulasMove_ = formulasMove_ || row != place.first;
            if (element.attribute(u"t") == "shared" && (row != place.first || moved[place] != formula)) {
                brokenShares.insert(element.attribute(u"si"));
            }
            if (element.attribute(u"t") == "dataTable") {
                blockAt(Area::named(element.attribute(u"ref")));
            }
        }
        XmlPart& xml = book_.sheetPart(sheet);
        for (const auto& [place, formula] : moved) {
            const XmlElement& element = *elements.cells.at(place)->child(u"f");
            if (element.attribute(u"t") != "shared") {
                xml.setText(element, formula);
            } else if (brokenShares.contains(element.attribute(u"si"))) {
                xml.replace(element, xml.element("f", attributesOtherThan(xml.startTagOf(element), {"t", "ref", "si"}),
                                                 formula.toHtmlEscaped()));
            }
        }
    }

    /// Such a range may lose or gain rows while the formula's text stays. A table's own row does not.
    static bool readsNameOrTable(const QString& formula) {
        return std::ranges::any_of(tokensOfFormula(formula), [](const FormulaToken& token) {
            using enum FormulaToken::Kind;
            return token.kind == TablePart ? !token.text.contains("#This Row")
                                           : token.kind == Name && token.text != "TRUE" && token.text != "FALSE";
        });
    }

    QString followedAreas(const QString& areas) {
        QStringList moved;
        for (const QString& name : areas.split(' ', Qt::SkipEmptyParts)) {
            const Area area = Area::named(name);
            const std::optional<Area> grown = map_.coversBody(area) ? map_.grown(area) : std::nullopt;
            for (const Area& run : grown ? std::vector{*grown} : map_.runsOf(area)) {
                moved += run.text();
            }
        }
        if (moved.isEmpty()) {
            blockAt(Area::named(areas.section(' ', 0, 0)));
        }
        return moved.join(' ');
    }

    /// Conditional formats, validations and sparklines.
    void moveRules(std::size_t sheet) {
        const auto topOf = [](const QString& areas) { return Area::named(areas.section(' ', 0, 0)).top.index; };
        XmlPart& xml = book_.sheetPart(sheet);
        xml.root().walk([&](const XmlElement& rule) {
            const XmlElement* listed = rule.child(u"sqref");
            const QString areas = listed != nullptr ? listed->text : rule.attribute(u"sqref");
            if (areas.isEmpty()) {
                return rule.name != "sheetData" && rule.name != "sheetViews";
            }
            const QString moved = sheet == sheet_ ? followedAreas(areas) : areas;
            if (listed != nullptr) {
                xml.setText(*listed, moved);
            } else {
                xml.setAttribute(rule, "sqref", moved);
            }
            const FormulaHome home{book_.index().sheets[sheet].name + "!" + areas.toStdString(), sheet == sheet_,
                                   std::nullopt, std::pair(topOf(areas), topOf(moved))};
            rule.walk([&](const XmlElement& inner) {
                if (inner.children.empty() && (inner.name == "f" || inner.name.startsWith("formula"))) {
                    xml.setText(inner, followed(inner.text, home));
                }
                return true;
            });
            return false;
        });
    }

    /// Merged cells, links, filters, tables and array formulas.
    void moveRanges(XmlPart& xml) {
        xml.root().walk([&](const XmlElement& element) {
            if (element.name == "controls" || element.name == "oleObjects") {
                block(FileText::tr("The sheet has controls or embedded objects."));
            }
            if (!element.attribute(u"ref").isEmpty() && element.attribute(u"t") != "shared") {
                xml.setAttribute(element, "ref", followedRange(element).text());
            }
            return true;
        });
    }

    Area followedRange(const XmlElement& element) {
        const Area area = Area::named(element.attribute(u"ref"));
        const bool isRigid = element.name == "f" || element.name == "mergeCell" || element.name == "hyperlink";
        const bool hasTotals = element.attribute(u"totalsRowCount").toInt() > 0;
        const std::optional<Area> grown =
            !isRigid && !hasTotals && map_.coversBody(area) ? map_.grown(area) : std::nullopt;
        const std::vector<Area> runs = grown ? std::vector{*grown} : map_.runsOf(area);
        if (element.name == "dimension" || element.name.startsWith("sort")) {
            return runs.size() == 1 ? runs.front() : area;
        }
        // The top row has a table's header, or the value of merged cells. Excel refuses a table with no other row.
        const bool isSound =
            runs.size() == 1 && map_(area.top.index) == runs.front().top.index &&
            (element.name != "f" || map_.keepsWhole(area)) &&
            (!hasTotals || map_(area.bottom.index) == runs.front().bottom.index) &&
            (element.name != "table" || runs.front().bottom.index > runs.front().top.index + (hasTotals ? 1 : 0));
        if (!isSound) {
            blockAt(area);
        }
        return isSound ? runs.front() : area;
    }

    void moveNamesAndCharts() {
        static const QRegularExpression readsSheets(R"(/(charts|pivotCache)/(chart|pivotCacheDefinition)[^/]*\.xml$)");
        for (const QString& name : book_.package().partNames().filter(readsSheets) + QStringList{book_.index().part}) {
            XmlPart& xml = book_.part(name);
            xml.root().walk([&](const XmlElement& element) {
                if (element.name == "definedName") {
                    xml.setText(element, followed(element.text, {.name = element.attribute(u"name").toStdString(),
                                                                 .origin = std::pair<std::size_t, std::size_t>()}));
                } else if (element.name == "f") {
                    xml.setText(element, followed(element.text, {FileText::tr("A chart")}));
                } else if (element.name == "worksheetSource" &&
                           book_.sheetNamed(element.attribute(u"sheet")) == sheet_) {
                    xml.setAttribute(element, "ref",
                                     followed(element.attribute(u"ref"), {FileText::tr("A pivot table"), true}));
                }
                return true;
            });
        }
    }

    /// A picture goes with the row of its top left corner.
    void moveDrawings() {
        for (const QString& name : book_.partsOf(sheet_, "drawing")) {
            XmlPart& xml = book_.part(name);
            xml.root().walk([&](const XmlElement& anchor) {
                const XmlElement* from = anchor.child(u"from");
                const XmlElement* top = from != nullptr ? from->child(u"row") : nullptr;
                if (top == nullptr) {
                    return true;
                }
                const std::size_t old = top->text.toUInt();
                if (!map_(old)) {
                    block(FileText::tr("A picture or a chart begins in row %1, which would be removed.").arg(old + 1));
                }
                for (const XmlElement& corner : anchor.children) {
                    if (const XmlElement* row = corner.child(u"row")) {
                        xml.setText(*row, QString::number(row->text.toUInt() + map_(old).value_or(old) - old));
                    }
                }
                return false;
            });
        }
    }

    /// Their boxes are in a part that need not be sound XML, so they stay where they are.
    void checkComments() {
        for (const QString& name : book_.partsOf(sheet_, "comments")) {
            book_.package().forEachElement(name, [&](QXmlStreamReader& xml) {
                const CellPlace place = placeNamed(attributeOf(xml, u"ref"));
                if (xml.name() == u"comment" && map_(place.first) != place.first) {
                    block(
                        FileText::tr("Cell %1 has a comment, which cannot be moved with it.").arg(referenceOf(place)));
                }
            });
        }
    }

    void renumber() {
        XmlPart& xml = book_.sheetPart(sheet_);
        const SheetElements& elements = book_.elements(sheet_);
        bool isBelowChange = false;
        for (const auto& [number, row] : elements.rows) {
            isBelowChange = isBelowChange || map_(number) != number;
            if (!map_(number)) {
                xml.replace(*row, {});
            } else if (isBelowChange) {
                xml.setAttribute(*row, "r", QString::number(*map_(number) + 1));
            }
        }
        for (const auto& [place, cell] : elements.cells) {
            if (const auto row = map_(place.first); row && row != place.first && !cell->attribute(u"r").isEmpty()) {
                xml.setAttribute(*cell, "r", QString::fromStdString(referenceOf({*row, place.second})));
            }
        }
    }

    void sortRows() {
        XmlPart& xml = book_.sheetPart(sheet_);
        const auto wanted = transformed(book_.elements(sheet_).rows, [](const auto& row) { return row.second; });
        std::vector<const XmlElement*> stored = wanted;
        std::ranges::sort(stored, {}, &XmlElement::begin);
        for (std::size_t i = 0; i < stored.size(); ++i) {
            xml.replace(*stored[i], xml.sourceOf(*wanted[i]));
        }
    }

    /// It lists the cells that have formulas. Excel calls a file damaged whose list is wrong, and rebuilds a missing
    /// one.
    void dropCalculationChain() {
        const QString& workbook = book_.index().part;
        for (const Relationship& chain : book_.package().relationshipsOf(workbook)) {
            if (chain.type != "calcChain") {
                continue;
            }
            book_.package().replace(chain.part, std::nullopt);
            for (const QString& name : {relationshipsPartOf(workbook), QString("[Content_Types].xml")}) {
                XmlPart& xml = book_.part(name);
                for (const XmlElement& entry : xml.root().children) {
                    if (entry.attribute(u"Id") == chain.id || entry.attribute(u"PartName") == '/' + chain.part) {
                        xml.replace(entry, {});
                    }
                }
            }
        }
    }

    OpenWorkbook& book_;
    std::size_t sheet_;
    const RowMap& map_;
    bool formulasMove_ = false;
    MovedRows result_;
};

} // namespace

MovedRows moveRows(OpenWorkbook& book, std::size_t sheet, const RowMap& map) {
    return map.changesRows() ? RowMover(book, sheet, map).run() : MovedRows();
}

} // namespace hs::db
