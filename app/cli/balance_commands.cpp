// forecast and simulate.

#include "app/cli/event_log.h"
#include "app/cli/forecast_report.h"
#include "app/cli/invocation.h"
#include "app/cli/run_options.h"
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

std::string standInLine(const std::vector<std::string>& standIns) {
    return standIns.empty() ? "" : "Rests on stand-ins: " + joined(standIns) + ".\n";
}

/// Null without --wave.
const WavePlan* waveOption(const Invocation& call, const Venue& venue) {
    if (!call.has("wave")) {
        return nullptr;
    }
    if (venue.campaign) {
        throw UsageError("--wave goes with --stage, not with --campaign.");
    }
    const GameData& data = *venue.data;
    const StageId stage = venue.stage;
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

/// Refuses a phase that no boss has.
int phaseOption(const Invocation& call, const GameData& data) {
    int highest = 1;
    for (const auto& [id, plan] : data.bossPlans) {
        highest = std::max(highest, plan.phases.back().row.number);
    }
    return call.has("phase") ? static_cast<int>(call.integer("phase", 1, highest)) : 1;
}

/// What the runs of a batch did, beyond winning or losing.
struct Tallies {
    std::map<int, int> lossesByWave;
    std::map<int, int> lossesByAct;
    DamageTally damage;
    /// Of an Endless stage, where the time is the score.
    std::vector<double> survivedSec;
    int objectivesLost = 0;

    void add(const RunState& state) {
        if (state.stage.mode == StageMode::Endless && !state.campaign) {
            survivedSec.push_back(secondsAt(state.tick));
        }
        objectivesLost += state.world.objective && state.world.objective->hp <= 0 ? 1 : 0;
        if (state.result == RunResult::Fail && state.wave && !state.campaign) {
            ++lossesByWave[state.wave->row.number];
        }
        if (state.result == RunResult::Fail && state.campaign) {
            ++lossesByAct[state.act];
        }
        for (const auto list : {&DamageTally::dealtBy, &DamageTally::dealtTo, &DamageTally::takenFrom}) {
            for (const auto& [id, amount] : state.damage.*list) {
                (damage.*list)[id] += amount;
            }
        }
    }
};

Json lossesJson(const std::map<int, int>& losses, const std::string& unit, std::vector<std::string>& texts) {
    Json list = Json::array();
    for (const auto& [number, count] : losses) {
        list.push_back({{unit, number}, {"runs", count}});
        texts.push_back(std::to_string(count) + " in " + unit + " " + std::to_string(number));
    }
    return list;
}

/// The mean of a run.
Json damageJson(const std::map<std::string, double>& sums, int runs) {
    Json json = Json::object();
    for (const auto& [id, sum] : sums) {
        json[id] = numberJson(std::round(sum / runs * 100) / 100);
    }
    return json;
}

/// Null unless the stage is Endless.
Json survivalJson(std::vector<double> secs, std::string& text) {
    if (secs.empty()) {
        return nullptr;
    }
    std::sort(secs.begin(), secs.end());
    const double median = onPaper((secs[(secs.size() - 1) / 2] + secs[secs.size() / 2]) / 2);
    const auto clock = [](double sec) { return formatClock(static_cast<int>(sec)); };
    text = "survived " + clock(median) +
           (secs.size() > 1 ? " (the median of " + std::to_string(secs.size()) + "; from " + clock(secs.front()) +
                                  " to " + clock(secs.back()) + ")"
                            : "");
    return {{"median", numberJson(median)},
            {"low", numberJson(onPaper(secs.front()))},
            {"high", numberJson(onPaper(secs.back()))}};
}

void printBatch(const Invocation& call, const Venue& venue, const RunSetup& setup, const BotRow& bot,
                const BatchResult& batch, const Tallies& tallies) {
    const Interval rate = wilsonInterval(batch.wins(), batch.runs());
    const auto percent = [](double share) { return rounded(share * 100, 1) + "%"; };
    std::vector<std::string> lossTexts;
    const Json byWave = lossesJson(tallies.lossesByWave, "wave", lossTexts);
    const Json byAct = lossesJson(tallies.lossesByAct, "act", lossTexts);
    if (tallies.objectivesLost > 0) {
        lossTexts.push_back(std::to_string(tallies.objectivesLost) + " with the objective");
    }
    std::string verdict = "won " + std::to_string(batch.wins()) + " of " + std::to_string(batch.runs()) + ", " +
                          percent(rate.mean) + " (95% interval " + percent(rate.low) + " to " + percent(rate.high) +
                          ")";
    const Json survival = survivalJson(tallies.survivedSec, verdict);
    call.print({{"runs", batch.runs()},
                {"wins", batch.wins()},
                {"winRate", {{"mean", rate.mean}, {"low", rate.low}, {"high", rate.high}}},
                {"simulatedSec", numberJson(batch.simulatedSec())},
                {"digest", batch.digest()},
                {"timeouts", batch.timeouts()},
                {"lossesByWave", byWave},
                {"lossesByAct", byAct},
                {"objectivesLost", tallies.objectivesLost},
                {"survivedSec", survival},
                {"damage",
                 {{"dealtBy", damageJson(tallies.damage.dealtBy, batch.runs())},
                  {"dealtTo", damageJson(tallies.damage.dealtTo, batch.runs())},
                  {"takenFrom", damageJson(tallies.damage.takenFrom, batch.runs())}}},
                {"bot", bot.id},
                {"act", setup.act},
                {"loadout", loadoutJson(*venue.data, venue.rules, setup.loadout)},
                {"standIns", venue.standIns}},
               venue.title + (setup.act > 1 ? ", act " + std::to_string(setup.act) : "") + ", " + bot.id + " bot: " +
                   verdict + (batch.timeouts() > 0 ? ", " + std::to_string(batch.timeouts()) + " timed out" : "") +
                   (lossTexts.empty() ? "" : "\nLost " + joined(lossTexts)) + "\n" + rounded(batch.simulatedSec()) +
                   " s of game time, digest " + batch.digest() + "\n" +
                   loadoutLine(*venue.data, venue.rules, setup.loadout) + standInLine(venue.standIns));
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
    const Venue venue = loadVenue(call);
    const GameData& data = *venue.data;
    const WavePlan* wave = waveOption(call, venue);
    const Conditions conditions{actOption(call, venue), loadoutOption(call, data, venue.rules)};
    Json json;
    std::string text;
    if (venue.campaign) {
        const std::vector<CampaignFight> fights = forecastCampaign(data, *venue.campaign, conditions.loadout);
        const std::optional<int> act = call.has("act") ? std::optional(conditions.act) : std::nullopt;
        json = campaignJson(fights, act);
        text = venue.title + "\n\n" + campaignText(data, fights, act);
    } else {
        const StageRow& row = *data.stages.find(venue.stage);
        const Forecast forecast = wave != nullptr ? forecastWave(data, *wave, Scenario(data, row, conditions))
                                                  : forecastStage(data, venue.stage, conditions);
        json = forecastJson(forecast);
        json["act"] = conditions.act;
        text = forecastText(venue.title + (conditions.act > 1 ? ", act " + std::to_string(conditions.act) : "") +
                                (wave != nullptr ? ", wave " + std::to_string(wave->wave.number) : ""),
                            forecast, row.hasTimeLimit() || row.hasWaves());
    }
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

ExitStatus runSimulate(const Invocation& call) {
    const auto runs = static_cast<int>(call.integer("runs", 1, 100'000'000));
    const auto firstSeed =
        static_cast<std::uint64_t>(call.integer("seed", 0, std::numeric_limits<std::int64_t>::max()));
    const Tick maxTick = maxTickOption(call);
    const Venue venue = loadVenue(call);
    const GameDataPtr& data = venue.data;
    const BotRow& bot = rowNamed(data->bots, call.text("bot"), "bot");
    const WavePlan* wave = waveOption(call, venue);
    RunSetup setup{.stage = venue.stage,
                   .invulnerable = call.has("invulnerable"),
                   .maxTick = maxTick,
                   .startWave = wave != nullptr ? wave->wave.number : 1,
                   .bossPhase = phaseOption(call, *data),
                   .campaign = venue.campaign,
                   .act = actOption(call, venue),
                   .loadout = loadoutOption(call, *data, venue.rules)};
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
    Tallies tallies;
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
                if (run.state().isOver()) {
                    tallies.add(run.state());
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
    printBatch(call, venue, setup, bot, batch, tallies);
    return ExitStatus::Done;
}

} // namespace hs::cli
