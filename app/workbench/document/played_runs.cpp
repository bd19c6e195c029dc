#include "app/workbench/document/played_runs.h"

#include "app/workbench/document/background_lab.h"
#include "app/workbench/document/document.h"
#include "core/base/lists.h"

#include <QEvent>

#include <algorithm>
#include <chrono>
#include <utility>

namespace hs::ui {
namespace {

bool& playsByItself() {
    static bool isOn = true;
    return isOn;
}

} // namespace

PlayedRuns::PlayedRuns(Document& document) : document_(document) {
    // Longer than a held key's repeat, so that stepping through values or stages starts nothing.
    constexpr std::chrono::milliseconds pause{100};
    pause_.setSingleShot(true);
    pause_.setInterval(pause);
    connect(&pause_, &QTimer::timeout, this, &PlayedRuns::submit);
    connect(&document, &Document::changed, this, &PlayedRuns::askAgain);
}

PlayedRuns::~PlayedRuns() = default;

void PlayedRuns::setAutomatic(bool isAutomatic) {
    playsByItself() = isAutomatic;
}

void PlayedRuns::playFor(QWidget& pane, Wants wants) {
    panes_.emplace_back(&pane, std::move(wants));
    pane.installEventFilter(this);
}

bool PlayedRuns::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show) {
        askAgain();
    }
    return false;
}

void PlayedRuns::askAgain() {
    if (playsByItself() || hurried_) {
        pause_.start();
    }
}

void PlayedRuns::hurry(std::optional<PlayRequest> request) {
    hurried_ = std::move(request);
    if (hurried_) {
        submit(); // It gives no second order for the same.
    }
}

std::optional<RowId> PlayedRuns::rowOf(StageOrCampaign played) const {
    const auto rowAmong = [&](const auto& rows) {
        const auto* found = findIf(rows, [&](const auto& row) { return StageOrCampaign(row.first) == played; });
        return found != nullptr ? std::optional(found->second) : std::nullopt;
    };
    return tableOf(played) == TableId::Stage ? rowAmong(document_.stageRows()) : rowAmong(document_.campaignRows());
}

void PlayedRuns::outdate() {
    ++version_;
    progress_.reset();
}

void PlayedRuns::clear() {
    lab_.reset();
    pause_.stop();
    ++order_;
    isBusy_ = false;
    hurried_.reset();
    ordered_.clear();
    entries_.clear();
    problems_.clear();
    checked_.clear();
    outdate();
}

PlayedState PlayedRuns::of(const PlayRequest& request) const {
    PlayedState state;
    const Entry* entry = findIf(entries_, [&](const Entry& any) { return any.request == request; });
    if (entry != nullptr && (entry->version == version_ || entry->row == rowOf(request.played))) {
        state.played = entry->played;
        state.trouble = entry->version == version_ ? entry->trouble : QString();
        state.isCurrent = entry->version == version_ && entry->trouble.isEmpty();
    }
    if (!state.trouble.isEmpty()) {
        state.note = tr("Cannot be played. %1").arg(state.trouble);
    } else if (!state.isCurrent && progress_ && progress_->request == request) {
        state.note = tr("Playing %1 of %2").arg(std::min(progress_->done + 1, progress_->runs)).arg(progress_->runs);
    } else if (!state.isCurrent) {
        state.note = state.played ? tr("Played before the last edit") : tr("Not played yet");
    }
    return state;
}

PlayedState PlayedRuns::ofStage() const {
    return document_.stage() ? of({*document_.stage()}) : PlayedState();
}

std::vector<Problem> PlayedRuns::problems() const {
    std::vector<Problem> all;
    for (const auto& entry : problems_) {
        append(all, entry.second);
    }
    return all;
}

void PlayedRuns::submit() {
    pause_.stop();
    std::vector<PlayRequest> wanted;
    if (hurried_) {
        wanted.push_back(*hurried_);
    }
    for (const auto& [pane, wants] : panes_) {
        for (PlayRequest& request :
             pane && pane->isVisible() && playsByItself() ? wants() : std::vector<PlayRequest>()) {
            if (!contains(wanted, request)) {
                wanted.push_back(std::move(request));
            }
        }
    }
    const bool isSettled = std::ranges::all_of(wanted, [&](const PlayRequest& request) {
        const PlayedState state = of(request);
        return state.isCurrent || !state.trouble.isEmpty();
    });
    // Runs that are no longer shown go on, unless others are needed or the tables have changed.
    if ((orderedVersion_ == version_ && (isSettled || (isBusy_ && wanted == ordered_))) || (!lab_ && wanted.empty())) {
        return;
    }
    if (!lab_) {
        startLab();
    }
    ordered_ = wanted;
    orderedVersion_ = version_;
    isBusy_ = true;
    progress_.reset();
    lab_->give({++order_, document_.state(), document_.data(), std::move(wanted), checked_});
}

void PlayedRuns::startLab() {
    // From the lab's thread. What is still queued of an earlier order, or of earlier tables, is dropped.
    const auto post = [this](int order, std::function<void()> act) {
        const auto unlessOutdated = [this, order, act = std::move(act)] {
            if (order == order_ && orderedVersion_ == version_) {
                act();
            }
        };
        QMetaObject::invokeMethod(this, unlessOutdated, Qt::QueuedConnection);
    };
    lab_ = std::make_unique<BackgroundLab>(BackgroundLab::Listener{
        .progress =
            [this, post](int order, const PlayRequest& request, int done, int runs) {
                post(order, [this, request, done, runs] {
                    progress_ = {request, done, runs};
                    emit progressed();
                });
            },
        .played =
            [this, post](int order, const PlayRequest& request, const std::shared_ptr<const Played>& played,
                         const QString& trouble) {
                post(order, [this, request, played, trouble] { take(request, played, trouble); });
            },
        .checked =
            [this, post](int order, StageOrCampaign played, const std::optional<std::vector<Problem>>& problems) {
                post(order, [this, played, problems] { setProblems(played, problems); });
            },
        .finished = [this, post](int order) { post(order, [this] { isBusy_ = false; }); }});
}

void PlayedRuns::take(const PlayRequest& request, std::shared_ptr<const Played> played, const QString& trouble) {
    constexpr std::size_t mostUnwanted = 24; // The lab keeps more, but those are not shown dimmed.
    if (hurried_ == request) {
        hurried_.reset();
    }
    const PlayedState before = of(request);
    if (before.isCurrent) {
        return;
    }
    std::erase_if(entries_, [&](const Entry& any) { return any.request == request; });
    entries_.push_back({request, rowOf(request.played), played ? std::move(played) : std::shared_ptr(before.played),
                        trouble, version_});
    while (entries_.size() > ordered_.size() + mostUnwanted) {
        entries_.erase(
            std::ranges::find_if(entries_, [&](const Entry& any) { return !contains(ordered_, any.request); }));
    }
    emit landed(request);
}

void PlayedRuns::setProblems(StageOrCampaign played, std::optional<std::vector<Problem>> problems) {
    if (problems && !contains(checked_, played)) {
        checked_.push_back(played);
    }
    if (std::vector<Problem> now = std::move(problems).value_or(std::vector<Problem>()); now != problems_[played]) {
        problems_[played] = std::move(now);
        emit problemsChanged();
    }
}

} // namespace hs::ui
