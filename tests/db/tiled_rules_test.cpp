// Tiled's own rules: where a property comes from, and where a tile is drawn.
#include "core/checks/map_book.h"
#include "core/model/game_data.h"
#include "core/model/maps/drawn_map.h"
#include "db/formats/tiled/map_writer.h"
#include "db/formats/tiled/tiled_format.h"
#include "tests/support/tiled.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using testing::ElementsAre;

class TiledRules : public testing::Test {
protected:
    std::shared_ptr<const Map> mapOf(const std::string& text, const MapSettingRow& choices = settingOfMap({}, "")) {
        db::LoadedMap loaded = db::TiledFormat().read("a.tmx", text, [&](const std::string& path) {
            return files.contains(path) ? std::make_shared<const std::string>(files.at(path)) : nullptr;
        });
        return buildDrawnMap(std::make_shared<const Drawing>(std::move(loaded.drawing)), choices).map;
    }

    static std::string says(const char* value) {
        return R"(<properties><property name="collides" type="bool" value=")" + std::string(value) +
               R"("/></properties>)";
    }

    /// Tile 1 is plain, 2 says no, 3 says yes, 4 is a Rock and 5 a Crate.
    const std::string tiles = R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="1">)" + says("false") +
                              R"(</tile><tile id="2">)" + says("true") +
                              R"(</tile><tile id="3" type="Rock"/><tile id="4" class="Crate"/></tileset>)";

    std::map<std::string, std::string> files{
        {"rock.tx", R"(<template><object type="Rock"/></template>)"},
        {"open.tx", R"(<template><object type="Rock">)" + says("false") + "</object></template>"},
        {db::tiledProjectPath, R"({"propertyTypes": [
            {"name": "Statue", "useAs": ["object"],
             "members": [{"name": "physics", "type": "class", "propertyType": "Body", "value": {}}]},
            {"name": "Ghost", "useAs": ["object"],
             "members": [{"name": "physics", "type": "class", "propertyType": "Body", "value": {"solid": false}}]},
            {"name": "Body", "members": [{"name": "solid", "type": "bool", "value": true}]},
            {"name": "Loop", "useAs": ["object", "property"],
             "members": [{"name": "next", "type": "class", "propertyType": "Loop", "value": {}}]},
            {"name": "Rock", "useAs": ["object", "tile"], "members": [{"name": "collides", "value": true}]},
            {"name": "Crate", "useAs": ["object"], "members": [{"name": "collides", "value": true}]},
            {"name": "Wall", "useAs": ["object"], "members": [{"name": "collides", "value": false}]},
            {"name": "Cliffs", "useAs": ["layer"], "members": [{"name": "collides", "value": true}]}]})"}};
};

TEST_F(TiledRules, APropertyComesFromTheObjectItsTemplateItsTileOrItsClass) {
    const std::string body = R"(<properties><property name="physics" type="class" propertytype=")";
    for (const auto& [attributes, content, isWall] : std::vector<std::tuple<std::string, std::string, bool>>{
             {R"(type="Rock")", "", true},
             {R"(class="Rock")", says("false"), false},
             {R"(type="Cliffs")", "", false},
             {R"(type="Wall")", "", false},
             {R"(type="Statue")", "", true},
             {R"(type="Ghost")", "", false},
             {R"(type="Loop")", "", false},
             {R"(template="rock.tx")", "", true},
             {R"(template="open.tx")", "", false},
             {R"(template="open.tx")", says("true"), true},
             {R"(gid="2" type="Rock")", "", false},
             {R"(gid="2")", says("true"), true},
             {R"(gid="3" type="Wall")", "", true},
             {R"(gid="4")", "", true},
             {R"(gid="5")", "", true},
             {"", body + R"(Body"/></properties>)", true},
             {"", body + R"(Body">)" + says("false") + "</property></properties>", false},
             {"", body + R"(Unknown">)" + says("true") + "</property></properties>", true}}) {
        const std::string y = attributes.starts_with("gid") ? "16" : "0";
        std::string object = R"(<objectgroup><object x="0" width="16" height="16" y=")" + y + "\" ";
        object.append(attributes).append(">").append(content).append("</object></objectgroup>");
        EXPECT_THAT(wallsOf(*mapOf(tmxOf(3, 1, tiles + object))), ElementsAre(isWall ? "#.." : "...")) << object;
    }
}

TEST_F(TiledRules, ClassesHoldForTilesAndLayersAndInJson) {
    EXPECT_THAT(wallsOf(*mapOf(tmxOf(4, 1, tiles + csvLayer("Ground", "4,5,1,1")))), ElementsAre("#..."));
    EXPECT_THAT(wallsOf(*mapOf(R"({"width": 5, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [
        {"type": "tilelayer", "class": "Cliffs", "data": [1, 0, 0, 0, 0]},
        {"type": "objectgroup", "objects": [{"x": 64, "y": 0, "width": 16, "height": 16, "properties": [
            {"name": "a", "type": "class", "propertytype": "Other", "value": {"b": {"collides": true}}}]}]}]})")),
                ElementsAre("#...#"));
}

