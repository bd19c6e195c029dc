#pragma once

// A forecast in charts.

#include "app/present/chart.h"
#include "core/balance/forecast.h"

namespace hs::app {

// These four need samples, which a Waves stage has only in the forecasts of its waves.
Chart spawnedChart(const Forecast& forecast);
Chart aliveChart(const Forecast& forecast);
Chart difficultyChart(const Forecast& forecast);
/// What a Kills, Defence or Endless stage is about. The forecast must have a goal.
Chart goalChart(const Forecast& forecast);

// These are over the waves of a Waves stage, and otherwise over time.
Chart countChart(const Forecast& forecast);
Chart indexChart(const Forecast& forecast);
Chart dpsChart(const Forecast& forecast);
Chart growthChart(const GameData& data, const Forecast& forecast);
/// MaxHp, Attack or MoveSpeed of each monster. Over waves it leaves out bosses, which do not scale.
Chart scalingChart(const GameData& data, const Forecast& forecast, const Conditions& conditions, Stat stat);
/// The count and the difficulty against their targets, without a series for each monster.
std::vector<Chart> summaryCharts(const Forecast& forecast);

/// Each stage's difficulty. Over waves it leaves out the stages that have none.
Chart stagesChart(const GameData& data, const std::vector<const Forecast*>& forecasts, Chart::Axis axis);
/// The difficulty or the total HP of stages across acts. `stages` has, for each of `names`, a forecast of each act.
Chart actsChart(const std::string& title, const std::vector<std::string>& names,
                const std::vector<std::vector<Forecast>>& stages, double Forecast::* total);
/// The stage's index into the palette, in every chart and table.
int stageColor(const GameData& data, StageId stage);

/// The difficulty of the window that ends at `sec`, or in a Waves stage of the wave. `Chart::none` after the end.
double difficultyAt(const Forecast& forecast, double sec);

} // namespace hs::app
