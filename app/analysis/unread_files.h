#pragma once

// A project remembers the game's files that it could not read, since its results lack their rows.

#include "core/schema/problem.h"
#include "db/model/change_set.h"

#include <functional>
#include <string>
#include <vector>

namespace hs::app {

/// Remembers those of `problems` that are about a whole source file, and forgets the earlier ones that `isSettled`.
db::ChangeSet noteUnreadFiles(const db::ProjectState& state, const std::vector<Problem>& problems,
                              const std::function<bool(const std::string& path)>& isSettled);

/// A warning for each.
std::vector<Problem> unreadFilesOf(const db::ProjectState& state);

} // namespace hs::app
