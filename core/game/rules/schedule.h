#pragma once

// When a spawn rule fires, and how many it brings. The game and the forecast share all of it.

#include "core/base/time.h"
#include "core/model/rows/stage_rows.h"

namespace hs {

/// The index k of a firing, from 0.
using Firing = std::int64_t;

double firingSec(const SpawnRow& rule, Firing k);

/// Whether firing `k` is due before the rule's end and the stage's, and within the rule's WaveCount.
bool firingExists(const SpawnRow& rule, const StageRow& stage, Firing k);

/// The first firing that happens on a later tick than `tick`.
Firing firstFiringAfter(const SpawnRow& rule, Tick tick);

/// What firing `k` would bring with no budget and no cap.
int wantedCount(const SpawnRow& rule, Firing k, int alive);

/// What firing `k` brings, given the budget spent and the monsters alive.
int firingCount(const SpawnRow& rule, Firing k, int spent, int alive);

/// Whether no firing from `k` on can bring anything, whatever is killed.
bool isExhausted(const SpawnRow& rule, const StageRow& stage, Firing k, int spent);

/// Whether only the stage's end stops the rule: it has no budget, no end and no WaveCount.
bool isOpenEnded(const SpawnRow& rule);

/// How many firings the rule may need, blocked ones included. With no time limit, an hour's worth at least.
double firingsToAllowFor(const SpawnRow& rule, const StageRow& stage);

/// How many of the rule's monsters come to be alive if none is killed.
int mostAlive(const SpawnRow& rule, const StageRow& stage);

/// The mean of what a firing of that size brings, over the rolls for its chance and its amount.
double expectedCount(const SpawnRow& rule, int size);

/// The budget that the firings before `k` spend, if each is killed before the next.
int spentBefore(const SpawnRow& rule, const StageRow& stage, Firing k);

/// Whether the rule still brings monsters after that tick, if each firing is killed before the next.
bool outlasts(const SpawnRow& rule, const StageRow& stage, Tick tick);

} // namespace hs
