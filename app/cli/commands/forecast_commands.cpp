#include "app/cli/batch_options.h"
#include "app/cli/terminal_text.h"
#include "app/lab/runs/measure.h"
#include "app/present/deck_report.h"
#include "app/present/describe.h"
#include "app/present/forecast_report.h"

#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace hs::cli {
namespace {

struct ForecastCall : Invocation {
    SelectionOptions what{this};
    Option act{this, "--act N", "With the scaling of this act. Of a campaign, only this act."};
    Option wave{this, "--wave N", "One wave alone, row by row."};
    Option noPlay{this, "--no-play", "Only the planned figures, at once, with no bot runs."};
    Option details{this, "--details", "Also list time to kill and the economy."};
    std::string defaultRuns = std::to_string(lab::Sampling().runs);
    BatchOptions batch{this, defaultRuns.c_str()};
};

/// Throws db::Error if bots cannot play.
std::shared_ptr<const Played> playForecast(const ForecastCall& call, const Selection& selection,
                                           const app::ForecastRequest& request) {
    constexpr int mostRuns = 1000; // Each is kept second by second.
    const lab::Sampling sampling{*call.batch.runs.integer(1, mostRuns), call.batch.plan().seed, !call.batch.runs};
    RunSetup setup = lab::setupFor(selection.played);
    // A campaign's later acts are met with what the earlier ones gave.
    setup.act = setup.stage() != nullptr ? request.act.value_or(1) : 1;
    setup.loadout = request.loadout;
    const lab::Trial trial(selection.state, selection.data, setup, call.batch.botIn(*selection.data));
    std::shared_ptr<const Played> played = inLab(call, call.batch.jobs, lab::measure, trial, sampling);
    if (played->whole.runs == 0) {
        throw db::Error(trial.title(), "Every run crashed its worker. The command simulate names the seeds.");
    }
    if (const int crashed = played->batch.runs() - played->whole.runs; crashed > 0) {
        call.err() << "warning: Left out, since they crashed: " << CliText::tr("%n run(s)", nullptr, crashed) << ".\n";
    }
    if (played->batch.runs() < sampling.runs) {
        call.err() << "note: Its crowds make runs slow, so only " << played->batch.runs()
                   << " were played. Give --runs for more.\n";
    }
    return played;
}

ExitStatus runForecast(const ForecastCall& call) {
    for (const Option* option : {&call.details, &call.batch.runs, &call.batch.seed, &call.batch.bot}) {
        if (call.noPlay && option->isSet()) {
            throw UsageError(option->name + " is about bot runs, and --no-play has none. Leave one of the two out.");
        }
    }
    const Selection selection = call.what.select();
    const GameData& data = *selection.data;
    app::ForecastRequest request{.played = selection.played,
                                 .loadout = call.what.loadout(data, selection.rules()),
                                 .act = selection.actOf(call.act),
                                 .wave = selection.waveOf(call.wave, call.projectPath()),
                                 .hasDetails = call.details.isSet()};
    std::optional<std::string> trouble;
    try {
        request.runs = call.noPlay ? nullptr : playForecast(call, selection, request);
    } catch (const db::Error& error) {
        trouble = error.place() + ": " + error.what();
        call.err() << "warning: Bots cannot play, so these are the planned figures alone. " << *trouble << '\n';
    }
    auto [findings, json] = app::reportForecast(data, request);
    const std::vector<std::string> standIns = app::standInsOf(data, selection.played);
    json.update({{"loadout", app::loadoutJson(data, selection.rules(), request.loadout)}, {"standIns", standIns}});
    if (trouble) {
        json["notPlayed"] = *trouble;
    }
    if (request.runs) {
        RunSetup setup = lab::setupFor(selection.played);
        setup.act = request.act.value_or(1);
        const lab::Trust trust = lab::trustIn(selection.state, data, request.runs->bot, setup);
        json["trust"] = trust.json();
        findings.notes.push_back(trust.text);
    }
    const char* caveat = "Defence, speed, attack rate and sight are not in the score: only bot runs show them.\n";
    return call.print(json, findingsText(findings) + app::loadoutLine(data, selection.rules(), request.loadout) +
                                (request.runs || json["loadout"]["contracts"].empty() ? "" : caveat) +
                                app::standInLine(standIns));
}

} // namespace

std::vector<Command> forecastCommands() {
    return {{"forecast PROJECT", "Show a stage or a campaign as planned and as bots play it.", runForecast}};
}

} // namespace hs::cli
