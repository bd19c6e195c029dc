#include "app/present/part_groups.h"

#include "core/base/translation.h"
#include "core/model/rows/monster_row.h"
#include "core/model/rows/player_rows.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

namespace hs::app {
namespace {

/// A title, and the columns under it, of which a table may lack some.
using Plan = std::vector<std::pair<std::string, std::vector<ColumnHandle>>>;

std::vector<ColumnHandle> handles(auto... members) {
    return {ColumnHandle(members)...};
}

Plan planOfAttack(bool ofWeapon) {
    using P = AttackParts;
    using W = WeaponRow;
    using A = MonsterAttackRow;
    return {{ofWeapon ? EditText::tr("Weapon") : EditText::tr("What it does"),
             handles(&W::id, &W::name, &W::kind, &P::motion, &W::attack, &A::damageFactor, &Split::into, &Split::count,
                     &Split::scale)},
            {EditText::tr("When"),
             handles(&A::time, &P::cooldownSec, &P::needsTarget, &A::startDistance, &A::firstAfterSec, &P::windupSec,
                     &A::keepsMoving, &P::bursts, &P::burstDelaySec, &A::recoverSec, &A::afterwards)},
            {EditText::tr("Aim"), handles(&P::aim, &P::aimDeg, &P::range)},
            {EditText::tr("Layout"), handles(&P::layout, &P::count, &P::arcDeg, &P::spacing)},
            {EditText::tr("Motion"), handles(&P::speed, &P::radius, &P::lifetimeSec, &P::turnDegPerSec, &P::height,
                                             &P::bouncesOff, &P::armSec, &P::rehitSec, &P::passesWalls)},
            {EditText::tr("On a hit"),
             handles(&P::pierce, &P::knockback, &W::critChance, &P::status, &P::statusPercent, &P::chain,
                     &P::chainRange, &P::chainFalloff, &P::chainFloor, &P::blastRadius, &P::blastFactor, &P::zoneRadius,
                     &P::zoneFactor, &P::durationSec, &P::tickSec, &P::lifeSteal)},
            {EditText::tr("Growth"), handles(&W::givenMaxLevel, &W::givenAttackPerLevel, &W::levelWeight, &W::tags)},
            {EditText::tr("Look"), handles(&P::sprite, &P::color, &W::icon)}};
}

Plan planOfMonster() {
    using M = MonsterRow;
    return {{EditText::tr("Monster"), handles(&M::id, &M::name, &M::behavior, &M::boss, &M::startPhase)},
            {EditText::tr("Stats"), handles(&M::hp, &M::attack, &M::radius, &M::mass, &M::tags)},
            {EditText::tr("Movement"),
             handles(&M::movement, &M::moveSpeed, &M::roamSec, &M::roamRadius, &M::keepDistance, &M::screenDistance,
                     &M::passesMonsters, &M::passesWalls, &M::vanishDistance)},
            {EditText::tr("Touch"),
             handles(&M::isHarmless, &M::touchFactor, &M::attackIntervalSec, &M::touchStatus, &M::pauseSec)},
            {EditText::tr("Defence"), handles(&M::defence, &M::armor, &M::shieldHp, &M::shieldShare, &M::stopsShots)},
            {EditText::tr("For its allies"),
             handles(&M::support, &M::auraRadius, &M::auraAttack, &M::auraSpeed, &M::healAmount)},
            {EditText::tr("From its Behavior"),
             handles(&M::range, &M::windupSec, &M::cooldownSec, &M::shotSpeed, &M::shotRadius, &M::shotDistance,
                     &M::dashSpeed, &M::dashDistance, &M::dashFactor, &M::splitInto, &M::splitCount, &M::splitScale,
                     &M::fuseDistance, &M::fuseSec, &M::blastRadius, &M::blastFactor)},
            {EditText::tr("Loot"), handles(&M::xp, &M::gold, &M::chestPercent, &M::lootGold, &M::lootHeal)},
            {EditText::tr("Growth"), handles(&M::firstWave, &M::hpPerWave, &M::attackPerWave, &M::hpPerLevel)},
            {EditText::tr("Look"), handles(&M::sprite, &M::color)}};
}

} // namespace

std::vector<PartGroup> partGroupsOf(const db::Table& table, const db::Row& row) {
    std::vector<std::size_t> left;
    for (std::size_t c = table.name() == TableId::MonsterAttack ? 1 : 0; c < table.columns().size(); ++c) {
        if (table.applies(row, c) || !row.cells[c].empty()) {
            left.push_back(c);
        }
    }
    std::vector<PartGroup> groups;
    for (const auto& [title, columns] :
         table.name() == TableId::Monster ? planOfMonster() : planOfAttack(table.name() == TableId::Weapon)) {
        PartGroup& group = groups.emplace_back(PartGroup{title, {}});
        for (const ColumnHandle& handle : columns) {
            const auto found = std::ranges::find_if(left, [&](std::size_t c) {
                return table.columns()[c].builtIn != nullptr && table.columns()[c].builtIn->handle == handle;
            });
            if (found != left.end()) {
                group.columns.push_back(*found);
                left.erase(found);
            }
        }
    }
    groups.push_back({EditText::tr("Other columns"), left});
    std::erase_if(groups, [](const PartGroup& group) { return group.columns.empty(); });
    return groups;
}

std::vector<std::size_t> cellsOfBehavior(const db::Table& monsters, const db::Row& row) {
    const std::string behavior = monsters.keyPart(row, monsters.columnOf(&MonsterRow::behavior));
    const auto namesIt = [&](const std::vector<ReadCondition>& conditions) {
        return conditions.front().column == ColumnHandle(&MonsterRow::behavior) &&
               contains(conditions.front().choices, behavior);
    };
    std::vector<std::size_t> cells;
    for (std::size_t c = 0; c < monsters.schema()->columns.size(); ++c) {
        if (std::ranges::any_of(monsters.schema()->columns[c].readWhen, namesIt)) {
            cells.push_back(c);
        }
    }
    const bool bringsNone = behavior == nameOf(Behavior::Supply) || behavior == nameOf(Behavior::Boss);
    return bringsNone ? std::vector<std::size_t>() : cells;
}

} // namespace hs::app
