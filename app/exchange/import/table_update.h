#pragma once

// Brings a table up to date with a file, without undoing what was edited here.

#include "app/exchange/files/file_memory.h"
#include "db/merge/conflict.h"

#include <functional>

namespace hs::app {

/// An earlier version of a table with a file's contents laid over it.
using Overlay = std::function<db::Table(const db::Table& earlier)>;

/// The versions that a file may have been made from.
struct Ancestry {
    /// What the same file held when it was last seen.
    std::optional<db::Table> base{};
    /// For a file that is new here: what the table was last read as.
    std::optional<db::Table> lastRead{};
    /// Less likely ones: older, or seen in other places.
    std::vector<db::Table> others{};
};

struct TableUpdate {
    /// Where there is a conflict or a doubt, it has the file's side.
    db::Table table;
    std::vector<db::Conflict> conflicts{};
    enum class Doubt {
        None,
        /// The file either takes back some changes, or was made before them. A side can be preferred.
        Origin,
        /// The table's rows were typed here, and have no past in common with the file.
        Unrelated
    };
    Doubt doubt = Doubt::None;
    /// The table now differs from the file.
    bool keepsEdits = false;
};

TableUpdate updateTable(const db::Table& ours, const Overlay& incoming, const Ancestry& ancestry,
                        const db::Choices& choices);

/// Whether two versions have the same cells, formulas and notes, and would be written with the same columns.
bool holdsTheSame(const db::Table& a, const db::Table& b);

/// A table as it was read from a file. With `givesValuesOnly`, the project's table keeps the layout of its own file.
struct FileReading {
    db::Table table;
    bool givesValuesOnly = false;

    /// Lays the file over an earlier version of the table, so a FileReading serves as an Overlay.
    db::Table operator()(const db::Table& earlier) const;
};

/// What `file`, which was read as `reading`, may have been made from. `seen` is what its place last held.
Ancestry ancestryOf(const db::SeenFile& file, const FileReading& reading, const std::optional<db::SeenFile>& seen,
                    const db::Table& ours, const FileMemory& memory);

} // namespace hs::app
