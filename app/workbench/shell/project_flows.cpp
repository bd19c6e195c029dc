#include "app/workbench/shell/project_flows.h"

#include "app/analysis/analyzer.h"
#include "app/analysis/built_ins.h"
#include "app/editing/restore.h"
#include "app/editing/view_changes.h"
#include "app/exchange/files/folder_files.h"
#include "app/exchange/files/link_owner.h"
#include "app/exchange/search/game_search.h"
#include "app/workbench/common/busy.h"
#include "app/workbench/import/diff_view.h"
#include "app/workbench/import/import_dialog.h"
#include "db/derived/derived.h"
#include "db/formats/registry.h"
#include "db/sources/sources.h"

#include <QSettings>
#include <QStandardPaths>

#include <array>

namespace hs::ui {
namespace {

using Tone = Banner::Tone;

bool isProjectOf(const QString& path, const QString& gameFolder) {
    try {
        const db::ProjectState state = db::ProjectFile(path).load();
        return app::linkedFolderOf(state, path).value_or(app::gameFolderOf(state, path).value_or(QString())) ==
               gameFolder;
    } catch (const db::Error&) {
        return false;
    }
}

/// Maps, pictures and sounds have no columns to review.
bool areAssets(const QStringList& paths) {
    return std::ranges::all_of(paths, [](const QString& path) {
        return app::isAssetFile(path) ||
               (db::hasSuffixOf<db::MapFormat>(path.toStdString(), db::SharedSuffixes::With) &&
                !db::isSourceFile(path.toStdString()));
    });
}

} // namespace

QString ProjectFlows::projectsFolder() {
    const QString chosen = qEnvironmentVariable("HORDESMITH_PROJECTS");
    return chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Hordesmith"
                            : chosen;
}

QStringList ProjectFlows::recentProjects() {
    QStringList recent = QSettings().value("recent").toStringList();
    recent.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return recent;
}

void ProjectFlows::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const db::Damaged& damage) {
        offerBackup(damage);
    } catch (const db::Error& error) {
        QFileInfo::exists(toQt(error.place())) ? banner_.showError(describe(error)) : offerBackup(error);
    }
}

void ProjectFlows::offerBackup(const db::Error& damage) {
    const QString path = toQt(damage.place());
    const std::optional<db::Backup> backup = db::newestSoundBackup(path);
    if (!backup) {
        banner_.showError(describe(damage));
        return;
    }
    const auto replace = [this, path, backup = *backup] {
        guarded([&] {
            const QString kept = db::replaceWithBackup(path, backup.path);
            open(path);
            banner_.showDone(
                tr("Restored the backup of %1.").arg(app::timeText(backup)) +
                (kept.isEmpty() ? "" : ' ' + tr("The damaged file is kept as %1.").arg(QFileInfo(kept).fileName())));
        });
    };
    banner_.showMessage(Tone::Error,
                        (QFileInfo::exists(path) ? tr("%1 is damaged, and was left as it is.") : tr("%1 is gone."))
                            .arg(QDir::toNativeSeparators(path)),
                        {{tr("Restore the backup of %1").arg(app::timeText(*backup)), replace}});
}

void ProjectFlows::restore(const db::Backup& backup) {
    guarded([&] {
        db::ChangeSet changes = app::restoreChanges(document_.state(), backup);
        const bool differs = document_.edit([&] { return std::move(changes); });
        document_.saveNow(); // The file may be the reason for restoring.
        document_.project()->flush();
        banner_.showDone((differs ? tr("Restored the backup of %1. Undo takes it back.")
                                  : tr("The backup of %1 is the same as the project."))
                             .arg(app::timeText(backup)));
    });
}

void ProjectFlows::open(const QString& path) {
    constexpr int mostRecent = 8;
    document_.open(path);
    banner_.hide();
    if (const std::optional<QString> original = app::originalOf(document_.state(), document_.project()->path())) {
        banner_.showMessage(
            Tone::Warning,
            tr("This is a copy of %1, so it is not linked: its edits are not written to the game's folder.")
                .arg(QDir::toNativeSeparators(*original)));
    }
    document_.project()->record(app::claimLink(document_.state(), document_.project()->path()));
    QStringList recent = QStringList(document_.project()->path()) + recentProjects();
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, mostRecent));
}

