#include "db/base/files.h"
#include "tests/support/source_game.h"

#include <QString>
#include <gmock/gmock.h>

#include <memory>
#include <tuple>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string levelFields = R"(  title: "\uC232 1"
  note: 'It''s long, and Unity
    folds it'
  length: 600
  range: {x: 2, y: 3.5}
  <Bonus>k__BackingField: 4
  waves:
  - count: 3
    spawns:
    - rate: 1
    - rate: 2
  - count: 5
    spawns: []
  costs: 050000000a000000ffffffff
  growth:
    serializedVersion: 2
    m_Curve:
    - serializedVersion: 3
      time: 0
      value: 1.5
      tangentMode: 0
    m_PreInfinity: 2
)";

GameFiles levelFiles(const std::string& fields = levelFields) {
    return {{"Level.cs.meta", unityMeta('a')},
            {"Forest.asset", unityAsset('a', "Forest", fields)},
            {"Forest.asset.meta", unityMeta('b')}};
}

/// The asset, with `from` replaced.
GameFiles levelWith(const std::string& from, const std::string& to) {
    return levelFiles(replaced(levelFields, from, to));
}

std::string spriteRenderer(int id, int gameObject, const std::string& sprite) {
    return "--- !u!212 &" + std::to_string(id) +
           "\nSpriteRenderer:\n  m_GameObject: {fileID: " + std::to_string(gameObject) + "}\n  m_Sprite: " + sprite +
           "\n";
}

/// Bat has Enemy on its root and Hurt on a child. Red is a variant of it, and the scene has two instances.
GameFiles prefabFiles() {
    return {
        {"Enemy.cs.meta", unityMeta('a')},
        {"Hurt.cs.meta", unityMeta('b')},
        {"Spawner.cs.meta", unityMeta('c')},
        {"Bat.prefab.meta", unityMeta('d')},
        {"Red.prefab.meta", unityMeta('e')},
        {"sheet.png.meta",
         unityMeta('f') +
             "TextureImporter:\n  spriteMode: 2\n  spriteSheet:\n    sprites:\n    - name: a\n"
             "      rect:\n        x: 16\n        y: 8\n        width: 10\n        height: 12\n      internalID: 77\n"},
        {"Bat.prefab", unityFile(unityObject(20, "Box", 11) + unityBehaviour(22, 20, 'b', "", "  damage: 2\n") +
                                 unityObject(10, "Bat") +
                                 unityBehaviour(12, 10, 'a', "", "  hp: 10\n  speed: 2\n  drops:\n  - n: 1\n") +
                                 spriteRenderer(13, 10, unityLink(77, 'f')))},
        {"Red.prefab", unityFile(unityInstance(
                           1024, 'd', unityOverride(10, 'd', "m_Name", "Red") + unityOverride(12, 'd', "hp", "30")))},
        {"Main.unity", unityFile(unityObject(1, "Spawn") +
                                 unityBehaviour(3, 1, 'c', "",
                                                "  enemy: " + unityLink(10, 'd') + "\n  stats: " +
                                                    unityLink(1024 ^ 12, 'e') + "\n  self: {fileID: 2}\n  lost: " +
                                                    unityLink(5, '9') + "\n  icon: " + unityLink(77, 'f') + "\n") +
                                 unityInstance(2048, 'e',
                                               unityOverride(1024 ^ 10, 'e', "m_Name", "Chief") +
                                                   unityOverride(1024 ^ 12, 'e', "speed", "7")) +
                                 unityInstance(4096, 'd', unityOverride(11, 'd', "m_LocalPosition.x", "7")))}};
}

TEST(UnitySources, AScriptIsATableAndItsListsAreTablesInsideIt) {
    const SourceGame game(levelFiles());
    EXPECT_THAT(game.tableNames(),
                ElementsAre("Level", "Level.costs", "Level.growth.m_Curve", "Level.waves", "Level.waves.spawns"));
    EXPECT_THAT(game.lines("Level"), ElementsAre("object|title|note|length|range.x|range.y|Bonus",
                                                 "Forest|숲 1|It's long, and Unity folds it|600|2|3.5|4"));
    EXPECT_THAT(game.lines("Level.waves.spawns"), ElementsAre("parent|rate", "Forest#1|1", "Forest#1|2"));
    EXPECT_THAT(game.lines("Level.costs"), ElementsAre("parent|value", "Forest|5", "Forest|10", "Forest|-1"));
    EXPECT_THAT(game.lines("Level.growth.m_Curve"), ElementsAre("parent|time|value", "Forest|0|1.5"));
    EXPECT_EQ(game.written(), game.files);
}

