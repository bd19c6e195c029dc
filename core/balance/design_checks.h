// Design checks: what is valid, and probably not what the designer meant. They read the forecast, and give warnings.
#pragma once

#include "core/balance/deck_supply.h"
#include "core/balance/forecast.h"
#include "core/schema/problem.h"

#include <vector>

namespace hs {

/// The first rule of which the wave's MaxAlive culls most of each firing, however fast they are killed; or null.
const SpawnRow* ruleCulledOnArrival(const WaveForecast& wave);

/// Checks the stage's rules, waves and goal. `forecast` is the stage's.
void checkStageDesign(const GameData& data, const StageRow& stage, const Forecast& forecast,
                      std::vector<Problem>& problems);

/// Whether a new player's first choice of decks lasts for the draws that are earned.
void checkStageDecks(const StageRow& stage, const DeckSupply& supply, int draws, std::vector<Problem>& problems);
void checkCampaignDecks(const CampaignRow& campaign, const DeckSupply& supply, int draws,
                        std::vector<Problem>& problems);

} // namespace hs
