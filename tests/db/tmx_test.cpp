#include "app/services/built_ins.h"
#include "db/files.h"
#include "db/tiled/tmx_reader.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string smallMap = R"(<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="sets/a.tsx"/>
<layer name="Ground"><data encoding="csv">1,1,1,2147483650,
1,1,1,1</data></layer>
<layer name="Walls"><data encoding="csv">1,0,0,0,0,0,0,0</data></layer>
<objectgroup name="Collisions"><object id="1" x="0" y="16" width="32" height="16"/>
<object id="2" x="32" y="16" width="16" height="0"/></objectgroup>
<objectgroup name="Things"><object id="3" name="PlayerStart" x="24" y="8"/></objectgroup>
</map>)";

db::LoadedMap load(const std::string& tmx) {
    return db::readTmx("a.tmx", tmx, [](const std::string& path) {
        const char* tileset = R"(<tileset tilewidth="16" tileheight="16"><image source="a.png"/>
            <tile id="1"><properties><property name="collides" value="true"/></properties></tile></tileset>)";
        return path == "sets/a.tsx" || path == "sets/a.png" ? std::make_shared<const std::string>(tileset) : nullptr;
    });
}

std::string wallsOf(const Map& map) {
    std::string picture;
    for (int cell = 0; cell < map.walls.width() * map.walls.height(); ++cell) {
        picture += map.walls.isSolid({cell % map.walls.width(), cell / map.walls.width()}) ? '#' : '.';
    }
    return picture;
}

TEST(Tmx, WallsComeFromLayersTilesAndRectangles) {
    const db::LoadedMap loaded = load(smallMap);
    EXPECT_EQ(wallsOf(loaded.map), "#..###..");
    EXPECT_EQ(loaded.map.playerStart, (Vec2{1.5F, 0.5F}));
    EXPECT_TRUE(loaded.map.layers.front().tiles[3].flipsHorizontally());
    EXPECT_NE(loaded.map.tilesets.front().image, nullptr);
    EXPECT_THAT(loaded.warnings, ElementsAre(HasSubstr("object 2")));
}

TEST(Tmx, AMissingTilesetIsAWarning) {
    EXPECT_THAT(load(replaced(smallMap, "sets/a", "gone")).warnings, testing::Contains(HasSubstr("gone.tsx")));
}

TEST(Tmx, WhatCannotBePlayedIsRefusedWithTheFix) {
    for (const auto& [from, to, words] : {std::tuple("orthogonal", "isometric", "orthogonal"),
                                          {"\"csv\"", "\"base64\"", "Tile Layer Format"},
                                          {"width=\"4\"", "width=\"5\"", "8 tiles"},
                                          {"width=\"4\"", "width=\"99999999\"", "16 million"},
                                          {"</map>", "", "XML"}}) {
        const std::string tmx = replaced(smallMap, from, to);
        EXPECT_THAT([&] { load(tmx); }, ThrowsMessage<db::Error>(HasSubstr(words)));
    }
}

TEST(Tmx, TheTwoSampleMapsDifferAndHaveWalls) {
    const std::string forest = wallsOf(*app::builtInAssets().maps.at("TM_Forest_A"));
    const std::string cave = wallsOf(*app::builtInAssets().maps.at("TM_Cave_B"));
    EXPECT_NE(forest, cave);
    EXPECT_THAT(forest, HasSubstr(".#"));
    EXPECT_THAT(cave, HasSubstr(".#"));
}

} // namespace
} // namespace hs::test
