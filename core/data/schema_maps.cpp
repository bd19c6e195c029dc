#include "core/data/column_builder.h"
#include "core/data/rows_world.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

TableSchema mapSettingTable() {
    using R = MapSettingRow;
    return {
        TableId::MapSetting,
        "MapSetting",
        "How a Tiled map is read, where the guess is wrong. A map needs no row.",
        {
            column<&R::id>("MapId", Text, "The map's name.").key().names(AssetKind::Map),
            column<&R::wallLayers>(
                "WallLayers", List,
                "The layers or groups whose tiles and objects are walls: Cliffs|Water. Write none for no layer.")
                .emptyMeans("by name or property"),
            column<&R::wallTiles>("WallTiles", Flag, "Whether tiles with a true collides property are walls.")
                .byDefault("true"),
            column<&R::wallShapes>("WallShapes", Flag, "Whether the collision shapes of the tilesets are walls.")
                .byDefault("true"),
            column<&R::wallObjects>("WallObjects", Flag,
                                    "Whether objects of the class wall, or with a true collides property, are walls.")
                .byDefault("true"),
            column<&R::emptyIsWall>("EmptyIsWall", Flag, "Whether places with no tile on any layer are walls.")
                .byDefault("false"),
            column<&R::startX>("StartX", Integer,
                               "The column of the tile on which the player starts, as Tiled numbers it.")
                .range(-1e8, 1e8)
                .emptyMeans("the map's"),
            column<&R::startY>("StartY", Integer, "Its row.").range(-1e8, 1e8).emptyMeans("the map's"),
            column<&R::metresPerTile>("MetresPerTile", Integer,
                                      "A tile's size. Walls snap to whole metres, so 2 keeps half-tile shapes exact.")
                .unit("m")
                .range(1, 8)
                .byDefault("1"),
        }};
}

TableSchema biomeTable() {
    using R = BiomeRow;
    return {TableId::Biome,
            "Biome",
            "Infinite maps. Each is generated from the run's seed, as regions of the biomes that have its MapId.",
            {
                column<&R::map>("MapId", Text, "The name by which a stage's TilemapResource calls the map.").key(),
                column<&R::id>("BiomeId", Text, "The biome's name.").key(),
                column<&R::weight>("Weight", Number, "Its share of the regions.")
                    .standard()
                    .range(0.001, 1e6)
                    .byDefault("1"),
                column<&R::color>("Color", Color, "The ground's colour.").standard().byDefault("#4a6b45"),
                column<&R::obstaclePercent>("ObstacleCover", Number,
                                            "About this much of the ground is obstacles. Lanes of 2 m always stay "
                                            "open, which leaves room for 10 to 25%.")
                    .standard()
                    .percent()
                    .byDefault("3"),
                column<&R::obstacleSize>("ObstacleSize", Integer, "The widest obstacle.")
                    .standard()
                    .unit("m")
                    .range(1, 8)
                    .byDefault("3"),
                column<&R::obstacles>("Obstacles", List, "Their pictures: tree_oak|boulder.")
                    .standard()
                    .byDefault("tree_oak|boulder"),
                column<&R::ground>("Ground", List, "Pictures of which each square metre gets one, over the colour.")
                    .standard()
                    .byDefault("grass_1|grass_2|grass_3"),
                column<&R::decor>("Decor", List, "Pictures that are strewn about, and walked over.").emptyMeans("none"),
                column<&R::decorPercent>("DecorCover", Number, "The share of the square metres that get one.")
                    .percent()
                    .byDefault("4"),
            }};
}

std::vector<Column> worldSettings() {
    using R = Settings;
    return {
        column<&R::returnDistance>("ReturnDistance", Number,
                                   "A monster that is left this far behind comes back on the opposite side. 0: never.")
            .unit("m")
            .range(0, 1000)
            .byDefault("25"),
        column<&R::biomeSize>("BiomeSize", Number, "The width of a typical region of an infinite map.")
            .unit("m")
            .range(16, 10'000)
            .byDefault("70"),
        column<&R::useDistance>("UseDistance", Number, "How near the player must be to use something.")
            .unit("m")
            .range(0.5, 20)
            .byDefault("1.8"),
        column<&R::defenceAggroDistance>(
            "DefenceAggroDistance", Number,
            "In a Defence stage a monster goes for the player, and not the objective, from this near.")
            .unit("m")
            .range(0, 1000)
            .byDefault("2"),
        column<&R::endlessHpGrowth>("EndlessHpGrowth", Ratio,
                                    "The HpGrowthPerMin of an Endless stage that has no growth of its own.")
            .unit("per min")
            .range(0, 1000)
            .byDefault("0.2"),
        column<&R::endlessAttackGrowth>("EndlessAttackGrowth", Ratio, "The same for AttackGrowthPerMin.")
            .unit("per min")
            .range(0, 1000)
            .byDefault("0.1"),
        column<&R::forecastEndlessSec>("ForecastEndlessSec", Duration,
                                       "How far the forecast looks in an untimed stage whose spawns never end.")
            .range(1, 86'400)
            .byDefault("1200"),
        column<&R::pursuerSpeedGrowth>("PursuerSpeedGrowth", Ratio,
                                       "The pursuer gains this share of its speed in each minute of overtime.")
            .unit("per min")
            .range(0, 1000)
            .byDefault("1"),
        column<&R::announcer>("Announcer", Flag, "Whether the announcer speaks, and the HUD shows the threat.")
            .byDefault("true"),
        column<&R::threatGapSec>("ThreatGapSec", Duration,
                                 "The least time from one of its lines to a report of the threat.")
            .range(0, 3600)
            .byDefault("20"),
        column<&R::minimap>("Minimap", Flag, "Whether the HUD has a minimap.").byDefault("true"),
        column<&R::edgeArrows>(
            "EdgeArrows", Flag,
            "Whether arrows point to bosses, elites, the objective and things to use that are off the screen.")
            .byDefault("true"),
    };
}

} // namespace hs::schema_detail
