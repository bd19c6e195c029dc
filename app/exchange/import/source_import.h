#pragma once

#include "app/exchange/import/import_paths.h"
#include "app/exchange/import/imported_tables.h"

namespace hs::app {

/// Merges the source files under one root into the tables, and lists those tables in `plan`. Throws db::Error, also
/// for a file that was named and is broken or holds no table.
void importSources(const ImportRoot& root, const ImportOptions& options, FileMemory& memory, ImportedTables& tables,
                   ImportPlan& plan);

} // namespace hs::app
