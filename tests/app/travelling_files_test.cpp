// Maps, pictures, sounds and names that pass between Windows, macOS and Linux.
#include "app/analysis/analyzer.h"
#include "app/exchange/files/asset_sources.h"
#include "core/model/game_data.h"
#include "db/derived/derived.h"
#include "db/side/folder_format.h"
#include "db/store/project_file.h"
#include "tests/support/games.h"
#include "tests/support/programs/commands.h"
#include "tests/support/tiled.h"
#include "tests/support/wav.h"

#include <QDirIterator>
#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <utility>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TravellingFiles : public testing::Test, protected CliScratch {
protected:
    static QString nfd(const QString& text) { return text.normalized(QString::NormalizationForm_D); }
    static std::string picture(const std::string& source) {
        return "<imagelayer><image source=\"" + source + "\"/></imagelayer>";
    }
    static std::string rockClass(const std::string& collides) {
        return R"({"propertyTypes": [{"name": "Rock", "useAs": ["object"], "members": [{"name": "collides", "value": )" +
               collides + "}]}]}";
    }
    static TextPicture wallsIn(const db::ProjectState& state, const std::string& map) {
        return wallsOf(*app::Analyzer().analyze(state).data->assets.maps.at(map));
    }

    db::ProjectState stored(const QString& name = "game.horde") const { return db::ProjectFile(path(name)).load(); }
    QStringList filesBelow(const QString& folder) const {
        QStringList names;
        for (QDirIterator files(path(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            names += QDir(path(folder)).relativeFilePath(files.next());
        }
        names.sort();
        return names;
    }

    const QString stages = write("game/Stage.csv", "StageId,DurationSec\n1,60\n");
};

TEST_F(TravellingFiles, ATiledProjectsClassesGoWithTheMapAndReload) {
    write("art/game.tiled-project", rockClass("true"));
    const QString map = write(
        "art/maps/m.tmx", tmxOf(3, 1, R"(<objectgroup><object type="Rock" width="16" height="16"/></objectgroup>)"));
    EXPECT_EQ(runCli({"map", map, "--draw", "--json"}).json()["walls"][0], "#@.");
    query("import", {stages, map});
    const db::ProjectState state = stored();
    const QDir home(path());
    EXPECT_THAT(app::sourcesOf(state, {}, home).at("maps/m/").watched,
                testing::Contains(path("art/game.tiled-project")));

    write("art/game.tiled-project", rockClass("false"));
    EXPECT_THAT(wallsIn(db::withChanges(state, app::reloadAsset(state, map, home)), "m"), ElementsAre("..."));
    QFile::remove(path("art/game.tiled-project"));
    write("art/maps/m.tmx", read("art/maps/m.tmx") + "\n");
    EXPECT_THAT(wallsIn(db::withChanges(state, app::reloadAsset(state, map, home)), "m"), ElementsAre("#.."));

    query("link", {path("game")});
    ASSERT_EQ(runCli({"import", path("other.horde"), path("game")}).status, 0);
    EXPECT_THAT(wallsIn(stored("other.horde"), "m"), ElementsAre("#.."));
    query("export", {path("out"), "--format", "assets"});
    EXPECT_EQ(runCli({"map", path("out/maps/m/m.tmx"), "--draw", "--json"}).json()["walls"][0], "#@.");
}

TEST_F(TravellingFiles, ASideFoldersNamesAreThoseThatWindowsAndGitAccept) {
    for (const auto& [asset, name] : {std::pair("maps/m/C:/art/t.png", "maps/m/C%3A/art/t.png"),
                                      {"sprites/<a>\"|?*\t.png", "sprites/%3Ca%3E%22%7C%3F%2A%09.png"},
                                      {"maps/m/a./b /c.png", "maps/m/a%2E/b%20/c.png"},
                                      {"maps/Con/nul.tmx", "maps/%43on/%6Eul.tmx"},
                                      {"maps/m/.git/COM1 .png", "maps/m/%2Egit/%43OM1 .png"},
                                      {"maps/m/../a\\b%.png", "maps/m/%2E%2E/a%5Cb%25.png"},
                                      {"maps/m//home/t.png", "maps/m/%2Fhome/t.png"},
                                      {"sprites/console 숲.png", "sprites/console 숲.png"}}) {
        EXPECT_EQ(db::sideAssetPath(asset), db::sideFolder + "assets/" + name);
        EXPECT_EQ(db::assetAtSidePath(db::sideAssetPath(asset)), asset);
    }
}

TEST_F(TravellingFiles, ASideFolderWithAColonOpensWholeAndLosesTheColon) {
    write("t.png", pngStart);
    query("import", {stages, write("m.tmx", tmxOf(2, 1, picture("C:/art/t.png")))});
    query("link", {path("game")});
    const QString assets = "game/" + QString::fromStdString(db::sideFolder) + "assets/maps/m";
    ASSERT_TRUE(QDir(path(assets)).rename("C%3A", "C:"));

    ASSERT_EQ(runCli({"import", path("read.horde"), path("game")}).status, 0);
    EXPECT_TRUE(stored("read.horde").assets.contains("maps/m/C:/art/t.png"));
    ASSERT_EQ(runCli({"import", path("linked.horde"), stages}).status, 0);
    ASSERT_EQ(runCli({"link", path("linked.horde"), path("game")}).status, 0);
    EXPECT_TRUE(stored("linked.horde").assets.contains("maps/m/C:/art/t.png"));
    EXPECT_THAT(filesBelow(assets), ElementsAre("C%3A/art/t.png", "m.tmx"));
    EXPECT_EQ(runCli({"sync", path("linked.horde"), "--json"}).json()["inStep"], true);
}

TEST_F(TravellingFiles, ExportedAssetsHaveSuchNamesTooAndFindEachOther) {
    db::ProjectState state;
    std::string layers;
    for (const std::string source : {"C:/a/t.png", "C:/b/t.png", "D:/one.png", "aux/what?.png"}) {
        state.assets["maps/m/" + source].bytes = std::make_shared<const std::string>(pngStart + source);
        layers += picture(source);
    }
    state.assets["maps/m/m.tmx"].bytes = std::make_shared<const std::string>(tmxOf(2, 1, layers));
    db::ProjectFile::create(project(), state);
    query("export", {path("out"), "--format", "assets"});
    EXPECT_THAT(filesBelow("out/maps/m"),
                ElementsAre("%61ux/what%3F.png", "C%3A/a/t.png", "C%3A/b/t.png", "m.tmx", "one.png"));
    const app::AssetMap again = app::readAssetFile(path("out/maps/m/m.tmx"), std::nullopt);
    for (const auto& [name, asset] : state.assets) {
        EXPECT_EQ(*again.at(name).bytes, *asset.bytes) << name;
    }
}

TEST_F(TravellingFiles, DecomposedFileNamesMatchTypedOnes) {
    write(nfd("바닥.tsx"), R"(<tileset tilewidth="16" tileheight="16"><image source=")" + nfd("풀.png").toStdString() +
                               R"("/></tileset>)");
    write("풀.png", pngStart);
    const std::string map =
        tmxOf(3, 1, R"(<tileset firstgid="1" source="바닥.tsx"/>)" + csvLayer(nfd("벽").toStdString(), "1,0,0"));
    query("import", {write("Stage.csv", "StageId,DurationSec,TilemapResource,Music\n1,60,숲,노래\n"),
                     write("Monster.csv", "MonsterId,Sprite\nBat,박쥐\n"), write(nfd("숲.tmx"), map),
                     write(nfd("박쥐.png"), pngStart), write(nfd("노래.wav"), wavOf("abcd", 8000, 1, 16))});
    const Compiled compiled = app::Analyzer().analyze(stored());
    for (const Problem& problem : compiled.problems) {
        EXPECT_THAT(problem.code, testing::Not(testing::AnyOf("map", HasSubstr("unknown-")))) << problem.message;
    }
    EXPECT_THAT(wallsIn(stored(), "숲"), ElementsAre("#.."));
}

