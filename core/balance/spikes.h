// Where the played danger of a stage stands out.
#pragma once

#include "core/balance/danger_spot.h"

#include <cstddef>
#include <optional>
#include <span>
#include <string>

namespace hs {

/// A smaller difference in danger is one that a player hardly feels.
constexpr double leastFeltDanger = 0.15;

struct Spike {
    Spot spot;
    double danger = 0;
    /// What its neighbours would lead one to expect there.
    double around = 0;
    DangerCause cause{};

    /// "The worst spike is wave 7: danger 0.62, against 0.15 round it. Bat deals 64% of the damage there."
    std::string text() const;
};

/// The most danger that does not stand out among neighbours that have so much.
double spikeBound(double around);

/// Whether `higher` lies above `lower`, run by run, by more than chance would give in the best of so many tries.
bool isClearlyAbove(std::span<const double> higher, std::span<const double> lower, std::size_t tries);

/// The wave, or in a stage without waves the stretch, whose danger stands out most from that before and after it. None
/// unless it does so clearly, and some run lives to meet it. A steady rise has none. `forecast` is the stage's.
std::optional<Spike> worstSpike(const Forecast& forecast, const Played& played);

} // namespace hs
