#include "app/report/html.h"

#include "app/report/markup.h"
#include "app/report/svg_chart.h"
#include "core/base/text.h"
#include "core/base/translation.h"

namespace hs::lab {
namespace {

constexpr const char* pageStyle = R"(
body { font: 14px/1.45 system-ui, "Malgun Gothic", "Noto Sans CJK KR", sans-serif; color: #1c1e26; max-width: 1000px; margin: 2em auto; padding: 0 1em;
  print-color-adjust: exact; -webkit-print-color-adjust: exact }
h2 { border-bottom: 2px solid #e69f00; margin: 1.6em 0 .4em }
h2, h3, caption { break-after: avoid }
h3 { font-size: 1.05em; margin: 1.2em 0 .2em }
p { color: #555b6b; margin: .2em 0 }
.charts { display: grid; grid-template-columns: 1fr 1fr; gap: .8em 1.5em; margin: .8em 0 }
figure, tr { margin: 0; break-inside: avoid }
figcaption span, .legend { color: #555b6b; font-size: .85em }
.legend { text-align: center } .legend span { white-space: nowrap; margin: 0 .5em }
svg text { font-size: 11px; fill: #555b6b }
table { display: inline-table; vertical-align: top; border-collapse: collapse; margin: .6em 2.5em .6em 0; font-variant-numeric: tabular-nums }
table.long { display: table } .wide { overflow-x: auto }
a { color: #0a5aa0 } nav a { margin-right: 1.2em }
caption { font-weight: 600; text-align: left }
th, td { text-align: left; padding: .15em .9em .15em .3em; border-bottom: 1px solid #dde0e8; overflow-wrap: break-word }
th { font-size: .9em; color: #555b6b } .missed { color: #b34700; font-weight: 600 }
@media print { body { font-size: 11px; margin: 0 } .page { break-before: page } }
)";

std::string figureOf(const Chart& chart, int width = 480) {
    std::string legend;
    for (const ChartSeries& series : chart.series) {
        legend += element("span", element("b", series.legendMark(), "style='color:" + series.cssColor() + "'") + " " +
                                      escaped(series.name)) +
                  " ";
    }
    return element("figure", element("figcaption",
                                     element("b", escaped(chart.title)) + " " + element("span", escaped(chart.unit))) +
                                 svgOf(chart, width) + element("div", legend, "class='legend'")) +
           '\n';
}

std::string tableOfSheet(const Sheet& sheet) {
    constexpr std::size_t mostRowsUnbroken = 14; // Short tables stand side by side, and so cannot break across pages.
    const std::string head =
        joined(transformed(sheet.rows.front(), [](const auto& name) { return element("th", escaped(name)); }), "");
    std::string rows;
    for (std::size_t r = 1; r < sheet.rows.size(); ++r) {
        std::string cells;
        for (std::size_t c = 0; c < sheet.rows[r].size(); ++c) {
            cells += element("td", escaped(sheet.rows[r][c]), sheet.warnings.contains({r, c}) ? "class='missed'" : "");
        }
        rows += element("tr", cells) + '\n';
    }
    return element("table", element("caption", escaped(sheet.title)) + element("thead", element("tr", head)) + rows,
                   sheet.rows.size() > mostRowsUnbroken ? "class='long'" : "");
}

} // namespace

std::string htmlWideChart(const Chart& chart) {
    return figureOf(chart, 1000);
}

std::string htmlFindings(const std::vector<Findings>& parts) {
    std::string html;
    for (const Findings& part : parts) {
        html += part.headline.empty() ? "" : element("h3", escaped(part.headline));
        for (const std::string& note : part.notes) {
            html += element("p", escaped(note));
        }
        std::string charts;
        for (const Chart& chart : part.charts) {
            charts += chart.series.empty() ? "" : figureOf(chart);
        }
        html += charts.empty() ? "" : element("div", charts, "class='charts'");
        for (const Sheet& sheet : part.sheets) {
            // Time to kill has a column for each minute.
            html += sheet.rows.front().size() > 8 ? element("div", tableOfSheet(sheet), "class='wide'")
                                                  : tableOfSheet(sheet);
        }
    }
    return html;
}

std::string htmlSection(const std::string& id, const std::string& title, const std::string& body, bool beginsPage) {
    return element("section", element("h2", escaped(title)) + body,
                   "id='" + id + (beginsPage ? "' class='page'" : "'")) +
           '\n';
}

std::string htmlChartPage(const std::string& title, const Chart& chart) {
    return htmlPage(title, figureOf(chart));
}

bool beginsHtmlPage(const std::string& head) {
    // The start of the style tells it from other pages, so it must stay as earlier releases wrote it.
    const std::string style = "</title><style>" + std::string(pageStyle).substr(0, 60);
    return head.starts_with("<!DOCTYPE html>\n<html lang='") && head.find(style) != std::string::npos;
}

std::string htmlPage(const std::string& title, const std::string& body) {
    return "<!DOCTYPE html>\n" +
           element("html",
                   element("head", "<meta charset='utf-8'><meta name='viewport' content='width=device-width'>" +
                                       element("title", escaped(title)) + element("style", pageStyle)) +
                       element("body", element("h1", escaped(title)) + body),
                   "lang='" + LabText::tr("en") + "'") +
           '\n';
}

} // namespace hs::lab
