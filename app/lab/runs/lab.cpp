#include "app/lab/runs/lab.h"

#include "app/lab/runs/profile_json.h"
#include "app/lab/runs/run_json.h"
#include "db/base/files.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>
#include <QThread>

#include <optional>

namespace hs::lab {
namespace {

[[noreturn]] void refuseSpool(const std::string& reason) {
    throw db::Error(
        QDir::toNativeSeparators(QDir::tempPath()).toStdString(),
        LabText::tr("A run's events cannot be kept here on their way (%1). Check the folder and its free space.")
            .arg(reason));
}

} // namespace

std::function<bool(const Batch&)> untilError(double points) {
    return [points](const Batch& batch) {
        return (batch.sampledWinRate().high - batch.sampledWinRate().low) * 50 <= points;
    };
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
    std::optional<QTemporaryDir> spools;
    if (plan.takeEvents && !spools.emplace().isValid()) {
        refuseSpool(spools->errorString().toStdString());
    }
    const auto request = [&](int k) {
        Json json = {{"run", indexOf(k)}, {"seed", seedOf(k)}};
        if (spools) {
            json["spool"] = spools->filePath(QString::number(k)).toStdString();
        }
        if (!plan.traits.empty()) {
            json["traits"] = plan.traits.at(static_cast<std::size_t>(indexOf(k)));
        }
        return lineOf(json);
    };
    Batch batch;
    const auto take = [&](int k, const Json& answer) {
        RunRecord record = answer.is_null() ? RunRecord() : recordFrom(answer.at("record"));
        record.seed = seedOf(k);
        if (!answer.is_null() && !answer.at("profile").is_null()) {
            record.profile = profileFrom(answer.at("profile"));
        }
        batch.add(std::move(record));
        if (spools && !answer.is_null()) {
            QFile spool(spools->filePath(QString::number(k)));
            if (const Json& error = answer.at("spoolError"); !error.is_null() || !spool.open(QIODevice::ReadOnly)) {
                refuseSpool(error.is_null() ? spool.errorString().toStdString() : error.get<std::string>());
            }
            plan.takeEvents(spool);
            spool.remove();
        }
        if (observer_.progress) {
            observer_.progress(task, batch, count);
        }
        return !(plan.isEnough && plan.isEnough(batch));
    };
    pool_.run({lineOf({{"game", packedText(gameJson(trial.state()))},
                       {"setup", setupJson(trial.setup())},
                       {"bot", trial.bot().id},
                       {"version", spools ? fingerprintOf(trial.state()) : ""}}),
               count, request, take, [this] { return isCancelled(); }});
    if (batch.runs() < count && isCancelled()) {
        throw Cancelled{std::move(batch)};
    }
    return batch;
}

} // namespace hs::lab
