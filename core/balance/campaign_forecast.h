#pragma once

#include "core/balance/forecast.h"

#include <vector>

namespace hs {

/// One stage of a campaign.
struct CampaignFight {
    CampaignNodeRow node;
    /// How often one act plays it, if ways are chosen blindly and nodes stand by their plain weights.
    double timesPerAct = 0;
    /// From act 1.
    std::vector<Forecast> acts;
};

/// The fights that can stand on its map, from the first floor on. A late contract finds each at its mean time in the
/// run, if all last their full length. The campaign must be playable. `played` is of the campaign.
std::vector<CampaignFight> forecastCampaign(const GameData& data, CampaignId id, const Loadout& loadout = {},
                                            const std::shared_ptr<const Played>& played = nullptr);

/// The draws that the experience and the chests of some fights earn, if all is killed and collected.
struct DrawCount {
    double xp = 0;
    double chests = 0;

    void add(const GameData& data, const Forecast& forecast, double times = 1);
    int draws(const GameData& data) const;
};

} // namespace hs
