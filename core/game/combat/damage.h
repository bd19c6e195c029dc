// The one way by which monsters are hurt.
#pragma once

#include "core/game/state/world.h"

#include <span>

namespace hs {

struct DamageInfo {
    /// The key in DamageTally::dealtBy.
    const std::string& source;
    double attack = 0;
    std::span<const std::string> elements{};
    /// Index into the state's weapons. Nothing for an effect.
    std::optional<std::uint32_t> weapon{};
    bool isCritical = false;
    /// Set for the damage of a status, which passes armour and does not make its bearer flash.
    std::optional<std::uint32_t> status{};
};

/// Applies the monster's defence, armour, resistances, statuses and shield. Returns the HP that the monster lost.
double dealDamage(World& world, Monster& monster, const DamageInfo& info);

/// The distance from the point to the monster's edge, if it can be hit, is within `range`, and no wall is between.
std::optional<float> gapInReach(const World& world, Vec2 from, const Monster& monster, float range);

} // namespace hs
