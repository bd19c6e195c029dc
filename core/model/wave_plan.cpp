#include "core/model/wave_plan.h"

#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <limits>

namespace hs {
namespace {

WavePlan planWave(const GameData& data, const StageRow& stage, const WaveRow& wave) {
    WavePlan plan{wave, stage, wave.maxAlive.value_or(defaultsForWave(data, wave.number).maxAlive), 0, {}, 0};
    plan.fight.mode = StageMode::Survival;
    plan.fight.maxAlive.reset();
    plan.fight.durationSec = wave.durationSec.value_or(defaultWaveSec(data, wave.number, wave.kind));
    plan.fight.elitePercent = wave.elitePercent.value_or(stage.elitePercent);
    return plan;
}

} // namespace

SpawnRow asSpawnRule(const WaveSpawnRow& row, const WaveRow& wave, double earlierWavesSec) {
    const bool once = row.intervalSec == 0;
    SpawnRow rule;
    rule.row = row.row;
    rule.stage = row.stage;
    rule.monster = row.monster;
    rule.startSec = row.startSec;
    rule.intervalSec = once ? 1 : row.intervalSec;
    rule.sizeStart = row.amount;
    rule.budget = rule.aliveCap = std::numeric_limits<int>::max();
    rule.endSec = row.endSec;
    rule.waveCount = once ? std::optional(1) : std::nullopt;
    rule.affix = row.affix;
    rule.inWave = WavePart{.wave = row.wave,
                           .chance = row.chancePercent / 100,
                           .extraAmount = row.amountMax.value_or(row.amount) - row.amount,
                           .areaRadius = row.areaRadius,
                           .growthPerMin = wave.kind == WaveKind::Survival ? wave.growthPerMin : 0,
                           .earlierWavesSec = earlierWavesSec,
                           .squad = row.squad,
                           .place = row.place};
    return rule;
}

bool suitsBonusWave(const GameData& data, const WaveSpawnRow& row) {
    return std::ranges::all_of(data.mixOf(row.monster),
                               [](const PoolShare& member) { return member.monster->behavior == Behavior::Supply; });
}

std::map<StageId, std::vector<WavePlan>> planArenas(const GameData& data) {
    std::map<StageId, std::vector<WavePlan>> arenas;
    for (const WaveRow& wave : data.waves) {
        if (const StageRow* stage = data.stages.find(wave.stage); stage != nullptr && stage->hasWaves()) {
            arenas[wave.stage].push_back(planWave(data, *stage, wave));
        }
    }
    std::map<std::pair<StageId, int>, WavePlan*> plansByKey;
    for (auto& [stage, plans] : arenas) {
        std::ranges::sort(plans, [](const WavePlan& a, const WavePlan& b) { return a.wave.number < b.wave.number; });
        int bosses = 0;
        double sec = 0;
        for (WavePlan& plan : plans) {
            plan.bossNumber = plan.wave.kind == WaveKind::Boss ? ++bosses : 0;
            plan.startSec = sec;
            plansByKey[{stage, plan.wave.number}] = &plan;
            sec += plan.fight.durationSec;
        }
    }
    for (const WaveSpawnRow& row : data.waveSpawns) {
        const auto found = plansByKey.find({row.stage, row.wave});
        if (found == plansByKey.end() || data.mixOf(row.monster).empty()) {
            continue;
        }
        WavePlan* plan = found->second;
        if (plan->wave.kind != WaveKind::Bonus || suitsBonusWave(data, row)) {
            plan->rules.push_back(asSpawnRule(row, plan->wave, plan->startSec));
        }
    }
    return arenas;
}

const WaveDefaultRow& defaultsForWave(const GameData& data, int number) {
    // The nearest at or before it; failing that, the nearest after.
    const auto distance = [&](const WaveDefaultRow& row) {
        return std::pair(row.fromWave > number, std::abs(row.fromWave - number));
    };
    return *std::ranges::min_element(data.waveDefaults, {}, distance);
}

double defaultWaveSec(const GameData& data, int number, WaveKind kind) {
    const Settings& settings = data.settings;
    switch (kind) {
    case WaveKind::Boss: return settings.bossWaveSec;
    case WaveKind::Bonus: return settings.bonusWaveSec;
    case WaveKind::Survival: return settings.survivalWaveSec;
    case WaveKind::Normal: break;
    }
    return defaultsForWave(data, number).durationSec;
}

int firstWaveOf(const MonsterRow& monster) {
    return monster.firstWave.value_or(defaultsOf(monster.behavior).firstWave);
}

} // namespace hs
