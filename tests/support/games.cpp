#include "tests/support/games.h"

#include "app/analysis/analyzer.h"
#include "app/analysis/built_ins.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "db/derived/derived.h"
#include "db/edit/assignment.h"
#include "db/formats/table_file.h"

#include <gtest/gtest.h>

namespace hs::test {

db::Table tableOf(const std::string& name, const std::string& csv) {
    std::vector<Problem> problems;
    return db::openTable(name + ".csv", csv).read(name, builtInSchemas().find(name), {}, problems);
}

db::ProjectState stateOf(const Tables& tables) {
    db::ProjectState state;
    for (const auto& [name, csv] : tables) {
        state.put(tableOf(name, csv));
    }
    return state;
}

void set(db::ProjectState& state, const std::string& assignment) {
    state = db::withChanges(state, db::assign(state, db::parseAssignment(assignment).value()));
}

Compiled compile(const db::ProjectState& state) {
    return app::Analyzer().analyze(state);
}

GameDataPtr gameOf(const db::ProjectState& state) {
    const Compiled compiled = compile(state);
    for (const Problem& problem : compiled.problems) {
        EXPECT_FALSE(problem.isError()) << formatProblem(problem);
    }
    return compiled.data;
}

GameDataPtr sampleGame() {
    return gameOf(app::sampleProject());
}

double hpOf(const GameDataPtr& data, const std::string& monster) {
    return data->monsters.find(monster)->hp;
}

std::vector<std::string> tagsOf(const GameDataPtr& data, const std::string& monster) {
    return data->monsters.find(monster)->tags;
}

Tables arena(const std::string& spawnRows, Tables more) {
    more.insert({{"Stage", "StageId,DurationSec\n1,60"},
                 {"StageMonster", spawnHeader + "\n" + spawnRows},
                 {"LevelXP", "Level,NeedXP\n1,0"}});
    return more;
}

GameDataPtr onMap(const GameDataPtr& data, const std::vector<std::string>& picture) {
    auto map = std::make_shared<Map>();
    WallMask solid;
    for (std::size_t y = 0; y < picture.size(); ++y) {
        for (std::size_t x = 0; x < picture[y].size(); ++x) {
            solid.push_back(picture[y][x] == '#' ? 1 : 0);
            if (picture[y][x] == '@') {
                map->playerStart = {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
            }
        }
    }
    const auto width = static_cast<int>(picture.front().size());
    const auto height = static_cast<int>(picture.size());
    sealOffPockets(solid, width, height, Terrain(nullptr, {}).cellAt(map->playerStart), true);
    map->walls = WallGrid(width, height, solid);
    auto copy = std::make_shared<GameData>(*data);
    copy->assets.maps[data->stages.find(stageOne)->tilemap] = map;
    return copy;
}

Run passiveRun(const GameDataPtr& data, bool invulnerable, Seed seed) {
    Run run(data, RunSetup{stageOne, seed, invulnerable});
    run.apply(Input{.holdFire = true});
    return run;
}

std::vector<std::string> summaries(const std::vector<Problem>& problems) {
    std::vector<std::string> lines;
    lines.reserve(problems.size());
    for (const Problem& p : problems) {
        lines.push_back(p.table + ":" + std::to_string(p.line) + " " + p.code + " " + p.column);
    }
    return lines;
}

std::vector<Keyframe> keyframesOf(const Recording& recording, Tick untilTick) {
    std::vector<Keyframe> keyframes;
    RecordedRun again(recording.data, recording.setup);
    for (auto next = recording.log.begin(); again.run().state().tick < untilTick;) {
        for (; next != recording.log.end() && next->tick == again.run().state().tick; ++next) {
            again.apply(next->command);
        }
        if (!again.run().canStep()) {
            break;
        }
        again.step();
        if (again.run().isAtKeyframe()) {
            addKeyframe(keyframes, again);
        }
    }
    EXPECT_FALSE(keyframes.empty());
    return keyframes;
}

} // namespace hs::test
