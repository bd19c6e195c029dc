#include "app/workbench/lab/lab_task.h"

#include "app/player/qt_text.h"

#include <QElapsedTimer>

namespace hs::ui {

void LabTask::abandon() {
    cancel();
    if (thread_) {
        thread_->wait();
    }
    thread_.reset();
    ++number_;
}

void LabTask::start(Work work) {
    abandon();
    isCancelled_ = false;
    thread_.reset(QThread::create([this, work = std::move(work), number = number_] { perform(work, number); }));
    thread_->start();
}

void LabTask::post(int number, Then then) {
    const auto unlessAbandoned = [this, number, then = std::move(then)] {
        if (number == number_) {
            then();
        }
    };
    QMetaObject::invokeMethod(this, unlessAbandoned, Qt::QueuedConnection);
}

void LabTask::perform(const Work& work, int number) {
    constexpr qint64 progressEveryMs = 80;
    QElapsedTimer clock;
    clock.start();
    qint64 nextProgressMs = 0;
    qint64 nextPartialMs = 500;
    const auto share = [&](const Batch& partial) {
        post(number, [this, copy = std::make_shared<const Batch>(partial)] { emit grew(copy); });
    };
    const auto progress = [&](const std::string& task, const Batch& partial, int runs) {
        if (clock.elapsed() >= nextProgressMs) {
            nextProgressMs = clock.elapsed() + progressEveryMs;
            post(number, [this, task, done = partial.runs(), runs] { emit progressed(toQt(task), done, runs); });
        }
        if (partial.runs() > 0 && clock.elapsed() >= nextPartialMs) {
            nextPartialMs = clock.elapsed() + 500 + partial.runs() / 2; // Drawing takes longer as they grow.
            share(partial);
        }
    };
    Then then;
    QString trouble;
    try {
        lab::Lab lab(0, {progress, [this] { return isCancelled_.load(); }});
        then = work(lab);
    } catch (const lab::Cancelled& stop) {
        if (stop.partial.runs() > 0) {
            share(stop.partial);
        }
    } catch (const db::Error& error) {
        trouble = describe(error);
    }
    post(number, [this, then, trouble] {
        abandon();
        if (then) {
            then();
        }
        emit ended(then != nullptr, trouble);
    });
}

} // namespace hs::ui
