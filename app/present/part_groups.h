// How the cells of a weapon, a monster or a monster's attack are grouped in a form.
#pragma once

#include "db/model/table.h"

#include <cstddef>
#include <string>
#include <vector>

namespace hs::app {

struct PartGroup {
    std::string title;
    /// Indexes into the table's columns. Never empty.
    std::vector<std::size_t> columns;
};

/// The cells that the game reads in this row, and those that are filled although it does not. The designer's own
/// columns come last. A part's first key cell, which names its owner, is left out.
std::vector<PartGroup> partGroupsOf(const db::Table& table, const db::Row& row);

/// The cells of a Monster row that make up the attack or the split which its Behavior brings. Empty if it brings none.
std::vector<std::size_t> cellsOfBehavior(const db::Table& monsters, const db::Row& row);

} // namespace hs::app
