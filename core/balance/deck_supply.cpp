#include "core/balance/deck_supply.h"

#include "core/balance/guessed_dps.h"
#include "core/checks/prerequisites.h"
#include "core/game/cards/cards.h"
#include "core/game/rules/loadout.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <unordered_set>
#include <utility>
#include <vector>

namespace hs {

DeckSupply supplyOf(const GameData& data, const DeckRules& rules) {
    const Loadout loadout = fitLoadout(data, rules, {});
    DeckSupply supply{loadout.decks, std::nullopt};
    if (data.standInTables.contains(TableId::Card)) {
        return supply;
    }
    std::vector<std::pair<const CardRow*, int>> pile;
    for (const auto& [id, copies] : pileOf(data, rules, loadout)) {
        if (copies > 0) {
            pile.emplace_back(data.cards.find(id), copies);
        }
    }
    const std::vector<const CardRow*> inPile = transformed(pile, [](const auto& entry) { return entry.first; });
    const std::unordered_set<const CardRow*> held(inPile.begin(), inPile.end());
    const auto neverOffered =
        cardsNeverOffered(data, inPile, [&](const CardRow& card) { return held.contains(&card); });
    int cards = fullBuildOf(data, loadout).levelDraws;
    for (const auto& [card, copies] : pile) {
        if (weightOf(data.settings, *card) <= 0 || neverOffered.contains(card)) {
            continue;
        }
        if (card->returns) {
            return supply;
        }
        cards += copies;
        for (const EffectRow& effect : data.effects.of(Holder::Card, card->id)) {
            if (effect.kind == EffectKind::AddCard) {
                cards += copies * static_cast<int>(std::clamp(effect.value, 1.0, 1000.0));
            }
        }
    }
    supply.cards = cards;
    return supply;
}

} // namespace hs
