#include "core/game/combat/projectiles.h"

#include "core/game/combat/impacts.h"
#include "core/game/combat/layout.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace hs {
namespace {

/// A Lob falls on past the place aimed at, until it has flown this share of its way there.
constexpr float lobEndsAt = 1.5F;

bool passesThroughAll(Motion motion) {
    return motion == Motion::Return || motion == Motion::Bounce;
}

/// Metres that a Lob or a Throw is taken to fly to the place aimed at.
float curveLength(const AttackParts& parts, Vec2 span) {
    return std::max(0.1F, length(span) + 2 * toFloat(parts.height));
}

/// One tick of one projectile.
class Flight {
public:
    Flight(World& world, const Crowd& crowd, Projectile& projectile)
        : attack_(world, crowd, projectile.source), parts_(attack_.parts), state_(world.state), shot_(projectile) {}

    void step() {
        shot_.previous = shot_.position;
        switch (parts_.motion) {
        case Motion::Lying: lie(); break;
        case Motion::Lob:
        case Motion::Throw: curve(); break;
        case Motion::Return: goAndReturn(); break;
        case Motion::Bounce: bounce(); break;
        case Motion::Homing: home(); [[fallthrough]];
        default: flyOn(0);
        }
        if (shot_.rangeLeft <= 0 && !shot_.hasHit) {
            const Vec2 end =
                attack_.terrain().isClear(shot_.previous, shot_.position) ? shot_.position : shot_.previous;
            followUp(attack_, end, std::nullopt);
            leaveZone(attack_, end);
        }
    }

private:
    void land(const Foe& foe, Vec2 point) {
        followUp(attack_, point, foe);
        if (!std::exchange(shot_.hasHit, true)) {
            leaveZone(attack_, point);
        }
    }

    void hitAlong(Vec2 heading, float distance) {
        for (std::size_t hits = 0; hits < shot_.recentHits.size() && shot_.hitsLeft > 0; ++hits) {
            const std::optional<Foe> foe = attack_.firstInPath(shot_, heading, distance);
            if (!foe) {
                return;
            }
            attack_.strike(*foe, shot_.returning ? -heading : heading);
            land(*foe, parts_.motion == Motion::Lying ? shot_.position : foe->position);
            shot_.recentHits[static_cast<std::size_t>(--shot_.hitsLeft) % shot_.recentHits.size()] = foe->id;
            if (foe->monster != nullptr && !passesThroughAll(parts_.motion) &&
                state_.kinds[foe->monster->kind].stopsShots) {
                shot_.hitsLeft = 0;
            }
        }
    }

    /// Straight ahead. Says whether it has met a wall, which ends its range.
    bool flyOn(float moreSpeed) {
        float speed = toFloat(parts_.speed);
        Vec2 heading = shot_.heading;
        if (shot_.source.hostile) { // The same but for rounding, on which released replays depend.
            const Vec2 velocity = heading * speed;
            speed = length(velocity);
            heading = normalized(velocity);
        }
        const float distance = std::min(shot_.rangeLeft, (speed + moreSpeed) * tickSec);
        hitAlong(heading, distance);
        shot_.position += heading * distance;
        const bool hitAWall = !shot_.returning && !attack_.terrain().isClear(shot_.previous, shot_.position);
        shot_.rangeLeft = hitAWall ? 0 : shot_.rangeLeft - distance;
        return hitAWall;
    }

    void goAndReturn() {
        const std::optional<std::pair<Vec2, float>> owner = shot_.returning ? attack_.owner() : std::nullopt;
        if (owner) {
            shot_.heading = normalized(owner->first - shot_.position, shot_.heading);
            shot_.rangeLeft = length(owner->first - shot_.position);
        }
        // On its way back it gains on its owner, however fast that runs.
        const bool hitAWall = flyOn(owner ? owner->second : 0);
        if (!shot_.returning && shot_.rangeLeft <= 0) {
            shot_.position = hitAWall ? shot_.previous : shot_.position;
            shot_.heading = attack_.owner() ? shot_.heading : -shot_.heading;
            shot_.returning = true;
            shot_.rangeLeft = toFloat(parts_.range);
            shot_.recentHits = {};
        }
    }

    void bounce() {
        const Settings& settings = attack_.world.data.settings;
        const Vec2 half{toFloat(settings.viewWidth / 2), toFloat(settings.viewHeight / 2)};
        const Vec2 fromMiddle = shot_.position - state_.player.position;
        const Vec2 step = shot_.heading * (toFloat(parts_.speed) * tickSec);
        const Terrain terrain = attack_.terrain();
        const auto turnsBack = [&](float Vec2::* axis) {
            Vec2 along;
            along.*axis = step.*axis;
            const bool leavesView = parts_.bouncesOff == BounceEdge::View && fromMiddle.*axis * step.*axis > 0 &&
                                    std::abs(fromMiddle.*axis + step.*axis) > half.*axis;
            return leavesView || !terrain.isClear(shot_.position, shot_.position + along);
        };
        const Vec2 before = shot_.heading;
        shot_.heading = {turnsBack(&Vec2::x) ? -before.x : before.x, turnsBack(&Vec2::y) ? -before.y : before.y};
        if (shot_.heading == before && !terrain.isClear(shot_.position, shot_.position + step)) { // A wall's corner.
            shot_.heading = -before;
        }
        if (shot_.heading != before) {
            shot_.recentHits = {};
        }
        if (const float left = shot_.rangeLeft; flyOn(0)) { // Hemmed in: it stays, and tries the other way next.
            shot_.position = shot_.previous;
            shot_.rangeLeft = left - length(step);
        }
    }

