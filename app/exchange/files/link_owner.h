#pragma once

// Which project a linked folder belongs to.

#include "db/model/change_set.h"

#include <QString>

#include <optional>

namespace hs::app {

/// Nothing for a copy of a linked project, which must not write into the game's folder.
std::optional<QString> linkedFolderOf(const db::ProjectState& state, const QString& projectPath);
/// The project that this one is a copy of, if it has that one's link.
std::optional<QString> originalOf(const db::ProjectState& state, const QString& projectPath);
/// The property that names this project as the one that the folder is linked to.
db::SwapProperty ownerProperty(const QString& folder, const QString& projectPath);

} // namespace hs::app
