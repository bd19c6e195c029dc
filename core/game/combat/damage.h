// The one way by which monsters are hurt.
#pragma once

#include "core/game/state/world.h"

#include <span>

namespace hs {

struct Blow {
    /// What the tally books it under.
    const std::string& source;
    double attack = 0;
    std::span<const std::string> elements{};
    /// Index into the state's weapons. Nothing for an effect.
    std::optional<std::uint32_t> weapon{};
    bool isCritical = false;
};

/// Through its defence and its resistances. Gives the HP that it lost.
double dealDamage(World& world, Monster& monster, const Blow& blow);

/// A weapon's hit, with its critical chance, its life steal, and its knockback along `heading`.
void hitMonster(World& world, Monster& monster, std::uint32_t weapon, Vec2 heading);

/// The distance from the point to the monster's edge, if it can be hit, is within `range`, and no wall is between.
std::optional<float> gapInReach(const World& world, Vec2 from, const Monster& monster, float range);

} // namespace hs
