// Where a player's profile is kept: a small JSON file in their own data folder, one for each project.
#pragma once

#include "app/present/table_json.h"
#include "core/game/cards/profile.h"

#include <QString>

namespace hs::app {

/// The path follows from the project's name and folder, so a copy of a project starts afresh.
QString profilePath(const QString& projectPath);

/// A new profile if there is no file. Throws db::Error for a file that cannot be read, and leaves it alone.
Profile loadProfile(const QString& path);

/// Throws db::Error.
void saveProfile(const QString& path, const Profile& profile);

/// Adds `points`, `diamonds` and `upgrades` to the fields of `json`.
Json withProfile(Json json, const Profile& profile);

/// Moves the file to `path`.bak. Throws db::Error.
void resetProfile(const QString& path);

} // namespace hs::app
