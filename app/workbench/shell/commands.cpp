#include "app/workbench/shell/commands.h"

#include "app/analysis/built_ins.h"
#include "app/editing/view_changes.h"
#include "app/workbench/builds/library_dialog.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/lab/balance_workspace.h"
#include "app/workbench/maps/map_pane.h"
#include "app/workbench/panes/navigator.h"
#include "app/workbench/panes/side_table.h"
#include "app/workbench/shell/command_palette.h"
#include "app/workbench/shell/manual.h"
#include "app/workbench/shell/project_flows.h"
#include "app/workbench/tables/column_menu.h"
#include "db/formats/registry.h"
#include "db/formats/tree/source_format.h"
#include "preview/play/play_controller.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace hs::ui {

namespace {

/// A dialog that is cancelled gives an empty answer.
template <class Answer, class Use>
void ifChosen(const Answer& answer, const Use& use) {
    if (!answer.isEmpty()) {
        use(answer);
    }
}

} // namespace

Commands::Commands(const Shell& shell, Navigator& navigator) : shell_(shell), navigator_(navigator) {
    addProjectActions();
    addExchangeActions();
    addEditActions();
    addViewActions();
    addLayoutActions();
    addRunActions();
    addHelpActions();
    connect(&shell.document, &Document::changed, this, &Commands::followDocument);
    connect(&shell.play, &preview::PlayController::changed, this, &Commands::followPlay);
    followDocument();
    followPlay();
}

