#include "app/workbench/lab/overview_feed.h"

#include "app/lab/snapshots.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace hs::ui {
namespace {

PlayRequest playRequestOf(const lab::OverviewItem& item) {
    return {item.played(), item.setup.act, item.setup.loadout};
}

} // namespace

OverviewFeed::OverviewFeed(Document& document, OverviewModel& model, QWidget& pane)
    : QObject(&pane), document_(document), model_(model), pane_(pane) {
    document.played().playFor(pane, [this] {
        return transformed(order_, [this](std::size_t i) { return playRequestOf(model_.overview().items[i]); });
    });
    connect(&document.played(), &PlayedRuns::landed, this, &OverviewFeed::land);
    connect(&baseTask_, &LabTask::ended, this, [this](bool /*isDone*/, const QString& trouble) {
        trouble_ = trouble;
        playNextBase();
        emit advanced();
    });
    connect(&document, &Document::closing, this, [this] {
        baseTask_.abandon();
        data_.reset();
        request_ = {};
        order_.clear();
        basePlayed_.clear();
        model_.setOverview({});
    });
}

void OverviewFeed::follow(int act, const Loadout& loadout, const std::string& snapshot) {
    const std::vector<lab::Snapshot> snapshots = lab::snapshotsOf(document_.state());
    const lab::Snapshot* base = findIf(snapshots, [&](const lab::Snapshot& any) { return any.name == snapshot; });
    const std::string taken = base != nullptr ? base->taken : "";
    const bool hasSameBase = snapshot == request_.baseName && taken == baseTaken_;
    const bool hasSameConditions = act == request_.act && loadout == request_.loadout;
    if (data_ == document_.data() && hasSameBase && hasSameConditions) {
        playNextBase();
        return;
    }
    trouble_.clear();
    if (!hasSameBase || !hasSameConditions) {
        baseTask_.cancel();
        ++baseVersion_;
        basePlayed_.clear();
    }
    if (!hasSameBase) {
        loadBase(snapshot);
    }
    baseTaken_ = taken;
    data_ = document_.data();
    request_.act = act;
    request_.loadout = loadout;

    std::map<StageOrCampaign, const lab::OverviewItem*> earlier;
    for (const lab::OverviewItem& item : model_.overview().items) {
        earlier[item.played()] = &item;
    }
    lab::Overview overview = lab::planOverview({document_.state(), data_}, request_);
    played_.clear();
    order_.clear();
    for (std::size_t i = 0; i < overview.items.size(); ++i) {
        lab::OverviewItem& item = overview.items[i];
        const lab::OverviewItem* old = earlier[item.played()];
        if (old != nullptr && basePlayed_.contains(item.played())) {
            item.before = old->before;
        }
        if (!item.now || !item.now->error.empty()) {
            continue;
        }
        order_.push_back(i);
        if (!takeRuns(item) && old != nullptr && old->now && hasSameConditions) {
            item.now->keepPlayedOf(*old->now);
        }
    }
    std::ranges::stable_sort(order_, {},
                             [&](std::size_t i) { return overview.items[i].now->rows.front().planned.sec; });
    model_.setOverview(std::move(overview));
    document_.played().askAgain();
    playNextBase();
    emit advanced();
}

void OverviewFeed::loadBase(const std::string& snapshot) {
    request_.baseName = snapshot;
    request_.base.reset();
    try {
        if (!snapshot.empty()) {
            request_.base = lab::GameVersion::of(lab::loadSnapshot(document_.state(), snapshot));
        }
    } catch (const db::Error& error) {
        trouble_ = describe(error);
    }
}

bool OverviewFeed::takeRuns(lab::OverviewItem& item) {
    const PlayedState state = document_.played().of(playRequestOf(item));
    if (state.isCurrent) {
        item.now = lab::overviewEntry(*data_, item.setup, state.played);
    } else if (!state.trouble.isEmpty()) {
        item.now = lab::OverviewEntry{item.now->title, state.trouble.toStdString()};
    } else {
        return false;
    }
    played_.insert(item.played());
    return true;
}

void OverviewFeed::land(const PlayRequest& request) {
    if (!pane_.isVisible() || data_ != document_.data()) {
        data_.reset();
        return;
    }
    const std::vector<lab::OverviewItem>& items = model_.overview().items;
    if (const std::size_t* index = findIf(order_, [&](std::size_t i) { return playRequestOf(items[i]) == request; })) {
        if (lab::OverviewItem item = items[*index]; takeRuns(item)) {
            model_.setItem(*index, std::move(item));
            playNextBase();
            emit advanced();
        }
    }
}

void OverviewFeed::playNextBase() {
    if (!request_.base || baseTask_.isRunning() || !pane_.isVisible() || !trouble_.isEmpty()) {
        return;
    }
    std::vector<lab::OverviewItem> due;
    for (const std::size_t i : order_) {
        constexpr std::size_t mostAtOnce =
            8; // Each task starts its own workers, and shows its results only at its end.
        const lab::OverviewItem& item = model_.overview().items[i];
        if (due.size() < mostAtOnce && played_.contains(item.played()) && !basePlayed_.contains(item.played())) {
            due.push_back(item);
        }
    }
    if (due.empty()) {
        return;
    }
    baseTask_.start([this, due, request = request_, version = baseVersion_](lab::Lab& lab) mutable -> LabTask::Then {
        for (lab::OverviewItem& item : due) {
            lab::playBaseEntry(lab, request, item);
        }
        return [this, due, version] {
            if (version == baseVersion_) {
                std::ranges::for_each(due, [this](const lab::OverviewItem& item) { takeBase(item); });
            }
        };
    });
}

void OverviewFeed::takeBase(const lab::OverviewItem& played) {
    const std::vector<lab::OverviewItem>& items = model_.overview().items;
    if (const auto found = std::ranges::find(items, played.played(), &lab::OverviewItem::played);
        found != items.end()) {
        basePlayed_.insert(played.played());
        model_.setItem(static_cast<std::size_t>(found - items.begin()), {found->setup, found->now, played.before});
    }
}

QString OverviewFeed::progress() const {
    if (!trouble_.isEmpty()) {
        return trouble_;
    }
    const std::vector<lab::OverviewItem>& items = model_.overview().items;
    if (const std::size_t* next = findIf(order_, [&](std::size_t i) { return !played_.contains(items[i].played()); })) {
        return tr("%1 of %2 played. %3: %4")
            .arg(QString::number(played_.size()), QString::number(order_.size()), toQt(items[*next].now->title),
                 document_.played().of(playRequestOf(items[*next])).note);
    }
    return baseTask_.isRunning() ? tr("Playing the snapshot…") : QString();
}

} // namespace hs::ui
