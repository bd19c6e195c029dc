#include "core/checks/targets.h"

#include "core/game/rules/stats.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cstddef>

namespace hs {

void forEachEffect(const GameData& data, const std::function<void(TableId, const EffectRow&)>& visit) {
    for (std::size_t index = 0; index < holderCount; ++index) {
        const auto holder = static_cast<Holder>(index);
        const TableId table = effectTableOf(holder);
        for (const EffectRow& effect : data.effectRows[index]) {
            if (holder == Holder::Weapon) {
                visit(table, asPlayed(holder, effect));
            } else {
                visit(table, effect);
            }
        }
    }
    for (const DropRow& drop : data.drops) {
        visit(TableId::Drop, drop);
    }
    for (const ReadingRow& reading : data.readings) {
        visit(TableId::EffectReading, reading);
    }
}

Targets::Targets(const GameData& data) : monsters_{monsterTag, eliteTag, bossTag}, dolls_{playerTag} {
    for (const MonsterRow& monster : data.monsters) {
        monsters_.insert(monster.id);
        monsters_.insert(monster.tags.begin(), monster.tags.end());
        elements_.insert(monster.tags.begin(), monster.tags.end());
    }
    for (const DollRow& doll : data.dolls) {
        dolls_.insert(doll.id);
    }
    for (const StatusRow& status : data.statuses) {
        elements_.insert(status.tags.begin(), status.tags.end());
    }
    addWeapons(data);
    addRaised(data);
}

std::vector<std::string> Targets::monsterNames() const {
    std::vector<std::string> names(monsters_.begin(), monsters_.end());
    std::ranges::sort(names);
    return names;
}

void Targets::addWeapons(const GameData& data) {
    std::unordered_map<std::string_view, std::vector<const WeaponRow*>> evolvesInto;
    for (const EvolutionRow& recipe : data.evolutions) {
        if (const WeaponRow* into = data.weapons.find(recipe.into)) {
            evolvesInto[recipe.weapon].push_back(into);
        }
    }
    for (const WeaponRow& weapon : data.weapons) {
        elements_.insert(weapon.tags.begin(), weapon.tags.end());
        std::vector<const WeaponRow*> forms{&weapon};
        for (std::size_t next = 0; next < forms.size(); ++next) {
            for (const WeaponRow* into : listAt(evolvesInto, forms[next]->id)) {
                forms.insert(forms.end(), contains(forms, into) ? 0 : 1, into);
            }
        }
        weapons_[playerTag].push_back(&weapon);
        append(weapons_[weapon.id], forms);
        for (const std::string& tag : weapon.tags) {
            append(weapons_[tag], forms);
        }
    }
}

void Targets::addRaised(const GameData& data) {
    const auto zeroIf = [&](Stat stat, const auto& rows, auto member) {
        if (std::ranges::all_of(rows, [&](const auto& row) { return row.*member == 0; })) {
            zero_.insert(stat);
        }
    };
    zero_.insert(Stat::Darkness);
    zeroIf(Stat::Armor, data.dolls, &DollRow::armor);
    zeroIf(Stat::DodgeChance, data.dolls, &DollRow::dodgeChance);
    zeroIf(Stat::Revivals, data.dolls, &DollRow::revivals);
    zeroIf(Stat::Regen, data.dolls, &DollRow::regen);
    zeroIf(Stat::Defence, data.dolls, &DollRow::defence);
    zeroIf(Stat::LifeSteal, data.weapons, &WeaponRow::lifeSteal);
    zeroIf(Stat::CritChance, data.weapons, &WeaponRow::critChance);
    zeroIf(Stat::Pierce, data.weapons, &WeaponRow::pierce);
    zeroIf(Stat::Chain, data.weapons, &WeaponRow::chain);

    std::set<std::pair<std::string, Stat>> raises;
    forEachEffect(data, [&](TableId table, const EffectRow& effect) {
        if (effect.kind == EffectKind::Damage) {
            elements_.insert(effect.element);
        }
        // A reading's amount is on the cards, and a contract's may differ by tier.
        const bool isOpen = table == TableId::EffectReading || effect.tierTwoValue || effect.tierThreeValue;
        const bool adds = effect.op == ModifierOp::Add;
        if (effect.kind == EffectKind::Stat && (isOpen || effect.value > (adds ? 0 : 1))) {
            raises.emplace(effect.target, effect.stat);
            if (adds && !isMonster(effect.target)) {
                zero_.erase(effect.stat);
            }
        }
    });
    for (const ReadingRow& reading : data.readings) {
        if (reading.kind == EffectKind::GrantWeapon && reading.weaponStat) {
            raises.emplace(reading.weapon, *reading.weaponStat);
            zero_.erase(*reading.weaponStat);
        }
    }
    for (const auto& [target, stat] : raises) {
        for (const WeaponRow* weapon : weapons(target)) {
            raised_.emplace(weapon->id, stat);
        }
    }
}

} // namespace hs
