#include "app/workbench/charts/chart_painter.h"

#include "app/workbench/common/theme.h"

#include <algorithm>
#include <cmath>

namespace hs::ui {

namespace {

/// Says whether the positions have pictures, and room for them but not for their names.
bool paintPictures(QPainter& painter, const app::Chart& chart, const ChartAxes& axes, const PictureAt& pictureAt) {
    const int side = std::min(22, qRound(axes.area.width() / axes.scale.length()) - 1);
    const double stride = axes.positionTicks.size() > 1 ? axes.positionTicks[1].at - axes.positionTicks[0].at : 1;
    if (!pictureAt || chart.axis != app::Chart::Axis::Names || stride == 1 || side < 9 || pictureAt(0).isNull()) {
        return false;
    }
    for (const double at : chart.roundPositions(axes.scale.from, axes.scale.to, 1)) {
        pictureAt(static_cast<std::size_t>(at))
            .paint(&painter, axes.scale.xOf(at) - side / 2, qRound(axes.area.bottom()) + 2, side, side);
    }
    return true;
}

void paintPositionLabels(QPainter& painter, const app::Chart& chart, const ChartAxes& axes, const QFont& font) {
    const bool areNames = chart.axis == app::Chart::Axis::Names;
    const double stride = axes.positionTicks.size() > 1 ? axes.positionTicks[1].at - axes.positionTicks[0].at : 1;
    const double room = areNames || chart.isOfRows() ? axes.scale.xOf(axes.scale.from + stride) - axes.area.left() - 2
                                                     : axes.area.width();
    const bool isCut = areNames && chart.isOfRows();
    for (const auto& [label, at] : axes.positionTicks) {
        // A name that is wider than its place is set smaller. A row's name may be of any length, and is then cut.
        QFont fitted = font;
        if (!areNames) {
            fitted.setStyleStrategy(QFont::PreferNoShaping); // Several times quicker.
        }
        const double share = room / std::max(1, QFontMetrics(fitted).horizontalAdvance(label));
        fitted.setPointSizeF(font.pointSizeF() * std::clamp(share * (isCut ? 0.95 : 1), isCut ? 0.8 : 0.6, 1.0));
        painter.setFont(fitted);
        painter.drawText(QRectF(axes.scale.xOf(at), axes.area.bottom() + 4, 0, 0),
                         Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip,
                         isCut ? QFontMetrics(fitted).elidedText(label, Qt::ElideMiddle, qRound(room)) : label);
    }
}

void paintPoints(QPainter& painter, const app::Chart& chart, const app::ChartSeries& series, const ChartAxes& axes) {
    constexpr std::size_t mostLarge = 300;
    const bool areFew = chart.positions.size() <= mostLarge;
    QList<QPoint> points;
    for (std::size_t i = 0; i < series.values.size(); ++i) {
        if (const double at = chart.positions[i];
            !std::isnan(series.values[i]) && at >= axes.scale.from && at <= axes.scale.to) {
            points += axes.pointOf(at, series.values[i]);
        }
    }
    points.erase(std::unique(points.begin(), points.end()), points.end());
    painter.setRenderHint(QPainter::Antialiasing, areFew);
    painter.setPen(
        QPen(colorOf(series),
             !areFew                                                                                             ? 2
             : series.weight == app::ChartSeries::Weight::Bold                                                   ? 8
             : series.weight == app::ChartSeries::Weight::Faint || series.style == app::ChartSeries::Style::Line ? 4
                                                                                                                 : 7,
             Qt::SolidLine, areFew ? Qt::RoundCap : Qt::SquareCap));
    painter.drawPoints(points.constData(), static_cast<int>(points.size()));
}

void paintValueLabels(QPainter& painter, const ChartAxes& axes, const QFont& font) {
    QFont digits = font;
    digits.setStyleStrategy(QFont::PreferNoShaping);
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
    const bool isMeasured = chart.isOverTime() || chart.axis == app::Chart::Axis::Numbers;
    for (const ChartAxes::Tick& tick : isMeasured ? axes.positionTicks : QList<ChartAxes::Tick>()) {
        painter.fillRect(QRectF(axes.scale.xOf(tick.at), area.top(), 1, area.height()), theme().grid);
    }
}

void paintLabelsAndMarks(QPainter& painter, const app::Chart& chart, const ChartAxes& axes, const QFont& font,
                         const PictureAt& pictureAt, bool dimsPlayed) {
    painter.save();
    painter.setPen(theme().dimText);
    if (!paintPictures(painter, chart, axes, pictureAt)) {
        paintPositionLabels(painter, chart, axes, font);
    }
    if (!chart.series.empty()) {
        paintValueLabels(painter, axes, font);
    }
    for (const app::ChartSeries& series : chart.series) {
        using enum app::ChartSeries::Style;
        if (series.style == Points || (chart.isOfRows() && series.style != Grouped)) {
            painter.setOpacity(dimsPlayed && series.isPlayed ? dimmedOpacity : 1);
            paintPoints(painter, chart, series, axes);
        }
    }
    painter.setOpacity(1);
    painter.setClipRect(axes.area.adjusted(0, -plotMargins.top(), 0, 0));
    for (std::size_t i = 0; i < chart.warnings.size(); ++i) {
        if (!std::isnan(chart.warnings[i])) {
            paintWarning(painter, chart, axes, i);
        }
    }
    for (const app::ChartSeries& series : chart.series) {
        painter.setOpacity(dimsPlayed && series.isPlayed ? dimmedOpacity : 1);
        for (std::size_t i = 0; series.style == app::ChartSeries::Style::Mark && i < series.values.size(); ++i) {
            if (const double at = chart.positions[i], value = series.values[i]; !std::isnan(value)) {
                painter.setPen(QPen(colorOf(series), 2, Qt::SolidLine, Qt::FlatCap));
                painter.drawLine(axes.pointOf(at - 0.44, value), axes.pointOf(at + 0.44, value));
            }
        }
    }
    painter.restore();
}

void paintNote(QPainter& painter, const ChartAxes& axes, const QFont& font, const QString& note, bool isAlone) {
    const int flags = static_cast<int>(isAlone ? Qt::AlignCenter : Qt::AlignRight | Qt::AlignTop) | Qt::TextWordWrap;
    const QRectF room = axes.area.adjusted(6, 2, -6, 0);
    painter.save();
    painter.setFont(font);
    painter.fillRect(painter.boundingRect(room, flags, note).adjusted(-5, -1, 5, 1), theme().base);
    painter.setPen(theme().dimText);
    painter.drawText(room, flags | Qt::TextDontClip, note);
    painter.restore();
}

} // namespace hs::ui
