// simulate and collect.

#include "app/cli/event_log.h"
#include "app/cli/lab_session.h"
#include "app/cli/output_option.h"
#include "app/lab/batch_findings.h"
#include "app/lab/runs/run_json.h"
#include "app/lab/runs/shards.h"
#include "app/replay/replay.h"
#include "db/base/files.h"

#include <QFileInfo>

#include <map>
#include <set>
#include <utility>

namespace hs::cli {
namespace {

/// What a result says beside its runs. A shard carries it, so that collecting needs no project.
Json aboutJson(const lab::Trial& trial, const Venue& venue) {
    const Loadout& loadout = trial.setup().loadout;
    return {{"title", trial.title()},
            {"isEndless", trial.isEndless()},
            {"footer", loadoutLine(*venue.data, venue.rules, loadout) + standInLine(venue.standIns)},
            {"fields",
             {{"bot", trial.bot().id},
              {"act", trial.setup().act},
              {"loadout", loadoutJson(*venue.data, venue.rules, loadout)},
              {"standIns", venue.standIns}}}};
}

void printBatch(const Invocation& call, const Batch& batch, const Json& about) {
    const bool isEndless = about.value("isEndless", false);
    const Json fields = about.value("fields", Json::object());
    Json json = lab::batchJson(batch, isEndless);
    json.update(fields);
    std::vector<std::string> losses;
    for (const auto& [list, unit] : {std::pair("lossesByWave", "wave"), {"lossesByAct", "act"}}) {
        for (const Json& loss : json[list]) {
            losses.push_back(dumpJson(loss["runs"]) + " in " + unit + " " + dumpJson(loss[unit]));
        }
    }
    if (json["objectivesLost"] > 0) {
        losses.push_back(dumpJson(json["objectivesLost"]) + " with the objective");
    }
    if (!json["crashedSeeds"].empty()) {
        call.err << "warning: These seeds each killed two workers, and are left out of the win rate: "
                 << dumpJson(json["crashedSeeds"]) << '\n';
    }
    call.print(json, about.value("title", "") + ", " + fields.value("bot", "") + " bot: " +
                         lab::verdictOf(batch, isEndless) + (losses.empty() ? "" : "\nLost " + joined(losses)) + "\n" +
                         rounded(batch.simulatedSec()) + " s of game time, digest " + batch.digest() + "\n" +
                         about.value("footer", "") + (call.has("details") ? sheetsText(lab::batchSheets(batch)) : ""));
}

lab::Plan batchPlan(const Invocation& call) {
    constexpr int mostRunsByDefault = 100'000;
    lab::Plan plan = planOption(call);
    if (const std::optional<double> points = numberWithin(call, "until-error", 0.1, 50)) {
        plan.isEnough = lab::untilError(*points);
        plan.runs = call.has("runs") ? plan.runs : mostRunsByDefault;
    }
    if (call.has("shard")) {
        const QStringList parts = call.parser.value("shard").split('/');
        plan.shard = parts.front().toInt() - 1;
        plan.shards = parts.size() == 2 ? parts.back().toInt() : 0;
        if (plan.shard < 0 || plan.shard >= plan.shards || plan.shards > 1'000'000) {
            throw UsageError("--shard needs I/N with I from 1 to N, such as 2/4, not " + inQuotes(call.text("shard")) +
                             ".");
        }
    }
    if (call.has("shard") ? call.has("until-error") : call.has("output")) {
        throw UsageError(call.has("shard")
                             ? "A shard cannot know the whole batch's error. Give --runs in place of --until-error."
                             : "--output goes with --shard.");
    }
    return plan;
}

std::map<lab::OutputKind, lab::GuardedOutput> batchOutputs(const Invocation& call) {
    std::map<lab::OutputKind, lab::GuardedOutput> outputs;
    std::set<QString> files;
    for (const auto& [option, kind] : {std::pair("events", lab::OutputKind::Events),
                                       {"replay", lab::OutputKind::BotReplay},
                                       {"output", lab::OutputKind::Shard}}) {
        if (!call.has(option)) {
            continue;
        }
        const QFileInfo file(call.parser.value(option));
        if ((file.isFile() || !file.exists()) && !files.insert(file.absoluteFilePath()).second) {
            throw UsageError(inQuotes(call.text(option)) + " is named for two outputs. Give each its own file.");
        }
        outputs.emplace(kind, guardOutput(call, call.parser.value(option), kind));
    }
    return outputs;
}

} // namespace

ExitStatus runSimulate(const Invocation& call) {
    lab::Plan plan = batchPlan(call);
    const std::map<lab::OutputKind, lab::GuardedOutput> outputs = batchOutputs(call);
    const Venue venue = loadVenue(call);
    const lab::Trial trial = trialOption(call, venue);
    std::optional<EventLog> log;
    if (call.has("events")) {
        log.emplace(call.parser.value("events"));
        plan.takeEvents = [&](const std::string& lines) { log->write(lines); };
    }
    const Batch batch = LabSession(call).play(trial, plan, trial.title());
    if (log) {
        makeRoomFor(call, outputs.at(lab::OutputKind::Events));
        log->commit();
    }
    if (call.has("replay")) {
        const std::string replay = lab::botReplayBytes(trial, Seed{plan.seed});
        db::writeFile(makeRoomFor(call, outputs.at(lab::OutputKind::BotReplay)), replay);
    }
    if (!call.has("shard")) {
        printBatch(call, batch, aboutJson(trial, venue));
    } else if (const std::string shard = lab::lineOf(lab::shardJson(trial, plan, batch, aboutJson(trial, venue)));
               call.has("output")) {
        db::writeFile(makeRoomFor(call, outputs.at(lab::OutputKind::Shard)), shard);
        call.print({{"output", call.text("output")}, {"runs", batch.runs()}},
                   "Wrote shard " + call.text("shard") + " to " + call.text("output") + ".\n");
    } else {
        call.out << shard;
    }
    return ExitStatus::Done;
}

ExitStatus runCollect(const Invocation& call) {
    const lab::Collected collected = lab::collectShards(call.parser.positionalArguments());
    printBatch(call, collected.batch, collected.about);
    return ExitStatus::Done;
}

} // namespace hs::cli
