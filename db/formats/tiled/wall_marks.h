// The ways in which people mark walls in Tiled.
#pragma once

#include "db/formats/tiled/element.h"

#include <map>
#include <optional>
#include <string>
#include <utility>

namespace hs::db {

/// Walls, Collision_2, "Obstacle Layer" and the like; not Wallpaper, "Wall shadows" or "No collision".
bool isWallName(const std::string& name);

/// Tiled's type, which version 1.9 calls class.
std::string classOf(const Element& element);

/// Whether properties and classes say that something is a wall. Each answer is empty where they are silent.
class WallMarks {
public:
    /// What a class may be given to.
    enum class Use { Property, Layer, Object, Tile };

    WallMarks() = default;
    /// With the classes of a .tiled-project.
    explicit WallMarks(const Element& project);

    /// Of several lists of properties, as a template's and its object's, the last that speaks holds.
    std::optional<bool> ofProperties(const Element& element) const;
    /// By its defaults, or else by its name.
    std::optional<bool> ofClass(const std::string& name, Use use) const;
    /// By its properties, or else by its class.
    std::optional<bool> of(const Element& element, Use use) const;

private:
    std::optional<bool> ofList(const Element& properties) const;
    std::optional<bool> ofDefaults(const std::string& name, Use use) const;

    std::map<std::pair<std::string, Use>, bool> defaults_;
};

} // namespace hs::db
