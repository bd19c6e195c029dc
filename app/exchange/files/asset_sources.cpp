#include "app/exchange/files/asset_sources.h"

#include "db/base/files.h"

#include <algorithm>
#include <map>

namespace hs::app {

std::map<std::string, AssetSource> sourcesOf(const db::ProjectState& state, const Assets& assets,
                                             const QDir& projectFolder) {
    std::map<std::string, AssetSource> sources;
    for (const auto& [path, asset] : state.assets) {
        if (asset.sourcePath.empty()) {
            continue;
        }
        AssetSource& source = sources[db::composed(assetGroup(path))];
        const QString file = QDir::cleanPath(projectFolder.absoluteFilePath(QString::fromStdString(asset.sourcePath)));
        source.watched += file;
        if (!isMainAsset(path)) {
            continue;
        }
        source.file = file;
        const auto* drawing = entryOf(assets.drawings, db::composed(QFileInfo(file).completeBaseName().toStdString()));
        if (drawing != nullptr && path.starts_with("maps/")) {
            for (const std::string& relative : (*drawing)->missingFiles) {
                const QString missing = QFileInfo(file).dir().filePath(QString::fromStdString(relative));
                source.watched += {missing, QFileInfo(file).dir().filePath(QFileInfo(missing).fileName())};
            }
        }
    }
    std::erase_if(sources, [](const auto& entry) { return entry.second.file.isEmpty(); });
    return sources;
}

db::ChangeSet reloadAsset(const db::ProjectState& state, const QString& file, const QDir& projectFolder) {
    if (!QFileInfo(file).isFile()) {
        return {};
    }
    db::ChangeSet set = importAsset(state, file, projectFolder);
    set.label = FileText::tr("Reload %1").arg(QFileInfo(file).fileName().toStdString());
    const auto isNew = [&](const db::Change& change) {
        const auto& [path, value] = std::get<db::SwapAsset>(change);
        return value && (!state.assets.contains(path) || state.assets.at(path).bytes != value->bytes);
    };
    if (std::ranges::none_of(set.changes, isNew)) {
        return {};
    }
    // A tileset, picture or Tiled project that this disk lacks is kept, so that a project which has moved loses no art
    // and no walls.
    const bool lacksFiles = isMapFile(file) && !readMapFile(file).drawing.missingFiles.empty();
    std::erase_if(set.changes, [&](const db::Change& change) {
        const auto& [path, value] = std::get<db::SwapAsset>(change);
        return !value && !isMainAsset(path) && (lacksFiles || path.ends_with(db::tiledProjectPath));
    });
    return set;
}

std::vector<std::pair<std::string, std::string>> unpackedFiles(const db::ProjectState& state,
                                                               const std::string& group) {
    std::vector<std::pair<QString, const db::Asset*>> files;
    qsizetype levelsUp = 0;
    std::map<QString, int> namesakes;
    for (const auto& entry : state.assets) {
        namesakes[unpackedPathOf(entry.first).section('/', -1).toLower()] += isInGroup(entry.first, group) ? 1 : 0;
    }
    for (const auto& [path, asset] : state.assets) {
        if (isInGroup(path, group)) {
            const std::string named = path.substr(assetGroup(path).size());
            QString relative = unpackedPathOf(named);
            const QString name = relative.section('/', -1);
            const bool isAbsolute = named.starts_with('/') || named.find(":/") == 1;
            relative = isAbsolute && namesakes[name.toLower()] == 1 ? name : relative;
            levelsUp = std::max(levelsUp, relative.split('/').count(".."));
            files.emplace(isMainAsset(path) ? files.begin() : files.end(), relative, &asset);
        }
    }
    return transformed(files, [&](const auto& file) {
        const QString inside = QDir::cleanPath(QString("map/").repeated(levelsUp) + file.first);
        const QString whole = QDir::cleanPath(unpackedPathOf(group) + '/' + inside);
        if (!whole.startsWith("maps/") && !whole.startsWith("sprites/") && !whole.startsWith("sounds/")) {
            throw db::Error(group, FileText::tr("This asset's name leads out of the folder, so it is not written. "
                                                "Import it again under a plain name."));
        }
        return std::pair(whole.toStdString(), *file.second->bytes);
    });
}

db::ChangeSet saveMapCopy(const db::ProjectState& state, const std::string& map, const QString& folder,
                          const QDir& projectFolder) {
    const auto files = unpackedFiles(state, "maps/" + map + "/");
    const auto pathOf = [&](const std::string& name) {
        return QDir(folder).filePath(QString::fromStdString(name).section('/', 1));
    };
    for (const auto& [name, bytes] : files) {
        if (QFileInfo::exists(pathOf(name)) && db::readFile(pathOf(name)) != bytes) {
            throw db::Error(
                pathOf(name).toStdString(),
                FileText::tr("Another version of this file is there, so nothing was written. Choose another folder."));
        }
    }
    db::writeFiles(
        transformed(files, [&](const auto& file) { return db::FileToWrite{pathOf(file.first), file.second}; }));
    db::ChangeSet changes = importAsset(state, pathOf(files.at(0).first), projectFolder);
    changes.label = FileText::tr("Follow the copy of %1").arg(map);
    return changes;
}

} // namespace hs::app
