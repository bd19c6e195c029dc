// Small wave arenas, written as CSV text.
#pragma once

#include "tests/support/games.h"

namespace hs::test {

inline const std::string waveSpawnHeader =
    "StageId,WaveNo,MonsterId,SpawnChance,SpawnStartTime,SpawnInterval,SpawnAmount";
constexpr StageId sampleArena{3};

/// Stage 1 as an arena on an open field, with a player who never levels up and kills with one shot. `waves` are rows of
/// WaveNo, DurationSec, Kind and MaxAlive, behind the StageId. A is a plain chaser, S stands still, and B is a boss.
inline Tables waveArena(const std::string& waves, const std::string& spawns, Tables more = {}) {
    more.insert(
        {{"Stage", "StageId,Mode\n1,Waves"},
         {"Wave", "StageId,WaveNo,DurationSec,Kind,MaxAlive\n" + waves},
         {"WaveSpawn", waveSpawnHeader + "\n" + spawns},
         {"Monster",
          "MonsterId,Behavior,Hp,Attack,MoveSpeed,Gold\nA,Chaser,10,1,1,0\nS,Chaser,10,1,0,7\nB,Boss,100,5,0,0"},
         {"Weapon", "WeaponId,Attack,CooldownSec,Range\nW,1000,0.1,20"},
         {"LevelXP", "Level,NeedXP\n1,0"}});
    return more;
}

} // namespace hs::test