TEST(UnitySources, AnEditChangesItsValueAlone) {
    const auto edited = [](const char* table, std::size_t row, const char* column, const char* text) {
        SourceGame game(levelFiles());
        game.set(table, row, column, text);
        return game.written();
    };
    EXPECT_EQ(edited("Level", 0, "range.y", "4"), levelWith("3.5", "4"));
    EXPECT_EQ(edited("Level", 0, "Bonus", "9"), levelWith("Field: 4", "Field: 9"));
    EXPECT_EQ(edited("Level", 0, "title", "가😀"), levelWith(R"(\uC232 1)", R"(\uAC00\U0001F600)"));
    EXPECT_EQ(edited("Level", 0, "title", "12"), levelWith(R"("\uC232 1")", "'12'"));
    EXPECT_EQ(edited("Level", 0, "note", "a: b"), levelWith("It''s long, and Unity\n    folds it", "a: b"));
    EXPECT_EQ(edited("Level", 0, "length", ""), levelWith("  length: 600\n", ""));
    EXPECT_EQ(edited("Level.costs", 1, "value", "300"), levelWith("0a000000", "2c010000"));
}

TEST(UnitySources, PlacesCountCharactersWhateverTheLineEndsAndTheBom) {
    const std::string text =
        "\xEF\xBB\xBF" + QString::fromStdString(unityAsset('a', "Forest", "  label: 숲\n  pair: {name: 나무, n: 7}"))
                             .replace("\n", "\r\n")
                             .toStdString();
    SourceGame game({{"Level.cs.meta", unityMeta('a')}, {"Forest.asset", text}});
    const db::SourcePlace place = db::placeOf(game.state, game.table("Level"), game.table("Level").rowId(0), "pair.n");
    EXPECT_EQ(std::tuple(place.file, place.line, place.column), std::tuple("Forest.asset", 12U, 23U));
    game.set("Level", 0, "pair.n", "8");
    EXPECT_EQ(game.written().at("Forest.asset"), replaced(text, "n: 7", "n: 8"));
}

TEST(UnitySources, ReadsWhatOnlyUnityWrites) {
    const SourceGame game(levelFiles(
        "  face: \"a\\uD83D\\uDE00\"\n  hp: 1\n  hp: 2\n  id: 3f2a9c1e5b7d4a6f8e0c2b4d6f8a1c3e\n  gold: 14000000\n"));
    EXPECT_THAT(game.lines("Level"),
                ElementsAre("object|face|hp|id|gold", "Forest|a😀|1|3f2a9c1e5b7d4a6f8e0c2b4d6f8a1c3e|14000000"));
}

TEST(UnitySources, AListOfOneIntegerIsToldFromANumberByOtherAssets) {
    GameFiles files = levelFiles("  costs: 14000000\n");
    files["Hill.asset"] = unityAsset('a', "Hill", "  costs: 0100000002000000\n");
    files["Sea.asset"] = unityAsset('a', "Sea", "  costs: \n");
    SourceGame game(files);
    EXPECT_THAT(game.lines("Level"), ElementsAre("object", "Forest", "Hill", "Sea"));
    EXPECT_THAT(game.lines("Level.costs"), ElementsAre("parent|value", "Forest|20", "Hill|1", "Hill|2"));
    game.insert("Level.costs", 3, {{"parent", "Sea"}, {"value", "3"}});
    EXPECT_EQ(game.written().at("Sea.asset"), unityAsset('a', "Sea", "  costs: 03000000\n"));
}

TEST(UnitySources, SettingAFieldThatWasLeftOutAddsItsLine) {
    GameFiles files = levelFiles("  length: 1\n  range: {x: 2, y: 3}\n");
    files["Hill10.asset"] = files["Hill9.asset"] = unityAsset('a', "Hill", "  length: 2\n");
    SourceGame game(files);
    EXPECT_THAT(game.lines("Level"),
                ElementsAre("object|length|range.x|range.y", "Forest|1|2|3", "Hill9|2||", "Hill10|2||"));
    game.set("Level", 1, "range.x", "5");
    game.set("Level", 1, "range.y", "6");
    files["Hill9.asset"] += "  range: {x: 5, y: 6}\n";
    EXPECT_EQ(game.written(), files);
}

