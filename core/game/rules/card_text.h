// The texts of cards, relics, synergies, contracts and upgrades.
#pragma once

#include "core/game/rules/build.h"
#include "core/game/rules/loadout.h"

#include <string>

namespace hs {

/// "On a kill, 25%: 12 damage within 1.5 m".
std::string describeEffect(const GameData& data, const EffectRow& effect);

/// All that is shown of a card, a relic, a synergy, a contract or an upgrade.
struct Face {
    std::string title;
    std::string icon;
    /// The designer's own text, or one line for each effect.
    std::string text;
    /// Its deck and tags, or what a synergy or a contract needs.
    std::string note;
    std::optional<Rarity> rarity;
    /// What it counts toward its deck's cost limit.
    std::optional<int> cost;
};

/// The row's own icon, or one that fits its first effect. The row must exist.
std::string iconOf(const GameData& data, Holder holder, const std::string& id);

/// The face at the tier, the level or the strength that the loadout and the build give it. Nothing for an unknown id.
std::optional<Face> faceOf(const GameData& data, Holder holder, const std::string& id, const Loadout& loadout = {},
                           const Build& build = {});

/// "Sword at level 3, Whetstone, Long Blade".
std::string describeRecipe(const GameData& data, const EvolutionRow& recipe);

/// "Knight with Blade, Bolt, Yo-yo (51 cards), under Armour 2 (2 points)". The loadout has been fitted.
std::string describeLoadout(const GameData& data, const DeckRules& rules, const Loadout& loadout);

/// The row's Name, or the id if it has none or there is no such row.
std::string weaponTitle(const GameData& data, const std::string& id);
std::string cardTitle(const GameData& data, const std::string& id);

} // namespace hs
