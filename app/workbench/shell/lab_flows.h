#pragma once

#include "app/workbench/shell/shell.h"

#include <QCoreApplication>

namespace hs::ui {

class ReplayBar;

/// The window's ways into the lab: simulating, replays, playtest builds, and the testers' runs and logs that come back.
class LabFlows {
    Q_DECLARE_TR_FUNCTIONS(hs::ui::LabFlows)

public:
    LabFlows(const Shell& shell, ReplayBar& replays);

    /// Takes files from the command line or a drop. Replays and logs go to the lab, and the rest to `otherwise`.
    void receive(QStringList paths, const std::function<void(const QStringList&)>& otherwise);

private:
    void addActions();
    BalanceWorkspace& showBalance();
    void openReplay(const QString& path);
    void askAndSaveReplay();
    void askAndMakePlaytest(bool isCurrentOnly);

    const Shell& shell_;
    ReplayBar& replays_;
};

} // namespace hs::ui
