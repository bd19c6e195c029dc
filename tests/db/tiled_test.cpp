#include "core/checks/map_book.h"
#include "core/model/game_data.h"
#include "core/model/maps/drawn_map.h"
#include "db/base/files.h"
#include "db/formats/tiled/tiled_format.h"
#include "tests/support/scratch.h"
#include "tests/support/tiled.h"

#include <gmock/gmock.h>

#include <tuple>

namespace hs::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using Files = std::map<std::string, std::string>;

struct Opened {
    std::shared_ptr<const Drawing> drawing;
    std::shared_ptr<const Map> map;
    std::vector<std::string> warnings;

    TextPicture walls() const { return wallsOf(*map); }
};

MapSettingRow guess() {
    return settingOfMap({}, "");
}

Opened open(const std::string& text, const Files& files = {}, const MapSettingRow& choices = guess()) {
    db::LoadedMap loaded = db::TiledFormat().read("a.tmx", text, [&](const std::string& path) {
        return files.contains(path) ? std::make_shared<const std::string>(files.at(path)) : nullptr;
    });
    Opened opened{std::make_shared<const Drawing>(std::move(loaded.drawing)), nullptr, loaded.warnings};
    const DrawnMap built = buildDrawnMap(opened.drawing, choices);
    opened.map = built.map;
    for (const MapWarning& warning : built.warnings) {
        opened.warnings.push_back(warning.message);
    }
    return opened;
}

std::vector<std::uint32_t> gidsOf(const DrawnLayer& layer) {
    std::vector<std::uint32_t> gids;
    gids.reserve(layer.tiles.size());
    for (const Gid gid : layer.tiles) {
        gids.push_back(gid.bits);
    }
    return gids;
}

std::string objects(const std::string& layer, const std::string& content) {
    return "<objectgroup name=\"" + layer + "\">" + content + "</objectgroup>";
}

const std::string collides = R"(<properties><property name="collides" type="bool" value="true"/></properties>)";

/// Tile 1 is plain, 2 collides, and the left half of 3 is a collision shape.
const std::string markedTiles = R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="1">)" + collides +
                                R"(</tile><tile id="2"><objectgroup><object x="0" y="0" width="8" height="16"/>)" +
                                "</objectgroup></tile></tileset>";

// The packed forms of 1, 0, 2, 0x80000003 come from Python's zlib and gzip, and from the zstd program.
const std::vector<std::pair<std::string, std::string>> packedTiles{
    {"", "AQAAAAAAAAACAAAAAwAAgA=="},
    {"zlib", "eJxjZIAAJiBmZmBoAAAAvACH"},
    {"gzip", "H4sIAAAAAAACA2NkgAAmIGZmYGgAAHfx+/8QAAAA"},
    {"zstd", "KLUv/QRYgQAAAQAAAAAAAAACAAAAAwAAgPighAA="}};

TEST(Tiled, EveryEncodingAndCompressionGivesTheSameTiles) {
    const auto json = [](const std::string& layer) {
        return R"({"type":"map","width":2,"height":2,"tilewidth":16,"tileheight":16,"layers":[)"
               R"({"type":"tilelayer","name":"G","width":2,"height":2,)" +
               layer + "}]}";
    };
    std::vector<std::string> files{
        tmxOf(2, 2, csvLayer("G", "\r\n1,0,\r\n2,2147483651\r\n")),
        tmxOf(2, 2, R"(<layer><data><tile gid="1"/><tile/><tile gid="2"/><tile gid="2147483651"/></data></layer>)"),
        json(R"("data":[1,0,2,2147483651])"), "\xEF\xBB\xBF" + json(R"("data":[1,0,2,2147483651])")};
    for (const auto& [compression, text] : packedTiles) {
        const auto filled = [&, how = compression, tiles = text](const char* form) {
            return replaced(replaced(form, "HOW", how), "TILES", tiles);
        };
        files.push_back(
            tmxOf(2, 2, filled("<layer><data encoding='base64' compression='HOW'>\n  TILES\n</data></layer>")));
        files.push_back(json(filled(R"("encoding":"base64","compression":"HOW","data":"TILES")")));
    }
    for (const std::string& file : files) {
        EXPECT_THAT(gidsOf(open(file).drawing->layers.at(0)), ElementsAre(1, 0, 2, 0x80000003)) << file;
    }
}

