#include "tests/support/source_game.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

SourceGame gameWithFile(const std::string& path, const std::string& text) {
    return SourceGame(GameFiles{{path, text}});
}

TEST(JsonSources, ListsAndMapsOfRecordsAreTables) {
    const SourceGame game(
        {{"list.json", R"([{"hp": 1, "id": "a", "at": {"x": 2}}, {"hp": 3.0, "id": "b", "boss": true, "at": null}])"},
         {"map.json", R"({"$schema": "x", "bat": {"hp": 1, "key": "k"}, "imp": {"hp": 2, "key": "l"}})"},
         {"sets.json", R"({"easy": [{"n": 1}, {"n": 2}], "hard": [{"n": 3}]})"},
         {"two.json", R"({"foes": [{"id": 1, "hp": 2}], "guns": [{"id": 1, "damage": 3}]})"},
         {"top.json", R"({"length": 60, "rates": [1, 2]})"},
         {"package.json", R"({"name": "tools"})"}});
    EXPECT_THAT(game.tableNames(), ElementsAre("list", "map", "sets", "top", "top.rates", "two.foes", "two.guns"));
    EXPECT_THAT(game.lines("list"), ElementsAre("id|hp|at.x|boss", "a|1|2|", "b|3.0||true"));
    EXPECT_THAT(game.lines("map"), ElementsAre("key|hp|key_2", "bat|1|k", "imp|2|l"));
    EXPECT_THAT(game.lines("sets"), ElementsAre("key|n", "easy|1", "easy|2", "hard|3"));
    EXPECT_THAT(game.lines("top"), ElementsAre("object|length", "top|60"));
    EXPECT_THAT(game.lines("top.rates"), ElementsAre("parent|value", "top|1", "top|2"));
}

TEST(JsonSources, NamesClashWithNothing) {
    const std::string rows = R"([{"hp": 1, "HP": 2, "_hs_id": 3, "": 4}])";
    SourceGame game({{"a/foes.json", rows},
                     {"b/Foes.json", rows},
                     {"data/stage.json", rows},
                     {"data/items.json", rows},
                     {"sqlite_x.json", rows}},
                    {"Items"});
    EXPECT_THAT(game.tableNames(), ElementsAre("a_foes", "b_Foes", "data_items", "data_stage", "xsqlite_x"));
    EXPECT_THAT(game.lines("a_foes"), ElementsAre("hp|HP_2|x_hs_id|x", "1|2|3|4"));
    game.set("a_foes", 0, "HP_2", "5");
    EXPECT_EQ(game.written().at("a/foes.json"), replaced(rows, "2", "5"));
}

TEST(JsonSources, ColumnsPastTheLimitStayInTheFile) {
    std::string text = "[{\"list\": []";
    for (int i = 0; i < 1200; ++i) {
        text += ",\"c" + std::to_string(i) + "\":1";
    }
    const SourceGame game = gameWithFile("wide.json", text + "}]");
    EXPECT_LE(game.table("wide").columns().size(), 1000U);
    EXPECT_THAT(transformed(game.problems, &Problem::code), ElementsAre("too-many-columns"));
    EXPECT_EQ(game.written(), game.files);
}

TEST(JsonSources, TextStaysTextAndANumberANumber) {
    SourceGame game = gameWithFile("a.json", R"([{"n":1,"s":"x","b":false},{"n":null}])");
    game.set("a", 0, "n", "+1.50");
    game.set("a", 0, "s", "7");
    game.set("a", 0, "b", "TRUE");
    game.set("a", 1, "n", "many");
    game.set("a", 1, "s", "8");
    EXPECT_THAT(game.refusals(), ElementsAre(HasSubstr("n: The file holds a number")));
    EXPECT_EQ(game.written().at("a.json"), R"([{"n":1.5,"s":"7","b":true},{"n":null, "s":"8"}])");
}

TEST(JsonSources, CommentsGoWithTheirRows) {
    SourceGame game = gameWithFile(
        "a.json", "[\n  // first\n  {\"n\": 1}, // one\n  {\"n\": 2}, /* two */\n  {\"n\": 3}, // three\n]");
    game.move("a", 0, 3);
    game.remove("a", 0);
    game.insert("a", 2, {{"n", "4"}});
    EXPECT_EQ(game.written().at("a.json"),
              "[\n  {\"n\": 3}, // three\n  // first\n  {\"n\": 1}, // one\n  {\"n\": 4},\n]");
}

