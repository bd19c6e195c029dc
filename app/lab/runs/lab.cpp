#include "app/lab/runs/lab.h"

#include "app/lab/runs/profile_json.h"
#include "app/lab/runs/run_json.h"

#include <QThread>

namespace hs::lab {

std::function<bool(const Batch&)> untilError(double points) {
    return [points](const Batch& batch) { return (batch.winRate().high - batch.winRate().low) * 50 <= points; };
}

Lab::Lab(int jobs, Observer observer, Priority priority)
    : pool_(jobs > 0 ? jobs : QThread::idealThreadCount(), priority), observer_(std::move(observer)) {}

void Lab::report(const std::string& task) const {
    if (isCancelled()) {
        throw Cancelled();
    }
    if (observer_.progress) {
        observer_.progress(task, {}, 0);
    }
}

Batch Lab::play(const Trial& trial, const Plan& plan, const std::string& task) {
    report(task);
    const int count = (plan.runs - plan.shard + plan.shards - 1) / plan.shards;
    const auto indexOf = [&](int k) { return plan.shard + k * plan.shards; };
    const auto seedOf = [&](int k) { return Seed{plan.seed + static_cast<std::uint64_t>(indexOf(k))}; };
    Batch batch;
    const auto take = [&](int k, const Json& answer) {
        RunRecord record = answer.is_null() ? RunRecord() : recordFrom(answer.at("record"));
        record.seed = seedOf(k);
        if (!answer.is_null() && !answer.at("profile").is_null()) {
            record.profile = profileFrom(answer.at("profile"));
        }
        batch.add(std::move(record));
        if (plan.takeEvents && !answer.is_null()) {
            plan.takeEvents(answer.at("events"));
        }
        if (observer_.progress) {
            observer_.progress(task, batch, count);
        }
        return !(plan.isEnough && plan.isEnough(batch));
    };
    pool_.run({lineOf({{"game", packedText(gameJson(trial.state()))},
                       {"setup", setupJson(trial.setup())},
                       {"bot", trial.bot().id},
                       {"events", plan.takeEvents != nullptr}}),
               count, [&](int k) { return lineOf({{"run", indexOf(k)}, {"seed", seedOf(k)}}); }, take,
               [this] { return isCancelled(); }});
    if (batch.runs() < count && isCancelled()) {
        throw Cancelled{std::move(batch)};
    }
    return batch;
}

} // namespace hs::lab
