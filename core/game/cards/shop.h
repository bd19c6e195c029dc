// The shop between two waves, on a campaign's map or in the field. It sells cards and relics, and each command that
// cannot be carried out does nothing.
#pragma once

#include "core/game/state/world.h"

namespace hs {

/// The offered card or relic. Null when its row is gone.
const Item* itemOf(const GameData& data, const ShopOffer& offer);

/// Keeps the locked offers, and stocks the other places.
void openShop(World& world);

void buyOffer(World& world, std::size_t index);
void toggleLock(World& world, std::size_t index);
void rerollShop(World& world);

/// Whether the offer is unsold, affordable and still of use.
bool canBuy(const GameData& data, const RunState& state, const ShopOffer& offer);

double rerollPrice(const GameData& data, const RunState& state);
/// Whether a reroll is affordable, and not every offer is locked.
bool canReroll(const GameData& data, const RunState& state);

} // namespace hs
