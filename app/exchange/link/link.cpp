#include "app/exchange/files/file_memory.h"
#include "app/exchange/files/link_owner.h"
#include "app/exchange/link/survey.h"
#include "db/formats/registry.h"
#include "db/formats/sheet_path.h"
#include "db/split/table_files.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>
#include <iterator>

namespace hs::app {

db::ChangeSet claimLink(const db::ProjectState& state, const QString& projectPath) {
    const std::optional<QString> folder = linkedFolderOf(state, projectPath);
    if (!folder) {
        return unlinkChanges(state, projectPath);
    }
    const db::SwapProperty owner = ownerProperty(*folder, projectPath);
    const std::string* known = entryOf(state.properties, owner.name);
    const auto pathIn = [](const std::string& facts) { return facts.substr(0, facts.find('\n')); };
    const bool isNew =
        QFileInfo(*folder).isDir() && (known == nullptr || pathIn(*known) != pathIn(owner.value.value_or("")));
    return isNew ? db::ChangeSet{{}, {owner}} : db::ChangeSet();
}

db::ChangeSet linkChanges(const db::ProjectState& unlinked, const QString& projectPath, const QString& folder) {
    const db::ChangeSet ties = sheetTiesFor(unlinked, folder);
    db::ProjectState state = unlinked;
    db::ChangeSet(ties).swapWith(state);
    FoundFiles own = searchedFilesOf(state);
    const FoundFiles there = withKnownFiles({}, folder, own);
    append(own.tables, own.sources);
    if (const std::optional<QString> root = gameRootOver(folder, own.tables, true)) {
        throw db::Error(folder.toStdString(),
                        FileText::tr("This folder lies inside the game's. Link %1 instead.").arg(root->toStdString()));
    }
    const db::Files disk = readFilesAndSheets(folder, there, state);
    const QString absolute = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    const std::optional<QString> before = linkedFolderOf(state, projectPath);
    db::ChangeSet set{
        FileText::tr("Link"),
        {db::SwapProperty{db::property::linkedFolder,
                          QFileInfo(projectPath).absoluteDir().relativeFilePath(absolute + "/.").toStdString()},
         ownerProperty(absolute, projectPath)}};
    set.append(ties);
    // What the folder lacks was never there as far as the merge knows, so it is written and not taken as deleted.
    // Nor are another linked folder's files a base for this one's.
    const db::ProjectState perFile = db::withTablePerFile(state);
    for (const auto& entry : state.base) {
        const std::optional<std::string> table = db::manifestsTable(entry.first);
        const db::Table* held = table ? entryOf(perFile.tables(), *table) : nullptr;
        const bool lostItsFile =
            held != nullptr && !perFile.isPreviewOnly(*held) && !disk.contains(held->layout().fileName);
        if (!disk.contains(entry.first) || (before && *before != absolute) || lostItsFile ||
            entry.first == db::sideProjectFile) {
            set.changes.emplace_back(db::SwapBase{entry.first, std::nullopt});
        }
    }
    // What was last read or written there is the base, and failing that a file that was imported from anywhere.
    const FileMemory memory(state, projectPath);
    const SeenSources sources = memory.sourcesIn(absolute);
    for (const auto& [path, file] : sources) {
        if (QFileInfo::exists(absolute + '/' + QString::fromStdString(path))) {
            set.changes.emplace_back(db::SwapBase{path, asBaseFile(file)});
        }
    }
    const db::ProjectState::Tables untiedFiles = db::withTablePerFile(unlinked).tables();
    for (const auto& [name, table] : perFile.tables()) {
        const std::string& file = table.layout().fileName;
        const std::optional<db::SeenFile> seen = memory.at(QDir(absolute).filePath(QString::fromStdString(file)));
        const db::Table* untied = entryOf(untiedFiles, name);
        const db::SeenFile* base =
            seen && seen->bytes ? &*seen : memory.lastRead(untied != nullptr ? untied->layout().fileName : file);
        if (before != absolute && table.isInUse() && disk.contains(file) && base != nullptr &&
            base->isSheet == db::isSheetPath(file)) {
            set.changes.emplace_back(db::SwapBase{file, db::BaseFile{base->bytes, base->hash}});
        }
    }
    return set;
}

db::ChangeSet unlinkChanges(const db::ProjectState& state, const QString& projectPath) {
    db::ChangeSet set{FileText::tr("Unlink")};
    const std::optional<QString> folder = folderInProperty(state, db::property::linkedFolder, projectPath);
    if (!folder) {
        return set;
    }
    set.changes = {db::SwapProperty{db::property::linkedFolder, std::nullopt},
                   db::SwapProperty{db::property::linkedProject, std::nullopt}};
    // An export into the folder goes on from where the link was.
    FileMemory memory(state, projectPath);
    for (const auto& [name, table] : db::withTablePerFile(state).tables()) {
        if (const db::BaseFile* base = entryOf(state.base, table.layout().fileName);
            base != nullptr && table.isInUse() && !table.layout().fromSources) {
            memory.noteRead(QDir(*folder).filePath(QString::fromStdString(table.layout().fileName)),
                            seenAs(*base->bytes, name, db::isSheetPath(table.layout().fileName)));
        }
    }
    for (const auto& [path, file] : linkedSourcesOf(state)) {
        memory.noteRead(QDir(*folder).filePath(QString::fromStdString(path)), asSeenFile(path, file));
    }
    set.append(memory.changes());
    return set;
}

SyncResult syncNow(db::Project& project, const db::Choices& choices, bool asTyped) {
    const QString folder = linkedFolderOf(project.state(), project.path()).value();
    SyncResult result = pull(project.state(), folder, choices);
    project.apply(result.incoming);
    project.record(result.record);
    project.flush(); // No file is written from a state that the project could not keep.
    SyncResult pushed = push(project.state(), folder, asTyped);
    project.record(std::move(pushed.record));
    if (std::ranges::any_of(pushed.written,
                            [](const std::string& path) { return db::hasSuffixOf<db::WorkbookFormat>(path); })) {
        // For the new results of its formulas.
        const SyncResult again = pull(project.state(), folder, choices);
        project.apply(again.incoming);
        project.record(again.record);
    }
    project.flush();
    result.written = std::move(pushed.written);
    std::ranges::copy_if(pushed.notices, std::back_inserter(result.notices),
                         [&](const LinkNotice& notice) { return !contains(result.notices, notice); });
    return result;
}

bool SyncResult::isInStep() const {
    return conflicts.empty() &&
           std::ranges::count(notices, LinkNotice::Kind::Remark, &LinkNotice::kind) == std::ssize(notices);
}

Json SyncResult::json(const std::string& folder, const std::vector<db::Difference>& changes) const {
    const auto noticeJson = [](const LinkNotice& notice) {
        using enum LinkNotice::Kind;
        const char* kind = notice.kind == Waiting ? "waiting" : notice.kind == HeldBack ? "held-back" : "remark";
        return Json{{"kind", kind}, {"file", notice.file}, {"line", notice.line}, {"message", notice.message}};
    };
    return {{"folder", folder},
            {"inStep", isInStep()},
            {"read", read},
            {"written", written},
            {"changes", transformed(changes, differenceJson)},
            {"conflicts", transformed(conflicts, conflictJson)},
            {"notices", transformed(notices, noticeJson)}};
}

} // namespace hs::app
