#pragma once

// Paints what a chart shows behind its series and over them.

#include "app/workbench/charts/chart_axes.h"

#include <QPainter>

namespace hs::ui {

/// The share of its position's width that a group of bars fills.
constexpr double groupWidth = 0.8;

/// Of figures from runs that are out of date.
constexpr double dimmedOpacity = 0.35;

/// In the current theme.
QColor colorOf(const app::ChartSeries& series);

void paintGrid(QPainter& painter, const app::Chart& chart, const ChartAxes& axes);
/// The ticks' labels, the warnings, the series of the Mark style, and a dot for each row on a line or of the Points
/// style. `chart` is from Chart::stacked().
void paintLabelsAndMarks(QPainter& painter, const app::Chart& chart, const ChartAxes& axes, const QFont& font,
                         const PictureAt& pictureAt, bool dimsPlayed);
/// In the middle of a plot that has no series, and otherwise in its upper right corner.
void paintNote(QPainter& painter, const ChartAxes& axes, const QFont& font, const QString& note, bool isAlone);

} // namespace hs::ui
