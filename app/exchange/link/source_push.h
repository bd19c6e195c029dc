#pragma once

#include "app/exchange/link/link.h"

namespace hs::app {

/// Writes the edits into those source files (db/sources) that still are the base, all or none, and adds the new base to
/// `result`. Gives the project without the edits that `faults` hold back. Throws db::Error.
db::ProjectState pushSources(const db::ProjectState& state, const QString& folder, const std::vector<Problem>& faults,
                             SyncResult& result);

} // namespace hs::app
