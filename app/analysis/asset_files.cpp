#include "app/analysis/asset_files.h"

#include "db/base/files.h"
#include "db/edit/edits.h"
#include "db/formats/registry.h"

namespace hs::app {
namespace {

std::string baseName(const std::string& path) {
    return db::composed(QFileInfo(QString::fromStdString(path)).completeBaseName().toStdString());
}

/// `NAME.wav`, with the file's own suffix if that is one of the format's, and otherwise with the format's last.
std::string storedName(const std::string& path, const db::FileFormat& format) {
    const db::Suffixes suffixes = format.suffixes();
    return baseName(path) + '.' + (contains(suffixes, db::suffixOf(path)) ? db::suffixOf(path) : suffixes.back());
}

/// The file is read only where its suffix does not tell.
const db::MapFormat* findMapFormat(const QString& path) {
    const std::string name = path.toStdString();
    const bool needsBytes =
        !db::hasSuffixOf<db::MapFormat>(name) && db::hasSuffixOf<db::MapFormat>(name, db::SharedSuffixes::With);
    return db::findFormat<db::MapFormat>(name, needsBytes && QFileInfo(path).isFile() ? db::readFile(path) : "");
}

void takeOut(const AssetMap& assets, db::ChangeSet& set, const std::function<bool(const std::string&)>& matches) {
    for (const auto& entry : assets) {
        if (matches(entry.first)) {
            set.changes.emplace_back(db::SwapAsset{entry.first, std::nullopt});
        }
    }
}

/// The nearest one in or above the folder. Tiled notes nowhere which project a map was drawn in.
QFileInfo tiledProjectOver(QDir folder) {
    do {
        const QFileInfoList projects = folder.entryInfoList({"*.tiled-project"}, QDir::Files, QDir::Name);
        if (!projects.isEmpty()) {
            return projects.front();
        }
    } while (!folder.isRoot() && folder.cdUp());
    return {};
}

/// Where the map says; or where an export put it; or beside the map, as in one that was sent by mail.
QFileInfo linkedFileOf(const QDir& folder, const std::string& relative) {
    if (relative == db::tiledProjectPath) {
        return tiledProjectOver(QDir(folder.absolutePath()));
    }
    const QString named = QString::fromStdString(relative);
    for (const QString& place : {named, unpackedPathOf(relative), named.section('/', -1),
                                 unpackedPathOf(named.section('/', -1).toStdString())}) {
        for (const QString& spelled :
             {place, place.normalized(QString::NormalizationForm_C), place.normalized(QString::NormalizationForm_D)}) {
            if (QFileInfo file(folder.filePath(spelled)); file.isFile()) {
                return file;
            }
        }
    }
    return {};
}

} // namespace

QString unpackedPathOf(const std::string& relative) {
    QStringList parts =
        QDir::cleanPath(QString::fromStdString(relative).replace('\\', '/')).split('/', Qt::SkipEmptyParts);
    for (QString& part : parts) {
        part = part == ".." ? part : QString::fromStdString(db::portablePath(part.toStdString()));
    }
    return parts.join('/');
}

bool isMapFile(const QString& path) {
    const db::MapFormat* format = findMapFormat(path);
    return format != nullptr && !contains(format->refusedSuffixes(), db::suffixOf(path.toStdString()));
}

bool isAssetFile(const QString& path) {
    return db::findFormat<db::PictureFormat>(path.toStdString()) != nullptr ||
           db::findFormat<db::SoundFormat>(path.toStdString()) != nullptr || findMapFormat(path) != nullptr;
}

bool isMainAsset(const std::string& path) {
    const std::string name = baseName(path);
    return !path.starts_with("maps/") ||
           (db::composed(path) == "maps/" + name + "/" + name + '.' + db::suffixOf(path) &&
            db::hasSuffixOf<db::MapFormat>(path));
}

db::LoadedMap readMapFile(const QString& path, std::map<std::string, QString>* files) {
    const QFileInfo info(path);
    const std::string fileName = info.fileName().toStdString();
    const std::string bytes = db::readFile(path);
    const auto& format = db::formatFor<db::MapFormat>(fileName, bytes);
    std::map<std::string, QString> found;
    db::LoadedMap loaded =
        format.read(fileName, bytes, [&](const std::string& relative) -> std::shared_ptr<const std::string> {
            const QFileInfo file = linkedFileOf(info.dir(), relative);
            if (!file.isFile() || !file.isReadable()) {
                return nullptr;
            }
            found[relative] = file.filePath();
            return std::make_shared<const std::string>(db::readFile(file.filePath()));
        });
    if (files != nullptr) {
        // Only what proved to be part of a map: someone else's must not pull other files into a project that is passed
        // on.
        const std::string group = "maps/" + baseName(fileName) + "/";
        (*files)[group + storedName(fileName, format)] = path;
        for (const std::string& relative : loaded.filesUsed) {
            (*files)[group + relative] = found.at(relative);
        }
    }
    return loaded;
}

db::ChangeSet importAsset(const db::ProjectState& state, const QString& file, const QDir& projectFolder) {
    db::ChangeSet set;
    const AssetMap assets = readAssetFile(file, projectFolder);
    const std::string group = assetGroup(assets.begin()->first);
    takeOut(state.assets, set, [&](const std::string& old) { return isInGroup(old, group) && !assets.contains(old); });
    for (const auto& [path, asset] : assets) {
        const db::Asset* old = entryOf(state.assets, path);
        const bool isSame = old != nullptr && *old->bytes == *asset.bytes;
        set.changes.emplace_back(db::SwapAsset{path, db::Asset{isSame ? old->bytes : asset.bytes, asset.sourcePath}});
    }
    return set;
}

db::ChangeSet removeAsset(const db::ProjectState& state, const std::string& typed) {
    const std::string name = db::composed(typed);
    db::ChangeSet set{FileText::tr("Remove %1").arg(name)};
    takeOut(state.assets, set, [&](const std::string& path) { return isInGroup(path, "maps/" + name + "/"); });
    for (const TableId id : {TableId::MapSetting, TableId::Biome}) {
        std::vector<RowId> rows;
        for (const db::Row& row : state.table(id).rows()) {
            if (state.table(id).keyPart(row, 0) == name) {
                rows.push_back(row.id);
            }
        }
        set.append(db::removeRows(state.table(id), rows));
    }
    if (set.changes.empty()) {
        takeOut(state.assets, set, [&](const std::string& path) {
            return !path.starts_with("maps/") && (baseName(path) == name || db::composed(path).ends_with("/" + name));
        });
    }
    if (set.changes.empty()) {
        throw db::Error(
            name, FileText::tr("The project has no map, picture or sound of this name. Write it as its cells do."));
    }
    return set;
}

AssetMap readAssetFile(const QString& path, const std::optional<QDir>& projectFolder) {
    const auto read = [&](const QString& file) {
        return db::Asset{
            std::make_shared<const std::string>(db::readFile(file)),
            projectFolder ? projectFolder->relativeFilePath(QFileInfo(file).absoluteFilePath()).toStdString() : ""};
    };
    const std::string fileName = QFileInfo(path).fileName().toStdString();
    const db::Asset main = read(path);
    if (const auto* format = db::findFormat<db::PictureFormat>(fileName, *main.bytes)) {
        format->check(fileName, *main.bytes);
        return {{"sprites/" + storedName(fileName, *format), main}};
    }
    if (const auto* format = db::findFormat<db::SoundFormat>(fileName, *main.bytes)) {
        format->read(fileName, *main.bytes);
        return {{"sounds/" + storedName(fileName, *format), main}};
    }
    std::map<std::string, QString> files;
    readMapFile(path, &files);
    AssetMap assets;
    for (const auto& [place, file] : files) {
        assets[place] = read(file);
    }
    return assets;
}

std::string assetGroup(const std::string& path) {
    return path.starts_with("maps/") ? path.substr(0, path.find('/', std::string_view("maps/").size()) + 1) : path;
}

bool isInGroup(const std::string& path, const std::string& group) {
    return db::composed(assetGroup(path)) == db::composed(group);
}

void AssetLoader::loadSound(const std::string& path, const db::Asset& file, Assets& assets,
                            std::vector<Problem>& problems) {
    const auto& format = db::formatFor<db::SoundFormat>(path);
    try {
        auto& [bytes, sound] = sounds_[path];
        if (bytes != file.bytes) {
            sound = std::make_shared<const Sound>(format.read(storedName(path, format), *file.bytes));
            bytes = file.bytes;
        }
        assets.sounds[baseName(path)] = assets.sounds[storedName(path, format)] = sound;
    } catch (const db::Error& error) {
        problems.push_back(db::warningIn(error.place(), "sound", error.what()));
    }
}

void AssetLoader::loadMap(const AssetMap& files, const std::string& path, Assets& assets,
                          std::vector<Problem>& problems) {
    const std::string name = baseName(path);
    const std::string group = assetGroup(path);
    const std::string fileName = path.substr(group.size());
    std::vector<std::shared_ptr<const std::string>> used;
    for (auto file = files.lower_bound(group); file != files.end() && file->first.starts_with(group); ++file) {
        used.push_back(file->second.bytes);
    }
    CachedMap& cached = maps_[name];
    if (cached.files != used) {
        cached = {used, nullptr, {}};
        try {
            db::LoadedMap loaded = db::formatFor<db::MapFormat>(fileName).read(
                fileName, *files.at(path).bytes, [&](const std::string& relative) {
                    // Git on macOS composes the names in a side folder, whatever the map says.
                    const auto file =
                        files.find(group + (files.contains(group + relative) ? relative : db::composed(relative)));
                    return file != files.end() ? file->second.bytes : nullptr;
                });
            cached.drawing = std::make_shared<const Drawing>(std::move(loaded.drawing));
            for (const std::string& warning : loaded.warnings) {
                cached.problems.push_back(db::warningIn(fileName, "map", warning));
            }
        } catch (const db::Error& error) {
            cached.problems.push_back(db::errorIn(error.place(), "map", error.what()));
        }
    }
    if (cached.drawing) {
        assets.drawings[name] = cached.drawing;
        assets.builtInMaps.erase(name);
    }
    problems.insert(problems.end(), cached.problems.begin(), cached.problems.end());
}

void AssetLoader::load(const AssetMap& files, Assets& assets, std::vector<Problem>& problems) {
    for (const auto& [path, file] : files) {
        if (path.starts_with("sprites/")) {
            const std::string fileName = storedName(path, db::formatFor<db::PictureFormat>(path));
            assets.sprites[baseName(path)] = assets.sprites[fileName] = file.bytes;
        } else if (path.starts_with("sounds/")) {
            loadSound(path, file, assets, problems);
        } else if (path.starts_with("maps/") && isMainAsset(path)) {
            loadMap(files, path, assets, problems);
        }
    }
}

} // namespace hs::app