void Commands::addProjectActions() {
    QWidget* window = &shell_.window;
    ProjectFlows& flows = shell_.flows;
    ActionRegistry& actions = shell_.actions;
    const auto create = [window, &flows](const db::ProjectState& contents) {
        QFileDialog dialog(window, tr("New project"), ProjectFlows::projectsFolder(),
                           tr("Hordesmith projects (*.horde)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setOption(QFileDialog::DontConfirmOverwrite); // An existing file is refused, never overwritten.
        dialog.setDefaultSuffix("horde");
        if (dialog.exec() == QDialog::Accepted) {
            flows.createProject(dialog.selectedFiles().front(), contents);
        }
    };
    actions.add({"new", tr("&New project…"), "file", {QKeySequence::New}}, [create] { create({}); });
    actions.add({"newGraveyard", tr("New project from the graveyard sample…")},
                [create] { create(app::graveyardProject()); });
    actions.add({"newSample", tr("New project from the sample of all modes…")},
                [create] { create(app::sampleProject()); });
    actions.add({"open", tr("&Open a project…"), "file", {QKeySequence::Open}}, [window, &flows] {
        ifChosen(QFileDialog::getOpenFileName(window, tr("Open a project"), ProjectFlows::projectsFolder(),
                                              tr("Hordesmith projects (*.horde)")),
                 [&](const QString& path) { flows.openProject(path); });
    });
    actions.add({"openFolder", tr("Open your &game's folder…"), "folder", {Qt::CTRL | Qt::SHIFT | Qt::Key_O}},
                [window, &flows] {
                    ifChosen(askFolder(window, tr("Your game's folder")),
                             [&](const QString& folder) { flows.start({folder}); });
                });
    actions.add({"openGraveyard", tr("Open the grave&yard sample"), "weapon"}, [&flows] { flows.openGraveyard(); });
    actions.add({"openSample", tr("Open the &sample of all modes"), "monster"}, [&flows] { flows.openSample(); });
    actions.add({"quit", tr("&Quit"), nullptr, {Qt::CTRL | Qt::Key_Q}}, [window] { window->close(); });
    actions["open"]->setStatusTip(tr("A .horde file from you or a colleague"));
    actions["openFolder"]->setStatusTip(tr("Unity, Godot, JSON, CSV or Excel. You can also drop it here"));
    actions["openSample"]->setStatusTip(tr("Survival stages, wave arenas, decks, bosses and a campaign"));
    actions["openGraveyard"]->setStatusTip(tr("Start here: survive one night, level up and evolve your weapons"));
}

void Commands::addExchangeActions() {
    QWidget* window = &shell_.window;
    ProjectFlows& flows = shell_.flows;
    const auto review = [&flows](const QStringList& paths) { flows.reviewImport(paths); };
    const auto askFiles = [window, &flows, review](const QString& filter) {
        ifChosen(QFileDialog::getOpenFileNames(window, tr("Import"), flows.exportFolder(), filter), review);
    };
    connect(&shell_.document, &Document::mapImportRequested, this, [askFiles] {
        askFiles(tr("Tiled maps (%1)").arg(db::namePatterns<db::MapFormat>(db::SharedSuffixes::With).join(' ')));
    });
    shell_.addProjectAction({"import", tr("&Import files…"), "import", {Qt::CTRL | Qt::Key_I}}, [askFiles] {
        askFiles(tr("Tables, maps, pictures and sounds (%1)")
                     .arg(db::namePatterns<db::FileFormat>(db::SharedSuffixes::With).join(' ')));
    });
    shell_.addProjectAction({"importFolder", tr("Import a &folder…")}, [window, review] {
        ifChosen(askFolder(window, tr("Your game's folder")), [&](const QString& folder) { review({folder}); });
    });
    const auto addExport = [&](const ActionInfo& info, app::ExportFormat format) {
        shell_.addProjectAction(info, [window, &flows, format] {
            ifChosen(askFolder(window, tr("Export into"), flows.exportFolder()),
                     [&](const QString& folder) { flows.exportTo(folder, format); });
        });
    };
    addExport({"export", tr("&Export CSV files…"), "export", {Qt::CTRL | Qt::Key_E}}, app::ExportFormat::Csv);
    addExport({"exportXlsx", tr("Export an Excel &workbook…")}, app::ExportFormat::Xlsx);
    addExport({"exportJson", tr("Export &JSON…")}, app::ExportFormat::Json);
    addExport({"exportUnity", tr("Export for &Unity…")}, app::ExportFormat::Unity);
    addExport({"exportAssets", tr("Export &maps, pictures and sounds…")}, app::ExportFormat::Assets);
    const auto compare = [&flows](const QString& path) { flows.compareWith(path); };
    shell_.addProjectAction({"compareFile", tr("&Compare with a project or file…"), "compare"}, [=, &flows] {
        const QString filter =
            tr("Projects and tables (*.horde %1)")
                .arg((db::namePatterns<db::TableFormat>() + db::namePatterns<db::SourceFormat>()).join(' '));
        ifChosen(QFileDialog::getOpenFileName(window, tr("Compare with"), flows.exportFolder(), filter), compare);
    });
    shell_.addProjectAction({"compareFolder", tr("Compare with a folder…")}, [=, &flows] {
        ifChosen(askFolder(window, tr("Compare with"), flows.exportFolder()), compare);
    });
}

void Commands::addEditActions() {
    Document& document = shell_.document;
    const auto showStage = [this] {
        shell_.workspaces.show(Workspace::Design);
        shell_.design.setSubject({});
    };
    shell_.actions.add({"undo", tr("&Undo"), "undo", {QKeySequence::Undo}}, [&document] { document.undo(); });
    shell_.actions.add({"redo", tr("&Redo"), "redo", {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}},
                       [&document] { document.redo(); });
    shell_.actions.add({"palette", tr("&Find a command or row…"), "search", {Qt::CTRL | Qt::Key_K}},
                       [this] { showPalette(); });
    shell_.addProjectAction({"newTable", tr("New &table…"), "table"}, [&document] { askNewTable(document); });
    shell_.addProjectAction({"newArena", tr("New &wave arena"), "wave"}, [&document, showStage] {
        addArena(document);
        showStage();
    });
    shell_.addProjectAction({"newBoss", tr("New &boss…"), "boss"}, [this] { shell_.design.bosses()->askNewBoss(); });
    shell_.addProjectAction({"newInfiniteMap", tr("New &infinite map…"), "infinite"},
                            [&document] { askNewInfiniteMap(document); });
    const auto showLibrary = [this] { (new LibraryDialog(shell_.document, &shell_.window))->open(); };
    shell_.addProjectAction({"library", tr("Add from the &library…"), "weapon"}, showLibrary);
    connect(&document, &Document::libraryRequested, this, showLibrary);
    shell_.actions.add({"scale", tr("&Scale a time range…")}, [this, showStage] {
        shell_.workspaces.setTablesOnly(false);
        showStage();
        shell_.design.charts()->askScale();
    });
}

void Commands::showPalette() {
    std::vector<Place> places;
    const auto add = [&](Workspace workspace, const std::vector<Place>& pages) {
        for (const Place& page : pages) {
            places.push_back({page.icon, page.name, [this, workspace, show = page.show] {
                                  shell_.workspaces.show(workspace);
                                  show();
                              }});
        }
    };
    add(Workspace::Design, navigator_.places());
    add(Workspace::Balance, shell_.balance.places());
    (new CommandPalette(shell_.document, shell_.window.actions() + shell_.design.editorActions(), places,
                        &shell_.window))
        ->show();
}

void Commands::addViewActions() {
    auto* group = new QActionGroup(this);
    const auto addWorkspace = [&](const ActionInfo& info, Workspace workspace) {
        QAction* action = shell_.addProjectAction(info, [this, workspace] { shell_.workspaces.show(workspace); });
        group->addAction(action)->setCheckable(true);
        connect(&shell_.workspaces, &Workspaces::changed, action,
                [action, workspace](Workspace shown) { action->setChecked(shown == workspace); });
    };
    addWorkspace({"designWorkspace", tr("&Design workspace"), nullptr, {Qt::CTRL | Qt::Key_1}}, Workspace::Design);
    addWorkspace({"balanceWorkspace", tr("&Balance workspace"), nullptr, {Qt::CTRL | Qt::Key_2}}, Workspace::Balance);
    addWorkspace({"playWorkspace", tr("&Play workspace"), nullptr, {Qt::CTRL | Qt::Key_3}}, Workspace::Play);
    addWorkspace({"viewsWorkspace", tr("&Views workspace"), nullptr, {Qt::CTRL | Qt::Key_4}}, Workspace::Views);
    QAction* light = shell_.actions.add({"lightTheme", tr("&Light theme")}, [this] {
        const bool isLight = shell_.actions["lightTheme"]->isChecked();
        QSettings().setValue("lightTheme", isLight);
        applyTheme(isLight ? ThemeKind::Light : ThemeKind::Dark);
        applyStyleSheet();
        emit shell_.document.changed(); // The panes write the theme's colours into their text.
    });
    light->setCheckable(true);
    light->setChecked(theme().kind == ThemeKind::Light);
    // Each language is named in itself, so that someone who cannot read the menu finds it.
    addLanguageAction({"systemLanguage", tr("The system's language")}, Language::System);
    addLanguageAction({"english", "English"}, Language::English);
    addLanguageAction({"korean", "한국어"}, Language::Korean);
}

void Commands::addLayoutActions() {
    Workspaces& workspaces = shell_.workspaces;
    DesignPage& design = shell_.design;
    const auto add = [&](const ActionInfo& info, const std::function<void()>& work) {
        return shell_.addProjectAction(info, [&workspaces, work] {
            workspaces.show(Workspace::Design);
            work();
        });
    };
    QAction* only = add({"tablesOnly", tr("Give the table the &whole window"), "expand", {Qt::Key_F11}},
                        [&workspaces] { workspaces.setTablesOnly(!workspaces.isTablesOnly()); });
    QAction* beside = add({"beside", tr("A &second table beside"), "beside", {Qt::SHIFT | Qt::Key_F11}},
                          [&design] { design.setBesideOpen(design.beside()->isHidden()); });
    for (QAction* action : {only, beside}) {
        action->setCheckable(true);
        action->setToolTip(action->toolTip() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    }
    connect(&workspaces, &Workspaces::tablesOnlyChanged, only, &QAction::setChecked);
    connect(&workspaces, &Workspaces::tablesOnlyChanged, &design, &DesignPage::setTablesOnly);
    connect(design.beside(), &SideTable::openChanged, beside, &QAction::setChecked);
    add({"otherTable", tr("Go to the &other table"), nullptr, {Qt::CTRL | Qt::Key_F6}},
        [&design] { design.focusOtherTable(); });
    add({"toggleCharts", tr("&Hide or show the charts"), "chart", {Qt::CTRL | Qt::Key_F1}},
        [&design] { design.toggleCharts(); });
    shell_.addProjectAction({"resetLayout", tr("&Reset the layout")}, [&workspaces, &design] {
        workspaces.setTablesOnly(false);
        QSettings().remove("layout");
        workspaces.arrangeByDefault();
        design.recallLayout();
    });
}

void Commands::addLanguageAction(const ActionInfo& info, Language language) {
    QAction* action = shell_.actions.add(info, [this, id = info.id, language] {
        shell_.actions[id]->setChecked(language == chosenLanguage());
        if (language == chosenLanguage()) {
            return;
        }
        if (shell_.document.project() == nullptr || shell_.document.project()->history().empty()) {
            emit languageWanted(language);
            return;
        }
        emit shell_.document.asked(
            tr("Changing the language opens the project again. Your edits are saved, but can no longer be undone."),
            tr("Change the language"), [this, language] { emit languageWanted(language); });
    });
    action->setCheckable(true);
    action->setChecked(language == chosenLanguage());
}

void Commands::addRunActions() {
    preview::PlayController& play = shell_.play;
    const auto add = [&](const ActionInfo& info, const std::function<void()>& work) {
        return shell_.actions.add(info, [this, work] {
            work();
            shell_.workspaces.focusGame();
        });
    };
    add({"play", tr("&Play"), "play", {Qt::Key_F5}},
        [&play] { play.phase() == preview::PlayController::Phase::Playing ? play.pause() : play.play(); });
    add({"step", tr("&Step"), "step", {Qt::Key_F6}}, [&play] { play.stepOnce(); });
    add({"restart", tr("&Restart"), "restart", {Qt::CTRL | Qt::Key_R, Qt::CTRL | Qt::SHIFT | Qt::Key_F5}},
        [&play] { play.restart(); });
    add({"newSeed", tr("&New seed"), "dice", {Qt::CTRL | Qt::SHIFT | Qt::Key_R}},
        [&play] { play.restartWithNewSeed(); });
    add({"bot", tr("Let a &bot play"), "bot", {Qt::CTRL | Qt::Key_B}}, [&play] {
        play.setBot(play.botName().empty() ? play.defaultBot() : "");
        play.play();
    })->setCheckable(true);
    shell_.actions.add({"mute", tr("&Mute"), "mute", {Qt::CTRL | Qt::Key_M}}, [&play] {
        preview::ViewOptions options = play.presentation().options();
        options.muted = !options.muted;
        play.presentation().setOptions(options);
    });
    shell_.actions["mute"]->setCheckable(true);
}

void Commands::addHelpActions() {
    shell_.actions.add({"manual", tr("&Manual"), "file", {Qt::Key_F1}}, [this] {
        manual_ = manual_ != nullptr ? manual_ : new Manual(&shell_.window);
        manual_->open();
    });
    shell_.actions.add({"about", tr("&About Hordesmith"), "info"}, [this] {
        QMessageBox::about(&shell_.window, tr("About Hordesmith"),
                           tr("<b>Hordesmith %1</b><p>A workbench for designing survivor-like games.</p><p>Free "
                              "software under the GNU GPL, version 3. Your data stays yours.</p>")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

void Commands::followDocument() {
    const db::Project* project = shell_.document.project();
    const auto nameStep = [](QAction* action, const QString& verb, const db::ChangeSet* step) {
        action->setEnabled(step != nullptr);
        action->setText(step != nullptr ? verb + ": " + toQt(step->label).replace("&", "&&") : verb);
    };
    nameStep(shell_.actions["undo"], tr("&Undo"), project != nullptr ? project->nextUndo() : nullptr);
    nameStep(shell_.actions["redo"], tr("&Redo"), project != nullptr ? project->nextRedo() : nullptr);
    shell_.actions["viewsWorkspace"]->setVisible(app::hasPlainTables(shell_.document.state()) ||
                                                 shell_.document.state().viewResults ||
                                                 shell_.workspaces.current() == Workspace::Views);
    shell_.actions["scale"]->setEnabled(project != nullptr && !shell_.document.selection().hasWaves());
}

void Commands::followPlay() {
    using Phase = preview::PlayController::Phase;
    const ActionRegistry& actions = shell_.actions;
    const Phase phase = shell_.play.phase();
    const bool isMuted = shell_.play.presentation().options().muted;
    actions["play"]->setText(phase == Phase::Playing ? tr("&Pause") : tr("&Play"));
    actions["play"]->setIcon(themedIcon(phase == Phase::Playing ? "pause" : "play", &Theme::accent));
    for (const char* id : {"play", "restart", "newSeed", "bot"}) {
        actions[id]->setEnabled(phase != Phase::Empty);
    }
    actions["saveReplay"]->setEnabled(phase != Phase::Empty && phase != Phase::Ready && !shell_.play.rehearsal());
    actions["step"]->setEnabled(phase != Phase::Empty && phase != Phase::Over);
    actions["bot"]->setChecked(!shell_.play.botName().empty());
    actions["mute"]->setChecked(isMuted);
    actions["mute"]->setIcon(themedIcon(isMuted ? "mute" : "sound"));
}

} // namespace hs::ui
