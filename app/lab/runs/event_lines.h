#pragma once

#include "core/game/run/run.h"

namespace hs::lab {

/// What the run's last step or command caused, as the JSON Lines of `--events`.
std::string eventLines(int runIndex, const Run& run);

} // namespace hs::lab
