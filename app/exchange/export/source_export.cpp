#include "app/exchange/export/source_export.h"

#include "app/exchange/files/folder_files.h"
#include "app/exchange/sources/source_writes.h"

#include <algorithm>
#include <optional>

namespace hs::app {
namespace {

QString sourcePlaceIn(const QString& folder, const std::string& path) {
    return QDir::cleanPath(QDir(folder).absoluteFilePath(QString::fromStdString(path)));
}

class SourceExport {
public:
    SourceExport(const db::ProjectState& state, const ExportRequest& request, FileMemory& memory, ExportPlan& plan)
        : state_(state), request_(request), memory_(memory), plan_(plan), seen_(memory.sourcesIn(request.folder)) {}

    void run(const std::vector<Problem>& faults) {
        const SourceWrites writes = planSourceWrites(state_, seen_, faults);
        for (const LinkNotice& notice : writes.held) {
            plan_.problems.push_back({Severity::Error, "held-back", notice.message, notice.table, notice.row});
        }
        if (writes.isUnclear) {
            plan_.refuse(writes.held.back().file, "refused",
                         FileText::tr("It is unclear which of its lines that row was, so the file cannot be written "
                                      "without it. Correct the row first."));
        }
        for (const auto& [path, file] : writes.files) {
            write(path, file);
        }
        for (const std::string& path : writes.removed) {
            if (const QString place = sourcePlaceIn(request_.folder, path); QFileInfo(place).isFile()) {
                guard(path, db::readFile(place));
                plan_.toCopy += plan_.toCopy.contains(place) ? QStringList() : QStringList{place};
                plan_.toRemove += place;
                memory_.forget(place);
            }
        }
    }

private:
    void write(const std::string& path, SeenSource file) {
        const QString place = sourcePlaceIn(request_.folder, path);
        const std::optional<std::string> there =
            QFileInfo(place).isFile() ? std::optional(db::readFile(place)) : std::nullopt;
        const SeenSource* seen = entryOf(seen_, path);
        if (there && seen == nullptr && !file.isMadeHere) { // Someone else may save this one too.
            file.origin = db::hashOf(*state_.sources.at(path));
        }
        if (there != *file.bytes) {
            refuseIfOutside(request_.folder, path);
            if (there) {
                guard(path, *there);
            }
            plan_.names.push_back(path);
            plan_.files.push_back({place, *file.bytes});
        } else if (seen != nullptr && *seen->bytes == *there) {
            return;
        }
        memory_.noteWritten(place, asSeenFile(path, file));
    }

    void guard(const std::string& path, const std::string& there) {
        refuseIfOutside(request_.folder, path);
        const auto* known = seen_.contains(path) ? &seen_.at(path).bytes : entryOf(state_.sources, path);
        if (known != nullptr && **known == there) {
            return;
        }
        plan_.toCopy += sourcePlaceIn(request_.folder, path);
        if (!request_.replace) {
            plan_.refuse(path, "unseen-file",
                         FileText::tr("The project has never seen this file, and it is left as it is. Import it first, "
                                      "export into another folder, or replace it and keep a copy (--force)."));
        }
    }

    const db::ProjectState& state_;
    const ExportRequest& request_;
    FileMemory& memory_;
    ExportPlan& plan_;
    const SeenSources seen_;
};

} // namespace

QStringList changedSourcesIn(const QString& folder, const db::ProjectState& state, const FileMemory& memory,
                             bool isGames) {
    QStringList changed;
    std::size_t there = 0;
    std::size_t gone = 0;
    bool needsSearch = false;
    for (const auto& [path, file] : memory.sourcesIn(folder)) {
        const QString place = sourcePlaceIn(folder, path);
        if (!state.sources.contains(path) && !file.isMadeHere) {
            continue;
        }
        const bool isThere = QFileInfo(place).isFile();
        ++(isThere ? there : gone);
        if (isThere && db::readFile(place) != *file.bytes) {
            changed += place;
            needsSearch = needsSearch || place.endsWith(".meta");
        }
    }
    // A file that was moved in the engine must not be written a second time, with the same guid.
    return needsSearch || (isGames && gone > 0 && there > 0) ? QStringList{QDir(folder).absolutePath()} : changed;
}

void addSourceFiles(const db::ProjectState& state, const ExportRequest& request, const std::vector<Problem>& faults,
                    FileMemory& memory, ExportPlan& plan) {
    // Inside Assets, a second file with the same guid would break the game.
    if (const std::optional<QString> root = gameRootOver(request.folder, searchedFilesOf(state).sources, true)) {
        plan.warnOfRoot(*root);
        return;
    }
    SourceExport(state, request, memory, plan).run(faults);
}

} // namespace hs::app
