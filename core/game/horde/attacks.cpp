#include "core/game/horde/attacks.h"

#include "core/base/limits.h"
#include "core/game/combat/impacts.h"
#include "core/game/combat/layout.h"
#include "core/game/combat/orbits.h"
#include "core/game/combat/projectiles.h"
#include "core/game/combat/statuses.h"
#include "core/game/combat/volleys.h"
#include "core/game/horde/steering.h"
#include "core/game/horde/timers.h"
#include "core/game/player/objective.h"
#include "core/game/player/player.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

AttackSource sourceOf(const Monster& monster, const SharedAttack& attack) {
    return {0, attack, monster.ref(), monster.attack};
}

Aiming aimOf(const World& world, const Monster& monster, const MonsterAttackRow& attack) {
    const Target target = targetOf(world, monster);
    const Vec2 toTarget = normalized(target.position - monster.position, {1, 0});
    if (attack.aim == Aim::Nearest) {
        return {monster.position, toTarget, target.position, target.isObjective ? objectiveId : playerId};
    }
    Random random(world.state.fightSeed, "aim", Hasher().add(monster.id, world.state.tick).value());
    if (attack.aim == Aim::Random) {
        const Vec2 heading = random.anyDirection();
        return {monster.position, heading,
                world.terrain.slide(monster.position, heading * toFloat(attack.range * random.unit()), 0.1F)};
    }
    return aimAlong(attack, world.terrain, monster.position, normalized(monster.position - monster.previous, toTarget),
                    monster.volleysFired);
}

/// One tick of one monster's attacks. It makes one at a time.
class Attacker {
public:
    Attacker(World& world, const Crowd& crowd, Monster& monster, std::ptrdiff_t& dashes)
        : world_(world), state_(world.state), crowd_(crowd), monster_(monster), kind_(state_.kinds[monster.kind]),
          dashes_(dashes) {}

    void step() {
        if (monster_.ailments.isFrozen) {
            if (monster_.action != Action::Walk && monster_.action != Action::March) {
                endAttack();
            }
            return;
        }
        touch();
        if (monster_.action == Action::March) {
            return;
        }
        turnSpirits();
        if (monster_.action == Action::Walk) {
            beginReadyAttack();
        } else if (state_.tick >= monster_.actsAt || dashHasHitAWall()) {
            endAction();
        }
    }

private:
    const MonsterAttackRow& current() const { return *kind_.attacks[monster_.attackIndex]; }
    bool isReady(std::uint32_t index) const {
        const double firstAfterSec = kind_.attacks[index]->firstAfterSec;
        return state_.tick >= readyAt(state_, monster_, index) &&
               (firstAfterSec == 0 || state_.tick >= monster_.entersAt + tickAt(firstAfterSec));
    }

    void begin(Action action, double sec) {
        monster_.action = action;
        monster_.actedAt = state_.tick;
        monster_.actsAt = state_.tick + tickAt(sec);
    }

    bool isJumpedOver() const {
        const Subject subject = subjectOf(kind_, monster_.affix.has_value());
        return state_.tick < state_.player.jumpUntil &&
               std::ranges::any_of(
                   state_.doll.jumpClears, [&](const std::string& tag) { return subject.answersTo(tag); });
    }

    /// Says whether the touch is spent.
    bool touchFoe(EntityId foe, Vec2 position, float radius) {
        const float reach = monster_.radius + radius;
        return lengthSquared(monster_.position - position) <= reach * reach && (foe != playerId || !isJumpedOver()) &&
               hitByTouch(foe, position, radius);
    }

    bool hitByTouch(EntityId foe, Vec2 position, float radius) {
        if (monster_.action == Action::Dash) {
            const AttackSource source = sourceOf(monster_, kind_.attacks[monster_.attackIndex]);
            return Attack(world_, crowd_, source).strike({foe, position, radius}, monster_.heading);
        }
        const double attack = monster_.attack * kind_.touchFactor;
        if (foe == objectiveId) {
            return hurtObjective(world_, attack);
        }
        const HitResult result = hitPlayer(world_, attack, monster_.ref(), !kind_.touchStatus.empty());
        if (result.landed && !kind_.touchStatus.empty()) {
            afflictPlayer(world_, kind_.touchStatus, monster_.ref(), monster_.attack);
        }
        return result.isSpent;
    }

