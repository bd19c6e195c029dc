#include "core/model/levels.h"

#include "core/model/game_data.h"

#include <algorithm>
#include <map>
#include <utility>

namespace hs {
namespace {

constexpr int usualMaxLevel = 5;
constexpr double usualAttackPerLevel = 0.25;

/// The last level of a table whose rows name levels up to `named`, and of which some may be for each level.
int lastLevelOf(int named, bool hasEach) {
    return hasEach ? std::max(named, usualMaxLevel) : named;
}

/// By WeaponId, for the weapons that have WeaponLevel rows.
std::map<std::string, int> lastWeaponLevels(const GameData& data) {
    std::map<std::string, int> last;
    for (const EffectRow& effect : data.effectRows[static_cast<std::size_t>(Holder::Weapon)]) {
        int& level = last[effect.owner];
        level = std::max(level, lastLevelOf(effect.level.value_or(1), !effect.level));
    }
    return last;
}

CardRow levelCard(Holder holder, const Item& item) {
    CardRow card;
    static_cast<Item&>(card) = item;
    card.levels.emplace(holder, item.id);
    card.name = item.title();
    card.id = levelCardId(holder, item.id);
    card.row = {};
    card.tags.clear(); // A synergy counts a passive once, and not once for each level.
    card.source = CardSource::None;
    card.returns = true;
    return card;
}

} // namespace

Rows<WeaponRow> finishedWeapons(const GameData& data) {
    std::map<std::string, int> last = lastWeaponLevels(data);
    for (bool grew = true; grew;) {
        grew = false;
        for (const EvolutionRow& recipe : data.evolutions) {
            const WeaponRow* from = data.weapons.find(recipe.weapon);
            if (const int* level = entryOf(last, recipe.weapon); level != nullptr && from != nullptr) {
                grew = last.try_emplace(recipe.into, from->givenMaxLevel.value_or(*level)).second || grew;
            }
        }
    }
    return Rows<WeaponRow>(transformed(data.weapons, [&](WeaponRow weapon) {
        const int* level = entryOf(last, weapon.id);
        weapon.maxLevel = weapon.givenMaxLevel.value_or(level != nullptr ? *level : usualMaxLevel);
        weapon.attackPerLevel = weapon.givenAttackPerLevel.value_or(level != nullptr ? 0 : usualAttackPerLevel);
        return weapon;
    }));
}

Rows<CardRow> withLevelCards(const GameData& data, const Rows<CardRow>& cards) {
    const std::map<std::string, int> last = lastWeaponLevels(data);
    if (last.empty() && data.passives.empty()) {
        return cards;
    }
    std::vector<CardRow> all(cards.begin(), cards.end());
    for (const WeaponRow& weapon : data.weapons) {
        if (last.contains(weapon.id)) {
            all.push_back(levelCard(Holder::Weapon,
                                    {{{}, weapon.id, weapon.name, weapon.icon, {}}, {}, weapon.levelWeight, {}, {}}));
        }
    }
    for (const PassiveRow& passive : data.passives) {
        all.push_back(levelCard(Holder::Passive, passive));
    }
    return Rows<CardRow>(std::move(all));
}

std::string levelCardId(Holder holder, const std::string& id) {
    return nameOf(holder) + ":" + id;
}

int maxLevelOf(const GameData& data, const PassiveRow& passive) {
    int last = 1;
    for (const EffectRow& effect : data.effects.of(Holder::Passive, passive.id)) {
        last = std::max(last, lastLevelOf(effect.level.value_or(1), !effect.level));
    }
    return passive.givenMaxLevel.value_or(last);
}

EffectRow asPlayed(Holder holder, EffectRow effect) {
    if (holder == Holder::Weapon && effect.target.empty()) {
        effect.target = isWeaponStat(effect.stat) ? effect.owner : "player";
    }
    if (holder == Holder::Weapon && effect.onTag.empty() &&
        (effect.trigger == Trigger::Hit || effect.trigger == Trigger::Kill)) {
        effect.onTag = effect.owner;
    }
    return effect;
}

std::vector<EffectRow> effectsAtLevel(const GameData& data, Holder holder, const std::string& id, int level) {
    std::vector<EffectRow> effects;
    for (const EffectRow& effect : data.effects.of(holder, id)) {
        if (effect.level ? *effect.level == level : level >= firstGainedLevel(holder)) {
            effects.push_back(asPlayed(holder, effect));
        }
    }
    return effects;
}

} // namespace hs
