#include "core/game/state/clock.h"

#include "core/base/translation.h"

#include <algorithm>

namespace hs {

ClockFace clockFace(const RunState& state, const Settings& settings) {
    ClockFace face;
    const bool timeIsScore = state.stage.mode == StageMode::Endless;
    if ((state.result == RunResult::Clear || state.result == RunResult::Fail) && !timeIsScore) {
        face.red = state.result == RunResult::Fail;
        if (settings.clockEnd == ClockEnd::Text) {
            face.text = face.red ? GameText::tr("FAILED") : GameText::tr("CLEAR!");
        }
        return face;
    }
    if (const std::optional<Tick> since = state.world.overtimeSince) {
        return {"+" + formatClock((state.tick - *since) / ticksPerSec), true, 0, {}};
    }
    if (!state.fight().hasTimeLimit()) {
        face.text = formatClock(state.fightTick() / ticksPerSec);
        return face;
    }
    const double leftSec = std::max(0.0, snapDecimal(state.fight().durationSec - secondsAt(state.fightTick())));
    face.text = formatClock(static_cast<int>(std::ceil(leftSec)));
    face.red = leftSec <= settings.clockWarnSec;
    if (face.red && settings.clockPulse) {
        face.pulse = (1 + direction(leftSec).x) / 2; // Largest as the digits change.
    }
    if (settings.clockBar) {
        face.bar = leftSec / state.fight().durationSec;
    }
    return face;
}

} // namespace hs
