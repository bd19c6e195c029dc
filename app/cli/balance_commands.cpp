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
#include "app/cli/forecast_report.h"
#include <unistd.h>
#endif

namespace hs::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// The project's data with --set applied. Throws db::Error, after listing the causes, if the stage cannot be played.
GameDataPtr loadStage(const Invocation& call, StageId stage) {
    Compiled compiled = app::Analyzer().analyze(loadWithSets(call));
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

/// Null without --wave.
const WavePlan* waveOption(const Invocation& call, const GameData& data, StageId stage) {
    if (!call.has("wave")) {
        return nullptr;
    }
    const WavePlan* plan = data.findWave(stage, static_cast<int>(call.integer("wave", 1, limits::waveNumber)));
    if (const std::span<const WavePlan> all = data.wavesOf(stage); plan == nullptr) {
        throw db::Error(call.projectPath().toStdString(),
                        "Stage " + toText(stage) + " has no wave " + call.text("wave") +
                            (all.empty() ? ": its Mode is not Waves. Leave --wave out."
                                         : ". Name one from " + std::to_string(all.front().wave.number) + " to " +
                                               std::to_string(all.back().wave.number) + "."));
    }
    return plan;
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

db::ProjectState loadWithSets(const Invocation& call) {
    db::ProjectState state = db::ProjectFile(call.projectPath()).load();
    std::vector<Problem> problems;
    applyAssignments(state, call.parser.values("set"), problems);
    if (!problems.empty()) {
        call.report(problems);
        throw db::Error("--set", "Not every cell could be set. Correct those above.");
    }
    return state;
}

ExitStatus runForecast(const Invocation& call) {
    const StageId stage = stageOption(call);
    const GameDataPtr data = loadStage(call, stage);
    const WavePlan* wave = waveOption(call, *data, stage);
    const Forecast forecast = wave != nullptr ? forecastWave(*data, *wave) : forecastStage(*data, stage);
    const std::vector<std::string> standIns = app::standInsOf(*data, stage);
    const StageRow& row = *data->stages.find(stage);
    Json json = forecastJson(forecast);
    json["standIns"] = standIns;
    call.print(json, forecastText(app::stageTitle(row) +
                                      (wave != nullptr ? ", wave " + std::to_string(wave->wave.number) : ""),
                                  forecast, row.hasTimeLimit() || row.hasWaves()) +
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
    if (const WavePlan* wave = waveOption(call, *data, setup.stage)) {
        setup.startWave = wave->wave.number;
    }
    setup.bossPhase = call.has("phase") ? static_cast<int>(call.integer("phase", 1, 100)) : 1;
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
    std::map<int, int> lossesByWave;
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
                if (run.state().wave && run.state().result == RunResult::Fail) {
                    ++lossesByWave[run.state().wave->row.number];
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
    const std::vector<std::string> standIns = app::standInsOf(*data, setup.stage);
    const auto percent = [](double share) { return rounded(share * 100, 1) + "%"; };
    Json losses = Json::array();
    std::vector<std::string> lossTexts;
    for (const auto& [wave, count] : lossesByWave) {
        losses.push_back({{"wave", wave}, {"runs", count}});
        lossTexts.push_back(std::to_string(count) + " in wave " + std::to_string(wave));
    }
    call.print({{"runs", batch.runs()},
                {"wins", batch.wins()},
                {"winRate", {{"mean", rate.mean}, {"low", rate.low}, {"high", rate.high}}},
                {"simulatedSec", numberJson(batch.simulatedSec())},
                {"digest", batch.digest()},
                {"timeouts", batch.timeouts()},
                {"lossesByWave", losses},
                {"bot", bot.id},
                {"standIns", standIns}},
               app::stageTitle(*data->stages.find(setup.stage)) + ", " + bot.id + " bot: won " +
                   std::to_string(batch.wins()) + " of " + std::to_string(batch.runs()) + ", " + percent(rate.mean) +
                   " (95% interval " + percent(rate.low) + " to " + percent(rate.high) + ")" +
                   (batch.timeouts() > 0 ? ", " + std::to_string(batch.timeouts()) + " timed out" : "") +
                   (lossTexts.empty() ? "" : "\nLost " + joined(lossTexts)) + "\n" + rounded(batch.simulatedSec()) +
                   " s of game time, digest " + batch.digest() + "\n" + standInLine(standIns));
    return ExitStatus::Done;
}

} // namespace hs::cli
