#pragma once

// Paints the parts of the timeline.

#include "app/workbench/timeline/timeline_layout.h"

#include <QPainter>

namespace hs::ui {

void paintLanes(QPainter& painter, const TimelineLayout& layout);
/// Each rule's bar, with its firings, its quota or its event's monsters.
void paintRules(QPainter& painter, const TimelineLayout& layout, const Forecast& forecast, const GameData& data);
/// The outline and the labels of the selected rule. `held` is the grip under the pressed button, if any.
void paintSelection(QPainter& painter, const TimelineLayout& layout, const ForecastRule& rule, const QString& count,
                    std::optional<Grip> held, bool hasMoved);

} // namespace hs::ui
