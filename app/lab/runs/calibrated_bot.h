// The bot `calibrated` as a project keeps it, and what a result is worth with or without it.
#pragma once

#include "app/lab/runs/game_pack.h"
#include "core/game/state/run_setup.h"
#include "core/model/game_data.h"
#include "db/model/change_set.h"

#include <optional>
#include <string>
#include <vector>

namespace hs::lab {

/// Whether a bot plays as real runs do. The numbers are part of the project's format.
enum class Match { Yes = 0, Perhaps = 1, No = 2 };

/// How the fits did on fresh seeds. Field names of its JSON are part of the project's format.
struct CalibrationRecord {
    StageOrCampaign played{};
    int realRuns = 0;
    /// The share of wins, or in an Endless stage the median seconds.
    double real = 0;
    double fitted = 0;
    bool isEndless = false;
    Match match{};
    /// Whether a figure other than the win rate is still clearly off.
    bool differs = false;
    /// The fingerprint of the tables that they were fitted on.
    std::string version{};
};

/// Replaces the project's calibration: a Bot row for each fit, the row `calibrated` that mixes them, and the record.
/// Throws db::Error if a row of the designer's has one of those names.
db::ChangeSet storeCalibration(const db::ProjectState& state, const std::vector<BotRow>& fits,
                               const CalibrationRecord& record);

/// `state` with the calibration of `source` in place of its own, or with none if that has none. Two versions of a game
/// can be compared only by one bot.
db::ProjectState withCalibrationOf(db::ProjectState state, const db::ProjectState& source);
/// Differs when the fits do. Empty without a calibration.
std::string calibrationHash(const db::ProjectState& state);

struct Trust {
    /// If not, a result tells only which way a change goes.
    bool isCalibrated = false;
    std::string text;

    Json json() const { return {{"level", isCalibrated ? "calibrated" : "direction"}, {"text", text}}; }
};

/// What results of that bot are worth. `setup` is none for a result about several stages.
Trust trustIn(const db::ProjectState& state, const GameData& data, const std::string& bot,
              const std::optional<RunSetup>& setup);

} // namespace hs::lab
