#include "core/game/combat/orbits.h"

#include "core/game/combat/impacts.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hs {
namespace {

/// Calls `hit(foe, spirit)` for each spirit that has met a foe on its way to `turns` in this tick.
template <class Hit>
void forEachTouch(const Attack& attack, Vec2 centre, double turns, const Hit& hit) {
    const AttackParts& orbit = attack.parts;
    const double step = turnsPerTick(orbit);
    // Where each spirit was and is. Worked out for the first foe on their circle, and kept for the others.
    std::pmr::vector<std::pair<Vec2, Vec2>> ways(attack.world.scratch);
    for (const Foe& foe : attack.foesNear(centre, toFloat(orbit.range + orbit.radius))) {
        const float reach = toFloat(orbit.radius) + foe.radius;
        if (std::abs(length(foe.position - centre) - orbit.range) > reach || !attack.reaches(centre, foe)) {
            continue;
        }
        if (ways.empty()) {
            ways.reserve(static_cast<std::size_t>(orbit.count));
            for (int spirit = 0; spirit < orbit.count; ++spirit) {
                ways.emplace_back(spiritOffset(orbit, turns - step, spirit), spiritOffset(orbit, turns, spirit));
            }
        }
        const Vec2 offset = foe.position - centre;
        const float farthest = (reach + length(ways.empty() ? Vec2{} : ways[0].second - ways[0].first)) * 1.01F + 0.01F;
        for (int spirit = 0; spirit < orbit.count; ++spirit) {
            const auto [from, to] = ways[static_cast<std::size_t>(spirit)];
            if (lengthSquared(offset - to) <= farthest * farthest && (foe.monster == nullptr || foe.monster->hp > 0) &&
                distanceToLine(offset, from, to) <= reach) {
                hit(foe, spirit);
            }
        }
    }
}

bool strikeOutward(const Attack& attack, Vec2 centre, const Foe& foe) {
    if (!attack.strike(foe, normalized(foe.position - centre, {1, 0}))) {
        return false;
    }
    followUp(attack, foe.position, foe);
    leaveZone(attack, foe.position);
    return true;
}

} // namespace

Vec2 spiritOffset(const AttackParts& orbit, double turns, int spirit) {
    return direction(turns + static_cast<double>(spirit) / orbit.count) * toFloat(orbit.range);
}

bool spiritsAreOut(const AttackParts& orbit, Tick age) {
    return !orbit.lifetimeSec ||
           age % std::max(1, tickAt(*orbit.lifetimeSec + orbit.cooldownSec)) < tickAt(*orbit.lifetimeSec);
}

double turnsAtAge(const AttackParts& orbit, Tick age) {
    const double turns = turnsPerTick(orbit) * age;
    return turns - std::floor(turns);
}

void turnOrbit(World& world, const Crowd& crowd, std::uint32_t weapon, bool holdsFire) {
    RunState& state = world.state;
    HeldWeapon& held = state.weapons[weapon];
    const AttackSource source{weapon};
    const Attack attack(world, crowd, source);
    const double step = turnsPerTick(held.stats);
    held.turns += step - std::floor(held.turns + step);
    if (!holdsFire && spiritsAreOut(held.stats, state.tick - held.since)) {
        forEachTouch(attack, state.player.position, held.turns, [&](const Foe& foe, int spirit) {
            const auto id = static_cast<std::uint32_t>(foe.id);
            if (std::ranges::none_of(held.touched, [&](const HeldWeapon::Touch& any) {
                    return any.spirit == spirit && any.monster == id;
                })) {
                held.touched.push_back(
                    {spirit, id, state.tick + tickAt(held.stats.rehitSec.value_or(held.stats.cooldownSec))});
                strikeOutward(attack, state.player.position, foe);
            }
        });
    }
    std::erase_if(held.touched, [&](const HeldWeapon::Touch& touch) { return touch.until <= state.tick + 1; });
}

bool hitWithSpirits(const Attack& attack, Vec2 centre, Tick age) {
    bool hasHit = false;
    if (spiritsAreOut(attack.parts, age)) {
        forEachTouch(attack, centre, turnsAtAge(attack.parts, age),
                     [&](const Foe& foe, int) { hasHit = hasHit || strikeOutward(attack, centre, foe); });
    }
    return hasHit;
}

} // namespace hs
