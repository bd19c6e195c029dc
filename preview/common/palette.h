// The colours and icons of attacks, statuses and pick-ups, which the picture and the HUD share.
#pragma once

#include "core/game/state/state.h"

#include <QColor>

#include <string>

namespace hs::preview {

/// The row's Color. With none, the player's attacks are gold or blue, and monsters' are red or pink.
QColor colorOf(const AttackParts& parts, bool isHostile);
QColor colorOf(const RunState& state, const AttackSource& source);
QColor colorOf(const StatusRow& status);
/// By what it does.
QColor colorOf(const GameData& data, const DropRow& drop);

/// The row's Icon; or, where that is the default and does not fit, one for what the status does.
std::string iconOf(const StatusRow& status);

/// A quick Circle round the player, which shows as a steady ring and not hit by hit.
bool isSteadyAura(const AttackParts& weapon);

} // namespace hs::preview
