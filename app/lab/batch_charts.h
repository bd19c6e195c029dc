// A batch in charts, alone or beside people's runs.
#pragma once

#include "app/present/findings.h"
#include "core/balance/batch.h"

#include <string>
#include <vector>

namespace hs::lab {

/// Survival, deaths, a band for each measure, and how long the runs last. An arena's bands are by wave. `real` may be
/// null. The two sides seldom have equally many runs, so runs are shown as shares of their own side.
std::vector<Chart> batchCharts(const Batch& batch, const Batch* real, const std::string& realName);

/// The percent of runs not lost at each of `secs`. `part` picks the estimate or a bound of its interval.
std::vector<double> survivalAt(const Batch& batch, const std::vector<double>& secs,
                               double Interval::* part = &Interval::mean);

/// 0, 5, 10 s and so on, to the end of the longest run in either batch.
std::vector<double> trackSecs(const Batch& batch, const Batch* other);

} // namespace hs::lab
