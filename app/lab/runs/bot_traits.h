// What makes one moving bot play unlike another, as a point in a cube that a search can move through.
#pragma once

#include "core/base/random.h"
#include "core/model/rows/player_rows.h"
#include "db/model/table.h"

#include <array>
#include <cstddef>

namespace hs::lab {

constexpr std::size_t traitCount = 12;

/// Each from 0 to 1, over the range that people are likely to lie in. Equal steps change play about equally.
using Traits = std::array<double, traitCount>;

/// Any bot that neither blunders nor tires. Those two explain nothing about a player, so a search should reach for them
/// only when the rest cannot make a bot weak enough.
Traits anyTraits(Random& random);
/// The way through the cube along which a bot plays better in any game.
Traits towardSkill();

/// Its cells have three decimals, so that a stored bot is the one that played.
BotRow botWith(const Traits& traits);
/// The nearest point of the cube.
Traits traitsOf(const BotRow& bot);
/// The cells of a Bot row that plays as `bot` does, without its id.
db::NamedCells cellsOf(const BotRow& bot);

} // namespace hs::lab
