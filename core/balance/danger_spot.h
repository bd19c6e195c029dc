// A part of a stage, its danger run by run, and what causes that.
#pragma once

#include "core/balance/forecast.h"
#include "core/balance/played.h"

#include <span>
#include <string>
#include <vector>

namespace hs {

/// One wave, a stretch of a stage without waves, or by default the whole run.
struct Spot {
    /// 0 unless it is a wave.
    int wave = 0;
    /// Both 0 unless it is a stretch, which is one sliding window long.
    double fromSec = 0;
    double toSec = 0;

    bool isStretch() const { return toSec > 0; }
    bool isWhole() const { return wave == 0 && !isStretch(); }
    /// "wave 7", "4:30 to 5:00" or "the whole run".
    std::string text() const;

    bool operator==(const Spot&) const = default;
};

/// "0.62", and from 10 up "12.5".
std::string formatDanger(double danger);

/// Each run's danger there, in order of seed; NaN or nothing for a run that never came there. A stretch gives its worst
/// window within half its length, so that putting the harm off by a few seconds gains nothing.
std::vector<double> dangersAt(const Played& played, const Spot& spot);
/// The mean of those that are numbers, with its 95% interval, which stops at 0. NaN with none.
Interval meanDanger(std::span<const double> dangers);
/// After minus before, with its 95% interval: seed by seed where both have the same runs.
Interval dangerChange(std::span<const double> before, std::span<const double> after);

/// What a run comes near to losing.
enum class Peril { Hp, Objective, Time };

struct Culprit {
    std::string monster;
    /// Of the damage taken there. Of an objective's damage or the time needed, it is an estimate.
    double share = 0;
    /// The rules that bring it there, the largest first. None for what is only summoned or split off.
    std::vector<SpawnRow> rules{};
};

struct DangerCause {
    Peril peril{};
    /// The largest share first. Empty where nothing does any harm.
    std::vector<Culprit> culprits{};

    /// A sentence such as "Bat deals 64% of the damage there.", or nothing.
    std::string text() const;
};

/// `forecast` is that of the stage that was played.
DangerCause causeAt(const Forecast& forecast, const Played& played, const Spot& spot);

} // namespace hs
