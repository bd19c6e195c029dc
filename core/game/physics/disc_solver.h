#pragma once

#include <box2d/box2d.h>

#include <span>
#include <vector>

namespace hs {

/// Box2D 2.4's solver, for circles that have no friction and cannot turn, among polygons on one static body at zero. It
/// does the same arithmetic in the same order, less all that is then zero, and so gives the same bits much sooner.
class DiscSolver {
public:
    struct Disc {
        b2Body* body = nullptr;
        b2Vec2 position;
        b2Vec2 velocity;
        bool isSolved = false;
    };

    /// Where one tick takes each dynamic body, in the order of the world's list. The world's contacts must be up to
    /// date. It changes nothing in the world that a step reads.
    std::span<const Disc> solve(b2World& world);
    /// Gives the contacts the impulses that solve() has found, from which the next step starts.
    void storeImpulses() const;

private:
    struct Touch {
        b2Contact* contact = nullptr;
        /// Null for a wall.
        Disc* a = nullptr;
        Disc* b = nullptr;
        float inverseMassA = 0;
        float inverseMassB = 0;
        b2Vec2 normal{1, 0};
        float mass = 0;
        /// The speed at which they should part.
        float bounce = 0;
        float impulse = 0;

        /// How fast they part.
        float speed() const;
        void push(b2Vec2 Disc::* what, float size, b2Vec2 along) const;
    };

    Disc& discOf(b2Body& body) { return discs_[body.GetUserData().pointer]; }
    void gatherIsland(Disc& seed);
    static void solveVelocities(std::span<Touch> touches);
    static void solvePositions(std::span<const Touch> touches);

    std::vector<Disc> discs_;
    std::vector<Touch> touches_;
    std::vector<Disc*> island_;
    std::vector<Disc*> unvisited_;
};

} // namespace hs
