#pragma once

#include "core/model/maps/drawing.h"

#include <functional>
#include <set>
#include <string_view>

namespace hs::db {

/// Gives a file by its path from the map's folder, or null when there is none.
using FileResolver = std::function<std::shared_ptr<const std::string>(const std::string& path)>;

/// The path under which the resolver is asked for the map's .tiled-project, which no map names. There may be none.
constexpr const char* tiledProjectPath = "classes.tiled-project";

struct LoadedMap {
    Drawing drawing;
    std::vector<std::string> warnings;
    /// The paths that proved to be a tileset, a template, a picture or the Tiled project.
    std::set<std::string> filesUsed;
};

/// Whether a .json file is a Tiled map, and not other data.
bool isTiledJsonMap(std::string_view bytes);

/// Reads an orthogonal map, saved as TMX or JSON, with its tilesets and templates in either form. One of those that is
/// missing or damaged is a warning. Throws Error for a fault in the map itself, with the line and the fix.
LoadedMap readTiledMap(const std::string& fileName, const std::string& bytes, const FileResolver& resolve);

} // namespace hs::db
