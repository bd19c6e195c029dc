// Great crowds, for the tests and the benchmarks.
#pragma once

#include "core/balance/bot.h"
#include "tests/support/games.h"

namespace hs::test {

constexpr float hordeRadius = 0.4F;
constexpr float hordeSpeed = 2;

/// Where the monster of that index stands in a crowd that is packed round zero.
Vec2 packedPlace(int index);

/// A stage without end that is topped up to `count` chasers, against a sword, a wand, an aura and orbiting spirits.
GameDataPtr hordeGame(int count, Tables more = {});

/// The same, with two more weapons that keep a slow and a poison on every monster.
GameDataPtr afflictedHordeGame(int count);

/// The average bot, invulnerable, in such a stage.
class HordeFight {
public:
    /// `place` gives each monster's offset from the player.
    explicit HordeFight(const GameDataPtr& data, Vec2 (*place)(int index) = packedPlace);

    void step();
    void play(Tick ticks);

    const Run& run() const { return run_; }
    int hits() const { return hits_; }
    /// Monsters a square metre, within that many metres of the player.
    double density(float metres = 5) const;

private:
    Run run_;
    Bot bot_;
    int hits_ = 0;
};

} // namespace hs::test