TEST_F(TiledRules, ATileThatSaysNoIsFreeOnAWallLayer) {
    const std::string map = tmxOf(5, 1,
                                  tiles + csvLayer("Walls", "1,2,0,0,0") +
                                      R"(<objectgroup name="Walls"><object gid="2" x="64" y="16"/></objectgroup>)");
    EXPECT_THAT(wallsOf(*mapOf(map)), ElementsAre("#...."));
    MapSettingRow unheard = settingOfMap({}, "");
    unheard.wallTiles = false;
    EXPECT_THAT(wallsOf(*mapOf(map, unheard)), ElementsAre("##..#"));
}

// The ends have a radius of 2. A cell's middle that is 1.5 from the axis is inside from 2 - sqrt(1.75) = 0.68 on.
TEST_F(TiledRules, ACapsuleHasRoundEndsAndStraightSides) {
    const TextPicture lying{"..............", "..##########..", ".############.",
                            ".############.", "..##########..", ".............."};
    for (const char* place :
         {R"(x="16" y="16" width="192" height="64")", R"(x="208" y="16" width="64" height="192" rotation="90")"}) {
        EXPECT_EQ(wallsOf(*mapOf(tmxOf(14, 6,
                                       R"(<objectgroup name="Walls"><object )" + std::string(place) +
                                           "><capsule/></object></objectgroup>"))),
                  lying);
    }
}

TEST_F(TiledRules, AScaledTileScalesItsOffsetAndMayKeepItsProportions) {
    const auto set = [](const std::string& attributes, const std::string& offset) {
        return R"(<tileset firstgid="1" tilewidth="64" tileheight="64" )" + attributes + "><tileoffset x=\"" + offset +
               R"("/><tile id="0"><objectgroup><object width="64" height="64"/></objectgroup></tile></tileset>)";
    };
    const std::string wide = R"(<objectgroup><object gid="1" x="0" y="16" width="80" height="16"/></objectgroup>)";
    const std::string fits = R"(fillmode="preserve-aspect-fit")";
    const auto topRow = [&](const std::string& content) { return wallsOf(*mapOf(tmxOf(6, 2, content))).front(); };
    EXPECT_EQ(topRow(set("", "0") + wide), "#####.");
    EXPECT_EQ(topRow(set(fits, "0") + wide), "..#...");
    EXPECT_EQ(topRow(set(fits, "64") + wide), "...#..");
    EXPECT_EQ(topRow(set(R"(tilerendersize="grid")", "64") + csvLayer("Ground", "1,0,0,0,0,0,0,0,0,0,0,0")), ".#....");
}

TEST_F(TiledRules, ABareMapPlaysAndLooksTheSameWithNothingHidden) {
    MapSettingRow choices = settingOfMap({}, "");
    choices.metresPerTile = 3;
    files["C:/secret/seen.png"] = files["secret.png"] = pngStart;
    const auto map = mapOf(
        R"(<map tilewidth="16" tileheight="20" infinite="1"><properties><property name="secret"/></properties>
        <tileset firstgid="1" name="secret" tilewidth="16" tileheight="20" objectalignment="top">
          <tileoffset x="3" y="1"/><image source="C:/secret/seen.png"/></tileset>
        <tileset firstgid="9" tilewidth="16" tileheight="20"><image source="secret.png"/></tileset>
        <layer name="secret" offsetx="2.5"><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">1,2147483650</chunk></data></layer>
        <layer name="Walls" visible="0"><data encoding="csv"><chunk x="-4" y="-3" width="1" height="1">9</chunk>
          <chunk x="3" y="2" width="1" height="1">9</chunk></data></layer>
        <objectgroup name="secret"><object name="secret" gid="3" x="5" y="7" rotation="30"/>
          <object name="secret" type="wall" x="1" y="1" width="30" height="9" rotation="20"><ellipse/></object>
          <object name="secret" type="Chest" x="-11.3" y="4.7"/><object name="Start" x="-40" y="30"/>
          <object name="secret" gid="9" visible="0"/></objectgroup></map>)",
        choices);
    const db::BareMap bare = db::bareMapOf(*map, {"chest"});
    EXPECT_THAT(bare.tmx, testing::Not(testing::HasSubstr("secret")));
    EXPECT_THAT(bare.pictures, ElementsAre(db::barePictureName("C:/secret/seen.png")));

    const auto again = mapOf(bare.tmx, choices);
    EXPECT_EQ(wallsOf(*again), wallsOf(*map));
    EXPECT_EQ(again->cornerPx, map->cornerPx);
    EXPECT_EQ(again->playerStart, map->playerStart);
    const auto chest = std::find_if(map->markers.begin(), map->markers.end(),
                                    [](const Marker& marker) { return marker.isCalled("chest"); });
    ASSERT_EQ(again->markers.size(), 2);
    EXPECT_EQ(again->markers.back().position, chest->position);
    const Drawing& before = *map->drawing;
    const Drawing& after = *again->drawing;
    EXPECT_EQ(after.layers.at(0).tileAt({-1, -1}).bits, 2147483650U);
    EXPECT_EQ(after.layers.at(0).offset, before.layers.at(0).offset);
    ASSERT_EQ(after.layers.at(1).objects.size(), 1);
    const auto drawn = std::find_if(before.layers.at(2).objects.begin(), before.layers.at(2).objects.end(),
                                    [](const DrawnObject& object) { return object.gid.id() == 3; });
    EXPECT_EQ(after.placeObject(after.layers[1].objects[0]).corner, before.placeObject(*drawn).corner);
}

} // namespace
} // namespace hs::test
