// A small game for the tests of played runs, which takes a bot a few milliseconds.
#pragma once

#include "tests/support/arenas.h"

namespace hs::test {

/// Stage 1: 35 Imps in 70 s, and a level for every four. Stage 2: a quota of 5 Bats for 20 s. Stage 3: five waves of
/// 6 s. The first three pay three levels, and the third has Wasps that nobody outruns or kills. Stage 4: two Bats, a
/// minute apart.
inline Tables playedGame() {
    return {{"Stage", "StageId,Name,DurationSec,Mode\n1,Field,70,Survival\n2,Cave,20,Survival\n3,Pit,,Waves\n"
                      "4,Desert,70,Survival"},
            {"Monster", "MonsterId,Hp,Attack,MoveSpeed,Xp\nImp,10,1,4,10\nBat,10,1,3,0\nWasp,100000,8,20,0"},
            {"StageMonster", spawnHeader + "\n1,Imp,0,2,1,0,1,35,500\n4,Bat,0,60,1,0,1,2,500"},
            {"StageQuota", "StageId,FromSec,MonsterId,MinAlive\n2,0,Bat,5"},
            {"Wave", "StageId,WaveNo,DurationSec\n3,1,6\n3,2,6\n3,3,6\n3,4,6\n3,5,6"},
            {"WaveSpawn", waveSpawnHeader +
                              "\n3,1,Bat,100,0,2,1\n3,2,Bat,100,0,2,1\n3,3,Wasp,100,0,2,2\n3,4,Bat,100,0,2,1\n"
                              "3,5,Bat,100,0,2,1"},
            {"Weapon", "WeaponId,Attack,CooldownSec,Range\nWand,100,0.2,20"},
            {"Setting", "Key,Value\nDifficultyWindowSec,10\nWaveXp,20"},
            {"LevelXP", "Level,NeedXP\n1,40\n2,40\n3,40\n4,40\n5,40\n6,40\n7,40\n8,40\n9,40\n10,40\n11,40\n12,0"}};
}

} // namespace hs::test
