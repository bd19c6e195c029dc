#pragma once

#include "app/lab/runs/bot_traits.h"
#include "app/lab/runs/trial.h"
#include "app/lab/runs/worker_pool.h"
#include "core/balance/batch.h"

#include <QIODevice>

#include <vector>

namespace hs::lab {

/// Which runs of a Trial are played, and when to stop. Run i has seed `seed` + i.
struct Plan {
    int runs = 200;
    std::uint64_t seed = 1;
    /// Asked after each run, in order, so that where it stops does not depend on the workers.
    std::function<bool(const Batch&)> isEnough{};
    /// Plays only the runs i with i % shards == shard.
    int shard = 0;
    int shards = 1;
    /// Gets each run's JSON Lines to read, in order.
    std::function<void(QIODevice&)> takeEvents{};
    /// If there are any, run i is played by the bot with these traits, and not by the trial's.
    std::vector<Traits> traits{};
};

/// Stops once half the width of the win rate's interval is at most so many points.
std::function<bool(const Batch&)> untilError(double points);

/// Thrown through the use case that is running when the user stops the lab.
struct Cancelled {
    /// The finished runs of the interrupted batch.
    Batch partial;
};

/// Plays batches on all cores. It belongs to the thread that made it.
class Lab {
public:
    struct Observer {
        /// After each run, and with an empty batch when a task begins.
        std::function<void(const std::string& task, const Batch& partial, int runs)> progress{};
        std::function<bool()> isCancelled{};
    };

    /// 0 jobs is one for each core.
    Lab(int jobs, Observer observer, Priority priority = Priority::Normal);

    /// `task` labels the progress display. Throws Cancelled and db::Error.
    Batch play(const Trial& trial, const Plan& plan, const std::string& task);
    /// Shows progress, and checks for cancelling, in work that plays no runs. Throws Cancelled.
    void report(const std::string& task) const;

    const WorkerPool& pool() const { return pool_; }

private:
    bool isCancelled() const { return observer_.isCancelled && observer_.isCancelled(); }

    WorkerPool pool_;
    Observer observer_;
};

} // namespace hs::lab
