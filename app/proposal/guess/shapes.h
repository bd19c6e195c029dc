#pragma once

// The ways in which a table may hold one row for each monster that spawns.

#include "app/proposal/guess/frame.h"

#include <string>
#include <vector>

namespace hs::app::guess {

/// The table's rows as they are, and then by each of its shapes that has any: numbered slots, a list in a cell, a
/// column for each monster, and the lists inside the objects that it refers to.
std::vector<Frame> framesOf(Catalog& catalog, const db::Table& table);

/// What separates the items in the field's cells. Empty if they hold no lists.
std::string separatorIn(const Frame& frame, const Field& field);

} // namespace hs::app::guess
