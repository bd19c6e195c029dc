#include "app/workbench/timeline/timeline.h"

#include "app/editing/spawn_edits.h"
#include "app/present/describe.h"
#include "app/workbench/charts/time_plot.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/tables/cell_editor.h"
#include "core/base/text.h"
#include "core/model/game_data.h"
#include "preview/art.h"

#include <QMouseEvent>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace hs::ui {
namespace {

constexpr int lowestLane = 17;
constexpr int highestLane = 26;
/// Above and below the lanes, where a range can always be marked.
constexpr int laneMargin = 6;
constexpr int edgeGripPx = 5;

/// Rules of one group share lanes. The quota comes first, then the monsters, then the events.
std::pair<int, std::size_t> laneGroupOf(const ForecastRule& rule) {
    return rule.rule.event     ? std::pair(2, static_cast<std::size_t>(rule.rule.event->kind))
           : rule.rule.isQuota ? std::pair(0, std::size_t{0})
                               : std::pair(1, rule.mix.front().first);
}

QIcon laneIconOf(const GameData& data, const SpawnRow& rule) {
    return rule.event || rule.isQuota
               ? QIcon(QPixmap::fromImage(preview::spriteImage(
                     data.assets, rule.event ? preview::spriteOf(rule.event->kind) : "icon_horde", 48)))
               : cellIcon(data, nameOf(TableId::StageMonster), schemaOf(TableId::StageMonster)[&SpawnRow::monster],
                          rule.monster);
}

} // namespace

Timeline::Timeline(Document& document, QWidget* parent) : QAbstractScrollArea(parent), document_(document) {
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
    viewport()->setMouseTracking(true);
    connect(&document, &Document::forecastChanged, this, &Timeline::layOutLanes);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (const ForecastRule* rule = selectedRule();
            rule != nullptr && !drag_ && !viewport()->rect().contains(QPoint(0, barRect(*rule).center().y()))) {
            verticalScrollBar()->setValue(laneOf(rule->rule) * laneHeight());
        }
        viewport()->update();
    });
    connect(&document, &Document::edited, this, [this] { drag_.reset(); });
}

void Timeline::layOutLanes() {
    viewport()->update();
    const Forecast* forecast = document_.forecasts().current();
    if (drag_ || forecast == nullptr) {
        return;
    }
    lanes_.clear();
    laneIcons_.clear();
    durationSec_ = forecast->durationSec;
    std::vector<const ForecastRule*> rules;
    rules.reserve(forecast->rules.size());
    for (const ForecastRule& rule : forecast->rules) {
        rules.push_back(&rule);
    }
    std::ranges::stable_sort(rules, [](const ForecastRule* a, const ForecastRule* b) {
        return std::pair(laneGroupOf(*a), a->rule.startSec) < std::pair(laneGroupOf(*b), b->rule.startSec);
    });
    // Each lane's group, and when it is free again.
    std::vector<std::pair<std::pair<int, std::size_t>, double>> lanes;
    for (const ForecastRule* rule : rules) {
        auto lane = std::ranges::find_if(
            lanes, [&](const auto& l) { return l.first == laneGroupOf(*rule) && l.second <= rule->rule.startSec; });
        if (lane == lanes.end()) {
            lane = lanes.insert(lanes.end(), {laneGroupOf(*rule), 0});
            laneIcons_.push_back(laneIconOf(*document_.data(), rule->rule));
        }
        lane->second = std::max(barEndSec(*rule, durationSec_), rule->rule.startSec + 1e-3);
        lanes_[{nameOf(rule->rule.table()), rule->rule.row}] = static_cast<int>(lane - lanes.begin());
    }
    labelLines_ = lanes.size() < rules.size() ? 1 : 0;
    updateGeometry();
    resizeEvent(nullptr);
}

QSize Timeline::sizeHint() const {
    return {240, 2 * laneMargin + std::min(6 * highestLane, highestLane * lineCount())};
}

QSize Timeline::minimumSizeHint() const {
    return {240, 2 * laneMargin + lowestLane * std::min(lineCount(), 3)};
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    verticalScrollBar()->setRange(0, std::max(0, 2 * laneMargin + lineCount() * laneHeight() - height()));
    verticalScrollBar()->setPageStep(height());
    verticalScrollBar()->setSingleStep(lowestLane / 2);
}

int Timeline::laneHeight() const {
    return std::clamp((height() - 2 * laneMargin) / lineCount(), lowestLane, highestLane);
}

int Timeline::laneTop(int lane) const {
    return laneMargin + lane * laneHeight() - verticalScrollBar()->value();
}

void Timeline::setSpan(double fromSec, double toSec) {
    span_ = {fromSec, toSec};
    viewport()->update();
}

