#pragma once

// The change sets behind the editor's buttons.

#include "app/workbench/tables/table_model.h"
#include "db/model/edits.h"

namespace hs::ui {

/// A table of things, and the table of their parts: cards and their effects.
struct Family {
    TableId head;
    TableId parts;
};

/// Null for a table that is in none.
const Family* familyOf(const std::string& table);

/// A row that is valid as it stands: a free key, and the standard columns' defaults written out, since a game's own
/// loader may not accept an empty cell.
db::ChangeSet addRow(const Document& document, const TableScope& scope, std::optional<RowId> after);

/// Copies below the last of `rows`, with free keys where keys must be unique.
db::ChangeSet duplicateRows(const db::Table& table, const std::vector<RowId>& rows);

/// A Monster row that plays just as the stand-in does.
db::NamedCells cellsOfStandIn(const MonsterRow& monster);

/// Turns the stand-ins that play in place of the table's rows into rows of it. Empty when none does.
db::ChangeSet adoptStandIns(const Document& document, const db::Table& table);

} // namespace hs::ui
