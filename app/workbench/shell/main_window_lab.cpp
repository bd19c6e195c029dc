#include "app/playtest/playtest_build.h"
#include "app/playtest/playtest_runs.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/lab/balance_workspace.h"
#include "app/workbench/lab/replay_bar.h"
#include "app/workbench/shell/main_window.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>
#include <QUrl>

namespace hs::ui {

void MainWindow::reportingErrors(const std::function<void()>& work) {
    try {
        work();
    } catch (const db::Error& error) {
        banner_->showMessage(Banner::Tone::Error, describe(error));
    }
}

void MainWindow::addLabCommands(QMenu* menu) {
    projectCommands_ += addCommand(menu, "simulate", tr("Si&mulate"), "chart", Qt::Key_F7, [this] {
        setWorkspace(Workspace::Balance);
        balance_->simulate();
    });
    for (const auto& [name, text] : {std::pair("comparePage", tr("Compare with a snapshot or a what-if")),
                                     {"sweepPage", tr("Sweep a cell")},
                                     {"tunePage", tr("Tune to a target")},
                                     {"targetsPage", tr("Targets and report")},
                                     {"playtestsPage", tr("Testers' runs and notes")},
                                     {"myGamePage", tr("Set up my game")},
                                     {"logsPage", tr("My game's logs")}}) {
        projectCommands_ += addCommand(menu, name, text, nullptr, {}, [this, page = name] {
            setWorkspace(Workspace::Balance);
            balance_->showPage(page);
        });
    }
    menu->addSeparator();
    addCommand(menu, "openReplay", tr("&Open a replay…"), "file", {}, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a replay"), ProjectFlows::projectsFolder(),
                                                              tr("Replays (*%1)").arg(lab::replaySuffix));
            !path.isEmpty()) {
            reportingErrors([&] { replays_->open(path); });
        }
    });
    addCommand(
        menu, "saveReplay", tr("Save this run as a repla&y…"), "export", Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] {
            play_.pause();
            if (const QString path = askSavePath(this, tr("Save the replay"),
                                                 ProjectFlows::projectsFolder() + "/run" + lab::replaySuffix);
                !path.isEmpty()) {
                reportingErrors([&] {
                    replays_->save(path);
                    banner_->showMessage(Banner::Tone::Done, tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
                });
            }
        });
}

void MainWindow::askAndMakePlaytest(bool isCurrentOnly) {
    const QFileInfo project(document_.project()->path());
    const QString chosen = askFolder(this, tr("Where the playtest build's folder goes"), project.absolutePath());
    if (chosen.isEmpty()) {
        return;
    }
    const QString name = project.completeBaseName() + " playtest";
    const QString folder = QDir(chosen).dirName() == name ? chosen : chosen + '/' + name;
    reportingErrors([&] {
        const std::vector<StageOrCampaign> current{document_.selection().played().value_or(StageId{})};
        const app::PlaytestBuild build = app::makePlaytestBuild(
            document_.state(), project.filePath(), folder, isCurrentOnly ? current : std::vector<StageOrCampaign>());
        QStringList leftOut;
        for (const std::string& reason : build.leftOut) {
            leftOut += tr("Left out: %1").arg(toQt(reason));
        }
        banner_->showMessage(
            leftOut.isEmpty() ? Banner::Tone::Done : Banner::Tone::Warning,
            tr("Made %1. Send the whole folder: a tester starts Play, and sends back the files in Results.")
                .arg(QDir::toNativeSeparators(folder)),
            {{tr("Open the folder"), [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }}}, leftOut);
    });
}

void MainWindow::connectLab() {
    connect(balance_, &BalanceWorkspace::playtestBuildRequested, this, &MainWindow::askAndMakePlaytest);
    connect(balance_, &BalanceWorkspace::replayRequested, replays_, &ReplayBar::watch);
    connect(replays_, &ReplayBar::gameWanted, this, [this] {
        setWorkspace(Workspace::Play);
        focusGame();
    });
}

void MainWindow::receive(QStringList paths, const std::function<void(const QStringList&)>& otherwise) {
    const auto takeOut = [&](const auto& isWanted) {
        QStringList taken;
        std::ranges::copy_if(paths, std::back_inserter(taken), isWanted);
        paths.removeIf([&](const QString& path) { return taken.contains(path); });
        return taken;
    };
    // A folder of tables is imported as such, whatever else lies below it.
    const QStringList replays = takeOut([](const QString& path) {
        return QFileInfo(path).isDir() ? QDir(path).entryList({"*.csv", "*.tsv", "*.xlsx", "*.tmx"}).isEmpty() &&
                                             !QDir(path).entryList({QLatin1String("*") + lab::replaySuffix}).isEmpty()
                                       : path.endsWith(lab::replaySuffix, Qt::CaseInsensitive);
    });
    const QStringList logs = takeOut([](const QString& path) { return path.endsWith(".jsonl", Qt::CaseInsensitive); });
    if (!paths.isEmpty()) {
        otherwise(paths);
    }
    if (!logs.isEmpty() && document_.project() == nullptr) {
        banner_->showMessage(Banner::Tone::Error, tr("Logs go into a project. Open one first."));
    } else if (!logs.isEmpty()) {
        setWorkspace(Workspace::Balance);
        balance_->importLogs(logs);
    }
    const QStringList files = lab::replayFilesIn(replays);
    if (document_.project() != nullptr && std::ranges::any_of(files, lab::isPlaytestFile)) {
        setWorkspace(Workspace::Balance);
        balance_->importPlaytests(files);
    } else if (!files.isEmpty()) {
        reportingErrors([&] { replays_->open(files.front()); });
    }
}

} // namespace hs::ui
