#include "app/workbench/shell/lab_flows.h"

#include "app/playtest/playtest_build.h"
#include "app/playtest/playtest_runs.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/lab/balance_workspace.h"
#include "app/workbench/lab/replay_bar.h"
#include "app/workbench/shell/project_flows.h"
#include "db/formats/registry.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QUrl>

#include <algorithm>

namespace hs::ui {

LabFlows::LabFlows(const Shell& shell, ReplayBar& replays) : shell_(shell), replays_(replays) {
    addActions();
    QObject::connect(&shell.balance, &BalanceWorkspace::playtestBuildRequested,
                     [this](bool isCurrentOnly) { askAndMakePlaytest(isCurrentOnly); });
    QObject::connect(&shell.balance, &BalanceWorkspace::replayRequested, &replays, &ReplayBar::watch);
    QObject::connect(&shell.workspaces, &Workspaces::changed, &replays,
                     [&replays](Workspace shown) { replays.setGameIsShown(showsGame(shown)); });
    QObject::connect(&replays, &ReplayBar::gameWanted, [&shell] {
        shell.workspaces.show(Workspace::Play);
        shell.workspaces.focusGame();
    });
}

void LabFlows::addActions() {
    shell_.addProjectAction({"simulate", tr("Si&mulate"), "chart", {Qt::Key_F7}}, [this] { showBalance().simulate(); });
    for (const ActionInfo& page : {ActionInfo{"overviewPage", tr("Overview of the whole game")},
                                   {"comparePage", tr("Compare with a snapshot or a what-if")},
                                   {"sweepPage", tr("Sweep a cell")},
                                   {"tunePage", tr("Tune to a target")},
                                   {"targetsPage", tr("Targets and report")},
                                   {"playtestsPage", tr("Testers' runs and notes")},
                                   {"myGamePage", tr("Set up my game")},
                                   {"logsPage", tr("My game's logs")}}) {
        shell_.addProjectAction(page, [this, name = page.id] { showBalance().showPage(name); });
    }
    shell_.addProjectAction({"playtestBuild", tr("Make a &playtest build…"), "play"},
                            [this] { askAndMakePlaytest(false); });
    shell_.actions.add({"openReplay", tr("&Open a replay…"), "file"}, [this] {
        openReplay(QFileDialog::getOpenFileName(&shell_.window, tr("Open a replay"), ProjectFlows::projectsFolder(),
                                                tr("Replays (*%1)").arg(lab::replaySuffix)));
    });
    shell_.actions.add({"saveReplay", tr("Save this run as a repla&y…"), "export", {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                       [this] { askAndSaveReplay(); });
}

BalanceWorkspace& LabFlows::showBalance() {
    shell_.workspaces.show(Workspace::Balance);
    return shell_.balance;
}

void LabFlows::openReplay(const QString& path) {
    if (!path.isEmpty()) {
        shell_.banner.reportErrorsOf([&] { replays_.open(path); });
    }
}

void LabFlows::askAndSaveReplay() {
    shell_.play.pause();
    const QString proposed = ProjectFlows::projectsFolder() + "/run" + lab::replaySuffix;
    if (const QString path = askSavePath(&shell_.window, tr("Save the replay"), proposed); !path.isEmpty()) {
        shell_.banner.reportErrorsOf([&] {
            replays_.save(path);
            shell_.banner.showDone(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
        });
    }
}

void LabFlows::askAndMakePlaytest(bool isCurrentOnly) {
    const QFileInfo project(shell_.document.project()->path());
    const QString chosen =
        askFolder(&shell_.window, tr("Where the playtest build's folder goes"), project.absolutePath());
    if (chosen.isEmpty()) {
        return;
    }
    const QString name = project.completeBaseName() + " playtest";
    const QString folder = QDir(chosen).dirName() == name ? chosen : chosen + '/' + name;
    shell_.banner.reportErrorsOf([&] {
        const std::vector<StageOrCampaign> current{shell_.document.selection().played().value_or(StageId{})};
        const app::PlaytestBuild build =
            app::makePlaytestBuild(shell_.document.state(), project.filePath(), folder,
                                   isCurrentOnly ? current : std::vector<StageOrCampaign>());
        const QStringList leftOut =
            toQtList(build.leftOut, [](const std::string& reason) { return tr("Left out: %1").arg(toQt(reason)); });
        shell_.banner.showMessage(
            leftOut.isEmpty() ? Banner::Tone::Done : Banner::Tone::Warning,
            tr("Made %1. Send the whole folder: a tester starts Play, and sends back the files in Results.")
                .arg(QDir::toNativeSeparators(folder)),
            {{tr("Open the folder"), [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }}}, leftOut);
    });
}

void LabFlows::receive(QStringList paths, const std::function<void(const QStringList&)>& otherwise) {
    const auto takeOut = [&](const auto& isWanted) {
        QStringList taken;
        std::ranges::copy_if(paths, std::back_inserter(taken), isWanted);
        paths.removeIf([&](const QString& path) { return taken.contains(path); });
        return taken;
    };
    // A folder of tables is imported as such, whatever else lies below it.
    const QStringList gameFiles = db::namePatterns<db::TableFormat>() + db::namePatterns<db::WorkbookFormat>() +
                                  db::namePatterns<db::MapFormat>();
    const QStringList replays = takeOut([&](const QString& path) {
        return QFileInfo(path).isDir() ? QDir(path).entryList(gameFiles).isEmpty() &&
                                             !QDir(path).entryList({QLatin1String("*") + lab::replaySuffix}).isEmpty()
                                       : path.endsWith(lab::replaySuffix, Qt::CaseInsensitive);
    });
    const QStringList logs = takeOut([](const QString& path) { return path.endsWith(".jsonl", Qt::CaseInsensitive); });
    if (!paths.isEmpty()) {
        otherwise(paths);
    }
    if (!logs.isEmpty() && shell_.document.project() == nullptr) {
        shell_.banner.showError(tr("Logs go into a project. Open one first."));
    } else if (!logs.isEmpty()) {
        showBalance().importLogs(logs);
    }
    const QStringList files = lab::replayFilesIn(replays);
    if (shell_.document.project() != nullptr && std::ranges::any_of(files, lab::isPlaytestFile)) {
        showBalance().importPlaytests(files);
    } else {
        openReplay(files.value(0));
    }
}

} // namespace hs::ui
