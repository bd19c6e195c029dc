// What the charts, sheets and texts of one stage are made from.
#pragma once

#include "core/balance/forecast.h"
#include "core/balance/played.h"

#include <optional>
#include <string>
#include <vector>

namespace hs::app {

/// A stage or one of its waves, as planned and as played. It only refers to the two, which must outlive it.
class Outlook {
public:
    /// `played` is of the whole stage, perhaps of an earlier version, and null until there are runs. `wave` is the
    /// number of the wave that `forecast` is of, or 0 for the whole stage.
    Outlook(const Forecast& forecast, const Played* played = nullptr, int wave = 0);

    const Forecast& forecast() const { return *forecast_; }
    /// Null also where no run reached this stage or wave.
    const Played* played() const { return played_; }
    int wave() const { return wave_; }
    /// Whether its charts are over waves. Otherwise they are over time.
    bool isOverWaves() const { return !forecast_->waves.empty(); }
    Outlook of(const WaveForecast& wave) const { return {wave.forecast, played_, wave.row.number}; }

    /// The whole stage or wave. Null if it has not been played.
    const PlayedSpan* whole() const;
    /// Null also over waves.
    const PlayedFight* fight() const;
    /// Where its charts over time end: at the planned length, or with the longest run if that is later.
    double endSec() const;

private:
    const Forecast* forecast_;
    const Played* played_;
    int wave_;
};

/// A run cut into waves, minutes or acts.
struct Periods {
    enum class Kind { Wave, Minute, Act };

    struct Period {
        /// From 1.
        int number = 0;
        const PlayedSpan* span = nullptr;
        /// How many runs have not been lost by its end.
        int runsLeft = 0;
        /// Whether a boss is known to come in it, killed or not.
        bool hasBoss = false;
    };

    Kind kind{};
    /// All of them as one. Null if there are none.
    const PlayedSpan* whole = nullptr;
    std::vector<Period> all{};

    /// "Wave", "Minute" or "Act".
    std::string heading() const;
};

/// The waves of an arena, and otherwise the minutes. None if it has not been played.
Periods periodsOf(const Outlook& outlook);
/// The minutes of fight time, across waves and stages.
Periods minutesOf(const Played& played);
Periods actsOf(const Played& played);

/// The sum of the accounts that gained, and of those that lost. Neither is negative.
double earnedOf(const Accounts& accounts);
double spentOf(const Accounts& accounts);

/// How a Kills, Defence or Endless stage ends in play.
struct PlayedGoal {
    /// Kills: the median length, if half of the runs win. Defence: when it has fallen in half of them.
    /// Endless: when half of the runs have been lost.
    std::optional<double> sec;
    /// At the end: the mean kills, or in a Defence stage the objective's mean HP.
    double amount = 0;
};

/// None if the stage has no goal, or has not been played.
std::optional<PlayedGoal> playedGoalOf(const Outlook& outlook);

} // namespace hs::app
