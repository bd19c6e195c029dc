#pragma once

#include "app/services/lab/replay.h"
#include "app/workbench/document.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace hs::ui {

class LabPage;
class LogsPage;

/// The lead's workspace: the forecast, and the pages of the lab.
class BalanceWorkspace : public QWidget {
    Q_OBJECT

public:
    explicit BalanceWorkspace(Document& document, QWidget* parent = nullptr);

    /// Shows the Simulate page, and starts it.
    void simulate();
    void importLogs(const QStringList& files);
    /// By its object name.
    void showPage(const QString& name);

signals:
    void replayRequested(const std::shared_ptr<const hs::lab::Replay>& replay, hs::Tick from, bool takesOver);

private:
    QTabBar* tabs_;
    QStackedWidget* pages_;
    LabPage* simulate_ = nullptr;
    LogsPage* logs_ = nullptr;
};

} // namespace hs::ui
