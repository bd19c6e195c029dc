#pragma once

#include "core/balance/bot_aim.h"
#include "core/balance/bot_loot.h"

#include <optional>

namespace hs {

bool wantsToUse(const Run& run, const BotRow& skill, bool wouldShop, const Usable& usable);

struct Errand {
    /// None: it is where it wants to be.
    std::optional<Vec2> goal;
    /// As that of a Prize.
    float worth = 1;
    /// Whether it goes there only to get at a monster.
    bool isHunt = false;
};

/// Where a bot would go if nothing threatened it. In order: the objective's attackers, a thing to use, a prize, and a
/// monster that its weapons do not reach. `aim` is null where they need none.
Errand errandOf(const Run& run, const BotRow& skill, bool wouldShop, BotLoot& loot, const BotAim* aim);

} // namespace hs
