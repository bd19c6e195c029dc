#include "app/workbench/shell/main_window.h"

#include "app/player/start_up.h"
#include "app/workbench/common/busy.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/lab/balance_workspace.h"
#include "app/workbench/lab/replay_bar.h"
#include "app/workbench/link/link_pane.h"
#include "app/workbench/panes/history_pane.h"
#include "app/workbench/panes/inspector.h"
#include "app/workbench/panes/navigator.h"
#include "app/workbench/panes/play_tools.h"
#include "app/workbench/panes/problems_pane.h"
#include "app/workbench/shell/game_strip.h"
#include "app/workbench/shell/menus.h"
#include "app/workbench/shell/prompt_bar.h"
#include "app/workbench/shell/start_page.h"
#include "app/workbench/shell/status_bar.h"
#include "app/workbench/views/formula_field.h"
#include "app/workbench/views/views_workspace.h"
#include "preview/preview_widget.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

#include <algorithm>

namespace hs::ui {

MainWindow::MainWindow()
    : design_(new DesignPage(document_)), balance_(new BalanceWorkspace(document_)),
      views_(new ViewsWorkspace(document_)), prompt_(new PromptBar(document_)),
      replays_(new ReplayBar(document_, play_)), navigator_(new Navigator(document_, *design_)),
      saveStatus_(new SaveStatus(shell_, link_)) {
    setWindowTitle("Hordesmith");
    setWindowIcon(themedIcon("app"));
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize roomy(1600, 940);
        const QSize frame(16, 48);
        resize(roomy.boundedTo(screen()->availableSize() - frame));
        setWindowState(size() == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    rememberViewOptions(play_);
    fillToolBar(shell_);
    addPanes();
    QLabel* summary = makeLabel("text");
    summary->setObjectName("summary");
    connect(&document_, &Document::summaryChanged, summary, &QLabel::setText);
    auto* linkStatus = new LinkStatus(shell_, link_);
    statusBar()->addWidget(saveStatus_, 1);
    statusBar()->addPermanentWidget(new CheckStatus(document_));
    statusBar()->addPermanentWidget(summary);
    statusBar()->addPermanentWidget(linkStatus);
    fillMenuBar(shell_);
    followDocument();
    showMessages(linkStatus);
    applyStyleSheet();
    workspaces_.arrangeByDefault();
}

// No signal may reach a pane while the panes are being deleted.
MainWindow::~MainWindow() {
    finishTyping(); // An open editor would outlive the document.
    document_.disconnect();
    link_.disconnect();
    play_.disconnect();
}

void MainWindow::addPanes() {
    auto* start =
        new StartPage({actions_["openGraveyard"], actions_["openSample"], actions_["openFolder"], actions_["open"]},
                      ProjectFlows::recentProjects());
    connect(start, &StartPage::recentChosen, &flows_, &ProjectFlows::openProject);
    QWidget* pages = workspaces_.setPages(start, design_, balance_, views_, preview_.game());
    // The banner comes and goes with edits. Above the page it would move the grid under the pointer.
    setCentralWidget(makePanel(makeColumn({new GameStrip(shell_, link_), prompt_, replays_, {pages, 1}, banner_})));

    auto* problems = new ProblemsPane(document_);
    auto* tools = new PlayTools(play_, {actions_["play"], actions_["step"], actions_["restart"], actions_["newSeed"]});
    workspaces_.addDock(Dock::Navigator, "navigator", tr("Project"), navigator_);
    QDockWidget* previewDock =
        workspaces_.addDock(Dock::Preview, "preview", tr("Preview"), makePanel(makeColumn({workspaces_.preview()})));
    workspaces_.addDock(Dock::Inspector, "inspector", tr("Inspector"), new Inspector(document_));
    QDockWidget* problemsDock = workspaces_.addDock(Dock::Problems, "problems", tr("Problems"),
                                                    makePanel(makeRow({{problems, 1}, problems->narrowing()}, {}, 2)));
    workspaces_.addDock(Dock::History, "history", tr("History"), new HistoryPane(document_));
    workspaces_.addDock(Dock::Link, "link", tr("Linked folder"), new LinkPane(document_, link_));
    workspaces_.addDock(Dock::Tools, "tools", tr("Test tools"), tools);
    connect(&document_, &Document::edited, previewDock,
            [this, previewDock] { previewDock->setWindowTitle(markedIfGuess(document_, tr("Preview"))); });
    connect(problems, &QWidget::windowTitleChanged, problemsDock, &QWidget::setWindowTitle);
    connect(tools, &PlayTools::used, &workspaces_, &Workspaces::focusGame);
    connect(tools, &PlayTools::profileResetRequested, &profile_, &ProfileKeeper::reset);
}

void MainWindow::followDocument() {
    connect(&document_, &Document::opened, this, [this] {
        setWindowTitle(QFileInfo(document_.project()->path()).completeBaseName() + " — Hordesmith");
        workspaces_.setTablesOnly(false);
        workspaces_.show(Workspace::Design);
        profile_.open(document_.project()->path());
    });
    connect(&document_, &Document::revealRequested, this, [this](const CellRef& cell, bool inRawTable) {
        workspaces_.show(Workspace::Design);
        design_->reveal(cell, inRawTable);
    });
    connect(&document_, &Document::viewRequested, this, [this](const std::string& id) {
        views_->showView(id);
        workspaces_.show(Workspace::Views);
    });
    connect(&document_, &Document::newViewRequested, this, [this](const std::string& table) {
        workspaces_.show(Workspace::Views);
        views_->addViewOf(table);
    });
    connect(views_, &ViewsWorkspace::confirmed, this, [this] {
        workspaces_.show(Workspace::Design);
        design_->setSubject({});
    });
    connect(&document_, &Document::mapRequested, this, [this](const std::string& name) {
        workspaces_.show(Workspace::Design);
        design_->setSubject({Subject::Kind::Map, {}, name});
    });
}

void MainWindow::showMessages(const LinkStatus* linkStatus) {
    static constexpr int showForMs = 8000;
    connect(&profile_, &ProfileKeeper::failed, banner_, &Banner::showError, Qt::QueuedConnection);
    connect(&document_, &Document::editRefused, banner_, &Banner::showError);
    connect(&document_, &Document::editRedirected, this, [this](const QString& message, const CellRef& source) {
        banner_->showMessage(Banner::Tone::Error, message,
                             {{tr("Go to the source"), [this, source] { document_.reveal(source); }}});
    });
    connect(&document_, &Document::announced, banner_, &Banner::showDone);
    connect(&document_, &Document::backupFailed, this,
            [this](const QString& message) { banner_->showMessage(Banner::Tone::Warning, message); });
    connect(&document_, &Document::asked, this,
            [this](const QString& question, const QString& button, const std::function<void()>& proceed) {
                banner_->showMessage(Banner::Tone::Warning, question, {{button, proceed}, {tr("Cancel"), [] {}}});
            });
    connect(&document_, &Document::edited, this, [this, linkStatus] {
        if (banner_->text() != linkStatus->warning()) {
            banner_->hide(); // Any other message was about the data as it was.
        }
    });
    connect(&link_, &FolderLink::pulled, this, [this](const QStringList& files) {
        statusBar()->showMessage(tr("Merged in the changes to %1").arg(files.mid(0, 5).join(", ")), showForMs);
    });
    const QString unreadable = tr("A file was saved again and cannot be read, so its last version stays.");
    connect(&assets_, &AssetWatch::failed, this,
            [this, unreadable](const QString& message) { banner_->showError(unreadable + ' ' + message); });
    connect(&assets_, &AssetWatch::reloaded, this, [this, unreadable](const QString& file) {
        if (banner_->text().startsWith(unreadable)) {
            banner_->hide();
        }
        statusBar()->showMessage(tr("Reloaded %1").arg(QFileInfo(file).fileName()), showForMs);
    });
    connect(&assets_, &AssetWatch::foundChanged, this, [this](const QStringList& files) {
        banner_->showMessage(
            Banner::Tone::Warning,
            tr("These files differ from the project's copies. Reload them if they are the newer ones."),
            {{tr("Reload"), [this, files] { assets_.reload(files); }}}, files);
    });
}

bool MainWindow::isTyping() const {
    const QWidget* focused = focusWidget();
    const auto* editor = focused != nullptr ? qobject_cast<CellEditor*>(focused->parent()) : nullptr;
    const auto* grid = qobject_cast<const GridView*>(focused);
    const auto* formula = qobject_cast<const FormulaField*>(focused);
    return isBusy() || (formula != nullptr && formula->isModified()) || (editor != nullptr && editor->isEdited()) ||
           (grid != nullptr && grid->isTyping()) || QApplication::mouseButtons() != Qt::NoButton ||
           prompt_->isVisible();
}

void MainWindow::finishTyping() {
    design_->activeEditor().view()->finishComposing();
    QWidget* focused = QApplication::focusWidget();
    if (auto* grid = qobject_cast<GridView*>(focused)) {
        grid->finishComposing();
    } else if (auto* formula = qobject_cast<FormulaField*>(focused)) {
        formula->commit();
    } else if (focused != nullptr && qobject_cast<CellEditor*>(focused->parent()) != nullptr) {
        focused->clearFocus();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, [](const QUrl& url) { return url.isLocalFile(); })) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QStringList paths = toQtList(event->mimeData()->urls(), &QUrl::toLocalFile);
    event->setDropAction(Qt::CopyAction); // A move would have the file manager delete the files.
    event->accept();
    finishTyping();
    lab_.receive(paths, [this](const QStringList& rest) { flows_.drop(rest); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finishTyping();
    event->setAccepted(saveStatus_->mayClose());
    if (event->isAccepted()) {
        workspaces_.saveLayout();
        QSettings().setValue("geometry", saveGeometry());
    }
}

} // namespace hs::ui
