#pragma once

#include "core/model/maps/map.h"

#include <set>
#include <string>

namespace hs::db {

/// A map with only what a player sees and meets.
struct BareMap {
    std::string tmx;
    /// The `barePictureName` of each picture that it shows.
    std::set<std::string> pictures;
};

/// It has the visible tiles and pictures, the walls as they were worked out, the start, and the markers that answer to
/// one of `markerNames`, which are folded. With the same MetresPerTile, and no other MapSetting, it plays exactly as
/// `map` does. It is written anew, so no name, property, path or hidden thing of the source can be in it.
BareMap bareMapOf(const Map& map, const std::set<std::string>& markerNames);

/// A name that tells nothing of the path, and stays the same when the picture is edited. A bare name maps to itself.
std::string barePictureName(const std::string& path);

} // namespace hs::db
