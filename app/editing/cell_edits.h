#pragma once

// Edits that name their cells by address.

#include "db/edit/assignment.h"
#include "db/edit/edits.h"

namespace hs::app {

/// Gives the formula to each cell that the address matches. An empty formula removes it. Throws db::Error.
db::ChangeSet setFormulas(const db::ProjectState& state, const db::Assignment& address, const std::string& formula);
/// Gives the note to each cell that the address matches. Throws db::Error.
db::ChangeSet setNotes(const db::ProjectState& state, const db::Assignment& address, const std::string& note);

/// Sets cells of the row with that key, which is added if it is missing. The table has one key column.
db::ChangeSet setRow(const db::ProjectState& state, TableId id, const std::string& key, db::NamedCells cells);

} // namespace hs::app
