#pragma once

#include "db/base/files.h"
#include "db/store/project_file.h"

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

namespace hs::db {

/// Commits change sets in order on a thread of its own, so that an edit never waits for the disk.
/// A write that fails stays first in the queue, and is tried again at the next push or flush: nothing is dropped.
/// It backs the project up before the first write, every 5 minutes while there are writes, and after the last.
class WriteQueue {
public:
    /// Called on the writing thread when a write fails, and with null when the queue is empty again after that.
    /// It must not call back into the queue.
    using Listener = std::function<void(const Error*)>;

    WriteQueue(ProjectFile file, Listener listener);
    WriteQueue(const WriteQueue&) = delete;
    WriteQueue& operator=(const WriteQueue&) = delete;
    /// Writes what is left, unless the last try failed.
    ~WriteQueue();

    void push(PendingWrite write);
    /// Waits until all is in the file. Throws the Error of a write that fails.
    void flush();

    /// How many writes are not in the file yet.
    std::size_t waiting();
    /// See ProjectFile::changedOutside(). False while a write is under way, when there is no telling.
    bool changedOutside();

private:
    void work();

    ProjectFile file_;
    Listener listener_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<PendingWrite> queue_;
    std::optional<Error> failure_;
    /// `failure_` as it was thrown, so that a Damaged is rethrown as one.
    std::exception_ptr thrown_;
    bool stopping_ = false;
    std::thread thread_;
};

} // namespace hs::db
