#include "app/workbench/lab/balance_workspace.h"

#include "app/workbench/balance/balance_page.h"
#include "app/workbench/balance/conditions_bar.h"
#include "app/workbench/common/layouts.h"
#include "app/workbench/lab/logs_page.h"
#include "app/workbench/lab/my_game_page.h"
#include "app/workbench/lab/overview_page.h"
#include "app/workbench/lab/pages.h"
#include "app/workbench/lab/playtests_page.h"
#include "app/workbench/lab/tune_page.h"

#include <QStackedWidget>
#include <QTabBar>

namespace hs::ui {

BalanceWorkspace::BalanceWorkspace(Document& document) : tabs_(new QTabBar), pages_(new QStackedWidget) {
    auto* conditions = new ConditionsBar(document);
    auto* runBar = new RunBar(document, *conditions);
    auto* overview = new OverviewPage(document, *conditions);
    connect(overview, &OverviewPage::stageOpened, this, [this] { showPage("forecastPage"); });
    simulate_ = makeSimulatePage(document, *runBar);
    tune_ = new TunePage(document, *runBar);
    logs_ = new LogsPage(document, *runBar);
    playtests_ = new PlaytestsPage(document, *runBar);
    connect(playtests_, &PlaytestsPage::buildRequested, this, &BalanceWorkspace::playtestBuildRequested);
    auto* stage = new BalancePage(document, *conditions);
    connect(stage, &BalancePage::spikeTuningRequested, this, &BalanceWorkspace::tuneSpike);
    for (const auto& [name, title, page] : std::initializer_list<std::tuple<const char*, QString, QWidget*>>{
             {"overviewPage", tr("Overview"), overview},
             {"forecastPage", tr("Forecast"), stage},
             {"simulatePage", tr("Simulate"), simulate_},
             {"comparePage", tr("Compare"), makeComparePage(document, *runBar)},
             {"sweepPage", tr("Sweep"), makeSweepPage(document, *runBar)},
             {"tunePage", tr("Tune"), tune_},
             {"targetsPage", tr("Targets and report"), makeTargetsPage(document, *runBar)},
             {"playtestsPage", tr("Playtests"), playtests_},
             {"myGamePage", tr("My game"), new MyGamePage(document)},
             {"logsPage", tr("Game logs"), logs_}}) {
        page->setObjectName(name);
        tabs_->addTab(title);
        pages_->addWidget(page);
        if (const auto* labPage = qobject_cast<LabPage*>(page)) {
            connect(labPage, &LabPage::replayRequested, this, &BalanceWorkspace::replayRequested);
        }
    }
    tabs_->setAccessibleName(tr("The balance pages"));
    tabs_->setDrawBase(false);
    setFocusProxy(tabs_);
    tabs_->setExpanding(false);
    setLayout(makeColumn({tabs_, makeRow({{conditions, 1}, runBar}, {8, 2, 8, 0}), {pages_, 1}}, {}, 2));
    const auto followTab = [this, conditions, runBar] {
        pages_->setCurrentIndex(tabs_->currentIndex());
        runBar->setVisible(qobject_cast<LabPage*>(pages_->currentWidget()) != nullptr);
        conditions->setVisible(qobject_cast<MyGamePage*>(pages_->currentWidget()) == nullptr);
    };
    followTab();
    connect(tabs_, &QTabBar::currentChanged, this, followTab);
}

void BalanceWorkspace::showPage(const QString& name) {
    for (int i = 0; i < pages_->count(); ++i) {
        if (pages_->widget(i)->objectName() == name) {
            tabs_->setCurrentIndex(i);
        }
    }
}

QString BalanceWorkspace::page() const {
    return pages_->currentWidget()->objectName();
}

std::vector<Place> BalanceWorkspace::places() {
    std::vector<Place> places;
    places.reserve(static_cast<std::size_t>(tabs_->count()));
    for (int i = 0; i < tabs_->count(); ++i) {
        places.push_back({themedIcon("chart"), tabs_->tabText(i), [this, i] { tabs_->setCurrentIndex(i); }});
    }
    return places;
}

void BalanceWorkspace::simulate() {
    showPage(simulate_->objectName());
    simulate_->begin();
}

void BalanceWorkspace::tuneSpike() {
    showPage(tune_->objectName());
    tune_->removeSpike();
}

void BalanceWorkspace::importLogs(const QStringList& files) {
    showPage(logs_->objectName());
    logs_->import(files);
}

void BalanceWorkspace::importPlaytests(const QStringList& paths) {
    showPage(playtests_->objectName());
    playtests_->import(paths);
}

} // namespace hs::ui
