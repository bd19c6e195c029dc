#pragma once

// Words that both front ends use.

#include "core/balance/dodge.h"

namespace hs::app {

/// "Stage 1 Forest".
std::string stageTitle(const StageRow& stage);

/// "Campaign 1 The Slime Road".
std::string campaignTitle(const CampaignRow& campaign);
/// The title of a stage or a campaign, from its id and its Name.
std::string titleOf(StageOrCampaign played, const std::string& name);

/// What every result says for as long as db::isGuess holds.
std::string guessNotice();

/// clear, fail or timeout.
std::string resultName(RunResult result);

/// The rehearsal's PatternId, or "(entry)".
std::string patternName(const Rehearsal& rehearsal);

/// "300 ms", "no escape" or "harmless".
std::string windowText(const DodgeResult& result);

/// "from 2.1 m: roll sideways, then jump", for the hardest distance.
std::string escapeText(const DodgeResult& result);

/// Something of ours that a stage plays with, because the designer has not given their own.
struct StandIn {
    enum class Kind {
        Monster,
        Doll,
        Weapons,
        WeaponShapes,
        Dps,
        Growth,
        SpawnRing,
        Cards,
        Levels,
        Affixes,
        Usables,
        WaveDefaults,
        OpenField,
        Map
    };
    Kind kind{};
    /// Of the monster or the map.
    std::string id{};

    /// "doll", "monster Bat", "open field".
    std::string text() const;
    bool operator==(const StandIn&) const = default;
};

/// The stand-ins that any of the stages plays with, each once.
std::vector<StandIn> standInsIn(const GameData& data, const std::vector<StageId>& stages);
/// The texts of the stand-ins that a result for this stage or campaign rests on.
std::vector<std::string> standInsOf(const GameData& data, StageOrCampaign played);
/// "Rests on stand-ins: doll, cards." on a line, in English. Empty if there are none.
std::string standInLine(const std::vector<std::string>& standIns);

/// Why the stage cannot be forecast or played, with the fix; nothing when it can.
std::optional<std::string> whyUnplayable(const GameData& data, StageOrCampaign played);

} // namespace hs::app
