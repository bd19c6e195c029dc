// The names and the words for amounts that players read.
#pragma once

#include "core/model/fwd.h"
#include "core/model/rows/build_rows.h"

#include <string>
#include <string_view>
#include <vector>

namespace hs {

/// The row's Name, or the id if it has none or there is no such row.
std::string weaponTitle(const GameData& data, const std::string& id);
std::string holderTitle(const GameData& data, Holder holder, const std::string& id);
/// The card that offers a weapon's levels is "Whip +1 level", since a card of the table's may be called "Whip".
std::string cardTitle(const GameData& data, const std::string& id);

/// "enemy", or the name of the monster or the weapon with that id; or else the tag itself.
std::string targetTitle(const GameData& data, const std::string& target);

/// "25%" for 0.25.
std::string percentOf(double share);

/// Leaves out the empty parts.
std::string joinedFilled(std::vector<std::string> parts, std::string_view separator);

} // namespace hs
