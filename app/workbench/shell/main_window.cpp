#include "app/workbench/shell/main_window.h"

#include "app/workbench/common/theme.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/panes/design_page.h"
#include "app/workbench/shell/launch.h"
#include "app/workbench/shell/prompt_bar.h"
#include "app/workbench/tables/cell_editor.h"
#include "app/workbench/tables/grid_view.h"
#include "app/workbench/tables/table_editor.h"
#include "core/model/game_data.h"
#include "preview/preview_widget.h"

#include <QApplication>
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

#include <algorithm>

namespace hs::ui {

MainWindow::MainWindow()
    : link_(document_, [this] { return isTyping(); }), banner_(new Banner), flows_(document_, link_, *banner_),
      pages_(new QStackedWidget), design_(new DesignPage(document_)), stages_(new QComboBox) {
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
    applyStyleSheet();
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
            banner_->showMessage(
                Banner::Tone::Done,
                tr("All edits are saved now. The damaged file is kept as %1.").arg(QFileInfo(kept).fileName()));
        }
    };
    banner_->showMessage(Banner::Tone::Error, message, {{tr("Save now"), save}});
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
        [this](const QString& message) { banner_->showMessage(Banner::Tone::Error, message); }, Qt::QueuedConnection);
    connect(&document_, &Document::changed, this, &MainWindow::followDocument);
    connect(&document_, &Document::revealRequested, this, [this](const CellRef& cell, bool inRawTable) {
        setWorkspace(Workspace::Design);
        design_->reveal(cell, inRawTable);
    });
    connect(&document_, &Document::asked, this,
            [this](const QString& question, const QString& button, const std::function<void()>& proceed) {
                banner_->showMessage(Banner::Tone::Warning, question, {{button, proceed}, {tr("Cancel"), [] {}}});
            });
    connect(&document_, &Document::edited, this, [this] {
        if (banner_->text() != linkMessage_) {
            banner_->hide(); // Any other message was about the data as it was.
        }
    });
    connect(&document_, &Document::editRefused, this,
            [this](const QString& message) { banner_->showMessage(Banner::Tone::Error, message); });
    connect(&document_, &Document::backupFailed, this,
            [this](const QString& message) { banner_->showMessage(Banner::Tone::Warning, message); });
    connect(&document_, &Document::writeTrouble, this, [this](const QString& message) {
        if (message.isEmpty()) {
            showSaved(true);
            banner_->showMessage(Banner::Tone::Done, tr("All edits are saved now."));
        } else {
            warnOfUnsaved(
                tr("Your edits are not saved yet. They are kept, and the next edit tries again. %1").arg(message));
        }
    });
    connect(&play_, &preview::PlayController::changed, this, &MainWindow::followPlay);
    connect(&play_, &preview::PlayController::ticked, this, &MainWindow::followPlayhead);
    connect(design_->waves(), &WaveBar::playRequested, this, [this](int wave) {
        document_.selection().setCampaign(std::nullopt);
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
        document_.selection().setStage(stage);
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
        game_->setEmptyText(
            bossIsFaulty                       ? tr("This boss has an error. Fix it in Problems to play.")
            : document_.selection().campaign() ? tr("This campaign cannot be played yet. Problems says what it needs.")
            : document_.selection().hasWaves() && !document_.wave() ? tr("Add a wave to play this stage.")
            : document_.stage() ? tr("This stage has an error. Fix it in Problems to play.")
                                : tr("Add a stage, or import your Stage.csv, to play."));
    }
    play_.load(game_ != nullptr && !bossIsFaulty ? document_.data() : nullptr,
               bossIsFaulty ? std::nullopt : document_.selection().played());
    play_.rehearse(rehearses ? design_->bosses()->rehearsal() : std::nullopt);
    followPlayhead();
}

void MainWindow::followPlayhead() {
    const RunState* state = play_.run() != nullptr ? &play_.run()->state() : nullptr;
    design_->bosses()->setPlayhead(state);
    const bool isShown = state != nullptr && !state->setup.rehearsal() && state->stage.id == document_.stage() &&
                         state->fightTick() > 0 && (!state->wave || state->wave->row.number == document_.wave());
    design_->charts()->setPlayhead(isShown ? std::optional(secondsAt(state->fightTick())) : std::nullopt);
}

// The panes refer to the document and the controller, so they go first.
MainWindow::~MainWindow() {
    document_.disconnect();
    link_.disconnect();
    play_.disconnect();
    qDeleteAll(findChildren<QDockWidget*>());
    delete centralWidget();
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
    if (!urls.isEmpty() && std::ranges::all_of(urls, [](const QUrl& url) { return url.isLocalFile(); })) {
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
        list(campaignTitle(document_, campaign), {}, static_cast<int>(campaign),
             campaign == document_.selection().campaign());
    }
    stages_->model()->removeRows(entry, stages_->count() - entry);
    stages_->setCurrentIndex(current);
    loadPreview();
    command("scale")->setEnabled(project != nullptr && !document_.selection().hasWaves());
}

void MainWindow::followPlay() {
    using Phase = preview::PlayController::Phase;
    const bool playing = play_.phase() == Phase::Playing;
    command("play")->setText(playing ? tr("&Pause") : tr("&Play"));
    command("play")->setIcon(themedIcon(playing ? "pause" : "play", &Theme::accent));
    for (const char* name : {"play", "restart", "newSeed", "bot"}) {
        command(name)->setEnabled(play_.phase() != Phase::Empty);
    }
    command("saveReplay")
        ->setEnabled(play_.phase() != Phase::Empty && play_.phase() != Phase::Ready && !play_.rehearsal());
    command("step")->setEnabled(play_.phase() != Phase::Empty && play_.phase() != Phase::Over);
    command("bot")->setChecked(!play_.botName().empty());
    command("mute")->setChecked(play_.presentation().options().muted);
    command("mute")->setIcon(themedIcon(play_.presentation().options().muted ? "mute" : "sound"));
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
        banner_->showMessage(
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
