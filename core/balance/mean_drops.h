#pragma once

#include "core/model/fwd.h"

namespace hs {

struct MeanDrops {
    double xp = 0;
    double chestPercent = 0;
};

/// What one monster leaves on average at a Luck of 1, by its own cells and the Drop rows. `eliteShare` is from 0 to 1.
MeanDrops meanDropsOf(const GameData& data, const MonsterRow& monster, double eliteShare = 0);

} // namespace hs
