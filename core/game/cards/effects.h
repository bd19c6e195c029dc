// The one trigger system: what the effects of cards, relics, synergies, contracts and upgrades do as they happen.
// Passive effects are in rules/outfit.h.
#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Works the stats out again, and lets the evolutions, synergies and contracts that are now due begin.
void refreshBuild(World& world);

/// Lets the first recipe that waits for a chest and is held happen. Says whether there was one.
bool evolveFromChest(World& world);

/// Refreshes the build for something that has just joined it, and applies that thing's one-off effects.
void beginHolding(World& world, Holder holder, const std::string& id);

/// At the start of a stage or a wave.
void fireCombatStart(World& world);

/// Plays the last tick's pick-ups and level-ups, this tick's timers, and the triggers of its Hit, Kill and Hurt events,
/// and removes the dead. The damage of an effect fires no Hit trigger, but a kill by it fires Kill triggers.
void playTriggers(World& world);

} // namespace hs
