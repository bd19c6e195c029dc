#include "app/lab/runs/worker.h"

#include "app/lab/runs/event_lines.h"
#include "app/lab/runs/profile_json.h"
#include "app/lab/runs/run_json.h"
#include "app/lab/runs/trial.h"
#include "core/balance/batch.h"

#include <iostream>

namespace hs::lab {

void serveAsWorker(std::istream& in, std::ostream& out) {
    std::optional<Trial> trial;
    bool wantsEvents = false;
    for (std::string line; std::getline(in, line);) {
        const Json message = Json::parse(line);
        if (message.contains("game")) {
            trial.emplace(gameState(unpackedText(message.at("game"), "worker")), setupFrom(message.at("setup")),
                          message.at("bot"));
            wantsEvents = message.at("events");
            out << lineOf({{"ready", true}}) << std::flush;
            continue;
        }
        RunSetup setup = trial.value().setup();
        setup.seed = message.at("seed");
        std::string events;
        const auto writeEvents = [&](const Run& run) { events += eventLines(message.at("run"), run); };
        const RunRecord record = playWithBot(trial->data(), setup, trial->bot(),
                                             wantsEvents ? std::function<void(const Run&)>(writeEvents) : nullptr);
        out << lineOf({{"record", recordJson(record)},
                       {"events", events},
                       {"profile", record.profile ? profileJson(*record.profile) : Json()}})
            << std::flush;
    }
}

} // namespace hs::lab
