#include "app/cli/batch_options.h"
#include "app/cli/edit_session.h"
#include "app/cli/terminal_text.h"
#include "app/lab/snapshots.h"
#include "app/playtest/playtest_build.h"
#include "app/replay/replay.h"

#include <QDir>

#include <ostream>

namespace hs::cli {
namespace {

struct ReplayCall : Invocation {
    Option project{this, "--project PROJECT", "Say whether this project's data has changed since."};
    Option at{this, "--at TIME", "Also give the player's state at this time."};
};

ExitStatus runReplay(const ReplayCall& call) {
    const auto loaded = call.project ? std::optional(loadVersion(call, call.project.value())) : std::nullopt;
    const db::ProjectState* project = loaded ? &*loaded : nullptr;
    const QString& file = call.positionals.front();
    const lab::Replay replay = lab::readReplay(file.toStdString(), db::readFile(file), nullptr);
    const Json json = replay.json(project, call.at ? std::optional(tickAt(*call.at.seconds())) : std::nullopt);
    std::string text = replay.caption() + "\n";
    text += replay.divergesAt ? "" : "It plays back exactly: digest " + json.value("digest", "") + "\n";
    text += linesOf(replay.warnings(project), std::identity());
    for (const lab::Feedback::Note& note : replay.feedback.notes) {
        text += "Note at " + formatClock(note.at.tick / ticksPerSec) + ": " + note.text + "\n";
    }
    if (json.contains("at")) {
        const Json& at = json["at"];
        text += "At " + formatClock(at["tick"].get<Tick>() / ticksPerSec) + ": " + rounded(at["hp"], 1) +
                " HP, level " + at["level"].dump() + ", " + at["alive"].dump() + " alive" +
                (at["cards"].empty() ? "" : ", holding " + joined(at["cards"].get<std::vector<std::string>>())) + "\n";
    }
    return call.print(json, text, !replay.divergesAt);
}

struct SnapshotCall : Invocation {
    Option remove{this, "--delete", "Delete that snapshot."};
};

ExitStatus runSnapshot(const SnapshotCall& call) {
    db::Project project(call.projectPath());
    if (!call.operands().isEmpty()) {
        const auto edit = call.remove ? lab::deleteSnapshot : lab::takeSnapshot;
        storeIn(project, edit(catchUp(call, project).state(), call.operands().front().toStdString()));
    } else if (call.remove) {
        throw UsageError("--delete needs the snapshot's NAME.");
    }
    const std::vector<lab::Snapshot> snapshots = lab::snapshotsOf(project.state());
    Grid rows = transformed(snapshots, [](const lab::Snapshot& one) { return std::vector{one.name, one.taken}; });
    rows.insert(rows.begin(), std::vector<std::string>{"Snapshot", "Taken"});
    return call.print(transformed(snapshots, &lab::Snapshot::json),
                      snapshots.empty() ? "The project has no snapshots.\n" : formatGrid(rows));
}

struct PlaytestBuildCall : Invocation {
    Option stage{this, "--stage ID", "Offer this stage. May be repeated. Default: all that can be played."};
    Option campaign{this, "--campaign ID", "Offer this campaign. May be repeated."};
    Option set = setOption(this);
};

ExitStatus runPlaytestBuild(const PlaytestBuildCall& call) {
    const std::vector<StageOrCampaign> wanted = stagesAndCampaigns(call.stage, call.campaign);
    const app::PlaytestBuild build =
        app::makePlaytestBuild(loadWithSets(call, call.set), call.projectPath(), call.operands().front(), wanted);
    for (const std::string& reason : build.leftOut) {
        call.report({{.severity = Severity::Warning,
                      .message = "Left out: " + reason,
                      .file = call.projectPath().toStdString()}});
    }
    const Json json = build.json();
    return call.print(json, "Made a playtest build of " + CliText::tr("%n stage(s)", nullptr, json["stages"].size()) +
                                " and " + CliText::tr("%n campaign(s)", nullptr, json["campaigns"].size()) +
                                ". Send the whole folder; a tester starts " +
                                QDir::toNativeSeparators(build.program).toStdString() + ".\n");
}

} // namespace

std::vector<Command> recordCommands() {
    return {{"replay FILE", "Play a replay through. Fails if it is not exact.", runReplay},
            {"snapshot PROJECT [NAME]", "Keep the game as it is now under a name, or list the snapshots.", runSnapshot},
            {"playtest-build PROJECT FOLDER", "Make a folder that a tester runs with no set-up.", runPlaytestBuild}};
}

} // namespace hs::cli
