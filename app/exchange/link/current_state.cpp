#include "app/exchange/link/current_state.h"

#include "app/exchange/files/folder_files.h"
#include "app/exchange/files/link_owner.h"
#include "app/exchange/versions/versions.h"
#include "db/derived/derived.h"

#include <QFileInfo>

namespace hs::app {

void CurrentState::requireReadable() const {
    for (const Problem& problem : stale) {
        if (problem.code == "unreadable-linked-file" &&
            (problem.table.empty() || builtInSchemas().find(problem.table) != nullptr)) {
            throw db::Error(problem.file, problem.message);
        }
    }
}

std::vector<Problem> CurrentState::warnings() const {
    std::vector<Problem> all = stale;
    for (Problem& problem : all) {
        problem.severity = Severity::Warning;
    }
    return all;
}

CurrentState withFolderChanges(const db::ProjectState& stored, const QString& projectPath) {
    const std::optional<QString> folder = linkedFolderOf(stored, projectPath);
    if (const std::optional<QString> original = originalOf(stored, projectPath)) {
        return {stored,
                {db::warningIn(projectPath.toStdString(), "copy-of-linked",
                               FileText::tr("This is a copy of %1, so it does not follow that project's linked folder.")
                                   .arg(original->toStdString()))}};
    }
    if (!folder) {
        return {stored};
    }
    if (!QFileInfo(*folder).isDir()) {
        return {stored,
                {db::errorIn(folder->toStdString(), "no-linked-folder",
                             FileText::tr("The linked folder is not there, so its changes are not known. Link the "
                                          "project again, or unlink it."))}};
    }
    const SyncResult pulled = pull(stored, *folder, {}, Purpose::Look);
    // A conflict keeps out one cell, and not the rest of its table.
    const db::ChangeSet incoming = pulled.conflicts.empty()
                                       ? pulled.incoming
                                       : pull(stored, *folder, {.all = db::Side::Ours}, Purpose::Look).incoming;
    CurrentState current{incoming.changes.empty() ? stored : db::withChanges(stored, incoming)};
    current.pulled = isGitAtWork(*folder) ? std::nullopt : std::optional(pulled);
    for (const db::Conflict& conflict : pulled.conflicts) {
        current.stale.push_back(
            {.code = "conflict",
             .message = FileText::tr("It was changed both in the project (ours) and in the linked folder (theirs): %1. "
                                     "Make them agree, or run `sync --prefer ours` or `theirs`.")
                            .arg(describeConflict(conflict)),
             .table = conflict.table,
             .file = conflict.address()});
    }
    for (const LinkNotice& notice : pulled.notices) {
        if (notice.kind == LinkNotice::Kind::Waiting) {
            current.stale.push_back({.code = "unreadable-linked-file",
                                     .message = notice.message,
                                     .table = notice.table,
                                     .file = notice.place()});
        }
    }
    append(current.stale, pulled.warnings);
    return current;
}

CurrentState loadCurrent(const QString& projectPath) {
    return withFolderChanges(db::ProjectFile(projectPath).load(), projectPath);
}

} // namespace hs::app
