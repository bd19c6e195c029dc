#pragma once

// Arithmetic on the tables, with no simulation, so that it can follow every keystroke.
// Counts are expected values, and suppose that each firing is killed before the next. What depends on the player is
// taken from `Conditions::played`, or left out.

#include "core/balance/scenario.h"
#include "core/game/rules/scaling.h"
#include "core/model/wave_plan.h"

namespace hs {

/// Why a rule does not spawn more.
enum class RuleLimit { Budget, End, Cap, StageLength, Shrinking };

struct ForecastMonster {
    std::string id;
    std::string name;
    std::string color;
    double count = 0;
    /// Weighted by count. For a monster that never spawns, those of its first rule at the start.
    ScaledStats mean;
};

struct ForecastRule {
    SpawnRow rule;
    /// What it brings: an index into `Forecast::monsters`, and its share. The first stands for it in pictures.
    std::vector<std::pair<std::size_t, double>> mix;
    double count = 0;
    std::optional<double> lastSec;
    RuleLimit limit{};
    /// A second limit that binds as well, so that lifting only one of the two adds nothing.
    std::optional<RuleLimit> alsoLimit{};
    /// How many more it would have fired but for its own cap.
    double overCap = 0;
};

struct ForecastSpawn {
    double sec = 0;
    /// Indexes into `Forecast::rules` and `Forecast::monsters`. A firing from a pool is one of these for each monster.
    std::size_t rule = 0;
    std::size_t monster = 0;
    double count = 0;
    ScaledStats stats;
    /// The attack that kills one: its HP, with its defence and its shield counted in.
    double effectiveHp = 0;
};

/// The stage at one moment, with the firings of that moment done.
struct ForecastSample {
    double sec = 0;
    /// For each monster, how many have spawned.
    std::vector<double> spawned;
    /// These two are measured over the window of time that ends at this sample. A boss that lives longer than that
    /// is spread over its life.
    double difficulty = 0;
    double dpsNeeded = 0;
    /// What formulas take the player's level to be.
    int level = 1;
    /// In a Kills stage, the kills if every monster is killed at once, offspring included. In a Defence stage, the
    /// objective's HP if none is.
    double goalBound = 0;
};

/// What the tables say of the goal of a Kills, Defence or Endless stage.
struct GoalForecast {
    StageMode mode{};
    /// KillTarget or ObjectiveHp.
    double target = 0;
    /// Kills: when enough have spawned. Defence: when the objective falls if nothing is killed. None: never.
    std::optional<double> boundSec;
};

struct WaveForecast;

/// Of a Survival stage, of one wave, or of all the waves of a stage end to end.
struct Forecast {
    StageId stage{};
    /// DurationSec, or with no time limit the last spawn plus 30 s, or ForecastEndlessSec if they never end.
    double durationSec = 0;
    double windowSec = 0;
    /// With refills that have been played, it is the played mean.
    double totalCount = 0;
    /// Whether a quota or a MinAlive tops the field up, so that the count depends on the kills. Such rules take their
    /// firings from play. Unplayed, they bring the least that they can: what they would if nothing were killed.
    bool hasRefills = false;
    /// Whether it was made with played runs.
    bool isPlayed = false;
    double totalHp = 0;
    /// The score: total HP × mean attack ÷ duration.
    double difficulty = 0;
    std::vector<ForecastMonster> monsters;
    /// Elites are among the totals, at their mean strength. What splitters leave is not.
    double eliteCount = 0;
    double offspringCount = 0;
    std::vector<ForecastMonster> offspring;
    std::vector<ForecastRule> rules;
    /// In order of time, without the firings that bring nothing.
    std::vector<ForecastSpawn> spawns;
    /// From 0 to the duration: each second, or fewer in a long stage. A Waves stage has them in its waves alone.
    std::vector<ForecastSample> samples;
    /// Only a Kills, Defence or Endless stage has a goal.
    std::optional<GoalForecast> goal;
    std::vector<WaveForecast> waves;
};

struct WaveForecast {
    WaveRow row;
    int maxAlive = 0;
    /// From the stage's start, if every wave lasts its full length. The times in `forecast` count from here.
    double startSec = 0;
    Forecast forecast;
    /// The effective HP that it brings, over its planned length.
    double dpsNeeded = 0;
    /// 100 × its difficulty ÷ the first wave's. None if that is 0.
    std::optional<double> index;
    /// Its own TargetDifficulty, or one between those of the waves round it.
    std::optional<double> targetIndex;
    std::optional<CountGuideRow> guide;
    /// Value ÷ target − 1, set only where that is far off.
    std::optional<double> countMiss;
    std::optional<double> difficultyMiss;

    bool misses() const { return countMiss || difficultyMiss; }
};

/// Whether the rule is a stage's quota, or one of its rows with a MinAlive.
bool refills(const SpawnRow& rule);
/// Whether a wave's row has a MinAlive. A wave's length and its targets are planned on an empty field, and so is such a
/// row. Its count is then the most that can come, and play brings fewer.
bool topsUpWaves(const Forecast& forecast);

/// The stage must be playable.
Forecast forecastStage(const GameData& data, StageId stage, const Conditions& conditions = {});
/// The forecast of one wave of a playable stage.
Forecast forecastWave(const GameData& data, const WavePlan& plan, const Scenario& scenario);

} // namespace hs
