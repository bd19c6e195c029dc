// The files on the disk that a project's maps, pictures and sounds came from.
#pragma once

#include "app/analysis/asset_files.h"

#include <QStringList>

namespace hs::app {

struct AssetSource {
    /// The map, picture or sound itself.
    QString file;
    /// With all that a map uses, or names and lacks.
    QStringList watched;
};

/// By asset group. One that came with the sample or from a linked folder has none.
std::map<std::string, AssetSource> sourcesOf(const db::ProjectState& state, const Assets& assets,
                                             const QDir& projectFolder);

/// Reads the file again. Empty if it is gone, or all its bytes are as in the project. Throws db::Error.
db::ChangeSet reloadAsset(const db::ProjectState& state, const QString& file, const QDir& projectFolder);

/// The group's files as they must lie for Tiled to find each other, by their paths below a folder. The map is the
/// first. A file that the map names by an absolute path lies beside it, unless another has its name. Windows accepts
/// every path.
std::vector<std::pair<std::string, std::string>> unpackedFiles(const db::ProjectState& state, const std::string& group);

/// Writes a map's files below `folder`, and gives the changes by which the project follows that copy from now on.
/// Throws db::Error, also rather than overwrite a file that differs.
db::ChangeSet saveMapCopy(const db::ProjectState& state, const std::string& map, const QString& folder,
                          const QDir& projectFolder);

} // namespace hs::app
