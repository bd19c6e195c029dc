// Dragging a spawn rule's bar on the timeline.
#pragma once

#include "core/balance/forecast.h"
#include "db/model/change_set.h"

namespace hs::app {

/// The parts of a rule's bar that can be dragged.
enum class Grip { Start, End, Body, Interval, Size };

/// Whether it is a wave's rule or an event that does not repeat.
inline bool firesOnce(const SpawnRow& rule) {
    return (rule.inWave || rule.event) && rule.waveCount == 1;
}

/// The number that the Interval or the Size grip changes. One that varies is edited in its cell, and not dragged.
const Varying& gripped(const SpawnRow& rule, Grip grip);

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

/// The rule after its grip has been dragged by `distance`. The result is always valid.
SpawnRow dragged(const ForecastRule& rule, const StageRow& stage, double durationSec, Grip grip, DragDistance distance);

/// The edit that turns `before` into `after`, its dragged form, and moves the rest of its squad with it.
db::ChangeSet dragRule(const db::ProjectState& state, const GameData& data, const SpawnRow& before,
                       const SpawnRow& after, Grip grip);

} // namespace hs::app
