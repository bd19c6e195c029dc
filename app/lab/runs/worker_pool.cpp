#include "app/lab/runs/worker_pool.h"

#include "app/lab/runs/run_json.h"
#include "db/base/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QScopeGuard>
#include <QTimer>

#ifndef Q_OS_WIN
#include <sys/resource.h>
#endif

namespace hs::lab {
namespace {

/// Call before the process starts.
void lowerPriorityOf(QProcess& process) {
#ifdef Q_OS_WIN
    constexpr unsigned long belowNormalPriorityClass = 0x4000;
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* arguments) { arguments->flags |= belowNormalPriorityClass; });
#else
    constexpr int niceness = 10; // About a tenth of a core that other work wants too.
    process.setChildProcessModifier([] { setpriority(PRIO_PROCESS, 0, niceness); });
#endif
}

} // namespace

WorkerPool::~WorkerPool() {
    std::ranges::for_each(workers_, stop);
}

void WorkerPool::stop(Worker& worker) {
    if (worker.process) {
        worker.process->kill();
        worker.process->waitForFinished();
    }
    worker = {};
}

void WorkerPool::interrupt(Worker& worker) {
    constexpr int patienceMs = 500;
    worker.pieces.clear();
    ++worker.openStops;
    // No event loop may run for a long time, so the line has to leave now.
    bool isSent = worker.process->state() != QProcess::NotRunning &&
                  worker.process->write(QByteArray::fromStdString(lineOf({{"stop", true}}))) > 0;
    while (isSent && worker.process->bytesToWrite() > 0) {
        isSent = worker.process->waitForBytesWritten(patienceMs);
    }
    if (!isSent) {
        stop(worker);
    }
}

std::vector<qint64> WorkerPool::processIds() const {
    std::vector<qint64> ids;
    for (const Worker& worker : workers_) {
        if (worker.process && worker.process->processId() != 0) {
            ids.push_back(worker.process->processId());
        }
    }
    return ids;
}

void WorkerPool::collect(Worker& worker) {
    constexpr int mostFailedStarts = 5;
    if (!worker.process) {
        return;
    }
    while (worker.process->canReadLine()) {
        Json answer = Json::parse(worker.process->readLine().toStdString(), nullptr, false);
        if (worker.openStops > 0) {
            worker.openStops -= answer.contains("stopped") ? 1 : 0;
        } else if (answer.contains("ready")) {
            worker.isReady = true;
            failedStarts_ = 0;
        } else if (answer.is_object() && !worker.pieces.empty()) {
            answers_[worker.pieces.front()] = std::move(answer);
            worker.pieces.pop_front();
        }
    }
    if (worker.process->state() != QProcess::NotRunning) {
        return;
    }
    if (!worker.isReady && ++failedStarts_ >= mostFailedStarts * std::ssize(workers_)) {
        throw db::Error(worker.process->program().toStdString(),
                        LabText::tr("Workers cannot be started (%1). Keep hordesmith-cli in one folder with "
                                    "hordesmith, or install both again.")
                            .arg((worker.process->errorString() + ' ' + worker.process->readAllStandardError())
                                     .simplified()
                                     .toStdString()));
    }
    if (worker.isReady && !worker.pieces.empty() && !killers_.insert(worker.pieces.front()).second) {
        answers_[worker.pieces.front()] = nullptr;
        worker.pieces.pop_front();
    }
    toRepeat_.insert(worker.pieces.begin(), worker.pieces.end());
    worker = {};
}

/// Each worker has a piece in reserve, so that it never waits for this process; but not while another would sit idle.
void WorkerPool::feed(Worker& worker, const Job& job, int limit) {
    const auto depth = [&]() -> std::size_t { return job.count - unasked_ > std::ssize(workers_) ? 2 : 1; };
    while (worker.pieces.size() < depth() && (!toRepeat_.empty() || unasked_ < limit)) {
        if (!worker.process) {
            worker.process = std::make_unique<QProcess>();
            if (priority_ == Priority::Background) {
                lowerPriorityOf(*worker.process);
            }
            worker.process->start(QDir(QCoreApplication::applicationDirPath()).filePath("hordesmith-cli"), {"worker"});
        }
        worker.pieces.push_back(toRepeat_.empty() ? unasked_++ : toRepeat_.extract(toRepeat_.begin()).value());
        if (const std::string lines =
                (std::exchange(worker.hasJob, true) ? "" : job.opening) + job.request(worker.pieces.back());
            worker.process->isWritable()) {
            worker.process->write(QByteArray::fromStdString(lines));
        }
    }
}

void WorkerPool::run(const Job& job) {
    constexpr int aheadPerWorker = 64; // Bounds the answers that wait for a slow one.
    constexpr int pollMs = 50;
    const auto tidy = qScopeGuard([this] {
        for (Worker& worker : workers_) {
            if (!worker.pieces.empty()) {
                interrupt(worker);
            }
            worker.hasJob = worker.isReady = false;
        }
        unasked_ = failedStarts_ = 0;
        toRepeat_ = killers_ = {};
        answers_.clear();
    });
    QTimer wakeUp;
    wakeUp.start(pollMs);
    for (int next = 0; next < job.count && !job.isCancelled();
         QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents)) {
        for (Worker& worker : workers_) {
            collect(worker);
        }
        for (; answers_.contains(next); ++next) {
            if (!job.take(next, answers_.extract(next).mapped()) || next + 1 == job.count) {
                return;
            }
        }
        for (Worker& worker : workers_) {
            feed(worker, job, std::min(job.count, next + aheadPerWorker * static_cast<int>(workers_.size())));
        }
    }
}

} // namespace hs::lab
