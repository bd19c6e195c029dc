#pragma once

#include "app/exchange/versions/versions.h"

namespace hs::app {

struct LineMerge {
    std::string bytes;
    bool hasMarkers = false;
};

/// What git's own text merge makes of the three files. Nothing when git is not installed, or takes them for binary.
std::optional<LineMerge> mergeByLines(const MergeJob& job);

} // namespace hs::app
