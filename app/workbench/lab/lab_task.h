#pragma once

#include "app/lab/runs/lab.h"

#include <QObject>
#include <QThread>

#include <atomic>

namespace hs::ui {

/// One piece of the lab's work at a time, on a thread of its own. Its signals come on the interface's thread.
class LabTask : public QObject {
    Q_OBJECT

public:
    /// What is done with the result, on the interface's thread.
    using Then = std::function<void()>;
    /// Runs on the other thread, so it must touch nothing but its own copies. It may throw db::Error.
    using Work = std::function<Then(lab::Lab&)>;

    ~LabTask() override { abandon(); }

    /// Abandons the running work, if there is any.
    void start(Work work);
    /// `ended` follows, after the last partial result.
    void cancel() { isCancelled_ = true; }
    /// Waits for the work to stop, and drops its pending signals.
    void abandon();
    bool isRunning() const { return thread_ != nullptr; }

signals:
    /// `runs` is 0 while no batch is being played.
    void progressed(const QString& task, int done, int runs);
    /// The runs so far, about twice a second.
    void grew(const std::shared_ptr<const hs::Batch>& partial);
    /// `trouble` is empty if it was done or cancelled.
    void ended(bool isDone, const QString& trouble);

private:
    void perform(const Work& work, int number);
    void post(int number, Then then);

    std::unique_ptr<QThread> thread_;
    std::atomic<bool> isCancelled_ = false;
    /// Counts the starts and the abandonings, so that what is still queued of earlier work is dropped.
    int number_ = 0;
};

} // namespace hs::ui
