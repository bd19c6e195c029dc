#pragma once

#include "app/services/importer.h"
#include "app/workbench/document.h"
#include "app/workbench/shell/banner.h"

namespace hs::ui {

/// Opening, importing and exporting as the window does them: no question where a default will do, and every outcome
/// in the banner. The dialogs that pick paths are the window's.
class ProjectFlows : public QObject {
    Q_OBJECT

public:
    ProjectFlows(Document& document, Banner& banner) : document_(document), banner_(banner) {}

    /// What the command line or the start page names: a project, or a game's folder or files.
    void start(const QStringList& paths);
    void openProject(const QString& path);
    /// The user's own copy of the sample, which is made the first time.
    void openSample();
    void createProject(const QString& path, bool withSample);

    /// Into the open project, as one undo step.
    void import(const QStringList& paths, bool force = false);
    /// It stops and asks before it overwrites a file that someone else has changed.
    void exportTo(const QString& folder, bool overwrite = false);

    /// Where projects go that the user was not asked to place.
    static QString projectsFolder();
    static QStringList recentProjects();
    /// The last export's folder, or else the game's.
    QString exportFolder() const;

private:
    void startFromGame(const QStringList& paths, bool force);
    void resumeGame(const QStringList& paths);
    /// Says whether the plan may be applied, and if not, why.
    bool accept(const app::ImportPlan& plan, bool force, const std::function<void(bool force)>& again);
    void announce(const app::ImportPlan& plan, const QString& more);
    QStringList changedByOthers(const QString& folder) const;
    void open(const QString& path);
    void guarded(const std::function<void()>& work);

    Document& document_;
    Banner& banner_;
};

} // namespace hs::ui
