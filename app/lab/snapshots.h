// Named versions of the game, kept inside the project to compare with.
#pragma once

#include "app/present/table_json.h"
#include "db/model/change_set.h"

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
db::ProjectState loadSnapshot(const db::ProjectState& state, const std::string& name);

} // namespace hs::lab
