#include "app/services/link/survey.h"
#include "core/data/words.h"

#include <QDir>

#include <iterator>

namespace hs::app {

std::optional<QString> linkedFolderOf(const db::ProjectState& state, const QString& projectPath) {
    return folderInProperty(state, db::property::linkedFolder, projectPath);
}

db::ChangeSet linkChanges(const db::ProjectState& state, const QString& projectPath, const QString& folder) {
    const db::Files disk = readFolderFiles(folder);
    const QString absolute = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    const std::optional<QString> before = linkedFolderOf(state, projectPath);
    db::ChangeSet set{
        say("Link"),
        {db::SwapProperty{db::property::linkedFolder,
                          QFileInfo(projectPath).absoluteDir().relativeFilePath(absolute + "/.").toStdString()}}};
    // What the folder lacks was never there as far as the merge knows, so it is written and not taken as deleted.
    // A file that was imported is a fair base for any folder that has it. Another linked folder's files are not.
    for (const auto& entry : state.base) {
        const std::optional<std::string> table = db::manifestsTable(entry.first);
        const bool lostItsFile = table && state.tables.contains(*table) &&
                                 !state.isPreviewOnly(state.tables.at(*table)) &&
                                 !disk.contains(state.tables.at(*table).layout().fileName);
        if (!disk.contains(entry.first) || (before && *before != absolute) || lostItsFile ||
            entry.first == db::sideProjectFile) {
            set.changes.emplace_back(db::SwapBase{entry.first, std::nullopt});
        }
    }
    return set;
}

db::ChangeSet unlinkChanges(const db::ProjectState& state) {
    db::ChangeSet set{say("Unlink")};
    if (state.properties.contains(db::property::linkedFolder)) {
        set.changes.emplace_back(db::SwapProperty{db::property::linkedFolder, std::nullopt});
    }
    return set;
}

SyncResult syncNow(db::Project& project, const db::Choices& choices) {
    const QString folder = linkedFolderOf(project.state(), project.path()).value();
    SyncResult result = pull(project.state(), folder, choices);
    project.apply(result.incoming);
    project.record(result.record);
    project.flush(); // No file is written from a state that the project could not keep.
    SyncResult pushed = push(project.state(), folder);
    project.record(std::move(pushed.record));
    project.flush();
    result.written = std::move(pushed.written);
    std::copy_if(pushed.notices.begin(), pushed.notices.end(), std::back_inserter(result.notices),
                 [&](const LinkNotice& notice) {
                     return std::find(result.notices.begin(), result.notices.end(), notice) == result.notices.end();
                 });
    return result;
}

} // namespace hs::app
