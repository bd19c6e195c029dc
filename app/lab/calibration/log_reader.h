// Reads what a game wrote in the format of `--events`.
#pragma once

#include "core/balance/run_record.h"

#include <string>
#include <vector>

namespace hs::lab {

/// From a stage_start to its end.
struct LoggedPlay {
    StageId stage{};
    /// Of the game's data. Empty if the log does not say.
    std::string version;
    RunRecord record;
};

/// Runs may be interleaved, and a line that a crash left unfinished is skipped. Throws db::Error, also for a file
/// without a play.
std::vector<LoggedPlay> readLog(const std::string& fileName, const std::string& bytes);

} // namespace hs::lab
