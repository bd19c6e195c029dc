#include "core/game/horde/steering.h"

#include "core/game/horde/timers.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {
namespace {

class Steering {
public:
    Steering(World& world, Flows& flows, Monster& monster, const Target& target)
        : world_(world), terrain_(terrainFor(world, monster)), flows_(flows), monster_(monster),
          kind_(world.state.kinds[monster.kind]), target_(target), goal_(target.position),
          distance_(length(goal_ - monster.position)), stride_(monster.moveSpeed * tickSec) {}

    Vec2 step() {
        switch (monster_.movement) {
        case Movement::Chase: break;
        case Movement::Roam: return roam();
        case Movement::KeepAway: return keepAway();
        case Movement::Tend: return tend();
        case Movement::Screen: return screen();
        case Movement::Still: return {};
        }
        return chase();
    }

private:
    /// One that passes through the player walks on to their middle.
    Vec2 chase() {
        Target target = target_;
        target.radius = monster_.passesMonsters && !monster_.isBoss ? touchDepth - monster_.radius : target.radius;
        return hs::chase(terrain_, flows_, monster_, target);
    }

    /// Well inside the range of its attacks, or it would never make them.
    Vec2 keepAway() {
        double longest = 0;
        for (const SharedAttack& attack : kind_.attacks) {
            longest = std::max(longest, attack->needsTarget && attack->motion != Motion::Orbit
                                            ? attack->startDistance.value_or(attack->range)
                                            : 0);
        }
        return keepAt(longest > 0 ? std::min(kind_.keepDistance, longest * 0.85) : kind_.keepDistance);
    }

    Vec2 walkTo(Vec2 goal) const {
        const Vec2 toGoal = goal - monster_.position;
        return normalized(toGoal) * std::min(length(toGoal), stride_);
    }

    Vec2 keepAt(double metres) {
        constexpr float slack = 0.3F; // Metres. Without it the monster would jitter on the spot.
        if (distance_ > metres + slack || !terrain_.isClear(monster_.position, goal_)) {
            return chase();
        }
        return distance_ < metres - slack ? normalized(monster_.position - goal_, {1, 0}) * stride_ : Vec2{};
    }

    Vec2 roam() {
        RunState& state = world_.state;
        if (distance_ > kind_.roamRadius) {
            const Vec2 back = chase();
            monster_.heading = normalized(back, monster_.heading);
            setReadyAt(state, monster_, roamingPart, state.tick + tickAt(kind_.roamSec));
            return back;
        }
        const Vec2 ahead = monster_.position + monster_.heading * (monster_.radius + 0.1F);
        if (state.tick >= readyAt(state, monster_, roamingPart) || !terrain_.isClear(monster_.position, ahead)) {
            monster_.heading =
                Random(state.setup.seed, "roam", Hasher().add(monster_.id, state.tick).value()).anyDirection();
            setReadyAt(state, monster_, roamingPart, state.tick + tickAt(kind_.roamSec));
        }
        return monster_.heading * stride_;
    }

    const Monster* wardInSight() const {
        const Monster* ward = world_.state.findMonster(monster_.ward);
        return ward != nullptr && terrain_.isClear(monster_.position, ward->position) ? ward : nullptr;
    }

    Vec2 tend() {
        const Monster* ward = wardInSight();
        if (ward == nullptr) {
            return keepAt(kind_.keepDistance);
        }
        return length(ward->position - monster_.position) > kind_.auraRadius * 0.7 ? walkTo(ward->position) : Vec2{};
    }

    Vec2 screen() {
        const Monster* ward = wardInSight();
        // Once the player has reached the ally, there is no room to stand between them.
        if (ward == nullptr || length(goal_ - ward->position) < kind_.screenDistance + monster_.radius) {
            return chase();
        }
        return walkTo(ward->position + normalized(goal_ - ward->position) * toFloat(kind_.screenDistance));
    }

    World& world_;
    Terrain terrain_;
    Flows& flows_;
    Monster& monster_;
    const MonsterRow& kind_;
    Target target_;
    Vec2 goal_;
    float distance_;
    float stride_;
};

/// Straight on, and sideways round what stands in the way. Each monster prefers one side, so as not to dither.
Vec2 marchStep(const World& world, Monster& monster) {
    if (world.state.tick >= monster.actsAt) {
        monster.action = Action::Walk;
        return {};
    }
    const float stride = monster.moveSpeed * monster.marchFactor * tickSec;
    const double side = static_cast<std::uint32_t>(monster.id) % 2 == 0 ? 1 : -1;
    for (const double turns : {0.0, side / 8, side / 4, -side / 4}) {
        const Vec2 heading = rotated(monster.heading, direction(turns));
        if (terrainFor(world, monster)
                .isClear(monster.position, monster.position + heading * (wallRadius(monster.radius) + 0.5F))) {
            return heading * stride;
        }
    }
    return monster.heading * stride;
}

} // namespace

Vec2 steer(World& world, Flows& flows, Monster& monster) {
    if (monster.action == Action::Walk) {
        return Steering(world, flows, monster, targetOf(world, monster)).step();
    }
    if ((monster.action == Action::Windup || monster.action == Action::Fuse) &&
        world.state.kinds[monster.kind].attacks[monster.attackIndex]->keepsMoving) {
        const Vec2 aim = monster.heading; // Roaming would turn it.
        const Vec2 step = Steering(world, flows, monster, targetOf(world, monster)).step();
        monster.heading = aim;
        return step;
    }
    return monster.action == Action::March ? marchStep(world, monster) : Vec2{};
}

} // namespace hs
