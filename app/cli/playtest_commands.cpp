// playtest-build and playtests: what goes out to testers, and what comes back.

#include "app/cli/lab_session.h"
#include "app/playtest/playtest_build.h"
#include "app/playtest/playtest_runs.h"
#include "db/formula/calculator.h"
#include "db/project.h"

#include <QDir>

namespace hs::cli {
namespace {

std::vector<int> idsOption(const Invocation& call, const char* option) {
    std::vector<int> ids;
    for (const QString& text : call.parser.values(option)) {
        bool isNumber = false;
        ids.push_back(text.toInt(&isNumber));
        if (!isNumber) {
            throw UsageError("--" + std::string(option) + " needs a whole number, not " + inQuotes(text.toStdString()) +
                             ".");
        }
    }
    return ids;
}

} // namespace

ExitStatus runPlaytestBuild(const Invocation& call) {
    std::vector<StageOrCampaign> wanted;
    for (const int id : idsOption(call, "stage")) {
        wanted.emplace_back(StageId{id});
    }
    for (const int id : idsOption(call, "campaign")) {
        wanted.emplace_back(CampaignId{id});
    }
    const app::PlaytestBuild build =
        app::makePlaytestBuild(loadWithSets(call), call.projectPath(), call.operands().front(), wanted);
    Json json = {{"program", build.program.toStdString()},
                 {"stages", Json::array()},
                 {"campaigns", Json::array()},
                 {"leftOut", build.leftOut}};
    for (StageOrCampaign played : build.choices) {
        json[std::holds_alternative<StageId>(played) ? "stages" : "campaigns"].push_back(numberOf(played));
    }
    for (const std::string& reason : build.leftOut) {
        call.report({{.severity = Severity::Warning,
                      .code = "left-out",
                      .message = "Left out: " + reason,
                      .file = call.projectPath().toStdString()}});
    }
    call.print(json, "Made a playtest build of " + CliText::tr("%n stage(s)", nullptr, json["stages"].size()) +
                         " and " + CliText::tr("%n campaign(s)", nullptr, json["campaigns"].size()) +
                         ". Send the whole folder; a tester starts " +
                         QDir::toNativeSeparators(build.program).toStdString() + ".\n");
    return ExitStatus::Done;
}

ExitStatus runPlaytests(const Invocation& call) {
    db::Project project(call.projectPath());
    db::ChangeSet changes = call.has("clear") ? lab::deletePlaytests(project.state()) : db::ChangeSet();
    const lab::PlaytestImport read = lab::importPlaytests(db::withChanges(project.state(), changes), call.operands());
    for (const db::Error& error : read.refused) {
        call.err << error.place() << ": error: " << error.what() << " The other runs were imported.\n";
    }
    const ExitStatus status = read.refused.empty() ? ExitStatus::Done : ExitStatus::Refused;
    changes.append(read.changes);
    project.apply(std::move(changes));
    project.flush();
    std::vector<lab::PlaytestRun> runs = lab::playtestRuns(project.state());
    if (call.has("stage") || call.has("campaign")) {
        const lab::Trial trial = trialOption(call, loadVenue(call));
        const lab::BotMatch match =
            withLab(call, [&](lab::Lab& session) { return lab::matchPlaytests(session, trial, planOption(call)); });
        std::erase_if(runs, [&](const lab::PlaytestRun& run) { return run.played() != trial.setup().played(); });
        call.print(match.json, findingsText(match.findings) + sheetsText(lab::playtestSheets(runs)));
        return status;
    }
    Json json = Json::array();
    std::ranges::transform(runs, std::back_inserter(json), lab::playtestJson);
    call.print(json, runs.empty() ? "The project has no runs of testers.\n"
                                  : sheetsText(lab::playtestSheets(runs)).substr(1) +
                                        "\n--stage ID or --campaign ID sets them against the bots.\n");
    return status;
}

} // namespace hs::cli
