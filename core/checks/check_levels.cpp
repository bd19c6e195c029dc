#include "core/checks/checks.h"
#include "core/checks/reach.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace hs {
namespace {

void checkAboveMax(Checker& checker, Holder holder, const std::string& id, int maxLevel) {
    for (const EffectRow& effect : checker.data.effects.of(holder, id)) {
        if (const int level = effect.level.value_or(firstGainedLevel(holder)); level > maxLevel) {
            checker.warn({effectTableOf(holder), effect.row, &EffectRow::level}, "unreachable-level",
                         CheckText::tr("%1 stops at level %2, so it never gains level %3. Raise its MaxLevel, or "
                                       "delete the row.")
                             .arg(id, maxLevel, level));
        }
    }
}

/// Levels that a draw offers, and that have no row.
void checkEmptyLevels(Checker& checker, Holder holder, const std::string& id, RowId row, int maxLevel) {
    const std::span<const EffectRow> effects = checker.data.effects.of(holder, id);
    if (std::ranges::any_of(effects, [](const EffectRow& effect) { return !effect.level; }) ||
        checker.data.faultOf(tableOf(holder), id) != nullptr) {
        return;
    }
    std::vector<std::string> empty;
    for (int level = firstGainedLevel(holder); level <= maxLevel; ++level) {
        if (std::ranges::none_of(effects, [&](const EffectRow& effect) { return effect.level == level; })) {
            empty.push_back(std::to_string(level));
        }
    }
    if (!empty.empty()) {
        const bool standsIn = holder == Holder::Weapon && checker.data.standInTables.contains(TableId::Weapon);
        checker.warn(standsIn ? ProblemPlace{effectTableOf(holder), effects.front().row}
                              : ProblemPlace{tableOf(holder), row},
                     "empty-level",
                     CheckText::tr("%1 is offered at these levels, and gains nothing: %2. Give each a row in %3, or "
                                   "lower its MaxLevel.")
                         .arg(id, joined(empty), nameOf(effectTableOf(holder))));
    }
}

void checkWeaponLevels(Checker& checker, const Reach& reach) {
    const GameData& data = checker.data;
    std::set<std::string> evolved;
    for (const EvolutionRow& recipe : data.evolutions) {
        evolved.insert(recipe.into);
    }
    for (const WeaponRow& weapon : data.weapons) {
        const std::span<const EffectRow> effects = data.effects.of(Holder::Weapon, weapon.id);
        if (effects.empty()) {
            continue;
        }
        checkAboveMax(checker, Holder::Weapon, weapon.id, weapon.maxLevel);
        // An evolved weapon goes on gaining the levels of what it was.
        if (weapon.attackPerLevel == 0 && !evolved.contains(weapon.id)) {
            checkEmptyLevels(checker, Holder::Weapon, weapon.id, weapon.row, weapon.maxLevel);
        }
        if (!reach.canHold(weapon.id) && data.faults.empty()) {
            checker.warn({TableId::WeaponLevel, effects.front().row}, "unreachable-level",
                         CheckText::tr("No doll, deck or effect gives the weapon %1, so its levels are never offered. "
                                       "Name it in a doll's Weapons, or grant it with a card.")
                             .arg(weapon.id));
        }
    }
}

void checkPassives(Checker& checker, const Reach& reach) {
    for (const PassiveRow& passive : checker.own.passives) {
        checker.checkAsset(AssetKind::Sprite, passive.icon, {TableId::Passive, passive.row, &Named::icon});
        if (!checker.declared(TableId::PassiveLevel).contains(passive.id)) {
            checker.warn({TableId::Passive, passive.row}, "no-effect",
                         CheckText::tr("%1 does nothing yet. Give it a row in %2.")
                             .arg(passive.id, nameOf(TableId::PassiveLevel)));
            continue;
        }
        const int maxLevel = maxLevelOf(checker.data, passive);
        checkAboveMax(checker, Holder::Passive, passive.id, maxLevel);
        checkEmptyLevels(checker, Holder::Passive, passive.id, passive.row, maxLevel);
    }
    if (!checker.own.passives.empty() && reach.mostPassives() == 0) {
        checker.warn({TableId::Passive, checker.own.passives.front().row}, "unreachable-level",
                     CheckText::tr("No doll has PassiveSlots, so no passive is ever offered. Give a doll some."));
    }
}

void checkDollLevels(Checker& checker) {
    const GameData& data = checker.data;
    const Rows<EffectRow>& effects = checker.own.effectRows[static_cast<std::size_t>(Holder::Doll)];
    if (effects.empty()) {
        return;
    }
    std::optional<int> highest;
    for (const LevelRow& level : data.levels) {
        if (level.needXp == 0 && level.level < highest.value_or(level.level + 1) && data.needXp(level.level) == 0) {
            highest = level.level;
        }
    }
    for (const EffectRow& effect : effects) {
        if (const int level = effect.level.value_or(firstGainedLevel(Holder::Doll)); highest && level > *highest) {
            checker.warn({TableId::DollLevel, effect.row, &EffectRow::level}, "unreachable-level",
                         CheckText::tr("The player stops at level %1, and so never gains level %2. Add levels to "
                                       "LevelXP, or delete the row.")
                             .arg(*highest, level));
        }
    }
}

} // namespace

void checkLevels(Checker& checker, const Reach& reach) {
    checkWeaponLevels(checker, reach);
    checkPassives(checker, reach);
    checkDollLevels(checker);
}

} // namespace hs
