#pragma once

#include "core/game/run/world.h"

namespace hs {

/// Whether a copy is left, its prerequisites are held, and its weapon effects would do something.
bool canTake(const GameData& data, const RunState& state, const CardRow& card);

/// Up to `count` different cards that can be taken, at random and weighted by rarity. `source` is not Any.
std::vector<const CardRow*> pickCards(const World& world, CardSource source, std::size_t count, Random& random,
                                      const std::vector<std::string>& except = {});

/// Opens the next owed draw, if none is open. A draw with no card left to offer is dropped.
void openDraw(World& world);

/// Gives the player a card and its effects. An unknown card is ignored.
void takeCard(World& world, const std::string& id, std::optional<double> price = std::nullopt);

/// The card's own text, or one line for each of its effects.
std::string describeCard(const GameData& data, const CardRow& card);

} // namespace hs
