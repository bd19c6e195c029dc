#include "db/store/backup_watch.h"

#include <mutex>
#include <set>
#include <utility>

namespace hs::db {
namespace {

struct BackupWatches {
    std::mutex mutex;
    std::set<const BackupWatch*> all;
};

BackupWatches& backupWatches() {
    static BackupWatches watches;
    return watches;
}

} // namespace

BackupWatch::BackupWatch(Listener listener) : listener_(std::move(listener)) {
    const std::scoped_lock lock(backupWatches().mutex);
    backupWatches().all.insert(this);
}

BackupWatch::~BackupWatch() {
    const std::scoped_lock lock(backupWatches().mutex);
    backupWatches().all.erase(this);
}

void BackupWatch::tellAll(const Error& failure) {
    const std::scoped_lock lock(backupWatches().mutex);
    for (const BackupWatch* watch : backupWatches().all) {
        watch->listener_(failure);
    }
}

} // namespace hs::db
