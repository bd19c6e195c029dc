#pragma once

// Words that both front ends use.

#include "core/balance/forecast.h"
#include "core/game/run/state.h"

namespace hs::app {

/// "Stage 1 Forest".
std::string stageTitle(const StageRow& stage);
/// budget, end, cap, stage length, or shrinking.
const char* limitName(RuleLimit limit);
/// "budget", or "budget and end" where both bind.
std::string limitText(const ForecastRule& rule);

/// clear, fail or timeout.
const char* resultName(RunResult result);
/// To at most `decimals` places, without trailing zeros.
std::string rounded(double value, int decimals = 2);

/// Why the stage cannot be forecast or played, with the fix; nothing when it can.
std::optional<std::string> whyUnplayable(const GameData& data, StageId stage);

} // namespace hs::app
