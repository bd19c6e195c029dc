// The commands that bring the preview and the real game together.
#include "app/cli/batch_options.h"
#include "app/cli/edit_session.h"
#include "app/cli/terminal_text.h"
#include "app/editing/my_game.h"
#include "app/exchange/export/loggers.h"
#include "app/lab/calibration/logged_player.h"

#include <QDir>

#include <limits>
#include <optional>

namespace hs::cli {
namespace {

struct MyGameCall : Invocation {
    Option hp{this, "--hp N", "The player's HP."};
    Option speed{this, "--speed N", "Its speed, in metres a second."};
    Option invulnerableSec{this, "--invulnerable-sec T", "How long nothing hurts it after a hit."};
    Option dps{this, "--dps LIST",
               "What its weapons deal if they never miss or wait, by level: 1=20,10=85. none leaves that to weapons "
               "and cards."};
    Option moves{this, "--moves LIST", "Those of sprint, roll and jump that exist, or none."};
    Option neutral{this, "--neutral LIST",
                   "Our rules that your game lacks: scaling, rewards, endings, cards; all or none."};
    Option spawnRing{this, "--spawn-ring MIN-MAX", "How far from the player monsters appear, in metres: 18-20."};
    Option fromLogs{this, "--from-logs STAGE",
                    "Take its DPS, HP and healing by level from the logs of that stage, in place of cards."};
    Option version{this, "--data-version NAME", "With --from-logs: the version of the logs to use."};
    Option jobs = jobsOption(this);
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
    game.spawnRing = call.spawnRing ? app::parseSpawnRing(call.spawnRing.text()) : game.spawnRing;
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
    if ((call.fromLogs && call.dps) || (call.version && !call.fromLogs)) {
        throw UsageError(call.fromLogs ? "Give either --dps or --from-logs." : "--data-version goes with --from-logs.");
    }
    std::optional<lab::LoggedPlayer> logged;
    if (call.hp || call.speed || call.invulnerableSec || call.dps || call.moves || call.neutral || call.spawnRing ||
        call.fromLogs) {
        EditSession session(call, call.force);
        const GameDataPtr data = session.data();
        const app::MyGame wanted = withOptions(call, app::myGameOf(session.state(), *data));
        session.add(app::setMyGame(session.state(), *data, wanted));
        if (const std::optional<int> stage = call.fromLogs.integer(0, std::numeric_limits<int>::max())) {
            logged = inLab(call, call.jobs, lab::playerFromLogs,
                           lab::Trial(session.state(), lab::setupFor(StageId{*stage}), {}),
                           call.version ? std::optional(call.version.text()) : std::nullopt);
        }
        if (!session.store(logged ? logged->keep(session.state()) : db::ChangeSet())) {
            return session.print();
        }
    }
    const db::ProjectState state = loadVersion(call, call.projectPath());
    const GameDataPtr data = app::Analyzer().analyze(state).data;
    const app::MyGame game = app::myGameOf(state, *data);
    const std::vector<app::StandInAdvice> left = app::standInsLeft(state, *data);
    const Grid advice = transformed(left, [](const auto& one) { return std::vector{one.name, one.table, one.advice}; });
    const auto orNone = [](const std::string& text) { return text.empty() ? "none" : text; };
    const Grid facts{{"HP", formatNumber(game.hp)},
                     {"Speed", formatNumber(game.moveSpeed) + " m/s"},
                     {"Invulnerable after a hit", formatNumber(game.invulnerableSec) + " s"},
                     {"Spawn ring", formatNumber(data->settings.spawnMinDistance) + " to " +
                                        formatNumber(data->settings.spawnMaxDistance) + " m"},
                     {"DPS by level", game.dps.empty() ? "from weapons and cards" : app::dpsCurveText(game.dps)},
                     {"HP by level", orNone(app::levelCurveText(*data, &PlayerDpsRow::maxHp))},
                     {"Healing by level, HP/s", orNone(app::levelCurveText(*data, &PlayerDpsRow::regen))},
                     {"Moves", orNone(joined(game.moves()))},
                     {"Neutral rules", orNone(joined({game.neutral.begin(), game.neutral.end()}))}};
    Json json = app::myGameJson(game, *data, left);
    if (logged) {
        json["fromLogs"] = logged->json;
    }
    return call.print(json, (logged ? findingsText(logged->findings) + "\n" : "") + formatGrid(facts) +
                                (left.empty()
                                     ? "\nNo stand-ins remain. logs --calibrate shows how well bots play your game.\n"
                                     : "\nStand-ins that remain\n" + formatGrid(advice)));
}

struct LoggerCall : Invocation {};

ExitStatus runLogger(const LoggerCall& call) {
    const std::vector<app::Logger>& loggers = app::loggers();
    const std::string engine = lowercase(call.positionals.front().toStdString());
    const app::Logger* logger =
        findIf(loggers, [&](const app::Logger& any) { return lowercase(any.engine) == engine; });
    if (logger == nullptr) {
        throw UsageError("There is no logger for " + inQuotes(engine) + ". Name unity, godot or javascript.");
    }
    const std::string file =
        QDir::toNativeSeparators(app::saveLogger(*logger, call.positionals.value(1, "."))).toStdString();
    return call.print({{"file", file}}, "Wrote " + file + ". Its first lines show how to call it.\n");
}

} // namespace

std::vector<Command> myGameCommands() {
    return {{"my-game PROJECT", "Set or show your game's player and rules, and the stand-ins that remain.", runMyGame},
            {"logger ENGINE [FOLDER]", "Write the logger for unity, godot or javascript, to call from your game.",
             runLogger}};
}

} // namespace hs::cli
