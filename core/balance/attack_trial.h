// Searches for a way to come through one attack of a monster unhurt, by playing it on an open field.
#pragma once

#include "core/balance/escape_search.h"
#include "core/model/fwd.h"
#include "core/model/rows/monster_attack_row.h"
#include "core/model/rows/player_rows.h"
#include "core/model/rows/settings.h"

#include <optional>
#include <stop_token>

namespace hs {

/// With the doll and the settings, all that the search depends on: equal trials have equal results.
struct AttackTrial {
    /// Without what cannot change whether it hits: its owner, its timing, its strength and its look.
    MonsterAttackRow attack;
    /// Metres from the monster's middle to the player's as it begins.
    double distance = 0;
    double monsterRadius = 0;
    /// Metres a second at which the monster follows the player meanwhile.
    double chaseSpeed = 0;
    bool canBeJumped = false;

    bool operator==(const AttackTrial&) const = default;
};

/// From where the player usually is when it begins. Nothing for an attack that does no harm, or has no beginning.
std::optional<AttackTrial> trialOf(const MonsterRow& monster, const MonsterAttackRow& attack, const DollRow& doll);

/// An escape of one response, or of none where standing still is safe. It has no window: the search ends at the first.
std::optional<Escape> escapeFrom(const AttackTrial& trial, const DollRow& doll, const Settings& settings,
                                 const std::stop_token& stop);

} // namespace hs
