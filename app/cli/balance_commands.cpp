// forecast and simulate.

#include "app/cli/event_log.h"
#include "app/cli/invocation.h"
#include "app/services/describe.h"
#include "core/balance/batch.h"
#include "core/data/limits.h"
#include "core/data/text.h"
#include "db/store/project_file.h"

#include <QScopeGuard>

#include <csignal>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hs::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// The project's data with --set applied. Throws db::Error, after listing the causes, if the stage cannot be played.
GameDataPtr loadStage(const Invocation& call, StageId stage) {
    db::ProjectState state = db::ProjectFile(call.projectPath()).load();
    std::vector<Problem> problems;
    applyAssignments(state, call.parser.values("set"), problems);
    if (!problems.empty()) {
        call.report(problems);
        throw db::Error("--set", "Not every cell could be set. Correct those above.");
    }
    Compiled compiled = app::Analyzer().analyze(state);
    if (const auto reason = app::whyUnplayable(*compiled.data, stage)) {
        std::erase_if(compiled.problems, [](const Problem& problem) { return !problem.isError(); });
        call.report(compiled.problems);
        throw db::Error(call.projectPath().toStdString(), *reason);
    }
    return compiled.data;
}

std::string standInLine(const std::vector<std::string>& standIns) {
    return standIns.empty() ? "" : "Rests on stand-ins: " + joined(standIns) + ".\n";
}

Json forecastJson(const Forecast& forecast) {
    Json monsters = Json::array();
    for (const ForecastMonster& m : forecast.monsters) {
        monsters.push_back({{"id", m.id},
                            {"count", m.count},
                            {"hp", numberJson(m.mean.hp)},
                            {"attack", numberJson(m.mean.attack)},
                            {"moveSpeed", numberJson(m.mean.moveSpeed)}});
    }
    Json spawns = Json::array();
    for (const ForecastSpawn& spawn : forecast.spawns) {
        spawns.push_back({{"sec", numberJson(spawn.sec)},
                          {"monster", forecast.rules[spawn.rule].rule.monster},
                          {"count", spawn.count}});
    }
    Json rules = Json::array();
    for (const ForecastRule& r : forecast.rules) {
        rules.push_back({{"monster", r.rule.monster},
                         {"count", r.count},
                         {"lastSec", r.lastSec ? numberJson(*r.lastSec) : Json()},
                         {"limit", app::limitName(r.limit)},
                         {"alsoLimit", r.alsoLimit ? Json(app::limitName(*r.alsoLimit)) : Json()}});
    }
    return {{"durationSec", numberJson(forecast.durationSec)},
            {"totalCount", forecast.totalCount},
            {"totalHp", numberJson(forecast.totalHp)},
            {"difficulty", numberJson(forecast.difficulty)},
            {"monsters", monsters},
            {"spawns", spawns},
            {"waves", Json::array()},
            {"rules", rules}};
}

Tick maxTickOption(const Invocation& call) {
    const Column time{
        .type = CellType::Duration, .min = 0, .max = limits::stageSec, .minExcluded = true, .defaultText = "3600"};
    if (const ParsedCell cell = parseCell(time, call.text("max-sec"), DecimalMark::Point); !cell.error.empty()) {
        throw UsageError("--max-sec: " + cell.error);
    }
    return tickAt(*toNumber(effectiveValue(time, call.text("max-sec"), DecimalMark::Point)));
}

const BotRow& botOption(const Invocation& call, const GameData& data) {
    std::vector<std::string> names;
    for (const BotRow& bot : data.bots) {
        if (lowercase(bot.id) == lowercase(call.text("bot"))) {
            return bot;
        }
        names.push_back(bot.id);
    }
    throw UsageError("There is no bot " + inQuotes(call.text("bot")) + ". The bots are: " + joined(names) + ".");
}

} // namespace

