#pragma once

#include "core/game/crowd/crowd.h"
#include "core/game/state/world.h"

#include <optional>
#include <span>
#include <utility>

namespace hs {

/// What an attack can hit: a monster for a weapon, and the player or the objective for a monster.
struct Foe {
    EntityId id{};
    Vec2 position;
    float radius = 0;
    /// Null for the player and the objective. It holds until monsters are added or removed.
    Monster* monster = nullptr;
};

using Foes = std::pmr::vector<Foe>;

/// A weapon or a monster's attack at work, for one tick. Only this class knows which side it is on, so that aiming,
/// layouts, motions and what follows a hit are written once for both.
class Attack {
public:
    Attack(World& inWorld, const Crowd& crowd, const AttackSource& from)
        : world(inWorld), source(from), parts(partsOf(inWorld.state, from)), crowd_(crowd) {}

    /// In order of id: all foes whose edge is within `range` of the point, and perhaps others.
    Foes foesNear(Vec2 centre, float range) const;
    /// A quick test for a weapon. If false, foesNear() would give none.
    bool mayHaveFoeNear(Vec2 centre, float range) const;
    /// Nothing when it is gone, or cannot be hit.
    std::optional<Foe> findFoe(EntityId id) const;
    /// The nearest that it reaches within `range`, but for those in `except`. 0 when there is none.
    EntityId nearestFoe(Vec2 from, float range, std::span<const EntityId> except) const;
    /// Whether the foe can be hit, and no wall that stops this attack is between.
    bool reaches(Vec2 from, const Foe& foe) const;
    /// How far from its centre a range or an area has reached the foe: its radius, or 0 under AreaReach Centre.
    float edgeOf(const Foe& foe) const;
    /// The distance from the point to that edge, if the foe is within `range` and reached.
    std::optional<float> gapTo(Vec2 from, const Foe& foe, float range) const;
    /// The first foe on the projectile's next `distance` metres along `heading` that it has not just hit.
    std::optional<Foe> firstInPath(const Projectile& projectile, Vec2 heading, float distance) const;

    /// One hit at `factor` times the damage, with its critical chance, life steal, status, and knockback along
    /// `heading`. False where it passed through an invulnerable player.
    bool strike(const Foe& foe, Vec2 heading, double factor = 1) const;

    /// The walls that stop it.
    Terrain terrain() const { return parts.passesWalls ? Terrain(nullptr, world.state.origin) : world.terrain; }
    /// Where its owner is and how fast that moves, in metres a second. Nothing for a monster that is gone.
    std::optional<std::pair<Vec2, float>> owner() const;

    World& world;
    const AttackSource& source;
    const AttackParts& parts;

private:
    bool canHit(const Foe& foe) const;
    bool leavesStatus() const;
    void strikeMonster(Monster& monster, Vec2 heading, double factor) const;
    bool strikePlayer(Vec2 heading, double damage) const;

    const Crowd& crowd_;
};

} // namespace hs
