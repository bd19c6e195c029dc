#pragma once

// Include this in place of game_data.h where a header only passes the data on.

#include <memory>

namespace hs {

struct GameData;
struct MonsterAttackRow;
struct MonsterRow;
struct Split;

using GameDataPtr = std::shared_ptr<const GameData>;

} // namespace hs
