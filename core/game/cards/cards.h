// Which cards and relics can be had, and what taking one does.
#pragma once

#include "core/game/state/world.h"

#include <span>

namespace hs {

constexpr double byRarity(Rarity rarity, double common, double rare, double epic) {
    return rarity == Rarity::Epic ? epic : rarity == Rarity::Rare ? rare : common;
}

/// The weight of one copy in a draw or a shop.
double weightOf(const Settings& settings, const Item& item);

/// Picks up to `count` different indexes into `weights`, by weight, and sets the picked weights to 0.
std::vector<std::size_t> pickByWeight(std::span<double> weights, std::size_t count, Random& random);

/// Whether it is a card that offers levels, and neither the loadout nor a missing upgrade keeps it out.
bool offersLevels(const GameData& data, const Loadout& loadout, const CardRow& card);

/// The copies that a draw, a shop or a boss can still offer.
int copiesLeft(const GameData& data, const RunState& state, const CardRow& card, CardSource where);

/// The different cards that are held, take a slot and are not replaced, in the order taken.
std::vector<std::string> slottedCards(const GameData& data, const Build& build);

/// Whether taking the card would need one slot more than there are.
bool lacksSlot(const GameData& data, const Build& build, const CardRow& card);

/// Whether a copy of the card is left in `where`, its prerequisites are held, its weapon effects would do something,
/// and it has a slot or may be swapped in.
bool canTake(const GameData& data, const RunState& state, const CardRow& card, CardSource where);

/// Up to `count` different cards that can be taken, weighted by their copies left.
std::vector<std::string> pickCards(const World& world, CardSource where, std::size_t count, Random& random,
                                   const std::vector<std::string>& except = {});

/// Up to `count` different relics that are not held, by weight.
std::vector<std::string> pickRelics(const World& world, std::size_t count, Random& random,
                                    const std::vector<std::string>& except = {});

/// Gives the player a card or a relic and its effects. An unknown one, or a relic that is held, is ignored.
void takeCard(World& world, const std::string& id, std::optional<double> price = std::nullopt);
void takeRelic(World& world, const std::string& id, std::optional<double> price = std::nullopt);

} // namespace hs