void Timeline::setPlayhead(std::optional<double> sec) {
    if (xOf(sec.value_or(-1e3)) != xOf(playheadSec_.value_or(-1e3))) {
        playheadSec_ = sec;
        viewport()->update();
    }
}

void Timeline::setRange(std::optional<TimeRange> range) {
    range_ = range;
    viewport()->update();
}

std::pair<double, double> Timeline::span() const {
    return span_.toSec > span_.fromSec && span_.toSec <= durationSec_ ? std::pair(span_.fromSec, span_.toSec)
                                                                      : std::pair(0.0, durationSec_);
}

int Timeline::xOf(double sec) const {
    const auto [from, to] = span();
    return plotMargins.left() + qRound(std::clamp((sec - from) / (to - from), -10.0, 10.0) *
                                       (width() - plotMargins.left() - plotMargins.right()));
}

double Timeline::secAt(int x) const {
    const auto [from, to] = span();
    return from + (to - from) * (x - plotMargins.left()) / (width() - plotMargins.left() - plotMargins.right());
}

const ForecastRule* Timeline::ruleOf(const CellRef& row) const {
    const Forecast* forecast = document_.forecasts().current();
    for (std::size_t i = 0;
         forecast != nullptr && row.row && lanes_.contains({row.table, *row.row}) && i < forecast->rules.size(); ++i) {
        if (forecast->rules[i].rule.row == row.row && forecast->rules[i].rule.table() == row.table) {
            return &forecast->rules[i];
        }
    }
    return nullptr;
}

const ForecastRule* Timeline::selectedRule() const {
    return ruleOf(document_.selection().cell());
}

QRect Timeline::barRect(const ForecastRule& rule) const {
    const int left = xOf(std::min(rule.rule.startSec, durationSec_));
    if (rule.rule.event && rule.rule.waveCount == 1) { // It is only its badge.
        return {left, laneTop(laneOf(rule.rule)) + 1, laneHeight() - 2, laneHeight() - 2};
    }
    return {left, laneTop(laneOf(rule.rule)) + 1, std::max(6, xOf(barEndSec(rule, durationSec_)) - left - 1),
            laneHeight() - 2};
}

QRect Timeline::gripRect(const SpawnRow& rule, Grip grip) const {
    const ForecastRule& shown = *ruleOf({nameOf(rule.table()), rule.row});
    const QRect bar = barRect(shown);
    const int edge = std::min(edgeGripPx, bar.width() / 4);
    if (grip == Grip::Start || grip == Grip::End || grip == Grip::Body) {
        return grip == Grip::Body ? bar
                                  : QRect(grip == Grip::Start ? bar.left() - 2 : bar.right() - edge + 1, bar.top(),
                                          edge + 2, bar.height());
    }
    // Two labels beside the bar, on whichever side has room, or else on it.
    const int intervalWidth = fontMetrics().horizontalAdvance(gripText(shown.rule, Grip::Interval)) + 12;
    const int sizeWidth = fontMetrics().horizontalAdvance(gripText(shown.rule, Grip::Size)) + 12;
    const int both = intervalWidth + sizeWidth + 16;
    const int beside = bar.right() + both < viewport()->width() ? bar.right() + 8
                       : bar.left() - both > plotMargins.left() ? bar.left() - both + 4
                                                                : (viewport()->width() - both) / 2;
    const QPoint at = labelLines_ > 0 ? QPoint(std::max(0, std::min(bar.left(), viewport()->width() - both)),
                                               height() - bar.height() - 3)
                                      : QPoint(beside, bar.top());
    return grip == Grip::Interval ? QRect(at, QSize(intervalWidth, bar.height()))
                                  : QRect(at + QPoint(intervalWidth + 4, 0), QSize(sizeWidth, bar.height()));
}

std::pair<const ForecastRule*, Grip> Timeline::gripAt(QPoint point) const {
    const ForecastRule* rule = selectedRule();
    for (const Grip grip : {Grip::Interval, Grip::Size, Grip::End, Grip::Start}) {
        if (rule != nullptr && !range_ && gripRect(rule->rule, grip).contains(point)) {
            return {rule, grip};
        }
    }
    const Forecast* forecast = document_.forecasts().current();
    for (std::size_t i = 0;
         forecast != nullptr && !range_ && point.x() >= plotMargins.left() - 2 && i < forecast->rules.size(); ++i) {
        rule = &forecast->rules[i];
        for (const Grip grip : {Grip::End, Grip::Start, Grip::Body}) {
            if (barRect(*rule).adjusted(-2, 0, 2, 0).contains(point) && gripRect(rule->rule, grip).contains(point)) {
                return {rule, grip};
            }
        }
    }
    return {};
}

