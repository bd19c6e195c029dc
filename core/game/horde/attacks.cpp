#include "core/game/horde/attacks.h"

#include "core/base/limits.h"
#include "core/game/bosses/areas.h"
#include "core/game/horde/steering.h"
#include "core/game/player/objective.h"
#include "core/game/player/player.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {
namespace {

bool isJumpedOver(const World& world, const Monster& monster) {
    const std::vector<std::string>& cleared = world.state.doll.jumpClears;
    const Subject subject = subjectOf(world.state.kinds[monster.kind], monster.affix.has_value());
    return world.state.tick < world.state.player.jumpUntil &&
           std::ranges::any_of(cleared, [&](const std::string& tag) { return subject.answersTo(tag); });
}

/// Contact damage. A monster that touches both the player and the objective hurts the player.
void touch(World& world, Monster& monster, const MonsterRow& kind) {
    const RunState& state = world.state;
    const std::optional<Objective>& objective = state.world.objective;
    const auto touches = [&](Vec2 position, float radius) {
        return lengthSquared(monster.position - position) <= (monster.radius + radius) * (monster.radius + radius);
    };
    const double attack = monster.attack * (monster.action == Action::Dash ? kind.dashFactor : 1);
    if (state.tick >= monster.mayTouchAt &&
        ((touches(state.player.position, state.player.radius) && !isJumpedOver(world, monster) &&
          hurtPlayer(world, attack, monster.ref())) ||
         (objective && touches(objective->position, objective->radius) && hurtObjective(world, attack)))) {
        monster.mayTouchAt = state.tick + tickAt(kind.attackIntervalSec / monster.attackSpeed);
    }
}

bool seesWithin(const World& world, const Monster& monster, Vec2 point, double metres) {
    return length(point - monster.position) <= metres && world.terrain.isClear(monster.position, point);
}

void beginAction(World& world, Monster& monster, Action action, double sec) {
    const RunState& state = world.state;
    if (action == Action::Windup || action == Action::Fuse) {
        world.events.emplace_back(event::Warn{});
    }
    monster.action = action;
    monster.actedAt = state.tick;
    monster.actsAt = state.tick + tickAt(sec);
}

/// The aim is fixed as the wind-up begins, so stepping off the line avoids the attack.
void shootOrCharge(World& world, Monster& monster, const MonsterRow& kind, std::ptrdiff_t& dashes) {
    RunState& state = world.state;
    const bool hitAWall =
        monster.action == Action::Dash && length(monster.position - monster.previous) < kind.dashSpeed * tickSec / 2;
    if (state.tick < monster.actsAt && !hitAWall) {
        return;
    }
    if (monster.action == Action::Walk) {
        if (const Vec2 target = targetOf(world, monster).position; seesWithin(world, monster, target, kind.range)) {
            monster.heading = normalized(target - monster.position, {1, 0});
            beginAction(world, monster, Action::Windup, kind.windupSec);
        }
    } else if (monster.behavior == Behavior::Ranged) {
        state.shots.push_back({monster.position, monster.position, monster.heading * toFloat(kind.shotSpeed),
                               toFloat(kind.shotRadius), toFloat(kind.shotDistance), monster.attack, monster.ref()});
        beginAction(world, monster, Action::Walk, kind.cooldownSec / monster.attackSpeed);
    } else if (monster.action == Action::Windup && dashes >= limits::dashesAtOnce) {
        monster.actsAt = state.tick + 1; // Too many are dashing, so it waits.
    } else if (monster.action == Action::Windup) {
        ++dashes;
        beginAction(world, monster, Action::Dash, kind.dashDistance / kind.dashSpeed);
        monster.drive = monster.heading * toFloat(kind.dashSpeed);
        monster.mayTouchAt = state.tick;
    } else {
        beginAction(world, monster, Action::Walk, kind.cooldownSec / monster.attackSpeed);
        monster.drive.reset();
        monster.knock = {};
    }
}

void lightOrBlowUp(World& world, Monster& monster, const MonsterRow& kind) {
    const RunState& state = world.state;
    if (monster.action == Action::Walk) {
        if (const Target target = targetOf(world, monster);
            seesWithin(world, monster, target.position, kind.fuseDistance + monster.radius + target.radius)) {
            beginAction(world, monster, Action::Fuse, kind.fuseSec);
        }
    } else if (state.tick >= monster.actsAt) {
        if (seesWithin(world, monster, state.player.position, kind.blastRadius + state.player.radius)) {
            hurtPlayer(world, monster.attack * kind.blastFactor, monster.ref());
        }
        if (const std::optional<Objective>& objective = state.world.objective;
            objective && seesWithin(world, monster, objective->position, kind.blastRadius + objective->radius)) {
            hurtObjective(world, monster.attack * kind.blastFactor);
        }
        monster.action = Action::BlownUp;
        monster.hp = 0;
        world.events.emplace_back(event::Blast{monster.position, toFloat(kind.blastRadius)});
    }
}

void flyShots(World& world) {
    const Player& player = world.state.player;
    const std::optional<Objective>& objective = world.state.world.objective;
    for (Shot& shot : world.state.shots) {
        const float distance = std::min(shot.rangeLeft, length(shot.velocity) * tickSec);
        shot.previous = shot.position;
        shot.position += normalized(shot.velocity) * distance;
        const bool isSpent =
            !world.terrain.isClear(shot.previous, shot.position) ||
            (distanceToLine(player.position, shot.previous, shot.position) <= shot.radius + player.radius &&
             hurtPlayer(world, shot.attack, shot.shooter)) ||
            (objective &&
             distanceToLine(objective->position, shot.previous, shot.position) <= shot.radius + objective->radius &&
             hurtObjective(world, shot.attack));
        shot.rangeLeft = isSpent ? 0 : shot.rangeLeft - distance;
    }
    std::erase_if(world.state.shots, [](const Shot& shot) { return shot.rangeLeft <= 0; });
}

Vec2 endBeforeWall(const Terrain& terrain, Vec2 from, Vec2 heading, float metres) {
    constexpr float step = 0.25F;
    while (metres > step && !terrain.isClear(from, from + heading * metres)) {
        metres -= step;
    }
    return from + heading * metres;
}

} // namespace

