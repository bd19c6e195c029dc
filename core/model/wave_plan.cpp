#include "core/model/wave_plan.h"

#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {
namespace {

WavePlan planWave(const GameData& data, const StageRow& stage, const WaveRow& wave) {
    WavePlan plan{wave, stage, wave.maxAlive.value_or(defaultsForWave(data, wave.number).maxAlive), 0, {}};
    plan.fight.mode = StageMode::Survival;
    plan.fight.maxAlive.reset();
    for (std::optional<int>* target : {&plan.wave.killTarget, &plan.wave.spawnTarget}) {
        if (*target == 0 || *target == limits::none) {
            target->reset();
        }
    }
    if (wave.durationSec != limits::none) {
        plan.limitSec = wave.durationSec.value_or(defaultWaveSec(data, wave.number, wave.kind));
    }
    plan.fight.durationSec = plan.wave.hasTarget() && wave.endsOn == WaveEnding::All ? 0 : plan.limitSec.value_or(0);
    plan.fight.elitePercent = wave.elitePercent.value_or(stage.elitePercent);
    return plan;
}

} // namespace

SpawnRow asSpawnRule(const WaveSpawnRow& row, const WaveRow& wave) {
    const bool once = row.intervalSec == 0 && row.intervalMaxSec.value_or(0) == 0;
    SpawnRow rule;
    rule.row = row.row;
    rule.stage = row.stage;
    rule.monster = row.monster;
    rule.startSec = row.startSec;
    rule.intervalSec = once ? Varying(1) : row.intervalSec;
    rule.intervalMaxSec = once ? std::nullopt : row.intervalMaxSec;
    rule.sizeStart = row.amount;
    rule.sizeUpTo = row.amountMax;
    rule.budget = row.budget.value_or(limits::none);
    rule.aliveCap = row.aliveCap.value_or(limits::none);
    rule.minAlive = row.minAlive;
    rule.traits = row.traits;
    rule.endSec = row.endSec;
    rule.waveCount = once ? std::optional(1) : std::nullopt;
    rule.affix = row.affix;
    rule.inWave = WavePart{.wave = row.wave,
                           .chance = row.chancePercent / 100,
                           .areaRadius = row.areaRadius,
                           .growthPerMin = wave.kind == WaveKind::Survival ? wave.growthPerMin : 0,
                           .squad = row.squad,
                           .place = row.place};
    return rule;
}

bool suitsBonusWave(const GameData& data, const WaveSpawnRow& row) {
    return std::ranges::all_of(data.mixOf(row.monster),
                               [](const PoolShare& member) { return member.monster->isHarmless; });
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
        for (WavePlan& plan : plans) {
            plan.bossNumber = plan.wave.kind == WaveKind::Boss ? ++bosses : 0;
            plansByKey[{stage, plan.wave.number}] = &plan;
        }
    }
    for (const WaveSpawnRow& row : data.waveSpawns) {
        const auto found = plansByKey.find({row.stage, row.wave});
        if (found == plansByKey.end() || data.mixOf(row.monster).empty()) {
            continue;
        }
        WavePlan* plan = found->second;
        if (plan->wave.kind != WaveKind::Bonus || suitsBonusWave(data, row)) {
            plan->rules.push_back(asSpawnRule(row, plan->wave));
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
