#include "app/workbench/maps/asset_watch.h"

#include "core/model/game_data.h"

#include <utility>

namespace hs::ui {
namespace {

QString stampOfAll(const QStringList& files) {
    return toQtList(files, [](const QString& file) { return db::stampOf(file); }).join('|');
}

} // namespace

AssetWatch::AssetWatch(Document& document, std::function<bool()> isTyping)
    : document_(document), isTyping_(std::move(isTyping)) {
    constexpr int everyMs = 300;
    connect(&timer_, &QTimer::timeout, this, &AssetWatch::poll);
    connect(&document, &Document::closing, this, [this] { watched_.clear(); });
    connect(&document, &Document::edited, this, &AssetWatch::followSources);
    connect(&document, &Document::opened, this, &AssetWatch::lookForEarlierChanges, Qt::QueuedConnection);
    timer_.start(everyMs);
}

void AssetWatch::followSources() {
    std::map<std::string, Watched> now;
    for (auto& [group, source] : app::sourcesOf(document_.state(), document_.data()->assets, document_.folder())) {
        const auto known = watched_.find(group);
        const bool isSame = known != watched_.end() && known->second.source.watched == source.watched;
        const QString stamp = isSame ? QString() : stampOfAll(source.watched);
        now[group] = isSame ? known->second : Watched{std::move(source), stamp, stamp};
    }
    watched_ = std::move(now);
}

void AssetWatch::lookForEarlierChanges() {
    QStringList changed;
    for (const auto& [group, entry] : watched_) {
        try {
            if (!app::reloadAsset(document_.state(), entry.source.file, document_.folder()).changes.empty()) {
                changed += entry.source.file;
            }
        } catch (const db::Error&) {
            changed += entry.source.file; // Reloading it says what is wrong.
        }
    }
    if (!changed.isEmpty()) {
        emit foundChanged(changed);
    }
}

void AssetWatch::poll() {
    QStringList due;
    for (auto& [group, entry] : watched_) {
        const QString stamp = stampOfAll(entry.source.watched);
        if (std::exchange(entry.lastStamp, stamp) == stamp && stamp != entry.takenStamp && !isTyping_()) {
            entry.takenStamp = stamp;
            due += entry.source.file;
        }
    }
    reload(due);
}

void AssetWatch::reload(const QStringList& files) {
    for (const QString& file : files) {
        try {
            const db::ChangeSet changes = app::reloadAsset(document_.state(), file, document_.folder());
            if (document_.edit([&] { return db::ChangeSet(changes); }) || changes.changes.empty()) {
                emit reloaded(file);
            }
        } catch (const db::Error& error) {
            emit failed(describe(error));
        }
    }
}

} // namespace hs::ui
