// The main window's panes, and how each workspace arranges them.
#include "app/workbench/common/theme.h"
#include "app/workbench/lab/balance_workspace.h"
#include "app/workbench/lab/replay_bar.h"
#include "app/workbench/link/link_pane.h"
#include "app/workbench/panes/history_pane.h"
#include "app/workbench/panes/inspector.h"
#include "app/workbench/panes/navigator.h"
#include "app/workbench/panes/play_tools.h"
#include "app/workbench/panes/problems_pane.h"
#include "app/workbench/shell/launch.h"
#include "app/workbench/shell/main_window.h"
#include "app/workbench/shell/prompt_bar.h"
#include "app/workbench/shell/start_page.h"
#include "preview/preview_widget.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

#include <algorithm>

namespace hs::ui {
namespace {

/// As its command and its remembered layout are called.
QString nameOf(MainWindow::Workspace workspace) {
    return workspace == MainWindow::Workspace::Play      ? "play"
           : workspace == MainWindow::Workspace::Balance ? "balance"
                                                         : "design";
}

QWidget* makeHolder() {
    auto* holder = new QWidget;
    (new QVBoxLayout(holder))->setContentsMargins({});
    return holder;
}

} // namespace

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* pane) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(pane);
    docks_ += dock;
    // Its tab names it, so a title bar would only take room from the charts.
    const auto fitTitleBar = [this, dock, none = new QWidget(dock)] {
        QWidget* wanted = !dock->isFloating() && !tabifiedDockWidgets(dock).isEmpty() ? none : nullptr;
        none->hide();
        if (dock->titleBarWidget() != wanted) {
            dock->setTitleBarWidget(wanted);
        }
    };
    connect(dock, &QDockWidget::visibilityChanged, dock, fitTitleBar, Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, dock, fitTitleBar, Qt::QueuedConnection);
    panesMenu_->addAction(dock->toggleViewAction());
    return dock;
}

QWidget* MainWindow::makePreview() {
    if (!preview::PreviewWidget::isSupported()) {
        QLabel* words = makeLabel("hint", noOpenGlText());
        words->setWordWrap(true);
        words->setAlignment(Qt::AlignCenter);
        words->setMargin(16);
        return words;
    }
    game_ = new preview::PreviewWidget(play_);
    connect(game_, &preview::PreviewWidget::spawnRowPicked, this,
            [this](TableId table, RowId row) { document_.reveal({nameOf(table), row}); });
    return game_;
}

void MainWindow::makePanes() {
    auto* start =
        new StartPage({command("openSample"), command("openFolder"), command("open")}, ProjectFlows::recentProjects());
    connect(start, &StartPage::recentChosen, &flows_, &ProjectFlows::openProject);
    pages_->setMinimumHeight(240); // A long banner squeezes the page, rather than pushing the window off the screen.
    pages_->addWidget(start);
    pages_->addWidget(design_);
    pages_->addWidget(balance_ = new BalanceWorkspace(document_));
    pages_->addWidget(playPage_ = makeHolder());
    QWidget* centre = makeHolder();
    centre->layout()->addWidget(banner_);
    centre->layout()->addWidget(new PromptBar(document_));
    centre->layout()->addWidget(replays_ = new ReplayBar(document_, play_));
    static_cast<QVBoxLayout*>(centre->layout())->addWidget(pages_, 1);
    setCentralWidget(centre);
    statusBar()->addWidget(makeLabel("hint"), 1);
    statusBar()->findChild<QLabel*>()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QLabel* summary = makeLabel("text");
    summary->setObjectName("summary");
    statusBar()->addPermanentWidget(summary);
    connect(&document_, &Document::summaryChanged, summary, &QLabel::setText);

    // The preview exists before the window is shown: adding OpenGL later would make Qt create the window again.
    preview_ = makePreview();
    auto* problems = new ProblemsPane(document_);
    auto* tools = new PlayTools(play_, {command("play"), command("step"), command("restart"), command("newSeed")});
    navigator_ = new Navigator(document_, *design_);
    // Room for its longest name. Qt narrows all panes alike with the window, and this one has nothing to give.
    navigator_->setMinimumWidth(160);
    navigatorDock_ = addDock("navigator", tr("Project"), navigator_);
    previewDock_ = addDock("preview", tr("Preview"), makeHolder());
    inspectorDock_ = addDock("inspector", tr("Inspector"), new Inspector(document_));
    problemsDock_ = addDock("problems", tr("Problems"), problems);
    historyDock_ = addDock("history", tr("History"), new HistoryPane(document_));
    linkDock_ = addDock("link", tr("Linked folder"), new LinkPane(document_, link_));
    toolsDock_ = addDock("tools", tr("Test tools"), tools);
    previewDock_->widget()->layout()->addWidget(preview_);
    connect(problems, &QWidget::windowTitleChanged, problemsDock_, &QWidget::setWindowTitle);
    connect(tools, &PlayTools::used, this, &MainWindow::focusGame);
    connect(tools, &PlayTools::profileResetRequested, &profile_, &ProfileKeeper::reset);
}

