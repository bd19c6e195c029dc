// The tick's shortcuts, each beside the plain way, whose bits it must give.

#include "core/game/maps/flow_field.h"
#include "core/game/physics/disc_solver.h"
#include "core/game/physics/world_step.h"

#include <box2d/box2d.h>
#include <gtest/gtest.h>

#include <vector>

namespace hs::test {
namespace {

constexpr int yardSide = 24;

/// A square map with that share of single walls.
Map strewnMap(double share) {
    Random random(Seed{3}, "walls");
    WallMask solid(std::size_t{yardSide} * yardSide);
    for (std::uint8_t& cell : solid) {
        cell = random.unit() < share ? 1 : 0;
    }
    Map map;
    map.walls = WallGrid(yardSide, yardSide, solid);
    return map;
}

WallWindow windowOnto(const Map& map, const CellRect& area) {
    WallWindow window;
    window.fill(area, [&](Cell cell) { return map.walls.kindAt(cell); });
    return window;
}

TEST(Shortcuts, AWindowOntoPartOfTheMapChangesNoAnswer) {
    const Map map = strewnMap(0.06);
    const WallWindow window = windowOnto(map, {3, -2, 18, 22});
    const Cell origin{5, 7};
    const Terrain plain(&map, origin);
    const Terrain quick(&map, origin, nullptr, &window);
    Random random(Seed{1}, "lines");
    int blocked = 0;
    int surelyOpen = 0;
    for (int i = 0; i < 20'000; ++i) {
        const Vec2 from = plain.cornerOf({0, 0}) + Vec2{random.between(0, yardSide), random.between(0, yardSide)};
        const Vec2 delta = random.anyDirection() * random.between(0, i % 2 == 0 ? 0.6F : 8);
        const float radius = random.between(0.1F, 0.7F);
        ASSERT_EQ(quick.isClear(from, from + delta), plain.isClear(from, from + delta)) << i;
        ASSERT_EQ(quick.slide(from, delta, radius), plain.slide(from, delta, radius)) << i;
        ASSERT_EQ(quick.fits(from, radius), plain.fits(from, radius)) << i;
        blocked += plain.isClear(from, from + delta) ? 0 : 1;
        if (quick.approachTo(from + delta).isOpenFrom({floorOf(from.x), floorOf(from.y)})) {
            ++surelyOpen;
            ASSERT_EQ(plain.kindAt(plain.cellAt(from)), CellKind::Open) << i;
            ASSERT_EQ(FlowField().waypoint(plain, from, from + delta), from + delta) << i;
        }
    }
    EXPECT_GT(blocked, 2000);
    EXPECT_GT(surelyOpen, 2000);
}

/// Gives the discs.
std::vector<b2Body*> furnish(b2World& world, const Map& map, int discs) {
    b2BodyDef definition;
    b2Body* walls = world.CreateBody(&definition);
    for (const CellRect& rect : map.walls.boxes()) {
        const b2Vec2 half(static_cast<float>(rect.width) / 2, static_cast<float>(rect.height) / 2);
        b2PolygonShape box;
        box.SetAsBox(half.x, half.y, b2Vec2(static_cast<float>(rect.x), static_cast<float>(rect.y)) + half, 0);
        walls->CreateFixture(&box, 0);
    }
    std::vector<b2Body*> bodies(static_cast<std::size_t>(discs));
    definition.type = b2_dynamicBody;
    definition.fixedRotation = true;
    definition.linearDamping = 2;
    definition.position = {10, 12};
    b2CircleShape circle;
    circle.m_radius = 0.4F;
    for (b2Body*& body : bodies) {
        definition.position.x += 0.5F;
        body = world.CreateBody(&definition);
        b2Fixture* fixture = body->CreateFixture(&circle, definition.position.x - 10);
        fixture->SetFriction(0);
        fixture->SetRestitution(0.3F);
    }
    return bodies;
}

TEST(Shortcuts, BodiesThatFlyCollideAndHitWallsEndWhereBox2DAloneTakesThem) {
    const Map map = strewnMap(0.03);
    const WallWindow window = windowOnto(map, {0, 0, yardSide, yardSide});
    const Terrain terrain(&map, {}, nullptr, &window);
    b2World plain({0, 0});
    plain.SetAllowSleeping(false);
    b2World quick({0, 0});
    prepareWorld(quick);
    DiscSolver solver;
    const std::vector<b2Body*> plainDiscs = furnish(plain, map, 6);
    const std::vector<b2Body*> quickDiscs = furnish(quick, map, 6);
    Random random(Seed{1}, "kicks");
    int touching = 0;
    constexpr int ticks = 6000;
    for (int tick = 0; tick < ticks; ++tick) {
        if (tick % 10 == 0) { // Toward the middle, so that they keep meeting.
            const auto kicked = static_cast<std::size_t>(random.wholeBetween(0, 5));
            const Vec2 aside = random.anyDirection() * 8;
            const b2Vec2 velocity = b2Vec2(12 + aside.x, 12 + aside.y) - plainDiscs[kicked]->GetPosition();
            plainDiscs[kicked]->SetLinearVelocity(velocity);
            quickDiscs[kicked]->SetLinearVelocity(velocity);
        }
        plain.Step(tickSec, 8, 3);
        stepWorld(quick, terrain, solver);
        for (std::size_t i = 0; i < plainDiscs.size(); ++i) {
            ASSERT_TRUE(quickDiscs[i]->GetPosition() == plainDiscs[i]->GetPosition()) << tick;
            ASSERT_TRUE(quickDiscs[i]->GetLinearVelocity() == plainDiscs[i]->GetLinearVelocity()) << tick;
        }
        ASSERT_EQ(quick.GetContactCount(), plain.GetContactCount()) << tick;
        const b2Contact* contact = plain.GetContactList();
        while (contact != nullptr && !contact->IsTouching()) {
            contact = contact->GetNext();
        }
        touching += contact != nullptr ? 1 : 0;
    }
    EXPECT_GT(touching, ticks / 50);
    EXPECT_LT(touching, ticks * 9 / 10);
}

} // namespace
} // namespace hs::test