TEST(Tiled, EachWayOfMarkingWallsCounts) {
    const std::string corner = R"(x="0" y="0" width="16" height="16")";
    for (const std::string& content :
         {csvLayer("walls", "1,0,0,0"), csvLayer("Collisions", "1,0,0,0"), csvLayer("충돌", "1,0,0,0"),
          markedTiles + csvLayer("Ground", "2,1,1,1"),
          replaced(csvLayer("Trees", "1,0,0,0"), "<data", collides + "<data"),
          R"(<group name="Obstacles">)" + csvLayer("Trees", "1,0,0,0") + "</group>",
          objects("Collisions", "<object " + corner + "/>"),
          objects("Collisions", "<object " + corner + "><ellipse/></object>"),
          objects("Collisions", R"(<object x="0" y="0"><polygon points="0,0 16,0 16,16 0,16"/></object>)"),
          objects("Collisions", R"(<object x="16" y="0" width="16" height="16" rotation="90"/>)"),
          objects("Things", replaced("<object " + corner + "></object>", "><", ">" + collides + "<")),
          objects("Things", R"(<object type="wall" )" + corner + "/>"),
          objects("Things", R"(<object class="wall" )" + corner + "/>"),
          markedTiles + objects("Things", R"(<object gid="2" x="0" y="16" width="16" height="16"/>)")}) {
        const Opened opened = open(tmxOf(2, 2, content));
        EXPECT_THAT(opened.walls(), ElementsAre("#.", "..")) << content;
        EXPECT_THAT(opened.warnings, IsEmpty()) << content;
    }
    EXPECT_THAT(open(tmxOf(2, 2, csvLayer("Wallpaper", "1,0,0,0"))).walls(), ElementsAre("..", ".."));
}

TEST(Tiled, FlipBitsAreMaskedOnTilesAndTileObjects) {
    // 4026531842 is tile 2 with all four high bits.
    for (const std::string& content :
         {csvLayer("Ground", "4026531842,1,1,1"), objects("Things", R"(<object gid="4026531842" x="0" y="16"/>)")}) {
        EXPECT_THAT(open(tmxOf(2, 2, markedTiles + content)).walls(), ElementsAre("#.", "..")) << content;
    }
}

TEST(Tiled, ATilesetsShapeFlipsWithItsTile) {
    MapSettingRow fine = guess();
    fine.metresPerTile = 2;
    const auto topLeft = [&](const std::string& gid) {
        const TextPicture walls = open(tmxOf(2, 2, markedTiles + csvLayer("Ground", gid + ",1,1,1")), {}, fine).walls();
        return walls[0].substr(0, 2) + walls[1].substr(0, 2);
    };
    EXPECT_EQ(topLeft("3"), "#.#.");
    EXPECT_EQ(topLeft("2147483651"), ".#.#"); // Horizontally.
    EXPECT_EQ(topLeft("536870915"), "##..");  // Diagonally.
    EXPECT_EQ(topLeft("1610612739"), "..##"); // Diagonally, then vertically.
}

TEST(Tiled, ATilesetInAnotherFolderFindsItsImageFromThere) {
    const Opened opened = open(
        tmxOf(1, 1, R"(<tileset firstgid="1" source="../sets/a.tsx"/>)" + csvLayer("G", "1")),
        {{"../sets/a.tsx",
          R"(<tileset tilewidth="16" tileheight="16" margin="1" spacing="2"><image source="art/a.png"/></tileset>)"},
         {"../sets/art/a.png", pngStart + "right"},
         {"art/a.png", pngStart + "wrong"}});
    const Tileset& set = opened.drawing->tilesets.at(0);
    EXPECT_EQ(*set.sheet.value().bytes, pngStart + "right");
    EXPECT_EQ(std::pair(set.marginPx, set.spacingPx), std::pair(1, 2));
}

TEST(Tiled, ACollisionRectangleWithNoHeightIsSkippedWithAWarning) {
    const Opened opened =
        open(tmxOf(2, 2, objects("Collisions", R"(<object id="7" x="0" y="8" width="32" height="0"/>)")));
    EXPECT_THAT(opened.walls(), ElementsAre("..", ".."));
    EXPECT_THAT(opened.warnings,
                ElementsAre(HasSubstr("object 7 on the layer \"Collisions\" has no width or no height")));
}

