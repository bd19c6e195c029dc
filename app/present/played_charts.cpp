#include "app/present/played_charts.h"

#include "app/present/figures.h"
#include "app/present/outlook_series.h"
#include "app/present/played_text.h"
#include "core/base/translation.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace hs::app {
namespace {

using Style = ChartSeries::Style;

/// The runs may be of a version that still had the monster.
ChartSeries seriesOfMonster(const GameData& data, const std::string& id, Style style, std::vector<double> values) {
    const MonsterRow* row = data.monsters.find(id);
    return row != nullptr ? ChartSeries{row->name, style, row->color, std::move(values), {}, id}
                          : ChartSeries{id, style, ThemeColor::DimText, std::move(values)};
}

bool hasAmounts(const std::vector<double>& values) {
    return std::ranges::any_of(values, [](double value) { return value > 0; });
}

/// The mean over a fight's moments, each by the share of the runs that were still in it.
double meanAliveOf(const PlayedFight& fight, std::size_t monster) {
    double sum = 0;
    double weight = 0;
    for (std::size_t i = 1; i < fight.samples.size(); ++i) {
        sum += fight.samples[i].aliveByMonster[monster] * fight.samples[i].playing;
        weight += fight.samples[i].playing;
    }
    return weight > 0 ? sum / weight : 0;
}

/// Adds what every chart of danger has. Far beyond a loss, more danger says nothing, so the scale ends there.
void addLossAndRunsLeft(Chart& chart, std::vector<double> left) {
    constexpr double highestDrawn = 3;
    if (chart.series.empty()) {
        return;
    }
    if (chart.highestValue() > highestDrawn) {
        chart.ceiling = highestDrawn;
        chart.unit = EditText::tr("%1, drawn up to %2").arg(chart.unit, figure(highestDrawn));
    }
    chart.addPlayed({EditText::tr("Share of runs left"), Style::Line, 1, std::move(left)});
    // Over time it is the HP lost in a window, and a run that heals can lose more than it has and live.
    chart.add({chart.isOverTime() ? EditText::tr("All of the HP") : EditText::tr("A loss"), Style::Dashed,
               ThemeColor::Text, std::vector(chart.positions.size(), 1.0)});
}

} // namespace

Chart dangerChart(const Outlook& outlook) {
    const bool isOverWaves = outlook.isOverWaves();
    const double windowSec = outlook.played() != nullptr ? outlook.played()->windowSec : outlook.forecast().windowSec;
    Chart chart = emptyChart(outlook, EditText::tr("Danger"),
                             isOverWaves ? EditText::tr("1 is a loss")
                                         : EditText::tr("share of HP lost in %1 s").arg(figure(windowSec)));
    const auto valuesOf = [&](double Interval::* ofWave, double PlayedSample::* ofSample) {
        return playedValues(
            chart, outlook, [&](const PlayedFight& wave) { return wave.whole.danger.*ofWave; }, ofSample);
    };
    chart.addPlayed({isOverWaves ? EditText::tr("95% interval") : EditText::tr("8 runs in 10"), Style::Band,
                     ThemeColor::Accent, valuesOf(&Interval::high, &PlayedSample::dangerHigh),
                     valuesOf(&Interval::low, &PlayedSample::dangerLow)});
    chart.addPlayed({EditText::tr("Danger"), chart.positions.size() > 1 ? Style::Line : Style::Bars, ThemeColor::Accent,
                     valuesOf(&Interval::mean, &PlayedSample::danger)});
    addLossAndRunsLeft(chart, playedValues(
                                  chart, outlook, [](const PlayedFight& wave) { return wave.samples.back().left; },
                                  &PlayedSample::left));
    return chart;
}

Chart dangerChart(const Periods& periods) {
    Chart chart = emptyChart(periods,
                             periods.kind == Periods::Kind::Wave     ? EditText::tr("Danger by wave")
                             : periods.kind == Periods::Kind::Minute ? EditText::tr("Danger by minute")
                                                                     : EditText::tr("Danger by act"),
                             EditText::tr("1 is a loss"));
    const auto valuesOf = [&](double Interval::* part) {
        return playedValues(periods, [&](const Periods::Period& period) { return period.span->danger.*part; });
    };
    chart.addPlayed({EditText::tr("95% interval"), Style::Band, ThemeColor::Accent, valuesOf(&Interval::high),
                     valuesOf(&Interval::low)});
    chart.addPlayed({EditText::tr("Danger"), chart.positions.size() > 1 ? Style::Line : Style::Bars, ThemeColor::Accent,
                     valuesOf(&Interval::mean)});
    addLossAndRunsLeft(chart, playedValues(periods, [&](const Periods::Period& period) {
                           return static_cast<double>(period.runsLeft) / periods.whole->runs;
                       }));
    return chart;
}

