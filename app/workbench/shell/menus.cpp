#include "app/workbench/shell/menus.h"

#include "app/editing/restore.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/panes/design_page.h"
#include "app/workbench/shell/project_flows.h"
#include "app/workbench/shell/shell.h"
#include "app/workbench/things/thing_page.h"

#include <QComboBox>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace hs::ui {

namespace {

struct MenuText {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

/// A submenu that is filled anew whenever `parent` opens, and is disabled while it is empty.
void addChangingMenu(QMenu* parent, const QString& title, const std::function<void(QMenu*)>& fill) {
    QObject::connect(parent, &QMenu::aboutToShow, [menu = parent->addMenu(title), fill] {
        menu->clear();
        fill(menu);
        menu->setEnabled(!menu->isEmpty());
    });
}

/// Writes over the entries and does not clear them, since this also runs while one of them is being picked.
void listStages(QComboBox& list, const Document& document) {
    int entry = 0;
    int current = -1;
    const auto put = [&](const QString& title, bool isCurrent) {
        if (entry == list.count()) {
            list.addItem(title);
        } else if (list.itemText(entry) != title) {
            list.setItemText(entry, title);
        }
        current = isCurrent ? entry : current;
        ++entry;
    };
    for (std::size_t i = 0; i < document.stages().rows().size(); ++i) {
        put(document.stages().titles()[i].whole, current < 0 && document.stages().rows()[i].first == document.stage());
    }
    for (const auto& [campaign, row] : document.campaignRows()) {
        put(campaignTitle(document, campaign), campaign == document.selection().campaign());
    }
    list.model()->removeRows(entry, list.count() - entry);
    list.setCurrentIndex(current);
}

/// The stages, and below them the campaigns.
QComboBox* makeStageChooser(const Shell& shell) {
    Document& document = shell.document;
    auto* list = new QComboBox;
    list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list->setMaximumWidth(260);
    list->setAccessibleName(MenuText::tr("Stage"));
    list->setPlaceholderText(MenuText::tr("No stage"));
    QObject::connect(&document, &Document::changed, list, [list, &document] { listStages(*list, document); });
    QObject::connect(list, &QComboBox::activated, [&document](int index) {
        const auto stages = document.stageRows();
        const auto at = static_cast<std::size_t>(index);
        at < stages.size() ? document.selection().setStage(stages[at].first)
                           : document.selection().setCampaign(document.campaignRows()[at - stages.size()].first);
    });
    QObject::connect(list, &QComboBox::activated, shell.design.bosses(), &BossPage::stopLoop);
    QObject::connect(list, &QComboBox::activated, &shell.design, [&shell] {
        if (ThingPage* page = shell.design.thingPage()) {
            page->stopLoop();
        }
    });
    return list;
}

/// Stands in the menu bar while the tables have the window, since the tool bar is then put away.
QWidget* makeWayBack(const Shell& shell) {
    QToolButton* button = makeToolButton(
        MenuText::tr("Back to the layout (F11)"), [&shell] { shell.actions["tablesOnly"]->trigger(); },
        themedIcon("shrink", &Theme::accent));
    button->setStyleSheet("padding: 0 8px");
    button->setFocusPolicy(Qt::NoFocus);
    QWidget* corner = makePanel(makeRow({button}));
    button->hide();
    QObject::connect(&shell.workspaces, &Workspaces::tablesOnlyChanged, button, [&shell, button, corner](bool isOnly) {
        button->setVisible(isOnly);
        shell.window.menuBar()->setCornerWidget(corner); // The bar does not notice that it has another size.
    });
    return corner;
}

} // namespace

void fillMenuBar(const Shell& shell) {
    const ActionRegistry& actions = shell.actions;
    QMenuBar* bar = shell.window.menuBar();
    QMenu* file = actions.fill(bar->addMenu(MenuText::tr("&File")), {"new", "newGraveyard", "newSample", "open",
                                                                     "openFolder", "openGraveyard", "openSample"});
    addChangingMenu(file, MenuText::tr("Open &recent"), [&shell](QMenu* menu) {
        for (const QString& path : ProjectFlows::recentProjects()) {
            menu->addAction(QDir::toNativeSeparators(path).replace("&", "&&"), menu,
                            [&shell, path] { shell.flows.openProject(path); });
        }
    });
    addChangingMenu(file, MenuText::tr("Restore a &backup"), [&shell](QMenu* menu) {
        const db::Project* project = shell.document.project();
        for (const db::Backup& backup :
             project != nullptr ? db::backupsOf(project->path()) : std::vector<db::Backup>()) {
            menu->addAction(app::timeText(backup), menu, [&shell, backup] { shell.flows.restore(backup); });
        }
    });
    actions.fill(file,
                 {"", "import", "importFolder", "export", "exportXlsx", "exportJson", "exportUnity", "exportAssets",
                  "playtestBuild", "", "link", "unlink", "compareFile", "compareFolder", "", "quit"});

    QMenu* edit =
        actions.fill(bar->addMenu(MenuText::tr("&Edit")), {"undo", "redo", "", "palette", "newTable", "newArena",
                                                           "newBoss", "newInfiniteMap", "library", "scale"});
    addChangingMenu(edit, MenuText::tr("&Cells and rows"),
                    [&shell](QMenu* menu) { menu->addActions(shell.design.editorActions()); });

    QMenu* view = actions.fill(bar->addMenu(MenuText::tr("&View")),
                               {"designWorkspace", "balanceWorkspace", "playWorkspace", "viewsWorkspace", "",
                                "tablesOnly", "beside", "otherTable", "toggleCharts", ""});
    QMenu* panes = view->addMenu(MenuText::tr("P&anes"));
    panes->addActions(shell.workspaces.dockToggles());
    panes->addSeparator();
    panes->addActions({shell.design.charts()->timelineAction(), shell.design.charts()->chartsAction()});
    panes->setEnabled(false);
    QObject::connect(&shell.document, &Document::opened, panes, [panes] { panes->setEnabled(true); });
    actions.fill(view, {"resetLayout", "", "lightTheme"});
    actions.fill(view->addMenu(MenuText::tr("Lan&guage (언어)")), {"systemLanguage", "english", "korean"});

    actions.fill(bar->addMenu(MenuText::tr("&Run")), {"play",
                                                      "step",
                                                      "restart",
                                                      "newSeed",
                                                      "bot",
                                                      "",
                                                      "overviewPage",
                                                      "simulate",
                                                      "comparePage",
                                                      "sweepPage",
                                                      "tunePage",
                                                      "targetsPage",
                                                      "playtestsPage",
                                                      "myGamePage",
                                                      "logsPage",
                                                      "",
                                                      "openReplay",
                                                      "saveReplay",
                                                      "",
                                                      "mute"});
    actions.fill(bar->addMenu(MenuText::tr("&Help")), {"manual", "about"});
    bar->setCornerWidget(makeWayBack(shell));
}

void fillToolBar(const Shell& shell) {
    QToolBar& bar = shell.workspaces.toolBar();
    bar.setMovable(false);
    bar.setIconSize({18, 18});
    const auto addButton = [&](const char* id, Qt::ToolButtonStyle style, const QString& shortText = {}) {
        shell.actions[id]->setIconText(shortText);
        bar.addAction(shell.actions[id]);
        auto* button = static_cast<QToolButton*>(bar.widgetForAction(shell.actions[id]));
        button->setToolButtonStyle(style);
        return button;
    };
    const auto addSpring = [&] {
        auto* spring = new QWidget;
        spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        bar.addWidget(spring);
    };
    addButton("import", Qt::ToolButtonTextBesideIcon, MenuText::tr("Import"));
    addButton("export", Qt::ToolButtonTextBesideIcon, MenuText::tr("Export"));
    for (const char* id : {"undo", "redo", "palette", "beside", "tablesOnly"}) {
        addButton(id, Qt::ToolButtonIconOnly);
    }
    addSpring();
    addButton("designWorkspace", Qt::ToolButtonTextOnly, MenuText::tr("Design"))->setProperty("role", "tab");
    addButton("balanceWorkspace", Qt::ToolButtonTextOnly, MenuText::tr("Balance"))->setProperty("role", "tab");
    addButton("playWorkspace", Qt::ToolButtonTextOnly, MenuText::tr("Play"))->setProperty("role", "tab");
    addButton("viewsWorkspace", Qt::ToolButtonTextOnly, MenuText::tr("Views"))->setProperty("role", "tab");
    addSpring();
    bar.addWidget(makeStageChooser(shell));
    addButton("play", Qt::ToolButtonTextBesideIcon)->setMinimumWidth(76);
    addButton("restart", Qt::ToolButtonIconOnly);
    addButton("bot", Qt::ToolButtonTextBesideIcon);
    addButton("simulate", Qt::ToolButtonTextBesideIcon);
    addButton("mute", Qt::ToolButtonIconOnly);
}

} // namespace hs::ui
