#pragma once

// A forecast in words.

#include "app/present/outlook.h"

namespace hs::app {

/// budget, end, cap, stage length, or shrinking. Always English, since scripts read it.
const char* limitName(RuleLimit limit);
/// "budget", or "budget and end" where both bind.
std::string limitText(const ForecastRule& rule);
/// "Bat", "Swarm of Bat" or "Quota of Undead".
std::string ruleTitle(const SpawnRow& rule);
/// "count -60%, score -48%"; empty for a wave that is near its targets.
std::string missText(const WaveForecast& wave);
/// A sentence on how a Kills, Defence or Endless stage is expected to end. Empty for the other modes.
std::string goalText(const Outlook& outlook);
/// "3 elites included, 4.5 offspring besides", or nothing.
std::string extrasText(const Forecast& forecast);

/// "180 monsters", or where refills are left out "at least 180 monsters".
std::string countText(const Forecast& forecast);
/// That refills are left out, or that they rest on play. Empty where there are none.
std::string refillsText(const Forecast& forecast);

/// "180 monsters in 05:00 · 5,920 HP · score 121", after "danger 0.62 · " if it has been played.
std::string totalsText(const Outlook& outlook);
/// "count 16 (target 40, -60%) in 60 s · index 2100 (target 2200)", likewise.
std::string waveFacts(const WaveForecast& wave, const Played* played = nullptr);

/// "Rests on stand-ins: doll, cards.", or nothing.
std::string standInsNote(const GameData& data, StageId stage);

/// What the forecast takes `level` to be. Empty unless a formula uses it.
std::string levelText(const Forecast& forecast);

} // namespace hs::app
