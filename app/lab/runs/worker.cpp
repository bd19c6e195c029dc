#include "app/lab/runs/worker.h"

#include "app/analysis/analyzer.h"
#include "app/lab/runs/event_lines.h"
#include "app/lab/runs/profile_json.h"
#include "app/lab/runs/run_json.h"
#include "app/lab/runs/trial.h"
#include "core/balance/batch.h"

#include <QThreadPool>

#include <iostream>
#include <memory>
#include <stop_token>
#include <utility>

namespace hs::lab {
namespace {

struct WorkerJob {
    Trial trial;
    bool wantsEvents = false;
};

/// Empty if the run was stopped.
std::string answerForRun(const WorkerJob& job, int index, Seed seed, const std::stop_token& stop) {
    struct Stopped {};
    RunSetup setup = job.trial.setup();
    setup.seed = seed;
    std::string events;
    const auto observe = [&](const Run& run) {
        if (stop.stop_requested()) {
            throw Stopped();
        }
        if (job.wantsEvents) {
            events += eventLines(index, run);
        }
    };
    try {
        const RunRecord record = playWithBot(job.trial.data(), setup, job.trial.bot(), observe);
        return lineOf({{"record", recordJson(record)},
                       {"events", events},
                       {"profile", record.profile ? profileJson(*record.profile) : Json()}});
    } catch (const Stopped&) {
        return {};
    }
}

} // namespace

void serveAsWorker(std::istream& in, std::ostream& out) {
    // This thread reads, so that a stop is seen during a run. The other plays, and alone writes.
    QThreadPool player;
    player.setMaxThreadCount(1);
    const auto answer = [&](const auto& makeLine) {
        player.start([&out, makeLine] { out << makeLine() << std::flush; });
    };
    in.tie(nullptr);
    app::Analyzer analyzer;
    std::shared_ptr<const WorkerJob> job;
    std::stop_source stop;
    for (std::string line; std::getline(in, line);) {
        const Json message = Json::parse(line);
        if (message.contains("stop")) {
            std::exchange(stop, {}).request_stop();
            answer([] { return lineOf({{"stopped", true}}); });
        } else if (!job || message.contains("game")) {
            db::ProjectState state = gameState(unpackedText(message.at("game"), "worker"));
            GameDataPtr data = analyzer.compile(state).data;
            job = std::make_shared<const WorkerJob>(
                WorkerJob{{std::move(state), std::move(data), setupFrom(message.at("setup")), message.at("bot")},
                          message.at("events")});
            answer([] { return lineOf({{"ready", true}}); });
        } else {
            answer([job, index = message.at("run").get<int>(), seed = message.at("seed").get<Seed>(),
                    token = stop.get_token()] { return answerForRun(*job, index, seed, token); });
        }
    }
}

} // namespace hs::lab
