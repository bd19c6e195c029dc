// What the levels of weapons, passives and dolls bring, in words.
#pragma once

#include "core/model/fwd.h"
#include "core/model/rows/build_rows.h"
#include "core/model/rows/player_rows.h"

#include <string>
#include <vector>

namespace hs {

/// A line for each thing that reaching exactly that level brings to a weapon, a passive or a doll. Empty past its last.
std::vector<std::string> describeLevel(const GameData& data, Holder holder, const std::string& id, int level);
/// Its two parts: the rows of the level table, and a weapon's AttackPerLevel, which is empty if that is 0.
std::vector<std::string> describeLevelRows(const GameData& data, Holder holder, const std::string& id, int level);
std::string describeGrowth(const GameData& data, const WeaponRow& weapon);

/// What is in force at that level, with the changes of one stat summed up. What happened once is left out.
std::vector<std::string> describeLevelsUpTo(const GameData& data, Holder holder, const std::string& id, int level);

/// The whole table: "Each level: +10% attack", "Level 5: +1 projectile".
std::vector<std::string> describeLevelTable(const GameData& data, Holder holder, const std::string& id);

/// The armour, dodge chance, luck and revivals that it starts with, and then its level table.
std::vector<std::string> describeDoll(const GameData& data, const DollRow& doll);

/// 0 for an unknown id. A doll's levels have no end.
int lastLevelOf(const GameData& data, Holder holder, const std::string& id);

} // namespace hs
