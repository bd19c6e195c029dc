#pragma once

#include "app/present/findings.h"
#include "app/present/table_json.h"
#include "core/balance/forecast.h"
#include "core/balance/played.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hs::app {

/// "0.62 (0.48 to 0.76)".
std::string dangerWithInterval(const Interval& danger);
/// "+0.12 (+0.05 to +0.19)".
std::string dangerChangeText(const Interval& change);

/// Where two versions of a stage differ, as planned and as played on the same seeds: by wave, or else over time. It
/// shows a change even where the bot wins every run of both.
class StageChange {
public:
    /// A campaign has no forecasts, and the runs may be null.
    StageChange(std::optional<Forecast> before, std::shared_ptr<const Played> playedBefore,
                std::optional<Forecast> after, std::shared_ptr<const Played> playedAfter);

    /// Empty if they are alike.
    lab::Findings findings() const;
    /// The waves whose count or index differs. A side that lacks the wave is null.
    Json plannedJson() const;
    /// Each wave that both have played: its danger in both, and the change.
    Json dangerJson() const;

private:
    struct WavePair;

    std::vector<WavePair> waves() const;
    lab::Findings byWave() const;
    lab::Findings overTime() const;

    std::optional<Forecast> before_;
    std::optional<Forecast> after_;
    std::shared_ptr<const Played> playedBefore_;
    std::shared_ptr<const Played> playedAfter_;
};

} // namespace hs::app
