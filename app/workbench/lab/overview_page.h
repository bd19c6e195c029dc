#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/lab/overview_feed.h"

#include <QTimer>
#include <QWidget>

#include <map>
#include <utility>
#include <vector>

class QTreeView;

namespace hs::ui {

class ChartCard;
class ConditionsBar;
class SnapshotChoice;

/// The whole game on one page. It is worked out, and played, only while it is shown.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    OverviewPage(Document& document, ConditionsBar& conditions);

    /// The table as it is sorted. Throws db::Error.
    void exportTo(const QString& path) const;
    /// Whether every figure is in, and shown.
    bool isComplete() const { return feed_->progress().isEmpty() && !redraw_.isActive(); }

signals:
    /// A stage, a wave or a campaign has been selected, and the user wants to see it.
    void stageOpened();

protected:
    void showEvent(QShowEvent* /*event*/) override { follow(); }
    void hideEvent(QHideEvent* /*event*/) override { feed_->pause(); }
    void changeEvent(QEvent* event) override;

private:
    void setUpTable();
    void follow();
    void redraw();
    bool isUnfolded(const lab::OverviewLine& line) const;
    void open(StageOrCampaign played, int part);
    void askAndExport();

    Document& document_;
    ConditionsBar& conditions_;
    OverviewModel* model_;
    OverviewSorter* sorter_;
    OverviewFeed* feed_;
    SnapshotChoice* against_;
    QLabel* headline_;
    QLabel* spike_;
    QLabel* progress_;
    QLabel* note_;
    ChartCard* chart_;
    QTreeView* table_;
    /// What the user has folded or unfolded. At first, only campaigns are unfolded.
    std::map<StageOrCampaign, bool> folds_;
    /// For each bar of the chart, its stage or campaign, and its wave or act.
    std::vector<std::pair<StageOrCampaign, int>> bars_;
    /// Many stages may land in a moment.
    QTimer redraw_;
};

} // namespace hs::ui
