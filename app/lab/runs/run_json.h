// Set-ups and records as workers, shards and replays hold them. Reading throws Json::exception.
#pragma once

#include "app/lab/runs/game_pack.h"
#include "core/balance/run_record.h"
#include "core/balance/statistics.h"

namespace hs::lab {

/// Throws std::out_of_range for a floating-point number anywhere but in a record's track and damage. Reading a huge one
/// as an integer would be undefined.
void requireWholeNumbers(const Json& json);

Json setupJson(const RunSetup& setup);
RunSetup setupFrom(const Json& json);

Json recordJson(const RunRecord& record);
RunRecord recordFrom(const Json& json);

/// `mean`, `low` and `high`. A bound that does not exist is null.
Json intervalJson(const Interval& interval);

/// On one line, whatever bytes its texts hold.
std::string lineOf(const Json& json);

} // namespace hs::lab
