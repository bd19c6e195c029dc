#include "app/editing/spawn_edits.h"

#include "core/base/limits.h"
#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"
#include "db/base/files.h"
#include "db/derived/derived.h"
#include "db/edit/edits.h"

#include <algorithm>
#include <utility>

namespace hs::app {
namespace {

std::map<ColumnHandle, std::optional<double>> ruleCells(const SpawnRow& rule) {
    if (rule.event) {
        return {{&EventRow::atSec, rule.startSec},
                {&EventRow::amount, rule.sizeStart},
                {&EventRow::times, rule.waveCount == 1 ? std::nullopt : rule.waveCount},
                {&EventRow::everySec, rule.waveCount == 1 ? 0 : rule.intervalSec}};
    }
    if (rule.isQuota) {
        return {{&QuotaRow::fromSec, rule.startSec},
                {&QuotaRow::minAlive, rule.minAlive},
                {&QuotaRow::intervalSec, rule.intervalSec},
                {&QuotaRow::amount, rule.sizeStart}};
    }
    if (rule.inWave) {
        return {{&WaveSpawnRow::startSec, rule.startSec},
                {&WaveSpawnRow::intervalSec, rule.waveCount ? 0 : rule.intervalSec},
                {&WaveSpawnRow::amount, rule.sizeStart},
                {&WaveSpawnRow::endSec, rule.endSec},
                {&WaveSpawnRow::amountMax, rule.inWave->extraAmount > 0
                                               ? std::optional(rule.sizeStart + rule.inWave->extraAmount)
                                               : std::nullopt}};
    }
    return {{&SpawnRow::startSec, rule.startSec},   {&SpawnRow::intervalSec, rule.intervalSec},
            {&SpawnRow::sizeStart, rule.sizeStart}, {&SpawnRow::sizeGrowth, rule.sizeGrowth},
            {&SpawnRow::sizeMax, rule.sizeMax},     {&SpawnRow::budget, rule.budget},
            {&SpawnRow::aliveCap, rule.aliveCap},   {&SpawnRow::endSec, rule.endSec},
            {&SpawnRow::waveCount, rule.waveCount}, {&SpawnRow::minAlive, rule.minAlive}};
}

/// A point in time is shifted, and an amount multiplied.
std::string extended(const std::string& formula, double from, double to, bool isMoment) {
    const bool shifts = from == 0 || isMoment;
    return "=(" + formula + ")" +
           (shifts ? (to < from ? " - " : " + ") + formatNumber(snapDecimal(std::abs(to - from)))
                   : " * " + formatNumber(snapDecimal(to / from)));
}

/// Edits spawn rules one after another, each with the formulas worked out after the last.
class RuleEditor {
public:
    RuleEditor(const db::ProjectState& state, TableId table) : table_(table), state_(state) {}

    const db::Table& spawns() const { return state_.table(table_); }

    void add(db::ChangeSet more) { changes.append(db::applyChanges(state_, std::move(more))); }

    /// The typed cells go first, since a formula over them may then give the wanted value as it stands.
    void write(RowId row, const SpawnRow& before, const SpawnRow& after) {
        for (const bool formulas : {false, true}) {
            for (const auto& [handle, value] : ruleCells(after)) {
                const std::size_t column = spawns().columnOf(handle);
                const std::string& formula = spawns().formulaAt(spawns().row(row), column);
                const std::optional<double> now = numberAt(row, column);
                if (formula.empty() == formulas || !value || now == value ||
                    (formulas && value == ruleCells(before).at(handle))) {
                    continue;
                }
                const bool lifted = *value == limits::none && spawns().columns()[column].builtIn->allowsNone;
                const std::string text = lifted ? noneText : formatNumber(*value);
                const bool isMoment =
                    handle == after.startColumn() || handle == &SpawnRow::endSec || handle == &WaveSpawnRow::endSec;
                const bool extends = formulas && now && *now != limits::none && !lifted;
                add(db::setCells(spawns(),
                                 {{row, column, extends ? extended(formula, *now, *value, isMoment) : text}}));
                // A first row under a series has no formula to extend.
                if (numberAt(row, column) != value) {
                    add(db::setCells(spawns(), {{row, column, text}}));
                }
            }
        }
    }

    db::ChangeSet changes;

private:
    std::optional<double> numberAt(RowId row, std::size_t column) const {
        return numberIn(spawns().columns()[column].builtIn, spawns().row(row).cells[column], spawns().decimalMark());
    }

