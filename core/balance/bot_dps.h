#pragma once

#include "core/game/rules/outfit.h"

#include <span>

namespace hs {

/// How a bot weighs weapons against each other: `dpsOf`, and what their statuses add. No figure that is shown rests on
/// it.
double estimateDps(const GameData& data, std::span<const HeldWeapon> weapons);

} // namespace hs
