#include "core/game/rules/parts_text.h"

#include "core/base/translation.h"
#include "core/game/rules/attack_text.h"
#include "core/game/rules/effect_text.h"
#include "core/game/rules/stat_owners.h"
#include "core/game/rules/titles.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {
namespace {

using Sentences = std::vector<std::string>;

std::string onlyIf(bool holds, const std::string& sentence) {
    return holds ? sentence : "";
}

std::string describeRate(const WeaponRow& weapon) {
    const std::string damage = rounded(weapon.attack);
    if (weapon.motion == Motion::Orbit) {
        return onlyIf(weapon.attack > 0, GameText::tr("Each deals %1 damage, to one target at most every %2 s.")
                                             .arg(damage, rounded(weapon.rehitSec.value_or(weapon.cooldownSec))));
    }
    return weapon.attack > 0 && weapon.motion != Motion::Zone
               ? GameText::tr("%1 damage every %2 s.").arg(damage, rounded(weapon.cooldownSec))
               : GameText::tr("Every %1 s.").arg(rounded(weapon.cooldownSec));
}

std::string describeLifeSteal(double share, double damage) {
    return onlyIf(share > 0 && damage > 0, GameText::tr("Heals by %1 of the damage dealt.").arg(percentOf(share)));
}

std::string describeSplit(const GameData& data, const Split& split) {
    if (split.count <= 0) {
        return {};
    }
    const MonsterRow* into = data.monsters.find(split.into);
    return into != nullptr ? GameText::tr("When it dies, it splits into %1 × %2.").arg(split.count, into->name)
                           : GameText::tr("When it dies, it splits into %1 × itself, at %2 of its HP.")
                                 .arg(split.count, percentOf(split.scale));
}

/// When a monster makes an attack on its timer, and what becomes of it.
Sentences describeTiming(const MonsterAttackRow& attack) {
    const std::string first =
        onlyIf(attack.firstAfterSec > 0, GameText::tr("Not in its first %1 s.").arg(rounded(attack.firstAfterSec)));
    if (attack.motion == Motion::Orbit) {
        return {GameText::tr("Hits at most every %1 s.").arg(rounded(attack.rehitSec.value_or(attack.cooldownSec))),
                first};
    }
    const bool lives = attack.afterwards == Afterwards::Lives;
    const std::string windup = rounded(attack.windupSec);
    return {
        onlyIf(attack.needsTarget,
               GameText::tr("Begins within %1 m.").arg(rounded(attack.startDistance.value_or(attack.range)))),
        first,
        onlyIf(attack.windupSec > 0, attack.keepsMoving ? GameText::tr("Warns for %1 s as it walks.").arg(windup)
                                                        : GameText::tr("Warns for %1 s.").arg(windup)),
        onlyIf(lives && attack.recoverSec > 0, GameText::tr("Then stands for %1 s.").arg(rounded(attack.recoverSec))),
        lives                                   ? GameText::tr("Again after %1 s.").arg(rounded(attack.cooldownSec))
        : attack.afterwards == Afterwards::Dies ? GameText::tr("This kills it, and it drops nothing.")
                                                : GameText::tr("This kills it.")};
}

std::string describeMovement(const MonsterRow& monster) {
    const std::string speed = rounded(monster.moveSpeed);
    switch (monster.moveSpeed > 0 ? monster.movement : Movement::Still) {
    case Movement::Chase: return GameText::tr("Chases the player at %1 m/s.").arg(speed);
    case Movement::Roam:
        return GameText::tr("Wanders within %2 m of the player at %1 m/s.").arg(speed, rounded(monster.roamRadius));
    case Movement::KeepAway:
        return GameText::tr("Keeps up to %2 m from the player at %1 m/s.").arg(speed, rounded(monster.keepDistance));
    case Movement::Screen: return GameText::tr("Stands before a weaker ally, or else chases, at %1 m/s.").arg(speed);
    case Movement::Tend: return GameText::tr("Walks to hurt allies, or else keeps away, at %1 m/s.").arg(speed);
    case Movement::Still: break;
    }
    return GameText::tr("Stands still.");
}

std::string describeTouch(const GameData& data, const MonsterRow& monster) {
    if (monster.isHarmless) {
        return GameText::tr("Never attacks.");
    }
    const double damage = monster.attack * monster.touchFactor;
    const StatusRow* status = data.statuses.find(monster.touchStatus);
    return joinedFilled({onlyIf(damage > 0, monster.attackIntervalSec > 0
                                                ? GameText::tr("Its touch deals %1 damage every %2 s.")
                                                      .arg(rounded(damage), rounded(monster.attackIntervalSec))
                                                : GameText::tr("Its touch deals %1 damage.").arg(rounded(damage))),
                         status != nullptr ? GameText::tr("Its touch leaves %1.").arg(mentionStatus(*status)) : "",
                         onlyIf(monster.pauseSec > 0 && (damage > 0 || status != nullptr),
                                GameText::tr("Then stands for %1 s.").arg(rounded(monster.pauseSec)))},
                        " ");
}

std::string describeSupport(const MonsterRow& monster) {
    const std::string radius = rounded(monster.auraRadius);
    if (monster.support == Support::Heal && monster.healAmount > 0) {
        return GameText::tr("Heals allies within %1 m by %2 HP every %3 s.")
            .arg(radius, rounded(monster.healAmount), rounded(monster.cooldownSec));
    }
    const std::string gains = joinedFilled(
        {onlyIf(monster.auraAttack > 0, GameText::tr("%1 %2attack").arg("+" + percentOf(monster.auraAttack), "")),
         onlyIf(monster.auraSpeed > 0, GameText::tr("%1 %2move speed").arg("+" + percentOf(monster.auraSpeed), ""))},
        ", ");
    return onlyIf(monster.support == Support::Buff && !gains.empty(),
                  GameText::tr("Allies within %1 m gain %2.").arg(radius, gains));
}

std::string describeProtection(const MonsterRow& monster) {
    return joinedFilled(
        {onlyIf(monster.defence > 0,
                GameText::tr("Defence takes %1 off each hit.").arg(percentOf(1 - 100 / (100 + monster.defence)))),
         onlyIf(monster.armor > 0, GameText::tr("Armour takes %1 off each hit.").arg(rounded(monster.armor))),
         onlyIf(monster.shieldHp > 0 && monster.shieldShare > 0,
                GameText::tr("A shield of %1 HP takes %2 of each hit.")
                    .arg(rounded(monster.shieldHp), percentOf(monster.shieldShare))),
         onlyIf(monster.stopsShots, GameText::tr("Piercing shots end in it."))},
        " ");
}

std::string describeLoot(const MonsterRow& monster) {
    const double gold = monster.gold + monster.lootGold;
    const std::string loot = joinedFilled(
        {onlyIf(monster.xp > 0, GameText::tr("%1 %2experience").arg(rounded(monster.xp), "")),
         onlyIf(gold > 0, GameText::tr("%1 %2gold").arg(rounded(gold), "")),
         onlyIf(monster.lootHeal > 0, GameText::tr("a heart of %1 HP").arg(rounded(monster.lootHeal))),
         onlyIf(monster.chestPercent > 0, GameText::tr("a chest (%1%)").arg(rounded(monster.chestPercent)))},
        ", ");
    return onlyIf(!loot.empty(), GameText::tr("Drops %1.").arg(loot));
}

} // namespace

