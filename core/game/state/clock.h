#pragma once

#include "core/game/state/state.h"

namespace hs {

/// What the HUD's clock shows. It follows ticks alone, so it stands still in a pause or a menu.
struct ClockFace {
    /// mm:ss left, rounded up; mm:ss played when there is no limit; +mm:ss in overtime; or CLEAR! or FAILED. Empty when
    /// hidden.
    std::string text;
    bool red = false;
    /// 0 to 1: how far the pulse has swollen the digits.
    double pulse = 0;
    /// The share of the time that is left, when there is a bar.
    std::optional<double> bar;
};

ClockFace clockFace(const RunState& state, const Settings& settings);

} // namespace hs
