#include "app/workbench/timeline/timeline.h"

#include "app/present/forecast_text.h"
#include "app/present/outlook.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/document/rule_counts.h"
#include "app/workbench/tables/cell_editor.h"
#include "app/workbench/timeline/timeline_painter.h"
#include "core/model/game_data.h"

#include <QMouseEvent>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace hs::ui {

Timeline::Timeline(Document& document) : document_(document) {
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
    viewport()->setMouseTracking(true);
    connect(&document, &Document::forecastChanged, this, &Timeline::layOutLanes);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (const ForecastRule* rule = selectedRule();
            rule != nullptr && !drag_ && !viewport()->rect().contains(QPoint(0, layout_.barRect(*rule).center().y()))) {
            verticalScrollBar()->setValue(layout_.laneOf(rule->rule) * layout_.laneHeight());
        }
        viewport()->update();
    });
    connect(&document, &Document::edited, this, [this] { drag_.reset(); });
}

void Timeline::layOutLanes() {
    viewport()->update();
    if (!drag_ && document_.forecasts().current() != nullptr) {
        const app::Outlook outlook = document_.forecasts().currentOutlook();
        layout_.assignLanes(*document_.data(), outlook.forecast(), outlook.endSec());
        updateGeometry();
        resizeEvent(nullptr);
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().base);
    if (document_.forecasts().current() == nullptr) {
        return;
    }
    if (layout_.laneIcons().isEmpty()) {
        painter.setPen(theme().dimText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Add a spawn rule to see it here."));
    }
    paintLanes(painter, layout_);
    painter.setClipRect(plotMargins.left() - 2, 0, layout_.scale().pixels() + 9, height());
    painter.setRenderHint(QPainter::Antialiasing);
    paintRules(painter, layout_, *document_.forecasts().current(), *document_.data());
    if (range_) {
        QColor fill = theme().accent;
        fill.setAlpha(50);
        painter.setPen(theme().accent);
        painter.setBrush(fill);
        painter.drawRect(QRect(QPoint(xOf(range_->fromSec), -2), QPoint(xOf(range_->toSec), height() + 2)));
    }
    if (playheadSec_) {
        painter.fillRect(QRectF(xOf(*playheadSec_), 0, 1.5, height()), theme().text);
    }
    painter.setClipping(false);
    if (const ForecastRule* rule = selectedRule(); rule != nullptr && !range_) {
        paintSelection(painter, layout_, *rule, shortCount(*rule, document_.forecasts().played()),
                       drag_ ? std::optional(drag_->grip) : std::nullopt, drag_ && drag_->hasMoved);
    }
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    verticalScrollBar()->setRange(0, std::max(0, layout_.contentHeight() - height()));
    verticalScrollBar()->setPageStep(height());
    verticalScrollBar()->setSingleStep(TimelineLayout::lowestLane / 2);
}

void Timeline::setSpan(double fromSec, double toSec) {
    layout_.setSpan({fromSec, toSec});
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

const ForecastRule* Timeline::ruleOf(const CellRef& row) const {
    const Forecast* forecast = document_.forecasts().current();
    for (const ForecastRule& rule : forecast != nullptr ? forecast->rules : std::span<const ForecastRule>()) {
        if (rule.rule.row == row.row && rule.rule.table() == row.table && layout_.hasLane(rule.rule)) {
            return &rule;
        }
    }
    return nullptr;
}

QRect Timeline::gripRect(const SpawnRow& rule, Grip grip) const {
    return layout_.gripRect(*ruleOf({nameOf(rule.table()), rule.row}), grip);
}

std::pair<const ForecastRule*, Grip> Timeline::gripAt(QPoint point) const {
    const ForecastRule* rule = selectedRule();
    for (const Grip grip : {Grip::Interval, Grip::Size, Grip::End, Grip::Start}) {
        if (rule != nullptr && !range_ && layout_.gripRect(*rule, grip).contains(point)) {
            return {rule, grip};
        }
    }
    const Forecast* forecast = document_.forecasts().current();
    for (std::size_t i = 0;
         forecast != nullptr && !range_ && point.x() >= plotMargins.left() - 2 && i < forecast->rules.size(); ++i) {
        rule = &forecast->rules[i];
        for (const Grip grip : {Grip::End, Grip::Start, Grip::Body}) {
            if (layout_.barRect(*rule).adjusted(-2, 0, 2, 0).contains(point) &&
                layout_.gripRect(*rule, grip).contains(point)) {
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
               .arg(toQt(app::ruleTitle(rule.rule)), shortCount(rule, document_.forecasts().played()),
                    clockText(rule.rule.startSec), toQt(app::limitText(rule)));
}

db::ChangeSet Timeline::dragChanges(const Drag& drag, QPoint to) const {
    const QPoint by = to - drag.from;
    const bool isTime = drag.grip != Grip::Interval && drag.grip != Grip::Size;
    const app::DragDistance distance{secAt(to.x()) - secAt(drag.from.x()), by.x() - (isTime ? 0 : by.y()),
                                     secAt(30) - secAt(0) < 1 ? 0.1 : 1};
    const SpawnRow after =
        app::dragged(*drag.rule, document_.forecasts().fight(), layout_.durationSec(), drag.grip, distance);
    return app::dragRule(document_.state(), *document_.data(), drag.rule->rule, after, drag.grip);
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
        document_.forecasts().tryOut([&] { return dragChanges(*drag_, event->pos()); });
    } else if (drag_->hasMoved) {
        const auto sec = [&](int x) { return std::clamp(std::round(secAt(x)), 0.0, std::ceil(layout_.durationSec())); };
        setRange(TimeRange{sec(std::min(drag_->from.x(), event->pos().x())),
                           sec(std::max(drag_->from.x(), event->pos().x()))});
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_ || event->button() != Qt::LeftButton) {
        return;
    }
    const Drag ended = *std::exchange(drag_, std::nullopt);
    if (ended.rule) {
        document_.edit([&] { return ended.hasMoved ? dragChanges(ended, event->pos()) : db::ChangeSet(); });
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
