#include "core/checks/checks.h"
#include "core/checks/part_use.h"
#include "core/checks/targets.h"
#include "core/checks/unread_cells.h"
#include "core/game/rules/stat_owners.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace hs {
namespace {

/// One row of Weapon, MonsterAttack or Monster.
struct PartRow {
    Checker& checker;
    TableId table;
    RowId row;
    RowCells cells;

    /// Warns unless the cell is as good as empty, or the schema's conditions have told of it.
    void ignores(ColumnHandle handle, const Value& value, const Message& reason) const {
        const Column& column = schemaOf(table)[handle];
        if (cells.isRead(column) && saysSomething(cells, column, value)) {
            checker.warn({table, row, handle}, unreadCode, reason.arg(inQuotes(toText(value))));
        }
    }
};

/// `isRaised` says whether an effect may raise that stat of the attack.
void checkShots(const PartRow& row, const AttackParts& parts, const std::function<bool(Stat)>& isRaised) {
    using P = AttackParts;
    const bool isSingle = parts.count == 1 && !isRaised(Stat::ProjectileCount);
    const bool standsOff = parts.layout == ShotLayout::Ring && parts.isPlaced() && parts.aim == Aim::Self;
    if (isSingle && parts.layout != ShotLayout::One && parts.layout != ShotLayout::Scatter && !standsOff) {
        row.ignores(&P::layout, nameOf(parts.layout),
                    CheckText::tr("%1 is ignored, because there is only one shot. Empty the cell, or raise "
                                  "ProjectileCount."));
    }
    if (parts.bursts == 1 && !isRaised(Stat::BurstCount) && (parts.layout != ShotLayout::Stream || isSingle)) {
        row.ignores(&P::burstDelaySec, parts.burstDelaySec,
                    CheckText::tr("%1 is ignored, because each attack is one volley. Empty the cell, raise BurstCount, "
                                  "or make a Stream of several shots."));
    }
    if (parts.layout == ShotLayout::Targets && parts.isInstant() &&
        (row.table != TableId::Weapon || !parts.aimsAtFoe())) {
        row.ignores(&P::count, std::int64_t{parts.count},
                    CheckText::tr("%1 is ignored, because the Layout Targets makes one shot for each monster aimed at. "
                                  "Empty the cell, or choose another Layout."));
    }
    if (!readsCooldown(parts)) {
        row.ignores(&P::cooldownSec, parts.cooldownSec,
                    CheckText::tr("%1 is ignored, because this Orbit never rests and has its own RehitSec. Empty the "
                                  "cell, or give it a LifetimeSec."));
    }
}

void checkRange(const PartRow& row, const AttackParts& parts, bool seeks) {
    if (!readsRange(parts, seeks)) {
        row.ignores(&AttackParts::range, parts.range,
                    CheckText::tr("%1 is ignored, because no target is sought within it and no shot ends at it. Empty "
                                  "the cell. Radius is the size of a shot or a zone."));
    }
}

void checkWeaponParts(Checker& checker, const Targets& targets, const WeaponRow& weapon) {
    using P = AttackParts;
    const PartRow row{checker, TableId::Weapon, weapon.row, decidingCells(TableId::Weapon, weapon)};
    checkShots(row, weapon, [&](Stat stat) { return targets.isRaised(weapon, stat); });
    checkRange(row, weapon, weapon.needsTarget || weapon.aimsAtFoe());
    if (weapon.chain == 0 && !targets.isRaised(weapon, Stat::Chain)) {
        for (const auto member : {&P::chainRange, &P::chainFalloff, &P::chainFloor}) {
            row.ignores(member, weapon.*member,
                        CheckText::tr("%1 is ignored, because no level or effect gives this weapon a Chain. Empty the "
                                      "cell, or fill in Chain."));
        }
    }
    if (weapon.lifeSteal > 1) {
        checker.warn({TableId::Weapon, weapon.row, &P::lifeSteal}, "share-over-one",
                     CheckText::tr("%1 is %2%. Write %1% if that is meant.")
                         .arg(weapon.lifeSteal, rounded(weapon.lifeSteal * 100)));
    }
    if (weapon.levelWeight && !checker.declared(TableId::WeaponLevel).contains(weapon.id)) {
        row.ignores(&WeaponRow::levelWeight, *weapon.levelWeight,
                    CheckText::tr("%1 is ignored, because this weapon has no levels to offer. Empty the cell, or give "
                                  "it rows in WeaponLevel."));
    }
}

void checkSplitScale(const PartRow& row, ColumnHandle column, const std::string& into, double scale) {
    if (!into.empty()) {
        row.ignores(column, scale,
                    CheckText::tr("%1 is ignored, because the monster in SplitInto has its own size and HP. Empty one "
                                  "of the two cells."));
    }
}

void checkMonsterAttack(Checker& checker, const MonsterAttackRow& attack) {
    constexpr TableId table = TableId::MonsterAttack;
    const PartRow row{checker, table, attack.row, decidingCells(table, attack)};
    checker.checkAsset(AssetKind::Sprite, attack.sprite, {table, attack.row, &AttackParts::sprite});
    const MonsterRow* monster = checker.data.monsters.find(attack.monster);
    if (monster == nullptr) {
        checker.checkNames(TableId::Monster, {attack.monster}, {table, attack.row}, ifUnknown::idleRow);
    }
    const bool isOnTimer = attack.time == AttackTime::Timer;
    if (attack.motion == Motion::Split) {
        checkSplitScale(row, &Split::scale, attack.split.into, attack.split.scale);
        if (attack.split.count == 0) {
            checker.warn({table, attack.row, &Split::count}, "no-effect",
                         CheckText::tr("It splits into nothing. Write how many, or delete the row."));
        }
    } else if (monster != nullptr && monster->isHarmless) {
        checker.warn({table, attack.row}, "no-effect",
                     CheckText::tr("%1 is Harmless, so it never makes this attack. Set its Harmless to false, or "
                                   "delete the row.")
                         .arg(monster->id));
    } else if (!isOnTimer && (attack.motion == Motion::Dash || attack.motion == Motion::Orbit)) {
        checker.warn({table, attack.row, &MonsterAttackRow::time}, "no-effect",
                     CheckText::tr("The Motion %1 needs a living monster, so this row does nothing. Set When to Timer, "
                                   "or choose another Motion.")
                         .arg(nameOf(attack.motion)));
    } else {
        checkShots(row, attack, [](Stat) { return false; });
        checkRange(row, attack, isOnTimer && attack.needsTarget && !attack.startDistance);
        if (attack.count == 1 && attack.motion != Motion::Arc && attack.layout == ShotLayout::Fan) {
            row.ignores(&AttackParts::arcDeg, attack.arcDeg,
                        CheckText::tr("%1 is ignored, because there is only one shot. Empty the cell, or raise "
                                      "ProjectileCount."));
        }
        if (isOnTimer && attack.motion != Motion::Orbit && attack.afterwards != Afterwards::Lives) {
            row.ignores(&AttackParts::cooldownSec, attack.cooldownSec,
                        CheckText::tr("%1 is ignored, because the monster dies of this attack. Empty the cell, or set "
                                      "Afterwards to Lives."));
        }
    }
}

void checkMonsterParts(Checker& checker, const MonsterRow& monster) {
    using M = MonsterRow;
    const auto textOf = [&](const Column& column) {
        return column.handle == &M::behavior ? std::string_view(nameOf(monster.behavior)) : std::string_view();
    };
    const PartRow row{checker, TableId::Monster, monster.row, {schemaOf(TableId::Monster), textOf, DecimalMark::Point}};
    checkSplitScale(row, &M::splitScale, monster.splitInto, monster.splitScale);
    if (monster.isBoss()) {
        for (const auto member : {&M::hpPerWave, &M::attackPerWave}) {
            row.ignores(member, (monster.*member).value_or(0),
                        CheckText::tr("%1 is ignored, because a boss does not grow with the waves. Empty the cell."));
        }
    }
    if (!monster.isHarmless) {
        return;
    }
    const Message reason = CheckText::tr("%1 is ignored, because this monster is Harmless. Empty the cell, or set "
                                         "Harmless to false.");
    row.ignores(&M::touchStatus, monster.touchStatus, reason);
    for (const auto member : {&M::attack, &M::touchFactor, &M::pauseSec}) {
        row.ignores(member, monster.*member, reason);
    }
    if (contains(std::array{Behavior::Ranged, Behavior::Charger, Behavior::Exploder}, monster.behavior)) {
        checker.warn({TableId::Monster, monster.row, &M::isHarmless}, "no-effect",
                     CheckText::tr("A Harmless monster never makes the attack of the Behavior %1. Set Harmless to "
                                   "false, or choose another Behavior.")
                         .arg(nameOf(monster.behavior)));
    }
}

} // namespace

void checkParts(Checker& checker, const Targets& targets) {
    for (const WeaponRow& weapon : checker.own.weapons) {
        checkWeaponParts(checker, targets, weapon);
    }
    for (const MonsterAttackRow& attack : checker.own.monsterAttacks) {
        checkMonsterAttack(checker, attack);
    }
    for (const MonsterRow& monster : checker.own.monsters) {
        checkMonsterParts(checker, monster);
    }
}

} // namespace hs
