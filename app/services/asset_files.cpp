#include "app/services/asset_files.h"

#include "db/files.h"
#include "db/tiled/tmx_reader.h"

#include "db/sound/wav_reader.h"
#include <algorithm>

namespace hs::app {
namespace {

bool hasSuffix(const QString& path, std::initializer_list<const char*> suffixes) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    return std::any_of(suffixes.begin(), suffixes.end(),
                       [&](const char* wanted) { return suffix == QLatin1String(wanted); });
}

std::string baseName(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).completeBaseName().toStdString();
}

std::string mapPath(const std::string& name) {
    return "maps/" + name + "/" + name + ".tmx";
}

} // namespace

bool isAssetFile(const QString& path) {
    return hasSuffix(path, {"tmx", "png", "wav", "mp3", "ogg", "flac", "m4a"});
}

AssetMap readAssetFile(const QString& path, const std::optional<QDir>& projectFolder) {
    const auto read = [&](const QString& file) {
        return db::Asset{
            std::make_shared<const std::string>(db::readFile(file)),
            projectFolder ? projectFolder->relativeFilePath(QFileInfo(file).absoluteFilePath()).toStdString() : ""};
    };
    const QFileInfo info(path);
    const std::string name = info.completeBaseName().toStdString();
    const db::Asset main = read(path);
    if (hasSuffix(path, {"png"})) {
        if (!main.bytes->starts_with("\x89PNG")) {
            throw db::Error(info.fileName().toStdString(),
                            "This is not a PNG picture. Export it as PNG from your paint program.");
        }
        return {{"sprites/" + name + ".png", main}};
    }
    if (hasSuffix(path, {"mp3", "ogg", "flac", "m4a"})) {
        throw db::Error(info.fileName().toStdString(),
                        "Only WAV sounds are read. Export it as WAV from your audio program.");
    }
    if (hasSuffix(path, {"wav"})) {
        db::readWav(info.fileName().toStdString(), *main.bytes);
        return {{"sounds/" + name + ".wav", main}};
    }
    AssetMap assets{{mapPath(name), main}};
    db::readTmx(info.fileName().toStdString(), *main.bytes, [&](const std::string& relative) {
        // Only what a map can use: someone else's map must not pull other files into a project that is passed on.
        const QString file = info.dir().filePath(QString::fromStdString(relative));
        const bool usable = hasSuffix(file, {"tsx", "png", "jpg", "jpeg", "gif", "bmp"}) && QFileInfo(file).isFile();
        return usable ? (assets["maps/" + name + "/" + relative] = read(file)).bytes : nullptr;
    });
    return assets;
}

std::string assetGroup(const std::string& path) {
    return path.starts_with("maps/") ? path.substr(0, path.find('/', std::string_view("maps/").size()) + 1) : path;
}

void AssetLoader::loadSound(const std::string& path, const db::Asset& file, Assets& assets,
                            std::vector<Problem>& problems) {
    const std::string name = baseName(path);
    try {
        auto& [bytes, sound] = sounds_[path];
        if (bytes != file.bytes) {
            sound = std::make_shared<const Sound>(db::readWav(name + ".wav", *file.bytes));
            bytes = file.bytes;
        }
        assets.sounds[name] = assets.sounds[name + ".wav"] = sound;
    } catch (const db::Error& error) {
        problems.push_back(
            {.severity = Severity::Warning, .code = "sound", .message = error.what(), .file = error.place()});
    }
}

void AssetLoader::load(const AssetMap& files, Assets& assets, std::vector<Problem>& problems) {
    for (const auto& entry : files) {
        const std::string name = baseName(entry.first);
        if (entry.first.starts_with("sprites/")) {
            assets.sprites[name] = assets.sprites[name + ".png"] = entry.second.bytes;
        }
        if (entry.first.starts_with("sounds/")) {
            loadSound(entry.first, entry.second, assets, problems);
        }
        if (entry.first != mapPath(name)) {
            continue;
        }
        const std::string group = assetGroup(entry.first);
        std::vector<std::shared_ptr<const std::string>> used;
        for (auto file = files.lower_bound(group); file != files.end() && file->first.starts_with(group); ++file) {
            used.push_back(file->second.bytes);
        }
        CachedMap& cached = maps_[name];
        if (cached.files != used) {
            cached = {used, nullptr, {}};
            try {
                db::LoadedMap loaded =
                    db::readTmx(name + ".tmx", *entry.second.bytes, [&](const std::string& relative) {
                        const auto file = files.find(group + relative);
                        return file != files.end() ? file->second.bytes : nullptr;
                    });
                cached.map = std::make_shared<const Map>(std::move(loaded.map));
                for (const std::string& warning : loaded.warnings) {
                    cached.problems.push_back(
                        {.severity = Severity::Warning, .code = "map", .message = warning, .file = name + ".tmx"});
                }
            } catch (const db::Error& error) {
                cached.problems.push_back({.code = "map", .message = error.what(), .file = error.place()});
            }
        }
        if (cached.map) {
            assets.maps[name] = cached.map;
            assets.builtInMaps.erase(name);
        }
        problems.insert(problems.end(), cached.problems.begin(), cached.problems.end());
    }
}

} // namespace hs::app
