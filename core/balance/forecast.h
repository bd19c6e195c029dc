#pragma once

// Arithmetic on the tables, with no simulation, so that it can follow every keystroke.
// Counts suppose that each firing is killed before the next.

#include "core/game/spawning/schedule.h"

namespace hs {

/// Why a rule does not spawn more.
enum class RuleLimit { Budget, End, Cap, StageLength, Shrinking };

struct ForecastMonster {
    std::string id;
    std::string name;
    std::string color;
    std::int64_t count = 0;
    /// Weighted by count. For a monster that never spawns, those of its first rule at the start.
    ScaledStats mean;
};

struct ForecastRule {
    SpawnRow rule;
    /// Index into `Forecast::monsters`.
    std::size_t monster = 0;
    int count = 0;
    std::optional<double> lastSec;
    RuleLimit limit{};
    /// A second limit that binds as well, so that lifting only one of the two adds nothing.
    std::optional<RuleLimit> alsoLimit{};
};

struct ForecastSpawn {
    double sec = 0;
    /// Index into `Forecast::rules`.
    std::size_t rule = 0;
    int count = 0;
    ScaledStats stats;
};

/// The stage at one moment, with the firings of that moment done.
struct ForecastSample {
    double sec = 0;
    /// For each monster: how many have spawned, and how many are alive under the player's DPS curve.
    std::vector<double> spawned;
    std::vector<double> alive;
    /// The band round the total alive: from fast kills to none.
    double aliveLow = 0;
    double aliveHigh = 0;
    /// Over the window that ends here.
    double difficulty = 0;
};

struct Forecast {
    StageId stage{};
    /// DurationSec, or with no time limit the last spawn plus 30 s.
    double durationSec = 0;
    double windowSec = 0;
    std::int64_t totalCount = 0;
    double totalHp = 0;
    /// Total HP × mean attack ÷ duration.
    double difficulty = 0;
    std::vector<ForecastMonster> monsters;
    std::vector<ForecastRule> rules;
    /// In order of time, without the firings that bring nothing.
    std::vector<ForecastSpawn> spawns;
    /// From 0 to the duration: each second, or fewer in a long stage.
    std::vector<ForecastSample> samples;
};

/// The stage must be playable.
Forecast forecastStage(const GameData& data, StageId stage);

/// What a result for this stage rests on that is not the designer's own: "doll", "monster Bat", "open field".
std::vector<std::string> standInsOf(const GameData& data, StageId stage);

} // namespace hs
