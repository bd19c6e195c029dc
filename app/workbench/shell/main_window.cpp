#include "app/workbench/shell/main_window.h"

#include "app/workbench/panes/inspector.h"
#include "app/workbench/panes/navigator.h"
#include "app/workbench/panes/play_tools.h"
#include "app/workbench/panes/problems_pane.h"
#include "app/workbench/panes/titles.h"
#include "app/workbench/shell/launch.h"
#include "app/workbench/shell/start_page.h"
#include "app/workbench/theme.h"
#include "preview/preview_widget.h"

#include "app/workbench/lab/balance_workspace.h"
#include "app/workbench/lab/replay_bar.h"
#include "app/workbench/link/link_pane.h"
#include "app/workbench/panes/history_pane.h"
#include "app/workbench/shell/prompt_bar.h"
#include "app/workbench/tables/grid_view.h"
#include "app/workbench/tables/table_editor.h"
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <algorithm>

namespace hs::ui {
namespace {

using Phase = preview::PlayController::Phase;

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

MainWindow::MainWindow()
    : link_(document_, [this] { return isTyping(); }), banner_(new Banner), flows_(document_, link_, *banner_),
      pages_(new QStackedWidget), design_(new DesignPage(document_)), playPage_(makeHolder()), stages_(new QComboBox) {
    setWindowTitle("Hordesmith");
    setWindowIcon(themedIcon("app"));
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setContextMenuPolicy(Qt::NoContextMenu);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDockOptions(dockOptions() | GroupedDragging);
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize roomy(1600, 940);
        const QSize frame(16, 48);
        resize(roomy.boundedTo(screen()->availableSize() - frame));
        setWindowState(size() == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    rememberViewOptions(play_);
    makeFileMenu();
    makeEditMenu();
    makeViewMenu();
    makeRunMenu();
    makeHelpMenu();
    makeToolBar();
    makePanes();
    connectLink();
    connectMaps();
    connectLab();
    connectDocument();
    followDocument();
    connectBosses();
    arrangeByDefault();
}

void MainWindow::showSaved(bool isSaved) {
    statusBar()->findChild<QLabel*>()->setText((isSaved ? tr("Every edit is saved to %1") : tr("Not saved to %1"))
                                                   .arg(QDir::toNativeSeparators(document_.project()->path())));
}

void MainWindow::warnOfUnsaved(const QString& message) {
    showSaved(false);
    const auto save = [this] {
        if (const QString kept = document_.saveNow(); !kept.isEmpty()) {
            banner_->say(
                Banner::Tone::Done,
                tr("All edits are saved now. The damaged file is kept as %1.").arg(QFileInfo(kept).fileName()));
        }
    };
    banner_->say(Banner::Tone::Error, message, {{tr("Save now"), save}});
}

void MainWindow::connectDocument() {
    connect(&document_, &Document::opened, this, [this] {
        setWindowTitle(QFileInfo(document_.project()->path()).completeBaseName() + " — Hordesmith");
        showSaved(true);
        play_.load(nullptr, std::nullopt); // Another project's stage 1 is no live edit of this one's.
        play_.setLoadout({});
        followDocument();
        setWorkspace(Workspace::Design);
        profile_.open(document_.project()->path());
    });
    connect(
        &profile_, &ProfileKeeper::failed, this,
        [this](const QString& message) { banner_->say(Banner::Tone::Error, message); }, Qt::QueuedConnection);
    connect(&document_, &Document::changed, this, &MainWindow::followDocument);
    connect(&document_, &Document::revealRequested, this, [this](const CellRef& cell, bool inRawTable) {
        setWorkspace(Workspace::Design);
        design_->reveal(cell, inRawTable);
    });
    connect(&document_, &Document::asked, this,
            [this](const QString& question, const QString& button, const std::function<void()>& proceed) {
                banner_->say(Banner::Tone::Warning, question, {{button, proceed}, {tr("Cancel"), [] {}}});
            });
    connect(&document_, &Document::edited, this, [this] {
        if (banner_->text() != linkMessage_) {
            banner_->hide(); // Any other message was about the data as it was.
        }
    });
    connect(&document_, &Document::editRefused, this,
            [this](const QString& message) { banner_->say(Banner::Tone::Error, message); });
    connect(&document_, &Document::writeTrouble, this, [this](const QString& message) {
        if (message.isEmpty()) {
            showSaved(true);
            banner_->say(Banner::Tone::Done, tr("All edits are saved now."));
        } else {
            warnOfUnsaved(
                tr("Your edits are not saved yet. They are kept, and the next edit tries again. %1").arg(message));
        }
    });
    connect(&play_, &preview::PlayController::changed, this, &MainWindow::followPlay);
    connect(&play_, &preview::PlayController::ticked, this, &MainWindow::followPlayhead);
    connect(design_->waves(), &WaveBar::playRequested, this, [this](int wave) {
        document_.setCampaign(std::nullopt);
        play_.setStartWave(wave);
        play_.restart();
        play_.play();
        focusGame();
    });
}

void MainWindow::connectBosses() {
    BossPage* bosses = design_->bosses();
    connect(design_, &DesignPage::subjectChanged, this, &MainWindow::loadPreview);
    connect(bosses, &BossPage::rehearsalChanged, this, &MainWindow::loadPreview);
    connect(bosses, &BossPage::practiceRequested, this, [this] {
        play_.play();
        focusGame();
    });
    connect(bosses, &BossPage::fightRequested, this, [this](StageId stage, int wave, int phase) {
        document_.setStage(stage);
        loadPreview();
        play_.setStartWave(wave);
        play_.setBossPhase(phase);
        play_.restart();
        play_.play();
        focusGame();
    });
    connect(stages_, &QComboBox::activated, bosses, &BossPage::stopLoop);
}

void MainWindow::loadPreview() {
    const bool rehearses =
        game_ != nullptr && design_->subject().kind == Subject::Kind::Boss && workspace_ != Workspace::Balance;
    const bool bossIsFaulty = rehearses && design_->bosses()->loopIsBlocked();
    if (game_ != nullptr) {
        game_->setEmptyText(bossIsFaulty ? tr("This boss has an error. Fix it in Problems to play.")
                            : document_.campaign()
                                ? tr("This campaign cannot be played yet. Problems says what it needs.")
                            : document_.hasWaves() && !document_.wave() ? tr("Add a wave to play this stage.")
                            : document_.stage() ? tr("This stage has an error. Fix it in Problems to play.")
                                                : tr("Add a stage, or import your Stage.csv, to play."));
    }
    play_.load(game_ != nullptr && !bossIsFaulty ? document_.data() : nullptr,
               bossIsFaulty ? std::nullopt : document_.stage(), bossIsFaulty ? std::nullopt : document_.campaign());
    play_.rehearse(rehearses ? design_->bosses()->rehearsal() : std::nullopt);
    followPlayhead();
}

void MainWindow::followPlayhead() {
    const RunState* state = play_.run() != nullptr ? &play_.run()->state() : nullptr;
    design_->bosses()->setPlayhead(state);
    const bool isShown = state != nullptr && !state->setup.rehearsal && state->stage.id == document_.stage() &&
                         state->fightTick() > 0 && (!state->wave || state->wave->row.number == document_.wave());
    design_->charts()->setPlayhead(isShown ? std::optional(secondsAt(state->fightTick())) : std::nullopt);
}

// The panes refer to the document and the controller, so they go first.
MainWindow::~MainWindow() {
    document_.disconnect();
    link_.disconnect();
    play_.disconnect();
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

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
            [this](const char* table, RowId row) { document_.reveal({table, row}); });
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
    pages_->addWidget(playPage_);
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
    navigatorDock_ = addDock("navigator", tr("Project"), new Navigator(document_, *design_));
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
    if (designs) {
        const int side = width() * 30 / 100;
        resizeDocks({navigatorDock_, previewDock_}, {156, side}, Qt::Horizontal);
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
    arrangeByDefault();
    restoreState(QSettings().value("layout/" + nameOf(workspace)).toByteArray());
    if (workspace == Workspace::Play) {
        focusGame();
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

bool MainWindow::isTyping() const {
    const QWidget* focused = focusWidget();
    const auto* editor = focused != nullptr ? qobject_cast<CellEditor*>(focused->parent()) : nullptr;
    const auto* grid = qobject_cast<const GridView*>(focused);
    return (editor != nullptr && editor->isEdited()) || (grid != nullptr && grid->isTyping()) ||
           QApplication::mouseButtons() != Qt::NoButton || findChild<PromptBar*>()->isVisible();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::all_of(urls.begin(), urls.end(), [](const QUrl& url) { return url.isLocalFile(); })) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        paths += url.toLocalFile();
    }
    event->setDropAction(Qt::CopyAction); // A move would have the file manager delete the files.
    event->accept();
    finishTyping();
    receive(paths, [this](const QStringList& rest) { flows_.drop(rest); });
}

void MainWindow::finishTyping() {
    design_->activeEditor().view()->finishComposing();
    if (QWidget* focused = QApplication::focusWidget();
        focused != nullptr && qobject_cast<CellEditor*>(focused->parent()) != nullptr) {
        focused->clearFocus();
    }
}

void MainWindow::followDocument() {
    const db::Project* project = document_.project();
    for (QAction* action : std::as_const(projectCommands_)) {
        action->setEnabled(project != nullptr);
    }
    panesMenu_->setEnabled(project != nullptr);
    const auto nameStep = [&](const char* name, const QString& verb, const db::ChangeSet* step) {
        command(name)->setEnabled(step != nullptr);
        command(name)->setText(step != nullptr ? verb + ": " + toQt(step->label).replace("&", "&&") : verb);
    };
    nameStep("undo", tr("&Undo"), project != nullptr ? project->nextUndo() : nullptr);
    nameStep("redo", tr("&Redo"), project != nullptr ? project->nextRedo() : nullptr);

    int entry = 0;
    int current = -1;
    const auto list = [&](const QString& title, const QVariant& stage, const QVariant& campaign, bool isCurrent) {
        if (entry == stages_->count()) {
            stages_->addItem(title);
        }
        stages_->setItemText(entry, title);
        stages_->setItemData(entry, stage);
        stages_->setItemData(entry, campaign, campaignRole);
        current = isCurrent ? entry : current;
        ++entry;
    };
    for (const auto& [stage, row] : document_.stageRows()) {
        list(stageTitle(document_, stage), static_cast<int>(stage), {}, current < 0 && stage == document_.stage());
    }
    for (const auto& [campaign, row] : document_.campaignRows()) {
        list(campaignTitle(document_, campaign), {}, static_cast<int>(campaign), campaign == document_.campaign());
    }
    stages_->model()->removeRows(entry, stages_->count() - entry);
    stages_->setCurrentIndex(current);
    loadPreview();
    command("scale")->setEnabled(project != nullptr && !document_.hasWaves());
}

void MainWindow::followPlay() {
    const bool playing = play_.phase() == Phase::Playing;
    command("play")->setText(playing ? tr("&Pause") : tr("&Play"));
    command("play")->setIcon(themedIcon(playing ? "pause" : "play", &Theme::accent));
    for (const char* name : {"play", "restart", "newSeed", "bot"}) {
        command(name)->setEnabled(play_.phase() != Phase::Empty);
    }
    command("saveReplay")
        ->setEnabled(play_.phase() != Phase::Empty && play_.phase() != Phase::Ready && !play_.setup().rehearsal);
    command("step")->setEnabled(play_.phase() != Phase::Empty && play_.phase() != Phase::Over);
    command("bot")->setChecked(!play_.botName().empty());
    command("mute")->setChecked(play_.viewOptions().muted);
    command("mute")->setIcon(themedIcon(play_.viewOptions().muted ? "mute" : "sound"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finishTyping();
    try {
        if (document_.project() != nullptr && !mayCloseUnsaved_) {
            emit document_.closing();
            document_.project()->flush();
        }
    } catch (const db::Error& error) {
        QApplication::sendPostedEvents(&document_); // The failure's own notice, which would otherwise replace this one.
        const auto closeAnyway = [this] {
            mayCloseUnsaved_ = true;
            close();
        };
        banner_->say(
            Banner::Tone::Error,
            tr("The last edits are not saved. Fix the cause and close again, or export them. %1").arg(describe(error)),
            {{tr("Close and lose them"), closeAnyway}});
        event->ignore();
        return;
    }
    rememberLayout();
    QSettings().setValue("geometry", saveGeometry());
}

} // namespace hs::ui
