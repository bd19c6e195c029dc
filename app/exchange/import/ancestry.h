#pragma once

#include "app/exchange/files/file_memory.h"
#include "app/exchange/import/table_update.h"

namespace hs::app {

/// A table as it was read from a file. One that only gives its values leaves the form of the table's own file.
struct FileReading {
    db::Table table;
    bool givesValuesOnly = false;

    /// As an Overlay.
    db::Table operator()(const db::Table& earlier) const;
};

/// What `file`, which was read as `reading`, may have been made from. `seen` is what its place last held.
Ancestry ancestryOf(const db::SeenFile& file, const FileReading& reading, const std::optional<db::SeenFile>& seen,
                    const db::Table& ours, const FileMemory& memory);

} // namespace hs::app
