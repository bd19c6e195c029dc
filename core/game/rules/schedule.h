#pragma once

// When a spawn rule fires, and how many it brings. The game and the forecast share all of it.

#include "core/base/time.h"
#include "core/model/rows/stage_rows.h"

#include <cstdint>
#include <functional>

namespace hs {

/// The index k of a firing, from 0.
using Firing = std::int64_t;

/// How long a stage or a wave with no time limit is taken to go on after its last spawn.
constexpr double untimedTailSec = 30;

/// What the rule's formulas see at `sec` of its stage or wave.
FiringMoment momentOf(const SpawnRow& rule, double sec, int level);

/// Whether any of its numbers varies.
bool hasFormulas(const SpawnRow& rule);
/// Whether any of its formulas uses the player's level.
bool readsLevel(const SpawnRow& rule);

/// Whether its interval neither varies nor is random.
bool firesEvenly(const SpawnRow& rule);

/// The mean interval at `sec`. Infinite while a formula gives no time above 0, and so the rule does not fire.
double meanIntervalSec(const SpawnRow& rule, double sec, int level);

/// A place in a rule's schedule. An even rule fires at start + k × interval. Any other has a rate, 1 ÷ interval, and
/// fires whenever that has added up to one more firing. The rate is taken in the middle of each quarter of a second, so
/// the firings of a rate that changes linearly are exactly its integral.
struct Due {
    /// How many firings came before.
    Firing index = 0;
    double sec = 0;
    /// False where a quarter of a second ends, and the rate is only taken again.
    bool fires = true;

    /// For an uneven rule: since when `rate` holds, and how much of it must add up from then until the next firing.
    double sinceSec = 0;
    double rate = 0;
    double owed = 0;
    /// How far a random interval may be from its mean, as a share of that.
    double spread = 0;
};

Due firstDue(const SpawnRow& rule, int level);
/// `roll`, from 0 to 1, picks a random interval. The default gives its mean.
Due nextDue(const SpawnRow& rule, Due due, int level, double roll = 0.5);
/// Firing `k` of a rule that fires evenly.
Due evenDue(const SpawnRow& rule, Firing k);
/// The first that falls on a later tick than `tick`.
Due firstDueAfter(const SpawnRow& rule, Tick tick, int level);

/// Whether it is before the rule's end and the stage's, and within the rule's WaveCount.
bool isScheduled(const SpawnRow& rule, const StageRow& stage, const Due& due);

/// A rule's numbers at one firing. A formula that gives less than 0, or no number, counts as 0.
struct FiringSize {
    /// The size is any number from `least` to `most`.
    int least = 0;
    int most = 0;
    int minAlive = 0;
    int aliveCap = 0;
    double share = 1;

    /// The mean size, with `alive` topped up to the minimum.
    double mean(int alive) const;
    /// The row's share of `size`. Unless that is all of it, it is whole monsters, and `carry` keeps the rest.
    double shareOf(double size, double& carry) const;
};

FiringSize sizeAt(const SpawnRow& rule, const Due& due, int level);

/// What a rule has brought so far, in expected values.
struct Spending {
    double spent = 0;
    double carry = 0;

    /// The size of the next firing within the budget, before caps and its chance.
    double wanted(const SpawnRow& rule, const FiringSize& size, int alive);
    /// Gives the mean of what a firing of that size brings.
    double spend(const SpawnRow& rule, double size);
};

/// Whether no firing from `due` on can bring anything, whatever is killed.
bool isExhausted(const SpawnRow& rule, const StageRow& stage, const Due& due, double spent);

/// Whether only the stage's end stops the rule: it has no budget, no end and no WaveCount.
bool isOpenEnded(const SpawnRow& rule);

/// How many firings the rule may need, blocked ones included. With no time limit, an hour's worth at least.
double firingsToAllowFor(const SpawnRow& rule, const StageRow& stage);

/// How many of the rule's monsters come to be alive if none is killed.
double mostAlive(const SpawnRow& rule, const StageRow& stage);

/// Calls `visit` with the time and the mean count of each firing before `untilSec`, for as long as it returns true. The
/// player has level 1, and kills each firing before the next.
void planFirings(const SpawnRow& rule, const StageRow& stage, double untilSec,
                 const std::function<bool(double sec, double count)>& visit);

/// What the firings before `until` spend of a budget, if each is killed before the next.
Spending spendingBefore(const SpawnRow& rule, const StageRow& stage, Firing until);

/// Whether the rule still brings monsters after that tick, if each firing is killed before the next.
bool outlasts(const SpawnRow& rule, const StageRow& stage, Tick tick);

} // namespace hs