void ProjectFlows::openProject(const QString& path) {
    guarded([&] { open(path); });
}

void ProjectFlows::createProject(const QString& path, const db::ProjectState& contents) {
    guarded([&] {
        db::ProjectFile::create(path, contents);
        open(path);
    });
}

void ProjectFlows::openSample() {
    const QString path = projectsFolder() + "/Sample.horde";
    QFileInfo::exists(path) ? openProject(path) : createProject(path, app::sampleProject());
}

void ProjectFlows::openGraveyard() {
    const QString path = projectsFolder() + "/Graveyard.horde";
    QFileInfo::exists(path) ? openProject(path) : createProject(path, app::graveyardProject());
}

void ProjectFlows::start(const QStringList& paths) {
    const bool isImportable = db::hasSuffixOf<db::FileFormat>(paths.front().toStdString(), db::SharedSuffixes::With) ||
                              db::isSourceFile(paths.front().toStdString());
    if (const QFileInfo first(paths.front());
        first.isDir() || isImportable || (!first.exists() && first.suffix().isEmpty())) {
        startFromGame(paths, {}, false);
        return;
    }
    guarded([&] {
        open(paths.front());
        if (paths.size() > 1) {
            reviewImport(paths.mid(1));
        }
    });
}

/// The project goes into the projects folder, not the game's, where Unity would take it for an asset.
void ProjectFlows::startFromGame(const QStringList& paths, const app::ImportOptions& options, bool force) {
    const QString folder = app::folderOf(paths.front());
    const QString stem = projectsFolder() + '/' + (QDir(folder).isRoot() ? "Game" : QDir(folder).dirName());
    QString path = stem + ".horde";
    for (int number = 2; QFileInfo::exists(path) && !isProjectOf(path, folder); ++number) {
        path = QStringLiteral("%1 %2.horde").arg(stem, QString::number(number));
    }
    guarded([&] {
        if (QFileInfo::exists(path)) {
            open(path);
            resumeGame(paths);
            return;
        }
        if (app::hasSideFolder(paths.front())) { // A colleague's: all of the project is in it.
            db::ProjectFile::create(path, {});
            open(path);
            document_.project()->record(app::linkChanges(document_.state(), path, folder));
            app::syncNow(*document_.project());
            open(path); // Again, so that its arrival is no undo step.
            banner_.showDone(tr(
                "Built the project from this folder, and linked the two. Edits are written there as you make them."));
            return;
        }
        const db::ProjectState empty;
        const app::ImportPlan plan = planned(empty, path, paths, options);
        const ImportWith again = [this, paths](const app::ImportOptions& chosen, bool forced) {
            startFromGame(paths, chosen, forced);
        };
        if (accept(plan, paths, options, force, again, [=, this] { review({}, path, paths, again); })) {
            whileBusy(banner_.window(), tr("Making the project…"),
                      [&] { db::ProjectFile::create(path, db::withChanges(empty, plan.changes)); });
            open(path);
            // One file of an engine's is read together with the rest of its game.
            const QString game = app::gameFolderOf(document_.state(), path).value_or(folder);
            std::vector<Banner::Button> buttons;
            if (!document_.isGuess()) { // Or else the strip offers it, once the questions are out of the way.
                buttons.push_back({tr("Link the folder"), [this, game] { link(game); }});
            }
            announce(plan, tr("Your files stay as they are until you export, or link the folder."), paths, buttons);
        }
    });
}

app::ImportPlan ProjectFlows::planned(const db::ProjectState& state, const QString& projectPath,
                                      const QStringList& paths, const app::ImportOptions& options) const {
    app::ImportPlan plan;
    // A copy, since a table fills its caches while the window reads it.
    whileBusy(banner_.window(), tr("Reading %1…").arg(QFileInfo(QDir::cleanPath(paths.front())).fileName()),
              [&, copy = state] { plan = app::planImport(copy, projectPath, paths, options); });
    return plan;
}

