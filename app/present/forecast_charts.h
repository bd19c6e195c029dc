#pragma once

// What is planned in charts, with what is played beside it where there are runs.

#include "app/present/chart.h"
#include "app/present/outlook.h"

namespace hs::app {

// These three are over time, so an arena has them only for each of its waves.
Chart spawnedChart(const Outlook& outlook);
/// The score.
Chart difficultyChart(const Outlook& outlook);
/// What a Kills, Defence or Endless stage is about. The forecast must have a goal.
Chart goalChart(const Outlook& outlook);

// These are over the waves of an arena, and otherwise over time.
Chart countChart(const Outlook& outlook);
/// The score's index, or over time the score.
Chart indexChart(const Outlook& outlook);
Chart dpsChart(const Outlook& outlook);
/// The player as played, and in an arena as intended, beside the monsters that spawn, each against its own row.
Chart growthChart(const GameData& data, const Outlook& outlook);
/// MaxHp, Attack or MoveSpeed of each monster. Over waves it leaves out bosses, which do not scale.
Chart scalingChart(const GameData& data, const Forecast& forecast, const Conditions& conditions, Stat stat);

/// The score of the window that ends at `sec`, or in a Waves stage of the wave. `Chart::none` after the end.
double difficultyAt(const Forecast& forecast, double sec);

} // namespace hs::app
