#include "app/workbench/timeline/timeline_painter.h"

#include "app/player/qt_text.h"
#include "app/workbench/common/theme.h"
#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "preview/common/art.h"

#include <limits>
#include <utility>

namespace hs::ui {

namespace {

/// Each firing is a stroke as high as its size.
void paintBars(QPainter& painter, const TimelineLayout& layout, const Forecast& forecast) {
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
        painter.drawRoundedRect(QRectF(bars.emplace_back(layout.barRect(rule))).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
    std::vector<int> lastX(bars.size(), std::numeric_limits<int>::min());
    for (const ForecastSpawn& spawn : forecast.spawns) {
        if (const int x = layout.xOf(spawn.sec); hasStrokes(spawn) && std::exchange(lastX[spawn.rule], x) != x) {
            const QRect& bar = bars[spawn.rule];
            const double high = 3 + (bar.height() - 7.0) * spawn.count / largest;
            painter.fillRect(QRectF(x + 1, bar.bottom() - high, 2, high),
                             QColor(toQt(forecast.monsters[spawn.monster].color)));
        }
    }
}

/// A quota's bar is filled as high as its minimum, in the colours of its mix.
void paintQuotas(QPainter& painter, const TimelineLayout& layout, const Forecast& forecast) {
    // One that varies is shown as it is half-way through.
    const auto minimumOf = [&](const ForecastRule& rule) {
        const double middleSec = (rule.rule.startSec + app::barEndSec(rule, forecast.durationSec)) / 2;
        return rule.rule.isQuota ? sizeAt(rule.rule, {0, middleSec}, 1).minAlive : 0;
    };
    int highest = 1;
    for (const ForecastRule& rule : forecast.rules) {
        highest = std::max(highest, minimumOf(rule));
    }
    for (const ForecastRule& rule : forecast.rules) {
        QRectF part = layout.barRect(rule);
        const double high = std::max(2.0, part.height() * minimumOf(rule) / highest);
        part.setTop(part.bottom() - high);
        for (std::size_t i = 0; rule.rule.isQuota && i < rule.mix.size(); ++i) {
            part.setHeight(high * rule.mix[i].second);
            painter.fillRect(part, QColor(toQt(forecast.monsters[rule.mix[i].first].color)));
            part.translate(0, part.height());
        }
    }
}

} // namespace

void paintLanes(QPainter& painter, const TimelineLayout& layout) {
    const int height = layout.laneHeight();
    for (int lane = 0; lane < layout.laneIcons().size(); ++lane) {
        const int top = layout.laneTop(lane);
        layout.laneIcons()[lane].paint(&painter, QRect(plotMargins.left() - height - 8, top, height, height));
        painter.fillRect(plotMargins.left(), top + height / 2, layout.scale().pixels(), 1, theme().grid);
    }
}

void paintRules(QPainter& painter, const TimelineLayout& layout, const Forecast& forecast, const GameData& data) {
    paintBars(painter, layout, forecast);
    paintQuotas(painter, layout, forecast);
    // An event shows its monster at each firing that has room for it.
    std::vector<int> freeFrom(forecast.rules.size(), std::numeric_limits<int>::min());
    for (const ForecastSpawn& spawn : forecast.spawns) {
        const ForecastRule& rule = forecast.rules[spawn.rule];
        const MonsterRow* monster = rule.rule.event && layout.xOf(spawn.sec) >= freeFrom[spawn.rule]
                                        ? data.monsters.find(forecast.monsters[spawn.monster].id)
                                        : nullptr;
        if (monster != nullptr) {
            const QRect bar = layout.barRect(rule);
            freeFrom[spawn.rule] = layout.xOf(spawn.sec) + bar.height() / 2;
            painter.setOpacity(0.35 + 0.65 * rule.rule.chance());
            painter.drawImage(QRect(layout.xOf(spawn.sec), bar.top(), bar.height(), bar.height()),
                              preview::monsterImage(data.assets, *monster,
                                                    qRound(bar.height() * painter.device()->devicePixelRatioF())));
        }
    }
    painter.setOpacity(1);
}

void paintSelection(QPainter& painter, const TimelineLayout& layout, const ForecastRule& rule, const QString& count,
                    std::optional<Grip> held, bool hasMoved) {
    const QRect bar = layout.barRect(rule);
    if (bar.right() < plotMargins.left() || bar.left() > layout.scale().widgetWidth) {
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
    if (hasMoved && held != Grip::Interval && held != Grip::Size) {
        label(layout.gripRect(rule, Grip::Interval) | layout.gripRect(rule, Grip::Size),
              TimelineLayout::tr("%1–%2, spawns %3")
                  .arg(clockText(rule.rule.startSec), clockText(app::barEndSec(rule, layout.durationSec())), count),
              true);
        return;
    }
    for (const Grip grip : {Grip::Interval, Grip::Size}) {
        label(layout.gripRect(rule, grip), TimelineLayout::gripText(rule.rule, grip), held == grip);
    }
}

} // namespace hs::ui
