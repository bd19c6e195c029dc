#include "core/game/horde/warnings.h"

#include "core/game/bosses/areas.h"
#include "core/game/combat/layout.h"
#include "core/game/combat/orbits.h"
#include "core/game/combat/projectiles.h"
#include "core/game/combat/volleys.h"
#include "core/game/horde/attacks.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {
namespace {

bool windsUp(const Monster& monster) {
    return monster.action == Action::Windup || monster.action == Action::Fuse;
}

/// Whether a volley covers other ground than those before it.
bool isNewGround(const Volley& volley) {
    const AttackParts& parts = *volley.source.hostile;
    return volley.index == 0 || parts.layout == ShotLayout::Scatter || (parts.aim == Aim::Sides && volley.index == 1);
}

void addWindup(const RunState& state, const Terrain& terrain, const Monster& monster, std::vector<Warning>& warnings) {
    Volley volley = woundUpVolley(state, monster);
    const AttackParts& parts = *volley.source.hostile;
    if (parts.motion == Motion::Dash) {
        const Terrain walls = monster.passesWalls ? Terrain(nullptr, state.origin) : terrain;
        const Vec2 end = endBeforeWall(walls, monster.position, monster.heading,
                                       toFloat(parts.range) * monster.ailments.speedFactor);
        const float progress = static_cast<float>(state.tick - volley.since) /
                               static_cast<float>(std::max(1, volley.dueAt - volley.since));
        warnings.push_back({monster.position, end, monster.radius, progress, volley.dueAt});
        if (const float impact = toFloat(std::max(parts.blastRadius, parts.zoneRadius)); impact > 0) {
            warnings.push_back({end, end, impact, progress, volley.dueAt + tickAt(parts.range / parts.speed)});
        }
        return;
    }
    for (; volley.index < parts.volleys() && isNewGround(volley); ++volley.index) {
        volley.dueAt = monster.actsAt + tickAt(parts.burstDelaySec * volley.index);
        addWarningsOf(state, terrain, volley, warnings);
    }
}

void addSpirits(const RunState& state, const Monster& monster, std::vector<Warning>& hazards) {
    constexpr Tick aheadTicks = 15;
    const Tick age = state.tick - monster.entersAt;
    for (const SharedAttack& orbit : state.kinds[monster.kind].attacks) {
        for (int spirit = 0; orbit->motion == Motion::Orbit && spiritsAreOut(*orbit, age) && spirit < orbit->count;
             ++spirit) {
            hazards.push_back({monster.position + spiritOffset(*orbit, turnsAtAge(*orbit, age), spirit),
                               monster.position + spiritOffset(*orbit, turnsAtAge(*orbit, age + aheadTicks), spirit),
                               toFloat(orbit->radius)});
        }
    }
}

} // namespace

void addWarnings(const RunState& state, const Terrain& terrain, std::vector<Warning>& warnings) {
    for (const Monster& monster : state.monsters) {
        if (windsUp(monster)) {
            addWindup(state, terrain, monster, warnings);
        }
    }
    const Volley* last = nullptr;
    for (const Volley& volley : state.volleys) {
        const bool repeats =
            last != nullptr && last->source.attacker.id == volley.source.attacker.id && last->since == volley.since;
        if (volley.source.hostile && (!repeats || isNewGround(volley))) {
            addWarningsOf(state, terrain, volley, warnings);
        }
        last = &volley;
    }
    for (const Projectile& shot : state.shots) {
        if (shot.source.hostile->isPlaced()) {
            warnings.push_back(pathOf(state, shot));
        }
    }
    addBossWarnings(state, warnings);
}

void addHazards(const RunState& state, std::vector<Warning>& hazards) {
    for (const Projectile& shot : state.shots) {
        if (!shot.source.hostile->isPlaced()) {
            hazards.push_back(pathOf(state, shot));
        }
    }
    for (const Zone& zone : state.zones) {
        if (zone.source.hostile) {
            hazards.push_back({zone.position, zone.position, toFloat(zone.source.hostile->radiusOfZone())});
        }
    }
    for (const Monster& monster : state.monsters) {
        if (monster.acts && state.hasEntered(monster)) {
            addSpirits(state, monster, hazards);
        }
    }
}

std::optional<double> intentOf(const RunState& state, const Monster& monster) {
    if (windsUp(monster)) {
        return snapDecimal(monster.attack * state.kinds[monster.kind].attacks[monster.attackIndex]->damageFactor);
    }
    const BossFight* fight = state.findBoss(monster.id);
    const Strike* next = fight == nullptr ? nullptr : findIf(fight->strikes, [](const Strike& strike) {
        return strike.step.mayHurt() && (strike.stage == Strike::Stage::Windup ||
                                         (strike.stage == Strike::Stage::Active && strike.step.kind == StepKind::Leap));
    });
    return next != nullptr ? std::optional(snapDecimal(monster.attack * next->step.damageFactor)) : std::nullopt;
}

} // namespace hs
