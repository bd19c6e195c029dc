// The chance of having been offered a card, or every card of a combination, by draw n.
//
// What is offered depends on what was taken, so there is no closed form: it deals many runs of draws. Its player takes
// a wanted card that is not held yet, or else one that a wanted card requires, or else any, and uses no reroll or lock.
// It follows prerequisites, the slots and levels of weapons and passives, the luck at the start, and the cards that a
// taken card adds or puts back; it leaves triggers, evolutions, card slots and shops out.
#pragma once

#include "core/game/rules/loadout.h"

#include <string>
#include <vector>

namespace hs {

struct DrawOdds {
    /// Cards in the decks at the start.
    int cards = 0;
    /// From 0 to 1, for draw 1, 2 and so on.
    std::vector<double> offeredBy;

    /// The first draw by which the chance is at least one half.
    std::optional<int> medianDraw() const;
};

/// With so many deals, a chance is within 1.6 points of the true one 19 times in 20.
constexpr int oddsDeals = 4000;

/// A card that is named twice must come twice. The same arguments always give the same result.
DrawOdds drawOdds(const GameData& data, const DeckRules& rules, const Loadout& wish,
                  const std::vector<std::string>& wanted, int draws);

/// Explains why the decks lack the first wanted or required card that they do lack at the start. Empty if they have
/// all.
std::string whyMissing(const GameData& data, const DeckRules& rules, const Loadout& wish,
                       const std::vector<std::string>& wanted);

/// `wish` with one copy of each card that is neither wanted nor required by a wanted one.
Loadout thinnedFor(const GameData& data, const DeckRules& rules, const Loadout& wish,
                   const std::vector<std::string>& wanted);

} // namespace hs