ExitStatus runForecast(const Invocation& call) {
    const StageId stage = stageOption(call);
    const GameDataPtr data = loadStage(call, stage);
    const Forecast forecast = forecastStage(*data, stage);
    const std::vector<std::string> standIns = standInsOf(*data, stage);

    std::vector<std::vector<std::string>> grid{{"Rule", "Count", "First", "Last", "Limited by"}};
    for (const ForecastRule& r : forecast.rules) {
        grid.push_back({r.rule.monster, std::to_string(r.count), r.lastSec ? formatNumber(r.rule.startSec) + " s" : "-",
                        r.lastSec ? formatNumber(*r.lastSec) + " s" : "-", app::limitText(r)});
    }
    const StageRow& row = *data->stages.find(stage);
    Json json = forecastJson(forecast);
    json["standIns"] = standIns;
    call.print(json, app::stageTitle(row) + ": " + counted(static_cast<std::size_t>(forecast.totalCount), "monster") +
                         " in " + app::rounded(forecast.durationSec) +
                         (row.hasTimeLimit() ? " s, " : " s (no time limit), ") + app::rounded(forecast.totalHp) +
                         " HP, difficulty " + app::rounded(forecast.difficulty) + "\n\n" + formatGrid(grid) +
                         standInLine(standIns));
    return ExitStatus::Done;
}

ExitStatus runSimulate(const Invocation& call) {
    const auto runs = static_cast<int>(call.integer("runs", 1, 100'000'000));
    const auto firstSeed =
        static_cast<std::uint64_t>(call.integer("seed", 0, std::numeric_limits<std::int64_t>::max()));
    RunSetup setup{
        .stage = stageOption(call), .invulnerable = call.has("invulnerable"), .maxTick = maxTickOption(call)};
    const GameDataPtr data = loadStage(call, setup.stage);
    const BotRow& bot = botOption(call, *data);
    std::optional<EventLog> log;
    if (call.has("events")) {
        if (QFileInfo(call.parser.value("events")) == QFileInfo(call.projectPath())) {
            throw UsageError("--events names the project itself. Name another file.");
        }
        log.emplace(call.parser.value("events"));
    }

    interrupted = 0;
    const auto restoreSignal =
        qScopeGuard([before = std::signal(SIGINT, [](int) { interrupted = 1; })] { std::signal(SIGINT, before); });
    const bool showsProgress = &call.err == &std::cerr && isatty(2) != 0;
    struct Interruption {};
    BatchResult batch;
    try {
        for (int index = 0; index < runs; ++index) {
            if (showsProgress) {
                call.err << "Run " << index + 1 << " of " << runs << '\r';
            }
            setup.seed = Seed{firstSeed + static_cast<std::uint64_t>(index)};
            batch.add(playWithBot(data, setup, bot, [&](const Run& run) {
                if (interrupted != 0) {
                    throw Interruption();
                }
                if (log) {
                    log->write(index, run);
                }
            }));
        }
    } catch (const Interruption&) {
        call.err << "\nStopped after " << batch.runs() << " of " << runs << " runs, with " << batch.wins()
                 << " won. Nothing was written.\n";
        return ExitStatus::Interrupted;
    }
    call.err << (showsProgress ? "\x1B[K" : "");
    if (log) {
        log->commit();
    }

    const Interval rate = wilsonInterval(batch.wins(), batch.runs());
    const std::vector<std::string> standIns = standInsOf(*data, setup.stage);
    const auto percent = [](double share) { return app::rounded(share * 100, 1) + "%"; };
    call.print({{"runs", batch.runs()},
                {"wins", batch.wins()},
                {"winRate", {{"mean", rate.mean}, {"low", rate.low}, {"high", rate.high}}},
                {"simulatedSec", numberJson(batch.simulatedSec())},
                {"digest", batch.digest()},
                {"timeouts", batch.timeouts()},
                {"bot", bot.id},
                {"standIns", standIns}},
               app::stageTitle(*data->stages.find(setup.stage)) + ", " + bot.id + " bot: won " +
                   std::to_string(batch.wins()) + " of " + std::to_string(batch.runs()) + ", " + percent(rate.mean) +
                   " (95% interval " + percent(rate.low) + " to " + percent(rate.high) + ")" +
                   (batch.timeouts() > 0 ? ", " + std::to_string(batch.timeouts()) + " timed out" : "") + "\n" +
                   app::rounded(batch.simulatedSec()) + " s of game time, digest " + batch.digest() + "\n" +
                   standInLine(standIns));
    return ExitStatus::Done;
}

} // namespace hs::cli
