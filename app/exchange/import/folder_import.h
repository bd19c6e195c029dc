#pragma once

#include "app/exchange/import/imported_tables.h"

namespace hs::app {

/// Imports the tables of a folder with a side folder, which says how to read everything. Gives the project that the
/// folder holds. Throws db::Error.
db::ProjectState importProjectFolder(const QString& folder, const db::Choices& choices, FileMemory& memory,
                                     ImportedTables& tables);

} // namespace hs::app
