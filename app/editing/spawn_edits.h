#pragma once

// Edits that are thought of on the time axis, as changes to the StageMonster or WaveSpawn table.

#include "core/balance/rescale.h"
#include "core/model/fwd.h"
#include "db/model/change_set.h"

namespace hs::app {

/// Writes the cells in which `after` differs from `before`, a rule of the table. A cell's formula is extended.
db::ChangeSet editRule(const db::ProjectState& state, const SpawnRow& before, const SpawnRow& after);

/// Scales a playable stage's spawns in the range by so many percent more, or fewer. Throws db::Error.
db::ChangeSet scaleTimeRange(const db::ProjectState& state, const GameData& data, StageId stage, TimeRange range,
                             double percent);

/// `after`, an edit of `rule`, firing throughout the range by the columns that it uses: its end, its count or its
/// budget.
SpawnRow spanning(const SpawnRow& rule, SpawnRow after, const StageRow& stage, TimeRange range);

} // namespace hs::app
