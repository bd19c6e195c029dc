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
                 say("There is no stage %1, so the game skips this wave. Add the stage to the Stage table, or correct "
                     "the number.",
                     toText(wave.stage)));
        } else if (stage != nullptr && !stage->hasWaves() && toldOfMode_.insert(wave.stage).second) {
            warn("Stage", stage->row, "Mode", "ignored-by-mode",
                 say("Stage %1 has Wave rows, which only the mode Waves plays. Set its Mode to Waves, or delete them.",
                     toText(wave.stage)));
        }
    }

    void checkSpawn(const WaveSpawnRow& row) {
        const std::string wave = std::to_string(row.wave);
        if (!declared_(TableId::Wave).contains(toText(row.stage) + "," + wave)) {
            warn("WaveSpawn", row.row, "WaveNo", "unknown-wave",
                 say("Stage %1 has no wave %2, so the game skips this row. Add the wave to the Wave table, or correct "
                     "the number.",
                     toText(row.stage), wave));
        }
        if (row.chancePercent > 0 && row.chancePercent < 1) {
            const std::string chance = formatNumber(row.chancePercent);
            warn("WaveSpawn", row.row, "SpawnChance", "tiny-chance",
                 say("%1 is %2%, since chances run from 0 to 100. If you meant %3%, write that.", inQuotes(chance),
                     chance, formatNumber(onPaper(row.chancePercent * 100))));
        }
        if (!row.squad.empty() && data_.squads.find(row.squad) == nullptr &&
            !declared_(TableId::Squad).contains(row.squad)) {
            warn("WaveSpawn", row.row, "SquadId", "unknown-squad",
                 say("%1 is not in the Squad table, so its first wave is not checked. Add it there, or correct the "
                     "name.",
                     inQuotes(row.squad)));
        }
        const WavePlan* plan = data_.findWave(row.stage, row.wave);
        if (plan != nullptr && plan->wave.kind == WaveKind::Bonus && !suitsBonusWave(data_, row)) {
            warn("WaveSpawn", row.row, "MonsterId", "not-a-supply",
                 say("Wave %1 is a Bonus wave, which has only supplies, so the game skips %2. Use a Supply monster, or "
                     "change the wave's Kind.",
                     wave, row.monster));
        }
    }

    void checkArena(const StageRow& stage) {
        const std::span<const WavePlan> plans = data_.wavesOf(stage.id);
        if (plans.empty() && !declared_(TableId::Wave).contains(toText(stage.id))) {
            warn("Stage", stage.row, "Mode", "no-waves",
                 say("Stage %1 is a Waves stage with no waves, so it cannot be played. Add a wave.", toText(stage.id)));
        }
        double sec = 0;
        double firings = 0;
        int before = 0;
        for (const WavePlan& plan : plans) {
            checkPlan(plan, std::exchange(before, plan.wave.number));
            if (sec += plan.fight.durationSec; sec > limits::stageSec) {
                refuse(stage.id, {Severity::Error, "stage-too-long",
                                  say("%1 takes stage %2 past the limit of 24 hours. Shorten its waves.",
                                      inQuotes(formatNumber(plan.fight.durationSec)), toText(stage.id)),
                                  "Wave", plan.wave.row, "DurationSec"});
                return;
            }
            for (const SpawnRow& rule : plan.rules) {
                if (firings += firingsToAllowFor(rule, plan.fight); firings > limits::firings) {
                    refuse(stage.id, {Severity::Error, "too-many-firings",
                                      say("%1 gives stage %2 more than 1,000,000 firings. Use a longer interval with a "
                                          "bigger amount.",
                                          inQuotes(formatNumber(rule.intervalSec)), toText(stage.id)),
                                      rule.table(), rule.row, rule.intervalColumn()});
                    return;
                }
            }
        }
    }

private:
    void checkPlan(const WavePlan& plan, int numberBefore) {
        const WaveRow& wave = plan.wave;
        const std::string number = std::to_string(wave.number);
        if (const std::string missing = std::to_string(wave.number - 1);
            numberBefore + 1 < wave.number && !declared_(TableId::Wave).contains(toText(wave.stage) + "," + missing)) {
            warn("Wave", wave.row, "WaveNo", "wave-gap",
                 say("Stage %1 has no wave %2. Add it, or renumber this one.", toText(wave.stage), missing));
        }
        if (data_.blockedStages.contains(wave.stage)) {
            return; // Its bad rows are not among its rules.
        }
        const auto spawnsBoss = [&](const SpawnRow& rule) { return data_.bringsBoss(rule); };
        if (plan.rules.empty()) {
            warn("Wave", wave.row, "WaveNo", "empty-wave",
                 say("Wave %1 spawns nothing. Add a WaveSpawn row for it, or insert a template.", number));
        } else if (wave.kind == WaveKind::Boss && std::none_of(plan.rules.begin(), plan.rules.end(), spawnsBoss)) {
            warn("Wave", wave.row, "Kind", "no-boss",
                 say("Wave %1 is a Boss wave with no boss, so it ends like a normal one. Add a monster whose Behavior "
                     "is Boss.",
                     number));
        }
        for (const SpawnRow& rule : plan.rules) {
            if (!rule.event && spawnsBoss(rule) && firingExists(rule, plan.fight, 1)) {
                warn("WaveSpawn", rule.row, "SpawnInterval", "repeating-boss",
                     say("Another %1 comes every %2 s, and the cap never removes a boss. Write 0 for a single one.",
                         rule.monster, formatNumber(rule.intervalSec)));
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
