// The one trigger system: what the effects of cards, relics, synergies, contracts and upgrades do as they happen.
// Those that simply hold are in stats/outfit.h.
#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Works the stats out again, and lets the evolutions, synergies and contracts that are now due begin.
void refreshBuild(World& world);

/// The same for something that has just joined the build, with what it gives once.
void beginHolding(World& world, Holder holder, const std::string& id);

/// At the start of a stage or a wave.
void fireCombatStart(World& world);

/// Plays this tick's timers, and the triggers of its hits, kills and wounds, and removes the dead. The damage of an
/// effect is no hit, but it may kill, and that kill triggers.
void playTriggers(World& world);

} // namespace hs
