#pragma once

#include "core/game/maps/map.h"

#include <functional>

namespace hs::db {

/// Gives a file by its path from the map's folder, or null when there is none.
using FileResolver = std::function<std::shared_ptr<const std::string>(const std::string& path)>;

struct LoadedMap {
    Map map;
    std::vector<std::string> warnings;
};

/// Reads a finite orthogonal TMX map with CSV layers, and its embedded or external tilesets.
///
/// A tile is a wall if its layer is named like Walls or Collisions, or if it or its layer has a true `collides`
/// property; so are the tiles under the rectangles of such an object layer. The player starts on the object named
/// PlayerStart, or else in the middle. Throws Error, with the line and the setting to change in Tiled.
LoadedMap readTmx(const std::string& fileName, const std::string& bytes, const FileResolver& resolve);

} // namespace hs::db