    void home() {
        constexpr Tick ticksPerLook = 6; // A search costs much more than a step.
        if (contains(shot_.recentHits, shot_.target) || !attack_.findFoe(shot_.target)) {
            const bool looks = (state_.tick - shot_.since) % ticksPerLook == 1;
            shot_.target =
                looks ? attack_.nearestFoe(shot_.position, toFloat(parts_.range), shot_.recentHits) : EntityId{};
        }
        if (const std::optional<Foe> foe = attack_.findFoe(shot_.target)) {
            const Vec2 wanted = normalized(foe->position - shot_.position, shot_.heading);
            const Vec2 most = direction(std::min(0.5, parts_.turnDegPerSec / 360 / ticksPerSec));
            const float side = dot(perpendicular(shot_.heading), wanted) >= 0 ? 1 : -1;
            shot_.heading = dot(shot_.heading, wanted) >= most.x
                                ? wanted
                                : normalized(rotated(shot_.heading, {most.x, side * most.y}));
        }
    }

    /// A Lob's position rises up the screen. A Throw's stays on the ground, below its picture. Both clear walls.
    void curve() {
        const bool isLob = parts_.motion == Motion::Lob;
        const float end = isLob ? lobEndsAt : 1;
        const float whole = curveLength(parts_, shot_.span);
        const float before =
            std::exchange(shot_.flown, std::min(end, shot_.flown + toFloat(parts_.speed) * tickSec / whole));
        const Vec2 step = shot_.span * (shot_.flown - before) -
                          Vec2{0, isLob ? heightAt(parts_, shot_.flown) - heightAt(parts_, before) : 0};
        shot_.heading = normalized(step, shot_.heading);
        if (isLob) {
            hitAlong(shot_.heading, length(step));
        }
        shot_.position += step;
        shot_.rangeLeft = (end - shot_.flown) * whole;
        if (!isLob && shot_.rangeLeft <= 0) {
            const Warning area{shot_.position, shot_.position, toFloat(parts_.radius)};
            showSwing(attack_, event::Swing::Look::Circle, shot_.position, area);
            if (const std::optional<Foe> foe = hitArea(attack_, shot_.position, area)) {
                land(*foe, shot_.position);
            }
        }
    }

    void lie() {
        const Tick age = state_.tick - shot_.since;
        if (age >= tickAt(parts_.armSec)) {
            hitAlong(shot_.heading, 0);
        }
        shot_.rangeLeft = age >= tickAt(parts_.lifetimeSec.value_or(0)) ? 0 : shot_.rangeLeft;
    }

    const Attack attack_;
    const AttackParts& parts_;
    RunState& state_;
    Projectile& shot_;
};

} // namespace

void launchProjectile(const Attack& attack, const Aiming& shot) {
    RunState& state = attack.world.state;
    const AttackParts& parts = attack.parts;
    const bool lies = parts.motion == Motion::Lying;
    const Vec2 from = lies ? shot.point : shot.from;
    (attack.source.hostile ? state.shots : state.projectiles)
        .push_back({.source = attack.source,
                    .position = from,
                    .previous = from,
                    .heading = shot.heading,
                    .rangeLeft = toFloat(parts.flightDistance()),
                    .hitsLeft = passesThroughAll(parts.motion) ? std::numeric_limits<int>::max()
                                : lies                         ? 1
                                                               : parts.pierce + 1,
                    .since = state.tick,
                    .target = shot.target,
                    .span = shot.point - from});
}

void flyProjectiles(World& world, const Crowd& crowd, std::vector<Projectile>& projectiles) {
    for (Projectile& projectile : projectiles) {
        Flight(world, crowd, projectile).step();
    }
    std::erase_if(projectiles, [](const Projectile& p) { return p.hitsLeft == 0 || p.rangeLeft <= 0; });
}

Warning pathOf(const RunState& state, const Projectile& projectile) {
    const AttackParts& parts = partsOf(state, projectile.source);
    const Vec2 here = projectile.position;
    if (parts.motion == Motion::Lying) {
        return {here, here, radiusOfImpact(parts), 1, state.tick};
    }
    if (parts.motion == Motion::Throw) {
        const Vec2 end = here + projectile.span * (1 - projectile.flown);
        return {end, end, radiusOfImpact(parts), projectile.flown,
                state.tick + tickAt(projectile.rangeLeft / parts.speed)};
    }
    const Vec2 heading = normalized(projectile.heading * toFloat(parts.speed));
    return {here, here + heading * projectile.rangeLeft, toFloat(parts.radius)};
}

} // namespace hs
