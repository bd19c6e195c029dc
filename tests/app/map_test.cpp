#include "app/analysis/built_ins.h"
#include "app/exchange/files/asset_sources.h"
#include "core/model/game_data.h"
#include "db/derived/derived.h"
#include "db/project.h"
#include "tests/support/games.h"
#include "tests/support/programs/commands.h"
#include "tests/support/tiled.h"

#include <QDir>
#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Maps : public testing::Test, protected CliScratch {
protected:
    void SetUp() override {
        write("art/sets/a.tsx", R"(<tileset tilewidth="16" tileheight="16"><image source="a.png"/></tileset>)");
        write("art/sets/a.png", pngStart + "one");
        draw({"#...", "..@.", "...#"});
    }

    void draw(const TextPicture& picture) const {
        write("art/maps/Yard.tmx", tmxOf(picture, R"(<tileset firstgid="1" source="../sets/a.tsx"/>)"));
    }
    QString file() const { return path("art/maps/Yard.tmx"); }

    db::ProjectState imported() const {
        const db::ProjectState state =
            stateOf(arena("", {{"Stage", "StageId,DurationSec,TilemapResource\n1,60,Yard"}}));
        return db::withChanges(state, app::importAsset(state, file(), path()));
    }
    db::ProjectState reloaded(const db::ProjectState& state) const {
        return db::withChanges(state, app::reloadAsset(state, file(), path()));
    }
    static std::shared_ptr<const Map> mapOf(const db::ProjectState& state) {
        return gameOf(state)->assets.findMap("Yard");
    }
    static std::string artOf(const db::ProjectState& state) {
        return *mapOf(state)->drawing->tilesets.at(0).sheet.value().bytes;
    }
};

TEST_F(Maps, TheMapCommandDescribesAFile) {
    const nlohmann::json json = runCli({"map", file(), "--json", "--draw"}).json();
    EXPECT_EQ(json["width"], 4);
    EXPECT_EQ(json["tileHeight"], 16);
    EXPECT_EQ(json["colliders"], 2);
    EXPECT_EQ(json["layers"][0]["tiles"], 2);
    EXPECT_EQ(json["walls"], nlohmann::json({"#...", "..@.", "...#"}));
    EXPECT_EQ(runCli({"map", file(), "--json", "--wall-layer", "none"}).json()["colliders"], 0);

    const Outcome refused =
        runCli({"map", write("iso.tmx", replaced(read("art/maps/Yard.tmx"), "orthogonal", "isometric"))});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("iso.tmx:1: error: The map is \"isometric\""));
}

TEST_F(Maps, AProjectThatIsSentOnKeepsItsMapsAndArtAndGivesThemBack) {
    ASSERT_EQ(cli("import", {file(), write("art/Bug.png", pngStart + "bug")}).status, 0);
    const CliScratch elsewhere;
    elsewhere.write("game.horde", read("game.horde"));
    ASSERT_TRUE(QDir(path("art")).removeRecursively());

    EXPECT_EQ(elsewhere.query("check")["warnings"], 0);
    ASSERT_EQ(elsewhere.cli("export", {elsewhere.path("out"), "--format", "assets"}).status, 0);
    EXPECT_EQ(elsewhere.read("out/sprites/Bug.png"), pngStart + "bug");
    EXPECT_EQ(elsewhere.read("out/maps/Yard/sets/a.png"), pngStart + "one");
    const nlohmann::json json = runCli({"map", elsewhere.path("out/maps/Yard/map/Yard.tmx"), "--json"}).json();
    EXPECT_EQ(json["colliders"], 2);
    EXPECT_THAT(json["warnings"], IsEmpty());
}

TEST_F(Maps, AReloadTakesWhatWasSavedAndOnlyThat) {
    db::ProjectState state = imported();
    EXPECT_THAT(app::reloadAsset(state, file(), path()).changes, IsEmpty());
    write("art/sets/a.png", pngStart + "two");
    state = reloaded(state);
    EXPECT_EQ(artOf(state), pngStart + "two");

    ASSERT_TRUE(QFile::remove(path("art/sets/a.png")));
    draw({"..#", "@.."});
    state = reloaded(state);
    EXPECT_THAT(wallsOf(*mapOf(state)), ElementsAre("..#", "..."));
    EXPECT_EQ(artOf(state), pngStart + "two");
}

TEST_F(Maps, AReloadKeepsTheArtOfATilesetThatThisDiskLacks) {
    const db::ProjectState state = imported();
    ASSERT_TRUE(QDir(path("art/sets")).removeRecursively());
    draw({"..#", "@.."});
    EXPECT_EQ(artOf(reloaded(state)), pngStart + "one");
}

TEST_F(Maps, ARunStaysWhereItIsWhenItsMapIsSavedAgain) {
    const db::ProjectState state = imported();
    hs::Run run = passiveRun(gameOf(state));
    draw({"@..#", "....", "...."});
    run.apply(command::SwapData{gameOf(reloaded(state))});
    EXPECT_EQ(run.terrain().cellAt(run.state().player.position), (Cell{2, 1}));
    EXPECT_TRUE(run.terrain().isSolid({3, 0}));

    draw({"@.##", "..##", "..##"});
    run.apply(command::SwapData{gameOf(reloaded(state))});
    EXPECT_EQ(run.terrain().cellAt(run.state().player.position), (Cell{1, 1}));
}

TEST_F(Maps, AMapSettingRowChoosesTheWallsOfItsMap) {
    db::ProjectState state = imported();
    state.put(tableOf("MapSetting", "MapId,WallLayers\nYard,none\nYart,"));
    EXPECT_THAT(wallsOf(*mapOf(state)), ElementsAre("....", "....", "...."));
    EXPECT_THAT(summaries(compile(state).problems), testing::Contains("MapSetting:3 unknown-map MapId"));
}

TEST_F(Maps, AnotherFileOfTheSameNameReplacesItWithAWarningAndItCanBeRemoved) {
    query("import", {file()});
    EXPECT_THAT(cli("import", {write("other/Yard.tmx", tmxOf({"@."}))}).err, HasSubstr("replaces another file"));
    EXPECT_THAT(cli("remove", {"Yard"}).out, HasSubstr("removed file maps/Yard/Yard.tmx"));
    EXPECT_THAT(cli("remove", {"Yard"}).err, HasSubstr("has no map"));
}

TEST_F(Maps, APoolOrAnInfiniteMapIsRenamedWithItsUses) {
    query("new", {"--sample"});
    const nlohmann::json before = query("forecast", {"--stage", "6"});
    query("rename", {"MonsterPool[Wildlife]", "Fauna"});
    query("rename", {"Biome[Wilds]", "Outback"});
    EXPECT_EQ(query("show", {"Stage"})[5]["TilemapResource"], "Outback");
    EXPECT_EQ(query("forecast", {"--stage", "6"})["monsters"], before["monsters"]);
    EXPECT_THAT(query("forecast", {"--stage", "6"})["standIns"], IsEmpty());
    EXPECT_THAT(cli("rename", {"MonsterPool[Fauna]", "Bat"}).err, HasSubstr("in use"));
}

TEST(SampleMaps, DifferAndHaveWalls) {
    const GameDataPtr data = sampleGame();
    const TextPicture forest = wallsOf(*data->assets.findMap("TM_Forest_A"));
    const TextPicture cave = wallsOf(*data->assets.findMap("TM_Cave_B"));
    EXPECT_NE(forest, cave);
    EXPECT_THAT(forest, testing::Contains(HasSubstr(".#.")));
    EXPECT_THAT(cave, testing::Contains(HasSubstr(".#")));
}

} // namespace
} // namespace hs::test
