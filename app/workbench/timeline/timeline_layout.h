#pragma once

#include "app/editing/rule_drag.h"
#include "app/workbench/charts/axis_scale.h"
#include "core/balance/rescale.h"

#include <QAbstractScrollArea>
#include <QCoreApplication>
#include <QIcon>

#include <map>

namespace hs::ui {

using app::Grip;

/// Which lane each rule is in, and where its bar and grips are in the timeline's viewport. A monster's rules share a
/// lane where they do not overlap, and so do the quota's rows and each kind of event.
class TimelineLayout {
    Q_DECLARE_TR_FUNCTIONS(Timeline)

public:
    explicit TimelineLayout(const QAbstractScrollArea& view) : view_(view) {}

    /// The axis ends at `endSec`, as those of the charts do.
    void assignLanes(const GameData& data, const Forecast& forecast, double endSec);
    /// An empty span shows all.
    void setSpan(TimeRange span) { span_ = span; }

    bool hasLane(const SpawnRow& rule) const { return lanes_.contains({rule.table(), rule.row}); }
    int laneOf(const SpawnRow& rule) const { return lanes_.at({rule.table(), rule.row}); }
    const QList<QIcon>& laneIcons() const { return laneIcons_; }
    double durationSec() const { return durationSec_; }
    AxisScale scale() const;
    int xOf(double sec) const { return scale().xOf(sec); }

    int laneHeight() const { return std::clamp((view_.height() - 2 * margin) / lineCount(), lowestLane, highestLane); }
    int laneTop(int lane) const;
    int contentHeight() const { return 2 * margin + lineCount() * laneHeight(); }
    int preferredHeight() const { return 2 * margin + highestLane * std::min(lineCount(), 6); }
    int minimumHeight() const { return 2 * margin + lowestLane * std::min(lineCount(), 3); }

    QRect barRect(const ForecastRule& rule) const;
    /// Interval and Size are labels, which only the selected rule shows.
    QRect gripRect(const ForecastRule& rule, Grip grip) const;
    /// "every 2 s" for Interval, and "size 2–8" for Size.
    static QString gripText(const SpawnRow& rule, Grip grip);

    /// In pixels.
    static constexpr int lowestLane = 17;
    static constexpr int highestLane = 26;

private:
    /// Above and below the lanes, where a range can always be marked.
    static constexpr int margin = 6;

    int lineCount() const { return std::max(1, static_cast<int>(laneIcons_.size())) + (hasLabelLine_ ? 1 : 0); }

    const QAbstractScrollArea& view_;
    std::map<std::pair<TableId, RowId>, int> lanes_;
    QList<QIcon> laneIcons_;
    double durationSec_ = 1;
    double endSec_ = 1;
    /// Where bars share lanes, the selected one's labels would cover its neighbours, so they get a line below the
    /// lanes.
    bool hasLabelLine_ = false;
    TimeRange span_;
};

} // namespace hs::ui
