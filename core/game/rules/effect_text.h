// The words and the icon for one effect.
#pragma once

#include "core/model/fwd.h"
#include "core/model/rows/build_rows.h"

#include <span>
#include <string>
#include <vector>

namespace hs {

struct StatusRow;

/// "On a kill, 25%: 12 damage within 1.5 m", or "No effect" for one that cannot act. On the card of the weapon
/// `ownWeapon`, that weapon is not named.
std::string describeEffect(const GameData& data, const EffectRow& effect, const std::string& ownWeapon = {});

/// A line for each effect that can act.
std::vector<std::string> describeEffects(const GameData& data, std::span<const EffectRow> effects,
                                         const std::string& ownWeapon = {});

/// "30% slower, 4 damage a second", or nothing for a status that does nothing.
std::string describeAilments(const StatusRow& status);

/// "Poison (4 damage a second for 3 s)", or with the designer's Desc in the brackets.
std::string mentionStatus(const StatusRow& status);

/// An icon that fits the effect.
std::string iconOf(const GameData& data, const EffectRow& effect);

} // namespace hs
