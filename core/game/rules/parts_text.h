// What weapons, monsters, statuses, drops and levels do, in sentences. A part that a row never reads is left out.
#pragma once

#include "core/game/rules/level_text.h"
#include "core/model/fwd.h"
#include "core/model/rows/build_rows.h"
#include "core/model/rows/monster_attack_row.h"
#include "core/model/rows/player_rows.h"
#include "core/model/rows/status_row.h"

#include <string>
#include <vector>

namespace hs {

/// "Shoots at the nearest enemy, up to 7 m. 10 damage every 1 s. Knocks back."
std::string describeWeapon(const GameData& data, const WeaponRow& weapon);
/// The same without the lesser parts, for a card.
std::string summarizeWeapon(const GameData& data, const WeaponRow& weapon);

/// Any MonsterAttack row of the monster, a Split too.
std::string describeAttack(const GameData& data, const MonsterRow& monster, const MonsterAttackRow& attack);

/// A line for its movement, its touch, each attack, its support, its protection, each thing on death and its own loot.
std::vector<std::string> describeMonster(const GameData& data, const MonsterRow& monster);

std::string describeStatus(const StatusRow& status);

/// "Food, 5%: Heal 30 HP (gone after 20 s)".
std::string describeDrop(const GameData& data, const DropRow& drop);
/// "Heal 30 HP": what picking it up does.
std::string describePickup(const GameData& data, const DropRow& drop);

} // namespace hs
