// The faces of cards, relics, synergies, contracts, upgrades, weapons and passives.
#pragma once

#include "core/game/rules/build.h"
#include "core/game/rules/effect_text.h"
#include "core/game/rules/loadout.h"
#include "core/game/rules/titles.h"

#include <optional>
#include <string>

namespace hs {

/// All that is shown of something that a player can hold.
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
    /// On offer: "New!", or "Level 3 → 4".
    std::string step{};
};

/// The row's own icon, or one that fits its first effect. The row must exist.
std::string iconOf(const GameData& data, Holder holder, const std::string& id);

/// The face at the tier, the level or the strength that the loadout and the build give it. Nothing for an unknown id.
/// A weapon, a passive and the card that offers their levels list all levels.
std::optional<Face> faceOf(const GameData& data, Holder holder, const std::string& id, const Loadout& loadout = {},
                           const Build& build = {});

/// The face of a card in a draw or a shop, with just what the level that it gives brings. The loadout has been fitted.
Face faceOfOffer(const GameData& data, const CardRow& card, const Loadout& loadout, const Build& build, Tick tick);

struct DamageSource {
    std::string title;
    /// Empty for a row that is gone.
    std::string icon;
};

/// For a key of `DamageTally::dealtBy`. A status's damage counts for what put the status on.
DamageSource sourceOfDamage(const GameData& data, const std::string& id);

/// "Sword at level 3, Whetstone, Long Blade".
std::string describeRecipe(const GameData& data, const EvolutionRow& recipe);

/// "Knight with Blade, Bolt, Yo-yo (51 cards), under Armour 2 (2 points)". The loadout has been fitted.
std::string describeLoadout(const GameData& data, const DeckRules& rules, const Loadout& loadout);

} // namespace hs
