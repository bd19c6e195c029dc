#pragma once

#include "app/playtest/playtest_runs.h"
#include "app/workbench/lab/match_page.h"

namespace hs::ui {

/// Testers' runs and notes, beside the bots' runs.
class PlaytestsPage : public MatchPage {
    Q_OBJECT

public:
    PlaytestsPage(Document& document, const RunBar& runBar);

    /// Imports files or folders as one undo step, and shows their runs.
    void import(const QStringList& paths);

signals:
    /// For a build of the current stage or campaign alone, or of the whole game.
    void buildRequested(bool isCurrentOnly);

private:
    void openReplayAt(const lab::Chart& chart, double position) override;
    void refresh() override;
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