void attackPlayer(World& world, MonsterList active) {
    flyShots(world);
    std::ptrdiff_t dashes = std::ranges::count(active, Action::Dash,
                                               [&](std::uint32_t index) { return world.state.monsters[index].action; });
    for (const std::uint32_t index : active) {
        Monster& monster = world.state.monsters[index];
        if (monster.behavior == Behavior::Supply || monster.action == Action::Pattern) {
            continue;
        }
        const MonsterRow& kind = world.state.kinds[monster.kind];
        touch(world, monster, kind);
        if (monster.action == Action::March) {
            continue;
        }
        if (monster.behavior == Behavior::Ranged || monster.behavior == Behavior::Charger) {
            shootOrCharge(world, monster, kind, dashes);
        } else if (monster.behavior == Behavior::Exploder) {
            lightOrBlowUp(world, monster, kind);
        }
    }
}

std::optional<double> intentOf(const RunState& state, const Monster& monster) {
    const MonsterRow& kind = state.kinds[monster.kind];
    if (const BossFight* fight = state.findBoss(monster.id)) {
        const auto next = std::ranges::find_if(fight->strikes, [](const Strike& strike) {
            return strike.step.mayHurt() &&
                   (strike.stage == Strike::Stage::Windup ||
                    (strike.stage == Strike::Stage::Active && strike.step.kind == StepKind::Leap));
        });
        return next != fight->strikes.end() ? std::optional(snapDecimal(monster.attack * next->step.damageFactor))
                                            : std::nullopt;
    }
    if (monster.action != Action::Windup && monster.action != Action::Fuse) {
        return std::nullopt;
    }
    return snapDecimal(monster.attack * (monster.action == Action::Fuse          ? kind.blastFactor
                                         : monster.behavior == Behavior::Charger ? kind.dashFactor
                                                                                 : 1));
}

void addWarnings(const RunState& state, const Terrain& terrain, std::vector<Warning>& warnings) {
    for (const Monster& monster : state.monsters) {
        if (monster.action != Action::Windup && monster.action != Action::Fuse) {
            continue;
        }
        const MonsterRow& kind = state.kinds[monster.kind];
        Warning& warning =
            warnings.emplace_back(Warning{monster.position, monster.position, toFloat(kind.blastRadius),
                                          static_cast<float>(state.tick - monster.actedAt) /
                                              static_cast<float>(std::max(1, monster.actsAt - monster.actedAt)),
                                          monster.actsAt});
        if (monster.action == Action::Windup) {
            const bool shoots = monster.behavior == Behavior::Ranged;
            warning.to = endBeforeWall(terrain, monster.position, monster.heading,
                                       toFloat(shoots ? kind.shotDistance : kind.dashDistance));
            warning.radius = shoots ? toFloat(kind.shotRadius) : monster.radius;
        }
    }
    addBossWarnings(state, warnings);
}

} // namespace hs
