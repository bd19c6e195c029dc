#pragma once

#include "core/model/rows/build_rows.h"

namespace hs {

struct StatusRow : Named {
    double durationSec = 0;
    double slow = 0;
    bool freezes = false;
    double damagePerSec = 0;
    double tickSec = 0;
    double vulnerability = 0;
    int maxStacks = 0;
    std::vector<std::string> immuneTags;
    std::vector<std::string> resistTags;
    double resistance = 0;
    std::vector<std::string> tags;
    std::string color;
};

} // namespace hs
