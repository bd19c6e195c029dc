// The second sample's first minutes. `./dev balance` plays it to the end, against its targets.

#include "app/analysis/analyzer.h"
#include "app/analysis/built_ins.h"
#include "core/balance/batch.h"
#include "core/model/game_data.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace hs::test {
namespace {

TEST(Graveyard, HasNoErrorsOrWarningsAndAllOfTheLibrarysWeapons) {
    const Compiled game = app::Analyzer().review(app::graveyardProject());
    EXPECT_THAT(transformed(game.problems, formatProblem), testing::IsEmpty());
    EXPECT_EQ(game.data->weapons.size(), app::libraryTables().table(TableId::Weapon).rowCount());
    for (const DollRow& doll : game.data->dolls) {
        EXPECT_EQ(doll.weapons.size(), 1) << doll.id;
    }
}

TEST(Graveyard, MonstersAppearOutOfSightAndTheFirstLevelComesSoon) {
    const GameDataPtr data = gameOf(app::graveyardProject());
    // Each stretch has a swarm or the ring.
    for (const double startSec : {0.0, 90.0, 265.0}) {
        const RunSetup setup{.kind = stageOne,
                             .seed = Seed{1},
                             .invulnerable = true,
                             .startTick = tickAt(startSec),
                             .maxTick = tickAt(startSec + 20)};
        std::set<EntityId> seen;
        int level = 0;
        playWithBot(data, setup, *data->bots.find("average"), [&](const hs::Run& run) {
            level = run.state().player.level;
            for (const Monster& monster : run.state().monsters) {
                const Vec2 offset = monster.position - run.state().player.position;
                EXPECT_TRUE(!seen.insert(monster.id).second ||
                            std::abs(offset.x) - monster.radius > data->settings.viewWidth / 2 ||
                            std::abs(offset.y) - monster.radius > data->settings.viewHeight / 2)
                    << "at tick " << run.state().tick;
            }
        });
        EXPECT_GT(seen.size(), 25);
        EXPECT_GT(level, 1);
    }
}

TEST(Graveyard, StandingStillLosesEarlyWithEachDoll) {
    const GameDataPtr data = gameOf(app::graveyardProject());
    BotRow statue = *data->bots.find("average");
    statue.moves = false;
    for (const DollRow& doll : data->dolls) {
        RunSetup setup{.kind = stageOne, .seed = Seed{1}, .maxTick = tickAt(180)};
        setup.loadout.doll = doll.id;
        EXPECT_EQ(playWithBot(data, setup, statue).result, RunResult::Fail) << doll.id;
    }
}

} // namespace
} // namespace hs::test
