#include "app/present/acts_chart.h"

#include "core/base/lists.h"
#include "core/base/translation.h"

#include <cmath>
#include <cstddef>
#include <utility>

namespace hs::app {
namespace {

double dangerInAct(const Played& played, StageId stage, int act) {
    double danger = Chart::none;
    for (const PlayedFight& fight : played.fights) {
        danger = fight.stage == stage && fight.act == act ? std::fmax(danger, fight.whole.danger.mean) : danger;
    }
    return danger;
}

} // namespace

Chart actsChart(const std::string& title, const std::vector<std::string>& names,
                const std::vector<CampaignFight>& fights, const Played* played, ActFigure shown) {
    Chart chart{title,
                shown == ActFigure::Danger  ? EditText::tr("1 is a loss")
                : shown == ActFigure::Score ? EditText::tr("score")
                                            : EditText::tr("total HP"),
                Chart::Axis::Names};
    for (const std::string& name : names) {
        chart.addName(name + (contains(chart.names, name) ? " " : "")); // A stage may be fought at two kinds of node.
    }
    for (std::size_t i = 0; !fights.empty() && i < fights.front().acts.size(); ++i) {
        const int act = static_cast<int>(i) + 1;
        const auto valueOf = [&](const CampaignFight& fight) {
            const Forecast& planned = fight.acts[i];
            return shown == ActFigure::Score     ? planned.difficulty
                   : shown == ActFigure::TotalHp ? planned.totalHp
                   : played != nullptr           ? dangerInAct(*played, planned.stage, act)
                                                 : Chart::none;
        };
        ChartSeries series{EditText::tr("Act %1").arg(act), ChartSeries::Style::Grouped, act - 1,
                           seriesValues(fights, valueOf)};
        series.isPlayed = shown == ActFigure::Danger;
        chart.add(std::move(series));
    }
    return chart;
}

} // namespace hs::app