    /// Contact damage. A monster that touches both the player and the objective hurts the player.
    void touch() {
        const std::optional<Objective>& objective = state_.world.objective;
        if (state_.tick < monster_.mayTouchAt) {
            return;
        }
        const bool touchesPlayer = touchFoe(playerId, state_.player.position, state_.player.radius);
        if (touchesPlayer || (objective && touchFoe(objectiveId, objective->position, objective->radius))) {
            // With no interval only the doll's invulnerability spaces touches, and an objective has none of its own.
            const bool isUnspaced = !touchesPlayer && kind_.attackIntervalSec == 0;
            monster_.mayTouchAt = state_.tick + tickAt(isUnspaced ? state_.doll.hurtInvulnerableSec
                                                                  : kind_.attackIntervalSec / monster_.attackSpeed);
            if (kind_.pauseSec > 0 && monster_.action == Action::Walk) {
                begin(Action::Pause, kind_.pauseSec);
            }
        }
    }

    void turnSpirits() {
        for (std::uint32_t i = 0; i < kind_.attacks.size(); ++i) {
            const MonsterAttackRow& orbit = *kind_.attacks[i];
            if (orbit.motion != Motion::Orbit || !isReady(i)) {
                continue;
            }
            const AttackSource source = sourceOf(monster_, kind_.attacks[i]);
            if (hitWithSpirits(Attack(world_, crowd_, source), monster_.position, state_.tick - monster_.entersAt)) {
                setReadyAt(state_, monster_, i, state_.tick + tickAt(orbit.rehitSec.value_or(orbit.cooldownSec)));
            }
        }
    }

    bool hasTarget(const MonsterAttackRow& attack) const {
        const Target target = targetOf(world_, monster_);
        const float edge = world_.data.settings.areaReach == AreaReach::Edge ? target.radius : 0;
        const double metres = attack.startsByGap ? *attack.startDistance + monster_.radius + target.radius
                                                 : attack.startDistance.value_or(attack.range + edge);
        return length(target.position - monster_.position) <= metres &&
               (attack.passesWalls || world_.terrain.isClear(monster_.position, target.position));
    }

    /// The aim is fixed as the wind-up begins, so stepping off the warning avoids the attack.
    void beginReadyAttack() {
        const auto count = static_cast<std::uint32_t>(kind_.attacks.size());
        std::optional<std::uint32_t> chosen;
        for (std::uint32_t i = 0; i < count && !chosen; ++i) {
            // They take turns from the one after the last, so that a quick attack does not starve the others.
            const std::uint32_t index =
                count == 1 ? 0 : (i + monster_.attackIndex + (monster_.actedAt == longAgo ? 0 : 1)) % count;
            const MonsterAttackRow& attack = *kind_.attacks[index];
            if (attack.motion != Motion::Orbit && isReady(index) && (!attack.needsTarget || hasTarget(attack))) {
                chosen = index;
            }
        }
        if (!chosen) {
            return;
        }
        monster_.attackIndex = *chosen;
        const MonsterAttackRow& attack = current();
        const Aiming aim = aimOf(world_, monster_, attack);
        if (attack.aim != Aim::Self || attack.motion != Motion::Circle) {
            monster_.heading = aim.heading;
        }
        monster_.aimedAt = attack.aimsAtFoe() ? aim.point : monster_.position;
        world_.events.emplace_back(event::Warn{});
        begin(attack.afterwards == Afterwards::Lives ? Action::Windup : Action::Fuse, attack.windupSec);
    }

    bool dashHasHitAWall() const {
        return monster_.action == Action::Dash &&
               length(monster_.position - monster_.previous) < length(monster_.drive.value_or(Vec2{})) * tickSec / 2;
    }

