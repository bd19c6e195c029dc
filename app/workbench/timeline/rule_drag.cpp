#include "app/workbench/timeline/rule_drag.h"

#include "app/editing/spawn_edits.h"
#include "app/present/describe.h"
#include "core/base/limits.h"
#include "core/game/rules/schedule.h"

#include <QCoreApplication>

#include <array>

namespace hs::ui {

namespace {

bool isOnce(const SpawnRow& rule) {
    return (rule.inWave || rule.event) && rule.waveCount == 1;
}

} // namespace

double barEndSec(const ForecastRule& rule, double durationSec) {
    const SpawnRow& row = rule.rule;
    if (row.isQuota) {
        return std::max(row.startSec, std::min(row.endSec.value_or(durationSec), durationSec));
    }
    const double afterLast = std::min(
        {rule.lastSec.value_or(row.startSec) + row.intervalSec, row.endSec.value_or(durationSec), durationSec});
    return std::max(row.startSec, afterLast);
}

SpawnRow dragged(const ForecastRule& rule, const StageRow& stage, double durationSec, Grip grip,
                 DragDistance distance) {
    constexpr int pixelsPerStep = 6;
    constexpr double eventEverySec = 30; // Where an event that begins to repeat starts from.
    SpawnRow row = rule.rule;
    const double endSec = barEndSec(rule, durationSec);
    const double lastSec = stage.hasTimeLimit() ? stage.durationSec : limits::stageSec;
    const auto moved = [&](double sec, double low, double high) {
        return std::max(
            low, std::min(high, snapDecimal(std::round((sec + distance.sec) / distance.snapSec) * distance.snapSec)));
    };
    const int steps = distance.pixels / pixelsPerStep;
    const bool firesOnce = isOnce(row);
    switch ((firesOnce || row.isQuota) && (grip == Grip::Start || grip == Grip::End) ? Grip::Body : grip) {
    case Grip::Start:
        row.startSec = moved(row.startSec, 0, endSec - distance.snapSec);
        return row == rule.rule || (row.hasBudget() && isOpenEnded(row))
                   ? row
                   : app::spanning(rule.rule, row, stage, {row.startSec, endSec});
    case Grip::End:
        return distance.pixels == 0
                   ? row
                   : app::spanning(row, row, stage,
                                   {row.startSec, moved(endSec, row.startSec + distance.snapSec, lastSec)});
    case Grip::Body:
        row.startSec = moved(row.startSec, 0, lastSec - distance.snapSec);
        row.endSec = row.endSec
                         ? std::optional(std::max(0.0, snapDecimal(*row.endSec + row.startSec - rule.rule.startSec)))
                         : std::nullopt;
        break;
    case Grip::Interval:
        row.intervalSec = firesOnce && row.event && steps != 0 ? eventEverySec : row.intervalSec;
        if (const double stepSec = row.intervalSec >= 10 ? 1 : row.intervalSec >= 0.5 ? 0.1 : 0.01; steps != 0) {
            row.intervalSec = std::max(stepSec, snapDecimal((std::round(row.intervalSec / stepSec) + steps) * stepSec));
            row.waveCount = firesOnce ? std::nullopt : row.waveCount;
        }
        break;
    case Grip::Size: {
        const auto plus = [](int value, int more) {
            return static_cast<int>(
                std::clamp<std::int64_t>(std::int64_t{value} + more, 1, std::numeric_limits<int>::max()));
        };
        int& size = row.isQuota ? row.minAlive : row.sizeStart;
        size = std::min(plus(size, steps), row.hasBudget()
                                               ? std::numeric_limits<int>::max()
                                               : limits::monstersAlive - (row.inWave ? row.inWave->extraAmount : 0));
        if (row.sizeMax && *row.sizeMax != limits::none) {
            row.sizeMax = std::max(row.sizeStart, plus(*row.sizeMax, steps));
        }
        break;
    }
    }
    // Where its end binds together with its budget, a new size or interval alone would only shorten the bar.
    const bool keepsItsEnd = grip != Grip::Body && row != rule.rule && rule.alsoLimit && row.endSec;
    return keepsItsEnd ? app::spanning(rule.rule, row, stage, {row.startSec, *row.endSec}) : row;
}

QString gripText(const SpawnRow& rule, Grip grip) {
    if (grip == Grip::Interval) {
        return isOnce(rule) ? QCoreApplication::translate("Timeline", "↔ once")
                            : QCoreApplication::translate("Timeline", "↔ every %1 s").arg(rule.intervalSec);
    }
    if (rule.isQuota) {
        return QCoreApplication::translate("Timeline", "↔ %1 alive").arg(rule.minAlive);
    }
    const int largest = rule.sizeMax.value_or(limits::none);
    const QString upTo = rule.inWave && rule.inWave->extraAmount > 0
                             ? "–" + QString::number(rule.sizeStart + rule.inWave->extraAmount)
                         : rule.sizeGrowth <= 0 || largest == rule.sizeStart ? ""
                         : largest != limits::none                           ? "–" + QString::number(largest)
                                                                             : "+";
    return QCoreApplication::translate("Timeline", "↔ size %1").arg(QString::number(rule.sizeStart) + upTo);
}

std::string dragLabel(const SpawnRow& rule, Grip grip) {
    // In the order of Grip.
    const std::array labels{QCoreApplication::translate("Timeline", "Drag the start of %1"),
                            QCoreApplication::translate("Timeline", "Drag the end of %1"),
                            QCoreApplication::translate("Timeline", "Move %1"),
                            QCoreApplication::translate("Timeline", "Drag the interval of %1"),
                            QCoreApplication::translate("Timeline", "Drag the size of %1")};
    return labels[static_cast<std::size_t>(grip)].arg(QString::fromStdString(app::ruleTitle(rule))).toStdString();
}

} // namespace hs::ui
