#include "app/present/deck_report.h"

#include "core/checks/reach.h"
#include "core/game/rules/card_text.h"
#include "core/model/game_data.h"

#include <utility>

namespace hs::app {

Json loadoutJson(const GameData& data, const DeckRules& rules, const Loadout& wish) {
    const Loadout loadout = fitLoadout(data, rules, wish);
    return {{"doll", loadout.doll},
            {"decks", loadout.decks},
            {"cards", totalOf(pileOf(data, rules, loadout))},
            {"contracts", loadout.contracts},
            {"points", pointsOf(data, loadout)},
            {"upgrades", loadout.upgrades}};
}

std::string loadoutLine(const GameData& data, const DeckRules& rules, const Loadout& wish) {
    const Loadout loadout = fitLoadout(data, rules, wish);
    return data.dolls.size() == 1 && data.decks.empty() && loadout.contracts.empty()
               ? ""
               : describeLoadout(data, rules, loadout) + ".\n";
}

Json cardTextsJson(const GameData& data) {
    Json list = Json::array();
    const auto add = [&](Holder holder, const auto& rows) {
        for (const Named& row : rows) {
            const CardRow* card = holder == Holder::Card ? data.cards.find(row.id) : nullptr;
            const auto [of, id] = card != nullptr && card->levels ? *card->levels : std::pair(holder, row.id);
            const Face face = *faceOf(data, of, id);
            const std::string& table = nameOf(tableOf(of));
            list.push_back(
                {{"table", table}, {"id", id}, {"title", face.title}, {"text", face.text}, {"note", face.note}});
        }
    };
    add(Holder::Card, data.cards);
    add(Holder::Relic, data.relics);
    add(Holder::Synergy, data.synergies);
    add(Holder::Contract, data.contracts);
    add(Holder::Upgrade, data.upgrades);
    return list;
}

std::vector<std::string> cardsOfCombination(const GameData& data, const std::string& id) {
    const EvolutionRow* recipe = data.evolutions.find(id);
    const SynergyRow* synergy = data.synergies.find(id);
    if (data.cards.find(id) != nullptr || (recipe == nullptr && synergy == nullptr)) {
        return {};
    }
    return recipe != nullptr ? cardsOfRecipe(data, *recipe) : synergy->hand;
}

OddsReport reportOdds(const GameData& data, const OddsRequest& request) {
    const auto& [rules, chosen, wanted, draws] = request;
    Loadout whole = chosen;
    whole.copies.clear();
    const DrawOdds full = drawOdds(data, rules, whole, wanted, draws);
    const DrawOdds thin =
        drawOdds(data, rules, chosen.copies.empty() ? thinnedFor(data, rules, whole, wanted) : chosen, wanted, draws);
    const auto oddsJson = [](const DrawOdds& odds) {
        return Json{{"cards", odds.cards}, {"offeredBy", odds.offeredBy}, {"medianDraw", orNull(odds.medianDraw())}};
    };
    const Json json = {{"wanted", wanted},
                       {"deals", oddsDeals},
                       {"loadout", loadoutJson(data, rules, whole)},
                       {"full", oddsJson(full)},
                       {"thin", oddsJson(thin)}};
    return {full, thin, whyMissing(data, rules, whole, wanted), json};
}

} // namespace hs::app
