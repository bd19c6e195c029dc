#include "app/exchange/link/survey.h"

#include "app/exchange/files/file_memory.h"
#include "app/exchange/files/folder_project.h"
#include "db/base/names.h"
#include "db/formats/sheet_path.h"
#include "db/split/table_files.h"

namespace hs::app {
namespace {

std::string seenHashOf(const std::string* bytes) {
    return bytes != nullptr ? db::hashOf(*bytes) : "";
}

/// A project that was made here, or from one folder of tables, keeps to the files that lie directly in its folder.
bool isLinkSearched(const db::ProjectState& state, const QString& folder, const FoundFiles& own) {
    return !own.empty() || sideSaysSearched(folder).value_or(!state.hasRows() && isSearched(folder));
}

} // namespace

Survey::Survey(const db::ProjectState& state, const QString& folder, Purpose purpose, bool findsNewFiles)
    : workbooks(folder, state), state_(state) {
    if (purpose == Purpose::Sync && isGitAtWork(folder)) {
        throw db::Error(".git/index.lock",
                        FileText::tr("Git is changing the folder. If no git is running, delete this file."));
    }
    const SeenSources sources = linkedSourcesOf(state);
    FoundFiles own = searchedFilesOf(state);
    const bool searches = findsNewFiles && isLinkSearched(state, folder, own);
    for (const auto& entry : state.base) {
        if (!entry.first.starts_with(db::sideFolder) && db::staysInFolder(entry.first)) {
            (sources.contains(entry.first) ? own.sources : own.tables).push_back(entry.first);
        }
    }
    own.sources.resize(findsNewFiles ? own.sources.size() : 0);
    found = withKnownFiles(searches ? searchGame(folder) : FoundFiles(), folder, own);
    disk = readFolderFiles(folder, found);
    workbooks.addSheets(disk, found);
    for (const auto& [path, file] : state.base) {
        if (db::isSheetPath(path) && workbooks.faultOf(path) != nullptr) {
            disk[path] = *file.bytes; // It waits, and is not taken as deleted.
        }
    }
    current = disk;
    if (disk.contains(db::sideProjectFile)) {
        db::readSideProject(disk[db::sideProjectFile]);
    }
    sideFolderIsGone = !disk.contains(db::sideProjectFile) && state.base.contains(db::sideProjectFile);
    for (const auto& [path, file] : state.base) {
        if (sources.contains(path) || path == unusedSourcesKey) {
            continue;
        }
        base[path] = *file.bytes;
        if (path.starts_with(db::sideFolder) &&
            (sideFolderIsGone || file.seenHash == seenHashOf(entryOf(disk, path)))) {
            current[path] = *file.bytes;
        }
    }
    // A table that never had side files goes with its file, as on a branch that lacks it.
    for (const auto& entry : base) {
        const std::optional<std::string> table = db::manifestsTable(entry.first);
        if (table && !sideFolderIsGone && !disk.contains(entry.first) && state.base.at(entry.first).seenHash.empty() &&
            !disk.contains(db::dataPathOf(*table, base))) {
            current.erase(entry.first);
        }
    }
    addMissingManifests(base, state);
    addMissingManifests(current, state);

    const auto addAsset = [&](const std::string& asset, const std::string& path) {
        std::vector<std::string>& paths = assets.try_emplace(asset, 1, db::sideAssetPath(asset)).first->second;
        if (!contains(paths, path)) {
            paths.push_back(path);
        }
    };
    for (const db::Files* files : {&base, &current}) {
        for (const auto& entry : *files) {
            if (const auto table = db::manifestsTable(entry.first)) {
                tables.insert(*table);
            } else if (const auto asset = db::assetAtSidePath(entry.first)) {
                addAsset(*asset, entry.first);
            }
        }
    }
    for (const auto& [name, table] : state.tables()) {
        if (table.isInUse() && !table.layout().fromSources) {
            tables.insert(name);
        }
    }
    for (const auto& entry : state.assets) {
        addAsset(entry.first, db::sideAssetPath(entry.first));
    }
}

std::set<std::string> Survey::pathsOf(const std::string& table) const {
    std::set<std::string> paths{db::manifestPath(table), db::sideCellsPath(table)};
    for (const db::Files* files : {&base, &current}) {
        try {
            paths.insert(files->contains(db::manifestPath(table)) ? db::dataPathOf(table, *files)
                                                                  : db::manifestPath(table));
        } catch (const db::Error&) {
            continue; // A damaged manifest differs from the base's, which is all that matters here.
        }
    }
    return paths;
}

void Survey::setBase(db::ChangeSet& record, const std::string& path, const std::string* bytes,
                     const std::string* onDisk) const {
    const db::BaseFile* old = entryOf(state_.base, path);
    if (bytes != nullptr && (old == nullptr || *old->bytes != *bytes || old->seenHash != seenHashOf(onDisk))) {
        record.changes.emplace_back(
            db::SwapBase{path, db::BaseFile{std::make_shared<const std::string>(*bytes), seenHashOf(onDisk)}});
        // So that an import knows a copy of this version for an older one.
        const std::string name = db::flattenedPath(path);
        if (const db::SeenFile* known = entryOf(state_.seen, name); !path.starts_with(db::sideFolder)) {
            record.changes.emplace_back(
                db::SwapSeen{name, withVersion(known, seenAs(*bytes, "", db::isSheetPath(path)), known == nullptr)});
        }
    } else if (bytes == nullptr && old != nullptr) {
        record.changes.emplace_back(db::SwapBase{path, std::nullopt});
    }
}

LinkNotice noticeOf(LinkNotice::Kind kind, const db::Error& error, const std::string& table) {
    return {kind, error.place(), error.what(), db::wholeTableName(table)};
}

} // namespace hs::app
