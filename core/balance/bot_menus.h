#pragma once

#include "core/game/run/run.h"

#include <optional>

namespace hs {

/// What a bot chooses: cards, purchases, ways and rests.
class BotMenus {
public:
    /// Nothing while no menu is open. `random` is the bot's one stream, which its steering draws from too.
    std::optional<Command> choose(const Run& run, double judgement, Random& random);

    /// Whether the last choice took a card by chance, with each of two or more on offer as likely.
    bool tookByChance() const { return tookByChance_; }
    /// Whether its last visit to a shop is long enough ago for another.
    bool wouldShopAt(Tick tick) const { return tick >= shopsAgainAt_; }

private:
    Tick shopsAgainAt_ = 0;
    bool tookByChance_ = false;
};

} // namespace hs