TEST(JsonSources, KeysAreEditedAndStayUnique) {
    SourceGame game(GameFiles{{"map.json", R"({"bat": {"hp": 1}, "imp": {"hp": 2}})"},
                              {"sets.json", R"({"easy": [{"n": 1}, {"n": 2}], "hard": [{"n": 3}]})"}});
    game.copy("map", 1);
    game.set("map", 0, "key", "imp");
    game.set("sets", 1, "key", "mid");
    game.set("sets", 2, "key", "easy");
    EXPECT_THAT(game.refusals(), ElementsAre(HasSubstr("key: Another row has the key")));
    EXPECT_EQ(game.written(), (GameFiles{{"map.json", R"({"bat": {"hp": 1}, "imp": {"hp": 2}, "imp_2": {"hp": 2}})"},
                                         {"sets.json", R"({"easy": [{"n": 1}, {"n": 3}], "mid": [{"n": 2}]})"}}));
}

TEST(JsonSources, AFileKeepsItsEncoding) {
    using namespace std::string_literals;
    SourceGame game = gameWithFile("a.json", "\xFF\xFE[\0"
                                             "1\0]\0"s);
    game.set("a", 0, "value", "2");
    EXPECT_EQ(game.written().at("a.json"), "\xFF\xFE[\0"
                                           "2\0]\0"s);
}

TEST(DataSources, ABadFileIsNamedWithItsLine) {
    std::string deepKey = "a";
    for (int i = 0; i < 100'000; ++i) {
        deepKey += ".a";
    }
    const SourceGame game({{"a.json", "[\n1,\n2 3]"},
                           {"b.json", std::string(100'000, '[')},
                           {"c.toml", "a = 1\nb = \n"},
                           {"d.toml", deepKey + " = 1"},
                           {"e.json", "[1]"}});
    EXPECT_THAT(transformed(game.problems, formatProblem),
                ElementsAre(HasSubstr("a.json:3: error"), HasSubstr("nested more than 64"),
                            HasSubstr("c.toml:2: error"), HasSubstr("nested more than 64")));
    EXPECT_THAT(game.tableNames(), ElementsAre("e"));
}

const std::string tomlGame = R"(title = "숲" # 이름
rate = 1_000.0
spawn.radius = 3

[foes.bat]
hp = 0x10
tag = 'fly'

[foes.bat.drop]
gem = 1

[foes.imp]
hp = 2

# The first wave
[[waves]]
at = 0

[[waves.spawns]]
n = 1 # one

[[waves]]
at = 30
)";

TEST(TomlSources, HeadingsAreTables) {
    const SourceGame game = gameWithFile("g.toml", tomlGame);
    EXPECT_THAT(game.lines("g"), ElementsAre("object|title|rate|spawn.radius", "g|숲|1000|3"));
    EXPECT_THAT(game.lines("g.foes"), ElementsAre("key|parent|hp|tag|drop.gem", "bat|g|16|fly|1", "imp|g|2||"));
    EXPECT_THAT(game.lines("g.waves.spawns"), ElementsAre("parent|n", "g#1|1"));
}

TEST(TomlSources, EditsKeepTheStyle) {
    SourceGame game = gameWithFile("g.toml", tomlGame);
    game.set("g", 0, "title", "바다");
    game.set("g", 0, "rate", "5");
    game.set("g.foes", 0, "key", "red bat");
    game.set("g.foes", 1, "tag", "walk");
    game.copy("g.waves.spawns", 0, {{"n", "2"}});
    std::string expected = tomlGame;
    for (const auto& [from, to] :
         std::vector<std::pair<std::string, std::string>>{{"숲", "바다"},
                                                          {"1_000.0", "5.0"},
                                                          {".bat]", ".\"red bat\"]"},
                                                          {".bat.", ".\"red bat\"."},
                                                          {"hp = 2\n", "hp = 2\ntag = 'walk'\n"},
                                                          {"# one\n", "# one\n\n[[waves.spawns]]\nn = 2 # one\n"}}) {
        expected = replaced(expected, from, to);
    }
    EXPECT_EQ(game.written().at("g.toml"), expected);
}

TEST(TomlSources, TheFirstLinesCanBeClearedTogether) {
    SourceGame game = gameWithFile("g.toml", "a = 1\nb = 2\nc = 3\n");
    game.set("g", 0, "a", "");
    game.set("g", 0, "b", "");
    EXPECT_EQ(game.written().at("g.toml"), "\nc = 3\n");
}

TEST(TomlSources, AListThatIsSpreadOutTakesOnlyValues) {
    const std::string text = "[[a]]\nn = 1\n[b]\nm = 2\n[[a]]\nn = 3\n";
    SourceGame game = gameWithFile("g.toml", text);
    game.set("g.a", 1, "n", "4");
    game.copy("g.a", 0);
    EXPECT_THAT(game.refusals(), ElementsAre(HasSubstr("spreads these entries")));
    EXPECT_EQ(game.written().at("g.toml"), replaced(text, "3", "4"));
}

} // namespace
} // namespace hs::test
