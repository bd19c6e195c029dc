#include "app/workbench/bosses/step_timeline.h"

#include "core/base/text.h"
#include "core/base/time.h"
#include "db/edit/edits.h"
#include "db/edit/references.h"

#include <QMouseEvent>
#include <QScrollBar>

#include <algorithm>

namespace hs::ui {
namespace {

constexpr double snapSec = 0.05;
constexpr int timelineRightMargin = 16;

} // namespace

StepTimeline::StepTimeline(Document& document, QWidget* parent) : QAbstractScrollArea(parent), document_(document) {
    setAccessibleName(tr("Steps"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    connect(&document, &Document::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::edited, this, [this] { drag_.reset(); });
}

std::vector<StepTimeline::Bar> StepTimeline::barsOf(const BossStepRow& step, const BossPhaseRow& phase) {
    std::vector<Bar> bars;
    if (step.hasWindup()) {
        bars.push_back({Part::Windup, step.windupSec, &BossStepRow::windupSec});
    }
    const double factor = step.timeFactor(phase);
    bars.push_back({step.kind == StepKind::Windup    ? Part::Windup
                    : step.kind == StepKind::Recover ? Part::Recovery
                                                     : Part::Active,
                    step.durationSec * factor,
                    factor > 0 ? std::optional<ColumnHandle>(&BossStepRow::durationSec) : std::nullopt, factor});
    if (step.bounces > 0 && (step.kind == StepKind::Throw || step.kind == StepKind::Dash)) {
        bars.push_back(
            {Part::Other, step.bounces * (step.durationSec + (step.kind == StepKind::Throw ? step.windupSec : 0))});
    }
    if (step.kind == StepKind::Throw) {
        bars.push_back({Part::Recovery, step.recallSec, &BossStepRow::recallSec});
    } else if (step.kind == StepKind::Grab) {
        bars.push_back({Part::Recovery, step.missSec, &BossStepRow::missSec});
    }
    return bars;
}

double StepTimeline::lengthOf(std::span<const BossStepRow> steps, const BossPhaseRow& phase) {
    double sec = 0;
    for (const BossStepRow& step : withoutRecovery(steps)) {
        for (const Bar& bar : barsOf(step, phase)) {
            sec += step.lingers() && bar.part == Part::Active ? 0 : bar.sec;
        }
    }
    return sec;
}

StepTimeline::Lane StepTimeline::laneOf(const BossStepRow& step, const PhasePlan& phase, const MoveBook& book) const {
    Lane lane{step.row, toQt(nameOf(step.kind))};
    if (step.kind == StepKind::Run) {
        lane.name += ' ' + toQt(lane.runs = step.runMove).left(20);
        lane.bars = {{Part::Other, lengthOf(book.expanded(step.runMove).value_or(Steps()), phase.row)}};
        lane.overlapping = 1; // Its steps follow, in lanes of their own.
    } else if (step.kind == StepKind::Chain) {
        double weights = 0;
        double sec = 0;
        for (const PatternPlan& link : phase.patterns) {
            weights += link.canBeChained() ? link.row.weight : 0;
            sec += link.canBeChained() ? link.row.weight * lengthOf(link.steps, phase.row) : 0;
        }
        const int most = std::max(step.count, step.countMax.value_or(0));
        lane.name += most > step.count ? tr(" of %1 to %2").arg(step.count).arg(most) : tr(" of %1").arg(most);
        lane.bars = {{Part::Other, weights > 0 ? sec / weights * (step.count + most) / 2 : 0}};
    } else {
        lane.bars = barsOf(step, phase.row);
        lane.overlapping = step.lingers() ? 1 : 0;
    }
    return lane;
}

void StepTimeline::showMove(const BossFocus& focus) {
    if (drag_) {
        return;
    }
    focus_ = focus;
    lanes_.clear();
    const std::string move = focus.move(document_);
    const MoveBook book(*document_.data());
    const std::span<const BossStepRow> steps = book.ownSteps(move);
    const PhasePlan plain{defaultRow<BossPhaseRow>(schemaOf(TableId::BossPhase)), {}, {}};
    const PhasePlan* phase = focus.plan(document_);
    const db::Table& table = document_.state().table(TableId::BossStep);
    namesWidth_ = 90;
    for (const db::Row& row : table.rows()) {
        if (!move.empty() && table.ownerOf(row) == move) {
            const auto step = std::ranges::find_if(steps, [&](const BossStepRow& any) { return any.row == row.id; });
            lanes_.push_back(step != steps.end()
                                 ? laneOf(*step, phase != nullptr ? *phase : plain, book)
                                 : Lane{.row = row.id, .name = toQt(row.cells[1]).left(20), .hasError = true});
            namesWidth_ = std::max(namesWidth_, fontMetrics().horizontalAdvance(lanes_.back().name) + 24);
            const Steps inner = book.expanded(lanes_.back().runs).value_or(Steps());
            for (const BossStepRow& run : withoutRecovery(inner)) {
                Lane& lane = lanes_.emplace_back(laneOf(run, phase != nullptr ? *phase : plain, book));
                lane.name.prepend("   › ");
                lane.ofMove = run.move;
            }
        }
    }
    spanSec_ = std::max(2.0, layOut() * 1.15);
    resizeEvent(nullptr);
    viewport()->update();
}

double StepTimeline::layOut() {
    double next = 0;
    double end = 0;
    for (Lane& lane : lanes_) {
        double sec = next;
        for (std::size_t i = 0; i < lane.bars.size(); ++i) {
            lane.bars[i].startSec = sec;
            end = std::max(end, sec += lane.bars[i].sec);
            next = i + lane.overlapping < lane.bars.size() ? sec : next;
        }
    }
    return end;
}

void StepTimeline::setPlayhead(std::optional<std::pair<RowId, double>> stepAndSec) {
    std::optional<double> sec;
    for (const Lane& lane : lanes_) {
        if (stepAndSec && lane.row == stepAndSec->first && !lane.bars.empty()) {
            sec = std::min(lane.bars.front().startSec + stepAndSec->second,
                           lane.bars.back().startSec + lane.bars.back().sec);
        }
    }
    if (std::exchange(playheadSec_, sec) != sec) {
        viewport()->update();
    }
}

void StepTimeline::resizeEvent(QResizeEvent* /*event*/) {
    verticalScrollBar()->setRange(
        0, std::max(0, axisHeight + static_cast<int>(lanes_.size()) * laneHeight() - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(laneHeight());
}

int StepTimeline::xOf(double sec) const {
    return namesWidth_ +
           qRound(std::min(sec / spanSec_, 10.0) * (viewport()->width() - namesWidth_ - timelineRightMargin));
}

int StepTimeline::laneHeight() const {
    return std::clamp((viewport()->height() - axisHeight) / std::max(1, static_cast<int>(lanes_.size())), 20, 32);
}

QRect StepTimeline::laneRect(std::size_t lane) const {
    return {0, axisHeight + static_cast<int>(lane) * laneHeight() - verticalScrollBar()->value(), viewport()->width(),
            laneHeight()};
}

QRect StepTimeline::barRect(Edge edge) const {
    const Bar& bar = lanes_[edge.lane].bars[edge.bar];
    return {xOf(bar.startSec), laneRect(edge.lane).top() + 2, xOf(bar.startSec + bar.sec) - xOf(bar.startSec),
            laneHeight() - 4};
}

/// Where a bar has no width, its edge is to the right of that of the bar before.
QRect StepTimeline::gripRect(Edge edge) const {
    const QRect bar = barRect(edge);
    return {bar.right() - (bar.width() < 4 && edge.bar > 0 ? -1 : 5), bar.top(), 11, bar.height()};
}

void StepTimeline::selectLane(std::size_t lane) {
    chosenLane_ = lane;
    document_.selection().select({nameOf(TableId::BossStep), lanes_[lane].row});
    viewport()->update();
}

QRect StepTimeline::edgeRect(RowId step, std::string_view column) const {
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
        for (std::size_t i = 0; lanes_[lane].row == step && i < lanes_[lane].bars.size(); ++i) {
            if (const std::optional<ColumnHandle> own = lanes_[lane].bars[i].column; own && nameOf(*own) == column) {
                return gripRect({lane, i});
            }
        }
    }
    return {};
}

std::optional<std::size_t> StepTimeline::laneAt(QPoint point) const {
    const auto lane = static_cast<std::size_t>((point.y() - axisHeight + verticalScrollBar()->value()) / laneHeight());
    return point.y() >= axisHeight && lane < lanes_.size() ? std::optional(lane) : std::nullopt;
}

std::optional<StepTimeline::Edge> StepTimeline::edgeAt(QPoint point) const {
    const std::optional<std::size_t> lane = laneAt(point);
    for (std::size_t i = lane ? lanes_[*lane].bars.size() : 0; i-- > 0;) {
        if (lanes_[*lane].bars[i].column && gripRect({*lane, i}).contains(point)) {
            return Edge{*lane, i};
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> StepTimeline::selectedLane() const {
    const auto isSelected = [&](const Lane& lane) { return lane.row == document_.selection().cell().row; };
    const auto found = chosenLane_ < lanes_.size() && isSelected(lanes_[chosenLane_])
                           ? lanes_.begin() + static_cast<std::ptrdiff_t>(chosenLane_)
                           : std::ranges::find_if(lanes_, isSelected);
    return found != lanes_.end() && document_.selection().cell().table == TableId::BossStep
               ? std::optional<std::size_t>(found - lanes_.begin())
               : std::nullopt;
}

void StepTimeline::commit(Edge edge, double sec) {
    const Bar bar = lanes_[edge.lane].bars[edge.bar];
    const db::Table& table = document_.state().table(TableId::BossStep);
    document_.setCell({nameOf(TableId::BossStep), lanes_[edge.lane].row, table.columnOf(*bar.column)},
                      toQt(rounded(std::clamp(sec / bar.factor, 0.0, 60.0), 3)));
    showMove(focus_);
}

void StepTimeline::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> lane = laneAt(event->pos())) {
        selectLane(*lane);
    }
    drag_ = event->button() == Qt::LeftButton ? edgeAt(event->pos()) : drag_;
    if (drag_ && event->button() == Qt::LeftButton) {
        dragFromX_ = event->pos().x();
        dragFromSec_ = lanes_[drag_->lane].bars[drag_->bar].sec;
    }
}

void StepTimeline::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        const std::optional<Edge> edge = edgeAt(event->pos());
        const std::optional<std::size_t> lane = laneAt(event->pos());
        viewport()->setCursor(edge ? Qt::SizeHorCursor : Qt::ArrowCursor);
        setToolTip(edge                                  ? (lanes_[edge->lane].ofMove.empty()
                                                                ? tr("Drag to change %1").arg(toQt(nameOf(*lanes_[edge->lane].bars[edge->bar].column)))
                                                                : tr("Drag to change %1 in %2, wherever that is played")
                                     .arg(toQt(nameOf(*lanes_[edge->lane].bars[edge->bar].column)),
                                                                           toQt(lanes_[edge->lane].ofMove)))
                   : lane && !lanes_[*lane].runs.empty() ? tr("A double click opens the move that it runs")
                                                         : QString());
        return;
    }
    Bar& bar = lanes_[drag_->lane].bars[drag_->bar];
    const double moved = (event->pos().x() - dragFromX_) * spanSec_ / (xOf(spanSec_) - xOf(0));
    bar.sec =
        std::abs(event->pos().x() - dragFromX_) < 3
            ? dragFromSec_
            : std::clamp(std::round((dragFromSec_ + moved) / bar.factor / snapSec) * snapSec, 0.0, 60.0) * bar.factor;
    layOut();
    viewport()->update();
}

void StepTimeline::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == Qt::LeftButton) {
        const Edge edge = *std::exchange(drag_, std::nullopt);
        if (const double sec = lanes_[edge.lane].bars[edge.bar].sec; snapDecimal(sec - dragFromSec_) != 0) {
            commit(edge, sec);
        }
    }
}

void StepTimeline::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<std::size_t> lane = laneAt(event->pos());
    if (const db::Row* move =
            lane ? db::findTarget(document_.state(), {nameOf(TableId::BossMove), lanes_[*lane].runs}) : nullptr) {
        document_.reveal({nameOf(TableId::BossMove), move->id});
    } else {
        mousePressEvent(event);
    }
}

/// Up and Down choose a step. Left and Right change its first time, and with Shift its second.
void StepTimeline::keyPressEvent(QKeyEvent* event) {
    const std::optional<std::size_t> lane = selectedLane();
    const int key = event->key();
    const std::size_t bar = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 0;
    if (key == Qt::Key_Escape && drag_) {
        drag_.reset();
        showMove(focus_);
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !lanes_.empty()) {
        const std::size_t next = !lane               ? 0
                                 : key == Qt::Key_Up ? std::max<std::size_t>(*lane, 1) - 1
                                                     : std::min(*lane + 1, lanes_.size() - 1);
        selectLane(next);
        verticalScrollBar()->setValue(static_cast<int>(next) * laneHeight() - viewport()->height() / 2);
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) && lane && !drag_ && bar < lanes_[*lane].bars.size() &&
               lanes_[*lane].bars[bar].column) {
        const Bar& chosen = lanes_[*lane].bars[bar];
        commit({*lane, bar}, chosen.sec + (key == Qt::Key_Left ? -snapSec : snapSec) * chosen.factor);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace hs::ui
