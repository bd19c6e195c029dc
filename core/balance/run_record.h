// What is kept of one run, a bot's or one from the real game's log.
#pragma once

#include "core/balance/run_profiler.h"
#include "core/game/run/run.h"

#include <array>

namespace hs {

/// What a track follows. DPS is the mean since the point before.
enum class Measure { Alive, Hp, Level, Gold, Dps };
constexpr std::array allMeasures{Measure::Alive, Measure::Hp, Measure::Level, Measure::Gold, Measure::Dps};

/// In the order of Measure. NaN where a log does not say.
using TrackPoint = std::array<float, allMeasures.size()>;
constexpr int trackStepSec = 5;

struct RunRecord {
    Seed seed{};
    /// Which bot of a Mix played it, from 0.
    int turn = 0;
    /// Still `Running` if the run crashed two workers, or its log breaks off.
    RunResult result{};
    Tick ticks = 0;
    std::uint64_t digest = 0;
    /// Where it ended. The wave is 0 outside an arena, and the act outside a campaign.
    int wave = 0;
    int act = 0;
    int level = 1;
    int kills = 0;
    /// In a lost run: the MonsterId that killed the player, with the boss pattern if one did.
    std::string killer;
    std::string pattern;
    bool lostObjective = false;
    /// Point i is at i × trackStepSec.
    std::vector<TrackPoint> track;
    /// In an arena: the tick at which each wave began, on the track's clock. Empty in what release 0.1.0 stored.
    std::map<int, Tick> waveStarts;
    DamageTally damage;
    /// How often each card was in a draw, and how often it was chosen there.
    Counts offered;
    Counts picked;
    /// For each card, whether it was taken in the first draw with it that a bot left to chance.
    std::map<std::string, bool> takenByChance;
    /// Each card and relic that it came to hold, from anywhere.
    std::set<std::string> held;
    /// Only for a run that goes on after a loss. This and the digest cover all that was played. The rest ends at
    /// its first loss, as in an ordinary run with that seed.
    std::optional<RunProfile> profile;

    double sec() const { return secondsAt(ticks); }
    bool isWon() const { return result == RunResult::Clear; }
    bool isLost() const { return result == RunResult::Fail; }
    double damageTaken() const;
    /// The track in one wave: the mean of monsters alive and of DPS, and the last of the others. NaN if it has none.
    double inWave(int number, Measure measure) const;
};

/// Fills in a record as a run is played.
class RunWatcher {
public:
    /// Before the run takes a command. `isByChance`: it takes a card, and each on offer was as likely.
    void willApply(const Run& run, const Command& command, bool isByChance = false);
    /// At the start, and after each step or command.
    void observe(const Run& run);
    bool isAbandoned() const { return profiler_.isAbandoned(); }
    RunRecord finish(const Run& run) &&;

private:
    RunProfiler profiler_;
    RunRecord record_;
    double dealt_ = 0;
    /// By monster kind, its last pattern.
    std::map<std::uint32_t, std::string> patterns_;
};

} // namespace hs
