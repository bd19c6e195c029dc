#include "db/store/write_queue.h"

#include <chrono>

namespace hs::db {
namespace {

constexpr std::chrono::minutes backupInterval{5};

} // namespace

WriteQueue::WriteQueue(ProjectFile file, Listener listener)
    : file_(std::move(file)), listener_(std::move(listener)), thread_([this] { work(); }) {}

WriteQueue::~WriteQueue() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void WriteQueue::push(PendingWrite write) {
    const std::scoped_lock lock(mutex_);
    queue_.push_back(std::move(write));
    failure_.reset();
    changed_.notify_all();
}

void WriteQueue::flush() {
    std::unique_lock lock(mutex_);
    failure_.reset();
    changed_.notify_all();
    changed_.wait(lock, [&] { return queue_.empty() || failure_; });
    if (failure_) {
        std::rethrow_exception(thrown_);
    }
}

std::size_t WriteQueue::waiting() {
    const std::scoped_lock lock(mutex_);
    return queue_.size();
}

bool WriteQueue::changedOutside() {
    const std::scoped_lock lock(mutex_);
    return (queue_.empty() || failure_) && file_.changedOutside();
}

void WriteQueue::work() {
    bool wasFailing = false;
    std::optional<std::chrono::steady_clock::time_point> backedUpAt;
    bool isAheadOfBackup = false;
    std::unique_lock lock(mutex_);
    for (;;) {
        const auto hasWork = [&] { return stopping_ || (!queue_.empty() && !failure_); };
        if (isAheadOfBackup) {
            changed_.wait_until(lock, *backedUpAt + backupInterval, hasWork);
        } else {
            changed_.wait(lock, hasWork);
        }
        const bool isIdle = queue_.empty() || failure_;
        if (isAheadOfBackup && isIdle) { // It is time, or the project is being closed.
            lock.unlock();
            file_.backUp();
            backedUpAt = std::chrono::steady_clock::now();
            isAheadOfBackup = false;
            lock.lock();
            continue;
        }
        if (isIdle) {
            return;
        }
        const PendingWrite& next = queue_.front(); // A deque keeps it in place while others are pushed.
        std::optional<Error> failure;
        std::exception_ptr thrown;
        lock.unlock();
        try {
            if (!backedUpAt && !file_.isBackedUp()) {
                file_.backUp();
            }
            backedUpAt = backedUpAt.value_or(std::chrono::steady_clock::now());
            file_.write(next);
            isAheadOfBackup = true;
        } catch (const Error& error) {
            failure = error;
            thrown = std::current_exception();
        }
        lock.lock();
        failure_ = failure;
        thrown_ = thrown;
        if (!failure) {
            queue_.pop_front();
        }
        if (listener_ && (failure || (wasFailing && queue_.empty()))) {
            listener_(failure ? &*failure : nullptr);
            wasFailing = failure.has_value();
        }
        changed_.notify_all();
    }
}

} // namespace hs::db
