#include "app/present/forecast_charts.h"
#include "app/present/outlook_series.h"
#include "core/base/translation.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <vector>

namespace hs::app {
namespace {

/// The sums of one stat over some monsters: as they spawn, and as their rows have it.
struct StatSums {
    double spawned = 0;
    double base = 0;
};

/// What a stat of the monsters that spawn is, in percent of their rows', by the key that `keyOf` gives each firing.
/// Bosses and named elites are left out, since they are stronger by design and not by growth.
template <class KeyOf>
std::map<int, double> enemyGrowth(const GameData& data, const Forecast& forecast, double ScaledStats::* stat,
                                  KeyOf keyOf) {
    std::map<std::size_t, double> bases;
    std::map<int, StatSums> sums;
    for (const ForecastSpawn& spawn : forecast.spawns) {
        const SpawnRow& rule = forecast.rules[spawn.rule].rule;
        const MonsterRow* row = data.monsters.find(forecast.monsters[spawn.monster].id);
        if (row == nullptr || row->isBoss() || row->isHarmless || !rule.affix.empty() ||
            (rule.event && rule.event->isSpecial())) {
            continue;
        }
        // A spawn row may give a monster its stats. The first then stands for its row.
        const double given = stat == &ScaledStats::hp ? rule.hp.value_or(row->hp) : rule.attack.value_or(row->attack);
        StatSums& sum = sums[keyOf(spawn, rule)];
        sum.spawned += spawn.count * spawn.stats.*stat;
        sum.base += spawn.count * bases.try_emplace(spawn.monster, given).first->second;
    }
    std::map<int, double> percents;
    for (const auto& [key, sum] : sums) {
        if (sum.base > 0) {
            percents[key] = snapDecimal(100 * sum.spawned / sum.base);
        }
    }
    return percents;
}

/// A figure of the player's in percent of its first value above 0, by wave or by minute from 0.
std::map<int, double> playerGrowth(const Periods& periods, double PlayedSpan::* measure) {
    std::map<int, double> percents;
    double first = 0;
    for (const Periods::Period& period : periods.all) {
        if (const double value = period.span->*measure; value > 0) {
            first = first > 0 ? first : value;
            percents[period.number - (periods.kind == Periods::Kind::Minute ? 1 : 0)] =
                snapDecimal(100 * value / first);
        }
    }
    return percents;
}

} // namespace

Chart growthChart(const GameData& data, const Outlook& outlook) {
    using Style = ChartSeries::Style;
    const Forecast& forecast = outlook.forecast();
    Chart chart = emptyChart(outlook, EditText::tr("Player and enemy growth"), EditText::tr("% of the start"));
    const auto minuteAt = [&](double sec) {
        return static_cast<int>(std::min(sec, outlook.endSec() - 0.5) / secsPerMinute);
    };
    // A wave or a minute without a value keeps the one before it.
    const auto along = [&](const std::map<int, double>& percents) {
        return seriesValues(chart.positions, [&](double position) {
            const auto after =
                percents.upper_bound(chart.isOverTime() ? minuteAt(position) : static_cast<int>(position));
            return after != percents.begin() ? std::prev(after)->second : Chart::none;
        });
    };
    const auto enemy = [&](double ScaledStats::* stat) {
        return along(enemyGrowth(data, forecast, stat, [&](const ForecastSpawn& spawn, const SpawnRow& rule) {
            return chart.isOverTime() ? minuteAt(spawn.sec) : rule.inWave->wave;
        }));
    };
    const auto intended = [&](double perWave) {
        return seriesValues(forecast.waves, [&](const WaveForecast& wave) {
            return snapDecimal(100 * (1 + perWave * (wave.row.number - forecast.waves.front().row.number)));
        });
    };
    const auto player = [&, periods = periodsOf(outlook)](double PlayedSpan::* measure) {
        std::vector<double> values = along(playerGrowth(periods, measure));
        const std::vector<double> reached = playedValues(
            chart, outlook, [](const PlayedFight&) { return 1.0; }, [](const PlayedSample&) { return 1.0; });
        for (std::size_t i = 0; i < reached.size(); ++i) {
            values[i] = std::isnan(reached[i]) ? Chart::none : values[i];
        }
        return values;
    };
    chart.add({EditText::tr("Enemy attack"), Style::Line, 3, enemy(&ScaledStats::attack)});
    chart.add({EditText::tr("Enemy HP"), Style::Line, 0, enemy(&ScaledStats::hp)});
    chart.addPlayed({EditText::tr("Player DPS"), Style::Line, 1, player(&PlayedSpan::availableDps)});
    chart.addPlayed({EditText::tr("Player HP"), Style::Line, 2, player(&PlayedSpan::maxHp)});
    chart.add({EditText::tr("Intended DPS"), Style::Dashed, 1, intended(data.settings.forecastDpsPerWave)});
    chart.add({EditText::tr("Intended HP"), Style::Dashed, 2, intended(data.settings.forecastHpPerWave)});
    fitScale(chart);
    return chart;
}

} // namespace hs::app
