#include "app/lab/tuning/count_rails.h"

#include <algorithm>

namespace hs::lab {
namespace {

std::map<std::string, double> monsterCountsOf(const Forecast& forecast, int wave) {
    const auto* found = findIf(forecast.waves, [&](const WaveForecast& any) { return any.row.number == wave; });
    std::map<std::string, double> counts;
    for (const ForecastMonster& monster : (found != nullptr ? found->forecast : forecast).monsters) {
        counts[monster.id] += monster.count;
    }
    return counts;
}

} // namespace

CountRails::CountRails(const Forecast& start, const std::vector<Goal>& goals, double tolerance) {
    for (const Goal& goal : goals) {
        if (goal.isScore && !goal.isMet(tolerance)) {
            rails_.push_back({goal.wave, goal.value < goal.target ? 1 : -1, monsterCountsOf(start, goal.wave)});
        }
    }
    // Every index is measured against the first wave, so moving that would meet them all without touching them.
    const auto isIndex = [](const Goal& goal) { return goal.isScore && goal.wave > 0; };
    if (std::ranges::any_of(goals, isIndex)) {
        const int first = start.waves.front().row.number;
        const auto needsFirst = [&](const Goal& goal) {
            return (goal.wave == first || goal.wave == 0) && !goal.isMet(tolerance);
        };
        if (std::ranges::none_of(goals, needsFirst)) {
            rails_.push_back({first, 1, monsterCountsOf(start, first)});
            rails_.push_back({first, -1, monsterCountsOf(start, first)});
        }
    }
}

bool CountRails::allow(const Forecast& forecast) const {
    return !movesAny(forecast, -1);
}

bool CountRails::areFollowedBy(const Forecast& forecast) const {
    return movesAny(forecast, 1);
}

bool CountRails::movesAny(const Forecast& forecast, int sense) const {
    return std::ranges::any_of(rails_, [&](const Rail& rail) {
        return std::ranges::any_of(monsterCountsOf(forecast, rail.wave), [&](const auto& entry) {
            const double* was = entryOf(rail.counts, entry.first);
            return (entry.second - (was != nullptr ? *was : 0)) * rail.way * sense > 1e-6;
        });
    });
}

} // namespace hs::lab
