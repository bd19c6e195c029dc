#pragma once

// Spawn rules as some games write them: one monster in many rows that differ in little but their times.

#include "tests/support/games.h"

namespace hs::test {

/// One budget and one interval for each 15 seconds.
inline std::string slotLine(int start, int budget = 8, const std::string& interval = "2",
                            const std::string& monster = "Imp") {
    return "1," + monster + "," + std::to_string(start) + "," + interval + ",1,0,1," + std::to_string(budget) + ",3," +
           std::to_string(start + 15) + "\n";
}

inline const std::string slotHeader = spawnHeader + ",SpawnEndSec\n";

} // namespace hs::test
