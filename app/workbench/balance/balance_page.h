#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/play_request.h"
#include "core/balance/danger_spot.h"

#include <QScrollArea>

#include <memory>
#include <optional>
#include <vector>

namespace hs::ui {

class ActsCard;
class ConditionsBar;
class Document;
class PeriodsView;
class StageChartGrid;

/// One stage or campaign for a lead, planned beside played, under the conditions of the bar. It is worked out and
/// played only while it is shown.
class BalancePage : public QScrollArea {
    Q_OBJECT

public:
    BalancePage(Document& document, ConditionsBar& conditions);

signals:
    void spikeTuningRequested();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    /// ByWave is by act in a campaign, and hidden in a stage without waves.
    enum Section { Charts, ByWave, ByMinute, KillTimes, Economy };

    /// None while there is none that can be played.
    std::optional<PlayRequest> stageRequest() const;
    std::optional<PlayRequest> campaignRequest() const;
    std::vector<PlayRequest> requests() const;
    void refresh();
    void summarize();
    void showSection();
    void showRuns();
    QString verdict(const Forecast& forecast) const;
    void followSpikeLink(const QString& link);

    Document& document_;
    ConditionsBar* conditions_;
    QLabel* campaign_;
    QLabel* headline_;
    QLabel* danger_;
    QLabel* verdict_;
    QLabel* notes_;
    QWidget* summary_;
    QTabBar* sections_;
    QCheckBox* byMinute_;
    QLabel* runs_;
    ActsCard* acts_;
    StageChartGrid* charts_;
    PeriodsView* periods_;
    /// The stage's, made with `played_`. Null when it cannot be forecast.
    std::shared_ptr<const Forecast> forecast_;
    std::shared_ptr<const Played> played_;
    std::optional<Spot> spike_;
};

} // namespace hs::ui
