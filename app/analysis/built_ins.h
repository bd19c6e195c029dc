#pragma once

// The data that comes with the program. Its names and lines are in the user's language; no rule reads those.

#include "core/model/assets.h"
#include "core/model/fwd.h"
#include "core/model/shared_rows.h"
#include "db/model/project_state.h"

namespace hs::app {

/// The doll, weapons, cards, levels and bots with which a project plays while it has none of its own.
const db::ProjectState& standInTables();

/// The sample's maps, which any project may name, and the names of the built-in sprites and sounds.
const Assets& builtInAssets();

/// Weapons, passives, statuses and drops to start from, with the cards that grant the weapons.
const db::ProjectState& libraryTables();

/// A game in the genre's best-known style: the library, one night in a graveyard, and every setting.
const db::ProjectState& graveyardProject();

/// The sample game with every mode: its own tables and maps, the stand-ins where it has none, and every setting.
const db::ProjectState& sampleProject();

/// The sample's monsters, among which is every behaviour.
const Rows<MonsterRow>& bestiary();

} // namespace hs::app
