#include "app/editing/restore.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/lab/balance_workspace.h"
#include "app/workbench/maps/map_pane.h"
#include "app/workbench/panes/design_page.h"
#include "app/workbench/panes/navigator.h"
#include "app/workbench/shell/command_palette.h"
#include "app/workbench/shell/main_window.h"
#include "app/workbench/shell/manual.h"
#include "app/workbench/tables/column_menu.h"
#include "app/workbench/tables/table_editor.h"
#include "app/workbench/timeline/stage_charts.h"
#include "core/model/game_data.h"

#include <QActionGroup>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace hs::ui {

QAction* MainWindow::addCommand(QMenu* menu, const char* name, const QString& text, const char* icon,
                                const QKeySequence& keys, const std::function<void()>& work) {
    auto* action = new QAction(icon != nullptr ? themedIcon(icon) : QIcon(), text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, [this, work] {
        finishTyping();
        work();
    });
    menu->addAction(action);
    commands_ += action;
    return action;
}

QAction* MainWindow::command(const char* name) const {
    return findChild<QAction*>(QLatin1String(name), Qt::FindDirectChildrenOnly);
}

void MainWindow::askAndCreate(bool withSample) {
    QFileDialog dialog(this, tr("New project"), ProjectFlows::projectsFolder(), tr("Hordesmith projects (*.horde)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // It is never overwritten.
    dialog.setDefaultSuffix("horde");
    if (dialog.exec() == QDialog::Accepted) {
        flows_.createProject(dialog.selectedFiles().front(), withSample);
    }
}

void MainWindow::askAndExport(app::ExportFormat format) {
    if (const QString folder = askFolder(this, tr("Export into"), flows_.exportFolder()); !folder.isEmpty()) {
        flows_.exportTo(folder, format);
    }
}

void MainWindow::askAndImport(const QString& filter) {
    if (const QStringList files = QFileDialog::getOpenFileNames(this, tr("Import"), flows_.exportFolder(), filter);
        !files.isEmpty()) {
        flows_.reviewImport(files);
    }
}

void MainWindow::makeFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto askCsvFolder = [this](const std::function<void(const QStringList&)>& use) {
        if (const QString folder = askFolder(this, tr("The folder that holds your CSV files")); !folder.isEmpty()) {
            use({folder});
        }
    };
    addCommand(menu, "new", tr("&New project…"), "file", QKeySequence::New, [this] { askAndCreate(false); });
    addCommand(menu, "newSample", tr("New project from the sample…"), nullptr, {}, [this] { askAndCreate(true); });
    addCommand(menu, "open", tr("&Open a project…"), "file", QKeySequence::Open, [this] {
        if (const QString path = QFileDialog::getOpenFileName(
                this, tr("Open a project"), ProjectFlows::projectsFolder(), tr("Hordesmith projects (*.horde)"));
            !path.isEmpty()) {
            flows_.openProject(path);
        }
    })->setStatusTip(tr("A .horde file from you or a colleague"));
    addCommand(menu, "openFolder", tr("Open your &game's CSV folder…"), "folder", Qt::CTRL | Qt::SHIFT | Qt::Key_O,
               [=, this] { askCsvFolder([this](const QStringList& paths) { flows_.start(paths); }); })
        ->setStatusTip(tr("Stage.csv and StageMonster.csv are enough to play"));
    addCommand(menu, "openSample", tr("Open the &sample game"), "monster", {}, [this] {
        flows_.openSample();
    })->setStatusTip(tr("Survival stages, wave arenas and a boss to change and play"));
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : ProjectFlows::recentProjects()) {
            recent->addAction(QDir::toNativeSeparators(path).replace("&", "&&"), this,
                              [this, path] { flows_.openProject(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* backups = menu->addMenu(tr("Restore a &backup"));
    connect(menu, &QMenu::aboutToShow, this, [this, backups] {
        backups->clear();
        for (const db::Backup& backup :
             document_.project() != nullptr ? db::backupsOf(document_.project()->path()) : std::vector<db::Backup>()) {
            backups->addAction(app::timeText(backup), this, [this, backup] { flows_.restore(backup); });
        }
        backups->setEnabled(!backups->isEmpty());
    });
    menu->addSeparator();
    projectCommands_ += addCommand(menu, "import", tr("&Import files…"), "import", Qt::CTRL | Qt::Key_I, [this] {
        askAndImport(
            tr("Tables, maps, pictures and sounds (*.csv *.tsv *.txt *.xlsx *.xlsm *.tmx *.tmj *.json *.png *.wav)"));
    });
    projectCommands_ += addCommand(menu, "importFolder", tr("Import a &folder…"), nullptr, {}, [=, this] {
        askCsvFolder([this](const QStringList& paths) { flows_.reviewImport(paths); });
    });
    projectCommands_ += addCommand(menu, "export", tr("&Export CSV files…"), "export", Qt::CTRL | Qt::Key_E,
                                   [this] { askAndExport(app::ExportFormat::Csv); });
    projectCommands_ += addCommand(menu, "exportXlsx", tr("Export an Excel &workbook…"), nullptr, {},
                                   [this] { askAndExport(app::ExportFormat::Xlsx); });
    projectCommands_ += addCommand(menu, "exportJson", tr("Export &JSON…"), nullptr, {},
                                   [this] { askAndExport(app::ExportFormat::Json); });
    projectCommands_ += addCommand(menu, "exportUnity", tr("Export for &Unity…"), nullptr, {},
                                   [this] { askAndExport(app::ExportFormat::Unity); });
    projectCommands_ += addCommand(menu, "exportAssets", tr("Export &maps, pictures and sounds…"), nullptr, {},
                                   [this] { askAndExport(app::ExportFormat::Assets); });
    projectCommands_ += addCommand(menu, "playtestBuild", tr("Make a &playtest build…"), "play", {},
                                   [this] { askAndMakePlaytest(false); });
    menu->addSeparator();
    addTeamCommands(menu);
    menu->addSeparator();
    addCommand(menu, "quit", tr("&Quit"), nullptr, Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::addTeamCommands(QMenu* menu) {
    projectCommands_ += addCommand(menu, "link", tr("&Link a folder…"), "link", {}, [this] { askAndLink(); });
    addCommand(menu, "unlink", tr("Unlink the folder"), nullptr, {}, [this] { link_.unlink(); })->setEnabled(false);
    projectCommands_ += addCommand(menu, "compareFile", tr("&Compare with a project or file…"), "compare", {}, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Compare with"), flows_.exportFolder(),
                                                              tr("Projects and tables (*.horde *.csv *.tsv)"));
            !path.isEmpty()) {
            flows_.compareWith(path);
        }
    });
    projectCommands_ += addCommand(menu, "compareFolder", tr("Compare with a folder…"), nullptr, {}, [this] {
        if (const QString path = askFolder(this, tr("Compare with"), flows_.exportFolder()); !path.isEmpty()) {
            flows_.compareWith(path);
        }
    });
}

QList<QAction*> MainWindow::tableCommands() const {
    const TableEditor& editor = design_->activeEditor();
    return editor.isVisible() ? editor.view()->actions() + editor.actions() +
                                    (design_->waves()->isVisible() ? design_->waves()->actions() : QList<QAction*>())
           : design_->bosses()->isVisible() ? design_->bosses()->actions()
                                            : QList<QAction*>();
}

std::vector<Place> MainWindow::places() {
    std::vector<Place> all;
    const auto add = [&](Workspace workspace, const std::vector<Place>& pages) {
        for (const Place& page : pages) {
            all.push_back({page.icon, page.name, [this, workspace, show = page.show] {
                               setWorkspace(workspace);
                               show();
                           }});
        }
    };
    add(Workspace::Design, navigator_->places());
    add(Workspace::Balance, balance_->places());
    return all;
}

void MainWindow::makeEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    addCommand(menu, "undo", tr("&Undo"), "undo", QKeySequence::Undo, [this] { document_.undo(); });
    addCommand(menu, "redo", tr("&Redo"), "redo", {}, [this] {
        document_.redo();
    })->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    menu->addSeparator();
    addCommand(menu, "palette", tr("&Find a command or row…"), "search", Qt::CTRL | Qt::Key_K,
               [this] { (new CommandPalette(document_, commands_ + tableCommands(), places(), this))->show(); });
    projectCommands_ +=
        addCommand(menu, "newTable", tr("New &table…"), "table", {}, [this] { askNewTable(document_); });
    projectCommands_ += addCommand(menu, "newArena", tr("New &wave arena"), "wave", {}, [this] {
        addArena(document_);
        setWorkspace(Workspace::Design);
        design_->setSubject({});
    });
    projectCommands_ +=
        addCommand(menu, "newBoss", tr("New &boss…"), "boss", {}, [this] { design_->bosses()->askNewBoss(); });
    projectCommands_ += addCommand(menu, "newInfiniteMap", tr("New &infinite map…"), "infinite", {},
                                   [this] { askNewInfiniteMap(document_); });
    projectCommands_ += addCommand(menu, "scale", tr("&Scale a time range…"), nullptr, {}, [this] {
        setWorkspace(Workspace::Design);
        design_->setSubject({});
        design_->charts()->askScale();
    });
    QMenu* cells = menu->addMenu(tr("&Cells and rows"));
    connect(menu, &QMenu::aboutToShow, this, [this, cells] {
        cells->clear();
        cells->addActions(tableCommands());
        cells->setEnabled(!cells->isEmpty());
    });
}

void MainWindow::makeViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    auto* workspaces = new QActionGroup(this);
    for (QAction* action : {addCommand(menu, "designWorkspace", tr("&Design workspace"), nullptr, Qt::CTRL | Qt::Key_1,
                                       [this] { setWorkspace(Workspace::Design); }),
                            addCommand(menu, "balanceWorkspace", tr("&Balance workspace"), nullptr,
                                       Qt::CTRL | Qt::Key_2, [this] { setWorkspace(Workspace::Balance); }),
                            addCommand(menu, "playWorkspace", tr("&Play workspace"), nullptr, Qt::CTRL | Qt::Key_3,
                                       [this] { setWorkspace(Workspace::Play); })}) {
        action->setCheckable(true);
        projectCommands_ += workspaces->addAction(action);
    }
    menu->addSeparator();
    panesMenu_ = menu->addMenu(tr("P&anes"));
    projectCommands_ += addCommand(menu, "resetLayout", tr("&Reset the layout"), nullptr, {}, [this] {
        QSettings().remove("layout");
        arrangeByDefault();
    });
    menu->addSeparator();
    QAction* light = addCommand(menu, "lightTheme", tr("&Light theme"), nullptr, {}, [this] {
        QSettings().setValue("lightTheme", command("lightTheme")->isChecked());
        applyTheme(command("lightTheme")->isChecked() ? ThemeKind::Light : ThemeKind::Dark);
        applyStyleSheet();
        emit document_.changed(); // The panes write the theme's colours into their text.
    });
    light->setCheckable(true);
    light->setChecked(theme().kind == ThemeKind::Light);
    addLanguages(menu->addMenu(tr("Lan&guage (언어)")));
}

void MainWindow::addLanguages(QMenu* menu) {
    // Each language has its own name, so that one who cannot read the menu finds it.
    for (const auto& [name, text, language] :
         {std::tuple("systemLanguage", tr("The system's language"), Language::System),
          {"english", "English", Language::English},
          {"korean", "한국어", Language::Korean}}) {
        QAction* action = addCommand(menu, name, text, nullptr, {}, [this, own = name, wanted = language] {
            command(own)->setChecked(wanted == chosenLanguage());
            if (wanted == chosenLanguage()) {
                return;
            }
            if (document_.project() == nullptr || document_.project()->history().empty()) {
                emit languageWanted(wanted);
                return;
            }
            emit document_.asked(
                tr("Changing the language opens the project again. Your edits are saved, but can no longer be undone."),
                tr("Change the language"), [this, wanted] { emit languageWanted(wanted); });
        });
        action->setCheckable(true);
        action->setChecked(language == chosenLanguage());
    }
}

void MainWindow::makeRunMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Run"));
    const auto add = [&](const char* name, const QString& text, const char* icon, const QKeySequence& keys,
                         const std::function<void()>& work) {
        return addCommand(menu, name, text, icon, keys, [this, work] {
            work();
            focusGame();
        });
    };
    add("play", tr("&Play"), "play", Qt::Key_F5,
        [this] { play_.phase() == preview::PlayController::Phase::Playing ? play_.pause() : play_.play(); });
    add("step", tr("&Step"), "step", Qt::Key_F6, [this] { play_.stepOnce(); });
    add("restart", tr("&Restart"), "restart", Qt::CTRL | Qt::Key_R, [this] { play_.restart(); });
    add("newSeed", tr("&New seed"), "dice", Qt::CTRL | Qt::SHIFT | Qt::Key_R, [this] { play_.restartWithNewSeed(); });
    add("bot", tr("Let a &bot play"), "bot", Qt::CTRL | Qt::Key_B, [this] {
        play_.setBot(play_.botName().empty() ? "average" : "");
        play_.play();
    })->setCheckable(true);
    menu->addSeparator();
    addLabCommands(menu);
    menu->addSeparator();
    addCommand(menu, "mute", tr("&Mute"), "mute", Qt::CTRL | Qt::Key_M, [this] {
        preview::ViewOptions options = play_.presentation().options();
        options.muted = !options.muted;
        play_.presentation().setOptions(options);
    })->setCheckable(true);
}

