// How strong a spawned monster is, and what it splits into. The game and the forecast share all of it, and none of it
// changes the shared rows.
#pragma once

#include "core/game/rules/stats.h"
#include "core/model/rows/settings.h"
#include "core/model/rows/wave_rows.h"

#include <utility>

namespace hs {

struct ScaledStats {
    double hp = 0;
    double attack = 0;
    double moveSpeed = 0;
};

/// One of the rule's monsters, with the rule's own Hp and Attack applied.
MonsterRow monsterOf(MonsterRow monster, const SpawnRow& rule);

/// What one of a monster's splits leaves: its SplitInto, or a smaller copy that is no boss and does not split.
MonsterRow offspringOf(const GameData& data, const MonsterRow& splitter, const Split& split);

/// The rule's three factors at a firing. A formula's result is kept within its column's range, and is 1 if it is no
/// number.
ScaledStats factorsAt(const SpawnRow& rule, double sec, int playerLevel);

/// With wave, act and growth scaling, for a monster of `rule` (or its offspring) due at `sec` of its stage or wave.
/// The rule's factors apply too, but not to what a boss summons, and the speed of a march is left to that.
ScaledStats scaledStats(const MonsterRow& monster, const SpawnRow& rule, const StageRow& stage,
                        const Settings& settings, double sec, int act, int playerLevel, bool isSummoned = false);

/// What modifiers multiply a rule's firings, budget and cap by. It is 1 for bosses and the elites of events.
double countFactor(const MonsterRow& monster, const SpawnRow& rule, std::span<const Modifier> modifiers);

/// The affixes that a monster of `rule` may get, each with its chance from 0 to 1. `fight` is the stage or the wave.
std::vector<std::pair<const AffixRow*, double>> affixChances(const GameData& data, const SpawnRow& rule,
                                                             const MonsterRow& monster, const StageRow& fight);

std::vector<Modifier> modifiersOf(const GameData& data, const AffixRow& affix);

} // namespace hs
