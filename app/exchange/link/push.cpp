#include "app/exchange/files/designer_columns.h"
#include "app/exchange/files/encodings.h"
#include "app/exchange/files/hold_back.h"
#include "app/exchange/files/preview_references.h"
#include "app/exchange/files/read_options.h"
#include "app/exchange/link/sheet_push.h"
#include "app/exchange/link/source_push.h"
#include "app/exchange/link/survey.h"
#include "db/base/names.h"
#include "db/formats/sheet_path.h"
#include "db/merge/merge.h"
#include "db/side/source_side.h"
#include "db/sources/problem_places.h"
#include "db/split/table_files.h"

#include <QDir>

namespace hs::app {
namespace {

struct TablePlan {
    std::string table;
    std::string file{};
    /// To be made what `files` has. Empty when the table is left alone.
    std::set<std::string> paths{};
    db::Files files{};
    bool isNeeded = false;
    /// Its keys, or the cells that name other rows, differ from the base's.
    bool changesNames = false;
    /// The changed keys and references cannot be written now.
    bool isBlocked = true;
};

class Pusher {
public:
    Pusher(const db::ProjectState& state, const QString& folder, bool asTyped)
        : whole_(state), state_(db::withTablePerFile(state)), folder_(folder),
          survey_(state_, folder, Purpose::Sync, false), sheets_(folder, survey_, result_), asTyped_(asTyped),
          isFirst_(!state.base.contains(db::sideProjectFile)) {}

    SyncResult run() {
        std::vector<TablePlan> plans;
        for (const std::string& name : survey_.tables) {
            attempt(name, [&] { plans.push_back(planTable(name)); });
        }
        // A rename is in several files, and the game must not get half of it.
        const TablePlan* blocker =
            findIf(plans, [](const TablePlan& plan) { return plan.changesNames && plan.isBlocked; });
        for (const TablePlan& plan : plans) {
            if (plan.changesNames && !plan.isBlocked && blocker != nullptr) {
                result_.notices.push_back(
                    {LinkNotice::Kind::Waiting, plan.file,
                     FileText::tr("Its keys have changed, as have those of %1, so the two are written together.")
                         .arg(blocker->file),
                     db::wholeTableName(plan.table)});
            } else if (!plan.paths.empty()) {
                attempt(plan.table, [&] {
                    std::set<std::string> paths = plan.paths;
                    if (db::isSheetPath(plan.file) && plan.files.contains(plan.file) && paths.erase(plan.file) > 0) {
                        sheets_.push(plan.table, plan.files);
                    }
                    write(paths, plan.files, plan.isNeeded);
                });
            }
        }
        attempt("", [&] { pushSourceTables(); });
        for (const auto& entry : survey_.assets) {
            const std::vector<std::string>& paths = entry.second;
            const db::Asset* ours = entryOf(state_.assets, entry.first);
            if (survey_.areUnchanged(paths)) {
                attempt("", [&] {
                    write({paths.begin(), paths.end()},
                          ours != nullptr ? db::Files{{paths.front(), *ours->bytes}} : db::Files());
                });
            }
        }
        const std::string* project = entryOf(survey_.disk, db::sideProjectFile);
        const bool wroteSideFiles = std::ranges::any_of(
            result_.written, [](const std::string& path) { return path.starts_with(db::sideFolder); });
        attempt("", [&] {
            const std::string bytes = project == nullptr ? db::writeSideProject(state_)
                                      : wroteSideFiles   ? db::inCurrentFormat(*project)
                                                         : *project;
            write({db::sideProjectFile},
                  {{db::sideProjectFile, searchedFilesOf(whole_).empty() ? bytes : db::asSearchedFolder(bytes)}});
        });
        if (survey_.sideFolderIsGone) {
            result_.notices.push_back(
                {LinkNotice::Kind::Waiting, db::sideFolder,
                 FileText::tr("The side folder is gone, perhaps with another git branch. What it held is kept in the "
                              "project. Link the folder again to write it here.")});
        }
        remarkOnGameFiles();
        sheets_.remark();
        return std::move(result_);
    }

private:
    void remarkOnGameFiles() {
        std::vector<Problem> warnings;
        checkPreviewReferences(whole_, warnings);
        db::locateProblems(whole_, warnings);
        for (const Problem& warning : warnings) {
            result_.notices.push_back({LinkNotice::Kind::Remark, warning.file, warning.column + ": " + warning.message,
                                       warning.table, warning.row, warning.line});
        }
    }

