#include "app/editing/spawn_edits.h"

#include "app/editing/viewed_scaling.h"
#include "core/base/limits.h"
#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"
#include "core/model/tables/built_in_schemas.h"
#include "db/base/files.h"
#include "db/derived/derived.h"
#include "db/edit/edits.h"
#include "db/views/trace.h"

#include <algorithm>
#include <initializer_list>
#include <map>
#include <utility>

namespace hs::app {
namespace {

/// The rule's numbers, by the columns of its table. One that varies is no number here, so no edit writes over it.
std::map<ColumnHandle, std::optional<double>> ruleCells(const SpawnRow& rule) {
    const auto fixed = [](const std::optional<Varying>& number) {
        return number && !number->varies() ? std::optional(number->constant()) : std::nullopt;
    };
    const bool isOnce = (rule.event || rule.inWave) && rule.waveCount == 1;
    const auto limit = [&](std::optional<double> most) {
        return rule.inWave && most == limits::none ? std::nullopt : most;
    };
    const std::initializer_list<std::pair<ColumnHandle, std::optional<double>>> members{
        {&SpawnRow::startSec, rule.startSec},
        {&SpawnRow::endSec, rule.endSec},
        {&SpawnRow::intervalSec, isOnce ? 0 : fixed(rule.intervalSec)},
        {&SpawnRow::intervalMaxSec, fixed(rule.intervalMaxSec)},
        {&SpawnRow::sizeStart, fixed(rule.sizeStart)},
        {&SpawnRow::sizeUpTo, fixed(rule.sizeUpTo)},
        {&SpawnRow::sizeGrowth, rule.sizeGrowth},
        {&SpawnRow::sizeMax, fixed(rule.sizeMax)},
        {&SpawnRow::budget, limit(rule.budget)},
        {&SpawnRow::aliveCap, limit(fixed(rule.aliveCap))},
        {&SpawnRow::minAlive, fixed(rule.minAlive)},
        {&SpawnRow::waveCount, isOnce ? std::nullopt : rule.waveCount}};
    std::map<ColumnHandle, std::optional<double>> cells;
    for (const auto& [member, value] : members) {
        if (schemaOf(rule.table()).findColumn(rule.columnFor(member)) != nullptr) {
            cells.emplace(rule.columnFor(member), value);
        }
    }
    return cells;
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
    RuleEditor(db::ProjectState state, TableId table) : table_(table), state_(std::move(state)) {}

    const db::Table& spawns() const { return state_.table(table_); }

    void add(db::ChangeSet more) { changes.append(db::applyChanges(state_, std::move(more))); }

    /// The typed cells go first, since a formula over them may then give the wanted value as it stands.
    void write(RowId row, const SpawnRow& before, const SpawnRow& after) {
        if (db::isViewed(row)) {
            writeViewed(row, before, after);
            return;
        }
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

    /// `factor` is a number or a formula over t.
    void multiply(RowId row, ColumnHandle handle, const Varying& factor) {
        const std::size_t column = spawns().columnOf(handle);
        const std::string& formula = spawns().formulaAt(spawns().row(row), column);
        const std::optional<double> now = numberAt(row, column);
        const std::string times = " * " + factor.text();
        const std::string text = !formula.empty()   ? "=(" + formula + ")" + times
                                 : !now             ? "(" + spawns().row(row).cells[column] + ")" + times
                                 : !factor.varies() ? formatNumber(snapDecimal(*now * factor.constant()))
                                 : *now == 1        ? factor.text()
                                                    : formatNumber(*now) + times;
        add(db::setCells(spawns(), {{row, column, text}}));
    }

    db::ChangeSet changes;

private:
    /// The start goes first, since a view often makes the end from it. A value that reached only the preview would pass
    /// for a change to the game, so it is refused.
    void writeViewed(RowId row, const SpawnRow& before, const SpawnRow& after) {
        for (const bool isStart : {true, false}) {
            for (const auto& [handle, value] : ruleCells(after)) {
                const std::size_t column = spawns().columnOf(handle);
                if ((handle == after.startColumn()) != isStart || !value || numberAt(row, column) == value) {
                    continue;
                }
                if (!db::isPreviewOnly(state_, spawns(), row, column)) {
                    add(db::setCells(spawns(),
                                     {{row, column, *value == limits::none ? noneText : formatNumber(*value)}}));
                } else if (value != ruleCells(before).at(handle)) {
                    const db::Trace trace = db::traceOf(state_, spawns(), row, column).value();
                    throw db::EditAtSource(
                        spawns().name() + "[" + spawns().keyOf(spawns().row(row)) + "]." + nameOf(handle),
                        EditText::tr("The view %1 does not fill this column, so the change would not reach your game. "
                                     "Bind it in the view, or type a value for the preview only.")
                            .arg(trace.view),
                        trace.source);
                }
            }
        }
    }

    std::optional<double> numberAt(RowId row, std::size_t column) const {
        return numberIn(spawns().columns()[column].builtIn, spawns().row(row).cells[column], spawns().decimalMark());
    }

    TableId table_;
    db::ProjectState state_;
};

/// Scales a rule that is not plain by its Share, which leaves its formulas and ranges as they are. A budget changes by
/// what the range gains or loses, and a cap grows with the firings.
void scaleByShare(RuleEditor& editor, const SpawnRow& rule, const StageRow& stage, TimeRange range, double factor) {
    double inside = 0;
    bool firesOutside = false;
    planFirings(rule, stage, limits::stageSec, [&](double sec, double count) {
        const bool isInside = sec >= range.fromSec && sec < range.toSec;
        inside += isInside ? count : 0;
        firesOutside = firesOutside || !isInside;
        return sec < range.toSec;
    });
    if (inside == 0) {
        return;
    }
    SpawnRow after = rule;
    if (rule.budget != limits::none) {
        after.budget =
            static_cast<int>(std::clamp<double>(roundedHalfUp(rule.budget + inside * (factor - 1)), 1, limits::none));
    }
    if (factor > 1 && !rule.aliveCap.varies()) {
        after.aliveCap = std::min<double>(std::ceil(snapDecimal(rule.aliveCap.constant() * factor)), limits::none);
    }
    editor.write(rule.row, rule, after);
    const std::string inRange = "and(t >= " + formatNumber(range.fromSec) + ", t < " + formatNumber(range.toSec) + ")";
    const std::string times = formatNumber(snapDecimal(factor));
    editor.multiply(rule.row, &SpawnTraits::share,
                    Varying::parse(firesOutside ? "if(" + inRange + ", " + times + ", 1)" : times));
}

/// Scales, as a whole, each quota and event that begins in the range. Elites and bosses stay as they are.
db::ChangeSet scaleQuotasAndEvents(const db::ProjectState& state, const std::vector<SpawnRow>& rules,
                                   const StageRow& stage, TimeRange range, double factor) {
    const auto scaled = [&](const Varying& count) {
        return std::clamp<double>(roundedHalfUp(count.constant() * factor), std::min(count.constant(), 1.0),
                                  limits::monstersAlive);
    };
    RuleEditor quotas(state, TableId::StageQuota);
    RuleEditor events(state, TableId::StageEvent);
    for (const SpawnRow& rule : rules) {
        if (rule.isStageMonster() || (rule.event && rule.event->isSpecial())) {
            continue;
        }
        if (!isPlain(rule)) {
            scaleByShare(rule.isQuota ? quotas : events, rule, stage, range, factor);
        } else if (rule.startSec >= range.fromSec && rule.startSec < range.toSec) {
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
    if (!data.wavesOf(stage).empty() && db::isViewed(data.wavesOf(stage).front().wave.row)) {
        throw db::Error(
            place, EditText::tr("It has waves, and a time range is scaled in a Survival stage. Multiply the waves' "
                                "amounts or intervals, as in 'WaveSpawn[%1,*,*].SpawnInterval*=0.8'.")
                       .arg(stage));
    }
    if (!data.wavesOf(stage).empty()) {
        throw db::Error(place,
                        EditText::tr("It has waves, and a time range is scaled in a Survival stage. Multiply the "
                                     "wave's chances or amounts, as in 'WaveSpawn[%1,1,*].SpawnChance*=1.2'.")
                            .arg(stage));
    }
    std::vector<SpawnRow> rules = data.rulesOf(stage);
    const StageRow& row = *data.stages.find(stage);
    const db::ChangeSet viewed = scaleViewedRules(state, rules, row, range, 1 + percent / 100);
    std::erase_if(rules, [](const SpawnRow& rule) { return db::isViewed(rule.row); });
    const db::ChangeSet others = scaleQuotasAndEvents(state, rules, row, range, 1 + percent / 100);
    std::erase_if(rules, [](const SpawnRow& rule) { return !rule.isStageMonster(); });
    const std::string span =
        formatClock(static_cast<int>(range.fromSec)) + "–" +
        formatClock(static_cast<int>(
            std::max(range.fromSec, std::min(range.toSec, row.hasTimeLimit() ? row.durationSec : range.toSec))));
    RuleEditor editor(state, TableId::StageMonster);
    for (const SpawnRow& rule : rules) {
        if (!isPlain(rule)) {
            scaleByShare(editor, rule, row, range, 1 + percent / 100);
        }
    }
    std::erase_if(rules, [](const SpawnRow& rule) { return !isPlain(rule); });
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
    all.append(viewed);
    if (all.changes.empty()) {
        throw db::Error(place, EditText::tr("Nothing spawns in %1, or too little for this to change a whole monster. "
                                            "Widen the range, or raise the percentage.")
                                   .arg(span));
    }
    return all;
}

SpawnRow spanning(const SpawnRow& rule, SpawnRow after, const StageRow& stage, TimeRange range) {
    after.startSec = range.fromSec;
    SpawnRow unbounded = after;
    unbounded.budget = limits::none;
    unbounded.endSec.reset();
    unbounded.waveCount.reset();
    int firings = 0;
    double count = 0;
    planFirings(unbounded, {}, range.toSec, [&](double /*sec*/, double more) {
        count += more;
        return ++firings < limits::firings;
    });
    // A size that shrinks to nothing ends those early.
    firings = firesEvenly(after)
                  ? static_cast<int>(std::clamp(
                        std::ceil(snapDecimal((range.toSec - range.fromSec) / after.intervalSec.constant())), 1.0, 1e6))
                  : std::max(1, firings);
    const auto needed = static_cast<int>(std::clamp(roundedHalfUp(count), 1.0, 1e9));
    if (rule.event) {
        after.waveCount = firings;
        return after;
    }
    if (rule.inWave) {
        if (rule.endSec ||
            (rule.budget == limits::none && (!stage.hasTimeLimit() || range.toSec < stage.durationSec))) {
            after.endSec = range.toSec;
        }
        after.budget = rule.budget != limits::none ? needed : limits::none;
        return after;
    }
    double brought = 0;
    planFirings(rule, stage, rule.budget != limits::none ? limits::stageSec : 0, [&](double /*sec*/, double more) {
        brought += more;
        return true;
    });
    const bool budgetBinds = brought >= rule.budget;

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