TEST(UnitySources, WhatTheFileCannotHoldIsLeftOutAndTheRestIsWritten) {
    SourceGame game(levelFiles());
    game.set("Level", 0, "object", "Wood");
    game.set("Level", 0, "length", "long");
    game.set("Level", 0, "range.x", "1");
    game.set("Level.costs", 0, "value", "1.5");
    game.insert("Level.waves.spawns", 2, {{"parent", "Nowhere"}, {"rate", "1"}});
    EXPECT_THAT(game.refusals(), testing::UnorderedElementsAre(
                                     HasSubstr("object: "), HasSubstr("length: The file holds a number"),
                                     HasSubstr("value: The file holds an integer"), HasSubstr("needs a parent")));
    EXPECT_EQ(game.written(), levelWith("{x: 2", "{x: 1"));
}

TEST(UnitySources, ARowTakesItsListsAlong) {
    SourceGame game(levelFiles());
    const std::string first = "  - count: 3\n    spawns:\n    - rate: 1\n    - rate: 2\n";
    const std::string second = "  - count: 5\n    spawns: []\n";
    game.copy("Level.waves", 0, {{"count", "4"}});
    EXPECT_THAT(game.lines("Level.waves.spawns"),
                ElementsAre("parent|rate", "Forest#1|1", "Forest#1|2", "Forest#2|1", "Forest#2|2"));
    game.set("Level.waves.spawns", 3, "rate", "9");
    const std::string copy = "  - count: 4\n    spawns:\n    - rate: 1\n    - rate: 9\n";
    EXPECT_EQ(game.written(), levelWith(first, first + copy));
    game.move("Level.waves", 2, 0);
    game.remove("Level.waves", 1);
    EXPECT_THAT(game.lines("Level.waves.spawns"), ElementsAre("parent|rate", "Forest#2|1", "Forest#2|9"));
    EXPECT_EQ(game.written(), levelWith(first + second, second + copy));
}

TEST(UnitySources, ARowMovesToTheParentThatItsCellNames) {
    SourceGame game(levelFiles());
    EXPECT_THROW(game.set("Level.waves.spawns", 0, "parent", "Forest#3"), db::Error);
    game.set("Level.waves.spawns", 0, "parent", "Forest#2");
    EXPECT_EQ(game.written(), levelFiles(replaced(replaced(levelFields, "    - rate: 1\n", ""), "spawns: []",
                                                  "spawns:\n    - rate: 1")));
}

TEST(UnitySources, ACopyOfAnAssetIsANewFileThatOthersCanNameAtOnce) {
    GameFiles files = levelFiles("  length: 1\n  next: " + unityLink(11400000, 'b', 2) + "\n");
    SourceGame game(files);
    game.copy("Level", 0, {{"length", "2"}});
    game.set("Level", 0, "next", "Forest_2");
    EXPECT_THAT(game.referent("Level", 0, "next"), ElementsAre("Level Forest_2"));
    const GameFiles written = game.written();
    const std::string guid = written.at("Forest_2.asset.meta").substr(27, 32);
    EXPECT_NE(guid, unityGuid('b'));
    files["Forest_2.asset"] = replaced(replaced(files["Forest.asset"], "Forest", "Forest_2"), "length: 1", "length: 2");
    files["Forest_2.asset.meta"] = replaced(unityMeta('b'), unityGuid('b'), guid);
    files["Forest.asset"] = replaced(files["Forest.asset"], unityGuid('b'), guid);
    EXPECT_EQ(written, files);
    EXPECT_EQ(game.written(), written);

    SourceGame again(written);
    again.remove("Level", 1);
    EXPECT_THAT(again.written(), ElementsAre(testing::Key("Forest.asset"), testing::Key("Forest.asset.meta"),
                                             testing::Key("Level.cs.meta")));
}

TEST(UnitySources, OnlyTheGamesOwnScriptsHaveTables) {
    const std::string scene =
        unityFile(unityObject(1, "Boss Room") + unityBehaviour(3, 1, '1', "", "  hp: 1\n") +
                  unityBehaviour(4, 1, '2', "", "  m_Sprite: {fileID: 0}\n") +
                  replaced(unityBehaviour(5, 1, '3', "", "  hp: 2\n"),
                           "Identifier: ", "Identifier: Assembly-CSharp::Game.Golem") +
                  unityBehaviour(6, 1, '4', "", "  hp: 3\n") + unityBehaviour(7, 1, '5', "", "  hp: 4\n"));
    const SourceGame game({{"Main.unity", scene},
                           {"Library/PackageCache/x/Slider.cs.meta", unityMeta('4')},
                           {"Scripts/Monster.cs.meta", unityMeta('5')}});
    EXPECT_THAT(game.tableNames(), ElementsAre("Boss Room", "Golem", "Scripts_Monster"));
}

