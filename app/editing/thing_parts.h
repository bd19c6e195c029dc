#pragma once

// A thing is a row with the rows that belong to it: a stage with its spawn rules, or a deck with its cards.

#include "db/model/project_state.h"

#include <map>
#include <string>
#include <vector>

namespace hs::app {

/// Rows by their table's name, each list in its table's order.
using RowsByTable = std::map<std::string, std::vector<RowId>>;

/// Whether a row of the table is a thing with a name or with parts, and not a line such as a level's.
bool holdsThings(const db::ProjectState& state, const db::Table& table);

/// The rows, and all that belongs to them:
/// - rows whose key begins with theirs, by the schemas' `parent` and `references`, in the designer's tables too;
/// - a deck's cards, a stage's or a campaign's targets, a stage's announcer lines, and a weapon's evolutions;
/// - the drops that do nothing but leave a status;
/// - a boss's own monster, and the moves that nothing else uses;
/// - the cards outside any deck that do nothing but give or improve a weapon.
/// A row whose key another row has too has no parts of its own.
RowsByTable withParts(const db::ProjectState& state, const db::Table& table, const std::vector<RowId>& rows);

} // namespace hs::app
