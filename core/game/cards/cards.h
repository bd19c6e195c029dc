#pragma once

#include "core/game/run/world.h"

namespace hs {

/// Opens the next owed draw, if none is open. A draw with no card left to offer is dropped.
void openDraw(World& world);

/// Gives the player a card and its effects. An unknown card is ignored.
void takeCard(World& world, const std::string& id);

/// The card's own text, or one line for each of its effects.
std::string describeCard(const GameData& data, const CardRow& card);

} // namespace hs
