#pragma once

#include "core/model/fwd.h"
#include "core/model/rows/stage_rows.h"

#include <optional>
#include <string>
#include <vector>

namespace hs {

/// What a new player's first choice of decks gives under some deck rules.
struct DeckSupply {
    std::vector<std::string> decks;
    /// How many draws it lasts for, with the levels of weapons and passives. None if a card comes back, or the cards
    /// are stand-ins.
    std::optional<int> cards;
};

DeckSupply supplyOf(const GameData& data, const DeckRules& rules);

} // namespace hs
