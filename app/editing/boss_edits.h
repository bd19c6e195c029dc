// The boss editor's edits. Each is one change set, and throws db::Error.
#pragma once

#include "core/model/rows/boss_rows.h"
#include "db/model/change_set.h"

#include <string>
#include <vector>

namespace hs::app {

/// The numbers in the boss's BossPhase rows, also in those with an error, in ascending order.
std::vector<std::pair<int, RowId>> phaseRowsOf(const db::ProjectState& state, const std::string& boss);

struct BossEntrance {
    StageId stage;
    double atSec = 0;
};

/// "Ogre 2:30" and "Ogre 1분 30초" are a name and a time, and "Ogre 2" is a name. Throws db::Error for "Ogre 2:75".
std::pair<std::string, std::optional<BossEntrance>> bossAndEntrance(const std::string& answer, StageId stage);

/// A monster, its Boss row with one phase and one pattern, and the spawn rule of its entrance, or without one a Boss
/// stage of its own. The name of one of the sample's Boss rows copies that boss instead.
db::ChangeSet addBoss(const db::ProjectState& state, const std::string& name,
                      const std::optional<BossEntrance>& entrance = std::nullopt);

/// A copy of the last phase and its patterns, which begins at half the HP at which that one does.
db::ChangeSet addPhase(const db::ProjectState& state, const std::string& boss);

/// Also deletes the phase's patterns. Their moves stay.
db::ChangeSet deletePhase(const db::ProjectState& state, const std::string& boss, int phase);

/// Copies the pattern from the boss's nearest phase that has it. Otherwise the new pattern gets the project's or the
/// sample's move of that name, or else a new move of one slam.
db::ChangeSet addPattern(const db::ProjectState& state, const std::string& boss, int phase, const std::string& name);

/// Gives a BossPattern row its own copy of its move, which can then change in that phase alone.
db::ChangeSet makeVariant(const db::ProjectState& state, RowId pattern);

/// Where a new step goes when none is selected: below the last step that is no closing Recover.
std::optional<RowId> placeForStep(const db::ProjectState& state, const std::string& move, StepKind kind);

/// Swaps the step with the next one of its move, or with the one before. Empty where there is none.
db::ChangeSet moveStep(const db::ProjectState& state, RowId step, bool later);

/// A step that plays well as it stands, below `after` or at the end.
db::ChangeSet addStep(const db::ProjectState& state, const std::string& move, StepKind kind,
                      std::optional<RowId> after);

} // namespace hs::app
