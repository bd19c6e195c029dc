#include "app/services/boss_edits.h"

#include "app/services/analysis/built_ins.h"
#include "app/services/edit_chain.h"
#include "app/services/map_edits.h"
#include "core/data/text.h"
#include "db/files.h"
#include "db/model/references.h"

#include <algorithm>
#include <map>

namespace hs::app {
namespace {

/// A copy, which outlasts an edit.
std::vector<RowId> rowsOwnedBy(const db::Table& table, const std::string& owner) {
    const std::span<const RowId> rows = table.rowsOwnedBy(owner);
    return {rows.begin(), rows.end()};
}

std::string phaseKey(const std::string& boss, int phase) {
    return boss + "," + std::to_string(phase);
}

std::string freeMoveId(const EditChain& chain, const std::string& stem) {
    std::string id = stem;
    for (int suffix = 2; chain.has(TableId::BossMove, id) || !rowsOwnedBy(chain.table(TableId::BossStep), id).empty();
         ++suffix) {
        id = stem + "_" + std::to_string(suffix);
    }
    return id;
}

void addSlamMove(EditChain& chain, const std::string& id) {
    chain.append(TableId::BossMove, {{{"MoveId", id}}});
    chain.append(TableId::BossStep, {{{"MoveId", id},
                                      {"Kind", "Area"},
                                      {"WindupSec", "0.8"},
                                      {"DurationSec", "0.1"},
                                      {"DamageFactor", "1.5"},
                                      {"At", "Player"}},
                                     {{"MoveId", id}, {"Kind", "Recover"}, {"DurationSec", "1"}}});
}

void addFirstPhase(EditChain& chain, const std::string& boss) {
    if (phaseRowsOf(chain.state(), boss).empty()) {
        chain.append(TableId::BossPhase, {{{"BossId", boss}, {"PhaseNo", "1"}, {"FromHp", "100"}}});
    }
}

void addLoneSpawn(EditChain& chain, const std::string& stage, const std::string& monster, double atSec) {
    db::NamedCells cells{{"StageId", stage},       {"MonsterId", monster}, {"SpawnStartSec", formatNumber(atSec)},
                         {"WaveIntervalSec", "1"}, {"WaveSizeStart", "1"}, {"WaveSizeGrowth", "0"},
                         {"WaveSizeMax", "1"},     {"TotalBudget", "1"},   {"MaxAliveCap", "1"}};
    // A game whose file has these columns may not be able to read an empty cell in them.
    const db::Table& rules = chain.table(TableId::StageMonster);
    for (const auto& cell : db::NamedCells{{"SpawnEndSec", formatNumber(atSec + 1)}, {"WaveCount", "1"}}) {
        if (rules.isPresent(rules.columnNamed(cell.first).value())) {
            cells.push_back(cell);
        }
    }
    chain.append(TableId::StageMonster, {cells});
}

void addBossStage(EditChain& chain, const std::string& monster) {
    const std::string id = toText(nextStageId(chain.state()));
    chain.append(TableId::Stage, {{{"StageId", id}, {"DurationSec", "180"}, {"Name", monster}, {"Mode", "Boss"}}});
    addLoneSpawn(chain, id, monster, 0);
}

void addEntrance(EditChain& chain, const std::string& monster, const BossEntrance& entrance) {
    const std::string id = std::to_string(static_cast<int>(entrance.stage));
    const GameDataPtr data = chain.data();
    const StageRow* stage = data->stages.find(entrance.stage);
    if (stage == nullptr || stage->mode == StageMode::Waves) {
        throw db::Error("Stage", say("Stage %1 is missing, has an error or has waves. Choose another stage, or add the "
                                     "boss without a time and then name it in a wave.",
                                     id));
    }
    if (stage->hasTimeLimit() && entrance.atSec >= stage->durationSec) {
        throw db::Error("Stage", say("Stage %1 ends at %2. Give an earlier time.", id,
                                     formatClock(static_cast<int>(stage->durationSec))));
    }
    addLoneSpawn(chain, id, monster, entrance.atSec);
}

} // namespace

std::vector<std::pair<int, RowId>> phaseRowsOf(const db::ProjectState& state, const std::string& boss) {
    const db::Table& phases = state.table(TableId::BossPhase);
    std::map<int, RowId> rows;
    for (const RowId id : rowsOwnedBy(phases, boss)) {
        if (const auto number = toNumber(
                parseCell(*phases.columns()[1].builtIn, phases.row(id).cells[1], phases.decimalMark()).value)) {
            rows.try_emplace(static_cast<int>(*number), id);
        }
    }
    return {rows.begin(), rows.end()};
}

db::ChangeSet addBoss(const db::ProjectState& state, const std::string& name,
                      const std::optional<BossEntrance>& entrance) {
    db::requireUsableKey("Boss", name);
    EditChain chain(state, say("Add the boss %1", name));
    for (const TableId id : {TableId::Boss, TableId::Monster}) {
        if (chain.has(id, name)) {
            throw db::Error(schemaOf(id).name, id == TableId::Monster
                                                   ? say("%1 is in the Monster table already. Choose another name, and "
                                                         "then give this monster that BossId and the Behavior Boss.",
                                                         inQuotes(name))
                                                   : say("%1 is in the %2 table already. Choose another name.",
                                                         inQuotes(name), schemaOf(id).name));
        }
    }
    if (db::findTarget(sampleProject(), {"Boss", name}) != nullptr) {
        chain.borrow(TableId::Monster, name);
    } else {
        const std::string move = freeMoveId(chain, name + "Slam");
        chain.append(TableId::Monster, {{{"MonsterId", name},
                                         {"Behavior", "Boss"},
                                         {"Hp", "800"},
                                         {"Attack", "10"},
                                         {"MoveSpeed", "1.5"},
                                         {"Radius", "1.1"},
                                         {"Mass", "80"},
                                         {"BossId", name}}});
        chain.append(TableId::Boss, {{{"BossId", name}, {"IntervalSec", "3"}}});
        addFirstPhase(chain, name);
        addSlamMove(chain, move);
        chain.append(TableId::BossPattern,
                     {{{"BossId", name}, {"PhaseNo", "1"}, {"PatternId", "Slam"}, {"MoveId", move}, {"Weight", "1"}}});
    }
    if (entrance) {
        addEntrance(chain, name, *entrance);
    } else {
        addBossStage(chain, name);
    }
    return chain.finish();
}

db::ChangeSet addPhase(const db::ProjectState& state, const std::string& boss) {
    EditChain chain(state, say("Add a phase to %1", boss));
    addFirstPhase(chain, boss);
    const auto all = phaseRowsOf(chain.state(), boss);
    const auto [last, row] = all.back();
    const db::Table& phases = chain.table(TableId::BossPhase);
    const std::size_t from = phases.columnNamed("FromHp").value();
    const double percent =
        all.size() == 1
            ? 100
            : numberIn(phases.columns()[from].builtIn, phases.row(row).cells[from], phases.decimalMark()).value_or(100);
    const std::pair<std::string, std::string> number("PhaseNo", std::to_string(last + 1));
    chain.add(db::copyRows(
        phases, {row},
        {{number, {"FromHp", rounded(percent / 2)}, {"BarColor", all.size() == 1 ? "#f0922b" : "#e5383d"}}}));
    if (const std::vector<RowId> patterns = rowsOwnedBy(chain.table(TableId::BossPattern), phaseKey(boss, last));
        !patterns.empty()) {
        chain.add(db::copyRows(chain.table(TableId::BossPattern), patterns,
                               std::vector(patterns.size(), db::NamedCells{number})));
    }
    return chain.finish();
}

db::ChangeSet deletePhase(const db::ProjectState& state, const std::string& boss, int phase) {
    EditChain chain(state, say("Delete phase %1 of %2", std::to_string(phase), boss));
    if (const db::Row* row = db::findTarget(state, {"BossPhase", phaseKey(boss, phase)})) {
        chain.add(db::removeRows(chain.table(TableId::BossPhase), {row->id}));
    }
    chain.add(db::removeRows(chain.table(TableId::BossPattern),
                             rowsOwnedBy(chain.table(TableId::BossPattern), phaseKey(boss, phase))));
    return chain.finish();
}

db::ChangeSet addPattern(const db::ProjectState& state, const std::string& boss, int phase, const std::string& name) {
    db::requireUsableKey("BossPattern", name);
    EditChain chain(state, say("Add %1 to phase %2 of %3", name, std::to_string(phase), boss));
    if (chain.has(TableId::BossPattern, phaseKey(boss, phase) + "," + name)) {
        throw db::Error("BossPattern",
                        say("Phase %1 has %2 already. Choose another name.", std::to_string(phase), inQuotes(name)));
    }
    auto phases = phaseRowsOf(state, boss);
    std::stable_sort(phases.begin(), phases.end(), [&](const auto& a, const auto& b) {
        return std::abs(a.first - phase) < std::abs(b.first - phase);
    });
    for (const auto& other : phases) {
        if (const db::Row* row = db::findTarget(state, {"BossPattern", phaseKey(boss, other.first) + "," + name})) {
            chain.add(
                db::copyRows(chain.table(TableId::BossPattern), {row->id}, {{{"PhaseNo", std::to_string(phase)}}}));
            return chain.finish();
        }
    }
    if (rowsOwnedBy(chain.table(TableId::BossStep), name).empty()) {
        chain.borrow(TableId::BossMove, name);
        if (!chain.has(TableId::BossMove, name)) {
            addSlamMove(chain, name);
        }
    }
    chain.append(TableId::BossPattern, {{{"BossId", boss},
                                         {"PhaseNo", std::to_string(phase)},
                                         {"PatternId", name},
                                         {"MoveId", name},
                                         {"Weight", "1"}}});
    return chain.finish();
}

db::ChangeSet makeVariant(const db::ProjectState& state, RowId pattern) {
    const db::Table& patterns = state.table(TableId::BossPattern);
    const db::Row& row = patterns.row(pattern);
    const std::size_t moveColumn = patterns.columnNamed("MoveId").value();
    EditChain chain(state,
                    say("Give %1 its own steps in phase %2", patterns.keyPart(row, 2), patterns.keyPart(row, 1)));
    const std::string id = freeMoveId(chain, patterns.keyPart(row, 2) + patterns.keyPart(row, 1));
    chain.append(TableId::BossMove, {{{"MoveId", id}}});
    if (const std::vector<RowId> steps = rowsOwnedBy(chain.table(TableId::BossStep), patterns.keyPart(row, moveColumn));
        !steps.empty()) {
        chain.add(db::copyRows(chain.table(TableId::BossStep), steps,
                               std::vector(steps.size(), db::NamedCells{{"MoveId", id}})));
    }
    chain.add(db::setCells(chain.table(TableId::BossPattern), {{pattern, moveColumn, id}}));
    return chain.finish();
}

} // namespace hs::app
