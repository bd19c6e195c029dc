// A draw and its optional rules. Each command that cannot be carried out does nothing.
#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Opens the next owed draw, if none is open. If no card is left to offer, all owed draws become gold.
void openDraw(World& world);

/// Takes that card of the offer, or asks which held one to give up for it.
void chooseCard(World& world, std::size_t index);

/// Gives up every copy of a held card for the one that was chosen.
void swapOut(World& world, const std::string& held);

/// The free rerolls.
int rerollsLeft(const RunState& state);

/// Whether a reroll is free, or a banked draw can pay for it.
bool canRerollDraw(const GameData& data, const RunState& state);
void rerollDraw(World& world);

void toggleDrawLock(World& world, std::size_t index);

/// What a draw pays in place of a card. Nothing when a card must be taken.
std::optional<double> goldForDraw(const Settings& settings);
void passDraw(World& world);

/// Goes back from a swap to the offer, or puts the draw into the bank.
void leaveDraw(World& world);

/// Call after a live edit. Replaces the offered cards that can no longer be taken.
void syncDraw(World& world);

} // namespace hs
