#include "app/workbench/balance/balance_charts.h"

#include "app/present/describe.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/document/document.h"
#include "core/model/game_data.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace hs::ui {
namespace {

struct BalanceText {
    Q_DECLARE_TR_FUNCTIONS(Balance)
};

using Style = ChartSeries::Style;

/// The difficulty of the window that ends at `sec`; in a Waves stage, that of the wave.
double difficultyAt(const Forecast& forecast, double sec) {
    if (sec > forecast.durationSec) {
        return ChartData::none;
    }
    if (!forecast.waves.empty()) {
        return std::find_if(forecast.waves.rbegin(), forecast.waves.rend(),
                            [&](const WaveForecast& w) { return w.startSec <= sec; })
            ->forecast.difficulty;
    }
    return std::prev(std::upper_bound(forecast.samples.begin(), forecast.samples.end(), sec,
                                      [](double t, const ForecastSample& s) { return t < s.sec; }))
        ->difficulty;
}

} // namespace

ChartData countChart(const Forecast& forecast) {
    if (forecast.waves.empty()) {
        return spawnedChart(forecast);
    }
    ChartData chart = overWaves(forecast, BalanceText::tr("Count per wave"), BalanceText::tr("monsters"));
    chart.isCount = true;
    chart.flagged = byWave(forecast, [](const WaveForecast& w) { return w.countMiss; });
    chart.addIfAny(
        {BalanceText::tr("Count guide"), theme().dimText, Style::Band,
         byWave(forecast, [](const WaveForecast& w) { return w.guide ? w.guide->maxCount : ChartData::none; }),
         byWave(forecast, [](const WaveForecast& w) { return w.guide ? w.guide->minCount : ChartData::none; })});
    for (const ForecastMonster& monster : forecast.monsters) {
        const auto countIn = [&](const WaveForecast& wave) {
            const std::vector<ForecastMonster>& all = wave.forecast.monsters;
            const auto found = std::ranges::find_if(all, [&](const ForecastMonster& m) { return m.id == monster.id; });
            return found != all.end() ? found->count : 0;
        };
        chart.series += {toQt(monster.name), QColor(toQt(monster.color)), Style::Stacked, byWave(forecast, countIn), {},
                         monster.id};
    }
    if (forecast.offspringCount > 0) {
        chart.series += {BalanceText::tr("Offspring (apart)"), theme().dimText, Style::Reference,
                         byWave(forecast, [](const WaveForecast& w) { return w.forecast.offspringCount; })};
    }
    chart.addIfAny({BalanceText::tr("Target"), theme().text, Style::Mark,
                    byWave(forecast, [](const WaveForecast& w) { return w.row.targetCount; })});
    return chart;
}

ChartData indexChart(const Forecast& forecast) {
    if (forecast.waves.empty()) {
        return difficultyChart(forecast);
    }
    ChartData chart = overWaves(forecast, BalanceText::tr("Difficulty index"),
                                BalanceText::tr("wave %1 = 100").arg(forecast.waves.front().row.number));
    chart.flagged = byWave(forecast, [](const WaveForecast& w) { return w.difficultyMiss; });
    chart.series += {BalanceText::tr("Index"), theme().chartLine, Style::Stacked,
                     byWave(forecast, [](const WaveForecast& w) { return w.index.value_or(0); })};
    chart.addIfAny(
        {BalanceText::tr("Target"), theme().text, Style::Reference, byWave(forecast, &WaveForecast::targetIndex)});
    return chart;
}

ChartData growthChart(const GameData& data, const Forecast& forecast) {
    const Settings& settings = data.settings;
    const StageRow& stage = *data.stages.find(forecast.stage);
    ChartData chart = forecast.waves.empty() ? overTime(forecast, {}, {}) : overWaves(forecast, {}, {});
    chart.title = BalanceText::tr("Player and enemy growth");
    chart.unit = BalanceText::tr("% of the start");
    const auto linear = [&](double perWave, double perMinute) {
        return forecast.waves.empty()
                   ? bySample(forecast,
                              [&](const ForecastSample& s) { return snapDecimal(100 * (1 + perMinute * s.sec / 60)); })
                   : byWave(forecast, [&](const WaveForecast& w) {
                         return snapDecimal(100 * (1 + perWave * (w.row.number - 1)) *
                                            (1 + perMinute * w.startSec / 60));
                     });
    };
    if (forecast.waves.empty()) {
        const double first = forecast.samples.front().dpsAvailable;
        chart.series += {BalanceText::tr("Player DPS"), seriesColor(1), Style::Line,
                         bySample(forecast, [&](const ForecastSample& s) {
                             return first > 0 ? snapDecimal(100 * s.dpsAvailable / first) : 100;
                         })};
    } else {
        chart.series +=
            {BalanceText::tr("Player DPS"), seriesColor(1), Style::Line, linear(settings.forecastDpsPerWave, 0)};
        chart.series +=
            {BalanceText::tr("Player HP"), seriesColor(2), Style::Reference, linear(settings.forecastHpPerWave, 0)};
    }
    chart.series +=
        {BalanceText::tr("Enemy HP"), seriesColor(0), Style::Line, linear(settings.waveHpGrowth, stage.hpGrowthPerMin)};
    // Under the player's HP, whose dashes then show on it when the two are equal.
    chart.series.insert(1, {BalanceText::tr("Enemy attack"), seriesColor(3), Style::Line,
                            linear(settings.waveAttackGrowth, stage.attackGrowthPerMin)});
    return chart;
}

