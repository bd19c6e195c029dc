// A wave in the terms of a Survival stage, so that one schedule, one forecast and one timeline serve both modes.
#pragma once

#include "core/model/fwd.h"
#include "core/model/rows/wave_rows.h"

#include <map>

namespace hs {

/// A Wave row with its defaults filled in, and its WaveSpawn rows as spawn rules.
struct WavePlan {
    WaveRow wave;
    /// The wave as a stage of its own: the stage's row, with the wave's length and elite chance.
    StageRow fight;
    int maxAlive = 0;
    /// B for the B-th boss wave, from 1; otherwise 0.
    int bossNumber = 0;

    std::vector<SpawnRow> rules;
    /// Its DurationSec or the default, unless that is none. `fight` has it only if nothing spawns after it.
    std::optional<double> limitSec{};
    /// How long it is taken to last: its limit, or what planWaveLengths works out.
    double plannedSec = 0;
    /// From the stage's start, if every wave lasts as planned.
    double startSec = 0;
    bool operator==(const WavePlan&) const = default;
};

SpawnRow asSpawnRule(const WaveSpawnRow& row, const WaveRow& wave);

/// Whether it brings only supplies. A Bonus wave skips any other row.
bool suitsBonusWave(const GameData& data, const WaveSpawnRow& row);

/// The waves of each Waves stage, in order of their numbers. `data` must have its stand-ins. Their times
/// from the stage's start are left to planWaveLengths.
std::map<StageId, std::vector<WavePlan>> planArenas(const GameData& data);

/// The WaveDefault row in force at that wave.
const WaveDefaultRow& defaultsForWave(const GameData& data, int number);
double defaultWaveSec(const GameData& data, int number, WaveKind kind);

/// The monster's FirstWave, or that of its behaviour.
int firstWaveOf(const MonsterRow& monster);

} // namespace hs
