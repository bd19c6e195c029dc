#include "core/game/horde/steering.h"

#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {
namespace {

class Steering {
public:
    Steering(World& world, Flows& flows, Monster& monster, const Target& target)
        : world_(world), flows_(flows), monster_(monster), kind_(world.state.kinds[monster.kind]), target_(target),
          goal_(target.position), distance_(length(goal_ - monster.position)), stride_(monster.moveSpeed * tickSec) {}

    Vec2 step() {
        switch (monster_.behavior) {
        case Behavior::Wanderer:
        case Behavior::Supply: return roam();
        case Behavior::Ranged:
            // Inside its range, or it would never shoot.
            return keepAt(std::min(kind_.keepDistance, kind_.range * 0.85));
        case Behavior::Buffer: return keepAt(kind_.keepDistance);
        case Behavior::Healer: return tend();
        case Behavior::Tank: return screen();
        default: return chase();
        }
    }

private:
    Vec2 chase() { return hs::chase(world_.terrain, flows_, monster_, target_); }

    Vec2 walkTo(Vec2 goal) const {
        const Vec2 toGoal = goal - monster_.position;
        return normalized(toGoal) * std::min(length(toGoal), stride_);
    }

    Vec2 keepAt(double metres) {
        constexpr float slack = 0.3F; // Metres. Without it the monster would jitter on the spot.
        if (distance_ > metres + slack || !world_.terrain.isClear(monster_.position, goal_)) {
            return chase();
        }
        return distance_ < metres - slack ? normalized(monster_.position - goal_, {1, 0}) * stride_ : Vec2{};
    }

    Vec2 roam() {
        const RunState& state = world_.state;
        if (distance_ > kind_.roamRadius) {
            const Vec2 back = chase();
            monster_.heading = normalized(back, monster_.heading);
            monster_.actsAt = state.tick + tickAt(kind_.roamSec);
            return back;
        }
        const Vec2 ahead = monster_.position + monster_.heading * (monster_.radius + 0.1F);
        if (state.tick >= monster_.actsAt || !world_.terrain.isClear(monster_.position, ahead)) {
            monster_.heading =
                Random(state.setup.seed, "roam", Hasher().add(monster_.id, state.tick).value()).anyDirection();
            monster_.actsAt = state.tick + tickAt(kind_.roamSec);
        }
        return monster_.heading * stride_;
    }

    const Monster* wardInSight() const {
        const Monster* ward = world_.state.findMonster(monster_.ward);
        return ward != nullptr && world_.terrain.isClear(monster_.position, ward->position) ? ward : nullptr;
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
        if (world.terrain.isClear(monster.position, monster.position + heading * (wallRadius(monster.radius) + 0.5F))) {
            return heading * stride;
        }
    }
    return monster.heading * stride;
}

} // namespace

Vec2 steer(World& world, Flows& flows, Monster& monster) {
    return monster.action == Action::Walk    ? Steering(world, flows, monster, targetOf(world, monster)).step()
           : monster.action == Action::March ? marchStep(world, monster)
                                             : Vec2{};
}

} // namespace hs
