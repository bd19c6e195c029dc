#include "app/editing/rule_drag.h"

#include "app/editing/spawn_edits.h"
#include "app/present/forecast_text.h"
#include "core/base/limits.h"
#include "core/base/translation.h"
#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <cmath>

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

/// The upper end of a random range moves with the lower one, unless it varies.
void moveRange(Varying& least, std::optional<Varying>& most, double to) {
    if (most && !most->varies()) {
        most = snapDecimal(most->constant() + to - least.constant());
    }
    least = to;
}

void stepInterval(SpawnRow& row, int steps) {
    constexpr double eventEverySec = 30; // The first interval of an event that begins to repeat.
    const bool isOnce = firesOnce(row);
    const double sec = isOnce && row.event ? eventEverySec : row.intervalSec.constant();
    const double stepSec = sec >= 10 ? 1 : sec >= 0.5 ? 0.1 : 0.01;
    moveRange(row.intervalSec, row.intervalMaxSec,
              std::max(stepSec, snapDecimal((std::round(sec / stepSec) + steps) * stepSec)));
    row.waveCount = isOnce ? std::nullopt : row.waveCount;
}

void stepSize(SpawnRow& row, int steps) {
    const double extra = row.sizeUpTo ? std::max(0.0, row.sizeUpTo->constant() - row.sizeStart.constant()) : 0;
    const double largest = row.isStageMonster() && !row.sizeUpTo ? limits::none : limits::monstersAlive - extra;
    const double size = std::clamp(gripped(row, Grip::Size).constant() + steps, 1.0, std::max(1.0, largest));
    if (row.isQuota) {
        row.minAlive = size;
        return;
    }
    moveRange(row.sizeStart, row.sizeUpTo, size);
    if (row.sizeMax && !row.sizeMax->varies() && *row.sizeMax != limits::none) {
        row.sizeMax = std::clamp<double>(row.sizeMax->constant() + steps, size, limits::none);
    }
}

} // namespace

const Varying& gripped(const SpawnRow& rule, Grip grip) {
    return grip == Grip::Interval ? rule.intervalSec : rule.isQuota ? rule.minAlive : rule.sizeStart;
}

double barEndSec(const ForecastRule& rule, double durationSec) {
    const SpawnRow& row = rule.rule;
    if (row.isQuota) {
        return std::max(row.startSec, std::min(row.endSec.value_or(durationSec), durationSec));
    }
    const double lastSec = rule.lastSec.value_or(row.startSec);
    const double afterLast =
        std::min({lastSec + meanIntervalSec(row, lastSec, 1), row.endSec.value_or(durationSec), durationSec});
    return std::max(row.startSec, afterLast);
}

SpawnRow dragged(const ForecastRule& rule, const StageRow& stage, double durationSec, Grip grip,
                 DragDistance distance) {
    constexpr int pixelsPerStep = 6;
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
        return row == rule.rule || (row.isStageMonster() && isOpenEnded(row))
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
    case Grip::Size:
        if (steps != 0 && !gripped(row, grip).varies()) {
            (grip == Grip::Interval ? stepInterval : stepSize)(row, steps);
        }
        break;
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
                moved.intervalMaxSec = after.intervalMaxSec;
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
