#pragma once

#include "core/checks/compiled.h"
#include "core/game/run/recording.h"
#include "db/model/project_state.h"

#include <map>
#include <string>

// Small games, written as CSV text.
namespace hs::test {

/// CSV text by table name.
using Tables = std::map<std::string, std::string>;

inline const std::string spawnHeader =
    "StageId,MonsterId,SpawnStartSec,WaveIntervalSec,WaveSizeStart,WaveSizeGrowth,WaveSizeMax,TotalBudget,MaxAliveCap";
constexpr StageId stageOne{1};

db::Table tableOf(const std::string& name, const std::string& csv);
db::ProjectState stateOf(const Tables& tables);
/// Applies `Table[key].Column=VALUE`.
void set(db::ProjectState& state, const std::string& assignment);

Compiled compile(const db::ProjectState& state);
/// The test fails if the tables have an error.
GameDataPtr gameOf(const db::ProjectState& state);
GameDataPtr sampleGame();
/// With these, a test of files need not be rebuilt for each new monster column.
double hpOf(const GameDataPtr& data, const std::string& monster);
std::vector<std::string> tagsOf(const GameDataPtr& data, const std::string& monster);

/// Stage 1 of 60 s on an open field with these spawn rules, and a player who never levels up. `more` replaces tables.
Tables arena(const std::string& spawnRows, Tables more = {});

/// `data` with stage 1 on a map drawn as text: # is a wall, and @ the player's start.
GameDataPtr onMap(const GameDataPtr& data, const std::vector<std::string>& picture);

/// A run of stage 1 in which the player holds fire.
Run passiveRun(const GameDataPtr& data, bool invulnerable = true, Seed seed = Seed{1});

/// Steps until that tick has been played or the run cannot step. Gives the events of one kind, with their ticks.
template <class Kind>
std::vector<std::pair<Tick, Kind>> watch(Run& run, Tick untilTick) {
    std::vector<std::pair<Tick, Kind>> seen;
    while (run.state().tick < untilTick && run.canStep()) {
        run.step();
        for (const Event& happened : run.events()) {
            if (const auto* wanted = std::get_if<Kind>(&happened)) {
                seen.emplace_back(run.state().tick, *wanted);
            }
        }
    }
    return seen;
}

inline void playTo(Run& run, Tick tick) {
    watch<event::End>(run, tick);
}

/// Those of playing it again. The test fails if there are none.
std::vector<Keyframe> keyframesOf(const Recording& recording, Tick untilTick);

/// From the player to the monster of that index.
inline float distanceOf(const Run& run, std::size_t monster) {
    return length(run.state().monsters.at(monster).position - run.state().player.position);
}

/// Each problem as `Table:line code Column`.
std::vector<std::string> summaries(const std::vector<Problem>& problems);

} // namespace hs::test
