#include "app/workbench/bosses/step_timeline.h"

#include "app/present/chart.h"
#include "app/workbench/common/theme.h"
#include "core/base/time.h"
#include "db/edit/references.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace hs::ui {
namespace {

constexpr double snapSec = 0.05;
constexpr int timelineRightMargin = 16;

/// A bar's caption and colour.
std::pair<QString, QColor> lookOf(const app::StepLayout::Bar& bar, bool isFirst) {
    using enum app::StepLayout::Part;
    switch (bar.part) {
    case Windup: return {StepTimeline::tr("wind-up"), QColor(app::paletteColor(6))};
    case Active: return {StepTimeline::tr("active"), QColor(app::paletteColor(4)).lighter(115)};
    case Recovery:
        return {bar.column == &BossStepRow::missSec ? StepTimeline::tr("or open, on a miss")
                                                    : StepTimeline::tr("recovery"),
                QColor(app::paletteColor(1))};
    default: return {isFirst ? StepTimeline::tr("about") : StepTimeline::tr("bounces, at most"), QColor(0xA9ADB8)};
    }
}

} // namespace

StepTimeline::StepTimeline(Document& document) : document_(document) {
    setAccessibleName(tr("Steps"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    connect(&document, &Document::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::edited, this, [this] { drag_.reset(); });
}

void StepTimeline::showMove(const app::BossFocus& focus) {
    if (drag_) {
        return;
    }
    focus_ = focus;
    layout_ = app::StepLayout(document_.state(), *document_.data(), focus);
    namesWidth_ = 90;
    for (const Lane& lane : lanes_) {
        namesWidth_ = std::max(namesWidth_, lane.ofMove.empty() ? fontMetrics().horizontalAdvance(lane.name) + 24 : 0);
    }
    spanSec_ = std::max(2.0, layout_.endSec() * 1.15);
    resizeEvent(nullptr);
    viewport()->update();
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

QString StepTimeline::tipAt(QPoint point) const {
    if (const std::optional<Edge> edge = edgeAt(point)) {
        const Lane& lane = lanes_[edge->lane];
        const QString column = toQt(nameOf(*lane.bars[edge->bar].column));
        return lane.ofMove.empty()
                   ? tr("Drag to change %1").arg(column)
                   : tr("Drag to change %1 in %2, wherever that is played").arg(column, toQt(lane.ofMove));
    }
    const std::optional<std::size_t> lane = laneAt(point);
    return lane && !lanes_[*lane].runs.empty() ? tr("A double click opens the move that it runs") : QString();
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
        viewport()->setCursor(edgeAt(event->pos()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
        setToolTip(tipAt(event->pos()));
        return;
    }
    const double factor = lanes_[drag_->lane].bars[drag_->bar].factor;
    const int movedPx = event->pos().x() - dragFromX_;
    const double sec = dragFromSec_ + movedPx * spanSec_ / (xOf(spanSec_) - xOf(0));
    const double snapped = std::clamp(std::round(sec / factor / snapSec) * snapSec, 0.0, 60.0) * factor;
    layout_.resizeBar(drag_->lane, drag_->bar, std::abs(movedPx) < 3 ? dragFromSec_ : snapped);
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

void StepTimeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().base);
    if (lanes_.empty()) {
        painter.setPen(theme().dimText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         !focus_.move(document_.state()).empty()
                             ? tr("This move has no steps. Add step gives it the first.")
                         : focus_.pattern.empty()
                             ? tr("This phase has no entry move. Name one in its EntryMove cell, in the Inspector.")
                             : tr("This phase does not play this pattern. A double click on its cell adds it."));
        return;
    }
    paintAxis(painter);
    painter.setClipRect(viewport()->rect().adjusted(0, axisHeight, 0, 0));
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
        paintLane(painter, lane);
    }
    if (playheadSec_) {
        painter.fillRect(QRectF(xOf(*playheadSec_), 0, 1.5, height()), theme().text);
    }
}

void StepTimeline::paintAxis(QPainter& painter) const {
    double step = 0.25;
    while (xOf(step) - xOf(0) < 56 && step < spanSec_) {
        step *= step == 2 ? 2.5 : 2;
    }
    painter.setPen(theme().dimText);
    for (int i = 0; i * step <= spanSec_; ++i) {
        painter.fillRect(xOf(i * step), axisHeight, 1, height(), theme().grid);
        painter.drawText(QRect(xOf(i * step) - 30, 0, 60, axisHeight), Qt::AlignCenter, tr("%1 s").arg(i * step));
    }
}

void StepTimeline::paintLane(QPainter& painter, std::size_t index) const {
    const Lane& lane = lanes_[index];
    const QRect row = laneRect(index);
    if (selectedLane() == index) {
        painter.fillRect(row, theme().selection);
    }
    painter.setPen(lane.hasError ? theme().error : theme().text);
    painter.drawText(row.adjusted(8, 0, 0, 0), Qt::AlignVCenter,
                     lane.hasError ? tr("%1: this step has an error").arg(lane.name)
                                   : (lane.ofMove.empty() ? "" : "   › ") + lane.name);
    for (std::size_t i = 0; i < lane.bars.size(); ++i) {
        const Bar& bar = lane.bars[i];
        const QRect rect = barRect({index, i});
        const auto [name, color] = lookOf(bar, i == 0);
        const QString sec = tr("%1 s").arg(toQt(rounded(bar.sec)));
        painter.fillRect(rect, color);
        if (bar.column) {
            painter.fillRect(rect.right() - 1, rect.top() - 1, 3, rect.height() + 2, theme().text);
        }
        painter.setPen(QColor(0x15151C));
        for (const QString& text : QStringList{name + ' ' + sec, sec, toQt(rounded(bar.sec))}) {
            if (fontMetrics().horizontalAdvance(text) + 6 < rect.width()) {
                painter.drawText(rect.adjusted(0, 0, -2, 0), Qt::AlignCenter, text);
                break;
            }
        }
        if (drag_ && drag_->lane == index && drag_->bar == i) {
            painter.setPen(theme().text);
            painter.drawText(
                QRect(barRect({index, lane.bars.size() - 1}).right() + 8, row.top(), 300, row.height()),
                Qt::AlignVCenter,
                QStringLiteral("%1 = %2").arg(toQt(nameOf(*bar.column)), toQt(rounded(bar.sec / bar.factor))));
        }
    }
}

} // namespace hs::ui
