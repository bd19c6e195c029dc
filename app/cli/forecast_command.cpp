#include "app/cli/forecast_report.h"
#include "app/cli/run_options.h"
#include "app/present/describe.h"
#include "core/model/game_data.h"

namespace hs::cli {

ExitStatus runForecast(const Invocation& call) {
    const Venue venue = loadVenue(call);
    const GameData& data = *venue.data;
    const WavePlan* wave = waveOption(call, venue);
    const Conditions conditions{actOption(call, venue), loadoutOption(call, data, venue.rules)};
    Json json;
    std::string text;
    if (venue.campaign) {
        const std::vector<CampaignFight> fights = forecastCampaign(data, *venue.campaign, conditions.loadout);
        const std::optional<int> act = call.has("act") ? std::optional(conditions.act) : std::nullopt;
        json = campaignJson(fights, act);
        text = venue.title + "\n\n" + campaignText(data, fights, act);
    } else {
        const StageRow& row = *data.stages.find(venue.stage);
        const Forecast forecast = wave != nullptr ? forecastWave(data, *wave, Scenario(data, row, conditions))
                                                  : forecastStage(data, venue.stage, conditions);
        json = forecastJson(forecast);
        json["act"] = conditions.act;
        text = forecastText(venue.title + (conditions.act > 1 ? ", act " + std::to_string(conditions.act) : "") +
                                (wave != nullptr ? ", wave " + std::to_string(wave->wave.number) : ""),
                            forecast, row.hasTimeLimit() || row.hasWaves());
    }
    json["loadout"] = loadoutJson(data, venue.rules, conditions.loadout);
    json["standIns"] = venue.standIns;
    call.print(json,
               text + loadoutLine(data, venue.rules, conditions.loadout) +
                   (json["loadout"]["contracts"].empty()
                        ? ""
                        : "Defence, speed, attack rate and sight are not in these figures: simulate plays them.\n") +
                   standInLine(venue.standIns));
    return ExitStatus::Done;
}

} // namespace hs::cli