    template <class Work>
    void attempt(const std::string& table, const Work& work) {
        try {
            work();
        } catch (const db::Error& error) {
            result_.notices.push_back(noticeOf(LinkNotice::Kind::Waiting, error, table));
        }
    }

    void pushSourceTables() {
        if (whole_.sources.empty()) {
            return;
        }
        for (const auto& entry : pushSources(whole_, folder_, problems(), result_).tables()) {
            const db::Table& table = entry.second;
            if (const auto paths = db::sourceSidePaths(table.name());
                table.layout().fromSources && survey_.areUnchanged(paths)) {
                attempt(table.name(),
                        [&] { write(paths, db::writeSourceSide(table, db::parkedIn(survey_.base, table))); });
            }
        }
    }

    const std::vector<Problem>& problems() {
        if (!problems_) {
            problems_ = faultsIn(whole_);
        }
        return *problems_;
    }

    std::vector<Problem> faultsOf(const db::Table& ours, const std::optional<db::FolderTable>& base) {
        std::vector<Problem> faults = problems();
        if (!asTyped_) {
            checkExecutableText(ours, [&] { return versionsOf(ours, base); }, faults);
        }
        return faults;
    }

    TableVersions versionsOf(const db::Table& ours, const std::optional<db::FolderTable>& base) const {
        const db::SeenFile* last = entryOf(state_.seen, db::flattenedPath(ours.layout().fileName));
        return {base && !base->previewOnly ? std::optional(base->table) : std::nullopt,
                last != nullptr ? readLike(ours, *last) : std::nullopt};
    }

    /// A designer-only column that the folder's file lacks goes into the side files.
    db::Table withColumnsOfFolder(const db::Table& table) const {
        const std::string& name = table.layout().fileName;
        const db::BaseFile* file = entryOf(state_.base, name);
        return withDesignerFieldsOf(
            table, {.bytes = file != nullptr ? file->bytes : nullptr, .isSheet = db::isSheetPath(name)});
    }

    TablePlan planTable(const std::string& name) {
        const db::Table* stored = entryOf(state_.tables(), name);
        const bool hasBase =
            survey_.base.contains(db::manifestPath(name)) && survey_.base.contains(db::dataPathOf(name, survey_.base));
        const std::optional<db::FolderTable> base =
            hasBase ? std::optional(db::readFolderTable(name, survey_.base)) : std::nullopt;
        std::set<std::string> paths = survey_.pathsOf(name);
        TablePlan plan{name};
        if (stored == nullptr || !stored->isInUse()) {
            plan.paths =
                survey_.isTableUnchanged(name) && (!base || !base->table.layout().isImported()) ? paths : plan.paths;
            return plan;
        }
        const db::Table ours = withColumnsOfFolder(*stored);
        plan.file = ours.layout().fileName;
        plan.changesNames = base && !base->previewOnly && keysAndReferencesOf(ours) != keysAndReferencesOf(base->table);
        if (!survey_.isTableUnchanged(name)) {
            return plan;
        }
        bool holdsNames = false;
        const bool previewOnly = state_.isPreviewOnly(ours);
        const auto filesOf = [&](const db::Table& table) {
            return db::writeFolderTable(table, previewOnly, base ? base->unplaced : db::Unplaced());
        };
        db::Files files;
        try {
            files = filesOf(ours);
            const std::string path = db::dataPathOf(name, files);
            if (!paths.contains(path) && survey_.disk.contains(path)) {
                throw db::Error(path, FileText::tr("The table %1 would be written over this file, which is not its "
                                                   "own. Rename or remove the file.")
                                          .arg(name));
            }
            const std::string* cells = entryOf(files, db::sideCellsPath(name));
            if (!previewOnly &&
                (!matchesCurrent(path, &files[path]) || !matchesCurrent(db::sideCellsPath(name), cells))) {
                const std::optional<db::Table> sound = withoutFaultyEdits(
                    ours, whole_.tables().at(db::wholeTableName(name)),
                    base && !base->previewOnly ? &base->table : nullptr, faultsOf(ours, base), result_.notices);
                if (!sound) {
                    return plan;
                }
                holdsNames = keysAndReferencesOf(*sound) != keysAndReferencesOf(ours);
                files = filesOf(*sound);
                requireReadsBack(*sound, files);
                holdsNames =
                    holdsNames || (plan.changesNames && db::isSheetPath(path) && sheets_.wouldHoldNames(name, files));
            }
        } catch (const db::Error& error) {
            result_.notices.push_back(noticeOf(LinkNotice::Kind::HeldBack, error, name));
            result_.notices.back().remedy = canEncode(ours) ? LinkNotice::Remedy::None : LinkNotice::Remedy::Encoding;
            return plan;
        }
        if (base && base->table.layout().isImported()) {
            // A game's file is never deleted, even if its table has moved to another.
            paths.erase(db::dataPathOf(name, survey_.base));
        }
        for (const auto& file : files) {
            paths.insert(file.first);
        }
        // Where names clash, they go by which file came first, and a teammate could not know that.
        const bool isNamedByPlace = ours.schema() == nullptr && plan.file.find('/') != std::string::npos &&
                                    plan.file.find('/' + name + '.') == std::string::npos;
        const std::string& manifest = files[db::manifestPath(name)];
        const std::string* onDisk = entryOf(survey_.disk, db::manifestPath(name));
        plan.isNeeded = onDisk != nullptr ? db::knowsParts(manifest) && !db::knowsParts(*onDisk)
                                          : isNamedByPlace || db::isManifestNeeded(manifest);
        plan.paths = std::move(paths);
        plan.files = std::move(files);
        const QString file = QDir(folder_).filePath(QString::fromStdString(db::fileHolding(plan.file)));
        plan.isBlocked = plan.changesNames && (holdsNames || isOpenInSpreadsheet(file) ||
                                               !QFile(file).open(QIODevice::ReadWrite | QIODevice::ExistingOnly));
        return plan;
    }

