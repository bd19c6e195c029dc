#include "core/checks/checks.h"
#include "core/checks/targets.h"
#include "core/checks/unread_cells.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <set>
#include <string>

namespace hs {
namespace {

/// Those that a hit, a touch or an effect leaves. Warns of the unknown ones that hits and touches name.
std::set<std::string> statusesInUse(Checker& checker) {
    std::set<std::string> used;
    const auto use = [&](const std::string& status, const ProblemPlace& place) {
        if (!status.empty()) {
            used.insert(status);
            checker.checkNames(TableId::Status, {status}, place, ifUnknown::noStatus);
        }
    };
    for (const WeaponRow& weapon : checker.own.weapons) {
        use(weapon.status, {TableId::Weapon, weapon.row, &AttackParts::status});
    }
    for (const MonsterAttackRow& attack : checker.own.monsterAttacks) {
        use(attack.motion != Motion::Split ? attack.status : "",
            {TableId::MonsterAttack, attack.row, &AttackParts::status});
    }
    for (const MonsterRow& monster : checker.own.monsters) {
        use(monster.touchStatus, {TableId::Monster, monster.row, &MonsterRow::touchStatus});
    }
    forEachEffect(checker.own, [&](TableId, const EffectRow& effect) {
        if (effect.kind == EffectKind::Status) {
            used.insert(effect.status);
        }
    });
    return used;
}

void checkStatusParts(Checker& checker, const StatusRow& status) {
    const auto at = [&](ColumnHandle column) { return ProblemPlace{TableId::Status, status.row, column}; };
    const bool stacksUp = (status.slow > 0 && !status.freezes) || status.damagePerSec > 0 || status.vulnerability > 0;
    if (!stacksUp && !status.freezes) {
        checker.warn({TableId::Status, status.row}, "no-effect",
                     CheckText::tr("%1 does nothing to its bearer. Give it a Slow, Freezes, a DamagePerSec or a "
                                   "Vulnerability.")
                         .arg(status.id));
    }
    if (status.freezes && status.slow > 0) {
        checker.warn(at(&StatusRow::slow), unreadCode,
                     CheckText::tr("%1 is ignored, because a frozen bearer does not move at all. Empty the cell, or "
                                   "set Freezes to false.")
                         .arg(inQuotes(toText(status.slow))));
    }
    if (status.freezes && !stacksUp && status.maxStacks > 1) {
        checker.warn(at(&StatusRow::maxStacks), unreadCode,
                     CheckText::tr("%1 is ignored, because a freeze does not grow with its stacks. Empty the cell.")
                         .arg(inQuotes(std::to_string(status.maxStacks))));
    }
}

} // namespace

void checkStatuses(Checker& checker, const Targets& targets) {
    const std::set<std::string> used = statusesInUse(checker);
    for (const StatusRow& status : checker.own.statuses) {
        checker.checkAsset(AssetKind::Sprite, status.icon, {TableId::Status, status.row, &Named::icon});
        checkStatusParts(checker, status);
        for (const auto list : {&StatusRow::immuneTags, &StatusRow::resistTags}) {
            for (const std::string& name : status.*list) {
                if (!targets.isMonster(name) && !targets.isDoll(name) &&
                    !checker.declared(TableId::Monster).contains(name)) {
                    checker.warn(
                        {TableId::Status, status.row, list}, "unknown-target",
                        CheckText::tr("%1 matches nothing. Write player, monster, elite, boss, a doll's id, or "
                                      "the id or a tag of a monster.")
                            .arg(inQuotes(name)));
                }
            }
        }
        if (!used.contains(status.id)) {
            checker.warn({TableId::Status, status.row}, "unused-status",
                         CheckText::tr("Nothing leaves %1. Name it in the StatusId of a weapon, an attack, an effect "
                                       "or a drop, or in a monster's TouchStatus.")
                             .arg(status.id));
        }
    }
}

} // namespace hs