void MainWindow::arrangeByDefault() {
    const bool designs = workspace_ == Workspace::Design;
    for (QDockWidget* dock : std::as_const(docks_)) {
        dock->setFloating(false);
        addDockWidget(dock == navigatorDock_                                               ? Qt::LeftDockWidgetArea
                      : dock == problemsDock_ || dock == historyDock_ || dock == linkDock_ ? Qt::BottomDockWidgetArea
                                                                                           : Qt::RightDockWidgetArea,
                      dock);
        dock->setVisible(dock == toolsDock_ ? workspace_ == Workspace::Play
                                            : designs || (dock == problemsDock_ && workspace_ == Workspace::Balance &&
                                                          height() > 800));
    }
    tabifyDockWidget(problemsDock_, historyDock_);
    tabifyDockWidget(historyDock_, linkDock_);
    problemsDock_->raise();
    toolBar_->setVisible(workspace_ != Workspace::Start);
    sizeDocksByDefault();
}

void MainWindow::sizeDocksByDefault() {
    if (workspace_ == Workspace::Design) {
        const int side = width() * 30 / 100;
        resizeDocks({navigatorDock_, previewDock_}, {navigator_->minimumWidth(), side}, Qt::Horizontal);
        resizeDocks({previewDock_, inspectorDock_, problemsDock_},
                    {side * 3 / 4, height() - side * 3 / 4 - 100, std::max(112, height() / 7)}, Qt::Vertical);
    } else {
        resizeDocks({toolsDock_}, {240}, Qt::Horizontal);
        resizeDocks({problemsDock_}, {std::max(112, height() / 7)}, Qt::Vertical);
    }
}

void MainWindow::rememberLayout() {
    if (workspace_ != Workspace::Start) {
        QSettings().setValue("layout/" + nameOf(workspace_), saveState());
        QSettings().setValue("layout/" + nameOf(workspace_) + "Width", width());
    }
}

void MainWindow::restoreLayout() {
    const QString key = "layout/" + nameOf(workspace_);
    arrangeByDefault();
    restoreState(QSettings().value(key).toByteArray());
    // Panes that were sized for a much wider window keep their places, but would squeeze the editor.
    // A window that has just been maximized has yet to get its size.
    if ((isMaximized() ? screen()->availableSize().width() : width()) <
        QSettings().value(key + "Width").toInt() * 9 / 10) {
        sizeDocksByDefault();
    }
}

void MainWindow::setWorkspace(Workspace workspace) {
    command(qPrintable(nameOf(workspace) + "Workspace"))->setChecked(true);
    if (workspace == workspace_) {
        return;
    }
    rememberLayout();
    workspace_ = workspace;
    replays_->setGameIsShown(workspace != Workspace::Balance);
    loadPreview();
    pages_->setCurrentIndex(static_cast<int>(workspace));
    (workspace == Workspace::Play ? playPage_ : previewDock_->widget())->layout()->addWidget(preview_);
    previewDock_->toggleViewAction()->setEnabled(workspace == Workspace::Design);
    restoreLayout();
    if (workspace == Workspace::Play) {
        focusGame();
    } else if (workspace == Workspace::Balance) {
        balance_->setFocus();
    }
}

void MainWindow::focusGame() {
    if (workspace_ == Workspace::Balance) {
        setWorkspace(Workspace::Play);
    }
    if (game_ != nullptr) {
        if (workspace_ == Workspace::Design) {
            previewDock_->show();
            previewDock_->raise();
        }
        game_->activateWindow();
        game_->setFocus();
    }
}

} // namespace hs::ui
