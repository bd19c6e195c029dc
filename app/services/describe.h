#pragma once

// Words that both front ends use.

#include "core/balance/dodge.h"
#include "core/balance/forecast.h"
#include "core/data/schema.h"
#include "core/game/run/state.h"

namespace hs::app {

/// An enum's value as that choice column spells it.
template <class Enum>
const std::string& choiceName(TableId table, const char* column, Enum value) {
    return schemaOf(table).findColumn(column)->choices[static_cast<std::size_t>(value)];
}

/// "Stage 1 Forest".
std::string stageTitle(const StageRow& stage);

/// "Campaign 1 The Slime Road".
std::string campaignTitle(const CampaignRow& campaign);

const std::string& kindName(NodeKind kind);
/// budget, end, cap, stage length, or shrinking. Always English, since scripts read it.
const char* limitName(RuleLimit limit);
/// "budget", or "budget and end" where both bind.
std::string limitText(const ForecastRule& rule);

/// clear, fail or timeout.
const char* resultName(RunResult result);
const std::string& kindName(WaveKind kind);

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
std::vector<std::string> standInsOf(const GameData& data, StageId stage);
std::vector<std::string> standInsOf(const GameData& data, CampaignId campaign);
/// The same in English, for code that tells them apart. `standInText` words one for people.
std::vector<std::string> standInKeysOf(const GameData& data, StageId stage);
std::string standInText(const std::string& key);

/// Why the stage cannot be forecast or played, with the fix; nothing when it can.
std::optional<std::string> whyUnplayable(const GameData& data, StageId stage);
std::optional<std::string> whyUnplayable(const GameData& data, CampaignId campaign);

/// As the tables spell them.
const std::string& kindName(EventKind kind);
const std::string& kindName(UsableKind kind);
const std::string& kindName(Cue cue);
const std::string& kindName(StageMode mode);

/// "Bat", "Swarm of Bat" or "Quota of Undead".
std::string ruleTitle(const SpawnRow& rule);
/// A sentence on how a Kills, Defence or Endless stage is expected to end. Empty for the other modes.
std::string goalText(const Forecast& forecast);

} // namespace hs::app
