#pragma once

// A forecast in words.

#include "core/balance/forecast.h"

namespace hs::app {

/// budget, end, cap, stage length, or shrinking. Always English, since scripts read it.
const char* limitName(RuleLimit limit);
/// "budget", or "budget and end" where both bind.
std::string limitText(const ForecastRule& rule);
/// "Bat", "Swarm of Bat" or "Quota of Undead".
std::string ruleTitle(const SpawnRow& rule);
/// "count -60%, difficulty -48%"; empty for a wave that is near its targets.
std::string missText(const WaveForecast& wave);
/// "The worst spike is wave 10, 29% over its target difficulty."; empty if no wave is far over its own.
std::string spikeText(const Forecast& forecast);
/// A sentence on how a Kills, Defence or Endless stage is expected to end. Empty for the other modes.
std::string goalText(const Forecast& forecast);
/// "3 elites included, 4.5 offspring besides", or nothing.
std::string extrasText(const Forecast& forecast);

/// "180 monsters in 05:00 · 5,920 HP · difficulty 120.6".
std::string totalsText(const Forecast& forecast);
/// "count 16 (target 40, -60%) in 60 s · index 2100 (target 2200)".
std::string waveFacts(const WaveForecast& wave);

/// "Rests on stand-ins: doll, cards.", or nothing.
std::string standInsNote(const GameData& data, StageId stage);

/// With the digit groups of the user's locale: "5,920.5".
std::string localNumber(double value, int decimals);

/// What the forecast takes `level` to be. Empty unless a formula uses it.
std::string levelText(const Forecast& forecast);

} // namespace hs::app
