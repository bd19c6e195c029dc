#include "core/balance/deck_supply.h"

#include "core/checks/prerequisites.h"
#include "core/game/cards/cards.h"
#include "core/game/rules/loadout.h"
#include "core/game/rules/outfit.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"

#include <algorithm>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

namespace hs {
namespace {

/// Those with a level table that a card grants.
std::vector<std::string> weaponsOnOffer(const GameData& data) {
    std::vector<std::string> ids;
    for (const EffectRow& effect : data.effectRows[static_cast<std::size_t>(Holder::Card)]) {
        if (effect.kind == EffectKind::GrantWeapon && !data.effects.of(Holder::Weapon, effect.weapon).empty()) {
            ids.push_back(effect.weapon);
        }
    }
    return distinct(ids);
}

/// The draws that go to level tables once all slots are filled, in the order of the rows. `loadout` has been fitted.
int levelDrawsOf(const GameData& data, const Loadout& loadout) {
    if (data.passives.empty() && data.effectRows[static_cast<std::size_t>(Holder::Weapon)].empty()) {
        return 0;
    }
    const DollRow& doll = *data.dolls.find(loadout.doll);
    std::vector<std::string> held = transformed(outfitOf(data, loadout, {.relics = doll.relics}, 0).weapons,
                                                [](const HeldWeapon& weapon) { return weapon.stats.id; });
    for (const std::string& id : weaponsOnOffer(data)) {
        if (std::ssize(held) < doll.weaponSlots && !contains(held, id) && data.weapons.find(id) != nullptr) {
            held.push_back(id);
        }
    }
    int draws = 0;
    for (const std::string& id : held) {
        draws += data.effects.of(Holder::Weapon, id).empty() ? 0 : data.weapons.find(id)->maxLevel - 1;
    }
    int slots = doll.passiveSlots;
    for (auto passive = data.passives.begin(); passive != data.passives.end() && slots-- > 0; ++passive) {
        draws += maxLevelOf(data, *passive);
    }
    return draws;
}

} // namespace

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
    int cards = levelDrawsOf(data, loadout);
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
