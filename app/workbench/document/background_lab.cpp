#include "app/workbench/document/background_lab.h"

#include "app/lab/played_design.h"
#include "app/lab/runs/measure.h"
#include "app/player/qt_text.h"
#include "core/balance/batch.h"
#include "core/base/lists.h"

#include <QElapsedTimer>

#include <deque>
#include <map>
#include <string>
#include <utility>

namespace hs::ui {

constexpr lab::Sampling backgroundSampling{.sparesTime = true};

/// What is left to do of the current order. It lives on the lab's thread.
class BackgroundLab::Agenda {
public:
    explicit Agenda(BackgroundLab& owner)
        : owner_(owner), tell_(owner.listener_), lab_(0,
                                                      {[this](const std::string&, const Batch& partial, int runs) {
                                                           if (runs > 0) {
                                                               done_ = partial.runs();
                                                               tellProgress();
                                                           }
                                                       },
                                                       [this] { return isOvertaken(); }},
                                                      lab::Priority::Background) {}

    void work() {
        while (!owner_.isClosing()) {
            const bool isDone = unsorted_.empty() && toPlay_.empty() && toCheck_.empty();
            if (isDone) {
                tell_.finished(order_.number);
            }
            if (adopt(owner_.takeOrder(isDone))) {
                continue;
            }
            if (toPlay_.empty() && !unsorted_.empty()) {
                sortNext();
            } else if (next() != nullptr) {
                perform(*next());
            }
        }
    }

private:
    struct Task {
        PlayRequest request;
        lab::Trial trial;
        lab::MeasureKey key;
        /// Null until they have landed. Then the task is to check the design.
        std::shared_ptr<const Played> played{};

        bool isCheck() const { return played != nullptr; }
    };

    /// The design checks go by a stage as it is designed.
    static bool isChecked(const PlayRequest& request) {
        return tableOf(request.played) == TableId::Stage && request == PlayRequest{request.played};
    }

    /// Messages have names in them, which the runs' key leaves out.
    using CheckKey = std::pair<lab::MeasureKey, std::string>;
    static CheckKey checkKeyOf(const Task& task) { return {task.key, lab::fingerprintOf(task.trial.state())}; }

    /// Curves come before checks.
    const Task* next() const {
        return !toPlay_.empty() ? &toPlay_.front() : !toCheck_.empty() ? &toCheck_.front() : nullptr;
    }

    bool adopt(std::optional<Order> order) {
        if (!order) {
            return false;
        }
        order_ = std::move(*order);
        toPlay_.clear();
        toCheck_.clear();
        unsorted_.assign(order_.wanted.begin(), order_.wanted.end());
        for (const StageOrCampaign played : order_.checked) {
            if (!contains(order_.wanted, PlayRequest{played})) {
                unsorted_.push_back({played});
            }
        }
        return true;
    }

    /// Finds out whether the next request's runs are kept or have to be played.
    void sortNext() {
        const PlayRequest request = unsorted_.front();
        unsorted_.pop_front();
        const bool isWanted = contains(order_.wanted, request);
        std::shared_ptr<const Played> kept;
        try {
            RunSetup setup = lab::setupFor(request.played);
            setup.act = request.act;
            setup.loadout = request.loadout;
            const lab::Trial trial = lab::Trial(order_.state, order_.data, setup, {}).narrowed();
            const lab::MeasureKey key = lab::measureKeyOf(trial, backgroundSampling);
            kept = lab::keptMeasure(key);
            if (kept) {
                land({request, trial, key}, kept);
            } else if (isWanted) {
                toPlay_.push_back({request, trial, key});
            }
        } catch (const db::Error& error) {
            if (isWanted) {
                tell_.played(order_.number, request, nullptr, describe(error));
            }
        }
        if (!kept && isChecked(request)) {
            tell_.checked(order_.number, request.played, std::nullopt);
        }
        if (unsorted_.empty()) {
            order_.state = {}; // While its rows are shared, an edit has to copy them.
        }
    }

