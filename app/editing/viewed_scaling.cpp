#include "app/editing/viewed_scaling.h"

#include "app/editing/cell_ref.h"
#include "app/editing/source_cells.h"
#include "app/present/forecast_text.h"
#include "core/base/limits.h"
#include "core/base/translation.h"
#include "core/game/rules/schedule.h"
#include "db/derived/derived.h"
#include "db/edit/edits.h"
#include "db/views/viewed_rows.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace hs::app {
namespace {

/// Scales rules one after another. Each new value comes from the rule as it was, so a cell that several rules are made
/// from is scaled once.
class ViewedScaler {
public:
    ViewedScaler(db::ProjectState state, double factor) : state_(std::move(state)), factor_(factor) {}

    /// Says whether the rule, which brings `total`, has a cell that scales it.
    bool scale(const SpawnRow& rule, double total) {
        const bool budgetBinds = rule.isStageMonster() && total >= rule.budget;
        const auto whole = [&](double count) { return std::max(1.0, roundedHalfUp(count * factor_)); };
        if (budgetBinds && !write(rule, &SpawnRow::budget, whole(rule.budget))) {
            return false;
        }
        // Sizes are whole numbers, so a small one cannot follow the factor, and the interval does.
        const double size = rule.sizeStart.varies() || rule.sizeUpTo ? 0 : rule.sizeStart.constant();
        const bool sizeIsNear = std::abs(whole(size) - size * factor_) <= std::abs(size * factor_ - size) / 4;
        return (sizeIsNear && size > 0 && write(rule, &SpawnRow::sizeStart, whole(size))) || byInterval(rule) ||
               (size > 0 && total > 0 && byRoundedSize(rule, size, total)) || budgetBinds;
    }

    db::ChangeSet changes;

private:
    CellRef cellOf(const SpawnRow& rule, ColumnHandle member) const {
        return {nameOf(rule.table()), rule.row, state_.table(rule.table()).columnOf(rule.columnFor(member))};
    }

    static std::optional<double> numberAt(const db::ProjectState& state, const CellRef& cell) {
        return numberIn(nullptr, rowAt(state, cell)->cells[*cell.column], state.tables().at(cell.table).decimalMark());
    }

    /// Nothing if the value cannot go back to a cell of the game's.
    std::optional<db::ChangeSet> typing(const CellRef& cell, double value) const {
        const std::optional<db::Trace> trace = traceAt(state_, cell);
        try {
            return trace && trace->isEditable
                       ? std::optional(
                             db::tracedBack(state_, db::setCells(state_.tables().at(cell.table),
                                                                 {{*cell.row, *cell.column, formatNumber(value)}})))
                       : std::nullopt;
        } catch (const db::Error&) {
            return std::nullopt;
        }
    }

    bool write(const SpawnRow& rule, ColumnHandle member, double value) {
        std::optional<db::ChangeSet> typed = typing(cellOf(rule, member), value);
        if (typed) {
            changes.append(db::applyChanges(state_, std::move(*typed)));
        }
        return typed.has_value();
    }

    /// What rounding costs one rule is carried to the next, so that many small ones add up to the factor.
    bool byRoundedSize(const SpawnRow& rule, double size, double total) {
        const std::optional<double> now = numberAt(state_, cellOf(rule, &SpawnRow::sizeStart));
        const double exact = size * factor_;
        // A size that has changed already shares its cell with an earlier rule's.
        const double wanted = now && *now != size
                                  ? *now
                                  : std::max(1.0, std::clamp(roundedHalfUp(exact + owed_ * size / total),
                                                             std::floor(exact), std::ceil(exact)));
        const bool isWritten = write(rule, &SpawnRow::sizeStart, wanted);
        owed_ += isWritten ? (exact - wanted) * total / size : 0;
        return isWritten;
    }

    /// Only where the game's cell is the interval in some unit. One that counts skipped seconds would go below 0.
    bool byInterval(const SpawnRow& rule) {
        if (rule.intervalSec.varies() || rule.intervalMaxSec) {
            return false;
        }
        const CellRef cell = cellOf(rule, &SpawnRow::intervalSec);
        const double sec = std::max(0.001, std::round(rule.intervalSec.constant() / factor_ * 1000) / 1000);
        const std::optional<db::ChangeSet> typed = typing(cell, sec);
        if (!typed) {
            return false;
        }
        const CellRef source = sourceOf(state_, cell).value();
        const double before = numberAt(state_, source).value_or(0);
        const double after = numberAt(db::withChanges(state_, *typed), source).value_or(0);
        const double secBefore = numberAt(state_, cell).value_or(0);
        const auto isNear = [](double a, double b) { return a > 0 && std::abs(a - b) <= 0.01 * b; };
        const bool isInterval = isNear(after * secBefore, before * sec);
        const bool isRate = isNear(after * sec, before * secBefore);
        return (isInterval || isRate) && write(rule, &SpawnRow::intervalSec, sec);
    }

    db::ProjectState state_;
    double factor_;
    /// In monsters.
    double owed_ = 0;
};

db::SourceCell sourceRowOf(const db::ProjectState& state, const SpawnRow& rule) {
    const db::Origin& origin = db::viewedRow(state, rule.row)->from.front().row->origin;
    return {origin.table, origin.row};
}

} // namespace

db::ChangeSet scaleViewedRules(const db::ProjectState& state, const std::vector<SpawnRow>& rules, const StageRow& stage,
                               TimeRange range, double factor) {
    std::vector<std::pair<const SpawnRow*, double>> totals;
    for (const SpawnRow& rule : rules) {
        if (!db::isViewed(rule.row) || (rule.event && rule.event->isSpecial())) {
            continue;
        }
        TimeRange fired{limits::stageSec, 0};
        double total = 0;
        bool firesInside = false;
        planFirings(rule, stage, stage.hasTimeLimit() ? stage.durationSec : limits::stageSec,
                    [&](double sec, double count) {
                        fired = {std::min(fired.fromSec, sec), sec};
                        total += count;
                        firesInside = firesInside || (sec >= range.fromSec && sec < range.toSec);
                        return true;
                    });
        if (!firesInside || total <= 1) { // A single monster is a boss or an elite.
            continue;
        }
        if (const db::SourceCell source = sourceRowOf(state, rule);
            fired.fromSec < range.fromSec || fired.toSec >= range.toSec) {
            throw db::EditAtSource(ruleTitle(rule),
                                   EditText::tr("One row of %1 spawns %2 from %3 to %4, and it can be scaled only as a "
                                                "whole. Widen the range, or split that row.")
                                       .arg(source.table, ruleTitle(rule), formatClock(static_cast<int>(fired.fromSec)),
                                            formatClock(static_cast<int>(fired.toSec) + 1)),
                                   source);
        }
        totals.emplace_back(&rule, total);
    }
    if (totals.empty()) {
        return {};
    }
    // The largest go first, so that the small ones can make up for their rounding.
    std::ranges::stable_sort(totals, {}, [](const auto& entry) { return -entry.second; });
    ViewedScaler scaler(state, factor);
    for (const auto& entry : totals) {
        const SpawnRow& rule = *entry.first;
        if (!scaler.scale(rule, entry.second)) {
            const db::SourceCell source = sourceRowOf(state, rule);
            throw db::EditAtSource(
                ruleTitle(rule),
                EditText::tr(
                    "No single cell of %1 sets how many %2 come, so it cannot be scaled here. Edit that table.")
                    .arg(source.table, ruleTitle(rule)),
                source);
        }
    }
    return std::move(scaler.changes);
}

} // namespace hs::app
