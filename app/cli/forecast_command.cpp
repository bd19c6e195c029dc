#include "app/cli/run_options.h"
#include "app/present/forecast_report.h"

namespace hs::cli {

ExitStatus runForecast(const Invocation& call) {
    const Venue venue = loadVenue(call);
    const GameData& data = *venue.data;
    const WavePlan* wave = waveOption(call, venue);
    const Conditions conditions{actOption(call, venue), loadoutOption(call, data, venue.rules)};
    const app::ForecastResult result =
        app::reportForecast(data, {venue.campaign ? StageOrCampaign(*venue.campaign) : venue.stage, conditions.loadout,
                                   call.has("act") ? std::optional(conditions.act) : std::nullopt, wave});
    Json json = result.json;
    const std::string text = result.headline + "\n\n" + formatGrid(result.sheet.rows);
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
