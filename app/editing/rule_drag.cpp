#include "app/editing/rule_drag.h"

#include "app/editing/spawn_edits.h"
#include "app/present/forecast_text.h"
#include "core/base/limits.h"
#include "core/base/translation.h"
#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"

#include <limits>

namespace hs::app {

namespace {

Message dragLabel(Grip grip) {
    switch (grip) {
    case Grip::Start: return EditText::tr("Drag the start of %1");
    case Grip::End: return EditText::tr("Drag the end of %1");
    case Grip::Interval: return EditText::tr("Drag the interval of %1");
    case Grip::Size: return EditText::tr("Drag the size of %1");
    case Grip::Body: break;
    }
    return EditText::tr("Move %1");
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
    constexpr double eventEverySec = 30; // The first interval of an event that begins to repeat.
    SpawnRow row = rule.rule;
    const double endSec = barEndSec(rule, durationSec);
    const double lastSec = stage.hasTimeLimit() ? stage.durationSec : limits::stageSec;
    const auto moved = [&](double sec, double low, double high) {
        return std::max(
            low, std::min(high, snapDecimal(std::round((sec + distance.sec) / distance.snapSec) * distance.snapSec)));
    };
    const int steps = distance.pixels / pixelsPerStep;
    const bool isOnce = firesOnce(row);
    switch ((isOnce || row.isQuota) && (grip == Grip::Start || grip == Grip::End) ? Grip::Body : grip) {
    case Grip::Start:
        row.startSec = moved(row.startSec, 0, endSec - distance.snapSec);
        return row == rule.rule || (row.hasBudget() && isOpenEnded(row))
                   ? row
                   : spanning(rule.rule, row, stage, {row.startSec, endSec});
    case Grip::End:
        return distance.pixels == 0
                   ? row
                   : spanning(row, row, stage, {row.startSec, moved(endSec, row.startSec + distance.snapSec, lastSec)});
    case Grip::Body:
        row.startSec = moved(row.startSec, 0, lastSec - distance.snapSec);
        row.endSec = row.endSec
                         ? std::optional(std::max(0.0, snapDecimal(*row.endSec + row.startSec - rule.rule.startSec)))
                         : std::nullopt;
        break;
    case Grip::Interval:
        row.intervalSec = isOnce && row.event && steps != 0 ? eventEverySec : row.intervalSec;
        if (const double stepSec = row.intervalSec >= 10 ? 1 : row.intervalSec >= 0.5 ? 0.1 : 0.01; steps != 0) {
            row.intervalSec = std::max(stepSec, snapDecimal((std::round(row.intervalSec / stepSec) + steps) * stepSec));
            row.waveCount = isOnce ? std::nullopt : row.waveCount;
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
    return keepsItsEnd ? spanning(rule.rule, row, stage, {row.startSec, *row.endSec}) : row;
}

db::ChangeSet dragRule(const db::ProjectState& state, const GameData& data, const SpawnRow& before,
                       const SpawnRow& after, Grip grip) {
    db::ChangeSet changes = editRule(state, before, after);
    // A squad holds together only while its rows fire together.
    if (before.inWave && !before.inWave->squad.empty()) {
        for (const SpawnRow& mate : data.findWave(before.stage, before.inWave->wave)->rules) {
            if (mate.row != before.row && mate.inWave->squad == before.inWave->squad &&
                mate.startSec == before.startSec) {
                SpawnRow moved = mate;
                moved.startSec = after.startSec;
                moved.intervalSec = after.intervalSec;
                moved.waveCount = after.waveCount;
                moved.endSec = after.endSec;
                changes.append(editRule(state, mate, moved));
            }
        }
    }
    changes.label = dragLabel(grip).arg(ruleTitle(before));
    return changes;
}

} // namespace hs::app
