// A game that another maker wrote, and the spawn rules that it needs.
#include "app/analysis/asset_files.h"
#include "core/balance/batch.h"
#include "db/base/files.h"
#include "tests/support/yard.h"

#include <QDir>
#include <gmock/gmock.h>

namespace hs::test {
namespace {

const QDir whisperwood(HORDESMITH_SOURCE_DIR "/tests/games/whisperwood");

Tables whisperwoodTables() {
    Tables tables;
    for (const QFileInfo& file : whisperwood.entryInfoList({"*.csv"})) {
        tables[file.baseName().toStdString()] = db::readFile(file.filePath());
    }
    return tables;
}

TEST(OtherGame, APlayerWhoStandsStillLastsAboutAsLongAsInTheRealOne) {
    Tables tables = whisperwoodTables();
    tables["Bot"] = "BotId,Moves,Judgement\nstill,false,0";
    db::ProjectState state = stateOf(tables);
    state.assets = app::readAssetFile(whisperwood.filePath("arena.tmj"), std::nullopt);
    const GameDataPtr data = gameOf(state);
    ASSERT_NE(data->assets.findMap("arena"), nullptr);
    std::vector<double> lasted;
    for (std::uint64_t seed = 1; seed <= 101; ++seed) {
        lasted.push_back(playWithBot(data, {stageOne, Seed{seed}}, *data->bots.find("still")).sec());
    }
    std::ranges::sort(lasted);
    EXPECT_NEAR(lasted[50], 22, 22 * 0.3);
}

TEST(SpawnBank, TheTimeThatACapBlocksIsPaidOutAsRoomAppears) {
    // One a second under a cap of 3, until all are killed at 10.5 s. The firings from 3 s to 10 s were blocked.
    const auto spawnedBy = [](const std::string& banks, Tick tick) {
        Tables tables = arena("", {{"Weapon", weaponWith("Motion=Circle Range=99 WindupSec=10.5 NeedsTarget=false")},
                                   {"Monster", "MonsterId,Hp,MoveSpeed\nA,1,0"},
                                   {"Setting", "Key,Value\nSpawnMarkerSec,0"}});
        tables["StageMonster"] = "StageId,MonsterId,WaveIntervalSec,MaxAliveCap,BanksBlocked\n1,A,1,3," + banks;
        hs::Run run(gameOf(stateOf(tables)), RunSetup{stageOne, Seed{1}});
        playTo(run, tick);
        return std::pair(run.state().spawned, run.state().world.bankedSec);
    };
    EXPECT_THAT(spawnedBy("false", 640), testing::Pair(3, 0));
    EXPECT_THAT(spawnedBy("true", 620), testing::Pair(3, 8));
    EXPECT_THAT(spawnedBy("true", 640), testing::Pair(6, 5));
}

TEST(SpawnBank, ACapMayCountEveryMonsterOfTheStageAndGrow) {
    Tables tables =
        arena("", {{"Monster", "MonsterId,MoveSpeed\nA,0\nB,0"}, {"Setting", "Key,Value\nAliveCapScope,Stage"}});
    tables["StageMonster"] =
        "StageId,MonsterId,WaveIntervalSec,MaxAliveCap\n1,A,0.5,4+floor(t/10)\n1,B,0.5,4+floor(t/10)";
    hs::Run run = passiveRun(gameOf(stateOf(tables)));
    playTo(run, 599);
    EXPECT_EQ(run.state().monsters.size(), 4);
    playTo(run, 1300);
    EXPECT_EQ(run.state().monsters.size(), 6);
}

} // namespace
} // namespace hs::test
