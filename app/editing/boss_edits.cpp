#include "app/editing/boss_edits.h"

#include "app/analysis/built_ins.h"
#include "app/editing/edit_chain.h"
#include "app/editing/map_edits.h"
#include "core/base/limits.h"
#include "core/model/rows/monster_row.h"
#include "db/edit/references.h"

#include <algorithm>
#include <array>
#include <map>

namespace hs::app {
namespace {

std::string phaseKey(const std::string& boss, int phase) {
    return boss + "," + std::to_string(phase);
}

std::string freeMoveId(const EditChain& chain, const std::string& stem) {
    std::string id = stem;
    for (int suffix = 2; chain.has(TableId::BossMove, id) || !chain.table(TableId::BossStep).rowsOwnedBy(id).empty();
         ++suffix) {
        id = stem + "_" + std::to_string(suffix);
    }
    return id;
}

void addSlamMove(EditChain& chain, const std::string& id) {
    chain.append(TableId::BossMove, {{{&BossMoveRow::id, id}}});
    chain.append(
        TableId::BossStep,
        {{{&BossStepRow::move, id},
          {&BossStepRow::kind, StepKind::Area},
          {&BossStepRow::windupSec, "0.8"},
          {&BossStepRow::durationSec, "0.1"},
          {&BossStepRow::damageFactor, "1.5"},
          {&BossStepRow::place, StepPlace::Player}},
         {{&BossStepRow::move, id}, {&BossStepRow::kind, StepKind::Recover}, {&BossStepRow::durationSec, "1"}}});
}

void addFirstPhase(EditChain& chain, const std::string& boss) {
    if (phaseRowsOf(chain.state(), boss).empty()) {
        chain.append(
            TableId::BossPhase,
            {{{&BossPhaseRow::boss, boss}, {&BossPhaseRow::number, "1"}, {&BossPhaseRow::fromHpPercent, "100"}}});
    }
}

void addLoneSpawn(EditChain& chain, const std::string& stage, const std::string& monster, double atSec) {
    db::NamedCells cells{
        {&SpawnRow::stage, stage},     {&SpawnRow::monster, monster}, {&SpawnRow::startSec, formatNumber(atSec)},
        {&SpawnRow::intervalSec, "1"}, {&SpawnRow::sizeStart, "1"},   {&SpawnRow::sizeGrowth, "0"},
        {&SpawnRow::sizeMax, "1"},     {&SpawnRow::budget, "1"},      {&SpawnRow::aliveCap, "1"}};
    // A game whose file has these columns may not be able to read an empty cell in them.
    const db::Table& rules = chain.table(TableId::StageMonster);
    for (const auto& cell : db::NamedCells{{&SpawnRow::endSec, formatNumber(atSec + 1)}, {&SpawnRow::waveCount, "1"}}) {
        if (rules.isPresent(rules.columnNamed(cell.column).value())) {
            cells.push_back(cell);
        }
    }
    chain.append(TableId::StageMonster, {cells});
}

void addEntrance(EditChain& chain, const std::string& monster, const BossEntrance& entrance) {
    const std::string id = toText(entrance.stage);
    const GameDataPtr data = chain.data();
    const StageRow* stage = data->stages.find(entrance.stage);
    if (stage == nullptr || stage->mode == StageMode::Waves) {
        throw db::Error(nameOf(TableId::Stage),
                        EditText::tr("Stage %1 is missing, has an error or has waves. Choose another stage, or add the "
                                     "boss without a time and then name it in a wave.")
                            .arg(id));
    }
    if (stage->hasTimeLimit() && entrance.atSec >= stage->durationSec) {
        throw db::Error(nameOf(TableId::Stage), EditText::tr("Stage %1 ends at %2. Give an earlier time.")
                                                    .arg(id, formatClock(static_cast<int>(stage->durationSec))));
    }
    addLoneSpawn(chain, id, monster, entrance.atSec);
}

} // namespace

std::vector<std::pair<int, RowId>> phaseRowsOf(const db::ProjectState& state, const std::string& boss) {
    const db::Table& phases = state.table(TableId::BossPhase);
    std::map<int, RowId> rows;
    for (const RowId id : phases.rowsOwnedBy(boss)) {
        if (const auto number = toNumber(
                parseCell(*phases.columns()[1].builtIn, phases.row(id).cells[1], phases.decimalMark()).value)) {
            rows.try_emplace(static_cast<int>(*number), id);
        }
    }
    return {rows.begin(), rows.end()};
}

std::pair<std::string, std::optional<BossEntrance>> bossAndEntrance(const std::string& answer, StageId stage) {
    for (std::size_t space = answer.find(' '); space != std::string::npos; space = answer.find(' ', space + 1)) {
        const std::string rest = answer.substr(space + 1);
        const ParsedCell when =
            parseCell({.type = CellType::Duration, .min = 0, .max = limits::stageSec}, rest, DecimalMark::Point);
        const bool isClock =
            rest.find(':') != std::string::npos && rest.find_first_not_of("0123456789:.") == std::string::npos;
        if (isClock || (toNumber(when.value) && !numberIn(nullptr, rest, DecimalMark::Point))) {
            if (!when.error.empty()) {
                throw db::Error("", when.error);
            }
            return {std::string(trimmed(answer.substr(0, space))), BossEntrance{stage, *toNumber(when.value)}};
        }
    }
    return {answer, std::nullopt};
}

db::ChangeSet addBoss(const db::ProjectState& state, const std::string& name,
                      const std::optional<BossEntrance>& entrance) {
    db::requireUsableKey(nameOf(TableId::Boss), name);
    EditChain chain(state, EditText::tr("Add the boss %1").arg(name));
    if (chain.has(TableId::Boss, name)) {
        throw db::Error(nameOf(TableId::Boss), EditText::tr("%1 is in the %2 table already. Choose another name.")
                                                   .arg(inQuotes(name), nameOf(TableId::Boss)));
    }
    if (chain.has(TableId::Monster, name)) {
        throw db::Error(nameOf(TableId::Monster),
                        EditText::tr("%1 is in the Monster table already. Choose another name, and then give "
                                     "this monster that BossId and the Behavior Boss.")
                            .arg(inQuotes(name)));
    }
    if (db::findTarget(sampleProject(), {nameOf(TableId::Boss), name}) != nullptr) {
        chain.borrow(TableId::Monster, name);
    } else {
        const std::string move = freeMoveId(chain, name + "Slam");
        chain.append(TableId::Monster, {{{&MonsterRow::id, name},
                                         {&MonsterRow::behavior, Behavior::Boss},
                                         {&MonsterRow::hp, "800"},
                                         {&MonsterRow::attack, "10"},
                                         {&MonsterRow::moveSpeed, "1.5"},
                                         {&MonsterRow::radius, "1.1"},
                                         {&MonsterRow::mass, "80"},
                                         {&MonsterRow::boss, name}}});
        chain.append(TableId::Boss, {{{&BossRow::id, name}, {&BossRow::intervalSec, "3"}}});
        addFirstPhase(chain, name);
        addSlamMove(chain, move);
        chain.append(TableId::BossPattern, {{{&BossPatternRow::boss, name},
                                             {&BossPatternRow::phase, "1"},
                                             {&BossPatternRow::id, "Slam"},
                                             {&BossPatternRow::move, move},
                                             {&BossPatternRow::weight, "1"}}});
    }
    if (entrance) {
        addEntrance(chain, name, *entrance);
    } else {
        const std::string stage = toText(nextStageId(chain.state()));
        chain.append(TableId::Stage, {{{&StageRow::id, stage},
                                       {&StageRow::durationSec, "180"},
                                       {&StageRow::name, name},
                                       {&StageRow::mode, StageMode::Boss}}});
        addLoneSpawn(chain, stage, name, 0);
    }
    return chain.finish();
}

db::ChangeSet addPhase(const db::ProjectState& state, const std::string& boss) {
    EditChain chain(state, EditText::tr("Add a phase to %1").arg(boss));
    addFirstPhase(chain, boss);
    const auto all = phaseRowsOf(chain.state(), boss);
    const auto [last, row] = all.back();
    const db::Table& phases = chain.table(TableId::BossPhase);
    const std::size_t from = phases.columnOf(&BossPhaseRow::fromHpPercent);
    const double percent =
        all.size() == 1
            ? 100
            : numberIn(phases.columns()[from].builtIn, phases.row(row).cells[from], phases.decimalMark()).value_or(100);
    const db::NamedCell number(&BossPhaseRow::number, std::to_string(last + 1));
    chain.copy(TableId::BossPhase, std::array{row},
               {number,
                {&BossPhaseRow::fromHpPercent, rounded(percent / 2)},
                {&BossPhaseRow::barColor, all.size() == 1 ? "#f0922b" : "#e5383d"}});
    chain.copy(TableId::BossPattern, chain.table(TableId::BossPattern).rowsOwnedBy(phaseKey(boss, last)), {number});
    return chain.finish();
}

db::ChangeSet deletePhase(const db::ProjectState& state, const std::string& boss, int phase) {
    EditChain chain(state, EditText::tr("Delete phase %1 of %2").arg(phase, boss));
    if (const db::Row* row = db::findTarget(state, {nameOf(TableId::BossPhase), phaseKey(boss, phase)})) {
        chain.add(db::removeRows(chain.table(TableId::BossPhase), {row->id}));
    }
    const std::span<const RowId> patterns = state.table(TableId::BossPattern).rowsOwnedBy(phaseKey(boss, phase));
    chain.add(db::removeRows(chain.table(TableId::BossPattern), {patterns.begin(), patterns.end()}));
    return chain.finish();
}

db::ChangeSet addPattern(const db::ProjectState& state, const std::string& boss, int phase, const std::string& name) {
    db::requireUsableKey(nameOf(TableId::BossPattern), name);
    EditChain chain(state, EditText::tr("Add %1 to phase %2 of %3").arg(name, phase, boss));
    if (chain.has(TableId::BossPattern, phaseKey(boss, phase) + "," + name)) {
        throw db::Error(nameOf(TableId::BossPattern),
                        EditText::tr("Phase %1 has %2 already. Choose another name.").arg(phase, inQuotes(name)));
    }
    auto phases = phaseRowsOf(state, boss);
    std::ranges::stable_sort(
        phases, [&](const auto& a, const auto& b) { return std::abs(a.first - phase) < std::abs(b.first - phase); });
    for (const auto& other : phases) {
        if (const db::Row* row =
                db::findTarget(state, {nameOf(TableId::BossPattern), phaseKey(boss, other.first) + "," + name})) {
            chain.copy(TableId::BossPattern, std::array{row->id}, {{&BossPatternRow::phase, std::to_string(phase)}});
            return chain.finish();
        }
    }
    if (chain.table(TableId::BossStep).rowsOwnedBy(name).empty()) {
        chain.borrow(TableId::BossMove, name);
        if (!chain.has(TableId::BossMove, name)) {
            addSlamMove(chain, name);
        }
    }
    chain.append(TableId::BossPattern, {{{&BossPatternRow::boss, boss},
                                         {&BossPatternRow::phase, std::to_string(phase)},
                                         {&BossPatternRow::id, name},
                                         {&BossPatternRow::move, name},
                                         {&BossPatternRow::weight, "1"}}});
    return chain.finish();
}

db::ChangeSet makeVariant(const db::ProjectState& state, RowId pattern) {
    const db::Table& patterns = state.table(TableId::BossPattern);
    const db::Row& row = patterns.row(pattern);
    const std::size_t moveColumn = patterns.columnOf(&BossPatternRow::move);
    EditChain chain(
        state,
        EditText::tr("Give %1 its own steps in phase %2").arg(patterns.keyPart(row, 2), patterns.keyPart(row, 1)));
    const std::string id = freeMoveId(chain, patterns.keyPart(row, 2) + patterns.keyPart(row, 1));
    chain.append(TableId::BossMove, {{{&BossMoveRow::id, id}}});
    chain.copy(TableId::BossStep, chain.table(TableId::BossStep).rowsOwnedBy(patterns.keyPart(row, moveColumn)),
               {{&BossStepRow::move, id}});
    chain.add(db::setCells(chain.table(TableId::BossPattern), {{pattern, moveColumn, id}}));
    return chain.finish();
}

std::optional<RowId> placeForStep(const db::ProjectState& state, const std::string& move, StepKind kind) {
    const db::Table& steps = state.table(TableId::BossStep);
    std::span<const RowId> rows = steps.rowsOwnedBy(move);
    while (kind != StepKind::Recover && rows.size() > 1 &&
           steps.keyPart(steps.row(rows.back()), 1) == StepKind::Recover) {
        rows = rows.first(rows.size() - 1);
    }
    return rows.empty() ? std::nullopt : std::optional(rows.back());
}

db::ChangeSet moveStep(const db::ProjectState& state, RowId step, bool later) {
    const db::Table& steps = state.table(TableId::BossStep);
    const std::span<const RowId> rows = steps.rowsOwnedBy(steps.ownerOf(steps.row(step)));
    const auto pair =
        std::ranges::adjacent_find(rows, [&](RowId upper, RowId lower) { return step == (later ? upper : lower); });
    return pair != rows.end() ? db::moveRows(steps, {*pair}, *(pair + 1)) : db::ChangeSet();
}

db::ChangeSet addStep(const db::ProjectState& state, const std::string& move, StepKind kind,
                      std::optional<RowId> after) {
    db::NamedCells cells{{&BossStepRow::move, move}, {&BossStepRow::kind, kind}};
    for (const Column& column : schemaOf(TableId::BossStep).columns) {
        if (column.isStandard && !column.readWhen.empty() && contains(column.readWhen.front().front().choices, kind)) {
            // The defaults suit a slam. What travels needs longer.
            const bool travels = column.handle == &BossStepRow::durationSec && kind != StepKind::Area;
            cells.emplace_back(column.name, travels ? "0.8" : column.defaultText);
        }
    }
    if (kind == StepKind::Shockwave || kind == StepKind::Pull) {
        cells.emplace_back(&BossStepRow::radius, "6");
    }
    return db::insertRows(state.table(TableId::BossStep), after, {cells});
}

} // namespace hs::app
