#include "core/game/physics/world_step.h"

#include "core/game/physics/disc_solver.h"

#include <box2d/box2d.h>

#include <algorithm>
#include <mutex>

#ifdef __ELF__
// Box2D reads the clock 9 times in a step, and 7 more for each island, for a profile that nothing here looks at. In a
// small fight that costs more than the step. It has no switch for this, but the linker prefers these to its own.
b2Timer::b2Timer() = default;
void b2Timer::Reset() {}
float b2Timer::GetMilliseconds() const {
    return 0;
}
#endif
#include <cmath>

namespace hs {
namespace {

struct SweptFixture : b2Fixture {
    /// Tells the broad phase of a move, as a step does. SetTransform would tell it of a jump, which shapes its tree
    /// differently; the tree decides the order of contacts, and that the rounding of their impulses.
    static void sweep(b2Fixture& circle, b2BroadPhase& broadPhase, b2Vec2 from, b2Vec2 to) {
        const b2Vec2 half(circle.GetShape()->m_radius, circle.GetShape()->m_radius);
        const b2AABB before{from - half, from + half};
        const b2AABB after{to - half, to + half};
        b2FixtureProxy& proxy = *(circle.*&SweptFixture::m_proxies);
        proxy.aabb.Combine(before, after);
        broadPhase.MoveProxy(proxy.proxyId, proxy.aabb, after.GetCenter() - before.GetCenter());
    }
};

/// True only if all of the line between two points is at least `radius` from the square metre with that corner.
bool keepsOff(Vec2 from, Vec2 to, float radius, Vec2 corner) {
    const auto gapAlong = [&](float Vec2::* axis) {
        return std::max(std::min(from.*axis, to.*axis) - (corner.*axis + 1),
                        corner.*axis - std::max(from.*axis, to.*axis));
    };
    const Vec2 nearest{std::clamp(from.x, corner.x, corner.x + 1), std::clamp(from.y, corner.y, corner.y + 1)};
    return std::max(gapAlong(&Vec2::x), gapAlong(&Vec2::y)) >= radius ||
           (length(from - nearest) >= radius && dot(to - nearest, normalized(from - nearest)) >= radius);
}

/// Whether Box2D would leave the move as it is. It slows one that is very fast, and divides one that comes nearer to a
/// wall than the radius, less 3.75 mm. A body that leans on a wall is 5 mm farther off than its radius.
bool isPlainMove(const DiscSolver::Disc& disc, const Terrain& terrain) {
    const b2Fixture& fixture = *disc.body->GetFixtureList();
    const float radius = fixture.GetShape()->m_radius;
    const Vec2 from{disc.body->GetPosition().x, disc.body->GetPosition().y};
    const Vec2 to{disc.position.x, disc.position.y};
    if ((tickSec * disc.velocity).LengthSquared() > b2_maxTranslationSquared / 2) {
        return false;
    }
    // A cell that is not beside a wall is a metre from any.
    const float farthest = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) + radius;
    if ((farthest < 1 && terrain.kindAt(terrain.cellAt(from)) == CellKind::Open) ||
        (fixture.GetFilterData().maskBits & wallLayer) == 0) {
        return true;
    }
    const Cell first = terrain.cellAt(from - Vec2{farthest, farthest});
    const Cell last = terrain.cellAt(from + Vec2{farthest, farthest});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (terrain.isSolid({x, y}) && !keepsOff(from, to, radius, terrain.cornerOf({x, y}))) {
                return false;
            }
        }
    }
    return true;
}

/// Makes the step unless a body crashes into a wall. Box2D still finds the contacts. It shows the parts of its state
/// that a step changes only as const.
bool stepPlainly(b2World& world, const Terrain& terrain, DiscSolver& solver) {
    auto& contacts = const_cast<b2ContactManager&>(world.GetContactManager());
    contacts.FindNewContacts();
    contacts.Collide(); // A whole step may yet follow: repeating these two changes nothing.
    const std::span<const DiscSolver::Disc> discs = solver.solve(world);
    if (!std::ranges::all_of(discs, [&](const DiscSolver::Disc& disc) { return isPlainMove(disc, terrain); })) {
        return false;
    }
    solver.storeImpulses();
    for (const DiscSolver::Disc& disc : discs) {
        b2Body& body = *disc.body;
        SweptFixture::sweep(*body.GetFixtureList(), contacts.m_broadPhase, body.GetWorldCenter(), disc.position);
        body.SetLinearVelocity(disc.velocity);
        const_cast<b2Vec2&>(body.GetWorldCenter()) = disc.position;
        const_cast<b2Vec2&>(body.GetPosition()) = disc.position;
    }
    contacts.FindNewContacts();
    return true;
}

} // namespace

void prepareWorld(b2World& world) {
    world.SetAllowSleeping(false);
    // Box2D scales the last step's impulses by the ratio of the two steps' lengths, so it must have seen one.
    world.Step(tickSec, velocityIterations, positionIterations);
}

void stepWorld(b2World& world, const Terrain& terrain, DiscSolver& solver) {
    if (!stepPlainly(world, terrain, solver)) {
        // Box2D's step writes to global counters as bodies near walls, and the dodge check has a thread of its own.
        static std::mutex box2dGlobals;
        const std::scoped_lock lock(box2dGlobals);
        world.Step(tickSec, velocityIterations, positionIterations);
    }
}

} // namespace hs
