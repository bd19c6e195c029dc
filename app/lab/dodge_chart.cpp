#include "app/lab/dodge_chart.h"

#include "core/base/translation.h"

#include <array>
#include <cmath>
#include <limits>

namespace hs::lab {

app::Chart dodgeChart(const db::ProjectState& state, const app::BossFocus& focus, const DodgeLookup& resultOf,
                      DodgeMeasure measure) {
    const std::array titles{LabText::tr("Widest safe window"), LabText::tr("Opening for a counter-attack"),
                            LabText::tr("Damage of a hit")};
    app::Chart chart{titles.at(static_cast<std::size_t>(measure)),
                     measure == DodgeMeasure::Damage ? LabText::tr("HP") : LabText::tr("ms"), app::Chart::Axis::Names};
    const std::vector<std::string> ids = app::patternsOf(state, focus.boss);
    for (const std::string& id : ids) {
        chart.addName(id);
    }
    chart.warnings.assign(ids.size(), app::Chart::none);
    for (const int phase : app::phasesOf(state, focus.boss)) {
        app::ChartSeries series{LabText::tr("Phase %1").arg(phase), app::ChartSeries::Style::Grouped,
                                static_cast<int>(chart.series.size()) + 1};
        for (const std::string& id : ids) {
            const DodgeResult* result = resultOf(phase, id);
            if (result != nullptr && !result->hasEscape()) {
                // With no escape in several phases, the whole pattern is marked.
                double& flag = chart.warnings[series.values.size()];
                flag = std::isnan(flag) ? static_cast<double>(chart.series.size())
                                        : std::numeric_limits<double>::infinity();
            }
            series.values.push_back(result == nullptr                  ? app::Chart::none
                                    : measure == DodgeMeasure::Damage  ? result->damage
                                    : measure == DodgeMeasure::Opening ? result->openingMs
                                    : result->windowMs()               ? *result->windowMs()
                                                                       : app::Chart::none);
        }
        chart.series.push_back(series);
    }
    return chart;
}

} // namespace hs::lab
