#include "app/present/chart.h"
#include "app/workbench/bosses/step_timeline.h"
#include "app/workbench/common/theme.h"
#include "core/base/text.h"

#include <QPainter>

namespace hs::ui {

void StepTimeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().base);
    if (lanes_.empty()) {
        painter.setPen(theme().dimText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         !focus_.move(document_).empty() ? tr("This move has no steps. Add step gives it the first.")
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
                     lane.hasError ? tr("%1: this step has an error").arg(lane.name) : lane.name);
    for (std::size_t i = 0; i < lane.bars.size(); ++i) {
        const Bar& bar = lane.bars[i];
        const QRect rect = barRect({index, i});
        const auto part = static_cast<std::size_t>(bar.part);
        const QString name = bar.column == &BossStepRow::missSec ? tr("or open, on a miss")
                             : bar.part != Part::Other ? std::array{tr("wind-up"), tr("active"), tr("recovery")}[part]
                             : i > 0                   ? tr("bounces, at most")
                                                       : tr("about");
        const QString sec = tr("%1 s").arg(toQt(rounded(bar.sec)));
        painter.fillRect(rect, std::array{QColor(app::paletteColor(6)), QColor(app::paletteColor(4)).lighter(115),
                                          QColor(app::paletteColor(1)), QColor(0xA9ADB8)}[part]);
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
