#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Plays the next firing of the spawner with this index. What it brings is rolled from streams of its own, so that does
/// not depend on where the player has been.
void fire(World& world, std::uint32_t index);

/// For a spawner that banks what caps block: makes the extra firings that the bank can pay for and the caps now allow.
void payFromBank(World& world, std::uint32_t index);

} // namespace hs
