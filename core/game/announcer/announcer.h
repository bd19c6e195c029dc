// The announcer only speaks: nothing in the fight depends on it.
#pragma once

#include "core/game/state/world.h"

namespace hs {

struct LineArguments {
    std::string monster{};
    int count = 0;
    /// Said in place of the table's text, if it is not empty.
    std::string ownLine{};
    /// For the cues Threat and Objective: the FromThreatSec or the BelowHp of the lines that fit.
    std::optional<double> threshold{};
};

void announce(World& world, Cue cue, const LineArguments& arguments = {});

/// Once a second, measures the threat, and announces it if it has crossed a line's threshold.
void watchThreat(World& world);

/// The thresholds of the cue's lines in this stage, ascending.
std::vector<double> thresholdsOf(const GameData& data, StageId stage, Cue cue);

} // namespace hs