std::string summarizeWeapon(const GameData& data, const WeaponRow& weapon) {
    Sentences sentences = describeShots(weapon, AttackSide::Player);
    sentences.push_back(describeRate(weapon));
    append(sentences, describeHits(data, weapon, weapon.attack));
    sentences.push_back(describeLifeSteal(weapon.lifeSteal, weapon.attack));
    return joinedFilled(sentences, " ");
}

std::string describeWeapon(const GameData& data, const WeaponRow& weapon) {
    const bool isTimed = weapon.motion != Motion::Orbit;
    return joinedFilled(
        {summarizeWeapon(data, weapon),
         onlyIf(weapon.critChance > 0 && weapon.attack > 0,
                GameText::tr("%1 of hits are critical.").arg(percentOf(weapon.critChance))),
         onlyIf(weapon.knockback > 0, GameText::tr("Knocks back.")),
         onlyIf(weapon.passesWalls, GameText::tr("Passes through walls.")),
         onlyIf(isTimed && weapon.windupSec > 0, GameText::tr("Winds up for %1 s.").arg(rounded(weapon.windupSec))),
         onlyIf(isTimed && weapon.needsTarget,
                GameText::tr("Waits for an enemy within %1 m.").arg(rounded(weapon.range)))},
        " ");
}

std::string describeAttack(const GameData& data, const MonsterRow& monster, const MonsterAttackRow& attack) {
    if (attack.motion == Motion::Split) {
        const std::string split = describeSplit(data, attack.split);
        return split.empty() ? GameText::tr("No effect") : split;
    }
    const bool atDeath = attack.time == AttackTime::Death;
    if (monster.isHarmless || (atDeath && (attack.motion == Motion::Dash || attack.motion == Motion::Orbit))) {
        return GameText::tr("No effect");
    }
    const double damage = monster.attack * attack.damageFactor;
    Sentences sentences = describeShots(attack, AttackSide::Monster);
    sentences.push_back(
        onlyIf(damage > 0 && attack.motion != Motion::Zone, GameText::tr("%1 damage.").arg(rounded(damage))));
    append(sentences, describeHits(data, attack, damage));
    sentences.push_back(onlyIf(attack.knockback > 0, GameText::tr("Knocks back.")));
    sentences.push_back(
        onlyIf(attack.passesWalls && attack.motion != Motion::Dash, GameText::tr("Passes through walls.")));
    if (atDeath) {
        sentences.push_back(
            onlyIf(attack.windupSec > 0, GameText::tr("Warns for %1 s.").arg(rounded(attack.windupSec))));
        return GameText::tr("When it dies: %1").arg(joinedFilled(sentences, " "));
    }
    sentences.push_back(describeLifeSteal(attack.afterwards == Afterwards::Lives ? attack.lifeSteal : 0, damage));
    append(sentences, describeTiming(attack));
    return joinedFilled(sentences, " ");
}

