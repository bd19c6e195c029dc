// The modifiers, weapons and triggers that a loadout and a build give the player. The game and the forecast share it.
#pragma once

#include "core/game/rules/build.h"
#include "core/game/rules/loadout.h"
#include "core/game/rules/stats.h"
#include "core/model/rows/settings.h"

#include <span>
#include <string>
#include <vector>

namespace hs {

struct HeldWeapon {
    /// The weapon's row with modifiers applied. An evolved one has its earlier ids among its tags.
    WeaponRow stats;
    double cooldownLeftSec = 0;
    int level = 1;
    /// The product of what multiplies its attack, which multiplies the damage of its status too.
    double power = 1;

    /// A spirit that may not hit a monster, by its EntityId, again before that tick.
    struct Touch {
        int spirit = 0;
        std::uint32_t monster = 0;
        Tick until = 0;
    };

    /// An orbit's angle, and its spirits' last hits.
    double turns = 0;
    std::vector<Touch> touched{};
    /// When it was gained.
    Tick since = 0;
    /// For a weapon that takes turns to either side.
    std::uint32_t volleysFired = 0;

    bool isOrWas(const std::string& id) const;
};

struct Outfit {
    std::vector<Modifier> modifiers;
    std::vector<HeldWeapon> weapons;
    /// The effects that wait for a trigger.
    std::vector<HeldEffect> triggers;
    /// The synergies that are held, the contracts whose time has come, and the upgrades.
    std::vector<std::pair<Holder, std::string>> passives;
    /// The doll, the passive items in the order taken, and the weapons, also those from which one has evolved.
    std::vector<HeldLevel> levels;
};

/// `loadout` has been fitted. `tick` says which contracts have begun.
Outfit outfitOf(const GameData& data, const Loadout& loadout, const Build& build, Tick tick);

/// The effects of one thing, at the strength that the loadout and the build give it.
std::vector<EffectRow> effectsOf(const GameData& data, const Loadout& loadout, const Build& build, Holder holder,
                                 const std::string& id);

/// `Card[Spark]`, with which the HeldEffect::key of each of its effects begins.
std::string effectKeyPrefix(Holder holder, const std::string& id);

/// Whether all of `wanted` are among `held`, each as often as it is named.
bool holdsAll(const std::vector<std::string>& held, const std::vector<std::string>& wanted);

/// The copies of cards, the relics and the passives that are held and have the tag.
int countOfTag(const GameData& data, const Build& build, const std::string& tag);

/// Whether a held card has taken its place.
bool isReplaced(const GameData& data, const Build& build, const std::string& card);

/// 0 for one that is not held.
int levelOfPassive(const Build& build, const std::string& id);

/// How far an orbit goes in one tick.
double turnsPerTick(const AttackParts& orbit);

/// An estimate of the damage a second, in which a weapon that covers an area hits ForecastTargets monsters at once.
double dpsOf(std::span<const HeldWeapon> weapons, const Settings& settings);

} // namespace hs
