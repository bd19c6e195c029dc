#pragma once

// The export of a game's source files (db/sources).

#include "app/exchange/export/exporter.h"
#include "app/exchange/files/file_memory.h"

namespace hs::app {

/// What to import before writing, since it has changed in the folder: files, or the game's folder itself if some have
/// gone from it.
QStringList changedSourcesIn(const QString& folder, const db::ProjectState& state, const FileMemory& memory,
                             bool isGames);

/// Adds the files that differ from the folder's to `plan`, or refuses it, and notes them in `memory`. `faults` are as
/// faultsIn gives them. Throws db::Error.
void addSourceFiles(const db::ProjectState& state, const ExportRequest& request, const std::vector<Problem>& faults,
                    FileMemory& memory, ExportPlan& plan);

} // namespace hs::app
