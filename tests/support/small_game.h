// A whole game that plays in a moment, and whose danger can be worked out by hand.
#pragma once

#include "tests/support/games.h"

namespace hs::test {

/// The monsters cannot be outrun or killed. Each arrives between 1 and 1.5 s after it spawns, and then touches once a
/// second, so 10.9 s are ten touches on 100 HP: stage 1 has danger 0.2, and stage 2 has 1.2. The waves of stage 3 have
/// 0.1, 0.1, 0.6 and 0.1. Stage 4 is endless, and the campaign has two acts.
inline Tables smallGame() {
    return {{"Stage", "StageId,Name,Mode,DurationSec\n1,Meadow,Survival,10.9\n2,Bog,Survival,10.9\n3,Ring,Waves,\n"
                      "4,Abyss,Endless,"},
            {"StageMonster", spawnHeader + "\n1,Gnat,0,1,1,0,1,1,9\n2,Ogre,0,1,1,0,1,1,9\n4,Doom,0,1,1,0,1,1,9\n"
                                           "1,Rock,0,1,8,0,8,8,99\n2,Rock,0,1,10,0,10,10,99"},
            {"Wave", "StageId,WaveNo,DurationSec,Kind\n3,1,10.9,Survival\n3,2,10.9,Survival\n3,3,10.9,Survival\n"
                     "3,4,10.9,Survival"},
            {"WaveSpawn", "StageId,WaveNo,MonsterId,SpawnStartTime,SpawnInterval,SpawnAmount\n3,1,Mite,0,99,1\n"
                          "3,2,Mite,0,99,1\n3,3,Wolf,0,99,1\n3,4,Mite,0,99,1"},
            {"Monster", "MonsterId,Hp,Attack,MoveSpeed,AttackIntervalSec,Gold\nGnat,1e9,2,20,1,0\nOgre,1e9,12,20,1,0\n"
                        "Mite,1e9,1,20,1,0\nWolf,1e9,6,20,1,0\nDoom,1e9,25,20,1,0\nRock,1e9,0,0,1,0"},
            {"Doll", "DollId,Hp,CanRoll,Weapons\nHero,100,false,Twig"},
            {"Weapon", "WeaponId,Kind,Attack,CooldownSec,Range,Knockback\nTwig,Aura,1,1,0.1,0"},
            {"Bot", "BotId,Moves\naverage,false"},
            {"Setting", "Key,Value\nWaveHpGrowth,0\nWaveAttackGrowth,0\nWaveGold,0"},
            {"Card", "CardId\nBlank"},
            {"LevelXP", "Level,NeedXP\n1,0"},
            {"Campaign", "CampaignId,Name,Acts,Floors\n1,Road,2,1"},
            {"CampaignNode", "CampaignId,Kind,StageId\n1,Fight,1\n1,Boss,1"}};
}

} // namespace hs::test
