#pragma once

#include "app/workbench/common/place.h"
#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"
#include "app/workbench/lab/replay_start.h"

#include <QWidget>

namespace hs::ui {

class LabPage;
class LogsPage;
class PlaytestsPage;
class TunePage;

/// The lead's workspace: the overview, the forecast, and the pages of the lab.
class BalanceWorkspace : public QWidget {
    Q_OBJECT

public:
    explicit BalanceWorkspace(Document& document);

    /// Shows the Simulate page, and starts it.
    void simulate();
    /// Shows the Tune page, and starts it on the selected stage's worst spike.
    void tuneSpike();
    void importLogs(const QStringList& files);
    void importPlaytests(const QStringList& paths);
    /// `name` is the page's object name.
    void showPage(const QString& name);
    QString page() const;
    std::vector<Place> places();

signals:
    void playtestBuildRequested(bool isCurrentOnly);
    void replayRequested(const std::shared_ptr<const hs::lab::Replay>& replay, hs::Moment from,
                         hs::ui::ReplayStart start);

private:
    QTabBar* tabs_;
    QStackedWidget* pages_;
    LabPage* simulate_ = nullptr;
    TunePage* tune_ = nullptr;
    LogsPage* logs_ = nullptr;
    PlaytestsPage* playtests_ = nullptr;
};

} // namespace hs::ui