Chart aliveChart(const GameData& data, const Outlook& outlook) {
    Chart chart =
        emptyChart(outlook, EditText::tr("Enemies alive"),
                   outlook.isOverWaves() ? EditText::tr("monsters, the wave's mean") : EditText::tr("monsters"),
                   Chart::Quantity::Count);
    if (outlook.played() == nullptr) {
        return chart;
    }
    const auto noWave = [](const PlayedFight&) { return Chart::none; };
    chart.addPlayed({EditText::tr("8 runs in 10"), Style::Band, ThemeColor::DimText,
                     playedValues(chart, outlook, noWave, &PlayedSample::aliveHigh),
                     playedValues(chart, outlook, noWave, &PlayedSample::aliveLow)});
    const std::vector<std::string>& monsters = outlook.played()->monsters;
    for (std::size_t m = 0; m < monsters.size(); ++m) {
        std::vector<double> counts = playedValues(
            chart, outlook, [&](const PlayedFight& wave) { return meanAliveOf(wave, m); },
            [&](const PlayedSample& sample) { return sample.aliveByMonster[m]; });
        if (hasAmounts(counts)) {
            chart.addPlayed(seriesOfMonster(data, monsters[m], Style::Bars, std::move(counts)));
        }
    }
    return chart;
}

Chart levelChart(const Outlook& outlook) {
    Chart chart =
        emptyChart(outlook, EditText::tr("Level"),
                   outlook.isOverWaves() ? EditText::tr("at the wave's end") : std::string(), Chart::Quantity::Count);
    chart.addPlayed(
        {EditText::tr("Played"), outlook.isOverWaves() ? Style::Bars : Style::Line, 1,
         playedValues(chart, outlook, [](const PlayedFight& wave) { return wave.whole.level; }, &PlayedSample::level)});
    return chart;
}

Chart goldChart(const Outlook& outlook) {
    Chart chart = emptyChart(outlook, EditText::tr("Gold in hand"),
                             outlook.isOverWaves() ? EditText::tr("at the wave's end") : std::string());
    chart.addPlayed(
        {EditText::tr("Played"), outlook.isOverWaves() ? Style::Bars : Style::Line, 0,
         playedValues(
             chart, outlook, [](const PlayedFight& wave) { return wave.samples.back().gold; }, &PlayedSample::gold)});
    return chart;
}

Chart timeToKillChart(const GameData& data, const Periods& periods, double TimeToKill::* measure) {
    const bool isInHits = measure == &TimeToKill::hits;
    Chart chart = emptyChart(periods, isInHits ? EditText::tr("Hits to kill") : EditText::tr("Seconds to kill"),
                             EditText::tr("without bosses"));
    if (periods.whole == nullptr) {
        return chart;
    }
    for (const auto& entry : periods.whole->timesToKill) {
        const std::string& id = entry.first;
        if (const MonsterRow* row = data.monsters.find(id); row == nullptr || !row->isBoss()) {
            // A monster may skip waves, and a line would then have nothing to join.
            chart.addPlayed(seriesOfMonster(data, id, chart.isOverTime() ? Style::Line : Style::Points,
                                            playedValues(periods, [&](const Periods::Period& period) {
                                                const TimeToKill* time = entryOf(period.span->timesToKill, id);
                                                return time != nullptr && time->kills > 0 ? time->*measure
                                                                                          : Chart::none;
                                            })));
        }
    }
    if (isInHits) { // The seconds are 0 where one hit kills, which a logarithmic scale cannot show.
        fitScale(chart);
    }
    return chart;
}

Chart economyChart(const Periods& periods, Accounts Ledger::* currency) {
    // The palette has seven colours, and each account keeps its own.
    constexpr std::array<const char*, 3> moreColors{"#882255", "#44aa99", "#999999"};
    constexpr std::size_t inPalette = accountCount - moreColors.size();
    Chart chart = emptyChart(
        periods, currency == &Ledger::gold ? EditText::tr("Gold by source") : EditText::tr("Experience by source"),
        periods.kind == Periods::Kind::Wave     ? EditText::tr("in each wave")
        : periods.kind == Periods::Kind::Minute ? EditText::tr("in each minute")
                                                : EditText::tr("in each act"));
    for (std::size_t i = 0; i < accountCount; ++i) {
        std::vector<double> earned = playedValues(periods, [&](const Periods::Period& period) {
            return std::max(0.0, (period.span->ledger.*currency).amounts.at(i));
        });
        if (hasAmounts(earned)) {
            chart.addPlayed({accountName(static_cast<Account>(i)), Style::Bars,
                             i < inPalette ? paletteColor(static_cast<int>(i)) : moreColors.at(i - inPalette),
                             std::move(earned)});
        }
    }
    std::vector<double> spent =
        playedValues(periods, [&](const Periods::Period& period) { return spentOf(period.span->ledger.*currency); });
    if (hasAmounts(spent)) {
        chart.addPlayed({EditText::tr("Spent"), chart.isOverTime() ? Style::Line : Style::Mark, ThemeColor::Text,
                         std::move(spent)});
    }
    return chart;
}

} // namespace hs::app
