#include "tests/support/source_game.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string batScene = R"x([gd_scene load_steps=4 format=3 uid="uid://bat"]

[ext_resource type="Script" path="res://enemy.gd" id="1_a"]
[ext_resource type="Texture2D" path="res://art/bat.png" id="2_b"]
[ext_resource type="Script" path="res://health.gd" id="3_c"]

[node name="Bat" type="CharacterBody2D"]
floor_snap_length = 5.0
script = ExtResource("1_a")
speed = 28.0
level = 2
tag = &"flying"
size = Vector2(1, 2.5)
drops = {
"gem": 1,
"coin": 2
}
steps = PackedInt32Array(1, 2)
metadata/_edit_group_ = true

[node name="Sprite" type="Sprite2D" parent="."]
texture = ExtResource("2_b")
hframes = 4
frame = 1

[node name="Health" type="Node" parent="."]
script = ExtResource("3_c")
hp = 10
)x";

const std::string redScene = R"x([gd_scene load_steps=2 format=3]

[ext_resource type="PackedScene" uid="uid://bat" path="res://moved/bat.tscn" id="1_a"]

[node name="Red" instance=ExtResource("1_a")]
position = Vector2(1, 1)
level = 3
)x";

const std::string worldScene = R"x([gd_scene load_steps=5 format=3]

[ext_resource type="Script" path="res://spawn.gd" id="1_a"]
[ext_resource type="PackedScene" path="res://bat.tscn" id="2_b"]
[ext_resource type="Script" path="res://world.gd" id="3_c"]

[sub_resource type="Resource" id="Early"]
script = ExtResource("1_a")
start = 0
enemy = ExtResource("2_b")

[sub_resource type="Resource" id="Late"]
script = ExtResource("1_a")
enemy = ExtResource("2_b")

[node name="World" type="Node2D"]
script = ExtResource("3_c")
spawns = Array[ExtResource("1_a")]([SubResource("Early"), SubResource("Late")])

[node name="Pet" parent="." instance=ExtResource("2_b")]
position = Vector2(5, 5)
)x";

GameFiles godotFiles() {
    return {{"game/project.godot", ""},
            {"game/bat.tscn", batScene},
            {"game/red.tscn", redScene},
            {"game/world.tscn", worldScene}};
}

GameFiles godotWith(const std::string& file, const std::vector<std::pair<std::string, std::string>>& changes) {
    GameFiles files = godotFiles();
    for (const auto& [from, to] : changes) {
        files["game/" + file] = replaced(files["game/" + file], from, to);
    }
    return files;
}

TEST(GodotSources, AScriptIsATableOfItsNodesAndResources) {
    const SourceGame game(godotFiles());
    EXPECT_THAT(game.tableNames(), ElementsAre("enemy", "enemy.steps", "health", "spawn", "world", "world.spawns"));
    EXPECT_THAT(game.lines("enemy"), ElementsAre("object|speed|level|tag|size.x|size.y|drops.gem|drops.coin",
                                                 "bat|28|2|flying|1|2.5|1|2", "red|28|3|flying|1|2.5|1|2"));
    EXPECT_THAT(game.lines("spawn"), ElementsAre("object|start|enemy", "Early|0|bat", "Late||bat"));
    EXPECT_THAT(game.referent("spawn", 0, "enemy"), ElementsAre("enemy bat", "health bat/Health"));
    EXPECT_THAT(game.referent("world.spawns", 1, "value"), ElementsAre("spawn Late"));
    const auto picture = db::pictureOf(game.state, {&game.table("spawn"), 0});
    ASSERT_TRUE(picture);
    EXPECT_EQ(picture->path, "game/art/bat.png");
    EXPECT_EQ(picture->partOf(64, 16), (db::PictureRect{16, 0, 16, 16}));
}

TEST(GodotSources, AnEditKeepsTheType) {
    SourceGame game(godotFiles());
    game.set("enemy", 0, "speed", "30");
    game.set("enemy", 0, "tag", "a \"b\"");
    game.set("enemy", 0, "size.x", "0.5");
    game.set("enemy", 0, "level", "2.5");
    game.set("enemy", 0, "size.y", "");
    game.copy("enemy.steps", 1, {{"value", "7"}});
    // The scene that inherits the size has it cleared too.
    EXPECT_THAT(game.refusals(), ElementsAre(HasSubstr("level: The file holds an integer"),
                                             HasSubstr("size.y: The file holds x, y together"), HasSubstr("size.y")));
    EXPECT_EQ(
        game.written(),
        godotWith("bat.tscn",
                  {{"28.0", "30.0"}, {"flying", R"(a \"b\")"}, {"(1, 2.5)", "(0.5, 2.5)"}, {"(1, 2)", "(1, 2, 7)"}}));
}

