// New levels of a weapon, and new attacks and drops of a monster, each from a short list of usual ones.
#pragma once

#include "db/edit/edits.h"

#include <string>
#include <vector>

namespace hs::app {

/// A row that does something as it stands, without the cell that names its owner.
struct Starter {
    std::string title;
    db::NamedCells cells;
};

/// Only those that act on a part which the weapon has.
std::vector<Starter> levelStarters(const db::Table& weapons, const db::Row& weapon);
std::vector<Starter> attackStarters();
std::vector<Starter> dropStarters();

/// Adds the row below the owner's others. It gets the id `table.nextRowId()`.
db::ChangeSet addPart(const db::Table& table, const std::string& owner, db::NamedCells cells);

/// Adds a WeaponLevel row for the level after the weapon's last, and raises a MaxLevel that would cut it off.
db::ChangeSet addWeaponLevel(const db::ProjectState& state, const db::Row& weapon, db::NamedCells cells);

} // namespace hs::app
