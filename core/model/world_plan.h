// Quotas and events become ordinary spawn rules, so that one schedule, forecast and timeline serve them all.
#pragma once

#include "core/model/fwd.h"
#include "core/model/rows/stage_rows.h"

namespace hs {

/// A rule with no budget and no cap that brings so many, once.
SpawnRow singleFiring(const std::string& monster, const Varying& amount, const EventPart& part);

/// Fills `worldRules`, adds their events to the waves, and gives Endless stages their growth. A row that names no
/// monster makes no rule.
void planWorld(GameData& data);

} // namespace hs
