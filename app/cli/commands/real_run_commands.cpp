// The commands for runs that no bot played: the game's logs, and testers' runs.
#include "app/cli/batch_options.h"
#include "app/cli/edit_session.h"
#include "app/cli/terminal_text.h"
#include "app/lab/calibration/game_logs.h"
#include "app/playtest/playtest_runs.h"
#include "db/derived/derived.h"

#include <optional>
#include <ostream>
#include <utility>

namespace hs::cli {
namespace {

struct MatchCall : Invocation {
    PlayOptions play{{this}, "100"};
    Option calibrate{this, "--calibrate",
                     "Fit the bot calibrated to these runs, and make it the default. --runs is then the number in all: "
                     "by default about 4,000."};
    Option force{this, "--force", "With --calibrate: keep the nearest fit even if no bot matches."};

    bool plays() const { return play.stage || play.campaign; }

    /// Throws UsageError.
    lab::MatchRequest request() const {
        if (calibrate && (!plays() || play.set || play.batch.bot)) {
            throw UsageError(plays() ? "--calibrate fits a bot of its own to the project as it is, so it goes with "
                                       "neither --set nor --bot."
                                     : "--calibrate needs the stage that was played. Add --stage ID.");
        }
        if (force && !calibrate) {
            throw UsageError("--force goes with --calibrate.");
        }
        lab::MatchRequest wanted{play.batch.plan(), calibrate.isSet()};
        if (calibrate && play.batch.runs) {
            wanted.fitRuns = std::exchange(wanted.plan.runs, 1);
        }
        wanted.assignments = play.set.texts();
        return wanted;
    }

    /// Keeps a calibration that matches, and prints the result with `more` after it.
    template <class Matcher>
    ExitStatus match(const Matcher& matcher, const lab::MatchRequest& wanted, const std::string& more,
                     bool isGood) const {
        const lab::Trial trial = play.trial(loadVersion(*this, projectPath()));
        lab::BotMatch found = inLab(*this, play.batch.jobs, matcher, trial, wanted);
        bool isKept = false;
        if (found.keep && (found.match != lab::Match::No || force)) {
            EditSession session(*this, force);
            isKept = session.store(found.keep(session.state()));
        }
        if (found.keep) {
            found.json["calibration"]["kept"] = isKept;
            found.findings.advice.push_back(lab::keptText(isKept) + (isKept ? "" : " --force keeps the nearest fit."));
        }
        return print(found.json, findingsText(found.findings) + more, isGood && (isKept || !found.keep));
    }
};

struct LogsCall : MatchCall {
    Option version{this, "--data-version NAME",
                   "The version of the data that these files were played with, such as a snapshot's name. With "
                   "--stage, the version to use."};
    Option clear{this, "--clear", "First delete the logs that the project has."};
};

ExitStatus runLogs(const LogsCall& call) {
    lab::MatchRequest request = call.request();
    lab::LoggedRuns runs;
    {
        db::Project project(call.projectPath());
        const db::ProjectState& state = catchUp(call, project).state();
        db::ChangeSet changes = call.clear ? lab::deleteGameLogs(state) : db::ChangeSet();
        changes.append(lab::importGameLogs(db::withChanges(state, changes), call.operands(), call.version.text()));
        storeIn(project, std::move(changes));
        runs = lab::loggedRuns(project.state());
    }
    if (call.plays()) {
        request.version = call.version ? std::optional(call.version.text()) : std::nullopt;
        return call.match(lab::matchLogsOrPlaytests, request, "", true);
    }
    std::string text;
    for (const auto& [stage, versions] : runs) {
        for (const lab::LoggedVersion& version : versions) {
            if (const std::string warning = version.poolingWarning(); !warning.empty()) {
                call.err() << "warning: " << warning << '\n';
            }
            text += CliText::tr("Stage %1: %2, %3 won, %4\n")
                        .arg(toText(stage), CliText::tr("%n run(s)", nullptr, version.batch.runs()),
                             version.batch.wins(), version.title());
        }
    }
    text += runs.empty() ? "The project has no logs.\n"
                         : "--stage ID sets them against the bots, and with --calibrate fits one to them.\n";
    return call.print(lab::loggedRunsJson(runs), text);
}

struct PlaytestsCall : MatchCall {
    Option clear{this, "--clear", "First delete the runs that the project has."};
};

ExitStatus runPlaytests(const PlaytestsCall& call) {
    const lab::MatchRequest request = call.request();
    std::vector<lab::PlaytestRun> runs;
    bool isAllRead = true;
    {
        db::Project project(call.projectPath());
        db::ChangeSet changes = call.clear ? lab::deletePlaytests(project.state()) : db::ChangeSet();
        const lab::PlaytestImport read =
            lab::importPlaytests(db::withChanges(project.state(), changes), call.operands());
        for (const db::Error& error : read.refused) {
            call.err() << error.place() << ": error: " << error.what() << " The other runs were imported.\n";
        }
        changes.append(read.changes);
        storeIn(project, std::move(changes));
        runs = lab::playtestRuns(project.state());
        isAllRead = read.refused.empty();
    }
    if (call.plays()) {
        const StageOrCampaign played = stagesAndCampaigns(call.play.stage, call.play.campaign).front();
        std::erase_if(runs, [&](const lab::PlaytestRun& run) { return run.played() != played; });
        return call.match(lab::matchPlaytests, request, sheetsText(lab::playtestSheets(runs)), isAllRead);
    }
    const std::string text = runs.empty() ? "The project has no runs of testers.\n"
                                          : sheetsText(lab::playtestSheets(runs)).substr(1) +
                                                "\n--stage ID or --campaign ID sets them against the bots.\n";
    return call.print(transformed(runs, lab::playtestJson), text, isAllRead);
}

} // namespace

std::vector<Command> realRunCommands() {
    return {{"logs PROJECT [FILE]...",
             "Import your game's logs. With --stage, set them against the bots, or --calibrate one.", runLogs},
            {"playtests PROJECT [PATH]...",
             "Import and list testers' runs and notes. With --stage or --campaign, set them against the bots.",
             runPlaytests}};
}

} // namespace hs::cli
