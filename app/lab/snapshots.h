// Named versions of the game, kept inside the project to compare with.
#pragma once

#include "app/present/table_json.h"
#include "db/model/change_set.h"

#include <optional>

namespace hs::lab {

struct Snapshot {
    std::string name;
    /// In ISO 8601, UTC.
    std::string taken;

    app::Json json() const { return {{"name", name}, {"taken", taken}}; }
};

/// Newest first.
std::vector<Snapshot> snapshotsOf(const db::ProjectState& state);

/// These three throw db::Error for a name that is taken, unusable or unknown.
db::ChangeSet takeSnapshot(const db::ProjectState& state, const std::string& name);
db::ChangeSet deleteSnapshot(const db::ProjectState& state, const std::string& name);
/// With the project's calibrated bot as it is now.
db::ProjectState loadSnapshot(const db::ProjectState& state, const std::string& name);

/// The snapshot with that name, or else the newest whose data has that fingerprint. Throws db::Error.
std::optional<std::string> snapshotOfVersion(const db::ProjectState& state, const std::string& version);

} // namespace hs::lab
