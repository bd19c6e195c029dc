// The played half of a forecast. Every figure that depends on the player comes from here.
#pragma once

#include "app/lab/runs/lab.h"
#include "core/balance/played.h"

#include <memory>

namespace hs::lab {

/// Which runs are measured: so many, from this seed on. The defaults are those of every chart.
struct Sampling {
    int runs = 12;
    std::uint64_t seed = 1;

    bool operator==(const Sampling&) const = default;
};

/// Lets the trial's bot play runs that go on after a loss. A stage that nothing else ends is played for as long as it
/// is forecast. Throws Cancelled and db::Error.
std::shared_ptr<const Played> measure(Lab& lab, const Trial& trial, const Sampling& sampling = {});

} // namespace hs::lab
