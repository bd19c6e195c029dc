#pragma once

// The checks that look at more than one row.

#include "core/checks/checker.h"

namespace hs {

class Reach;
class Targets;

// These can find errors, and so are part of compiling. Those that take `data`, which is the checker's, block in it what
// cannot be played.

/// Stages with too many firings or monsters. Those that were playable in `before`, which may be null, and have not
/// changed since, are not looked at.
void checkStageLimits(Checker& checker, GameData& data, const GameData* before);

/// Monsters that split into themselves.
void checkSplitCycles(Checker& checker);

/// Cards that require themselves, or have the id of a level's card.
void checkCardNames(Checker& checker);

/// Whether any loadout can meet what stages and campaigns ask.
void checkDeckRules(Checker& checker);

/// Bosses, their phases, patterns and steps.
void checkBosses(Checker& checker);

/// The waves of each Waves stage together. Call it once the stages with bad rows are blocked.
void checkArenas(Checker& checker, GameData& data);

/// Campaigns and their nodes. Call it once the stages are blocked.
void checkCampaigns(Checker& checker, GameData& data);

// These only warn (see findWarnings).

/// Stages and spawn rules.
void checkStages(Checker& checker);

/// Quotas, events, pools, biomes, things to use and the announcer's lines.
void checkWorld(Checker& checker);

/// Monsters, affixes, dolls and weapons.
void checkContent(Checker& checker);

/// Decks, cards, relics, synergies, evolutions, contracts and upgrades.
void checkBuilds(Checker& checker, const Reach& reach);

/// The rows of every effect table and level table, and of Drop: whether each can act on its target.
void checkEffects(Checker& checker, const Targets& targets);

/// The levels of weapons, passives and dolls: whether each can be had, and brings something.
void checkLevels(Checker& checker, const Reach& reach);

/// The parts of weapons, monsters and their attacks, where a cell's worth depends on more than the choices in its row.
void checkParts(Checker& checker, const Targets& targets);

/// Statuses, and the cells that name them.
void checkStatuses(Checker& checker, const Targets& targets);

/// The cards, decks and contracts that stages and campaigns force.
void checkForcedNames(Checker& checker);

/// Waves and their spawn rows.
void checkWaveRows(Checker& checker);

/// The formulas over t, wave and level in spawn rows.
void checkVarying(Checker& checker);

/// Stages whose Mode is Boss.
void checkBossStages(Checker& checker);

} // namespace hs
