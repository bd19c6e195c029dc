#pragma once

#include "app/playtest/playtest_runs.h"
#include "app/workbench/lab/lab_page.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace hs::ui {

/// Testers' runs and notes, beside the bots' runs.
class PlaytestsPage : public LabPage {
    Q_OBJECT

public:
    PlaytestsPage(Document& document, const RunBar& runBar);

    void begin() override;
    /// Files or folders, as one undo step. It then shows them.
    void import(const QStringList& paths);

signals:
    /// Of the current stage or campaign alone, or of all.
    void buildRequested(bool isCurrentOnly);

private:
    void showEvent(QShowEvent* event) override;
    void openReplayAt(const lab::Plot& plot, double position) override;
    void listRuns();
    void activate(const QTreeWidgetItem& item);
    void deleteSelected();
    void watch(const lab::PlaytestRun& run, Moment from, ReplayStart start);

    QTreeWidget* list_;
    QPushButton* delete_;
    std::vector<lab::PlaytestRun> runs_;
    /// The properties that `runs_` was read from, with their sizes: reading them again at each edit would be slow.
    std::vector<std::pair<std::string, std::size_t>> listed_;
};

} // namespace hs::ui
