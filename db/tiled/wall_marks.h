// The ways in which people mark walls in Tiled.
#pragma once

#include "db/tiled/element.h"

namespace hs::db {

/// Walls, Collision_2, "Obstacle Layer" and the like; not Wallpaper, "Wall shadows" or "No collision".
bool isWallName(const std::string& name);

/// Tiled's type, which version 1.9 calls class.
const std::string& classOf(const Element& element);

/// What its properties say, or else its class, if either speaks.
std::optional<bool> saysCollides(const Element& element);

} // namespace hs::db
