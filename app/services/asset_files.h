#pragma once

// Maps, pictures and sounds on their way from the disk into a project, and from a project into GameData.
//
// A picture is kept as sprites/NAME.png, and a sound as sounds/NAME.wav.
// A map is kept as maps/NAME/NAME.tmx, and each file that it uses under
// maps/NAME/ by its path from the map.

#include "core/data/game_data.h"
#include "core/data/problem.h"
#include "db/model/project_state.h"

#include <QDir>

namespace hs::app {

using AssetMap = std::map<std::string, db::Asset>;

bool isAssetFile(const QString& path);

/// A .png, a .wav, or a .tmx with its tilesets and images. Source paths are noted relative to `projectFolder`.
/// Throws db::Error.
AssetMap readAssetFile(const QString& path, const std::optional<QDir>& projectFolder);

/// `maps/NAME/` for a file of a map; otherwise the path itself. An import replaces all that is in one group.
std::string assetGroup(const std::string& path);

/// Reads a project's assets. A map whose files did not change stays the same object, so a running game stays on it.
class AssetLoader {
public:
    void load(const AssetMap& files, Assets& assets, std::vector<Problem>& problems);

private:
    void loadSound(const std::string& path, const db::Asset& file, Assets& assets, std::vector<Problem>& problems);

    struct CachedMap {
        std::vector<std::shared_ptr<const std::string>> files;
        std::shared_ptr<const Map> map;
        std::vector<Problem> problems;
    };

    std::map<std::string, CachedMap> maps_;
    /// By path, each with the bytes that it was decoded from.
    std::map<std::string, std::pair<std::shared_ptr<const std::string>, std::shared_ptr<const Sound>>> sounds_;
};

} // namespace hs::app