TEST(Tiled, ACollisionPropertyOnALayerOfAnInfiniteMapHoldsInEveryChunk) {
    const auto layer = [](const std::string& head, const std::string& left, const std::string& right) {
        return "<layer name=\"L\">" + head + R"(<data encoding="csv"><chunk x="-2" y="-2" width="2" height="2">)" +
               left + R"(</chunk><chunk x="0" y="-2" width="2" height="2">)" + right + "</chunk></data></layer>";
    };
    const Opened opened =
        open(replaced(tmxOf(30, 20, layer("", "1,1,1,1", "1,1,1,1") + layer(collides, "1,0,0,0", "0,1,0,0")), "<map ",
                      R"(<map infinite="1" )"));
    EXPECT_THAT(opened.walls(), ElementsAre("#..#", "...."));
    EXPECT_EQ(opened.map->tileAt({0.5F, 0.5F}), (Cell{-2, -2}));
}

TEST(Tiled, AnImageCollectionsTileObjectHasItsOwnSizeAndStandsOnItsCorner) {
    const Opened opened = open(
        tmxOf(
            4, 3,
            R"(<tileset firstgid="5"><tile id="9"><image source="log.png" width="48" height="16"/></tile></tileset>)" +
                objects("Obstacles", R"(<object gid="14" x="16" y="32"/>)")),
        {{"log.png", pngStart}});
    EXPECT_THAT(opened.walls(), ElementsAre("....", ".###", "...."));
    EXPECT_NE(opened.drawing->tileOf({14})->picture.bytes, nullptr);
}

TEST(Tiled, ATemplateGivesWhatItsObjectDoesNotSay) {
    const Files files{
        {"t/rock.tx",
         R"(<template><tileset firstgid="1" source="../s.tsj"/><object class="wall" gid="1" width="16" height="16"/></template>)"},
        {"s.tsj", R"({"type":"tileset","tilewidth":16,"tileheight":16,"image":"s.png"})"},
        {"s.png", pngStart}};
    const Opened opened = open(
        tmxOf(
            4, 2,
            R"(<tileset firstgid="40" source="s.tsj"/>)" +
                objects(
                    "Things",
                    R"(<object template="t/rock.tx" x="0" y="16"/><object template="t/rock.tx" x="32" y="16" width="32"/>)")),
        files);
    EXPECT_THAT(opened.walls(), ElementsAre("#.##", "...."));
    EXPECT_EQ(opened.drawing->layers.at(0).objects.at(0).gid.id(), 40);
    EXPECT_THAT(opened.warnings, IsEmpty());
}

TEST(Tiled, GroupsPassOnTheirOffsetOpacityAndVisibility) {
    const Opened opened =
        open(tmxOf(2, 2,
                   R"(<group name="A" offsetx="16" opacity="0.5" visible="0"><group name="B" opacity="0.5">)" +
                       csvLayer("Walls", "1,0,0,0") + "</group></group>"));
    const DrawnLayer& layer = opened.drawing->layers.at(0);
    EXPECT_EQ(layer.fullName(), "A/B/Walls");
    EXPECT_EQ(layer.opacity, 0.25);
    EXPECT_FALSE(layer.visible);
    EXPECT_THAT(opened.walls(), ElementsAre(".#", "..")); // People hide their collision layers.
}

TEST(Tiled, AJsonMapHasObjectsPropertiesGroupsAndChunks) {
    const Opened opened = open(R"({"type":"map","infinite":true,"tilewidth":16,"tileheight":16,
      "tilesets":[{"firstgid":1,"tilewidth":16,"tileheight":16,"tiles":[{"id":1,"properties":[{"name":"collides","type":"bool","value":true}]}]}],
      "layers":[{"type":"group","name":"G","layers":[{"type":"tilelayer","name":"T","chunks":[{"x":0,"y":0,"width":3,"height":2,"data":[2,1,1,1,1,1]}]}]},
                {"type":"objectgroup","name":"O","objects":[{"name":"Player","point":true,"x":8,"y":24},
                  {"type":"wall","x":32,"y":0,"polygon":[{"x":0,"y":0},{"x":16,"y":0},{"x":16,"y":16},{"x":0,"y":16}]}]}]})");
    EXPECT_THAT(opened.walls(), ElementsAre("#.#", "..."));
    EXPECT_EQ(opened.map->playerStart, (Vec2{0.5F, 1.5F}));
}

