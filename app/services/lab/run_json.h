// Set-ups and records as workers, shards and replays hold them. Reading throws Json::exception.
#pragma once

#include "app/services/lab/game_pack.h"
#include "core/balance/batch.h"

namespace hs::lab {

Json setupJson(const RunSetup& setup);
RunSetup setupFrom(const Json& json);

Json recordJson(const RunRecord& record);
RunRecord recordFrom(const Json& json);

/// `mean`, `low` and `high`. A bound that does not exist is null.
Json intervalJson(const Interval& interval);

/// On one line, whatever bytes its texts hold.
std::string lineOf(const Json& json);

} // namespace hs::lab
