#include "core/game/rules/level_text.h"

#include "core/base/translation.h"
#include "core/game/rules/effect_text.h"
#include "core/game/rules/stats.h"
#include "core/game/rules/titles.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <tuple>

namespace hs {
namespace {

std::string ownWeaponOf(Holder holder, const std::string& id) {
    return holder == Holder::Weapon ? id : "";
}

/// A row for each level adds its Value each time. One that has no Value to add, and does not happen once, is
/// complete at the first.
bool addsAgain(const EffectRow& effect) {
    using enum EffectKind;
    return effect.trigger == Trigger::Held
               ? effect.kind != GrantWeapon
               : contains(std::array{Stat, Heal, Damage, Gold, AddCard, UpgradeCard, Xp}, effect.kind);
}

} // namespace

std::vector<std::string> describeLevel(const GameData& data, Holder holder, const std::string& id, int level) {
    std::vector<std::string> lines = describeLevelRows(data, holder, id, level);
    if (holder == Holder::Weapon && level > 1 && level <= lastLevelOf(data, holder, id)) {
        lines.push_back(describeGrowth(data, *data.weapons.find(id)));
    }
    std::erase(lines, "");
    return lines;
}

std::vector<std::string> describeLevelRows(const GameData& data, Holder holder, const std::string& id, int level) {
    if (level > lastLevelOf(data, holder, id)) {
        return {};
    }
    std::vector<EffectRow> effects = effectsAtLevel(data, holder, id, level);
    std::erase_if(effects, [&](const EffectRow& effect) {
        return !effect.level && level > firstGainedLevel(holder) && !addsAgain(effect);
    });
    return describeEffects(data, effects, ownWeaponOf(holder, id));
}

std::string describeGrowth(const GameData& data, const WeaponRow& weapon) {
    const WeaponRow* row = data.weapons.find(weapon.id);
    return weapon.attackPerLevel > 0 && row != nullptr && row->attack > 0
               ? GameText::tr("%1 %2attack").arg("+" + percentOf(weapon.attackPerLevel), "")
               : "";
}

std::vector<std::string> describeLevelsUpTo(const GameData& data, Holder holder, const std::string& id, int level) {
    std::vector<EffectRow> sums;
    for (const EffectRow& row : data.effects.of(holder, id)) {
        const int times = timesAtLevel(holder, row, level);
        EffectRow effect = asPlayed(holder, row);
        if (times == 0 || (effect.trigger == Trigger::Held && !effect.lasts())) {
            continue;
        }
        if (effect.trigger != Trigger::Held || effect.kind != EffectKind::Stat) {
            const bool repeats = effect.trigger == Trigger::Held && effect.kind == EffectKind::LevelWeapon;
            sums.insert(sums.end(), static_cast<std::size_t>(repeats ? std::min(times, 100) : 1),
                        strengthened(effect, times));
            continue;
        }
        const bool adds = effect.op == ModifierOp::Add;
        effect.value = adds ? effect.value * times : std::min(1e15, std::pow(effect.value, times));
        const auto keyOf = [](const EffectRow& any) {
            return std::tie(any.kind, any.trigger, any.target, any.stat, any.op, any.element);
        };
        if (EffectRow* same = findIf(sums, [&](const EffectRow& any) { return keyOf(any) == keyOf(effect); })) {
            same->value = adds ? same->value + effect.value : same->value * effect.value;
        } else {
            sums.push_back(effect);
        }
    }
    for (EffectRow& sum : sums) {
        if (sum.kind == EffectKind::Stat && sum.op == ModifierOp::Multiply) {
            sum.value = std::round(sum.value * 1000) / 1000;
        }
    }
    return describeEffects(data, sums, ownWeaponOf(holder, id));
}

std::vector<std::string> describeLevelTable(const GameData& data, Holder holder, const std::string& id) {
    constexpr int each = 0;
    const int last = lastLevelOf(data, holder, id);
    const int first = firstGainedLevel(holder);
    std::map<int, std::vector<std::string>> byLevel;
    for (const EffectRow& row : data.effects.of(holder, id)) {
        if (const EffectRow effect = asPlayed(holder, row); row.level.value_or(first) <= last) {
            append(byLevel[row.level.value_or(addsAgain(row) && last > first ? each : first)],
                   describeEffects(data, {&effect, 1}, ownWeaponOf(holder, id)));
        }
    }
    if (holder == Holder::Weapon && last > 1) {
        byLevel[each].push_back(describeGrowth(data, *data.weapons.find(id)));
    }
    std::vector<std::string> lines;
    for (const auto& [level, gains] : byLevel) {
        if (const std::string text = joinedFilled(gains, ", "); !text.empty()) {
            lines.push_back(level != each ? GameText::tr("Level %1: %2").arg(level, text)
                            : holder == Holder::Doll
                                ? GameText::tr("Each level-up: %1").arg(text)
                                : GameText::tr("Levels %1 to %2, each: %3").arg(first, last, text));
        }
    }
    return lines;
}

std::vector<std::string> describeDoll(const GameData& data, const DollRow& doll) {
    const auto adding = [](Stat stat, double value) {
        EffectRow effect;
        effect.target = playerTag;
        effect.stat = stat;
        effect.value = value;
        return effect;
    };
    const std::array own{adding(Stat::Armor, doll.armor),
                         adding(Stat::DodgeChance, std::min(doll.dodgeChance, data.settings.mostDodge)),
                         adding(Stat::Luck, doll.luck - 1), adding(Stat::Revivals, doll.revivals)};
    std::vector<std::string> lines{joined(describeEffects(data, own))};
    append(lines, describeLevelTable(data, Holder::Doll, doll.id));
    std::erase(lines, "");
    return lines;
}

int lastLevelOf(const GameData& data, Holder holder, const std::string& id) {
    if (const WeaponRow* weapon = holder == Holder::Weapon ? data.weapons.find(id) : nullptr) {
        return weapon->maxLevel;
    }
    if (const PassiveRow* passive = holder == Holder::Passive ? data.passives.find(id) : nullptr) {
        return maxLevelOf(data, *passive);
    }
    return holder == Holder::Doll && data.dolls.find(id) != nullptr ? std::numeric_limits<int>::max() : 0;
}

} // namespace hs
