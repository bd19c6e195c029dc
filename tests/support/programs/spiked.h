#pragma once

#include "tests/support/arenas.h"

namespace hs::test {

/// Five short waves of one Rat, but for the third, which has a Brute. The Brute comes in stage 2 as well. Both outrun
/// the player and outlive the wave, so the damage follows their attack.
inline Tables spikedArena() {
    return waveArena(
        "1,1,5\n1,2,5\n1,3,5\n1,4,5\n1,5,5", "",
        {{"Stage", "StageId,Mode,DurationSec\n1,Waves,\n2,Survival,5"},
         {"StageMonster", spawnHeader + "\n2,Brute,0,1,1,0,1,1,1"},
         {"WaveSpawn", waveSpawnHeader + ",AttackFactor\n1,1,Rat,100,0,0,1,\n1,2,Rat,100,0,0,1,\n"
                                         "1,3,Brute,100,0,0,1,\n1,4,Rat,100,0,0,1,\n1,5,Rat,100,0,0,1,"},
         {"Monster", "MonsterId,Hp,Attack,MoveSpeed,AttackPerWave\nRat,1000000,2,20,0\nBrute,1000000,12,20,0"},
         {"Doll", "DollId,Hp,CanRoll\nHero,100,false"},
         {"Weapon", "WeaponId,Attack,CooldownSec,Range\nW,1,1,20"},
         {"Setting", "Key,Value\nWaveHeal,1"}});
}

} // namespace hs::test
