#include "core/balance/wave_forecast.h"

#include "core/balance/totals.h"
#include "core/base/time.h"
#include "core/model/game_data.h"

#include <algorithm>

namespace hs {
namespace {

void interpolateTargets(std::vector<WaveForecast>& waves) {
    WaveForecast* last = nullptr;
    for (WaveForecast& wave : waves) {
        wave.targetIndex = wave.row.targetDifficulty;
        if (!wave.targetIndex) {
            continue;
        }
        for (WaveForecast* between = last != nullptr ? last + 1 : &wave; between != &wave; ++between) {
            if (between->row.kind == WaveKind::Bonus) {
                continue; // Its supplies do not attack, so it could never meet one.
            }
            const double share =
                static_cast<double>(between->row.number - last->row.number) / (wave.row.number - last->row.number);
            between->targetIndex = snapDecimal(*last->targetIndex + (*wave.targetIndex - *last->targetIndex) * share);
        }
        last = &wave;
    }
}

void judgeWave(WaveForecast& wave, const GameData& data) {
    const auto miss = [&](double value, double target) {
        const double share = snapDecimal(value / target - 1);
        return std::abs(share) >= data.settings.targetTolerance ? std::optional(share) : std::nullopt;
    };
    for (const CountGuideRow& guide : data.countGuide) {
        if (guide.durationSec == wave.forecast.durationSec &&
            (wave.row.kind == WaveKind::Normal || wave.row.kind == WaveKind::Boss)) {
            wave.guide = guide;
        }
    }
    const double count = wave.forecast.totalCount;
    if (wave.row.targetCount || wave.guide) {
        wave.countMiss =
            miss(count, wave.row.targetCount ? *wave.row.targetCount
                                             : std::clamp(count, wave.guide->minCount, wave.guide->maxCount));
    }
    if (wave.index && wave.targetIndex) {
        wave.difficultyMiss = miss(*wave.index, *wave.targetIndex);
    }
}

} // namespace

Forecast forecastArena(const GameData& data, StageId stage, const Conditions& conditions) {
    const Scenario scenario(data, *data.stages.find(stage), conditions);
    Forecast whole;
    whole.stage = stage;
    whole.windowSec = data.settings.difficultyWindowSec;
    MonsterTotals monsters;
    MonsterTotals offspring;
    for (const WavePlan& plan : data.wavesOf(stage)) {
        WaveForecast& wave = whole.waves.emplace_back();
        wave.row = plan.wave;
        wave.maxAlive = plan.maxAlive;
        wave.startSec = whole.durationSec;
        wave.forecast = forecastWave(data, plan, scenario);
        const Forecast& part = wave.forecast;
        for (const ForecastSpawn& spawn : part.spawns) {
            wave.dpsNeeded += spawn.count * spawn.effectiveHp;
        }
        wave.dpsNeeded = snapDecimal(wave.dpsNeeded / part.durationSec);
        whole.isPlayed = whole.isPlayed || part.isPlayed;
        if (const double first = whole.waves.front().forecast.difficulty; first > 0) {
            wave.index = std::round(100 * part.difficulty / first * 1e4) / 1e4; // Both scores are rounded already.
        }

        const auto indexes = transformed(part.monsters, [&](const ForecastMonster& m) { return monsters.add(m); });
        for (ForecastSpawn spawn : part.spawns) {
            spawn.sec = snapDecimal(spawn.sec + wave.startSec);
            spawn.rule += whole.rules.size();
            spawn.monster = indexes[spawn.monster];
            whole.spawns.push_back(spawn);
        }
        for (ForecastRule rule : part.rules) {
            for (auto& member : rule.mix) {
                member.first = indexes[member.first];
            }
            whole.rules.push_back(std::move(rule));
        }
        for (const ForecastMonster& young : part.offspring) {
            offspring.add(young);
        }
        whole.eliteCount = snapDecimal(whole.eliteCount + part.eliteCount);
        whole.durationSec = snapDecimal(whole.durationSec + part.durationSec);
    }
    setTotals(whole, monsters, offspring);
    interpolateTargets(whole.waves);
    for (WaveForecast& wave : whole.waves) {
        judgeWave(wave, data);
    }
    return whole;
}

} // namespace hs
