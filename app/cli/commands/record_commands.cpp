#include "app/cli/batch_options.h"
#include "app/cli/edit_session.h"
#include "app/cli/terminal_text.h"
#include "app/editing/my_game.h"
#include "app/lab/game_logs.h"
#include "app/lab/snapshots.h"
#include "app/playtest/playtest_build.h"
#include "app/playtest/playtest_runs.h"
#include "db/derived/derived.h"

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

/// For what is kept in the project and in no table, so that nothing needs validating or syncing.
void storeIn(db::Project& project, db::ChangeSet changes) {
    project.apply(std::move(changes));
    project.flush();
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

struct LogsCall : Invocation {
    PlayOptions play{{this}, "100"};
    Option clear{this, "--clear", "First delete the logs that the project has."};
};

ExitStatus runLogs(const LogsCall& call) {
    db::Project project(call.projectPath());
    db::ChangeSet changes = call.clear ? lab::deleteGameLogs(project.state()) : db::ChangeSet();
    for (const QString& file : call.operands()) {
        changes.append(
            lab::importGameLog(project.state(), QFileInfo(file).fileName().toStdString(), db::readFile(file)));
    }
    storeIn(project, std::move(changes));
    if (call.play.stage) {
        const lab::Trial trial = call.play.trial();
        const lab::BotMatch match = inLab(call, call.play.batch.jobs, lab::matchLogs, trial, call.play.batch.plan());
        return call.print(match.json, findingsText(match.findings));
    }
    const std::map<StageId, Batch> runs = lab::loggedRuns(project.state());
    std::string text;
    for (const auto& [stage, batch] : runs) {
        text += "Stage " + toText(stage) + ": " + CliText::tr("%n run(s)", nullptr, batch.records().size()) + ", " +
                std::to_string(batch.wins()) + " won\n";
    }
    text += runs.empty() ? "The project has no logs.\n" : "--stage ID sets them against the forecast and the bots.\n";
    return call.print(lab::loggedRunsJson(runs), text);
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

struct PlaytestsCall : Invocation {
    PlayOptions play{{this}, "100"};
    Option clear{this, "--clear", "First delete the runs that the project has."};
};

ExitStatus runPlaytests(const PlaytestsCall& call) {
    db::Project project(call.projectPath());
    db::ChangeSet changes = call.clear ? lab::deletePlaytests(project.state()) : db::ChangeSet();
    const lab::PlaytestImport read = lab::importPlaytests(db::withChanges(project.state(), changes), call.operands());
    for (const db::Error& error : read.refused) {
        call.err() << error.place() << ": error: " << error.what() << " The other runs were imported.\n";
    }
    changes.append(read.changes);
    storeIn(project, std::move(changes));
    std::vector<lab::PlaytestRun> runs = lab::playtestRuns(project.state());
    if (call.play.stage || call.play.campaign) {
        const lab::Trial trial = call.play.trial();
        const auto match = inLab(call, call.play.batch.jobs, lab::matchPlaytests, trial, call.play.batch.plan());
        std::erase_if(runs, [&](const lab::PlaytestRun& run) { return run.played() != trial.setup().played(); });
        return call.print(match.json, findingsText(match.findings) + sheetsText(lab::playtestSheets(runs)),
                          read.refused.empty());
    }
    const std::string text = runs.empty() ? "The project has no runs of testers.\n"
                                          : sheetsText(lab::playtestSheets(runs)).substr(1) +
                                                "\n--stage ID or --campaign ID sets them against the bots.\n";
    return call.print(transformed(runs, lab::playtestJson), text, read.refused.empty());
}

struct MyGameCall : Invocation {
    Option hp{this, "--hp N", "The player's HP."};
    Option speed{this, "--speed N", "Its speed, in metres a second."};
    Option invulnerableSec{this, "--invulnerable-sec T", "How long nothing hurts it after a hit."};
    Option dps{this, "--dps LIST", "Its DPS by level: 1=20,10=85. none leaves that to weapons and cards."};
    Option moves{this, "--moves LIST", "Those of sprint, roll and jump that exist, or none."};
    Option neutral{this, "--neutral LIST",
                   "Our rules that your game lacks: scaling, rewards, endings, cards; all or none."};
    Option force = forceOption(this);
};

/// Those of the `known` words that the option lists. It may also say `all` or `none`.
std::set<std::string> wordsOf(const Option& option, const std::vector<std::string>& known) {
    std::set<std::string> words;
    for (const std::string& word : splitList(lowercase(option.text()), ",|")) {
        if (word == "all") {
            words.insert(known.begin(), known.end());
        } else if (contains(known, word)) {
            words.insert(word);
        } else if (word != "none") {
            throw UsageError(option.name + " has " + inQuotes(word) + ". Write some of " + joined(known) +
                             ", or all, or none.");
        }
    }
    return words;
}

app::MyGame withOptions(const MyGameCall& call, app::MyGame game) {
    game.hp = call.hp.number(0.001, 1e12).value_or(game.hp);
    game.moveSpeed = call.speed.number(0, 50).value_or(game.moveSpeed);
    game.invulnerableSec = call.invulnerableSec.number(0, 60).value_or(game.invulnerableSec);
    game.dps = call.dps ? app::parseDpsCurve(call.dps.text() == "none" ? "" : call.dps.text()) : game.dps;
    if (call.moves) {
        const std::set<std::string> moves = wordsOf(call.moves, {"sprint", "roll", "jump"});
        game.canSprint = moves.contains("sprint");
        game.canRoll = moves.contains("roll");
        game.canJump = moves.contains("jump");
    }
    const auto rules =
        transformed(app::neutralRules(), [](const app::NeutralRule& rule) { return std::string(rule.id); });
    game.neutral = call.neutral ? wordsOf(call.neutral, rules) : game.neutral;
    return game;
}

ExitStatus runMyGame(const MyGameCall& call) {
    if (call.hp || call.speed || call.invulnerableSec || call.dps || call.moves || call.neutral) {
        EditSession session(call, call.force);
        const GameDataPtr data = session.data();
        const app::MyGame wanted = withOptions(call, app::myGameOf(session.state(), *data));
        if (!session.store(app::setMyGame(session.state(), *data, wanted))) {
            return session.print();
        }
    }
    const db::ProjectState state = loadVersion(call, call.projectPath());
    const GameDataPtr data = app::Analyzer().analyze(state).data;
    const app::MyGame game = app::myGameOf(state, *data);
    const std::vector<app::StandInAdvice> left = app::standInsLeft(*data);
    const Grid advice = transformed(left, [](const auto& one) { return std::vector{one.name, one.table, one.advice}; });
    const auto orNone = [](const std::string& text) { return text.empty() ? "none" : text; };
    const Grid facts{{"HP", formatNumber(game.hp)},
                     {"Speed", formatNumber(game.moveSpeed) + " m/s"},
                     {"Invulnerable after a hit", formatNumber(game.invulnerableSec) + " s"},
                     {"DPS by level", game.dps.empty() ? "from weapons and cards" : app::dpsCurveText(game.dps)},
                     {"Moves", orNone(joined(game.moves()))},
                     {"Neutral rules", orNone(joined({game.neutral.begin(), game.neutral.end()}))}};
    return call.print(app::myGameJson(game, left),
                      formatGrid(facts) + (left.empty() ? "\nNo stand-ins remain.\n"
                                                        : "\nStand-ins that remain\n" + formatGrid(advice)));
}

} // namespace

std::vector<Command> recordCommands() {
    return {{"replay FILE", "Play a replay through. Fails if it is not exact.", runReplay},
            {"snapshot PROJECT [NAME]", "Keep the game as it is now under a name, or list the snapshots.", runSnapshot},
            {"logs PROJECT [FILE]...",
             "Import your game's event logs. With --stage, set them against the forecast and the bots.", runLogs},
            {"playtest-build PROJECT FOLDER", "Make a folder that a tester runs with no set-up.", runPlaytestBuild},
            {"playtests PROJECT [PATH]...",
             "Import and list testers' runs and notes. With --stage or --campaign, set them against the bots.",
             runPlaytests},
            {"my-game PROJECT", "Set or show your game's player and rules, and the stand-ins that remain.", runMyGame}};
}

} // namespace hs::cli
