#pragma once

#include "core/game/run/run.h"

#include <QString>

namespace hs::preview {

/// "40 gold, 1 draw".
QString rewardText(const GameData& data, const UsableRow& row);

/// What using it asks for and pays, or why it cannot be used now.
QString offerText(const Run& run, const Usable& usable);

} // namespace hs::preview
