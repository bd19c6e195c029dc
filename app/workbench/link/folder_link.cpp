#include "app/workbench/link/folder_link.h"

#include "app/exchange/files/folder_files.h"
#include "app/exchange/files/link_owner.h"

#include <QElapsedTimer>

#include <algorithm>
#include <utility>

namespace hs::ui {
namespace {

constexpr int pollEveryMs = 300;
constexpr int longestPollMs = 3000;
constexpr int pollsBeforeRetry = 8;

} // namespace

FolderLink::FolderLink(Document& document, std::function<bool()> isTyping)
    : document_(document), isTyping_(std::move(isTyping)) {
    connect(&timer_, &QTimer::timeout, this, &FolderLink::poll);
    connect(&document, &Document::edited, this, [this] {
        isDue_ = folder().has_value();
        watched_.reset();
        asTyped_ = false;
        refusedStamp_.clear();
    });
    connect(this, &FolderLink::changed, this, [this] { watched_.reset(); });
    connect(&document, &Document::closing, this, &FolderLink::finishAll);
    connect(&document, &Document::opened, this, [this] {
        choices_ = {};
        clearFindings();
    });
    timer_.start(pollEveryMs);
}

FolderLink::~FolderLink() {
    finishAll();
}

std::optional<QString> FolderLink::folder() const {
    return document_.project() != nullptr ? app::linkedFolderOf(document_.state(), document_.project()->path())
                                          : std::nullopt;
}

void FolderLink::link(const QString& folder) {
    finishAll();
    document_.project()->record(app::linkChanges(document_.state(), document_.project()->path(), folder));
    isDue_ = true;
    emit changed();
}

void FolderLink::unlink() {
    finishAll();
    document_.project()->record(app::unlinkChanges(document_.state(), document_.project()->path()));
    clearFindings();
}

void FolderLink::clearFindings() {
    conflicts_.clear();
    notices_.clear();
    remarks_.clear();
    emit changed();
}

void FolderLink::choose(const std::vector<db::Conflict>& conflicts, db::Side side) {
    for (const db::Conflict& conflict : conflicts) {
        choices_.each[conflict] = side;
    }
    isDue_ = true;
}

void FolderLink::writeAsTyped() {
    asTyped_ = isDue_ = true;
}

std::vector<app::LinkNotice> FolderLink::notices() const {
    std::vector<app::LinkNotice> all = notices_;
    append(all, remarks_);
    return all;
}

void FolderLink::poll() {
    if (document_.project() == nullptr || job_.valid()) {
        return;
    }
    if (document_.project()->changedOutside()) {
        pollProject();
        return;
    }
    if (const std::optional<QString> linked = folder(); linked && !look_.valid()) {
        watched_ = watched_ ? watched_ : std::make_shared<const db::ProjectState>(document_.state());
        look_ = std::async(std::launch::async, [this, state = watched_, path = *linked] {
            QElapsedTimer clock;
            clock.start();
            QString stamp = app::folderStamp(path, *state);
            QMetaObject::invokeMethod(
                this, [this, ms = static_cast<int>(clock.elapsed())] { finishLook(ms); }, Qt::QueuedConnection);
            return stamp;
        });
    }
}

void FolderLink::finishLook(int tookMs) {
    // A game of thousands of data files, or one on a network drive, is looked at less often.
    constexpr int idlePerBusy = 30;
    timer_.setInterval(std::clamp(idlePerBusy * tookMs, pollEveryMs, longestPollMs));
    const QString stamp = look_.get();
    if (!folder() || job_.valid()) {
        return;
    }
    const bool isSteady = std::exchange(folderStamp_, stamp) == stamp;
    isDue_ = isDue_ || !isSteady || retryIn_ == 1;
    retryIn_ = std::max(0, retryIn_ - 1);
    if (isSteady && isDue_) {
        start(false);
    }
}

void FolderLink::pollProject() {
    const QString stamp = "at " + db::stampOf(document_.project()->path());
    if (std::exchange(projectStamp_, stamp) != stamp || stamp == refusedStamp_ || isTyping_()) {
        return;
    }
    try {
        document_.reload();
        emit reloaded({});
        emit changed();
    } catch (const db::Error& error) {
        refusedStamp_ = stamp;
        emit reloaded(describe(error));
    }
}

void FolderLink::start(bool pushes) {
    isDue_ = false;
    jobPushes_ = pushes;
    job_ = std::async(std::launch::async, [this, pushes, state = document_.state(), path = *folder(),
                                           choices = choices_, asTyped = pushes && std::exchange(asTyped_, false)] {
        app::SyncResult result = pushes ? app::push(state, path, asTyped) : app::pull(state, path, choices);
        QMetaObject::invokeMethod(this, &FolderLink::finishJob, Qt::QueuedConnection);
        return result;
    });
}

void FolderLink::finishJob() {
    if (!job_.valid()) {
        return;
    }
    app::SyncResult result = job_.get();
    if (jobPushes_) {
        document_.project()->record(std::move(result.record));
        notices_ = pullNotices_;
        std::ranges::copy_if(result.notices, std::back_inserter(notices_),
                             [&](const app::LinkNotice& notice) { return !contains(pullNotices_, notice); });
        const auto waits = [](const app::LinkNotice& notice) { return notice.kind == app::LinkNotice::Kind::Waiting; };
        retryIn_ = std::ranges::any_of(notices_, waits) ? pollsBeforeRetry : 0;
        emit changed();
        return;
    }
    // If the project or the folder has changed since the merge began, the merge is done again.
    if (!result.read.empty() &&
        (isDue_ || isTyping_() || app::folderStamp(*folder(), document_.state()) != folderStamp_)) {
        isDue_ = true;
        return;
    }
    const auto remarks =
        std::stable_partition(result.notices.begin(), result.notices.end(), [](const app::LinkNotice& notice) {
            return notice.kind != app::LinkNotice::Kind::Remark;
        });
    pullNotices_.assign(result.notices.begin(), remarks);
    conflicts_ = std::move(result.conflicts);
    choices_ = conflicts_.empty() ? db::Choices() : choices_;
    const bool changesProject = document_.edit([&] { return std::move(result.incoming); });
    document_.project()->record(std::move(result.record));
    if (changesProject) {
        remarks_.assign(remarks, result.notices.end());
        emit pulled(toQtList(result.read));
    }
    start(true);
}

void FolderLink::finishAll() {
    const bool wasBusy = job_.valid();
    if (wasBusy) {
        // A pull that is dropped is done again when the project is next opened.
        app::SyncResult result = job_.get();
        document_.project()->record(jobPushes_ ? std::move(result.record) : db::ChangeSet());
    }
    if (const std::optional<QString> linked = folder(); linked && (wasBusy || isDue_)) {
        document_.project()->record(app::push(document_.state(), *linked, std::exchange(asTyped_, false)).record);
    }
    isDue_ = false;
}

} // namespace hs::ui
