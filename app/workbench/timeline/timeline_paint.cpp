#include "app/workbench/charts/time_plot.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/timeline/timeline.h"
#include "core/base/text.h"
#include "core/model/game_data.h"
#include "preview/art.h"

#include <QPainter>

#include <utility>

namespace hs::ui {

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().base);
    if (document_.forecasts().current() == nullptr) {
        return;
    }
    if (lanes_.empty()) {
        painter.setPen(theme().dimText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Add a spawn rule to see it here."));
    }
    const int right = width() - plotMargins.right();
    for (int lane = 0; static_cast<std::size_t>(lane) < laneIcons_.size(); ++lane) {
        laneIcons_[static_cast<std::size_t>(lane)].paint(
            &painter, QRect(plotMargins.left() - laneHeight() - 8, laneTop(lane), laneHeight(), laneHeight()));
        painter.fillRect(plotMargins.left(), laneTop(lane) + laneHeight() / 2, right - plotMargins.left(), 1,
                         theme().grid);
    }
    painter.setClipRect(plotMargins.left() - 2, 0, right - plotMargins.left() + 9, height());
    painter.setRenderHint(QPainter::Antialiasing);
    paintBars(painter);
    paintEventsAndQuotas(painter);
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
        paintSelection(painter, *rule);
    }
}

/// Each firing is a stroke as high as its size.
void Timeline::paintBars(QPainter& painter) const {
    const Forecast& forecast = *document_.forecasts().current();
    const auto hasStrokes = [&](const ForecastSpawn& spawn) {
        return !forecast.rules[spawn.rule].rule.event && !forecast.rules[spawn.rule].rule.isQuota;
    };
    double largest = 1;
    for (const ForecastSpawn& spawn : forecast.spawns) {
        largest = std::max(largest, hasStrokes(spawn) ? spawn.count : 0);
    }
    std::vector<QRect> bars;
    for (const ForecastRule& rule : forecast.rules) {
        QColor color(toQt(forecast.monsters[rule.mix.front().first].color));
        painter.setPen(QPen(color, 1, rule.count > 0 ? Qt::SolidLine : Qt::DotLine));
        color.setAlpha(60);
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(bars.emplace_back(barRect(rule))).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
    std::vector<int> lastX(bars.size(), std::numeric_limits<int>::min());
    for (const ForecastSpawn& spawn : forecast.spawns) {
        if (const int x = xOf(spawn.sec); hasStrokes(spawn) && std::exchange(lastX[spawn.rule], x) != x) {
            const QRect& bar = bars[spawn.rule];
            const double high = 3 + (bar.height() - 7.0) * spawn.count / largest;
            painter.fillRect(QRectF(x + 1, bar.bottom() - high, 2, high),
                             QColor(toQt(forecast.monsters[spawn.monster].color)));
        }
    }
}

/// A quota's bar is filled as high as its minimum, in the colours of its mix. An event shows its monster each time.
void Timeline::paintEventsAndQuotas(QPainter& painter) const {
    const Forecast& forecast = *document_.forecasts().current();
    const GameData& data = *document_.data();
    int highest = 1;
    for (const ForecastRule& rule : forecast.rules) {
        highest = std::max(highest, rule.rule.isQuota ? rule.rule.minAlive : 0);
    }
    for (const ForecastRule& rule : forecast.rules) {
        QRectF part = barRect(rule);
        const double high = std::max(2.0, part.height() * rule.rule.minAlive / highest);
        part.setTop(part.bottom() - high);
        for (std::size_t i = 0; rule.rule.isQuota && i < rule.mix.size(); ++i) {
            part.setHeight(high * rule.mix[i].second);
            painter.fillRect(part, QColor(toQt(forecast.monsters[rule.mix[i].first].color)));
            part.translate(0, part.height());
        }
    }
    std::vector<int> freeFrom(forecast.rules.size(), std::numeric_limits<int>::min());
    for (const ForecastSpawn& spawn : forecast.spawns) {
        const ForecastRule& rule = forecast.rules[spawn.rule];
        const MonsterRow* monster = rule.rule.event && xOf(spawn.sec) >= freeFrom[spawn.rule]
                                        ? data.monsters.find(forecast.monsters[spawn.monster].id)
                                        : nullptr;
        if (monster != nullptr) {
            const QRect bar = barRect(rule);
            freeFrom[spawn.rule] = xOf(spawn.sec) + bar.height() / 2;
            painter.setOpacity(0.35 + 0.65 * rule.rule.chance());
            painter.drawImage(QRect(xOf(spawn.sec), bar.top(), bar.height(), bar.height()),
                              preview::monsterImage(data.assets, *monster, qRound(bar.height() * devicePixelRatioF())));
        }
    }
    painter.setOpacity(1);
}

void Timeline::paintSelection(QPainter& painter, const ForecastRule& rule) const {
    const QRect bar = barRect(rule);
    if (bar.right() < plotMargins.left() || bar.left() > width()) {
        return;
    }
    painter.setPen(QPen(theme().text, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(bar), 3, 3);
    const auto label = [&](const QRect& rect, const QString& text, bool isActive) {
        painter.setPen(isActive ? theme().accent : theme().border);
        painter.setBrush(theme().raised);
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setPen(theme().text);
        painter.drawText(rect, Qt::AlignCenter, text);
    };
    if (drag_ && drag_->hasMoved && drag_->grip != Grip::Interval && drag_->grip != Grip::Size) {
        label(gripRect(rule.rule, Grip::Interval) | gripRect(rule.rule, Grip::Size),
              tr("%1–%2, spawns %3")
                  .arg(toQt(formatClock(static_cast<int>(rule.rule.startSec))),
                       toQt(formatClock(static_cast<int>(barEndSec(rule, durationSec_)))))
                  .arg(toQt(rounded(rule.count))),
              true);
        return;
    }
    for (const Grip grip : {Grip::Interval, Grip::Size}) {
        label(gripRect(rule.rule, grip), gripText(rule.rule, grip), drag_ && drag_->grip == grip);
    }
}

} // namespace hs::ui
