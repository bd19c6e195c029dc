// All that depends on the player, measured from a few bot runs that go on after a loss.
#pragma once

#include "core/balance/batch.h"
#include "core/balance/run_profile.h"
#include "core/balance/statistics.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hs {

/// The means over the monsters of one kind that were killed.
struct TimeToKill {
    /// In a run: how many were hit, and how many killed. Where none was killed, the other two say nothing.
    double met = 0;
    double kills = 0;
    double hits = 0;
    /// From the first hit to the last, so 0 for a monster that one hit kills.
    double sec = 0;
};

/// One run's part in a span.
struct SpanRun {
    double danger = 0;
    double sec = 0;
    double count = 0;
};

/// A run, an act, a fight or a minute. Each figure is the mean of the runs that reach it.
struct PlayedSpan {
    int runs = 0;
    /// How near a run came to losing, where 1 is a loss: the largest of the deepest fall of HP within the span as a
    /// share of the maximum, the share of the objective's HP lost, and the share of the time needed. It is at least 1
    /// in the span in which a run is lost. The bounds are the mean's 95% interval; with one run they are the mean.
    Interval danger;
    /// Of the runs that were not lost before it, those that were not lost in it.
    Successes survived;
    /// Fight time.
    double sec = 0;
    /// Monsters from spawn rows and events, without offspring and summons.
    double count = 0;
    double culled = 0;
    double kills = 0;
    double meanAlive = 0;
    /// With no monster alive.
    double emptySec = 0;
    /// The HP that monsters lose in a second.
    double meanDps = 0;
    /// The hits before defence, in a second in which there is something to hit. Compare it with DPS needed.
    double availableDps = 0;
    /// In HP.
    double damageTaken = 0;
    /// At its end.
    double level = 0;
    double maxHp = 0;
    /// How long the bosses lived that came in it and were killed. None if none was.
    std::optional<double> bossKillSec;
    Ledger ledger;
    /// By MonsterId.
    std::map<std::string, TimeToKill> timesToKill;
    /// As the span began, in the run whose level there, and then its DPS in the span, is in the middle.
    HeldBuild typicalBuild;
    /// In order of seed, for intervals, and for comparing two versions seed by seed.
    std::vector<SpanRun> byRun;
};

/// A fight at one moment. Totals so far, the level and the gold are means over all runs; the rest, over those that are
/// still in the fight.
struct PlayedSample {
    /// On the fight's clock.
    double sec = 0;
    /// As shares of the runs: those still in the fight, and those that have not been lost by now.
    double playing = 1;
    double left = 1;
    double spawned = 0;
    double kills = 0;
    /// In the second that ends here, or in a long fight over the last five samples. The band holds 8 runs in 10.
    double alive = 0;
    double aliveLow = 0;
    double aliveHigh = 0;
    /// The same by `Played::monsters`.
    std::vector<double> aliveByMonster;
    /// These are over the window that ends here. Danger is the share of the player's HP, or of the objective's, lost.
    double danger = 0;
    double dangerLow = 0;
    double dangerHigh = 0;
    double dps = 0;
    /// NaN where the runs have had next to nothing to hit.
    double availableDps = 0;
    double level = 1;
    double gold = 0;
    /// As a share of its maximum; below 0 after a loss.
    double hp = 1;
    /// Likewise, but over all runs, and in each at least 0.
    double objectiveHp = 1;
    /// Each run's `danger`, in order of seed. NaN for one that has left the fight.
    std::vector<double> dangers{};
    /// By `Played::monsters`: the damage that each has dealt to the player so far.
    std::vector<double> takenFrom{};
};

struct PlayedBoss {
    std::string monster;
    /// Over all runs.
    std::vector<BossMeeting> meetings;

    /// The mean time on the field, killed or not.
    double livedSec() const;
};

/// A stage without waves, or one wave. A campaign may play it several times in a run, and each then counts as a run.
struct PlayedFight {
    StageId stage{};
    int act = 1;
    /// 0 outside an arena.
    int wave = 0;
    PlayedSpan whole;
    /// Of its clock. The last may be short.
    std::vector<PlayedSpan> minutes;
    /// From 0 to the end of the longest run: each second, or fewer in a long fight.
    std::vector<PlayedSample> samples;
    /// In the order in which they come.
    std::vector<PlayedBoss> bosses;
    /// For each rule that spawned: the mean count, by the second in which they came.
    std::map<RuleId, std::map<int, double>> spawns;
    /// As it ended, in the run whose level then is in the middle.
    HeldBuild endBuild{};

    /// The last sample at or before that time.
    const PlayedSample& at(double sec) const;
    /// How many the rule brought in a run.
    double countOf(const RuleId& rule) const;
};

struct Played {
    std::string bot;
    /// The runs, without their profiles. But for their digests, they are the ordinary runs with these seeds.
    Batch batch;
    double windowSec = 0;
    /// How many of the runs were given up after their loss, so that totals lack their last minutes.
    int abandoned = 0;
    /// Its `runs` leaves out those that crashed. With none, there are no fights.
    PlayedSpan whole;
    /// Each run's danger, in order of seed, for comparing two versions seed by seed. NaN for one that crashed.
    std::vector<double> dangers;
    /// By act, stage and wave.
    std::vector<PlayedFight> fights;
    /// By act. A stage has one.
    std::map<int, PlayedSpan> acts;
    /// Of fight time, from the run's start and across its fights.
    std::vector<PlayedSpan> minutes;
    /// MonsterIds.
    std::vector<std::string> monsters;

    /// Of a stage: the wave, or with 0 the stage's one fight. Null if no run reached it.
    const PlayedFight* fight(int wave) const;
};

/// `runs` went on after a loss. `windowSec` is DifficultyWindowSec.
Played summarizePlayed(const Batch& runs, const std::string& bot, double windowSec);

} // namespace hs
