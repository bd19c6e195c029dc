#include "app/report/overview_html.h"

#include "app/report/markup.h"
#include "core/base/text.h"

#include <QString>

#include <map>
#include <utility>

namespace hs::lab {
namespace {

// Each way of sorting is a hidden radio button, and each row has its place in each as a custom property. On screen the
// table is a grid, whose cells can be put in order. A browser without :has() shows a plain table with every row.
constexpr const char* overviewStyle = R"(
#game { display: table; width: 100%; margin-right: 0; font-size: .93em }
#game td, #game th { padding-right: .5em; white-space: nowrap } #game td:first-child, #game td:last-child { white-space: normal }
#game .whole td:first-child { padding-left: 1.6em; text-indent: -1.3em } #game .figure { text-align: right; padding-right: 1em }
#game .part td { color: #555b6b } #game .part td:first-child { padding-left: 2.6em }
#game td.harder { color: #b34700; font-weight: 600 } #game td.easier { color: #0a5aa0; font-weight: 600 }
#game input { position: absolute; opacity: 0; pointer-events: none } #game .back { display: none }
#game .fold { display: inline-block; width: 1.3em; text-indent: 0 }
@media screen { @supports selector(:has(a)) {
#game { display: grid; grid-template-columns: minmax(11em, auto) repeat(var(--between), auto) minmax(5em, auto) }
#game thead, #game tbody, #game tr { display: contents }
#game th { position: sticky; top: 0; background: #fff } #game label { cursor: pointer }
#game th:has(:checked) { color: #1c1e26 } #game th:has(:focus-visible), #game .fold:has(:focus-visible) { outline: 2px solid }
#game th:has(.first:checked) .forth { display: none } #game th:has(.first:checked) .back { display: inline }
#game th:has(.down:checked)::after { content: ' ▾' } #game th:has(.up:checked)::after { content: ' ▴' }
#game .fold label::before { content: '▾' } #game .fold:has(input:not(:checked)) label::before { content: '▸' }
#game tbody:has(input:not(:checked)) .part { display: none }
)";

/// A line, by its item and its wave or act.
using LineId = std::pair<const OverviewItem*, int>;

std::string filled(const char* pattern, const std::string& first, const std::string& second) {
    return QString::fromUtf8(pattern).arg(QString::fromStdString(first), QString::fromStdString(second)).toStdString();
}

class OverviewMarkup {
public:
    OverviewMarkup(const std::vector<OverviewLine>& lines, bool hasBase, const std::set<StageOrCampaign>& withSection)
        : lines_(lines), columns_(overviewColumns(hasBase)), withSection_(withSection) {}

    std::string write() {
        std::string head;
        for (const OverviewColumn column : columns_) {
            head += headerOf(column);
        }
        std::string bodies;
        for (const OverviewLine& line : lines_) {
            std::string rows = rowOf(line);
            for (const OverviewLine& part : line.parts) {
                rows += rowOf(part);
            }
            bodies += element("tbody", rows);
        }
        return element("style", overviewStyle + sortRules_ + "} }") +
               element("table", element("thead", element("tr", head)) + bodies,
                       "id='game' style='--between:" + std::to_string(columns_.size() - 2) + "'");
    }

private:
    /// Gives the name of that way of sorting.
    std::string addSorting(OverviewColumn column, bool isDescending) {
        std::string name = (isDescending ? "d" : "a") + std::to_string(static_cast<int>(column));
        std::vector<OverviewLine> sorted = lines_;
        sortLines(sorted, column, isDescending);
        int place = 0;
        const auto put = [&](const OverviewLine& line) {
            places_[{line.item, line.row.part}] += filled("--%1:%2;", name, std::to_string(++place));
        };
        for (const OverviewLine& line : sorted) {
            put(line);
            for (const OverviewLine& part : line.parts) {
                put(part);
            }
        }
        sortRules_ += filled("#game:has(#%1:checked) td { order: var(--%2) }\n", name, name);
        return name;
    }

    /// A click puts the largest first, and the next one the smallest. The game's own order starts from its beginning.
    std::string headerOf(OverviewColumn column) {
        const bool isOrder = column == OverviewColumn::Order;
        std::string controls;
        for (const bool isFirst : {true, false}) {
            const bool isDescending = isFirst != isOrder;
            const std::string name = addSorting(column, isDescending);
            controls += filled("<input type='radio' name='sort' id='%1' class='%2'", name,
                               std::string(isDescending ? "down" : "up") + (isFirst ? " first" : ""));
            controls += isOrder && isFirst ? " checked>" : ">";
            controls += element("label", escaped(columnTitle(column)),
                                filled("for='%1' class='%2'", name, isFirst ? "forth" : "back"));
        }
        return element(
            "th", controls,
            filled(R"(class='%1' title="%2")", alignsRight(column) ? "figure" : "", escaped(columnHelp(column))));
    }

    std::string nameOfLine(const OverviewLine& line) const {
        const std::string id = sectionIdOf(line.item->played());
        const std::string name = escaped(line[OverviewColumn::Order].text);
        const std::string fold = filled("<input type='checkbox' id='fold-%1'%2>", id,
                                        line.item->setup.campaign() != nullptr ? " checked" : "") +
                                 element("label", "", "for='fold-" + id + "'");
        return element("span", line.parts.empty() ? "" : fold, "class='fold'") +
               (withSection_.contains(line.item->played()) ? element("a", name, "href='#" + id + "'") : name);
    }

    std::string rowOf(const OverviewLine& line) const {
        using enum OverviewCell::Tone;
        std::string cells;
        for (const OverviewColumn column : columns_) {
            const OverviewCell& cell = line[column];
            const std::string classes =
                std::string(alignsRight(column) ? "figure" : "") + (cell.tone == Harder   ? " harder"
                                                                    : cell.tone == Easier ? " easier"
                                                                                          : "");
            cells += element(
                "td", column == OverviewColumn::Order && line.row.part == 0 ? nameOfLine(line) : escaped(cell.text),
                classes.empty() ? "" : filled("class='%1%2'", classes, ""));
        }
        return element("tr", cells,
                       filled("class='%1' style='%2'", line.row.part > 0 ? "part" : "whole",
                              places_.at({line.item, line.row.part}))) +
               '\n';
    }

    const std::vector<OverviewLine>& lines_;
    std::vector<OverviewColumn> columns_;
    const std::set<StageOrCampaign>& withSection_;
    std::string sortRules_;
    std::map<LineId, std::string> places_;
};

} // namespace

std::string sectionIdOf(StageOrCampaign played) {
    return lowercase(nameOf(tableOf(played))) + "-" + std::to_string(numberOf(played));
}

std::string overviewHtml(const std::vector<OverviewLine>& lines, bool hasBase,
                         const std::set<StageOrCampaign>& withSection) {
    return lines.empty() ? "" : OverviewMarkup(lines, hasBase, withSection).write();
}

} // namespace hs::lab
