#pragma once

// New rows, copies of rows, and rows that take the place of stand-ins.

#include "core/model/fwd.h"
#include "db/edit/edits.h"

namespace hs::app {

/// A table of things, and the table of their parts: cards and their effects.
struct Family {
    TableId head;
    TableId parts;
};

/// Null for a table that is in no family.
const Family* familyOf(const std::string& table);

/// Where the designer is working, which gives a new row its keys.
struct RowContext {
    /// The key of what the shown rows belong to, such as a stage. None when the whole table is shown.
    std::optional<std::string> owner{};
    std::optional<StageId> stage{};
    std::optional<int> wave{};
};

/// A row that is valid as it stands: a free key, and the standard columns' defaults written out, since a game's own
/// loader may not accept an empty cell. After a viewed spawn rule, or a row of an engine's file, it is a copy of that
/// row: no other would have a place in the game's files. Throws db::Error.
db::ChangeSet addRow(const db::ProjectState& state, const GameData& data, const db::Table& table,
                     const RowContext& context, std::optional<RowId> after);

/// Copies below the last of `rows`, with free keys where keys must be unique. Of viewed rows, it copies the rows that
/// they are made from. Throws db::Error where that would not give one copy of each.
db::ChangeSet duplicateRows(const db::ProjectState& state, const db::Table& table, const std::vector<RowId>& rows);

/// A Monster row that plays just as the stand-in does.
db::NamedCells cellsOfStandIn(const MonsterRow& monster);

/// Turns the stand-ins that play in place of the table's rows into rows of it. Empty when none does.
db::ChangeSet adoptStandIns(const db::ProjectState& state, const GameData& data, const db::Table& table);

} // namespace hs::app
