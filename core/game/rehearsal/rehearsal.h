// A run with no stage, in which one thing is on show. `Rehearsal` says what.
#pragma once

#include "core/game/state/world.h"

namespace hs {

enum class Shown {
    BossMove,
    /// The player is unarmed. The monster comes, attacks, is killed, and comes again. All its drops fall, whatever
    /// their chance. With `once` it makes each attack once, from `leadTicks` on, and is neither killed nor replaced. A
    /// `distance` of 0 leaves the choice to the monster's attacks.
    Monster,
    /// The player holds it alone, with no help from the doll or from PlayerDps. With `once` the dummies are not moved
    /// by knockback and take no time to walk, so that what they lose depends on the weapon only.
    Weapon,
};

Shown shownIn(const GameData& data, const Rehearsal& rehearsal);

/// Whether what it names is there, and no row which that uses has an error.
bool canRehearse(const GameData& data, const Rehearsal& rehearsal);

/// Puts what is on show on the field.
void beginRehearsal(World& world);

/// At the end of a tick. It may add and remove monsters.
void stepRehearsal(World& world);

} // namespace hs
