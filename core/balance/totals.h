// Count-weighted sums, which the forecasts of a stage, a wave and a window share.
#pragma once

#include "core/balance/forecast.h"

#include <map>

namespace hs {

struct Totals {
    double count = 0;
    ScaledStats sum;

    /// A negative count takes away.
    void add(double more, const ScaledStats& stats);
    ScaledStats mean() const;
    /// Total HP × mean attack ÷ duration.
    double difficulty(double sec) const;
};

/// Totals by monster, in the order in which they were first added.
class MonsterTotals {
public:
    /// Gives the monster's index. A monster with a count of 0 is only listed.
    std::size_t add(const ForecastMonster& monster);
    std::vector<ForecastMonster> monsters() const;
    const Totals& all() const { return all_; }

private:
    std::map<std::string, std::size_t> indexes_;
    std::vector<std::pair<ForecastMonster, Totals>> entries_;
    Totals all_;
};

/// Fills in the forecast's monsters, offspring, totals and difficulty. It must have its duration.
void setTotals(Forecast& forecast, const MonsterTotals& monsters, const MonsterTotals& offspring);

} // namespace hs
