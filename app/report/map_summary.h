#pragma once

#include "app/present/table_json.h"

#include <QString>

namespace hs::app {

struct MapRequest {
    QString file;
    /// The layers or groups that are walls. With none, they are guessed.
    std::vector<std::string> wallLayers;
    bool drawsWalls = false;
};

/// In English, as the command line prints it.
struct MapSummary {
    std::vector<Problem> warnings;
    /// The size, and where the player starts.
    std::vector<std::string> facts;
    /// The first row is the header.
    std::vector<std::vector<std::string>> layers{{"Layer", "Holds", "Flipped", "Walls"}};
    /// A line for each row of tiles: # is a wall, and @ the start.
    std::vector<std::string> walls;
    Json json;
};

/// Describes a Tiled map. Throws db::Error.
MapSummary summarizeMap(const MapRequest& request);

} // namespace hs::app
