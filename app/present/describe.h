#pragma once

// Words that both front ends use.

#include "core/balance/dodge.h"
#include "core/model/stage_or_campaign.h"

namespace hs::app {

/// "Stage 1 Forest".
std::string stageTitle(const StageRow& stage);

/// "Campaign 1 The Slime Road".
std::string campaignTitle(const CampaignRow& campaign);
/// The title of a stage or a campaign, from its id and its Name.
std::string titleOf(StageOrCampaign played, const std::string& name);

/// clear, fail or timeout.
std::string resultName(RunResult result);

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

} // namespace hs::app
