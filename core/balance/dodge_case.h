#pragma once

// Running the dodge check. Its results are in dodge.h.

#include "core/balance/dodge.h"
#include "core/model/rows/monster_row.h"

#include <stop_token>

namespace hs {

/// One pattern of one phase of one monster, with all that its result depends on: equal cases have equal results.
struct DodgeCase {
    Rehearsal rehearsal;
    MonsterRow monster;
    BossRow boss;
    /// With this pattern first, and then those that it may chain.
    PhasePlan phase;
    std::shared_ptr<const Map> map;
    DollRow doll;
    Settings settings;

    bool operator==(const DodgeCase&) const = default;
};

/// Every pattern that a boss can pick, and every entry move that hurts, in the phases that its monster can reach.
std::vector<DodgeCase> dodgeCases(const GameData& data);

/// Checks one case. Nothing if it was stopped. It may run on any thread.
std::optional<DodgeResult> checkDodge(const GameDataPtr& data, const DodgeCase& what, const std::stop_token& stop = {});

std::vector<DodgeResult> checkDodges(const GameDataPtr& data, std::span<const DodgeCase> cases);

} // namespace hs
