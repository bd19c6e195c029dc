#pragma once

#include "tests/support/scratch.h"

namespace hs::test {

// A game's files, with the quirks of real ones: aliases, a column of their own, and a monster in two rows.
inline const std::string theirStages = "\xEF\xBB\xBFStageId,Tilemap,Time\r\n1,Meadow,300\r\n";
inline const std::string theirSpawns = "StageId,MonsterId,Memo,SpawnStartSec,WaveIntervalSec,WaveSizeStart,"
                                       "WaveSizeGrowth,WaveSizeMax,TotalBudget,MaxAliveCap\n"
                                       "1,Imp,첫 무리,0,2.0,2,0,2,20,10\n"
                                       "1,Ogre,,30,5,1,0,1,4,4\n"
                                       "1,Imp,late,100,1,3,0,3,30,10";

/// Writes them into the folder `game`, and gives its path.
inline QString writeTheirGame(const Scratch& scratch) {
    scratch.write("game/Stage.csv", theirStages);
    scratch.write("game/StageMonster.csv", theirSpawns);
    return scratch.path("game");
}

} // namespace hs::test
