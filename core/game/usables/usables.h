// Altars, resource nodes, run shops and blood altars: using them, and what they pay.
#pragma once

#include "core/game/state/world.h"

namespace hs {

/// The nearest usable within UseDistance and in sight. Null when there is none.
const Usable* usableInReach(const RunState& state, const Terrain& terrain, const Settings& settings);

/// The HP that a blood altar takes.
double hpCostOf(const RunState& state, const UsableRow& row);

/// False while it is in use or another trial runs, or if it would take the player's last HP.
bool canUse(const RunState& state, const Usable& usable);

/// Follows the use key, gathering and the trial, and removes usables that are spent or expired.
void stepUsables(World& world);

void leaveShop(World& world);

/// Call after a live edit. Each usable takes its row's new values.
void syncUsables(World& world);

} // namespace hs
