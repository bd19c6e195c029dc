#include "app/exchange/import/import_paths.h"

#include "app/analysis/asset_files.h"
#include "app/exchange/files/folder_files.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "db/formats/registry.h"
#include "db/sources/sources.h"

#include <algorithm>
#include <utility>

namespace hs::app {
namespace {

QStringList filesLike(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    for (const QFileInfo& info : QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Name)) {
        if (!info.fileName().startsWith("~$")) { // Excel's lock files.
            paths += info.absoluteFilePath();
        }
    }
    return paths;
}

QStringList mapFilesIn(const QString& folder) {
    QStringList files;
    for (const char* below : {"", "/maps"}) {
        for (const QString& file :
             filesLike(folder + below, db::namePatterns<db::MapFormat>(db::SharedSuffixes::With))) {
            // Beside a map, a file of its name is usually the export for the game.
            const auto isTwin = [&](const QString& other) {
                return QFileInfo(other).completeBaseName() == QFileInfo(file).completeBaseName();
            };
            if (isMapFile(file)) {
                files.removeIf(isTwin); // By name .tmx comes last, and so stays.
                files += file;
            }
        }
    }
    return files;
}

QStringList tableFilesIn(const QString& folder, std::vector<Problem>& problems) {
    const QStringList tables = filesLike(folder, db::namePatterns<db::TableFormat>());
    const QStringList workbooks = filesLike(folder, db::namePatterns<db::WorkbookFormat>());
    for (const QString& workbook : tables.isEmpty() ? QStringList() : workbooks) {
        problems.push_back(db::warningIn(
            QFileInfo(workbook).fileName().toStdString(), "skipped-workbook",
            FileText::tr("This workbook is left out, since the folder has CSV files. Import it by name to read it.")));
    }
    return tables.isEmpty() ? workbooks : tables;
}

std::string folderPartOf(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

} // namespace

QStringList assetFilesIn(const QString& folder) {
    const QStringList sounds = db::namePatterns<db::SoundFormat>();
    return mapFilesIn(folder) + filesLike(folder, sounds) + filesLike(folder + "/sounds", sounds) +
           filesLike(folder + "/sprites", db::namePatterns<db::PictureFormat>());
}

ImportPaths::ImportPaths(const db::ProjectState& state, const FileMemory& memory, const QString& projectPath)
    : state_(state), memory_(memory) {
    const FoundFiles own = searchedFilesOf(state);
    for (const char* property : {db::property::linkedFolder, db::property::gameFolder}) {
        if (const auto folder = folderInProperty(state, property, projectPath); folder && !own.empty()) {
            gameFolders_ += *folder;
        }
    }
}

void ImportPaths::add(const QString& path, std::vector<Problem>& problems) {
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const QString root = QFileInfo(path).isDir()                                          ? addFolder(path, problems)
                         : db::isSourceFile(path.toStdString()) && !isAssetFile(absolute) ? addSourceFile(absolute)
                                                                                          : addOtherFile(absolute);
    firstRoot = firstRoot.isEmpty() ? root : firstRoot;
}

void ImportPaths::addFile(ImportFile file) {
    if (added_.insert(file.path).second) {
        files.push_back(std::move(file));
    }
}

QString ImportPaths::addFolder(const QString& folder, std::vector<Problem>& problems) {
    const QString root = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    const bool searches = isSearchedFor(root, state_);
    const FoundFiles found = searchFor(root, state_);
    hasSearched = hasSearched || (searches && !found.empty());
    if (!found.sources.empty() || !memory_.sourcesIn(root).empty()) {
        roots.push_back({root, found.sources});
    }
    if (hasSideFolder(root)) {
        linkedFolders += root;
        return root;
    }
    const QStringList direct = searches ? QStringList() : tableFilesIn(root, problems);
    const bool hasAssets = !searches || (!isEngineRoot(root) && !mapFilesIn(root).isEmpty());
    for (const QString& file : hasAssets ? direct + assetFilesIn(root) : direct) {
        addFile({file});
    }
    const std::set<std::string> all(found.tables.begin(), found.tables.end());
    for (const std::string& path : found.tables) {
        const std::string stem = path.substr(0, path.rfind('.'));
        if (db::hasSuffixOf<db::WorkbookFormat>(path) && (all.contains(stem + ".csv") || all.contains(stem + ".tsv"))) {
            problems.push_back(db::warningIn(
                path, "skipped-workbook",
                FileText::tr(
                    "This workbook is left out, since the folder has CSV files. Import it by name to read it.")));
        } else {
            addFile({root + '/' + QString::fromStdString(path), folderPartOf(path), true});
        }
    }
    return root;
}

std::optional<QString> ImportPaths::gameFolderOver(const QString& file) const {
    const QString* folder = findIf(gameFolders_, [&](const QString& each) {
        return db::staysInFolder(QDir(each).relativeFilePath(file).toStdString());
    });
    return folder != nullptr ? std::optional(*folder) : std::nullopt;
}

QString ImportPaths::addSourceFile(const QString& file) {
    if (!QFileInfo(file).isFile()) {
        db::readFile(file); // Says why not.
    }
    const std::optional<db::SeenFile> seen = memory_.at(file);
    const QString known = QString::fromStdString(seen ? sourcePathOf(*seen) : "");
    QString folder = !known.isEmpty() && file.endsWith('/' + known)
                         ? file.chopped(known.size() + 1)
                         : gameFolderOver(file).value_or(engineRootOver(file).value_or(QFileInfo(file).path()));
    if (!db::staysInFolder(QDir(folder).relativeFilePath(file).toStdString())) {
        folder = QFileInfo(file).path();
    }
    ImportRoot* root = findIf(roots, [&](const ImportRoot& each) { return each.folder == folder; });
    if (root != nullptr && root->named.empty()) { // All of it is being imported.
        root->paths.push_back(QDir(folder).relativeFilePath(file).toStdString());
        return folder;
    }
    root = root != nullptr ? root : &roots.emplace_back(ImportRoot{folder});
    const std::string path = QDir(folder).relativeFilePath(file).toStdString();
    root->paths.push_back(path);
    root->named.insert(path);
    const bool isEngines = !path.ends_with(".json") && !path.ends_with(".toml");
    if (isEngines && (isEngineRoot(folder) || QFileInfo::exists(file + ".meta")) && explained_.insert(folder).second) {
        append(root->paths, namingFilesIn(folder));
    }
    return folder;
}

QString ImportPaths::addOtherFile(const QString& file) {
    const QString root = gameFolderOver(file).value_or(QFileInfo(file).path());
    // One that an export has put somewhere below the game's folder is still the file that it was.
    const std::string path = QDir(root).relativeFilePath(file).toStdString();
    addFile({file, memory_.at(file) && !contains(searchedFilesOf(state_).tables, path) ? "" : folderPartOf(path)});
    return root;
}

} // namespace hs::app
