#include "core/game/physics/disc_solver.h"

#include "core/base/lists.h"
#include "core/game/physics/world_step.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

bool touchesNothing(const b2Body& body) {
    const b2ContactEdge* edge = body.GetContactList();
    while (edge != nullptr && !edge->contact->IsTouching()) {
        edge = edge->next;
    }
    return edge == nullptr;
}

} // namespace

float DiscSolver::Touch::speed() const {
    return b2Dot(a != nullptr ? b->velocity - a->velocity : b->velocity, normal);
}

void DiscSolver::Touch::push(b2Vec2 Disc::* what, float size, b2Vec2 along) const {
    if (a != nullptr) {
        a->*what -= inverseMassA * (size * along);
    }
    b->*what += inverseMassB * (size * along);
}

/// Adds to `touches_` those of the seed and of all discs that it is joined to, and lists these discs. The order is
/// Box2D's.
void DiscSolver::gatherIsland(Disc& seed) {
    island_.clear();
    unvisited_.assign(1, &seed);
    seed.isSolved = true;
    while (!unvisited_.empty()) {
        Disc* disc = unvisited_.back();
        unvisited_.pop_back();
        for (const b2ContactEdge* edge = disc->body->GetContactList(); edge != nullptr; edge = edge->next) {
            if (!edge->contact->IsTouching()) {
                continue;
            }
            b2Body& a = *edge->contact->GetFixtureA()->GetBody();
            b2Body& b = *edge->contact->GetFixtureB()->GetBody();
            if (a.GetType() == b2_staticBody) { // Of a polygon and a circle, the polygon is the first.
                touches_.push_back(
                    {edge->contact, nullptr, disc, 0, 1 / b.GetMass(), edge->contact->GetManifold()->localNormal});
            } else if (Disc& other = discOf(*edge->other); !contains(island_, &other)) {
                touches_.push_back({edge->contact, &discOf(a), &discOf(b), 1 / a.GetMass(), 1 / b.GetMass()});
                if (!std::exchange(other.isSolved, true)) {
                    unvisited_.push_back(&other);
                }
            }
        }
        island_.push_back(disc);
    }
}

void DiscSolver::solveVelocities(std::span<Touch> touches) {
    constexpr float stepRatio = 1 / tickSec * tickSec;
    for (Touch& touch : touches) {
        if (touch.a != nullptr && b2DistanceSquared(touch.a->position, touch.b->position) > b2_epsilon * b2_epsilon) {
            touch.normal = touch.b->position - touch.a->position;
            touch.normal.Normalize();
        }
        touch.mass = 1 / (touch.inverseMassA + touch.inverseMassB);
        const float speed = touch.speed();
        touch.bounce = speed < -touch.contact->GetRestitutionThreshold() ? -touch.contact->GetRestitution() * speed : 0;
        touch.impulse = stepRatio * touch.contact->GetManifold()->points[0].normalImpulse;
    }
    for (const Touch& touch : touches) {
        touch.push(&Disc::velocity, touch.impulse, touch.normal);
    }
    bool changes = true; // After a round that changes nothing, so does every other.
    for (int round = 0; round < velocityIterations && changes; ++round) {
        changes = false;
        for (Touch& touch : touches) {
            const float impulse = b2Max(touch.impulse + -touch.mass * (touch.speed() - touch.bounce), 0.0F);
            touch.push(&Disc::velocity, impulse - touch.impulse, touch.normal);
            changes = changes || impulse != touch.impulse;
            touch.impulse = impulse;
        }
    }
}

void DiscSolver::solvePositions(std::span<const Touch> touches) {
    for (int round = 0; round < positionIterations; ++round) {
        float leastGap = 0;
        for (const Touch& touch : touches) {
            const b2Vec2 apart =
                touch.b->position - (touch.a != nullptr ? touch.a->position : touch.contact->GetManifold()->localPoint);
            b2Vec2 normal = touch.normal;
            if (touch.a != nullptr) {
                normal = apart;
                normal.Normalize();
            }
            const float gap = b2Dot(apart, normal) - touch.contact->GetFixtureA()->GetShape()->m_radius -
                              touch.contact->GetFixtureB()->GetShape()->m_radius;
            leastGap = std::min(leastGap, gap);
            const float error = b2Clamp(b2_baumgarte * (gap + b2_linearSlop), -b2_maxLinearCorrection, 0.0F);
            touch.push(&Disc::position, -error / (touch.inverseMassA + touch.inverseMassB), normal);
        }
        if (leastGap >= -3 * b2_linearSlop) {
            return;
        }
    }
}

std::span<const DiscSolver::Disc> DiscSolver::solve(b2World& world) {
    discs_.clear();
    touches_.clear();
    // Room for more than there mostly are, so that a steady tick allocates nothing.
    if (const auto bodies = static_cast<std::size_t>(world.GetBodyCount()); bodies > discs_.capacity()) {
        const std::size_t room = std::max<std::size_t>(2 * bodies, 128);
        discs_.reserve(room);
        touches_.reserve(4 * room);
        island_.reserve(room);
        unvisited_.reserve(room);
    }
    for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        if (body->GetType() != b2_staticBody) {
            body->GetUserData().pointer = discs_.size();
            // The zero stands for Box2D's forces, and makes a velocity of -0 positive.
            const b2Vec2 velocity = body->GetLinearVelocity() + b2Vec2(0, 0);
            discs_.push_back({body, body->GetWorldCenter(), 1 / (1 + tickSec * body->GetLinearDamping()) * velocity});
        }
    }
    for (Disc& seed : discs_) {
        if (!seed.isSolved && touchesNothing(*seed.body)) {
            seed.position += tickSec * seed.velocity;
        } else if (!seed.isSolved) {
            const std::size_t first = touches_.size();
            gatherIsland(seed);
            solveVelocities(std::span(touches_).subspan(first));
            for (Disc* disc : island_) {
                disc->position += tickSec * disc->velocity;
            }
            solvePositions(std::span(touches_).subspan(first));
        }
    }
    return discs_;
}

void DiscSolver::storeImpulses() const {
    for (const Touch& touch : touches_) {
        touch.contact->GetManifold()->points[0].normalImpulse = touch.impulse;
    }
}

} // namespace hs
