#pragma once

// Maps, pictures and sounds on their way from the disk into a project, and from a project into GameData.
//
// A picture is kept as sprites/NAME.png, and a sound as sounds/NAME.wav.
// A map is kept as maps/NAME/NAME.tmx or .tmj, and each file that it uses under maps/NAME/ by its path from the map.
// Its Tiled project is there too, as db::tiledProjectPath. NAME is composed, except in what release 0.1.0 stored.

#include "core/model/assets.h"
#include "db/formats/tiled/tiled_format.h"
#include "db/model/change_set.h"

#include <QDir>

namespace hs::app {

using AssetMap = std::map<std::string, db::Asset>;

bool isAssetFile(const QString& path);
/// A .tmx, a .tmj, or a .json that holds a Tiled map.
bool isMapFile(const QString& path);

/// A .png, a .wav, or a Tiled map with its tilesets, templates and images. Source paths are noted relative to
/// `projectFolder`. Throws db::Error.
AssetMap readAssetFile(const QString& path, const std::optional<QDir>& projectFolder);

/// Reads a map from the disk. `files`, if given, gets each file that it uses, by its path in a project. Throws
/// db::Error.
db::LoadedMap readMapFile(const QString& path, std::map<std::string, QString>* files = nullptr);

/// Whether it is a picture, a sound or a map itself, and not a file that a map uses.
bool isMainAsset(const std::string& path);

/// Puts the file into the project, in place of all that was in its group. Throws db::Error.
db::ChangeSet importAsset(const db::ProjectState& state, const QString& file, const QDir& projectFolder);

/// Takes out the map of that name with its MapSetting or Biome rows, or else the picture or sound. Throws db::Error.
db::ChangeSet removeAsset(const db::ProjectState& state, const std::string& typed);

/// `maps/NAME/` for a file of a map; otherwise the path itself. An import replaces all that is in one group.
std::string assetGroup(const std::string& path);
/// Names match in either Unicode form.
bool isInGroup(const std::string& path, const std::string& group);

/// A path that a map names, as a relative one that Windows accepts. A map's files are also looked for there.
QString unpackedPathOf(const std::string& relative);

/// Reads a project's assets. A map whose files did not change stays the same object, so a running game stays on it.
class AssetLoader {
public:
    void load(const AssetMap& files, Assets& assets, std::vector<Problem>& problems);

private:
    void loadMap(const AssetMap& files, const std::string& path, Assets& assets, std::vector<Problem>& problems);
    void loadSound(const std::string& path, const db::Asset& file, Assets& assets, std::vector<Problem>& problems);

    struct CachedMap {
        std::vector<std::shared_ptr<const std::string>> files;
        std::shared_ptr<const Drawing> drawing;
        std::vector<Problem> problems;
    };

    std::map<std::string, CachedMap> maps_;
    /// By path, each with the bytes that it was decoded from.
    std::map<std::string, std::pair<std::shared_ptr<const std::string>, std::shared_ptr<const Sound>>> sounds_;
};

} // namespace hs::app
