#include "core/balance/bot_worth.h"

#include "core/balance/bot_dps.h"
#include "core/game/player/player.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <vector>

namespace hs {
namespace {

/// Whether a Stat effect helps the player, or a weapon that is held.
bool helpsPlayer(const RunState& state, const EffectRow& effect) {
    const bool raises = effect.value > (effect.op == ModifierOp::Add ? 0 : 1);
    const bool lessIsBetter = effect.stat == Stat::Cooldown || effect.stat == Stat::DamageTaken;
    return raises != lessIsBetter && (subjectOf(state.doll).answersTo(effect.target) ||
                                      std::ranges::any_of(state.weapons, [&](const HeldWeapon& weapon) {
                                          return subjectOf(weapon.stats).answersTo(effect.target);
                                      }));
}

/// How much the effect helps in the fight at hand: damage counts most, and healing only when it is needed.
double useOfEffect(const RunState& state, const EffectRow& effect) {
    const auto isAmong = [&](std::initializer_list<Stat> stats) {
        return effect.kind == EffectKind::Stat && effect.trigger == Trigger::Held && contains(stats, effect.stat);
    };
    if (isAmong({Stat::Cooldown, Stat::BurstCount, Stat::Chain, Stat::Armor, Stat::DodgeChance, Stat::Revivals,
                 Stat::Luck})) {
        return !helpsPlayer(state, effect)                                ? 0
               : isAmong({Stat::Cooldown, Stat::BurstCount, Stat::Chain}) ? 2
               : isAmong({Stat::Luck})                                    ? 0.5
                                                                          : 1.5;
    }
    switch (effect.kind) {
    case EffectKind::GrantWeapon: return 2;
    case EffectKind::LevelWeapon:
    case EffectKind::Status:
    case EffectKind::Chest: return 1.5;
    case EffectKind::Xp:
    case EffectKind::Magnet: return 0.5;
    case EffectKind::Heal: return effect.trigger == Trigger::LevelUp ? 1 : 4 * woundOf(state.player);
    default:
        return isAmong({Stat::Attack, Stat::AttackSpeed, Stat::ProjectileCount})   ? 2
               : isAmong({Stat::MaxHp, Stat::Defence, Stat::Regen})                ? 1.5
               : isAmong({Stat::Range, Stat::Pierce, Stat::Size, Stat::MoveSpeed}) ? 1
               : effect.trigger == Trigger::LevelUp && effect.lasts()              ? 1.5
                                                                                   : 0;
    }
}

const HeldWeapon* weaponHeld(const RunState& state, const std::string& id) {
    return findIf(state.weapons, [&](const HeldWeapon& weapon) { return weapon.isOrWas(id); });
}

/// The recipes that have not happened, and whose weapon is held.
std::vector<const EvolutionRow*> openRecipes(const GameData& data, const RunState& state) {
    std::vector<const EvolutionRow*> recipes;
    for (const EvolutionRow& recipe : data.evolutions) {
        const HeldWeapon* weapon = weaponHeld(state, recipe.weapon);
        if (weapon != nullptr && weapon->stats.id == recipe.weapon && !contains(state.build.evolutions, recipe.id)) {
            recipes.push_back(&recipe);
        }
    }
    return recipes;
}

bool holdsPassivesOf(const RunState& state, const EvolutionRow& recipe) {
    return std::ranges::all_of(recipe.passives,
                               [&](const std::string& id) { return levelOfPassive(state.build, id) > 0; });
}

/// The best effect of that level, and up to 1 for the share by which the card raises the damage.
double useOfLevel(const Run& run, const CardRow& card, const std::string& owner, int level) {
    const GameData& data = *run.data();
    const RunState& state = run.state();
    double use = 0;
    for (const EffectRow& effect : effectsAtLevel(data, card.levels->first, owner, level)) {
        if (effect.kind != EffectKind::Stat || helpsPlayer(state, effect)) {
            use = std::max({use, useOfEffect(state, effect), effect.kind == EffectKind::Heal ? 0 : 0.75});
        }
    }
    Build build = state.build;
    const auto dps = [&] { return estimateDps(data, outfitOf(data, state.loadout, build, state.tick).weapons); };
    const double before = std::max(1e-9, dps());
    build.cards.push_back(card.id);
    return use + std::clamp(3 * (dps() / before - 1), -1.0, 1.0);
}

/// Any level of a weapon is good, and better on the way to an evolution.
double worthOfWeaponLevel(const Run& run, const CardRow& card) {
    const RunState& state = run.state();
    const HeldWeapon* weapon = weaponHeld(state, card.levels->second);
    if (weapon == nullptr) {
        return 0;
    }
    double evolution = 0;
    for (const EvolutionRow* recipe : openRecipes(*run.data(), state)) {
        if (recipe->weapon == weapon->stats.id && weapon->level < recipe->weaponLevel) {
            evolution = std::max(evolution, holdsPassivesOf(state, *recipe) ? 1.25 : 0.5);
        }
    }
    return 0.5 + useOfLevel(run, card, weapon->stats.id, weapon->level + 1) + evolution;
}

/// The last slots are kept for the passives that evolutions want.
double worthOfPassiveLevel(const Run& run, const CardRow& card) {
    const RunState& state = run.state();
    const std::string& id = card.levels->second;
    const int level = levelOfPassive(state.build, id);
    const double use = useOfLevel(run, card, id, level + 1);
    std::vector<std::string> wanted;
    for (const EvolutionRow* recipe : openRecipes(*run.data(), state)) {
        append(wanted, recipe->passives);
    }
    wanted = distinct(wanted);
    std::erase_if(wanted, [&](const std::string& passive) { return levelOfPassive(state.build, passive) > 0; });
    const std::ptrdiff_t freeSlots =
        state.doll.passiveSlots - std::ranges::count(state.levels, Holder::Passive, &HeldLevel::holder);
    return level > 0 ? use : contains(wanted, id) ? std::max(use, 1.5) + 2 : freeSlots <= std::ssize(wanted) ? 0 : use;
}

/// A weapon with a level table is all those levels to come: the more so the fewer are held, or if it can evolve.
double promiseOf(const GameData& data, const RunState& state, const EffectRow& effect) {
    if (effect.kind != EffectKind::GrantWeapon || data.effects.of(Holder::Weapon, effect.weapon).empty()) {
        return 0;
    }
    const bool canEvolve = std::ranges::any_of(data.evolutions, [&](const EvolutionRow& recipe) {
        return recipe.weapon == effect.weapon && !recipe.passives.empty() && holdsPassivesOf(state, recipe);
    });
    return (state.weapons.size() < 4 ? 2 : 1) + (canEvolve ? 1 : 0);
}

} // namespace

double worthOf(const Run& run, const Item& item) {
    const GameData& data = *run.data();
    const RunState& state = run.state();
    if (contains(state.deckRules().forcedCards, item.id)) {
        return -1;
    }
    if (const CardRow* card = data.cards.find(item.id); card != nullptr && card->levels) {
        return std::max(0.0, card->levels->first == Holder::Weapon ? worthOfWeaponLevel(run, *card)
                                                                   : worthOfPassiveLevel(run, *card));
    }
    double use = 0;
    for (const EffectRow& effect : data.effects.of(Holder::Card, item.id)) {
        use = std::max(use, useOfEffect(state, effect) + promiseOf(data, state, effect));
    }
    const bool isWanted = std::ranges::any_of(data.evolutions, [&](const EvolutionRow& recipe) {
        return contains(recipe.cards, item.id) && !contains(state.build.cards, item.id) &&
               !contains(state.build.evolutions, recipe.id);
    });
    return static_cast<int>(item.rarity) + use + (isWanted ? 1.5 : 0);
}

} // namespace hs
