#pragma once

// Decks and cards: what is brought, what each card says, and how soon it is offered.

#include "app/present/table_json.h"
#include "core/balance/draw_odds.h"

namespace hs::app {

/// What the player brings once `wish` is fitted to the rules.
Json loadoutJson(const GameData& data, const DeckRules& rules, const Loadout& wish);
/// "Knight with Blade, Bolt, Yoyo (51 cards); contracts Armour 2 (2 points)", on a line. Empty if there was no choice.
std::string loadoutLine(const GameData& data, const DeckRules& rules, const Loadout& wish);

/// `table`, `id`, `title`, `text` and `note` of each card, relic, synergy, contract and upgrade.
Json cardTextsJson(const GameData& data);

/// The cards that an evolution or a synergy needs. Empty for any other id, and where a card has that id too.
std::vector<std::string> cardsOfCombination(const GameData& data, const std::string& id);

struct OddsRequest {
    DeckRules rules;
    /// Its `copies` make the thin decks. With none, they have one copy of each card that is not needed.
    Loadout loadout;
    std::vector<std::string> wanted;
    int draws = 0;
};

struct OddsReport {
    DrawOdds full, thin;
    /// Why the decks cannot offer a wanted card. Empty if they can.
    std::string whyMissing;
    Json json;
};

OddsReport reportOdds(const GameData& data, const OddsRequest& request);

} // namespace hs::app