    TableId table_;
    db::ProjectState state_;
};

/// Scales, as a whole, each quota and event that begins in the range. Elites and bosses stay as they are.
db::ChangeSet scaleQuotasAndEvents(const db::ProjectState& state, const std::vector<SpawnRow>& rules, TimeRange range,
                                   double factor) {
    const auto scaled = [&](int count) {
        return static_cast<int>(
            std::clamp<double>(roundedHalfUp(count * factor), std::min(count, 1), limits::monstersAlive));
    };
    RuleEditor quotas(state, TableId::StageQuota);
    RuleEditor events(state, TableId::StageEvent);
    for (const SpawnRow& rule : rules) {
        if (!rule.hasBudget() && rule.startSec >= range.fromSec && rule.startSec < range.toSec &&
            !(rule.event && rule.event->isSpecial())) {
            SpawnRow after = rule;
            after.sizeStart = scaled(rule.sizeStart);
            after.minAlive = scaled(rule.minAlive);
            (rule.isQuota ? quotas : events).write(rule.row, rule, after);
        }
    }
    quotas.changes.append(events.changes);
    return std::move(quotas.changes);
}

} // namespace

db::ChangeSet editRule(const db::ProjectState& state, const SpawnRow& before, const SpawnRow& after) {
    RuleEditor editor(state, before.table());
    editor.write(before.row, before, after);
    return std::move(editor.changes);
}

db::ChangeSet scaleTimeRange(const db::ProjectState& state, const GameData& data, StageId stage, TimeRange range,
                             double percent) {
    const std::string place = EditText::tr("Stage %1").arg(stage);
    if (range.fromSec >= range.toSec || percent <= -100 || percent > 10'000) {
        throw db::Error(place, EditText::tr("The range must end after it starts, and the change be more than -100% and "
                                            "at most 10,000%. Correct them."));
    }
    if (!data.wavesOf(stage).empty()) {
        throw db::Error(place,
                        EditText::tr("It has waves, and a time range is scaled in a Survival stage. Multiply the "
                                     "wave's chances or amounts, as in 'WaveSpawn[%1,1,*].SpawnChance*=1.2'.")
                            .arg(stage));
    }
    std::vector<SpawnRow> rules = data.rulesOf(stage);
    const db::ChangeSet others = scaleQuotasAndEvents(state, rules, range, 1 + percent / 100);
    std::erase_if(rules, [](const SpawnRow& rule) { return !rule.hasBudget(); });
    const StageRow& row = *data.stages.find(stage);
    const std::string span =
        formatClock(static_cast<int>(range.fromSec)) + "–" +
        formatClock(static_cast<int>(
            std::max(range.fromSec, std::min(range.toSec, row.hasTimeLimit() ? row.durationSec : range.toSec))));
    RuleEditor editor(state, TableId::StageMonster);
    for (const RescaledRule& rule : rescaleRules(rules, row, range, 1 + percent / 100)) {
        RowId id = rule.before.row;
        for (std::size_t part = 0; part < rule.parts.size(); ++part) {
            if (part > 0) {
                const RowId copied = std::exchange(id, editor.spawns().nextRowId());
                editor.add(db::copyRows(editor.spawns(), {copied}, {{}}));
            }
            editor.write(id, part > 0 ? SpawnRow() : rule.before, rule.parts[part]);
        }
    }
    db::ChangeSet all{EditText::tr("Scale %1 by %2").arg(span, (percent > 0 ? "+" : "") + formatNumber(percent) + "%"),
                      std::move(editor.changes.changes)};
    all.append(others);
    if (all.changes.empty()) {
        throw db::Error(place, EditText::tr("Nothing spawns in %1, or too little for this to change a whole monster. "
                                            "Widen the range, or raise the percentage.")
                                   .arg(span));
    }
    return all;
}

SpawnRow spanning(const SpawnRow& rule, SpawnRow after, const StageRow& stage, TimeRange range) {
    after.startSec = range.fromSec;
    const int firings = static_cast<int>(
        std::clamp(std::ceil(snapDecimal((range.toSec - range.fromSec) / after.intervalSec)), 1.0, 1e6));
    if (rule.event) {
        after.waveCount = firings;
        return after;
    }
    if (rule.inWave) {
        if (rule.endSec || range.toSec < stage.durationSec) {
            after.endSec = range.toSec;
        }
        return after;
    }
    Firing possible = 0;
    while (possible < 1'000'000 && firingExists(rule, stage, possible)) {
        ++possible;
    }
    const bool budgetBinds = countOfFirings(rule, possible) >= rule.budget;
    const int needed = std::max(1, countOfFirings(after, firings));

    // A column that the game's file lacks would end the rule in the preview alone, so none is begun here.
    if (rule.endSec) {
        after.endSec = range.toSec;
    }
    if (rule.waveCount) {
        after.waveCount = firings;
    }
    const bool runsToTheEnd = isOpenEnded(rule) && stage.hasTimeLimit() && range.toSec >= stage.durationSec;
    after.budget =
        budgetBinds || (!rule.endSec && !rule.waveCount && !runsToTheEnd) ? needed : std::max(rule.budget, needed);
    return after;
}

} // namespace hs::app