TEST_F(TravellingFiles, AMapThatWasStoredUnderADecomposedNameIsTheSameMap) {
    db::ProjectState state;
    state.assets[nfd("maps/숲/숲.tmx").toStdString()].bytes = std::make_shared<const std::string>(tmxOf({"#.."}));
    EXPECT_THAT(wallsIn(state, "숲"), ElementsAre("#.."));
    EXPECT_EQ(app::unpackedFiles(state, "maps/숲/").size(), 1);
    EXPECT_TRUE(db::withChanges(state, app::removeAsset(state, "숲")).assets.empty());
    state = db::withChanges(state, app::importAsset(state, write("숲.tmx", tmxOf({"..#"})), QDir(path())));
    EXPECT_EQ(state.assets.size(), 1);
    EXPECT_THAT(wallsIn(state, "숲"), ElementsAre("..#"));
}

TEST_F(TravellingFiles, DecomposedCellsAndHeadersMatchAndKeepTheirBytes) {
    const std::string monsters = nfd("MonsterId,체력,메모\n박쥐,7,a\n").toStdString();
    const std::string dolls = nfd("DollId,Weapons\nHero,칼|활\n").toStdString();
    query("import",
          {stages, write("Monster.csv", monsters), write("Doll.csv", dolls), write("Weapon.csv", "WeaponId\n칼\n활\n"),
           write("StageMonster.csv", "StageId,MonsterId,TotalBudget\n1,박쥐,5\n"), "--map", "체력=Hp"});
    const GameDataPtr data = app::Analyzer().analyze(stored()).data;
    EXPECT_TRUE(data->standInMonsters.empty());
    EXPECT_EQ(hpOf(data, "박쥐"), 7);
    EXPECT_THAT(data->doll().weapons, ElementsAre("칼", "활"));

    query("set", {"Monster[박쥐].메모=b", nfd("StageMonster[1,박쥐].TotalBudget=6")});
    query("rename", {"Weapon[활]", "Bow"});
    query("export", {path("out")});
    EXPECT_EQ(read("out/Monster.csv"), replaced(monsters, "7,a", "7,b"));
    EXPECT_EQ(read("out/StageMonster.csv"), "StageId,MonsterId,TotalBudget\n1,박쥐,6\n");
    EXPECT_EQ(read("out/Doll.csv"), replaced(dolls, nfd("활").toStdString(), "Bow"));
}

} // namespace
} // namespace hs::test
