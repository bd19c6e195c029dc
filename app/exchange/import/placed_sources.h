#pragma once

// The tables' files and sheets of one import, in the order in which they are read.

#include "app/exchange/import/import_paths.h"
#include "app/exchange/import/table_import.h"

#include <cstddef>
#include <string>
#include <vector>

namespace hs::app {

struct PlacedSource {
    /// As FileMemory has it.
    QString place;
    ImportSource source;
    bool isFound = false;
    /// An earlier import has read it.
    bool isKnown = false;
    /// The folders above it, and a sheet's workbook.
    std::vector<std::string> above{};
    /// How it is read, unless the designer says otherwise for this one file.
    SourceOptions said{};
};

/// The file, or each of its sheets. Throws db::Error.
std::vector<PlacedSource> placedSourcesIn(const ImportFile& file, const ImportOptions& options,
                                          const TableImport& files, const db::ProjectState& state,
                                          std::vector<Problem>& problems);

/// Gives each new file that a search found its table, and sorts. Files that are known or named after a table go first,
/// and then short names before long ones, so that a backup copy with the same header cannot take a table.
void arrangeSources(std::vector<PlacedSource>& sources, const db::ProjectState& state, const SourceOptions& said);

/// `state` without the views that are marked as guesses.
db::ProjectState withoutGuessedViews(db::ProjectState state);

} // namespace hs::app