    /// A row that read back as a comment would be doubled by the next merge.
    static void requireReadsBack(const db::Table& table, const db::Files& files) {
        std::set<RowId> written;
        table.forEachExportedCell([&](RowId row, const std::string&, const std::string& text) {
            if (!trimmed(text).empty()) {
                written.insert(row);
            }
        });
        if (db::readFolderTable(table.name(), files).table.rowCount() < written.size()) {
            throw db::Error(table.layout().fileName,
                            FileText::tr("The edit is held back: a row would be read as a comment or a description. Do "
                                         "not begin its first cell with #, // or _."));
        }
    }

    bool matchesCurrent(const std::string& path, const std::string* bytes) const {
        return isSameFile(entryOf(survey_.current, path), bytes);
    }

    /// Makes `paths` what `files` has, if any of them needs it.
    void write(std::set<std::string> paths, const db::Files& files, bool isNeeded = false) {
        std::erase_if(paths, [&](const std::string& path) {
            return survey_.sideFolderIsGone && path.starts_with(db::sideFolder);
        });
        if (!isFirst_ && !isNeeded && std::ranges::all_of(paths, [&](const std::string& path) {
                return matchesCurrent(path, entryOf(files, path));
            })) {
            return;
        }
        for (const std::string& path : paths) {
            const QString file = QDir(folder_).filePath(QString::fromStdString(path));
            const std::string* seen = entryOf(survey_.disk, path);
            if (!isSameFile(seen, entryOf(files, path)) && isOpenInSpreadsheet(file)) {
                throw db::Error(
                    path, FileText::tr("The file is open in a spreadsheet. Your edits are written when it is closed."));
            }
            if (const std::string now = QFileInfo::exists(file) ? db::readFile(file) : "";
                now != (seen != nullptr ? *seen : "")) {
                throw db::Error(path, FileText::tr("The file is being changed. It is merged first."));
            }
        }
        // The game's file goes first: it is the one that may turn out to be locked, and the side files describe it.
        std::vector<std::string> ordered(paths.begin(), paths.end());
        std::stable_partition(ordered.begin(), ordered.end(),
                              [](const std::string& path) { return !path.starts_with(db::sideFolder); });
        for (const std::string& path : ordered) {
            const std::string* bytes = entryOf(files, path);
            if (!isSameFile(entryOf(survey_.disk, path), bytes)) {
                putFolderFile(folder_, path, bytes);
                result_.written.push_back(path);
            }
            survey_.setBase(result_.record, path, bytes, bytes);
        }
    }

    const db::ProjectState& whole_;
    /// With a table for each file.
    const db::ProjectState state_;
    QString folder_;
    const Survey survey_;
    SyncResult result_;
    SheetPusher sheets_;
    bool asTyped_;
    /// This is the first push since linking, so all that the folder lacks is written.
    bool isFirst_;
    std::optional<std::vector<Problem>> problems_;
};

} // namespace

SyncResult push(const db::ProjectState& state, const QString& folder, bool asTyped) {
    try {
        return Pusher(state, folder, asTyped).run();
    } catch (const db::Error& error) {
        return {.notices = {noticeOf(LinkNotice::Kind::Waiting, error)}};
    }
}

} // namespace hs::app