    void land(Task task, const std::shared_ptr<const Played>& played) {
        tell_.played(order_.number, task.request, played, {});
        if (!isChecked(task.request)) {
            return;
        }
        if (const std::vector<Problem>* known = entryOf(problems_, checkKeyOf(task))) {
            tell_.checked(order_.number, task.request.played, *known);
        } else {
            task.played = played;
            toCheck_.push_back(std::move(task));
        }
    }

    /// Asked while the workers play, which leaves this thread time to sort the other requests.
    bool isOvertaken() {
        constexpr qint64 sliceMs = 20;
        if (!isOvertaken_ && adopt(owner_.takeOrder(false))) {
            while (toPlay_.empty() && !unsorted_.empty()) {
                sortNext();
            }
            isOvertaken_ =
                next() == nullptr || next()->key != running_->key || next()->isCheck() != running_->isCheck();
            tellProgress();
        }
        QElapsedTimer slice;
        for (slice.start(); !isOvertaken_ && !unsorted_.empty() && !slice.hasExpired(sliceMs);) {
            sortNext();
        }
        return isOvertaken_ || owner_.isClosing();
    }

    void tellProgress() {
        if (!isOvertaken_ && !running_->isCheck()) {
            tell_.progress(order_.number, next()->request, done_, backgroundSampling.runs);
        }
    }

    void perform(Task task) {
        running_ = std::move(task);
        isOvertaken_ = false;
        done_ = 0;
        tellProgress();
        std::shared_ptr<const Played> played;
        std::vector<Problem> problems;
        QString trouble;
        try {
            if (running_->isCheck()) {
                problems = lab::checkInPlay(lab_, running_->trial, running_->played);
            } else {
                played = lab::measure(lab_, running_->trial, backgroundSampling);
            }
        } catch (const lab::Cancelled&) {
            return;
        } catch (const db::Error& error) {
            trouble = describe(error);
        }
        if (isOvertaken_) {
            return;
        }
        // The task at the front is this one, or its like in a newer order.
        std::deque<Task>& tasks = running_->isCheck() ? toCheck_ : toPlay_;
        Task finished = std::move(tasks.front());
        tasks.pop_front();
        if (finished.isCheck()) {
            constexpr std::size_t mostKept = 2000;
            if (problems_.size() >= mostKept) {
                problems_.clear();
            }
            problems_[checkKeyOf(*running_)] = problems;
            tell_.checked(order_.number, finished.request.played, problems);
        } else if (played && played->whole.runs > 0) {
            land(std::move(finished), played);
        } else {
            tell_.played(order_.number, finished.request, nullptr,
                         played ? toQt(LabText::tr("Every run crashed its worker.")) : trouble);
        }
    }

    BackgroundLab& owner_;
    const Listener& tell_;
    Order order_;
    std::deque<PlayRequest> unsorted_;
    std::deque<Task> toPlay_;
    std::deque<Task> toCheck_;
    /// The checks play runs of their own, so what they found is kept too.
    std::map<CheckKey, std::vector<Problem>> problems_;
    std::optional<Task> running_;
    bool isOvertaken_ = false;
    /// How many of its runs are in.
    int done_ = 0;
    lab::Lab lab_;
};

BackgroundLab::BackgroundLab(Listener listener)
    : listener_(std::move(listener)), thread_(QThread::create([this] { Agenda(*this).work(); })) {
    thread_->start(QThread::LowPriority);
}

BackgroundLab::~BackgroundLab() {
    {
        const std::scoped_lock lock(mutex_);
        isClosing_ = true;
    }
    wakeUp_.notify_one();
    thread_->wait();
}

void BackgroundLab::give(Order order) {
    {
        const std::scoped_lock lock(mutex_);
        order_ = std::move(order);
    }
    wakeUp_.notify_one();
}

std::optional<BackgroundLab::Order> BackgroundLab::takeOrder(bool waits) {
    std::unique_lock lock(mutex_);
    wakeUp_.wait(lock, [&] { return !waits || order_ || isClosing_; });
    return isClosing_ ? std::nullopt : std::exchange(order_, std::nullopt);
}

bool BackgroundLab::isClosing() {
    const std::scoped_lock lock(mutex_);
    return isClosing_;
}

} // namespace hs::ui
