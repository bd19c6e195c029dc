#include "core/game/combat/volleys.h"

#include "core/game/combat/impacts.h"
#include "core/game/combat/layout.h"
#include "core/game/combat/projectiles.h"
#include "core/model/rows/monster_attack_row.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

using Aims = std::pmr::vector<Aiming>;

/// A stream for each volley, so that a warning can show a scatter before it is fired.
Random randomOf(const RunState& state, const Volley& volley) {
    const AttackSource& source = volley.source;
    return {state.fightSeed, "volley",
            Hasher().add(source.weapon, source.attacker.id, volley.since, volley.index).value()};
}

/// Up to `count` foes in the weapon's range and sight, the best first.
Foes targetsOf(const Attack& attack, std::size_t count, Random& random) {
    const Player& player = attack.world.state.player;
    const Aim aim = attack.parts.aim;
    float range = toFloat(attack.parts.range);
    range = std::min(range, player.sight.value_or(range));
    std::pmr::vector<std::pair<double, Foe>> best(attack.world.scratch);
    for (const Foe& foe : attack.foesNear(player.position, range)) {
        const bool byGap = aim != Aim::Random && aim != Aim::Strongest;
        // A farther one needs no test for walls.
        const auto gap =
            attack.gapTo(player.position, foe, byGap && best.size() == count ? toFloat(best.back().first) : range);
        if (gap) {
            const double rank = byGap ? *gap : aim == Aim::Random ? random.unit() : -foe.monster->hp;
            best.emplace(std::ranges::find_if(best, [&](const auto& other) { return rank < other.first; }), rank, foe);
            best.resize(std::min(best.size(), count));
        }
    }
    Foes foes(best.size(), attack.world.scratch);
    std::ranges::transform(best, foes.begin(), [](const auto& entry) { return entry.second; });
    return foes;
}

/// Empty if the weapon needs a target and has none.
Aims aimsOfWeapon(const Attack& attack, Random& random) {
    const RunState& state = attack.world.state;
    const AttackParts& parts = attack.parts;
    const Vec2 from = state.player.position;
    const int wanted = parts.aimsAtFoe() && parts.layout == ShotLayout::Targets ? std::max(1, parts.count) : 1;
    Aims aims(attack.world.scratch);
    if (parts.aimsAtFoe() || parts.needsTarget) {
        for (const Foe& foe : targetsOf(attack, static_cast<std::size_t>(wanted), random)) {
            aims.push_back({from, normalized(foe.position - from, state.player.facing), foe.position, foe.id});
        }
    }
    if (aims.empty() ? !parts.needsTarget : !parts.aimsAtFoe()) {
        const Vec2 facing = parts.aim == Aim::Random ? random.anyDirection() : state.player.facing;
        aims.assign(1,
                    aimAlong(parts, attack.terrain(), from, facing, state.weapons[attack.source.weapon].volleysFired));
    }
    return aims;
}

/// A monster's volley keeps the heading of its wind-up, and starts from where the monster is now.
std::optional<Aiming> aimOfMonster(const RunState& state, const Volley& volley) {
    const AttackParts& parts = *volley.source.hostile;
    Aiming aim = volley.aim;
    if (!volley.isPosthumous) {
        const Monster* monster = state.findMonster(volley.source.attacker.id);
        if (monster == nullptr || monster->ailments.isFrozen) {
            return std::nullopt;
        }
        aim.point += parts.aimsAtFoe() ? Vec2{} : monster->position - aim.from;
        aim.from = monster->position;
    }
    if (parts.aim == Aim::Sides && volley.index % 2 == 1) {
        aim = {aim.from, -aim.heading, aim.from + aim.from - aim.point};
    }
    return aim;
}

void fireShots(const Attack& attack, std::span<const Aiming> aims, Random& random) {
    const AttackParts& parts = attack.parts;
    for (int i = 0; i < parts.shotsInVolley(); ++i) {
        const std::optional<Aiming> shot = shotOf(parts, attack.terrain(), aims, i, random);
        if (shot && parts.isInstant()) {
            hitAtOnce(attack, *shot);
        } else if (shot && parts.motion == Motion::Zone) {
            leaveZone(attack, shot->point);
        } else if (shot) {
            launchProjectile(attack, *shot);
        }
    }
}

/// Says whether it was fired.
bool fireVolley(World& world, const Crowd& crowd, const Volley& volley) {
    const Attack attack(world, crowd, volley.source);
    Random random = randomOf(world.state, volley);
    if (volley.source.hostile) {
        const std::optional<Aiming> aim = aimOfMonster(world.state, volley);
        if (aim) {
            fireShots(attack, {&*aim, 1}, random);
        }
        return aim.has_value();
    }
    const Aims aims = aimsOfWeapon(attack, random);
    if (!aims.empty()) {
        fireShots(attack, aims, random);
        ++world.state.weapons[volley.source.weapon].volleysFired;
    }
    return !aims.empty();
}

void queueFrom(RunState& state, Volley volley, int index) {
    const AttackParts& parts = partsOf(state, volley.source);
    const Tick firstAt = volley.dueAt;
    for (volley.index = index; volley.index < parts.volleys(); ++volley.index) {
        volley.dueAt = firstAt + tickAt(parts.burstDelaySec * volley.index);
        state.volleys.push_back(volley);
    }
}

} // namespace

bool beginWeaponAttack(World& world, const Crowd& crowd, std::uint32_t weapon) {
    RunState& state = world.state;
    const AttackParts& parts = state.weapons[weapon].stats;
    // A weapon that is ready asks on every tick, mostly in vain.
    if (const AttackSource source{weapon};
        parts.needsTarget &&
        !Attack(world, crowd, source).mayHaveFoeNear(state.player.position, toFloat(parts.range))) {
        return false;
    }
    const Volley first{{weapon}, state.tick, state.tick + tickAt(parts.windupSec)};
    const bool waits = first.dueAt > state.tick || parts.volleys() == 0;
    Random random;
    if (waits ? aimsOfWeapon(Attack(world, crowd, first.source), random).empty() : !fireVolley(world, crowd, first)) {
        return false;
    }
    queueFrom(state, first, waits ? 0 : 1);
    return true;
}

void queueVolleys(RunState& state, Volley first) {
    queueFrom(state, std::move(first), 0);
}

void fireVolleys(World& world, const Crowd& crowd, bool hostile) {
    RunState& state = world.state;
    const auto isDue = [&](const Volley& volley) {
        return volley.dueAt <= state.tick && (volley.source.hostile != nullptr) == hostile;
    };
    for (const Volley& volley : state.volleys) {
        if (isDue(volley)) {
            fireVolley(world, crowd, volley);
        }
    }
    std::erase_if(state.volleys, isDue);
}

void addWarningsOf(const RunState& state, const Terrain& terrain, const Volley& volley,
                   std::vector<Warning>& warnings) {
    const AttackParts& parts = *volley.source.hostile;
    const Terrain walls = parts.passesWalls ? Terrain(nullptr, state.origin) : terrain;
    const std::optional<Aiming> aim = aimOfMonster(state, volley);
    Random random = randomOf(state, volley);
    for (int i = 0; aim && i < parts.shotsInVolley(); ++i) {
        if (const std::optional<Aiming> shot = shotOf(parts, walls, {&*aim, 1}, i, random)) {
            Warning& warning = warnings.emplace_back(areaOf(parts, walls, *shot));
            warning.progress = static_cast<float>(state.tick - volley.since) /
                               static_cast<float>(std::max(1, volley.dueAt - volley.since));
            warning.landsAt = volley.dueAt;
        }
    }
}

} // namespace hs
