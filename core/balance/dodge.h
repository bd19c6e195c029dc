// The dodge check: each boss pattern is played in the real game against a player who tries to avoid it.
#pragma once

#include "core/balance/escape_search.h"
#include "core/game/state/run_setup.h"
#include "core/model/boss_plan.h"
#include "core/model/maps/map.h"
#include "core/model/rows/settings.h"
#include "core/schema/problem.h"

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace hs {

struct DodgeAttempt {
    /// Metres from the boss's middle at the start.
    double distance = 0;
    /// Nothing if none was found. One with no responses means that standing still is safe.
    std::optional<Escape> escape;

    /// 0 with no escape, and nothing if none is needed.
    std::optional<int> windowMs() const;
};

struct DodgeResult {
    Rehearsal of;
    /// In BossPattern; for an entry move, in BossPhase.
    RowId row{};
    std::vector<DodgeAttempt> attempts;
    /// From the end of the last danger: until the boss walks again, and until its next wind-up. Both without a combo.
    int recoveryMs = 0;
    int openingMs = 0;
    /// Of the hardest hit on a player who stands still, after defence.
    double damage = 0;

    /// The attempt with no escape, or else the narrowest. Null if standing still is safe from every distance.
    const DodgeAttempt* hardest() const;
    bool hasEscape() const { return hardest() == nullptr || hardest()->escape.has_value(); }
    /// The widest window at the hardest distance.
    std::optional<int> windowMs() const { return hardest() != nullptr ? hardest()->windowMs() : std::nullopt; }
};

/// The first playable stage that spawns the monster, and the wave in which it does, or 1.
std::optional<std::pair<StageId, int>> whereFought(const GameData& data, const std::string& monster);

/// The move as the editor loops it: on the map of that stage, from a middling distance.
/// The monster must be one that `data` can rehearse.
Rehearsal rehearsalOf(const GameData& data, const MonsterRow& monster, int phase, const std::string& pattern);

/// A warning for each row that has a result with no escape.
std::vector<Problem> dodgeProblems(const GameData& data, std::span<const DodgeResult> results);

} // namespace hs
