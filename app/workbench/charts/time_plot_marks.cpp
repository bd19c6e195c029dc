// What a plot shows besides its series: the grid, labels, marks and the read-out.
#include "app/workbench/charts/time_plot.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/document/document.h"
#include "core/base/text.h"

#include <QChart>
#include <QLineSeries>
#include <QToolTip>

#include <algorithm>

namespace hs::ui {

void TimePlot::showReadOut(qsizetype sample, QPoint position) {
    hoverSec_ = seconds_[sample];
    const auto number = [](double value) {
        return QLocale().toString(std::round(value * 100) / 100, 'f', QLocale::FloatingPointShortest);
    };
    QString text = QStringLiteral("<nobr><b>%1</b> &nbsp; %2</nobr><table>")
                       .arg(axis_ == ChartData::Axis::Names   ? names_[sample].toHtmlEscaped()
                            : axis_ == ChartData::Axis::Draws ? tr("Draw %1").arg(*hoverSec_)
                            : isOverWaves()                   ? tr("Wave %1").arg(*hoverSec_)
                                                              : toQt(formatClock(static_cast<int>(*hoverSec_))),
                            unit_);
    double total = 0;
    int stacked = 0;
    for (qsizetype i = drawn_.size(); i-- > 0;) {
        const ChartSeries& s = drawn_[i].series;
        const bool stacks = s.style == ChartSeries::Style::Stacked;
        if (std::isnan(s.values[sample]) || (isOverWaves() && stacks && s.values[sample] == 0)) {
            continue;
        }
        total += stacks ? s.values[sample] : 0;
        stacked += stacks ? 1 : 0;
        text += QStringLiteral("<tr><td><nobr><font color='%1'>■</font> %2 &nbsp;</nobr></td><td "
                               "align=right><nobr>%3</nobr></td></tr>")
                    .arg(s.color.name(), s.name.toHtmlEscaped(),
                         (s.lows.isEmpty() ? QString() : number(s.lows[sample]) + " – ") + number(s.values[sample]));
    }
    text += stacked > 1 ? QStringLiteral("<tr><td><b>%1</b></td><td align=right><b>%2</b></td></tr>")
                              .arg(tr("Total"), number(total))
                        : QString();
    text += "</table>";
    if (const double miss = flagged_.value(sample, ChartData::none); !std::isnan(miss)) {
        const QString missed = miss < 0 ? tr("%1% short of its target") : tr("%1% over its target");
        text += axis_ == ChartData::Axis::Names ? tr("No escape was found")
                                                : missed.arg(qRound(std::min(std::abs(miss), 1e6) * 100));
    }
    QToolTip::showText(mapToGlobal(position), text, this);
    viewport()->update();
}

void TimePlot::drawBackground(QPainter* painter, const QRectF& rect) {
    QGraphicsView::drawBackground(painter, rect);
    const QRectF area = chart_->plotArea();
    for (const AxisTick& tick : std::as_const(valueTicks_)) {
        painter->fillRect(QRectF(area.left(), positionOf(0, tick.at).y(), area.width(), 1), theme().grid);
    }
    for (const AxisTick& tick : isOverWaves() ? QList<AxisTick>() : timeTicks_) {
        painter->fillRect(QRectF(positionOf(tick.at, 0).x(), area.top(), 1, area.height()), theme().grid);
    }
}

void TimePlot::drawTickLabels(QPainter& painter) const {
    const QRectF area = chart_->plotArea();
    painter.setPen(theme().dimText);
    QFont digits = font();
    digits.setStyleStrategy(QFont::PreferNoShaping); // Several times quicker.
    for (const auto& [label, at] : timeTicks_) {
        // A name that is wider than its place is set smaller.
        QFont fitted = axis_ == ChartData::Axis::Names ? font() : digits;
        const double room =
            axis_ == ChartData::Axis::Names ? positionOf(span().first + 1, 0).x() - area.left() - 2 : area.width();
        fitted.setPointSizeF(font().pointSizeF() *
                             std::clamp(room / std::max(1, QFontMetrics(fitted).horizontalAdvance(label)), 0.6, 1.0));
        painter.setFont(fitted);
        painter.drawText(QRectF(positionOf(at, 0).x(), area.bottom() + 4, 0, 0),
                         Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, label);
    }
    painter.setFont(digits);
    for (const auto& [label, at] : valueTicks_) {
        painter.drawText(QRectF(area.left() - 6, positionOf(0, at).y(), 0, 0),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, label);
    }
    painter.setFont(font());
}

void TimePlot::drawWaveMarks(QPainter& painter) const {
    const QRectF area = chart_->plotArea();
    painter.save();
    painter.setClipRect(area.adjusted(0, -plotMargins.top(), 0, 0));
    for (qsizetype i = 0; i < flagged_.size(); ++i) {
        if (!std::isnan(flagged_[i])) {
            const bool isOneBar = axis_ == ChartData::Axis::Names && flagged_[i] < static_cast<double>(drawn_.size());
            const double width = isOneBar ? groupWidth / static_cast<double>(drawn_.size()) : 0.96;
            const double left = seconds_[i] + (isOneBar ? flagged_[i] * width - groupWidth / 2 : -width / 2);
            const QRectF column(QPointF(positionOf(left, 0).x(), area.top() - 6),
                                QPointF(positionOf(left + width, 0).x(), area.bottom()));
            QColor wash = theme().warning;
            wash.setAlpha(30);
            painter.fillRect(column, wash);
            themedIcon("warning", &Theme::warning)
                .paint(&painter, QRect(qRound(column.center().x()) - 7, qRound(column.top()) + 1, 14, 14));
        }
    }
    for (const Drawn& drawn : drawn_) {
        if (drawn.series.style == ChartSeries::Style::Mark) {
            painter.setPen(QPen(drawn.series.color, 2, Qt::SolidLine, Qt::FlatCap));
            for (const QPointF point : drawn.upper->points()) {
                painter.drawLine(positionOf(point.x() - 0.44, point.y()), positionOf(point.x() + 0.44, point.y()));
            }
        }
    }
    painter.restore();
}

void TimePlot::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    const QRectF area = chart_->plotArea();
    const auto line = [&](std::optional<double> sec, const QPen& pen) {
        if (sec && *sec >= span().first && *sec <= span().second) {
            const double x = positionOf(*sec, 0).x() + 0.5;
            painter->setPen(pen);
            painter->drawLine(QLineF(x, area.top() - 4, x, area.bottom()));
        }
    };
    drawTickLabels(*painter);
    drawWaveMarks(*painter);
    line(hoverSec_, QPen(theme().dimText, 1));
    line(playheadSec_, QPen(theme().text, 1.5));
}

} // namespace hs::ui
