#include "app/workbench/shell/project_flows.h"

#include "app/services/analysis/built_ins.h"
#include "app/services/export/exporter.h"
#include "app/services/export/preview_references.h"
#include "app/services/link/folder_files.h"
#include "app/services/restore.h"
#include "app/workbench/import/diff_view.h"
#include "app/workbench/import/import_dialog.h"
#include "core/data/text.h"

#include <QSettings>
#include <QStandardPaths>

namespace hs::ui {
namespace {

using Tone = Banner::Tone;

/// A key in the user's settings for one fact about one path.
QString keyFor(const char* fact, const QString& path) {
    return QLatin1String(fact) + '/' + toQt(db::hashOf(QFileInfo(path).absoluteFilePath().toStdString())).left(16);
}

bool isProjectOf(const QString& path, const QString& gameFolder) {
    try {
        const db::ProjectState state = db::ProjectFile(path).load();
        return app::linkedFolderOf(state, path).value_or(app::gameFolderOf(state, path).value_or(QString())) ==
               gameFolder;
    } catch (const db::Error&) {
        return false;
    }
}

/// They have no columns to review.
bool areAssets(const QStringList& paths) {
    return std::all_of(paths.begin(), paths.end(), [](const QString& path) {
        return path.endsWith(".json", Qt::CaseInsensitive) || app::isAssetFile(path);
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

QString ProjectFlows::exportFolder() const {
    const QString& path = document_.project()->path();
    return QSettings()
        .value(keyFor("exportFolder", path),
               app::gameFolderOf(document_.state(), path).value_or(QFileInfo(path).absolutePath()))
        .toString();
}

void ProjectFlows::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const db::Damaged& damage) {
        offerBackup(damage);
    } catch (const db::Error& error) {
        QFileInfo::exists(toQt(error.place())) ? banner_.say(Tone::Error, describe(error)) : offerBackup(error);
    }
}

void ProjectFlows::offerBackup(const db::Error& damage) {
    const QString path = toQt(damage.place());
    const std::optional<db::Backup> backup = db::newestSoundBackup(path);
    if (!backup) {
        banner_.say(Tone::Error, describe(damage));
        return;
    }
    const auto replace = [this, path, backup = *backup] {
        guarded([&] {
            const QString kept = db::replaceWithBackup(path, backup.path);
            open(path);
            banner_.say(Tone::Done,
                        tr("Restored the backup of %1.").arg(app::timeText(backup)) +
                            (kept.isEmpty()
                                 ? ""
                                 : ' ' + tr("The damaged file is kept as %1.").arg(QFileInfo(kept).fileName())));
        });
    };
    banner_.say(Tone::Error,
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
        banner_.say(Tone::Done, (differs ? tr("Restored the backup of %1. Undo takes it back.")
                                         : tr("The backup of %1 is the same as the project."))
                                    .arg(app::timeText(backup)));
    });
}

void ProjectFlows::open(const QString& path) {
    constexpr int mostRecent = 8;
    document_.open(path);
    banner_.hide();
    QStringList recent = QStringList(document_.project()->path()) + recentProjects();
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, mostRecent));
}

void ProjectFlows::openProject(const QString& path) {
    guarded([&] { open(path); });
}

void ProjectFlows::createProject(const QString& path, bool withSample) {
    guarded([&] {
        db::ProjectFile::create(path, withSample ? app::sampleProject() : db::ProjectState());
        open(path);
    });
}

void ProjectFlows::openSample() {
    const QString path = projectsFolder() + "/Sample.horde";
    QFileInfo::exists(path) ? openProject(path) : createProject(path, true);
}

