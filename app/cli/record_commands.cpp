// replay, snapshot, logs and my-game: what the lab keeps, and what it is told of the real game.

#include "app/cli/edit_session.h"
#include "app/cli/lab_session.h"
#include "app/editing/my_game.h"
#include "app/lab/game_logs.h"
#include "app/lab/runs/run_json.h"
#include "app/lab/snapshots.h"
#include "app/replay/replay.h"
#include "db/base/files.h"
#include "db/project.h"

#include <QFileInfo>

#include <sstream>

namespace hs::cli {
namespace {

/// For what is kept in the project and in no table, so that nothing needs validating or syncing.
void storeIn(db::Project& project, const std::vector<db::ChangeSet>& parts) {
    db::ChangeSet all;
    for (const db::ChangeSet& part : parts) {
        all.append(part);
    }
    project.apply(std::move(all));
    project.flush();
}

/// Of `known`; `all` and `none` stand for those.
std::set<std::string> wordsOption(const Invocation& call, const char* option, const std::vector<std::string>& known) {
    std::set<std::string> words;
    for (const std::string& word : splitList(lowercase(call.text(option)), ",|")) {
        if (word == "all") {
            words.insert(known.begin(), known.end());
        } else if (contains(known, word)) {
            words.insert(word);
        } else if (word != "none") {
            throw UsageError("--" + std::string(option) + " has " + inQuotes(word) + ". Write some of " +
                             joined(known) + ", or all, or none.");
        }
    }
    return words;
}

app::MyGame withOptions(const Invocation& call, app::MyGame game) {
    game.hp = numberWithin(call, "hp", 0.001, 1e12).value_or(game.hp);
    game.moveSpeed = numberWithin(call, "speed", 0, 50).value_or(game.moveSpeed);
    game.invulnerableSec = numberWithin(call, "invulnerable-sec", 0, 60).value_or(game.invulnerableSec);
    game.dps = call.has("dps") ? app::parseDpsCurve(call.text("dps") == "none" ? "" : call.text("dps")) : game.dps;
    if (call.has("moves")) {
        const std::set<std::string> moves = wordsOption(call, "moves", {"sprint", "roll", "jump"});
        game.canSprint = moves.contains("sprint");
        game.canRoll = moves.contains("roll");
        game.canJump = moves.contains("jump");
    }
    std::vector<std::string> rules;
    for (const app::NeutralRule& rule : app::neutralRules()) {
        rules.emplace_back(rule.id);
    }
    game.neutral = call.has("neutral") ? wordsOption(call, "neutral", rules) : game.neutral;
    return game;
}

void printMyGame(const Invocation& call, const db::ProjectState& state) {
    const GameDataPtr data = app::Analyzer().analyze(state).data;
    const app::MyGame game = app::myGameOf(state, *data);
    std::vector<std::string> moves;
    for (const auto& [name, exists] :
         {std::pair("sprint", game.canSprint), {"roll", game.canRoll}, {"jump", game.canJump}}) {
        moves.insert(moves.end(), exists ? 1 : 0, name);
    }
    Json json = {{"hp", numberJson(game.hp)},
                 {"speed", numberJson(game.moveSpeed)},
                 {"invulnerableSec", numberJson(game.invulnerableSec)},
                 {"dps", game.dps},
                 {"moves", moves},
                 {"neutral", game.neutral},
                 {"standIns", Json::array()}};
    lab::Sheet left{"Stand-ins that remain", {}};
    for (const app::StandIn& standIn : app::standInsLeft(*data)) {
        json["standIns"].push_back({{"name", standIn.name}, {"table", standIn.table}, {"advice", standIn.advice}});
        left.rows.push_back({standIn.name, standIn.table, standIn.advice});
    }
    const auto orNone = [](const std::string& text) { return text.empty() ? "none" : text; };
    call.print(json,
               formatGrid({{"HP", formatNumber(game.hp)},
                           {"Speed", formatNumber(game.moveSpeed) + " m/s"},
                           {"Invulnerable after a hit", formatNumber(game.invulnerableSec) + " s"},
                           {"DPS by level", game.dps.empty() ? "from weapons and cards" : app::dpsCurveText(game.dps)},
                           {"Moves", orNone(joined(moves))},
                           {"Neutral rules", orNone(joined({game.neutral.begin(), game.neutral.end()}))}}) +
                   (left.rows.empty() ? "\nNo stand-ins remain.\n" : sheetsText({left})));
}

} // namespace

ExitStatus runReplay(const Invocation& call) {
    const std::optional<db::ProjectState> project =
        call.has("project") ? std::optional(loadVersion(call, call.parser.value("project"))) : std::nullopt;
    const lab::Replay replay =
        lab::readReplay(call.projectPath().toStdString(), db::readFile(call.projectPath()), nullptr);
    Json json = {{"title", replay.title},
                 {"bot", replay.player.empty() ? Json() : Json(replay.player)},
                 {"exact", !replay.divergesAt},
                 {"rulesVersion", replay.rules},
                 {"dataChanged", project ? Json(lab::fingerprintOf(*project) != replay.fingerprint) : Json()}};
    json.update(lab::recordJson(replay.record));
    Batch alone;
    alone.add(replay.record);
    json["digest"] = alone.digest();
    json.update(lab::feedbackJson(replay.feedback));
    std::string text =
        replay.caption() + "\n" + (replay.divergesAt ? "" : "It plays back exactly: digest " + alone.digest() + "\n");
    for (const std::string& warning : replay.warnings(project ? &*project : nullptr)) {
        text += warning + "\n";
    }
    for (const lab::Feedback::Note& note : replay.feedback.notes) {
        text += "Note at " + formatClock(note.at.tick / ticksPerSec) + ": " + note.text + "\n";
    }
    if (call.has("at") && replay.recording.data) {
        const RecordedRun run(replay.recording, {std::min(replay.endTick, tickAt(secondsOption(call, "at")))});
        const RunState& state = run.run().state();
        json["at"] = {{"tick", state.tick},
                      {"hp", numberJson(snapDecimal(state.player.hp))},
                      {"level", state.player.level},
                      {"alive", state.monsters.size()},
                      {"cards", state.build.cards}};
        text += "At " + formatClock(state.tick / ticksPerSec) + ": " + rounded(state.player.hp, 1) + " HP, level " +
                std::to_string(state.player.level) + ", " + std::to_string(state.monsters.size()) + " alive" +
                (state.build.cards.empty() ? "" : ", holding " + joined(state.build.cards)) + "\n";
    }
    call.print(json, text);
    return replay.divergesAt ? ExitStatus::Refused : ExitStatus::Done;
}

ExitStatus runSnapshot(const Invocation& call) {
    db::Project project(call.projectPath());
    if (!call.operands().isEmpty()) {
        catchUp(call, project);
        storeIn(project, {(call.has("delete") ? lab::deleteSnapshot : lab::takeSnapshot)(
                             project.state(), call.operands().front().toStdString())});
    } else if (call.has("delete")) {
        throw UsageError("--delete needs the snapshot's NAME.");
    }
    Json json = Json::array();
    std::vector<std::vector<std::string>> rows{{"Snapshot", "Taken"}};
    for (const lab::Snapshot& snapshot : lab::snapshotsOf(project.state())) {
        json.push_back({{"name", snapshot.name}, {"taken", snapshot.taken}});
        rows.push_back({snapshot.name, snapshot.taken});
    }
    call.print(json, json.empty() ? "The project has no snapshots.\n" : formatGrid(rows));
    return ExitStatus::Done;
}

ExitStatus runLogs(const Invocation& call) {
    db::Project project(call.projectPath());
    std::vector<db::ChangeSet> changes{call.has("clear") ? lab::deleteGameLogs(project.state()) : db::ChangeSet()};
    for (const QString& file : call.operands()) {
        changes.push_back(
            lab::importGameLog(project.state(), QFileInfo(file).fileName().toStdString(), db::readFile(file)));
    }
    storeIn(project, changes);
    if (call.has("stage")) {
        const lab::Trial trial = trialOption(call, loadVenue(call));
        const lab::BotMatch match =
            withLab(call, [&](lab::Lab& session) { return lab::matchLogs(session, trial, planOption(call)); });
        call.print(match.json, findingsText(match.findings));
        return ExitStatus::Done;
    }
    Json json = Json::array();
    std::string text;
    for (const auto& [stage, batch] : lab::loggedRuns(project.state())) {
        json.push_back({{"stage", stage}, {"runs", batch.runs()}, {"wins", batch.wins()}});
        text += "Stage " + toText(stage) + ": " + CliText::tr("%n run(s)", nullptr, batch.records().size()) + ", " +
                std::to_string(batch.wins()) + " won\n";
    }
    call.print(json, text.empty() ? "The project has no logs.\n"
                                  : text + "--stage ID sets them against the forecast and the bots.\n");
    return ExitStatus::Done;
}

ExitStatus runMyGame(const Invocation& call) {
    const auto options = {"hp", "speed", "invulnerable-sec", "dps", "moves", "neutral"};
    if (std::ranges::any_of(options, [&](const char* option) { return call.has(option); })) {
        std::ostringstream edits; // The page below shows them.
        const Invocation quiet{call.parser, edits, call.err};
        EditSession session(quiet);
        const GameDataPtr data = app::Analyzer().analyze(session.state()).data;
        session.add(app::setMyGame(session.state(), *data, withOptions(call, app::myGameOf(session.state(), *data))));
        if (session.finish() != ExitStatus::Done) {
            call.out << edits.str();
            return ExitStatus::Refused;
        }
    }
    printMyGame(call, loadVersion(call, call.projectPath()));
    return ExitStatus::Done;
}

} // namespace hs::cli
