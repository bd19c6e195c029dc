#include "core/checks/part_use.h"

#include "core/base/translation.h"
#include "core/model/tables/built_in_schemas.h"

#include <string_view>
#include <vector>

namespace hs {
namespace {

/// By the conditions of the column behind the stat.
std::string whyPartIsUnread(const WeaponRow& weapon, Stat stat, ColumnHandle part) {
    const TableSchema& schema = schemaOf(TableId::Weapon);
    const RowCells cells = decidingCells(schema.id, weapon);
    const ReadCondition* cause = cells.whyUnread(schema[part]);
    if (cause == nullptr) {
        return CheckText::tr("%1 never reads %2. Choose another stat.").arg(weapon.id, nameOf(stat));
    }
    const Column& other = schema[cause->column];
    std::vector<std::string> choices = other.choices;
    std::erase_if(choices, [&](const std::string& choice) { return !contains(cause->choices, choice); });
    return CheckText::tr("%1 never reads %2, because its %3 is %4. Choose another stat, or set its %3 to: %5.")
        .arg(weapon.id, nameOf(stat), other.name, toText(cells.valueOf(other)), joined(choices, " / "));
}

} // namespace

RowCells decidingCells(TableId table, const AttackParts& parts) {
    using P = AttackParts;
    const auto textOf = [&parts](const Column& column) -> std::string_view {
        const ColumnHandle part = *column.handle;
        if (part == &P::motion || part == &P::aim || part == &P::layout) {
            return part == &P::motion ? nameOf(parts.motion)
                   : part == &P::aim  ? nameOf(parts.aim)
                                      : nameOf(parts.layout);
        }
        return (part == &P::blastRadius && parts.blastRadius > 0) || (part == &P::zoneRadius && parts.zoneRadius > 0)
                   ? "1"
                   : "";
    };
    return {schemaOf(table), textOf, DecimalMark::Point};
}

std::string whyStatIsIdle(const WeaponRow& weapon, Stat stat) {
    using P = AttackParts;
    switch (stat) {
    case Stat::Pierce: return whyPartIsUnread(weapon, stat, &P::pierce);
    case Stat::Chain: return whyPartIsUnread(weapon, stat, &P::chain);
    case Stat::BurstCount: return whyPartIsUnread(weapon, stat, &P::bursts);
    case Stat::ProjectileSpeed: return whyPartIsUnread(weapon, stat, &P::speed);
    case Stat::ProjectileCount:
        return weapon.layout == ShotLayout::Targets
                   ? CheckText::tr("%1 aims at no monster, so its Layout Targets makes one shot. Choose another stat, "
                                   "or give it another Layout or Aim.")
                         .arg(weapon.id)
                   : whyPartIsUnread(weapon, stat, &P::count);
    case Stat::Size:
        return CheckText::
            tr("%1 has no shot, blast or zone whose Size could grow. Its area is its reach, so choose the stat Range.")
                .arg(weapon.id);
    case Stat::Duration:
        return CheckText::tr("%1 has no zone, LifetimeSec or StatusId, which are what Duration lengthens. Give it one, "
                             "or choose another stat.")
            .arg(weapon.id);
    case Stat::Range:
        return CheckText::tr("%1 seeks no target, and no shot of it ends at its Range. Choose another stat, such as "
                             "Size or Duration.")
            .arg(weapon.id);
    case Stat::Cooldown:
        return CheckText::tr("%1 never rests and has its own RehitSec, so it has no cooldown. Choose the stat "
                             "AttackSpeed, or empty its RehitSec.")
            .arg(weapon.id);
    default: return whyPartIsUnread(weapon, stat, &WeaponRow::attack);
    }
}

} // namespace hs
