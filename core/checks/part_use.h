// Why an attack does not read one of its parts, asked of its typed row.
#pragma once

#include "core/model/rows/player_rows.h"
#include "core/model/rows/stat.h"
#include "core/schema/row_cells.h"

#include <string>

namespace hs {

/// A row of Weapon or MonsterAttack that has only the parts on which others depend, so that it gives their presets and
/// says whether they are read. `parts` must outlive it.
RowCells decidingCells(TableId table, const AttackParts& parts);

/// For a stat of weapons that this one does not read (see `readsStat`): why not, with the fix.
std::string whyStatIsIdle(const WeaponRow& weapon, Stat stat);

} // namespace hs