TEST(UnitySources, VariantsAndInstancesOverrideTheirSource) {
    const SourceGame game(prefabFiles());
    EXPECT_THAT(game.lines("Enemy"), ElementsAre("object|hp|speed", "Bat|10|2", "Chief|30|7", "Red|30|2"));
    EXPECT_THAT(game.lines("Hurt"), ElementsAre("object|damage", "Bat/Box|2", "Red/Box|2"));
    const auto fileOf = [&](const char* column) {
        return db::placeOf(game.state, game.table("Enemy"), game.table("Enemy").rowId(2), column).file;
    };
    EXPECT_EQ(fileOf("hp"), "Red.prefab");
    EXPECT_EQ(fileOf("speed"), "Bat.prefab");
}

TEST(UnitySources, AnEditOfAVariantIsAModification) {
    const auto red = [](const std::string& overrides) {
        GameFiles files = prefabFiles();
        files["Red.prefab"] = unityFile(unityInstance(1024, 'd', unityOverride(10, 'd', "m_Name", "Red") + overrides));
        return files;
    };
    SourceGame game(prefabFiles());
    game.set("Enemy", 2, "hp", "31");
    game.set("Enemy", 2, "speed", "3");
    EXPECT_EQ(game.written(), red(unityOverride(12, 'd', "hp", "31") + unityOverride(12, 'd', "speed", "3")));
    game.set("Enemy", 2, "hp", "10");
    game.set("Enemy", 2, "speed", "2");
    game.copy("Enemy.drops", 2, {{"n", "6"}});
    EXPECT_EQ(game.written(), red(unityOverride(12, 'd', "drops.Array.size", "2") +
                                  unityOverride(12, 'd', "drops.Array.data[1].n", "6")));
    EXPECT_THAT(SourceGame(game.written()).lines("Enemy.drops"),
                ElementsAre("parent|n", "Bat|1", "Chief|1", "Chief|6", "Red|1", "Red|6"));
}

TEST(UnitySources, WhatAVariantInheritsFollowsItsSource) {
    SourceGame game(prefabFiles());
    game.set("Enemy", 0, "hp", "11");
    game.set("Enemy", 0, "speed", "5");
    game.copy("Enemy.drops", 0, {{"n", "2"}});
    game.set("Enemy.drops", 1, "n", "3");
    EXPECT_THAT(game.lines("Enemy"), ElementsAre("object|hp|speed", "Bat|11|5", "Chief|30|7", "Red|30|5"));
    EXPECT_THAT(game.lines("Enemy.drops"),
                ElementsAre("parent|n", "Bat|1", "Bat|3", "Chief|1", "Chief|3", "Red|1", "Red|3"));
    GameFiles files = prefabFiles();
    files["Bat.prefab"] = replaced(files["Bat.prefab"], "10\n  speed: 2\n  drops:\n  - n: 1\n",
                                   "11\n  speed: 5\n  drops:\n  - n: 1\n  - n: 3\n");
    EXPECT_EQ(game.written(), files);

    game.set("Enemy", 2, "speed", "2");
    EXPECT_THAT(SourceGame(game.written()).lines("Enemy"),
                ElementsAre("object|hp|speed", "Bat|11|5", "Chief|30|7", "Red|30|2"));
}

TEST(UnitySources, WritingAndPlacesReadOnlyTheFilesConcerned) {
    GameFiles files = levelFiles();
    files["Hill.asset"] = files["Forest.asset"];
    SourceGame game(files);
    game.state.sources["Hill.asset"] = std::make_shared<const std::string>("Reading this would be a problem.");
    game.set("Level", 0, "length", "5");
    EXPECT_THAT(game.refusals(), IsEmpty());
    EXPECT_EQ(db::placeOf(game.state, game.table("Level"), game.table("Level").rowId(0), "length").line, 14U);
}

