#pragma once

#include "db/base/files.h"

#include <functional>

namespace hs::db {

/// Hears, while it lives, of each backup that fails. Backups are made on the writing thread, the last of them as a
/// project closes, so there is no caller to give the failure to.
class BackupWatch {
public:
    /// Called on the thread that tried, one call at a time. It must not make or end a watch.
    using Listener = std::function<void(const Error&)>;

    explicit BackupWatch(Listener listener);
    BackupWatch(const BackupWatch&) = delete;
    BackupWatch& operator=(const BackupWatch&) = delete;
    ~BackupWatch();

    static void tellAll(const Error& failure);

private:
    Listener listener_;
};

} // namespace hs::db
