#pragma once

#include "app/exchange/import/importer.h"
#include "app/workbench/link/folder_link.h"
#include "app/workbench/shell/export_flow.h"

namespace hs::ui {

class ImportDialog;

/// Opening, importing and exporting as the window does them: no question where a default will do, and every outcome
/// in the banner. Commands has the dialogs that pick paths.
class ProjectFlows : public QObject {
    Q_OBJECT

public:
    ProjectFlows(Document& document, FolderLink& link, Banner& banner)
        : document_(document), link_(link), banner_(banner), export_(document, banner) {}

    /// What the command line or the start page names: a project, or a game's folder or files.
    void start(const QStringList& paths);
    void openProject(const QString& path);
    /// The user's own copies of the samples, each made the first time.
    void openSample();
    void openGraveyard();
    void createProject(const QString& path, const db::ProjectState& contents);
    /// Takes the open project back to one of its backups, as one undo step.
    void restore(const db::Backup& backup);

    /// Shows the import dialog, and then imports into the open project as one undo step.
    void reviewImport(const QStringList& paths);
    /// What is dropped on the window: a project or another game's root is opened, and anything else imported.
    void drop(const QStringList& paths);
    void link(const QString& folder);
    void compareWith(const QString& path);
    void exportTo(const QString& folder, app::ExportFormat format = app::ExportFormat::Csv) {
        export_.run({folder, format});
    }

    /// Where projects go that the user was not asked to place.
    static QString projectsFolder();
    static QStringList recentProjects();
    QString exportFolder() const { return export_.lastFolder(); }

private:
    using ImportWith = std::function<void(const app::ImportOptions& options, bool force)>;

    void startFromGame(const QStringList& paths, const app::ImportOptions& options, bool force);
    void import(const QStringList& paths, const app::ImportOptions& options = {}, bool force = false);
    void applyImport(const app::ImportPlan& plan, const QStringList& paths, const app::ImportOptions& options,
                     bool force);
    ImportDialog* review(const db::ProjectState& state, const QString& projectPath, const QStringList& paths,
                         const ImportWith& proceed);
    /// The window goes on painting meanwhile, since a large game takes a while.
    app::ImportPlan planned(const db::ProjectState& state, const QString& projectPath, const QStringList& paths,
                            const app::ImportOptions& options = {}) const;
    /// Whether the folder is, or lies in, the one that the project was begun from or is linked to.
    bool isOfOpenGame(const QString& folder) const;
    void resumeGame(const QStringList& paths);
    /// Says whether the plan may be applied, and if not, why. With `force`, the designer has seen its errors.
    bool accept(const app::ImportPlan& plan, const QStringList& paths, const app::ImportOptions& options, bool force,
                const ImportWith& again, const std::function<void()>& review);
    void announce(const app::ImportPlan& plan, const QString& more, const QStringList& paths,
                  std::vector<Banner::Button> buttons = {});
    void open(const QString& path);
    void offerBackup(const db::Error& damage);
    /// Shows a db::Error in the banner, with the offer of a backup if the project is damaged or gone.
    void guarded(const std::function<void()>& work);

    Document& document_;
    FolderLink& link_;
    Banner& banner_;
    ExportFlow export_;
};

} // namespace hs::ui
