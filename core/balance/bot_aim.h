#pragma once

#include "core/game/run/run.h"
#include "core/game/state/warning.h"

#include <optional>
#include <vector>

namespace hs {

/// Whether the player kills well enough by keeping clear: a weapon finds its own target, the others do too or surround
/// the player, and none has a status or a level table. Bots then play without a BotAim.
bool needsNoAiming(const GameData& data, const RunState& state);

/// What a bot knows of its weapons: the ground that each covers, and so where to stand and which way to face.
class BotAim {
public:
    /// Call before each decision, which will hold for `holdsSec`.
    void look(const Run& run, float holdsSec);

    /// What the weapons would hit if the player moved so, in metres a second. 1 when each has one monster as it fires,
    /// and up to 3 in a crowd.
    double worthOfMove(Vec2 velocity) const;
    /// The way to the nearest monster, if a weapon fires the way that the player faces.
    std::optional<Vec2> wayToFace() const;
    /// Where the strongest weapon hits a monster that is there, from at most `metres`. None if it does so already.
    std::optional<Vec2> stanceFor(Vec2 monster, float metres) const;
    /// Metres, as a mean by damage.
    float reach() const { return reach_; }

private:
    struct Cover {
        /// From a player at zero who faces right.
        Warning area;
        bool turnsWithPlayer = false;
        bool hitsBothSides = false;
        bool hitsOne = false;
        float firesInSec = 0;
        double weight = 0;
    };
    struct Mark {
        /// From the player.
        Vec2 offset;
        float radius = 0;
        float speed = 0;
    };

    void markMonsters(const Run& run);
    void markTraps(const RunState& state);
    double worthOfCover(const Cover& cover, Vec2 velocity) const;
    double worthOfTraps(Vec2 end) const;

    Vec2 here_;
    Vec2 facing_;
    float playerRadius_ = 0;
    float holdsSec_ = 0;
    float reach_ = 0;
    std::vector<Cover> covers_;
    std::optional<Cover> strongest_;
    /// The nearest monsters, in order.
    std::vector<Mark> marks_;
    /// The player's mines and zones, and their share of the damage.
    std::vector<Mark> traps_;
    double trapShare_ = 0;
};

} // namespace hs