ChartData scalingChart(const GameData& data, const Forecast& forecast, const Conditions& conditions,
                       double ScaledStats::* stat, const QString& unit) {
    const Scenario scenario(data, *data.stages.find(forecast.stage), conditions);
    const Stat which = stat == &ScaledStats::hp       ? Stat::MaxHp
                       : stat == &ScaledStats::attack ? Stat::Attack
                                                      : Stat::MoveSpeed;
    const QString title = BalanceText::tr("Stat scaling");
    const StageRow& stage = *data.stages.find(forecast.stage);
    ChartData chart = forecast.waves.empty() ? overTime(forecast, title, unit) : overWaves(forecast, title, unit);
    for (const ForecastMonster& listed : forecast.monsters) {
        SpawnRow rule = std::ranges::find_if(forecast.rules, [&](const ForecastRule& r) {
                            return std::ranges::any_of(r.mix, [&](const auto& member) {
                                return forecast.monsters[member.first].id == listed.id;
                            });
                        })->rule;
        const MonsterRow monster = monsterOf(*data.monsters.find(listed.id), rule);
        const auto at = [&](double sec, int level) {
            return snapDecimal(statValue(
                scaledStats(monster, rule, stage, data.settings, sec, scenario.act(), level).*stat, which,
                subjectOf(monster), scenario.modifiersAt(sec + (rule.inWave ? rule.inWave->earlierWavesSec : 0))));
        };
        const auto inWave = [&](const WaveForecast& wave) {
            rule.inWave = WavePart{.wave = wave.row.number, .earlierWavesSec = wave.startSec};
            return at(0, 1);
        };
        if (forecast.waves.empty() || monster.behavior != Behavior::Boss) {
            chart.series += {toQt(listed.name),
                             QColor(toQt(listed.color)),
                             Style::Line,
                             forecast.waves.empty()
                                 ? bySample(forecast, [&](const ForecastSample& s) { return at(s.sec, s.level); })
                                 : byWave(forecast, inWave),
                             {},
                             listed.id};
        }
    }
    return chart;
}

QColor stageColor(const GameData& data, StageId stage) {
    return seriesColor(static_cast<std::size_t>(data.stages.find(stage) - &data.stages.front()));
}

ChartData stagesChart(const GameData& data, const std::vector<const Forecast*>& forecasts, ChartData::Axis axis) {
    constexpr double mostSamples = 600;
    const bool overTime = axis == ChartData::Axis::Time;
    std::set<double> positions;
    double longestSec = 0;
    for (const Forecast* forecast : forecasts) {
        longestSec = std::max(longestSec, overTime ? forecast->durationSec : 0);
        for (const WaveForecast& wave : forecast->waves) {
            positions.insert(overTime ? wave.startSec : wave.row.number);
        }
    }
    const int stride = std::max(1, static_cast<int>(std::ceil(longestSec / mostSamples)));
    for (int sec = 0; sec < longestSec + stride && longestSec > 0; sec += stride) {
        positions.insert(std::min<double>(sec, longestSec));
    }
    ChartData chart{BalanceText::tr("Stages side by side"),
                    BalanceText::tr("difficulty"),
                    {positions.begin(), positions.end()},
                    {},
                    axis};
    for (const Forecast* forecast : forecasts) {
        ChartSeries series{toQt(app::stageTitle(*data.stages.find(forecast->stage))), stageColor(data, forecast->stage),
                           Style::Line};
        for (const double position : positions) {
            const auto wave =
                std::ranges::find_if(forecast->waves, [&](const WaveForecast& w) { return w.row.number == position; });
            series.values += overTime                        ? difficultyAt(*forecast, position)
                             : wave != forecast->waves.end() ? wave->forecast.difficulty
                                                             : ChartData::none;
        }
        chart.addIfAny(series);
    }
    return chart;
}

} // namespace hs::ui
