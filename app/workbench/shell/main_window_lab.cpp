#include "app/workbench/lab/balance_workspace.h"
#include "app/workbench/lab/replay_bar.h"
#include "app/workbench/shell/main_window.h"
#include "app/workbench/theme.h"

#include <QFileDialog>
#include <QMenu>

namespace hs::ui {

void MainWindow::reportingErrors(const std::function<void()>& work) {
    try {
        work();
    } catch (const db::Error& error) {
        banner_->say(Banner::Tone::Error, describe(error));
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
    addCommand(menu, "saveReplay", tr("Save this run as a repla&y…"), "export", Qt::CTRL | Qt::SHIFT | Qt::Key_S,
               [this] {
                   play_.pause();
                   if (const QString path = askSavePath(this, tr("Save the replay"),
                                                        ProjectFlows::projectsFolder() + "/run" + lab::replaySuffix);
                       !path.isEmpty()) {
                       reportingErrors([&] {
                           replays_->save(path);
                           banner_->say(Banner::Tone::Done, tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
                       });
                   }
               });
}

void MainWindow::connectLab() {
    connect(balance_, &BalanceWorkspace::replayRequested, replays_, &ReplayBar::watch);
    connect(replays_, &ReplayBar::gameWanted, this, [this] {
        setWorkspace(Workspace::Play);
        focusGame();
    });
}

void MainWindow::receive(QStringList paths, const std::function<void(const QStringList&)>& otherwise) {
    const auto takeOut = [&](const char* suffix) {
        QStringList taken;
        std::copy_if(paths.begin(), paths.end(), std::back_inserter(taken),
                     [&](const QString& path) { return path.endsWith(suffix, Qt::CaseInsensitive); });
        paths.removeIf([&](const QString& path) { return taken.contains(path); });
        return taken;
    };
    const QStringList replays = takeOut(lab::replaySuffix);
    const QStringList logs = takeOut(".jsonl");
    if (!paths.isEmpty()) {
        otherwise(paths);
    }
    if (!logs.isEmpty() && document_.project() == nullptr) {
        banner_->say(Banner::Tone::Error, tr("Logs go into a project. Open one first."));
    } else if (!logs.isEmpty()) {
        setWorkspace(Workspace::Balance);
        balance_->importLogs(logs);
    }
    if (!replays.isEmpty()) {
        reportingErrors([&] { replays_->open(replays.front()); });
    }
}

} // namespace hs::ui
