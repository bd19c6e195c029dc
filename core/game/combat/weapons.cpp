#include "core/game/combat/weapons.h"

#include "core/game/combat/impacts.h"
#include "core/game/combat/orbits.h"
#include "core/game/combat/projectiles.h"
#include "core/game/combat/statuses.h"
#include "core/game/combat/volleys.h"

#include <algorithm>

namespace hs {

void stepWeapons(World& world, const Crowd& crowd) {
    RunState& state = world.state;
    flyProjectiles(world, crowd, state.projectiles);
    const bool holdsFire =
        state.input.holdFire || state.tick < state.player.stunnedUntil || state.player.ailments.isFrozen;
    for (std::uint32_t i = 0; i < state.weapons.size(); ++i) {
        HeldWeapon& weapon = state.weapons[i];
        if (weapon.stats.motion == Motion::Orbit) {
            turnOrbit(world, crowd, i, holdsFire);
            continue;
        }
        // The overshoot below zero is carried into the next cooldown, so the rate is exact and not rounded to ticks.
        weapon.cooldownLeftSec -= weapon.cooldownLeftSec > 0 ? secondsAt(1) : 0;
        if (weapon.cooldownLeftSec < secondsAt(1) && snapDecimal(weapon.cooldownLeftSec) <= 0) {
            weapon.cooldownLeftSec = !holdsFire && beginWeaponAttack(world, crowd, i)
                                         ? std::max(0.0, weapon.cooldownLeftSec + weapon.stats.cooldownSec)
                                         : 0;
        }
    }
    fireVolleys(world, crowd, false);
    burnZones(world, crowd);
    stepStatuses(world);
}

} // namespace hs
