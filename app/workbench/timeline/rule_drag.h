#pragma once

#include "core/balance/forecast.h"

#include <QString>

namespace hs::ui {

/// The parts of a rule's bar that can be dragged.
enum class Grip { Start, End, Body, Interval, Size };

/// Where the rule's bar ends: at its own end if that limits it, or else one interval after its last firing.
double barEndSec(const ForecastRule& rule, double durationSec);

struct DragDistance {
    /// Along the time axis.
    double sec = 0;
    /// To the right or up.
    int pixels = 0;
    /// Times land on multiples of this.
    double snapSec = 1;
};

/// The rule after its grip has been dragged so far. It is always a valid one.
SpawnRow dragged(const ForecastRule& rule, const StageRow& stage, double durationSec, Grip grip, DragDistance distance);

/// "every 2 s" and "size 2–8".
QString gripText(const SpawnRow& rule, Grip grip);
/// For the undo history.
std::string dragLabel(const SpawnRow& rule, Grip grip);

} // namespace hs::ui
