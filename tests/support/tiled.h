#pragma once

#include "core/model/maps/map.h"

#include <string>
#include <vector>

// Small Tiled files, written as text.
namespace hs::test {

using TextPicture = std::vector<std::string>;

/// The first bytes of a PNG, which is all that the map reader looks at.
inline const std::string pngStart = "\x89PNG\r\n";

/// A finite map of 16 px tiles round `content`.
inline std::string tmxOf(int width, int height, const std::string& content) {
    return R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" width=")" + std::to_string(width) +
           R"(" height=")" + std::to_string(height) + "\">\n" + content + "</map>";
}

inline std::string csvLayer(const std::string& name, const std::string& tiles) {
    return "<layer name=\"" + name + R"("><data encoding="csv">)" + tiles + "</data></layer>\n";
}

/// A map from a picture in which # is a tile of the layer Walls, and @ the player's start.
inline std::string tmxOf(const TextPicture& picture, const std::string& more = {}) {
    std::string tiles;
    std::string start;
    for (std::size_t y = 0; y < picture.size(); ++y) {
        for (std::size_t x = 0; x < picture[y].size(); ++x) {
            tiles += std::string(tiles.empty() ? "" : ",") + (picture[y][x] == '#' ? '1' : '0');
            if (picture[y][x] == '@') {
                start = R"(<objectgroup name="Things"><object name="PlayerStart" x=")" + std::to_string(x * 16 + 8) +
                        R"(" y=")" + std::to_string(y * 16 + 8) + "\"/></objectgroup>";
            }
        }
    }
    return tmxOf(static_cast<int>(picture.front().size()), static_cast<int>(picture.size()),
                 more + csvLayer("Walls", tiles) + start);
}

/// # for each wall, and . for the rest.
inline TextPicture wallsOf(const Map& map) {
    TextPicture picture(static_cast<std::size_t>(map.walls.height()));
    for (int y = 0; y < map.walls.height(); ++y) {
        for (int x = 0; x < map.walls.width(); ++x) {
            picture[static_cast<std::size_t>(y)] += map.walls.isSolid({x, y}) ? '#' : '.';
        }
    }
    return picture;
}

} // namespace hs::test
