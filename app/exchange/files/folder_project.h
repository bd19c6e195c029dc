#pragma once

// The project that a folder's files hold.

#include "db/side/folder_format.h"

namespace hs::app {

/// Gives each table file that has no manifest the one that `known` would write for it, or else a detected one.
/// `known` has a table for each file. A file in a subfolder that cannot be read gets none.
void addMissingManifests(db::Files& files, const db::ProjectState& known);

/// The project that the files hold. Throws db::Error at the first that cannot be read.
db::ProjectState projectInFiles(db::Files files, const db::ProjectState& known);

} // namespace hs::app
