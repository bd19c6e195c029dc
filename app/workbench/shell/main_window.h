#pragma once

#include "app/player/language.h"
#include "app/player/profile_keeper.h"
#include "app/workbench/common/place.h"
#include "app/workbench/maps/asset_watch.h"
#include "app/workbench/shell/project_flows.h"
#include "preview/play_controller.h"

#include <QMainWindow>

class QComboBox;
class QStackedWidget;
class QToolButton;

namespace hs::preview {
class PreviewWidget;
}

namespace hs::ui {

class DesignPage;
class BalanceWorkspace;
class Navigator;
class ReplayBar;

/// The workbench. main_window.cpp ties the document to the preview. main_window_panes.cpp has its panes and workspaces,
/// main_window_menus.cpp its commands, main_window_lab.cpp its side of the lab and of replays, and
/// main_window_link.cpp its side of the linked folder and of files that change outside.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Workspace { Start, Design, Balance, Play };

    MainWindow();
    ~MainWindow() override;

    Document& document() { return document_; }
    ProjectFlows& flows() { return flows_; }
    FolderLink& link() { return link_; }
    BalanceWorkspace& balance() { return *balance_; }
    preview::PlayController& play() { return play_; }
    void setWorkspace(Workspace workspace);
    Workspace workspace() const { return workspace_; }
    /// Files from the command line or a drop. Replays and logs go to the lab, and the rest to `otherwise`.
    void receive(QStringList paths, const std::function<void(const QStringList&)>& otherwise);

signals:
    void languageWanted(hs::ui::Language language);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// In the list of stages, where a campaign's entry has its id.
    static constexpr int campaignRole = Qt::UserRole + 1;

    void makePanes();
    QWidget* makePreview();
    QDockWidget* addDock(const char* name, const QString& title, QWidget* pane);
    void arrangeByDefault();
    void sizeDocksByDefault();
    void rememberLayout();
    void restoreLayout();
    void followDocument();
    void followPlay();
    /// Gives the preview the newest data, and the boss editor's pattern while that is open.
    void loadPreview();
    void connectBosses();
    void followPlayhead();
    void focusGame();
    /// Commits a cell that is still being typed in, so that a command acts on what the designer sees.
    void finishTyping();
    bool isTyping() const;
    void connectDocument();
    void showSaved(bool isSaved);
    void warnOfUnsaved(const QString& message);

    QAction* addCommand(QMenu* menu, const char* name, const QString& text, const char* icon, const QKeySequence& keys,
                        const std::function<void()>& work);
    void makeFileMenu();
    void makeEditMenu();
    void makeViewMenu();
    void addLanguages(QMenu* menu);
    void makeRunMenu();
    void makeHelpMenu();
    void makeToolBar();
    QAction* command(const char* name) const;
    void askAndCreate(bool withSample);
    void askAndExport(app::ExportFormat format);
    void addTeamCommands(QMenu* menu);
    /// Those of the table that was last in use.
    QList<QAction*> tableCommands() const;
    std::vector<Place> places();

    void addLabCommands(QMenu* menu);
    void connectLab();
    void askAndMakePlaytest(bool isCurrentOnly);
    void reportingErrors(const std::function<void()>& work);
    void connectLink();
    void connectMaps();
    void askAndImport(const QString& filter);
    void followLink();
    void askAndLink();
    void showLinkPane();

    Document document_;
    preview::PlayController play_;
    ProfileKeeper profile_{play_};
    FolderLink link_;
    AssetWatch assets_{document_, [this] { return isTyping(); }};
    Banner* banner_;
    ProjectFlows flows_;

    Workspace workspace_ = Workspace::Start;
    QStackedWidget* pages_;
    DesignPage* design_;
    Navigator* navigator_ = nullptr;
    BalanceWorkspace* balance_ = nullptr;
    ReplayBar* replays_ = nullptr;
    /// Null without OpenGL.
    preview::PreviewWidget* game_ = nullptr;
    /// The game, or the words that say why there is none. It moves between its dock and the Play page.
    QWidget* preview_ = nullptr;
    QWidget* playPage_ = nullptr;
    QDockWidget* navigatorDock_ = nullptr;
    QDockWidget* previewDock_ = nullptr;
    QDockWidget* inspectorDock_ = nullptr;
    QDockWidget* problemsDock_ = nullptr;
    QDockWidget* historyDock_ = nullptr;
    QDockWidget* linkDock_ = nullptr;
    QDockWidget* toolsDock_ = nullptr;
    /// In their default order. Qt reorders its own list of children when a dock is raised.
    QList<QDockWidget*> docks_;
    QToolBar* toolBar_ = nullptr;
    QComboBox* stages_;
    QMenu* panesMenu_ = nullptr;
    QList<QAction*> commands_;
    /// Those that need an open project.
    QList<QAction*> projectCommands_;
    QToolButton* linkButton_ = nullptr;
    /// What the banner last said about the link.
    QString linkMessage_;

    bool mayCloseUnsaved_ = false;
};

} // namespace hs::ui
