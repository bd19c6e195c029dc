#pragma once

// The checks that look at more than one row.

#include "core/checks/checker.h"

namespace hs {

/// Stages and spawn rules. A stage that passes a limit is added to `data.blockedStages`.
void checkStages(Checker& checker);

/// Quotas, events, pools, biomes, things to use and the announcer's lines.
void checkWorld(Checker& checker);

/// Waves and their spawn rows. A stage that passes a limit is blocked. Call it once the stages with bad rows are
/// blocked.
/// The formulas over t, wave and level in spawn rows.
void checkVarying(Checker& checker);
void checkWaves(Checker& checker);

/// Monsters, affixes, dolls and weapons.
void checkContent(Checker& checker);

/// Decks, cards, relics, synergies, evolutions, contracts and upgrades, with their effects.
void checkBuilds(Checker& checker);

/// What stages and campaigns ask of a loadout.
void checkDeckRules(Checker& checker);

/// Campaigns and their nodes. A campaign that cannot be played is blocked. Call it once the stages are blocked.
void checkCampaigns(Checker& checker);

/// Bosses, their phases, patterns and steps.
void checkBosses(Checker& checker);

/// Stages whose Mode is Boss. Call it once the stages with bad rows are blocked.
void checkBossStages(Checker& checker);

} // namespace hs