QString Timeline::ruleToolTip(const ForecastRule& rule) const {
    QString remark;
    for (const WaveSpawnRow& row : document_.data()->waveSpawns) {
        remark += rule.rule.inWave && !rule.rule.event && row.row == rule.rule.row && !row.desc.empty()
                      ? toQt(row.desc) + '\n'
                      : QString();
    }
    return remark +
           tr("%1: %2 from %3, limited by %4.\nDrag it to move it, or an edge to change when it starts or ends.")
               .arg(toQt(app::ruleTitle(rule.rule)), toQt(rounded(rule.count)),
                    toQt(formatClock(static_cast<int>(rule.rule.startSec))), toQt(app::limitText(rule)));
}

db::ChangeSet Timeline::dragChanges(QPoint to) const {
    const QPoint by = to - drag_->from;
    const bool isTime = drag_->grip != Grip::Interval && drag_->grip != Grip::Size;
    const DragDistance distance{secAt(to.x()) - secAt(drag_->from.x()), by.x() - (isTime ? 0 : by.y()),
                                secAt(30) - secAt(0) < 1 ? 0.1 : 1};
    const SpawnRow& before = drag_->rule->rule;
    const SpawnRow after = dragged(*drag_->rule, document_.forecasts().fight(), durationSec_, drag_->grip, distance);
    db::ChangeSet changes = app::editRule(document_.state(), before, after);
    // A squad holds together only while its rows fire together.
    for (const SpawnRow& mate : before.inWave && !before.inWave->squad.empty()
                                    ? document_.data()->findWave(before.stage, before.inWave->wave)->rules
                                    : std::span<const SpawnRow>()) {
        if (mate.row != before.row && mate.inWave->squad == before.inWave->squad && mate.startSec == before.startSec) {
            SpawnRow moved = mate;
            moved.startSec = after.startSec;
            moved.intervalSec = after.intervalSec;
            moved.waveCount = after.waveCount;
            moved.endSec = after.endSec;
            changes.append(app::editRule(document_.state(), mate, moved));
        }
    }
    changes.label = dragLabel(before, drag_->grip);
    return changes;
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || document_.forecasts().current() == nullptr) {
        return;
    }
    const auto [rule, grip] = gripAt(event->pos());
    if (rule == nullptr && document_.selection().hasWaves()) {
        return;
    }
    drag_ = Drag{rule != nullptr ? std::optional(*rule) : std::nullopt, grip, event->pos()};
    if (rule != nullptr) {
        document_.selection().select({nameOf(drag_->rule->rule.table()), drag_->rule->rule.row});
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        const auto [rule, grip] = gripAt(event->pos());
        viewport()->setCursor(rule == nullptr ? (document_.selection().hasWaves() ? Qt::ArrowCursor : Qt::IBeamCursor)
                              : grip == Grip::Body ? Qt::OpenHandCursor
                                                   : Qt::SizeHorCursor);
        setToolTip(rule != nullptr                    ? tooltip(ruleToolTip(*rule))
                   : document_.selection().hasWaves() ? QString()
                                                      : tr("Drag here to mark a time range, and scale it."));
        return;
    }
    drag_->hasMoved = drag_->hasMoved || (event->pos() - drag_->from).manhattanLength() > 3;
    if (drag_->hasMoved && drag_->rule) {
        document_.forecasts().tryOut([&] { return dragChanges(event->pos()); });
    } else if (drag_->hasMoved) {
        const auto sec = [&](int x) { return std::clamp(std::round(secAt(x)), 0.0, std::ceil(durationSec_)); };
        setRange(TimeRange{sec(std::min(drag_->from.x(), event->pos().x())),
                           sec(std::max(drag_->from.x(), event->pos().x()))});
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_ || event->button() != Qt::LeftButton) {
        return;
    }
    const db::ChangeSet changes = drag_->rule && drag_->hasMoved ? dragChanges(event->pos()) : db::ChangeSet();
    const Drag ended = *std::exchange(drag_, std::nullopt);
    if (ended.rule) {
        document_.edit([&] { return db::ChangeSet(changes); });
        document_.forecasts().endTrial();
        document_.reveal({nameOf(ended.rule->rule.table()), ended.rule->rule.row});
    } else if (ended.hasMoved && range_) {
        emit rangePicked(*range_);
    }
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && drag_ && drag_->rule) {
        drag_.reset();
        document_.forecasts().endTrial();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void Timeline::wheelEvent(QWheelEvent* event) {
    if (verticalScrollBar()->maximum() > 0 && !event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
    } else if (!drag_) {
        emit zoomRequested(std::pow(0.8, event->angleDelta().y() / 120.0), secAt(qRound(event->position().x())));
    }
}

} // namespace hs::ui
