#pragma once

#include "core/balance/run_record.h"
#include "core/balance/statistics.h"

#include <functional>

namespace hs {

/// The fight time that a run has played.
Tick outcomeTicks(const RunState& state);

/// Lets a bot play one run to its end. `observe` sees the run at the start, and after each step or command that
/// caused events.
RunRecord playWithBot(const GameDataPtr& data, const RunSetup& setup, const BotRow& bot,
                      const std::function<void(const Run&)>& observe = {});

/// The 10th, 50th and 90th percentile of a measure, at each track point, among the runs that reach it.
/// NaN where no log says.
struct Band {
    std::vector<double> low;
    std::vector<double> median;
    std::vector<double> high;
};

struct CardRates {
    std::string id;
    int offered = 0;
    int picked = 0;
    /// The runs that held it, and those of them that won.
    int held = 0;
    int wins = 0;
    /// The runs that took it, and those that took another, in the first draw with it that was left to chance. Nothing
    /// but chance parts the two, so their win rates differ by what the choice does.
    Successes taken;
    Successes passed;

    /// In points of win rate. None until each side has `fewestPicks` runs.
    std::optional<Interval> pickWorth() const;
    static constexpr int fewestPicks = 20;
};

/// The runs of a batch. Run i has seed S + i, and runs are added in that order.
class Batch {
public:
    /// Bands rest on the first so many runs; the tracks of later ones are not kept.
    static constexpr std::size_t mostTracks = 5000;

    void add(RunRecord record);

    const std::vector<RunRecord>& records() const { return records_; }
    int runs() const { return static_cast<int>(records_.size()); }
    int count(RunResult result) const { return counts_.at(static_cast<std::size_t>(result)); }
    int wins() const { return count(RunResult::Clear); }
    /// The share of wins among the runs that have ended.
    Interval sampledWinRate() const { return wilsonInterval(wins(), runs() - count(RunResult::Running)); }
    /// The same, with an interval that also covers how far the bots of a Mix disagree. More runs do not narrow that.
    Interval winRate() const { return clamped(wins_.widened(sampledWinRate()), 0, 1); }
    double simulatedSec() const;
    /// Sixteen hexadecimal digits over the final states of all runs.
    std::string digest() const;

    /// A won run counts as alive to the end, and one that timed out or broke off only for as long as it was watched.
    std::vector<SurvivalStep> survival() const;
    /// The length of each run that has ended, in ascending order.
    std::vector<double> sortedSecs() const;
    Band band(Measure measure) const;
    /// The same with a point for each of those waves, among the runs that reach it.
    Band band(Measure measure, const std::vector<int>& waves) const;
    /// The waves that any run began. None outside an arena, or if a run does not say when its waves began.
    std::vector<int> waves() const;
    /// How many runs are still being played at each track point.
    std::vector<double> stillPlaying() const;
    /// The lost runs by what `keyOf` gives, where that is not the empty value.
    template <class Key>
    std::map<Key, int> lossesBy(const std::function<Key(const RunRecord&)>& keyOf) const {
        std::map<Key, int> losses;
        for (const RunRecord& record : records_) {
            if (record.isLost() && keyOf(record) != Key()) {
                ++losses[keyOf(record)];
            }
        }
        return losses;
    }
    /// The damage of the mean run.
    DamageTally damage() const;
    std::vector<CardRates> cards() const;
    /// The lost run that ended nearest to that time; null if none was lost.
    const RunRecord* deathNear(double sec) const;
    /// Among the runs that last beyond that time, the one whose level and then HP there is in the middle; or null.
    const RunRecord* typicalAt(double sec) const;
    /// The same among those that reach the wave.
    const RunRecord* typicalIn(int wave) const;

private:
    std::vector<RunRecord> records_;
    std::array<int, 4> counts_{};
    Disagreement wins_;
};

/// Sixteen hexadecimal digits.
std::string hexText(std::uint64_t value);

/// The digest that a batch of this one run would have.
std::string digestText(const RunState& state);

} // namespace hs