TEST(Tiled, TheDesignersChoicesReplaceTheGuess) {
    const std::string map = tmxOf(4, 2,
                                  markedTiles + csvLayer("Ground", "1,1,2,0,1,1,1,1") +
                                      csvLayer("Walls", "1,0,0,0,0,0,0,0") + csvLayer("Water", "0,1,0,0,0,0,0,0"));
    const auto topRow = [&](const auto& choose) {
        MapSettingRow choices = guess();
        choose(choices);
        return open(map, {}, choices).walls().front();
    };
    EXPECT_EQ(topRow([](MapSettingRow&) {}), "#.#.");
    EXPECT_EQ(topRow([](MapSettingRow& row) { row.wallLayers = {"water"}; }), ".##.");
    EXPECT_EQ(topRow([](MapSettingRow& row) { row.wallLayers = {"none"}; }), "..#.");
    EXPECT_EQ(topRow([](MapSettingRow& row) { row.wallTiles = false; }), "#...");
    EXPECT_EQ(topRow([](MapSettingRow& row) { row.emptyIsWall = true; }), "#.##");

    MapSettingRow choices = guess();
    choices.wallLayers = {"Watr"};
    choices.startX = 3;
    choices.startY = 1;
    const Opened opened = open(map, {}, choices);
    EXPECT_EQ(opened.map->playerStart, (Vec2{3.5F, 1.5F}));
    EXPECT_THAT(opened.warnings, ElementsAre(HasSubstr("Did you mean Water?")));
}

TEST(Tiled, WhatCannotBeWalkedToIsWalledUp) {
    EXPECT_THAT(open(tmxOf({"@.#..", "..#..", "##...", "....."})).walls(),
                ElementsAre("..###", "..###", "#####", "#####"));
}

TEST(Tiled, AStartInAWallMovesToTheNearestFreePlace) {
    const Opened opened =
        open(tmxOf({"##..", "###."}, objects("Things", R"(<object type="PlayerStart" x="24" y="8"/>)")));
    EXPECT_EQ(opened.map->playerStart, (Vec2{2.5F, 0.5F}));
    EXPECT_THAT(opened.warnings, ElementsAre(HasSubstr("start is in a wall")));
}

TEST(Tiled, AMissingOrDamagedFileIsAWarningAndTheMapStillPlays) {
    const std::string map = tmxOf({"#.", ".."}, R"(<tileset firstgid="1" source="a.tsx"/>)" +
                                                    objects("O", R"(<object template="gone.tx"/>)"));
    const std::string tileset = R"(<tileset tilewidth="16" tileheight="16"><image source="a.png"/></tileset>)";
    for (const auto& [files, words] :
         std::vector<std::pair<Files, std::string>>{{{}, "\"a.tsx\" was not found"},
                                                    {{}, "\"gone.tx\" was not found"},
                                                    {{{"a.tsx", "<tileset"}}, "not a readable Tiled tileset"},
                                                    {{{"a.tsx", tileset}}, "\"a.png\" was not found"},
                                                    {{{"a.tsx", tileset}, {"a.png", "text"}}, "not a PNG"}}) {
        const Opened opened = open(map, files);
        EXPECT_THAT(opened.warnings, Contains(HasSubstr(words)));
        EXPECT_THAT(opened.walls(), ElementsAre("#.", ".."));
    }
}

TEST(Tiled, WhatCannotBePlayedIsRefusedWithTheFix) {
    for (const auto& [from, to, words] : {std::tuple("orthogonal", "isometric", "only orthogonal"),
                                          {"orthogonal", "hexagonal", "only orthogonal"},
                                          {"orthogonal", "staggered", "only orthogonal"},
                                          {"\"csv\"", "\"hex\"", "unknown encoding"},
                                          {"\"csv\"", R"("base64" compression="lzma")", "unknown compression"},
                                          {"\"csv\"", R"("base64" compression="zlib")", "is damaged"},
                                          {"1,0,0,0", "1,x,0,0", "not a tile number"},
                                          {" width=\"2\"", " width=\"3\"", "4 tiles where its size needs 6"},
                                          {" width=\"2\"", " width=\"9999999\"", "16 million"},
                                          {"tilewidth=\"16\"", "", "no tile size"},
                                          {"</map>", "", "XML"}}) {
        const std::string tmx = replaced(tmxOf({"#.", ".."}), from, to);
        EXPECT_THAT([&] { open(tmx); }, ThrowsMessage<db::Error>(HasSubstr(words)));
    }
}

} // namespace
} // namespace hs::test
