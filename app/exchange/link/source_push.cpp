#include "app/exchange/link/source_push.h"

#include "app/exchange/files/folder_files.h"
#include "app/exchange/sources/source_writes.h"
#include "db/base/files.h"

#include <optional>
#include <utility>

namespace hs::app {

db::ProjectState pushSources(const db::ProjectState& state, const QString& folder, const std::vector<Problem>& faults,
                             SyncResult& result) {
    const SeenSources seen = linkedSourcesOf(state);
    SourceWrites writes = planSourceWrites(state, seen, faults);
    append(result.notices, writes.held);
    if (writes.isUnclear) {
        return {};
    }
    const auto placeOf = [&](const std::string& path) { return folder + '/' + QString::fromStdString(path); };
    const auto isStillBase = [&](const std::string& path) {
        const SeenSource* base = entryOf(seen, path);
        const bool isThere = QFileInfo::exists(placeOf(path));
        if (base != nullptr ? isThere && db::readFile(placeOf(path)) == *base->bytes : !isThere) {
            refuseIfOutside(folder, path);
            return true;
        }
        if (base == nullptr) { // Of any other, the pull says why it has not been merged.
            result.notices.push_back(
                {LinkNotice::Kind::Waiting, path, FileText::tr("The file is being changed. It is merged first.")});
        }
        return false;
    };
    std::vector<std::string> paths;
    std::vector<db::FileToWrite> files;
    for (const auto& [path, file] : writes.files) {
        const SeenSource* base = entryOf(seen, path);
        if ((base == nullptr || (base->bytes != file.bytes && *base->bytes != *file.bytes)) && isStillBase(path)) {
            paths.push_back(path);
            files.push_back({placeOf(path), *file.bytes});
        }
    }
    db::writeFiles(files);
    for (const std::string& path : paths) {
        result.record.changes.emplace_back(db::SwapBase{path, asBaseFile(writes.files.at(path))});
        result.written.push_back(path);
    }
    for (const std::string& path : writes.removed) {
        if (seen.contains(path) && isStillBase(path)) {
            putFolderFile(folder, path, nullptr);
            result.record.changes.emplace_back(db::SwapBase{path, std::nullopt});
            result.written.push_back(path);
        }
    }
    return std::move(writes.sound);
}

} // namespace hs::app