TEST(UnitySources, AReferenceIsItsTargetsNameAndLeadsToItsComponents) {
    SourceGame game(prefabFiles());
    EXPECT_THAT(game.lines("Spawner"),
                ElementsAre("object|enemy|stats|self|lost|icon", "Spawn|Bat|Red|Spawn|" + unityGuid('9') + "|sheet"));
    EXPECT_THAT(game.referent("Spawner", 0, "enemy"), ElementsAre("Enemy Bat", "Hurt Bat/Box"));
    EXPECT_THAT(game.referent("Spawner", 0, "stats"), ElementsAre("Enemy Red", "Hurt Red/Box"));
    EXPECT_THAT(game.referent("Spawner", 0, "self"), ElementsAre("Spawner Spawn"));
    EXPECT_THAT(game.referent("Spawner", 0, "lost"), ElementsAre("dangling"));
    EXPECT_THAT(game.referent("Spawner", 0, "icon"), IsEmpty());

    // Each field keeps its type: a GameObject, and an Enemy.
    game.set("Spawner", 0, "enemy", "Red");
    game.set("Spawner", 0, "stats", "Bat");
    game.set("Spawner", 0, "icon", "Wolf");
    EXPECT_THAT(game.referent("Spawner", 0, "enemy"), ElementsAre("Enemy Red", "Hurt Red/Box"));
    EXPECT_THAT(game.refusals(), ElementsAre(HasSubstr("icon: The file holds a reference")));
    EXPECT_EQ(game.written().at("Main.unity"),
              replaced(replaced(game.files["Main.unity"], unityLink(10, 'd'), unityLink(1024 ^ 10, 'e')),
                       unityLink(1024 ^ 12, 'e'), unityLink(12, 'd')));
}

TEST(UnitySources, APrefabsPictureIsItsSpriteInTheSheet) {
    const SourceGame game(prefabFiles());
    for (const auto& picture : {db::pictureOf(game.state, {&game.table("Enemy"), 2}),
                                db::pictureOf(game.state, {&game.table("Spawner"), 0}, 1)}) {
        ASSERT_TRUE(picture);
        EXPECT_EQ(picture->path, "sheet.png");
        EXPECT_EQ(picture->partOf(64, 32), (db::PictureRect{16, 12, 10, 12}));
    }
}

TEST(UnitySources, OnlyTheEngineAddsAndRemovesObjectsOfAScene) {
    SourceGame game(prefabFiles());
    game.copy("Spawner", 0);
    game.remove("Enemy", 0);
    EXPECT_THAT(game.refusals(),
                ElementsAre(HasSubstr("Only the engine can add"), HasSubstr("only the engine can remove")));
    EXPECT_EQ(game.written(), game.files);
}

TEST(UnitySources, ABadFileIsNamedAndTheRestOpens) {
    using namespace std::string_literals;
    GameFiles files = levelFiles();
    files["a.asset"] = unityAsset('a', "a", "  length: 1\n  title: 'open\n");
    files["b.asset"] = "\0\0\1\2"s;
    files["c.asset"] = unityAsset('a', "c", "  a: &x [1]\n  b: *x\n");
    files["d.asset"] = unityAsset('a', "d", "  a: " + std::string(100'000, '['));
    files["e.asset"] = unityAsset('a', "e", "<<<<<<< HEAD\n");
    files["f.prefab"] = unityFile(unityInstance(1, 'f', ""));
    files["h.asset"] = files["Forest.asset"].substr(0, files["Forest.asset"].find("guid"));
    files["f.prefab.meta"] = unityMeta('f');
    files["g.prefab"] = unityFile(unityInstance(1, '9', ""));
    const SourceGame game(files);
    EXPECT_THAT(transformed(game.problems, formatProblem),
                ElementsAre(HasSubstr("a.asset:12: error"), HasSubstr("Force Text"),
                            HasSubstr("c.asset:12: error: This is a YAML alias"), HasSubstr("nested more than 64"),
                            HasSubstr("e.asset:11: error: The file has a merge conflict"),
                            HasSubstr("instance of itself"), HasSubstr("h.asset:"),
                            HasSubstr("g.prefab: warning: It inherits from")));
    EXPECT_EQ(game.table("Level").rowCount(), 1U);
}

TEST(UnitySources, AListThatAnInstanceMakesHugeIsRefused) {
    GameFiles files = prefabFiles();
    files["Red.prefab"] = unityFile(unityInstance(1024, 'd', unityOverride(12, 'd', "drops.Array.size", "2000000000")));
    EXPECT_THAT(transformed(SourceGame(files).problems, formatProblem),
                ElementsAre(HasSubstr("Instances bring more than")));
}

} // namespace
} // namespace hs::test
