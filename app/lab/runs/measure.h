// The played half of a forecast. Every figure that depends on the player comes from here.
#pragma once

#include "app/lab/runs/lab.h"
#include "core/balance/played.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

namespace hs::lab {

/// Which runs are measured: so many, from this seed on. The defaults are those of every chart.
struct Sampling {
    int runs = 12;
    std::uint64_t seed = 1;
    /// Whether to stop early, after two runs or more, where large crowds make them slow. The machine has no say in it.
    bool sparesTime = false;

    bool operator==(const Sampling&) const = default;
};

constexpr std::size_t defaultKeptBytes = std::size_t{96} << 20U;

/// Lets the trial's bot play runs that go on after a loss. A stage that nothing else ends is played for as long as it
/// is forecast, and a set-up that ends runs within the usual hour ends these too. The
/// latest results are kept for all threads, and not played again. Throws Cancelled and db::Error.
std::shared_ptr<const Played> measure(Lab& lab, const Trial& trial, const Sampling& sampling = {});
/// The same, with a label for the progress display in place of the trial's title.
std::shared_ptr<const Played> measureFor(Lab& lab, const Trial& trial, const Sampling& sampling,
                                         const std::string& task);

/// Differs when anything that those runs read differs. Other stages, notes, targets, names and colours are no part of
/// it.
enum class MeasureKey : std::uint64_t {};
MeasureKey measureKeyOf(const Trial& trial, const Sampling& sampling = {});

/// What measure() gave for that key, if this process still keeps it. Null otherwise.
std::shared_ptr<const Played> keptMeasure(MeasureKey key);
/// Drops all that is kept. From then on, no more than about so many bytes are.
void resetKeptMeasures(std::size_t mostBytes = defaultKeptBytes);

} // namespace hs::lab
