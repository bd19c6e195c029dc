#pragma once

// Monsters' pictures, taken from where the game's own files point.

#include "db/model/change_set.h"

#include <QString>

namespace hs::app {

/// Adds the picture of each viewed monster that has none yet: the PNG below `root`, or the frame of it, that its Sprite
/// cell leads to, or else the one that the row which it is made from does.
db::ChangeSet missingSprites(const db::ProjectState& state, const QString& root);

/// `changes`, and if they change a view, the pictures that its monsters then lack. Throws db::Error as applying them
/// would.
db::ChangeSet withGameSprites(const db::ProjectState& state, const QString& projectPath, db::ChangeSet changes);

} // namespace hs::app
