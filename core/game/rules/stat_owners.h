// What an effect can act on. The checks and the generated text both ask here.
#pragma once

#include "core/model/fwd.h"
#include "core/model/rows/build_rows.h"
#include "core/model/rows/player_rows.h"

#include <string>
#include <vector>

namespace hs {

/// `seeks`: the attack looks for a target within its Range.
bool readsRange(const AttackParts& parts, bool seeks);

/// False for an Orbit that never rests and has its own time between hits.
bool readsCooldown(const AttackParts& parts);

bool isMonsterStat(Stat stat);

/// Whether a change of the stat changes what this weapon does: an aura has no Pierce.
bool readsStat(const WeaponRow& weapon, Stat stat);

/// The weapons that answer to the target, and what they evolve into, which keeps their ids and tags.
std::vector<const WeaponRow*> weaponsAnswering(const GameData& data, const std::string& target);

/// Whether anything that answers to the target has the stat.
bool hasStat(const GameData& data, const std::string& target, Stat stat);

/// Whether the effect, as it is played, can change anything in some run.
bool canAct(const GameData& data, const EffectRow& effect);

} // namespace hs
