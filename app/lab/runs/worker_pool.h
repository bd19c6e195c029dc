#pragma once

#include "app/lab/runs/game_pack.h"

#include <QProcess>

#include <deque>
#include <functional>
#include <set>

namespace hs::lab {

/// Background workers get the processor's time that other work leaves.
enum class Priority { Normal, Background };

/// Worker processes, kept from one job to the next. It belongs to the thread that made it.
class WorkerPool {
public:
    struct Job {
        /// The line that a worker gets before its first piece of this job.
        std::string opening;
        int count = 0;
        /// The line that asks for piece k.
        std::function<std::string(int k)> request;
        /// Gets the answers in order: null for a piece that killed two workers. Says whether more are wanted.
        std::function<bool(int k, const Json& answer)> take;
        /// Asked about 20 times a second.
        std::function<bool()> isCancelled;
    };

    WorkerPool(int size, Priority priority) : workers_(static_cast<std::size_t>(size)), priority_(priority) {}
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    /// Returns once all is taken, or no more is wanted. A dead worker's pieces go to another. Workers drop
    /// the pieces that are left, and stay.
    /// Throws db::Error if workers cannot be started.
    void run(const Job& job);

    std::vector<qint64> processIds() const;

private:
    struct Worker {
        std::unique_ptr<QProcess> process;
        bool hasJob = false;
        bool isReady = false;
        /// The stops that it has not answered. Until it has, what it says is of an earlier job.
        int openStops = 0;
        /// Asked for and not answered, oldest first.
        std::deque<int> pieces;
    };

    void collect(Worker& worker);
    void feed(Worker& worker, const Job& job, int limit);
    static void interrupt(Worker& worker);
    static void stop(Worker& worker);

    std::vector<Worker> workers_;
    Priority priority_;
    // The state of the current job.
    int unasked_ = 0;
    int failedStarts_ = 0;
    std::set<int> toRepeat_;
    /// The pieces during which a worker has died once.
    std::set<int> killers_;
    std::map<int, Json> answers_;
};

} // namespace hs::lab
