#include "app/cli/batch_options.h"
#include "app/cli/terminal_text.h"
#include "app/lab/batch_findings.h"
#include "app/lab/batch_result.h"
#include "app/lab/runs/run_json.h"
#include "app/replay/replay.h"

#include <QFileDevice>
#include <QFileInfo>

#include <ostream>

namespace hs::cli {
namespace {

constexpr const char* detailsHelp = "Also list deaths, damage and cards.";

ExitStatus printBatch(const Invocation& call, const lab::BatchResult& result, const Option& details) {
    const Json json = result.json();
    if (!json["crashedSeeds"].empty()) {
        call.err() << "warning: These seeds each killed two workers, and are left out of the win rate: "
                   << json["crashedSeeds"] << '\n';
    }
    return call.print(json, result.text() + (details ? sheetsText(lab::batchSheets(result.batch)) : ""));
}

struct SimulateCall : Invocation {
    PlayOptions play{{this}, "1"};
    Option untilError{this, "--until-error POINTS",
                      "Go on until the win rate is known to so many points either way; --runs is then the most."};
    Option details{this, "--details", detailsHelp};
    Option events{this, "--events FILE", "Write every run's events to a file, as JSON Lines."};
    Option replay{this, "--replay FILE", "Write the first run as a replay."};
    Option shard{this, "--shard I/N", "Play part I of N, from 1, and write it for collect."};
    Option output{this, "-o,--output FILE", "The shard's file. Default: standard output."};
    Option force{this, "--force", "Replace a file that is no earlier output of its kind, and keep a copy."};
};

lab::Plan batchPlan(const SimulateCall& call) {
    constexpr int mostRunsByDefault = 100'000;
    lab::Plan plan = call.play.batch.plan();
    if (const std::optional<double> points = call.untilError.number(0.1, 50)) {
        plan.isEnough = lab::untilError(*points);
        plan.runs = call.play.batch.runs ? plan.runs : mostRunsByDefault;
    }
    if (call.shard) {
        const QStringList parts = call.shard.value().split('/');
        plan.shard = parts.front().toInt() - 1;
        plan.shards = parts.size() == 2 ? parts.back().toInt() : 0;
        if (plan.shard < 0 || plan.shard >= plan.shards || plan.shards > 1'000'000) {
            call.shard.refuse("I/N with I from 1 to N, such as 2/4", call.shard.text());
        }
        if (call.untilError) {
            throw UsageError("A shard cannot know the whole batch's error. Give --runs in place of --until-error.");
        }
    } else if (call.output) {
        throw UsageError("--output goes with --shard.");
    }
    return plan;
}

/// Plays the batch, and writes its events if they are asked for. An ordinary file appears, whole, only at the end.
Batch playBatch(const SimulateCall& call, const lab::Trial& trial, lab::Plan plan,
                const std::optional<lab::GuardedOutput>& events) {
    const std::unique_ptr<QFileDevice> file = events ? db::outputFile(events->path()) : nullptr;
    const auto require = [&](bool succeeded) {
        if (!succeeded) {
            throw db::Error(file->fileName().toStdString(), "The events cannot be written (" +
                                                                file->errorString().toStdString() +
                                                                "). Check the folder and its free space.");
        }
    };
    if (events) {
        require(file->open(QIODevice::WriteOnly));
        plan.takeEvents = [&](QIODevice& lines) {
            constexpr qint64 chunkBytes = 1 << 20;
            while (!lines.atEnd()) {
                require(file->write(lines.read(chunkBytes)) > 0);
            }
        };
    }
    Batch batch = inLab(call, call.play.batch.jobs, &lab::Lab::play, trial, plan, trial.title());
    if (events) {
        makeRoomFor(call, *events);
        require(db::commitOutput(*file));
    }
    return batch;
}

ExitStatus runSimulate(const SimulateCall& call) {
    const lab::Plan plan = batchPlan(call);
    std::set<QString> files;
    const auto guard = [&](const Option& option, lab::OutputKind kind) {
        const QFileInfo file(option.value());
        if (option && (file.isFile() || !file.exists()) && !files.insert(file.absoluteFilePath()).second) {
            throw UsageError(inQuotes(option.text()) + " is named for two outputs. Give each its own file.");
        }
        return option ? std::optional(guardOutput(call, option.value(), kind, call.force)) : std::nullopt;
    };
    const auto events = guard(call.events, lab::OutputKind::Events);
    const auto replay = guard(call.replay, lab::OutputKind::BotReplay);
    const auto output = guard(call.output, lab::OutputKind::Shard);
    const lab::Trial trial = call.play.trial();
    const Batch batch = playBatch(call, trial, plan, events);
    if (replay) {
        const std::string bytes = lab::botReplayBytes(trial, Seed{plan.seed});
        db::writeFile(makeRoomFor(call, *replay), bytes);
    }
    if (!call.shard) {
        return printBatch(call, {batch, lab::aboutJson(trial)}, call.details);
    }
    const std::string shard = lab::lineOf(lab::shardJson(trial, plan, batch));
    if (!output) {
        *call.outStream << shard;
        return ExitStatus::Done;
    }
    db::writeFile(makeRoomFor(call, *output), shard);
    return call.print({{"output", call.output.text()}, {"runs", batch.runs()}},
                      "Wrote shard " + call.shard.text() + " to " + call.output.text() + ".\n");
}

struct CollectCall : Invocation {
    Option details{this, "--details", detailsHelp};
};

ExitStatus runCollect(const CollectCall& call) {
    return printBatch(call, lab::collectShards(call.positionals), call.details);
}

} // namespace

std::vector<Command> batchCommands() {
    return {{"simulate PROJECT", "Let a bot play a stage or a campaign.", runSimulate},
            {"collect SHARD...", "Join the shards of a batch into its result.", runCollect}};
}

} // namespace hs::cli
