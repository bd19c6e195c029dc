// The Balance workspace's charts. Each is over the waves of a Waves stage, and otherwise over time.
#pragma once

#include "app/workbench/charts/chart_data.h"

namespace hs::ui {

ChartData countChart(const Forecast& forecast);
ChartData indexChart(const Forecast& forecast);
ChartData growthChart(const GameData& data, const Forecast& forecast);

/// One of the stats of each monster that the stage spawns. Over waves it leaves out bosses, which do not scale.
ChartData scalingChart(const GameData& data, const Forecast& forecast, const Conditions& conditions,
                       double ScaledStats::* stat, const QString& unit);

/// Each stage's difficulty; by wave, of those that have waves.
ChartData stagesChart(const GameData& data, const std::vector<const Forecast*>& forecasts, ChartData::Axis axis);

/// A stage has one colour in the chart and in the table.
QColor stageColor(const GameData& data, StageId stage);

} // namespace hs::ui