ImportDialog* ProjectFlows::review(const db::ProjectState& state, const QString& projectPath, const QStringList& paths,
                                   const ImportWith& proceed) {
    auto* dialog = new ImportDialog(state, projectPath, paths, banner_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [dialog, proceed] { proceed(dialog->options(), dialog->forces()); });
    dialog->open();
    return dialog;
}

void ProjectFlows::reviewImport(const QStringList& paths) {
    if (areAssets(paths)) {
        import(paths);
        return;
    }
    ImportDialog* dialog =
        review(document_.state(), document_.project()->path(), paths,
               [this, paths](const app::ImportOptions& options, bool force) { import(paths, options, force); });
    if (paths.size() == 1 && QFileInfo(paths.front()).isDir() && document_.state().hasRows() &&
        !isOfOpenGame(paths.front())) {
        dialog->offerInstead(tr("Open as a game of its own"), [this, paths] { start(paths); });
    }
}

bool ProjectFlows::isOfOpenGame(const QString& folder) const {
    const std::optional<QString> game = app::gameFolderOf(document_.state(), document_.project()->path());
    return std::ranges::any_of(std::array{game, link_.folder()}, [&](const std::optional<QString>& known) {
        return known && (app::folderOf(folder) + '/').startsWith(*known + '/');
    });
}

void ProjectFlows::drop(const QStringList& paths) {
    const auto isAnotherGame = [&] {
        return paths.size() == 1 && QFileInfo(paths.front()).isDir() && document_.state().hasRows() &&
               app::isSearched(paths.front()) && !isOfOpenGame(paths.front());
    };
    document_.project() == nullptr || paths.front().endsWith(".horde", Qt::CaseInsensitive) || isAnotherGame()
        ? start(paths)
        : reviewImport(paths);
}

void ProjectFlows::link(const QString& folder) {
    guarded([&] {
        link_.link(folder);
        banner_.showDone(
            tr("Linked. Edits are written to %1, and changes made there come back. Commit its .hordesmith folder too.")
                .arg(QDir::toNativeSeparators(folder)));
    });
}

void ProjectFlows::compareWith(const QString& path) {
    guarded([&] { showComparison(document_, path, banner_.window()); });
}

/// The folder has been opened before. What has changed there since is merged in.
void ProjectFlows::resumeGame(const QStringList& paths) {
    if (link_.folder()) {
        return;
    }
    if (const app::ImportPlan plan = planned(document_.state(), document_.project()->path(), paths);
        !plan.differences.empty() || plan.overwrites || plan.unreadable || !document_.state().hasRows()) {
        applyImport(plan, paths, {}, false);
        return;
    }
    banner_.showMessage(Tone::Done, tr("Reopened your project for this folder, with your edits."),
                        {{tr("Link the folder"), [this, paths] { link(app::folderOf(paths.front())); }}});
}

bool ProjectFlows::accept(const app::ImportPlan& plan, const QStringList& paths, const app::ImportOptions& options,
                          bool force, const ImportWith& again, const std::function<void()>& review) {
    if (plan.mayApply(force ? app::Consent::Overwriting : app::Consent::None)) {
        return true;
    }
    std::vector<Banner::Button> buttons{{tr("Try again"), [again, options] { again(options, false); }}};
    if (review) {
        buttons.insert(buttons.begin(), {tr("Review…"), review});
    }
    const auto isStillShown = [this, paths, options, shown = conflictsAmong(plan.problems)] {
        return shown.empty() ||
               shown == conflictsAmong(
                            app::planImport(document_.state(), document_.project()->path(), paths, options).problems);
    };
    const auto offer = [&](const QString& text, std::optional<db::Side> prefer, bool replace) {
        app::ImportOptions chosen = options;
        chosen.prefer = prefer;
        chosen.replace = replace;
        buttons.push_back({text, [=] { again(isStillShown() ? chosen : options, false); }});
    };
    if (!plan.unreadable && plan.hasConflicts()) {
        offer(tr("Keep mine"), db::Side::Ours, false);
        offer(tr("Take the file's"), db::Side::Theirs, false);
    } else if (!plan.unreadable && plan.overwrites) {
        offer(tr("Replace what the project has"), std::nullopt, true);
    } else if (!plan.unreadable) {
        buttons.push_back({tr("Import anyway, and fix them here"), [again, options] { again(options, true); }});
    }
    std::vector<Problem> reasons = plan.problems;
    std::erase_if(reasons, [&](const Problem& problem) { return plan.overwrites && !problem.isError(); });
    banner_.showMessage(Tone::Error,
                        plan.overwrites
                            ? tr("Nothing was imported: it would replace something that the project has.")
                            : tr("Nothing was imported: %1.")
                                  .arg(toQt(EditText::tr("%n error(s)", nullptr, countErrors(plan.problems)))),
                        buttons, problemLines(reasons));
    return false;
}

