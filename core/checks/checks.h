#pragma once

// The checks that look at more than one row.

#include "core/checks/checker.h"

#include <functional>

namespace hs {

/// Stages and spawn rules. A stage that passes a limit is added to `data.blockedStages`.
void checkStages(GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems);

/// Quotas, events, pools, biomes, things to use and the announcer's lines. `own` has no stand-ins.
void checkWorld(const GameData& own, const GameData& data, const DeclaredKeys& declared,
                std::vector<Problem>& problems);

/// Waves and their spawn rows. A stage that passes a limit is blocked. Call it once the stages with bad rows are
/// blocked.
void checkWaves(GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems);

/// Monsters, affixes, dolls and weapons. `own` has the project's rows alone, and `data` the stand-ins too.
void checkContent(const GameData& own, const GameData& data, const DeclaredKeys& declared,
                  std::vector<Problem>& problems);

/// Decks, cards, relics, synergies, evolutions, contracts and upgrades, with their effects.
void checkBuilds(const GameData& own, const GameData& data, const DeclaredKeys& declared,
                 std::vector<Problem>& problems);

/// What stages and campaigns ask of a loadout.
void checkDeckRules(const GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems);

/// Campaigns and their nodes. A campaign that cannot be played is blocked. Call it once the stages are blocked.
void checkCampaigns(GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems);

/// Bosses, their phases, patterns and steps.
void checkBosses(const GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems);

/// Stages whose Mode is Boss. Call it once the stages with bad rows are blocked.
void checkBossStages(const GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems);

} // namespace hs
