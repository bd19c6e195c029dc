#include "app/workbench/timeline/timeline_layout.h"

#include "app/workbench/document/titles.h"
#include "core/base/limits.h"
#include "core/model/game_data.h"
#include "preview/common/art.h"
#include "preview/common/text.h"

#include <QScrollBar>

#include <functional>

namespace hs::ui {

namespace {

/// Rules of one group share lanes. The quota comes first, then the monsters, then the events.
std::pair<int, std::size_t> laneGroupOf(const ForecastRule& rule) {
    return rule.rule.event     ? std::pair(2, static_cast<std::size_t>(rule.rule.event->kind))
           : rule.rule.isQuota ? std::pair(0, std::size_t{0})
                               : std::pair(1, rule.mix.front().first);
}

QIcon laneIconOf(const GameData& data, const SpawnRow& rule) {
    return rule.event || rule.isQuota
               ? spriteIcon(data, rule.event ? preview::spriteOf(rule.event->kind) : "icon_horde")
               : cellIcon(data, nameOf(TableId::StageMonster), schemaOf(TableId::StageMonster)[&SpawnRow::monster],
                          rule.monster);
}

} // namespace

void TimelineLayout::assignLanes(const GameData& data, const Forecast& forecast, double endSec) {
    lanes_.clear();
    laneIcons_.clear();
    durationSec_ = forecast.durationSec;
    endSec_ = endSec;
    std::vector<std::reference_wrapper<const ForecastRule>> rules(forecast.rules.begin(), forecast.rules.end());
    std::ranges::stable_sort(rules, {},
                             [](const ForecastRule& r) { return std::pair(laneGroupOf(r), r.rule.startSec); });
    // Each lane's group, and when it is free again.
    std::vector<std::pair<std::pair<int, std::size_t>, double>> lanes;
    for (const ForecastRule& rule : rules) {
        auto lane = std::ranges::find_if(
            lanes, [&](const auto& l) { return l.first == laneGroupOf(rule) && l.second <= rule.rule.startSec; });
        if (lane == lanes.end()) {
            lane = lanes.insert(lanes.end(), {laneGroupOf(rule), 0});
            laneIcons_ += laneIconOf(data, rule.rule);
        }
        lane->second = std::max(app::barEndSec(rule, durationSec_), rule.rule.startSec + 1e-3);
        lanes_[{rule.rule.table(), rule.rule.row}] = static_cast<int>(lane - lanes.begin());
    }
    hasLabelLine_ = lanes.size() < rules.size();
}

AxisScale TimelineLayout::scale() const {
    const bool isPart = span_.toSec > span_.fromSec && span_.toSec <= endSec_;
    return {isPart ? span_.fromSec : 0, isPart ? span_.toSec : endSec_, view_.width()};
}

int TimelineLayout::laneTop(int lane) const {
    return margin + lane * laneHeight() - view_.verticalScrollBar()->value();
}

QRect TimelineLayout::barRect(const ForecastRule& rule) const {
    const int left = xOf(std::min(rule.rule.startSec, durationSec_));
    const int height = laneHeight() - 2;
    const bool isBadge = rule.rule.event && rule.rule.waveCount == 1;
    return {left, laneTop(laneOf(rule.rule)) + 1,
            isBadge ? height : std::max(6, xOf(app::barEndSec(rule, durationSec_)) - left - 1), height};
}

QRect TimelineLayout::gripRect(const ForecastRule& rule, Grip grip) const {
    constexpr int edgeGripPx = 5;
    const QRect bar = barRect(rule);
    const int edge = std::min(edgeGripPx, bar.width() / 4);
    if (grip == Grip::Start || grip == Grip::End || grip == Grip::Body) {
        return grip == Grip::Body ? bar
                                  : QRect(grip == Grip::Start ? bar.left() - 2 : bar.right() - edge + 1, bar.top(),
                                          edge + 2, bar.height());
    }
    // Two labels beside the bar, on whichever side has room, or else on it.
    const int intervalWidth = view_.fontMetrics().horizontalAdvance(gripText(rule.rule, Grip::Interval)) + 12;
    const int sizeWidth = view_.fontMetrics().horizontalAdvance(gripText(rule.rule, Grip::Size)) + 12;
    const int both = intervalWidth + sizeWidth + 16;
    const int beside = bar.right() + both < view_.viewport()->width() ? bar.right() + 8
                       : bar.left() - both > plotMargins.left()       ? bar.left() - both + 4
                                                                      : (view_.viewport()->width() - both) / 2;
    const QPoint at = hasLabelLine_ ? QPoint(std::max(0, std::min(bar.left(), view_.viewport()->width() - both)),
                                             view_.height() - bar.height() - 3)
                                    : QPoint(beside, bar.top());
    return grip == Grip::Interval ? QRect(at, QSize(intervalWidth, bar.height()))
                                  : QRect(at + QPoint(intervalWidth + 4, 0), QSize(sizeWidth, bar.height()));
}

QString TimelineLayout::gripText(const SpawnRow& rule, Grip grip) {
    constexpr int longestFormula = 22;
    const auto shown = [](const Varying& number) {
        const QString text = toQt(number.text());
        return text.size() > longestFormula ? text.left(longestFormula - 1).trimmed() + "…" : text;
    };
    const auto range = [&](const Varying& least, const std::optional<Varying>& most) {
        return most && *most != least ? shown(least) + "–" + shown(*most) : shown(least);
    };
    // The arrow says that it can be dragged.
    const QString mark = app::gripped(rule, grip).varies() ? "ƒ " : "↔ ";
    if (grip == Grip::Interval) {
        return mark +
               (app::firesOnce(rule) ? tr("once") : tr("every %1 s").arg(range(rule.intervalSec, rule.intervalMaxSec)));
    }
    const QString share = rule.traits.share != 1 ? " · × " + shown(rule.traits.share) : QString();
    if (rule.isQuota) {
        return mark + tr("%1 alive").arg(shown(rule.minAlive)) + share;
    }
    const bool grows = rule.sizeGrowth > 0 && rule.sizeMax != rule.sizeStart;
    const bool hasLargest = rule.sizeMax && *rule.sizeMax != limits::none;
    return mark +
           tr("size %1").arg(grows && hasLargest ? range(rule.sizeStart, rule.sizeMax)
                                                 : range(rule.sizeStart, rule.sizeUpTo) + (grows ? "+" : "")) +
           share;
}

} // namespace hs::ui
