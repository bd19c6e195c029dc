#include "app/lab/runs/worker.h"

#include "app/analysis/analyzer.h"
#include "app/lab/runs/bot_traits.h"
#include "app/lab/runs/event_lines.h"
#include "app/lab/runs/profile_json.h"
#include "app/lab/runs/run_json.h"
#include "app/lab/runs/trial.h"
#include "core/balance/batch.h"

#include <QFile>
#include <QThreadPool>

#include <iostream>
#include <memory>
#include <stop_token>
#include <utility>

namespace hs::lab {
namespace {

struct WorkerJob {
    Trial trial;
    std::string version;
};

/// Empty if the run was stopped. Events go to the file that the request names as they happen, since an hour of them
/// can take more memory than the game.
std::string answerForRun(const WorkerJob& job, const Json& request, const std::stop_token& stop) {
    struct Stopped {};
    RunSetup setup = job.trial.setup();
    setup.seed = request.at("seed").get<Seed>();
    const BotRow bot = request.contains("traits") ? botWith(request.at("traits").get<Traits>()) : job.trial.bot();
    QFile spool(QString::fromStdString(request.value("spool", "")));
    bool isWritten = !request.contains("spool") || spool.open(QIODevice::WriteOnly);
    EventLines events(request.at("run").get<int>(), job.version);
    const auto observe = [&](const Run& run) {
        if (stop.stop_requested()) {
            throw Stopped();
        }
        if (spool.isOpen() && isWritten) {
            const std::string lines = events.of(run);
            isWritten = spool.write(lines.data(), std::ssize(lines)) >= 0;
        }
    };
    try {
        const RunRecord record = playWithBot(job.trial.data(), setup, bot, observe);
        isWritten = isWritten && (!spool.isOpen() || spool.flush());
        return lineOf({{"record", recordJson(record)},
                       {"spoolError", isWritten ? Json() : Json(spool.errorString().toStdString())},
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
                          message.at("version")});
            answer([] { return lineOf({{"ready", true}}); });
        } else {
            answer([job, message, token = stop.get_token()] { return answerForRun(*job, message, token); });
        }
    }
}

} // namespace hs::lab