void ProjectFlows::start(const QStringList& paths) {
    const QStringList importable{"csv", "tsv", "txt", "tmx", "tmj", "json", "png", "wav", "xlsx", "xlsm", "xls"};
    if (const QFileInfo first(paths.front()); first.isDir() || importable.contains(first.suffix().toLower()) ||
                                              (!first.exists() && first.suffix().isEmpty())) {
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
            banner_.say(Tone::Done, tr("Built the project from this folder, and linked the two. Edits are written "
                                       "there as you make them."));
            return;
        }
        const db::ProjectState empty;
        const app::ImportPlan plan = app::planImport(empty, path, paths, options);
        const ImportWith again = [this, paths](const app::ImportOptions& chosen, bool forced) {
            startFromGame(paths, chosen, forced);
        };
        if (accept(
                plan, force, [again, options](bool forced) { again(options, forced); },
                [=, this] { review({}, path, paths, again); })) {
            db::ProjectFile::create(path, db::withChanges(empty, plan.changes));
            open(path);
            const bool hasSheets = std::any_of(plan.files.begin(), plan.files.end(),
                                               [](const app::ImportedFile& file) { return file.isSheet; });
            const std::vector<Banner::Button> linkIt{{tr("Link the folder"), [this, folder] { link(folder); }}};
            announce(plan,
                     hasSheets ? QString() : tr("Your files stay as they are until you export, or link the folder."),
                     paths, hasSheets ? std::vector<Banner::Button>() : linkIt);
        }
    });
}

void ProjectFlows::review(const db::ProjectState& state, const QString& projectPath, const QStringList& paths,
                          const ImportWith& proceed) {
    auto* dialog = new ImportDialog(state, projectPath, paths, banner_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [dialog, proceed] { proceed(dialog->options(), dialog->forces()); });
    dialog->open();
}

void ProjectFlows::reviewImport(const QStringList& paths) {
    if (areAssets(paths)) {
        import(paths);
        return;
    }
    review(document_.state(), document_.project()->path(), paths,
           [this, paths](const app::ImportOptions& options, bool force) { import(paths, options, force); });
}

void ProjectFlows::drop(const QStringList& paths) {
    document_.project() == nullptr || paths.front().endsWith(".horde", Qt::CaseInsensitive) ? start(paths)
                                                                                            : reviewImport(paths);
}

void ProjectFlows::link(const QString& folder) {
    guarded([&] {
        link_.link(folder);
        banner_.say(
            Tone::Done,
            tr("Linked. Edits are written to %1, and changes made there come back. Commit its .hordesmith folder too.")
                .arg(QDir::toNativeSeparators(folder)));
    });
}

void ProjectFlows::compareWith(const QString& path) {
    guarded([&] { showComparison(document_, path, banner_.window()); });
}

/// The folder has been opened before. Its files are read again only when that cannot lose an edit.
void ProjectFlows::resumeGame(const QStringList& paths) {
    if (link_.folder()) {
        return;
    }
    if (!app::hasEditedImports(document_.state())) {
        import(paths);
        return;
    }
    const QStringList changed = changedByOthers(app::folderOf(paths.front()));
    banner_.say(
        changed.isEmpty() ? Tone::Done : Tone::Warning,
        changed.isEmpty()
            ? tr("Reopened your project for this folder, with your edits.")
            : tr("Reopened your project with your edits, but %1 changed in the folder since.").arg(changed.join(", ")),
        {{tr("Link and merge"), [this, paths] { link(app::folderOf(paths.front())); }},
         {tr("Import its files…"), [this, paths] { reviewImport(paths); }}});
}

bool ProjectFlows::accept(const app::ImportPlan& plan, bool force, const std::function<void(bool)>& again,
                          const std::function<void()>& review) {
    if (plan.isClean() || (force && !plan.unreadable)) {
        return true;
    }
    std::vector<Banner::Button> buttons{{tr("Try again"), [again] { again(false); }}};
    if (review) {
        buttons.insert(buttons.begin(), {tr("Review…"), review});
    }
    if (!plan.unreadable) {
        buttons.push_back({tr("Import anyway, and fix them here"), [again] { again(true); }});
    }
    banner_.say(Tone::Error, tr("Nothing was imported: %1.").arg(toQt(counted(countErrors(plan.problems), "error"))),
                buttons, problemLines(plan.problems));
    return false;
}

