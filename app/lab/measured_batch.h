// A batch for the win rate, whose first runs also give its danger.
#pragma once

#include "app/lab/runs/measure.h"

#include <memory>
#include <optional>
#include <string>

namespace hs::lab {

struct MeasuredBatch {
    /// The ordinary runs of the plan, but for their digests.
    Batch batch;
    /// Of its first runs. Null where danger has not been measured.
    std::shared_ptr<const Played> played{};

    /// With the played refills, if it has any. Otherwise it is as planned, and so exact. None for a campaign.
    std::optional<Forecast> forecastOf(const Trial& trial) const;
};

/// Danger needs far fewer runs than a win rate: an eighth of them, and at least 12, go on after a loss. They are not
/// played twice where they end as ordinary runs do. Throws Cancelled and db::Error.
MeasuredBatch playMeasured(Lab& lab, const Trial& trial, const Plan& plan, const std::string& task);

} // namespace hs::lab