std::vector<std::string> describeMonster(const GameData& data, const MonsterRow& monster) {
    const auto ofAttack = [&](const SharedAttack& attack) { return describeAttack(data, monster, *attack); };
    Sentences lines{
        joinedFilled(
            {describeMovement(monster), onlyIf(monster.passesMonsters, GameText::tr("Passes through others.")),
             onlyIf(monster.passesWalls, GameText::tr("Passes through walls.")),
             monster.vanishDistance ? GameText::tr("Vanishes beyond %1 m.").arg(rounded(*monster.vanishDistance)) : ""},
            " "),
        describeTouch(data, monster),
        onlyIf(data.bossOf(monster) != nullptr && !monster.isHarmless,
               GameText::tr("Fights with the patterns of %1.").arg(monster.boss))};
    append(lines, transformed(monster.attacks, ofAttack));
    lines.push_back(describeSupport(monster));
    lines.push_back(describeProtection(monster));
    append(lines, transformed(monster.deathAttacks, ofAttack));
    append(lines, transformed(monster.splits, [&](const Split& split) { return describeSplit(data, split); }));
    lines.push_back(describeLoot(monster));
    std::erase(lines, "");
    return lines;
}

std::string describeStatus(const StatusRow& status) {
    const std::string ailments = describeAilments(status);
    if (ailments.empty()) {
        return GameText::tr("No effect");
    }
    const bool stacks = status.maxStacks > 1 &&
                        ((status.slow > 0 && !status.freezes) || status.damagePerSec > 0 || status.vulnerability > 0);
    return joinedFilled(
        {GameText::tr("For %1 s: %2.").arg(rounded(status.durationSec), ailments),
         onlyIf(stacks, GameText::tr("Stacks up to %1 times.").arg(status.maxStacks)),
         onlyIf(!status.immuneTags.empty(), GameText::tr("Never on %1.").arg(joined(status.immuneTags))),
         onlyIf(!status.resistTags.empty() && status.resistance > 0,
                GameText::tr("%1 shorter on %2.").arg(percentOf(status.resistance), joined(status.resistTags)))},
        " ");
}

std::string describePickup(const GameData& data, const DropRow& drop) {
    const std::string action = describeEffect(data, drop);
    return drop.lasts() && drop.durationSec && canAct(data, drop)
               ? GameText::tr("%1 for %2 s").arg(action, rounded(*drop.durationSec))
               : action;
}

std::string describeDrop(const GameData& data, const DropRow& drop) {
    const std::string head =
        joinedFilled({drop.name, onlyIf(drop.chancePercent < 100, rounded(drop.chancePercent, 4) + "%")}, ", ");
    const std::string text = joinedFilled({head, describePickup(data, drop)}, ": ");
    return drop.lifetimeSec ? GameText::tr("%1 (gone after %2 s)").arg(text, rounded(*drop.lifetimeSec)) : text;
}

} // namespace hs