void ProjectFlows::announce(const app::ImportPlan& plan, const QString& more, const QStringList& paths,
                            std::vector<Banner::Button> buttons) {
    // Problems lists what is wrong with the data. What was noticed in the files' form is said only here.
    std::vector<Problem> remarks = app::newProblems(document_.problems(), plan.problems);
    std::erase_if(remarks, [](const Problem& problem) {
        return problem.code == "missing-column" && problem.column == "DurationSec";
    });
    if (paths.size() == 1 && QFileInfo(paths.front()).isFile() && app::isMapFile(paths.front())) {
        emit document_.mapRequested(QFileInfo(paths.front()).completeBaseName().toStdString());
    } else if (!remarks.empty() && !areAssets(paths)) {
        buttons.push_back({tr("Review…"), [this, paths] { reviewImport(paths); }});
    }
    banner_.say(remarks.empty() ? Tone::Done : Tone::Warning,
                tr("Imported %1. %2").arg(toQt(counted(plan.files.size(), "file")), more), buttons,
                problemLines(remarks));
}

void ProjectFlows::import(const QStringList& paths, const app::ImportOptions& options, bool force) {
    const app::ImportPlan plan = app::planImport(document_.state(), document_.project()->path(), paths, options);
    if (accept(
            plan, force, [=, this](bool forced) { import(paths, options, forced); },
            areAssets(paths) ? std::function<void()>() : [this, paths] { reviewImport(paths); })) {
        document_.edit([&] { return plan.changes; });
        announce(plan, tr("Undo takes it back."), paths);
    }
}

QStringList ProjectFlows::changedByOthers(const QString& folder) const {
    QStringList changed;
    for (const auto& [file, hash] : app::filesThatDiffer(document_.state(), folder)) {
        if (QSettings().value(keyFor("exported", QDir(folder).filePath(toQt(file)))).toString() != toQt(hash)) {
            changed += toQt(file);
        }
    }
    return changed;
}

void ProjectFlows::exportTo(const QString& folder, app::ExportFormat format, bool overwrite) {
    guarded([&] {
        const bool writesCsv = format == app::ExportFormat::Csv || format == app::ExportFormat::Unity;
        if (const QStringList changed = changedByOthers(folder); writesCsv && !overwrite && !changed.isEmpty()) {
            banner_.say(Tone::Warning,
                        tr("Nothing was exported: %1 in that folder is not what you imported or last exported.")
                            .arg(changed.join(", ")),
                        {{tr("Overwrite"), [this, folder, format] { exportTo(folder, format, true); }}});
            return;
        }
        const app::ExportResult result = app::exportTables(document_.state(), folder, format);
        if (countErrors(result.problems) > 0) {
            const auto asUtf8 = [this, folder, format] {
                document_.edit([&] { return app::convertUnencodableTables(document_.state()); });
                exportTo(folder, format, true);
            };
            banner_.say(Tone::Error, tr("Nothing was exported: a file's encoding cannot hold its text."),
                        {{tr("Export as UTF-8"), asUtf8}}, problemLines(result.problems));
            return;
        }
        QSettings settings;
        settings.setValue(keyFor("exportFolder", document_.project()->path()), folder);
        for (const std::string& file : result.files) {
            const QString path = QDir(folder).filePath(toQt(file));
            settings.setValue(keyFor("exported", path), toQt(db::hashOf(db::readFile(path))));
        }
        const std::size_t errors = countErrors(document_.problems());
        QString text =
            tr("Exported %1 to %2.").arg(toQt(counted(result.files.size(), "file")), QDir::toNativeSeparators(folder));
        text += result.previewOnly.empty()
                    ? QString()
                    : ' ' + tr("Left out as preview only: %1.").arg(toQt(joined(result.previewOnly)));
        text += errors == 0 ? QString()
                            : ' ' + tr("The project has %1, exported as typed.").arg(toQt(counted(errors, "error")));
        std::vector<Banner::Button> buttons;
        if (std::any_of(result.problems.begin(), result.problems.end(),
                        [](const Problem& problem) { return problem.code == "preview-only-reference"; })) {
            buttons.push_back({tr("Export the missing tables too"), [this, folder, format] {
                                   document_.edit([&] { return app::exportNamedTables(document_.state()); });
                                   exportTo(folder, format, true);
                               }});
        }
        banner_.say(errors == 0 && result.problems.empty() ? Tone::Done : Tone::Warning, text, buttons,
                    problemLines(result.problems));
    });
}

} // namespace hs::ui
