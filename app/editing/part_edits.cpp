#include "app/editing/part_edits.h"

#include "core/base/translation.h"
#include "core/model/rows/build_rows.h"
#include "core/model/rows/monster_attack_row.h"
#include "core/model/rows/player_rows.h"
#include "core/schema/row_cells.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <utility>

namespace hs::app {
namespace {

std::optional<double> numberIn(const db::Table& table, const db::Row& row, ColumnHandle column) {
    return toNumber(table.cellsOf(row).valueOf((*table.schema())[column]));
}

} // namespace

std::vector<Starter> levelStarters(const db::Table& weapons, const db::Row& weapon) {
    using P = AttackParts;
    using enum ModifierOp;
    std::vector<Starter> starters;
    const auto offer = [&](ColumnHandle part, const std::string& title, Stat stat, ModifierOp op,
                           const std::string& value) {
        if (weapons.applies(weapon, weapons.columnOf(part))) {
            starters.push_back({title, {{&EffectRow::stat, stat}, {&EffectRow::op, op}, {&EffectRow::value, value}}});
        }
    };
    const std::string damage =
        toText(std::max(1.0, std::round(numberIn(weapons, weapon, &WeaponRow::attack).value_or(0) / 4)));
    offer(&WeaponRow::attack, EditText::tr("+%1 damage").arg(damage), Stat::Attack, Add, damage);
    offer(&P::count, EditText::tr("One more projectile"), Stat::ProjectileCount, Add, "1");
    offer(&P::cooldownSec, EditText::tr("10% shorter cooldown"), Stat::Cooldown, Multiply, "90%");
    offer(&P::range, EditText::tr("20% more range"), Stat::Range, Multiply, "120%");
    offer(&P::radius, EditText::tr("20% larger"), Stat::Size, Multiply, "120%");
    offer(&P::speed, EditText::tr("20% faster shots"), Stat::ProjectileSpeed, Multiply, "120%");
    offer(&P::pierce, EditText::tr("Pierces one more"), Stat::Pierce, Add, "1");
    offer(&P::durationSec, EditText::tr("Lasts 25% longer"), Stat::Duration, Multiply, "125%");
    return starters;
}

std::vector<Starter> attackStarters() {
    using P = AttackParts;
    using enum Motion;
    const db::NamedCell onDeath{&MonsterAttackRow::time, AttackTime::Death};
    return {
        {EditText::tr("A shot"), {{&P::motion, Straight}}},
        {EditText::tr("A ring of shots"), {{&P::motion, Straight}, {&P::layout, ShotLayout::Ring}, {&P::count, "8"}}},
        {EditText::tr("A swing"), {{&P::motion, Arc}}},
        {EditText::tr("A charge"), {{&P::motion, Dash}}},
        {EditText::tr("A thrown bomb"), {{&P::motion, Throw}}},
        {EditText::tr("On death: a split"), {{&P::motion, Motion::Split}}},
        {EditText::tr("On death: a blast"), {{&P::motion, Circle}, onDeath}},
        {EditText::tr("On death: a puddle"), {{&P::motion, Zone}, onDeath}}};
}

std::vector<Starter> dropStarters() {
    using E = EffectRow;
    using enum EffectKind;
    return {{EditText::tr("Food"), {{&E::chancePercent, "5"}, {&E::kind, Heal}, {&E::value, "30"}}},
            {EditText::tr("A magnet"), {{&E::chancePercent, "1"}, {&E::kind, Magnet}}},
            {EditText::tr("A bomb"), {{&E::chancePercent, "1"}, {&E::kind, Damage}, {&E::value, "100"}}},
            {EditText::tr("Gold"), {{&E::chancePercent, "20"}, {&E::kind, Gold}, {&E::value, "5"}}},
            {EditText::tr("A chest"), {{&E::chancePercent, "100"}, {&E::kind, Chest}}}};
}

db::ChangeSet addPart(const db::Table& table, const std::string& owner, db::NamedCells cells) {
    const std::span<const RowId> others = table.rowsOwnedBy(owner);
    append(cells, table.keyCells(owner, 1));
    const bool followsOwn = !others.empty() && !db::isViewed(others.back());
    return db::insertRows(table, followsOwn ? std::optional(others.back()) : std::nullopt, {cells});
}

db::ChangeSet addWeaponLevel(const db::ProjectState& state, const db::Row& weapon, db::NamedCells cells) {
    const db::Table& weapons = state.table(TableId::Weapon);
    const db::Table& levels = state.table(TableId::WeaponLevel);
    double level = 2;
    for (const RowId row : levels.rowsOwnedBy(weapons.keyOf(weapon))) {
        level = std::max(level, numberIn(levels, levels.row(row), &EffectRow::level).value_or(1) + 1);
    }
    cells.emplace_back(&EffectRow::level, toText(level));
    db::ChangeSet changes = addPart(levels, weapons.keyOf(weapon), std::move(cells));
    if (const std::size_t most = weapons.columnOf(&WeaponRow::givenMaxLevel);
        !trimmed(weapon.cells[most]).empty() && numberIn(weapons, weapon, &WeaponRow::givenMaxLevel) < level) {
        changes.append(db::setCells(weapons, {{weapon.id, most, toText(level)}}));
    }
    return changes;
}

} // namespace hs::app
