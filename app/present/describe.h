#pragma once

// Words that both front ends use.

#include "core/balance/dodge.h"
#include "core/balance/forecast.h"

namespace hs::app {

/// "Stage 1 Forest".
std::string stageTitle(const StageRow& stage);

/// "Campaign 1 The Slime Road".
std::string campaignTitle(const CampaignRow& campaign);
/// Either of those, from the id and the Name.
std::string titleOf(StageOrCampaign played, const std::string& name);

/// budget, end, cap, stage length, or shrinking. Always English, since scripts read it.
const char* limitName(RuleLimit limit);
/// "budget", or "budget and end" where both bind.
std::string limitText(const ForecastRule& rule);

/// clear, fail or timeout.
std::string resultName(RunResult result);

/// "count -60%, difficulty -48%"; empty for a wave that is near its targets.
std::string missText(const WaveForecast& wave);
/// "The worst spike is wave 10, 29% over its target difficulty."; empty if no wave is far over its own.
std::string spikeText(const Forecast& forecast);

/// "3 elites included, 4.5 offspring besides", or nothing.
std::string extrasText(const Forecast& forecast);

/// Its PatternId, or "(entry)".
std::string patternName(const Rehearsal& rehearsal);

/// "300 ms", "no escape" or "harmless".
std::string windowText(const DodgeResult& result);

/// "from 2.1 m: roll sideways, then jump", for the hardest distance.
std::string escapeText(const DodgeResult& result);

/// What a result for this stage rests on that is not the designer's own: "doll", "monster Bat", "open field".
std::vector<std::string> standInsOf(const GameData& data, StageOrCampaign played);

/// The same in English, for code that tells them apart. `standInText` words one for people.
std::vector<std::string> standInKeysOf(const GameData& data, StageId stage);
std::string standInText(const std::string& key);

/// Why the stage cannot be forecast or played, with the fix; nothing when it can.
std::optional<std::string> whyUnplayable(const GameData& data, StageOrCampaign played);

/// "Bat", "Swarm of Bat" or "Quota of Undead".
std::string ruleTitle(const SpawnRow& rule);
/// A sentence on how a Kills, Defence or Endless stage is expected to end. Empty for the other modes.
std::string goalText(const Forecast& forecast);

} // namespace hs::app