TEST(GodotSources, SettingADefaultAddsTheLineAndClearingRemovesIt) {
    SourceGame game(godotFiles());
    game.set("spawn", 0, "start", "");
    game.set("spawn", 1, "start", "60");
    EXPECT_EQ(game.written(),
              godotWith("world.tscn",
                        {{"start = 0\n", ""}, {"\n\n[node name=\"World", "\nstart = 60\n\n[node name=\"World"}}));
}

TEST(GodotSources, AnInheritedValueIsSetInTheSceneThatInherits) {
    SourceGame game(godotFiles());
    game.set("enemy", 1, "size.x", "4");
    game.set("health", 1, "hp", "50");
    EXPECT_EQ(game.written(),
              godotWith("red.tscn",
                        {{"level = 3\n",
                          "level = 3\nsize = Vector2(4, 2.5)\n\n[node name=\"Health\" parent=\".\"]\nhp = 50\n"}}));
    EXPECT_THAT(SourceGame(game.written()).lines("health"), ElementsAre("object|hp", "bat/Health|10", "red/Health|50"));
}

TEST(GodotSources, AnotherTargetGetsAnExtResource) {
    SourceGame game(godotFiles());
    game.set("spawn", 1, "enemy", "red");
    const std::string world = game.written().at("game/world.tscn");
    EXPECT_THAT(world, HasSubstr("id=\"3_c\"]\n[ext_resource type=\"PackedScene\" path=\"res://red.tscn\" id=\"4_"));
    EXPECT_THAT(world, HasSubstr("load_steps=6"));
    EXPECT_THAT(SourceGame(game.written()).referent("spawn", 1, "enemy"),
                ElementsAre("enemy red", "health red/Health"));
}

TEST(GodotSources, ASubResourceComesAndGoesWithItsPlaceInTheArray) {
    SourceGame game(godotFiles());
    game.copy("spawn", 0, {{"start", "5"}});
    game.remove("spawn", 2);
    EXPECT_EQ(game.written(), godotWith("world.tscn", {{"\"Late\"]\nscript = ExtResource(\"1_a\")\n",
                                                        "\"Early_2\"]\nscript = ExtResource(\"1_a\")\nstart = 5\n"},
                                                       {"\"Late\"", "\"Early_2\""}}));
}

TEST(GodotSources, Godot3HasNumbersForIdsAndACopyOfAResourceIsAFile) {
    const std::string resource =
        "[gd_resource type=\"Resource\" load_steps=3 format=2]\n\n; A comment\n[ext_resource path=\"res://item.gd\" "
        "type=\"Script\" id=1]\n"
        "[ext_resource path=\"res://gone.tres\" type=\"Resource\" id=2]\n\n[resource]\nscript = ExtResource( 1 )\n"
        "text = \"two\nlines\"\nat = Vector2( 1, 2 )\nnext = ExtResource( 2 )\nrates = [ 1.0, 2.0 ]\n";
    SourceGame game(GameFiles{{"sword.tres", resource}});
    EXPECT_THAT(game.lines("item"), ElementsAre("object|text|at.x|at.y|next", "sword|two\nlines|1|2|gone"));
    EXPECT_THAT(game.referent("item", 0, "next"), ElementsAre("dangling"));
    game.copy("item", 0, {{"object", "axe"}, {"next", "sword"}});
    game.copy("item.rates", 3, {{"value", "3"}});
    std::string axe = replaced(replaced(resource, "2.0 ]", "2.0, 3.0 ]"), "ExtResource( 2 )", "ExtResource( 3 )");
    axe = replaced(replaced(axe, "id=2]\n", "id=2]\n[ext_resource path=\"res://sword.tres\" type=\"Resource\" id=3]\n"),
                   "steps=3", "steps=4");
    EXPECT_EQ(game.written(), (GameFiles{{"sword.tres", resource}, {"axe.tres", axe}}));
}

TEST(GodotSources, ABadFileIsNamedAndTheRestOpens) {
    GameFiles files = godotFiles();
    files["game/a.tres"] = "[gd_resource]\n[resource]\nhp = [1, 2\nspeed = 3\n";
    files["game/b.res"] = "RSRC....";
    files["game/c.tres"] = "[gd_resource]\n[resource]\nhp = " + std::string(100'000, '[');
    const SourceGame game(files);
    EXPECT_THAT(
        transformed(game.problems, formatProblem),
        ElementsAre(HasSubstr("a.tres:4: error"), HasSubstr("binary Godot file"), HasSubstr("nested more than 64")));
    EXPECT_EQ(game.table("enemy").rowCount(), 2U);
}

} // namespace
} // namespace hs::test
