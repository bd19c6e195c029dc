// The sentences for the parts that weapons and monsters' attacks share.
#pragma once

#include "core/model/fwd.h"
#include "core/model/rows/attack_parts.h"

#include <string>
#include <vector>

namespace hs {

enum class AttackSide { Player, Monster };

/// What it sends where, and how many.
std::vector<std::string> describeShots(const AttackParts& parts, AttackSide side);

/// What follows a hit of that damage: pierce, chain, blast, zone and status.
std::vector<std::string> describeHits(const GameData& data, const AttackParts& parts, double damage);

} // namespace hs
