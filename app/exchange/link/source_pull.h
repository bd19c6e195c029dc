#pragma once

#include "app/exchange/link/survey.h"

namespace hs::app {

/// Merges the folder's changes to the source files (db/sources) and their side files into `state`, and adds the new
/// base to `result`. A conflict in any of their tables leaves them all alone. With `needsNames` the files are read
/// although none has changed (freeTableName). Throws db::Error.
void pullSources(db::ProjectState& state, const QString& folder, const Survey& survey, const db::Choices& choices,
                 bool needsNames, SyncResult& result);

} // namespace hs::app
