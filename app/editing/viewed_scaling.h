#pragma once

#include "core/balance/rescale.h"
#include "db/model/change_set.h"

#include <vector>

namespace hs::app {

/// Has the viewed ones of a stage's rules bring `factor` times as many in the range, through the game's own cells.
/// Elites and bosses stay as they are. Throws db::Error for a rule that reaches out of the range, since the game's row
/// cannot be cut in two, and for one that has no cell to scale.
db::ChangeSet scaleViewedRules(const db::ProjectState& state, const std::vector<SpawnRow>& rules, const StageRow& stage,
                               TimeRange range, double factor);

} // namespace hs::app
