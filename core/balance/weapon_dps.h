// A weapon's damage a second, measured by playing its rehearsal.
#pragma once

#include "core/game/state/run_setup.h"
#include "core/model/fwd.h"

#include <stop_token>
#include <string>
#include <vector>

namespace hs {

struct LevelDps {
    int level = 1;
    double single = 0;
    /// Summed over the crowd.
    double crowd = 0;
};

/// The steady rate at which the dummies lose HP, to statuses and triggers too. A critical hit counts at its
/// expectation. `canRehearse` must hold. Once `stop` is requested, the result means nothing.
double measureDps(const GameDataPtr& data, const std::string& weapon, int level, int dummies,
                  const std::stop_token& stop = {});

/// For each level at which the weapon can be held.
std::vector<LevelDps> measureLevels(const GameDataPtr& data, const std::string& weapon,
                                    const std::stop_token& stop = {});

} // namespace hs