void MainWindow::makeHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    addCommand(menu, "manual", tr("&Manual"), "file", Qt::Key_F1, [this] {
        auto* manual = findChild<Manual*>();
        (manual != nullptr ? manual : new Manual(this))->open();
    });
    addCommand(menu, "about", tr("&About Hordesmith"), "info", {}, [this] {
        QMessageBox::about(this, tr("About Hordesmith"),
                           tr("<b>Hordesmith %1</b><p>A workbench for designing survivor-like games.</p>"
                              "<p>Free software under the GNU GPL, version 3. Your data stays yours.</p>")
                               .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::makeToolBar() {
    toolBar_ = addToolBar(tr("Main"));
    toolBar_->setObjectName("main");
    toolBar_->setMovable(false);
    toolBar_->setIconSize({18, 18});
    const auto addButton = [&](const char* name, Qt::ToolButtonStyle style, const QString& shortText = {}) {
        if (!shortText.isEmpty()) {
            command(name)->setIconText(shortText);
        }
        toolBar_->addAction(command(name));
        auto* button = static_cast<QToolButton*>(toolBar_->widgetForAction(command(name)));
        button->setToolButtonStyle(style);
        return button;
    };
    const auto addSpring = [&] {
        auto* spring = new QWidget;
        spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        toolBar_->addWidget(spring);
    };
    addButton("import", Qt::ToolButtonTextBesideIcon, tr("Import"));
    addButton("export", Qt::ToolButtonTextBesideIcon, tr("Export"));
    for (const char* name : {"undo", "redo", "palette"}) {
        addButton(name, Qt::ToolButtonIconOnly);
    }
    addSpring();
    addButton("designWorkspace", Qt::ToolButtonTextOnly, tr("Design"))->setProperty("role", "tab");
    addButton("balanceWorkspace", Qt::ToolButtonTextOnly, tr("Balance"))->setProperty("role", "tab");
    addButton("playWorkspace", Qt::ToolButtonTextOnly, tr("Play"))->setProperty("role", "tab");
    addSpring();
    stages_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    stages_->setMaximumWidth(260);
    stages_->setAccessibleName(tr("Stage"));
    stages_->setPlaceholderText(tr("No stage"));
    connect(stages_, &QComboBox::activated, this, [this] {
        if (const QVariant campaign = stages_->currentData(campaignRole); campaign.isValid()) {
            document_.selection().setCampaign(CampaignId{campaign.toInt()});
        } else {
            document_.selection().setStage(StageId{stages_->currentData().toInt()});
        }
    });
    toolBar_->addWidget(stages_);
    addButton("play", Qt::ToolButtonTextBesideIcon)->setMinimumWidth(76);
    addButton("restart", Qt::ToolButtonIconOnly);
    addButton("bot", Qt::ToolButtonTextBesideIcon);
    addButton("simulate", Qt::ToolButtonTextBesideIcon);
    addButton("mute", Qt::ToolButtonIconOnly);
}

} // namespace hs::ui
