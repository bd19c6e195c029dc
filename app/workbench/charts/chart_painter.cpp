#include "app/workbench/charts/chart_painter.h"

#include "app/workbench/common/theme.h"

#include <cmath>

namespace hs::ui {

namespace {

void paintTickLabels(QPainter& painter, const ChartAxes& axes, const QFont& font, bool areNames) {
    painter.setPen(theme().dimText);
    QFont digits = font;
    digits.setStyleStrategy(QFont::PreferNoShaping); // Several times quicker.
    const double room = areNames ? axes.scale.xOf(axes.scale.from + 1) - axes.area.left() - 2 : axes.area.width();
    for (const auto& [label, at] : axes.positionTicks) {
        // A name that is wider than its place is set smaller.
        QFont fitted = areNames ? font : digits;
        fitted.setPointSizeF(font.pointSizeF() *
                             std::clamp(room / std::max(1, QFontMetrics(fitted).horizontalAdvance(label)), 0.6, 1.0));
        painter.setFont(fitted);
        painter.drawText(QRectF(axes.scale.xOf(at), axes.area.bottom() + 4, 0, 0),
                         Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, label);
    }
    painter.setFont(digits);
    for (const auto& [label, at] : axes.valueTicks) {
        painter.drawText(QRectF(axes.area.left() - 6, axes.pointOf(0, at).y(), 0, 0),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, label);
    }
}

void paintWarning(QPainter& painter, const app::Chart& chart, const ChartAxes& axes, std::size_t index) {
    const auto bars = static_cast<double>(chart.series.size());
    const bool isOneBar = chart.axis == app::Chart::Axis::Names && chart.warnings[index] < bars;
    const double width = isOneBar ? groupWidth / bars : 0.96;
    const double left =
        chart.positions[index] + (isOneBar ? chart.warnings[index] * width - groupWidth / 2 : -width / 2);
    const QRectF column(QPointF(axes.scale.xOf(left), axes.area.top() - 6),
                        QPointF(axes.scale.xOf(left + width), axes.area.bottom()));
    QColor wash = theme().warning;
    wash.setAlpha(30);
    painter.fillRect(column, wash);
    problemIcon(false).paint(&painter, QRect(qRound(column.center().x()) - 7, qRound(column.top()) + 1, 14, 14));
}

} // namespace

QColor colorOf(const app::ChartSeries& series) {
    using enum app::ThemeColor;
    if (const auto* themed = std::get_if<app::ThemeColor>(&series.color)) {
        return *themed == Text ? theme().text : *themed == DimText ? theme().dimText : theme().chartLine;
    }
    return {QString::fromStdString(series.cssColor())};
}

void paintGrid(QPainter& painter, const app::Chart& chart, const ChartAxes& axes) {
    const QRectF& area = axes.area;
    for (const ChartAxes::Tick& tick : axes.valueTicks) {
        painter.fillRect(QRectF(area.left(), axes.pointOf(0, tick.at).y(), area.width(), 1), theme().grid);
    }
    for (const ChartAxes::Tick& tick : chart.isOverTime() ? axes.positionTicks : QList<ChartAxes::Tick>()) {
        painter.fillRect(QRectF(axes.scale.xOf(tick.at), area.top(), 1, area.height()), theme().grid);
    }
}

void paintLabelsAndMarks(QPainter& painter, const app::Chart& chart, const ChartAxes& axes, const QFont& font) {
    painter.save();
    paintTickLabels(painter, axes, font, chart.axis == app::Chart::Axis::Names);
    painter.setClipRect(axes.area.adjusted(0, -plotMargins.top(), 0, 0));
    for (std::size_t i = 0; i < chart.warnings.size(); ++i) {
        if (!std::isnan(chart.warnings[i])) {
            paintWarning(painter, chart, axes, i);
        }
    }
    for (const app::ChartSeries& series : chart.series) {
        for (std::size_t i = 0; series.style == app::ChartSeries::Style::Mark && i < series.values.size(); ++i) {
            if (const double at = chart.positions[i], value = series.values[i]; !std::isnan(value)) {
                painter.setPen(QPen(colorOf(series), 2, Qt::SolidLine, Qt::FlatCap));
                painter.drawLine(axes.pointOf(at - 0.44, value), axes.pointOf(at + 0.44, value));
            }
        }
    }
    painter.restore();
}

} // namespace hs::ui
