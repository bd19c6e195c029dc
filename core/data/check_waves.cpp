#include "core/data/checks.h"
#include "core/data/limits.h"
#include "core/data/text.h"
#include "core/game/spawning/schedule.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

class WaveChecker {
public:
    WaveChecker(GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems)
        : data_(data), declared_(declared), problems_(problems) {}

    void checkWave(const WaveRow& wave) {
        const StageRow* stage = data_.stages.find(wave.stage);
        if (!declared_(TableId::Stage).contains(toText(wave.stage))) {
            warn("Wave", wave.row, "StageId", "unknown-stage",
                 "There is no stage " + toText(wave.stage) +
                     ", so the game skips this wave. Add the stage to the Stage table, or correct the number.");
        } else if (stage != nullptr && !stage->hasWaves() && toldOfMode_.insert(wave.stage).second) {
            warn("Stage", stage->row, "Mode", "ignored-by-mode",
                 "Stage " + toText(wave.stage) +
                     " has Wave rows, which only the mode Waves plays. Set its Mode to Waves, or delete them.");
        }
    }

    void checkSpawn(const WaveSpawnRow& row) {
        const std::string wave = std::to_string(row.wave);
        if (!declared_(TableId::Wave).contains(toText(row.stage) + "," + wave)) {
            warn("WaveSpawn", row.row, "WaveNo", "unknown-wave",
                 "Stage " + toText(row.stage) + " has no wave " + wave +
                     ", so the game skips this row. Add the wave to the Wave table, or correct the number.");
        }
        if (row.chancePercent > 0 && row.chancePercent < 1) {
            const std::string chance = formatNumber(row.chancePercent);
            warn("WaveSpawn", row.row, "SpawnChance", "tiny-chance",
                 inQuotes(chance) + " is " + chance + "%, since chances run from 0 to 100. If you meant " +
                     formatNumber(onPaper(row.chancePercent * 100)) + "%, write that.");
        }
        if (!row.squad.empty() && data_.squads.find(row.squad) == nullptr &&
            !declared_(TableId::Squad).contains(row.squad)) {
            warn(
                "WaveSpawn", row.row, "SquadId", "unknown-squad",
                inQuotes(row.squad) +
                    " is not in the Squad table, so its first wave is not checked. Add it there, or correct the name.");
        }
        const WavePlan* plan = data_.findWave(row.stage, row.wave);
        const MonsterRow* monster = data_.monsters.find(row.monster);
        if (plan != nullptr && monster != nullptr && plan->wave.kind == WaveKind::Bonus &&
            monster->behavior != Behavior::Supply) {
            warn("WaveSpawn", row.row, "MonsterId", "not-a-supply",
                 "Wave " + wave + " is a Bonus wave, which has only supplies, so the game skips " + row.monster +
                     ". Use a Supply monster, or change the wave's Kind.");
        }
    }

    void checkArena(const StageRow& stage) {
        const std::span<const WavePlan> plans = data_.wavesOf(stage.id);
        if (plans.empty() && !declared_(TableId::Wave).contains(toText(stage.id))) {
            warn("Stage", stage.row, "Mode", "no-waves",
                 "Stage " + toText(stage.id) + " is a Waves stage with no waves, so it cannot be played. Add a wave.");
        }
        double sec = 0;
        double firings = 0;
        int before = 0;
        for (const WavePlan& plan : plans) {
            checkPlan(plan, std::exchange(before, plan.wave.number));
            if (sec += plan.fight.durationSec; sec > limits::stageSec) {
                refuse(stage.id, {Severity::Error, "stage-too-long",
                                  inQuotes(formatNumber(plan.fight.durationSec)) + " takes stage " + toText(stage.id) +
                                      " past the limit of 24 hours. Shorten its waves.",
                                  "Wave", plan.wave.row, "DurationSec"});
                return;
            }
            for (const SpawnRow& rule : plan.rules) {
                if (firings += firingsToAllowFor(rule, plan.fight); firings > limits::firings) {
                    refuse(stage.id, {Severity::Error, "too-many-firings",
                                      inQuotes(formatNumber(rule.intervalSec)) + " gives stage " + toText(stage.id) +
                                          " more than 1,000,000 firings. Use a longer interval with a bigger amount.",
                                      rule.table(), rule.row, rule.intervalColumn()});
                    return;
                }
            }
        }
    }

private:
    void checkPlan(const WavePlan& plan, int numberBefore) {
        const WaveRow& wave = plan.wave;
        const std::string name = "Wave " + std::to_string(wave.number);
        if (const std::string missing = std::to_string(wave.number - 1);
            numberBefore + 1 < wave.number && !declared_(TableId::Wave).contains(toText(wave.stage) + "," + missing)) {
            warn("Wave", wave.row, "WaveNo", "wave-gap",
                 "Stage " + toText(wave.stage) + " has no wave " + missing + ". Add it, or renumber this one.");
        }
        if (data_.blockedStages.contains(wave.stage)) {
            return; // Its bad rows are not among its rules.
        }
        const auto spawnsBoss = [&](const SpawnRow& rule) { return data_.bringsBoss(rule); };
        if (plan.rules.empty()) {
            warn("Wave", wave.row, "WaveNo", "empty-wave",
                 name + " spawns nothing. Add a WaveSpawn row for it, or insert a template.");
        } else if (wave.kind == WaveKind::Boss && std::none_of(plan.rules.begin(), plan.rules.end(), spawnsBoss)) {
            warn("Wave", wave.row, "Kind", "no-boss",
                 name + " is a Boss wave with no boss, so it ends like a normal one. Add a monster whose Behavior is "
                        "Boss.");
        }
        for (const SpawnRow& rule : plan.rules) {
            if (!rule.event && spawnsBoss(rule) && firingExists(rule, plan.fight, 1)) {
                warn("WaveSpawn", rule.row, "SpawnInterval", "repeating-boss",
                     "Another " + rule.monster + " comes every " + formatNumber(rule.intervalSec) +
                         " s, and the cap never removes a boss. Write 0 for a single one.");
            }
        }
    }

    void warn(const char* table, RowId row, const char* column, const char* code, std::string message) {
        problems_.push_back({Severity::Warning, code, std::move(message), table, row, column});
    }

    void refuse(StageId stage, Problem problem) {
        problems_.push_back(std::move(problem));
        data_.blockedStages.insert(stage);
    }

    GameData& data_;
    const DeclaredKeys& declared_;
    std::vector<Problem>& problems_;
    std::set<StageId> toldOfMode_;
};

} // namespace

void checkWaves(GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems) {
    WaveChecker checker(data, declared, problems);
    for (const WaveRow& wave : data.waves) {
        checker.checkWave(wave);
    }
    for (const WaveSpawnRow& row : data.waveSpawns) {
        checker.checkSpawn(row);
    }
    for (const StageRow& stage : data.stages) {
        if (stage.hasWaves()) {
            checker.checkArena(stage);
        }
    }
}

} // namespace hs