    void endAction() {
        if (monster_.action == Action::Pause) {
            monster_.action = Action::Walk;
        } else if (monster_.action == Action::Dash) {
            const AttackSource source = sourceOf(monster_, kind_.attacks[monster_.attackIndex]);
            const Attack attack(world_, crowd_, source);
            followUp(attack, monster_.position, std::nullopt);
            leaveZone(attack, monster_.position);
            completeAttack();
        } else if (current().motion != Motion::Dash) {
            queueVolleys(state_, woundUpVolley(state_, monster_));
            monster_.volleysFired += static_cast<std::uint32_t>(current().volleys());
            fireVolleys(world_, crowd_, true);
            completeAttack();
        } else if (dashes_ >= limits::dashesAtOnce) {
            monster_.actsAt = state_.tick + 1; // Too many are dashing, so it waits.
        } else {
            ++dashes_;
            ++monster_.volleysFired;
            begin(Action::Dash, current().range / current().speed);
            monster_.drive = monster_.heading * (toFloat(current().speed) * monster_.ailments.speedFactor);
            monster_.mayTouchAt = state_.tick;
        }
    }

    void completeAttack() {
        const MonsterAttackRow& attack = current();
        if (attack.afterwards != Afterwards::Lives) {
            monster_.action = Action::BlownUp;
            monster_.hp = 0;
            return;
        }
        endAttack();
        if (attack.recoverSec > 0) {
            begin(Action::Pause, attack.recoverSec);
        }
    }

    /// Its cooldown begins, whether it was made or broken off.
    void endAttack() {
        if (monster_.action == Action::Dash) {
            monster_.drive.reset();
            monster_.knock = {};
        }
        if (std::exchange(monster_.action, Action::Walk) != Action::Pause) {
            monster_.actedAt = state_.tick;
            setReadyAt(state_, monster_, monster_.attackIndex,
                       state_.tick + tickAt(current().cooldownSec / monster_.attackSpeed));
        }
    }

    World& world_;
    RunState& state_;
    const Crowd& crowd_;
    Monster& monster_;
    const MonsterRow& kind_;
    std::ptrdiff_t& dashes_;
};

} // namespace

void attackPlayer(World& world, const Crowd& crowd, MonsterList active) {
    RunState& state = world.state;
    flyProjectiles(world, crowd, state.shots);
    fireVolleys(world, crowd, true);
    std::ptrdiff_t dashes =
        std::ranges::count(active, Action::Dash, [&](std::uint32_t index) { return state.monsters[index].action; });
    for (const std::uint32_t index : active) {
        if (Monster& monster = state.monsters[index];
            monster.action != Action::Pattern && !state.kinds[monster.kind].isHarmless) {
            Attacker(world, crowd, monster, dashes).step();
        }
    }
}

void beginDeathAttacks(World& world, const Monster& monster) {
    RunState& state = world.state;
    for (const SharedAttack& attack : state.kinds[monster.kind].deathAttacks) {
        queueVolleys(state, {sourceOf(monster, attack), state.tick, state.tick + tickAt(attack->windupSec), 0,
                             aimOf(world, monster, *attack), true});
    }
}

Volley woundUpVolley(const RunState& state, const Monster& monster) {
    const SharedAttack& attack = state.kinds[monster.kind].attacks[monster.attackIndex];
    const bool isRound = attack->aim == Aim::Self && attack->motion == Motion::Circle;
    Aiming aim{monster.position, isRound ? Vec2{1, 0} : monster.heading, monster.aimedAt};
    if (attack->aim == Aim::Nearest) {
        aim.target =
            state.world.objective && monster.aimedAt == state.world.objective->position ? objectiveId : playerId;
    } else if (attack->aim != Aim::Random) {
        aim.point = monster.position + aim.heading * (attack->aim == Aim::Self ? 0 : toFloat(attack->range));
    }
    return {
        sourceOf(monster, attack), monster.actedAt, monster.actsAt, 0, aim, attack->afterwards != Afterwards::Lives};
}

} // namespace hs
