#pragma once

#include "core/game/run/run.h"

namespace hs {

/// What a card or a relic is worth to a bot. The rarer and the more useful the better, and better still if an evolution
/// wants it. A card that only the rules put in is worth less than nothing.
double worthOf(const Run& run, const Item& item);

} // namespace hs
