#include "db/store/write_queue.h"

namespace hs::db {

WriteQueue::WriteQueue(ProjectFile file, Listener listener)
    : file_(std::move(file)), listener_(std::move(listener)), thread_([this] { work(); }) {}

WriteQueue::~WriteQueue() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void WriteQueue::push(PendingWrite write) {
    const std::lock_guard lock(mutex_);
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
        throw Error(*failure_);
    }
}

std::size_t WriteQueue::waiting() {
    const std::lock_guard lock(mutex_);
    return queue_.size();
}

bool WriteQueue::changedOutside() {
    const std::lock_guard lock(mutex_);
    return (queue_.empty() || failure_) && file_.changedOutside();
}

void WriteQueue::work() {
    bool wasFailing = false;
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [&] { return stopping_ || (!queue_.empty() && !failure_); });
        if (queue_.empty() || failure_) {
            return;
        }
        const PendingWrite& next = queue_.front(); // A deque keeps it in place while others are pushed.
        std::optional<Error> failure;
        lock.unlock();
        try {
            file_.write(next);
        } catch (const Error& error) {
            failure = error;
        }
        lock.lock();
        failure_ = failure;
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