void ProjectFlows::announce(const app::ImportPlan& plan, const QString& more, const QStringList& paths,
                            std::vector<Banner::Button> buttons) {
    // Problems lists what is wrong with the data. What was noticed in the files' form is said only here.
    std::vector<Problem> listed = document_.analysis().problemsAtOnce();
    std::erase_if(listed, [](const Problem& problem) { return problem.code == "unread-file"; }); // Said in both.
    std::vector<Problem> remarks = app::newProblems(listed, plan.problems);
    std::erase_if(remarks, [](const Problem& problem) {
        return (problem.code == "missing-column" && problem.column == nameOf(&StageRow::durationSec)) ||
               (problem.isError() && problem.table.empty());
    });
    if (paths.size() == 1 && QFileInfo(paths.front()).isFile() && app::isMapFile(paths.front())) {
        emit document_.mapRequested(QFileInfo(paths.front()).completeBaseName().toStdString());
    } else if (!remarks.empty() && std::ranges::any_of(plan.files, &app::ImportedFile::hasOptions)) {
        buttons.push_back({tr("Review…"), [this, paths] { reviewImport(paths); }});
    }
    if (app::hasPlainTables(document_.state()) && (document_.isGuess() || !document_.stage())) {
        emit document_.viewRequested({});
    }
    const QStringList details =
        differenceLines(plan.discardsEdits || plan.overwrites ? plan.differences : app::removalsOf(plan)) +
        problemLines(remarks);
    // The files of an engine are listed by the tables that they fill.
    const bool areTables = std::ranges::any_of(plan.files, [this](const app::ImportedFile& file) {
        const db::Table* table = document_.table(file.table);
        return table != nullptr && table->layout().fromSources;
    });
    const QString count = areTables ? tr("%n table(s)", nullptr, static_cast<int>(plan.files.size()))
                                    : toQt(EditText::tr("%n file(s)", nullptr, plan.files.size()));
    banner_.showMessage(details.isEmpty() ? Tone::Done : Tone::Warning, tr("Imported %1. %2").arg(count, more), buttons,
                        details);
}

void ProjectFlows::import(const QStringList& paths, const app::ImportOptions& options, bool force) {
    applyImport(planned(document_.state(), document_.project()->path(), paths, options), paths, options, force);
}

void ProjectFlows::applyImport(const app::ImportPlan& plan, const QStringList& paths, const app::ImportOptions& options,
                               bool force) {
    const ImportWith again = [this, paths](const app::ImportOptions& chosen, bool forced) {
        import(paths, chosen, forced);
    };
    const auto reviewIt = [this, paths] { reviewImport(paths); };
    if (!accept(plan, paths, options, force, again, areAssets(paths) ? std::function<void()>() : reviewIt)) {
        return;
    }
    app::ImportOptions replacing = options;
    replacing.replace = true;
    std::vector<Banner::Button> buttons;
    if (std::ranges::any_of(plan.problems, [](const Problem& problem) {
            return problem.code == "edits-kept" || problem.code == "file-in-two-tables";
        })) {
        buttons.push_back({tr("Replace what the project has"), [again, replacing] { again(replacing, false); }});
    }
    guarded([&] {
        QString more = tr("Undo takes it back.");
        if (const QString copy = plan.backUp(*document_.project()); !copy.isEmpty()) {
            more += ' ' + tr("The project as it was is kept as %1").arg(QDir::toNativeSeparators(copy));
        }
        document_.edit([&] { return plan.changes; });
        announce(plan, more, paths, buttons);
    });
}

} // namespace hs::ui
