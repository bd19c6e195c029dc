#include "app/services/spawn_edits.h"

#include "core/data/text.h"
#include "core/game/spawning/schedule.h"
#include "db/files.h"
#include "db/model/edits.h"

namespace hs::app {
namespace {

db::NamedCells changedRuleCells(const SpawnRow& before, const SpawnRow& after) {
    db::NamedCells cells;
    const auto compare = [&](const char* column, auto member) {
        if (const std::optional<double> value = after.*member; before.*member != after.*member) {
            cells.emplace_back(column, value ? formatNumber(*value) : "");
        }
    };
    compare("SpawnStartSec", &SpawnRow::startSec);
    compare("WaveIntervalSec", &SpawnRow::intervalSec);
    compare("WaveSizeStart", &SpawnRow::sizeStart);
    compare("WaveSizeGrowth", &SpawnRow::sizeGrowth);
    compare("WaveSizeMax", &SpawnRow::sizeMax);
    compare("TotalBudget", &SpawnRow::budget);
    compare("MaxAliveCap", &SpawnRow::aliveCap);
    compare("SpawnEndSec", &SpawnRow::endSec);
    compare("WaveCount", &SpawnRow::waveCount);
    compare("MinAlive", &SpawnRow::minAlive);
    return cells;
}

} // namespace

db::ChangeSet editRule(const db::Table& spawns, const SpawnRow& before, const SpawnRow& after) {
    std::vector<db::CellEdit> edits;
    for (const auto& [column, text] : changedRuleCells(before, after)) {
        edits.push_back({before.row, spawns.columnNamed(column).value(), text});
    }
    return db::setCells(spawns, edits);
}

db::ChangeSet scaleTimeRange(const db::ProjectState& state, const GameData& data, StageId stage, TimeRange range,
                             double percent) {
    const std::string place = "Stage " + std::to_string(static_cast<int>(stage));
    if (range.fromSec >= range.toSec || percent <= -100 || percent > 10'000) {
        throw db::Error(
            place,
            "The range must end after it starts, and the change be more than -100% and at most 10,000%. Correct them.");
    }
    std::vector<SpawnRow> rules;
    std::copy_if(data.spawns.begin(), data.spawns.end(), std::back_inserter(rules),
                 [&](const SpawnRow& rule) { return rule.stage == stage; });
    const std::string span =
        formatClock(static_cast<int>(range.fromSec)) + "–" + formatClock(static_cast<int>(range.toSec));
    db::ChangeSet all{"Scale " + span + " by " + (percent > 0 ? "+" : "") + formatNumber(percent) + "%"};
    db::Table spawns = state.table(TableId::StageMonster);
    const auto add = [&](const db::ChangeSet& changes) {
        all.append(changes);
        spawns = db::withChangesTo(std::move(spawns), changes);
    };
    for (const RescaledRule& rule : rescaleRules(rules, *data.stages.find(stage), range, 1 + percent / 100)) {
        for (std::size_t part = rule.parts.size(); part-- > 1;) {
            add(db::copyRows(spawns, {rule.before.row}, {changedRuleCells(rule.before, rule.parts[part])}));
        }
        add(editRule(spawns, rule.before, rule.parts.front()));
    }
    if (all.changes.empty()) {
        throw db::Error(
            place, "Nothing spawns in " + span +
                       ", or too little for this to change a whole monster. Widen the range, or raise the percentage.");
    }
    return all;
}

SpawnRow spanning(const SpawnRow& rule, const StageRow& stage, TimeRange range) {
    const int firings =
        static_cast<int>(std::clamp(std::ceil(onPaper((range.toSec - range.fromSec) / rule.intervalSec)), 1.0, 1e6));
    Firing possible = 0;
    while (possible < 1'000'000 && firingExists(rule, stage, possible)) {
        ++possible;
    }
    const bool budgetBinds = countOfFirings(rule, possible) >= rule.budget;
    const int needed = std::max(1, countOfFirings(rule, firings));

    // A column that the game's file lacks would end the rule in the preview alone, so none is begun here.
    SpawnRow after = rule;
    after.startSec = range.fromSec;
    if (rule.endSec) {
        after.endSec = range.toSec;
    }
    if (rule.waveCount) {
        after.waveCount = firings;
    }
    after.budget = budgetBinds || (!rule.endSec && !rule.waveCount) ? needed : std::max(rule.budget, needed);
    return after;
}

} // namespace hs::app
