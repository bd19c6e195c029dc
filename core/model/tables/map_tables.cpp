#include "core/model/rows/settings.h"
#include "core/model/rows/world_rows.h"
#include "core/model/tables/column_builder.h"
#include "core/model/tables/declarations.h"

namespace hs::tables {

using enum CellType;

TableSchema mapSettingTable() {
    using R = MapSettingRow;
    return {
        TableId::MapSetting,
        Help::noop("How a Tiled map is read, where the guess is wrong. A map needs no row."),
        {
            column<&R::id>("MapId", Text, Help::noop("The map's name."), isKey, namesAsset(AssetKind::Map)),
            column<&R::wallLayers>(
                "WallLayers", List,
                Help::noop(
                    "The layers or groups whose tiles and objects are walls: Cliffs|Water. Write none for no layer."),
                emptyMeans(Help::noop("by name or property"))),
            column<&R::wallTiles>("WallTiles", Flag,
                                  Help::noop("Whether tiles with a true collides property are walls."),
                                  byDefault("true")),
            column<&R::wallShapes>("WallShapes", Flag,
                                   Help::noop("Whether the collision shapes of the tilesets are walls."),
                                   byDefault("true")),
            column<&R::wallObjects>(
                "WallObjects", Flag,
                Help::noop("Whether objects of the class wall, or with a true collides property, are walls."),
                byDefault("true")),
            column<&R::emptyIsWall>("EmptyIsWall", Flag,
                                    Help::noop("Whether places with no tile on any layer are walls."),
                                    byDefault("false")),
            column<&R::startX>("StartX", Integer,
                               Help::noop("The column of the tile on which the player starts, as Tiled numbers it."),
                               range(-1e8, 1e8), emptyMeans(Help::noop("the map's"))),
            column<&R::startY>("StartY", Integer, Help::noop("Its row."), range(-1e8, 1e8),
                               emptyMeans(Help::noop("the map's"))),
            column<&R::metresPerTile>(
                "MetresPerTile", Integer,
                Help::noop("A tile's size. Walls snap to whole metres, so 2 keeps half-tile shapes exact."), metres,
                range(1, 8), byDefault("1")),
        }};
}

TableSchema biomeTable() {
    using R = BiomeRow;
    return {
        TableId::Biome,
        Help::noop(
            "Infinite maps. Each is generated from the run's seed, as regions of the biomes that have its MapId."),
        {
            column<&R::map>("MapId", Text, Help::noop("The name by which a stage's TilemapResource calls the map."),
                            isKey),
            column<&R::id>("BiomeId", Text, Help::noop("The biome's name."), isKey),
            column<&R::weight>("Weight", Number, Help::noop("Its share of the regions."), isStandard, range(0.001, 1e6),
                               byDefault("1")),
            column<&R::color>("Color", Color, Help::noop("The ground's colour."), isStandard, byDefault("#4a6b45")),
            column<&R::obstaclePercent>("ObstacleCover", Number,
                                        Help::noop("About this much of the ground is obstacles. Lanes of 2 m always "
                                                   "stay open, which leaves room for 10 to 25%."),
                                        isStandard, percent, byDefault("3")),
            column<&R::obstacleSize>("ObstacleSize", Integer, Help::noop("The widest obstacle."), isStandard, metres,
                                     range(1, 8), byDefault("3")),
            column<&R::obstacles>("Obstacles", List, Help::noop("Their pictures: tree_oak|boulder."), isStandard,
                                  byDefault("tree_oak|boulder")),
            column<&R::ground>("Ground", List,
                               Help::noop("Pictures of which each square metre gets one, over the colour."), isStandard,
                               byDefault("grass_1|grass_2|grass_3")),
            column<&R::decor>("Decor", List, Help::noop("Pictures that are strewn about, and walked over."),
                              emptyMeans(Help::noop("none"))),
            column<&R::decorPercent>("DecorCover", Number, Help::noop("The share of the square metres that get one."),
                                     percent, byDefault("4")),
        }};
}

std::vector<Column> worldSettings() {
    using R = Settings;
    return {
        column<&R::unitsPerMetre>("UnitsPerMetre", Number,
                                  Help::noop("Each Monster row's MoveSpeed is divided by this, for a game whose speeds "
                                             "are in pixels or other units."),
                                  range(0.001, 10'000), byDefault("1")),
        column<&R::returnDistance>(
            "ReturnDistance", Number,
            Help::noop("A monster that is left this far behind comes back on the opposite side. 0: never."), metres,
            range(0, 1000), byDefault("25"), neutral("0")),
        column<&R::biomeSize>("BiomeSize", Number, Help::noop("The width of a typical region of an infinite map."),
                              metres, range(16, 10'000), byDefault("70")),
        column<&R::useDistance>("UseDistance", Number, Help::noop("How near the player must be to use something."),
                                metres, range(0.5, 20), byDefault("1.8")),
        column<&R::defenceAggroDistance>(
            "DefenceAggroDistance", Number,
            Help::noop("In a Defence stage a monster goes for the player, and not the objective, from this near."),
            metres, range(0, 1000), byDefault("2")),
        column<&R::endlessHpGrowth>("EndlessHpGrowth", Ratio,
                                    Help::noop("The HpGrowthPerMin of an Endless stage that has no growth of its own."),
                                    perMin, range(0, 1000), byDefault("0.2"), neutral("0")),
        column<&R::endlessAttackGrowth>("EndlessAttackGrowth", Ratio, Help::noop("The same for AttackGrowthPerMin."),
                                        perMin, range(0, 1000), byDefault("0.1"), neutral("0")),
        column<&R::forecastEndlessSec>(
            "ForecastEndlessSec", Duration,
            Help::noop("How far the forecast looks in an untimed stage whose spawns never end."), range(1, 86'400),
            byDefault("1200")),
        column<&R::pursuerSpeedGrowth>(
            "PursuerSpeedGrowth", Ratio,
            Help::noop("The pursuer gains this share of its speed in each minute of overtime."), perMin, range(0, 1000),
            byDefault("1"), neutral("0")),
        column<&R::announcer>("Announcer", Flag,
                              Help::noop("Whether the announcer speaks, and the HUD shows the threat."),
                              byDefault("true")),
        column<&R::threatGapSec>("ThreatGapSec", Duration,
                                 Help::noop("The least time from one of its lines to a report of the threat."),
                                 range(0, 3600), byDefault("20")),
        column<&R::minimap>("Minimap", Flag, Help::noop("Whether the HUD has a minimap."), byDefault("true")),
        column<&R::edgeArrows>(
            "EdgeArrows", Flag,
            Help::noop(
                "Whether arrows point to bosses, elites, the objective and things to use that are off the screen."),
            byDefault("true")),
    };
}

} // namespace hs::tables
