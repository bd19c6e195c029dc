#include "app/report/map_summary.h"

#include "app/analysis/asset_files.h"
#include "core/base/translation.h"
#include "core/checks/map_book.h"
#include "core/model/game_data.h"

namespace hs::app {
namespace {

std::vector<std::string> wallRows(const Map& map) {
    std::vector<std::string> rows(static_cast<std::size_t>(map.walls.height()));
    for (int y = 0; y < map.walls.height(); ++y) {
        for (int x = 0; x < map.walls.width(); ++x) {
            const bool isStart = x == static_cast<int>(map.playerStart.x) && y == static_cast<int>(map.playerStart.y);
            rows[static_cast<std::size_t>(y)] += isStart ? '@' : map.walls.isSolid({x, y}) ? '#' : '.';
        }
    }
    return rows;
}

void addLayers(const Drawing& drawing, const MapSettingRow& choices, MapSummary& summary) {
    Json& json = summary.json;
    json["layers"] = json["objectLayers"] = Json::array();
    for (const DrawnLayer& layer : drawing.layers) {
        const auto tiles = std::ranges::count_if(layer.tiles, [](Gid gid) { return gid.id() != 0; });
        const auto flipped =
            std::ranges::count_if(layer.tiles, [](Gid gid) { return gid.id() != 0 && gid.isFlipped(); }) +
            std::ranges::count_if(layer.objects, [](const DrawnObject& object) { return object.gid.isFlipped(); });
        const bool isWall = isWallLayer(layer, choices);
        std::string holds = "a picture";
        if (layer.kind == DrawnLayer::Kind::Tiles) {
            json["layers"].push_back(
                {{"name", layer.fullName()}, {"tiles", tiles}, {"flipped", flipped}, {"wall", isWall}});
            holds = CliText::tr("%n tile(s)", nullptr, tiles);
        } else if (layer.kind == DrawnLayer::Kind::Objects) {
            json["objectLayers"].push_back({{"name", layer.fullName()},
                                            {"objects", layer.objects.size()},
                                            {"flipped", flipped},
                                            {"wall", isWall}});
            holds = CliText::tr("%n object(s)", nullptr, layer.objects.size());
        }
        summary.layers.push_back({layer.fullName(), holds, std::to_string(flipped), isWall ? "yes" : "no"});
    }
}

} // namespace

MapSummary summarizeMap(const MapRequest& request) {
    db::LoadedMap loaded = readMapFile(request.file);
    const auto drawing = std::make_shared<const Drawing>(std::move(loaded.drawing));
    MapSettingRow choices = settingOfMap({}, "");
    append(choices.wallLayers, transformed(request.wallLayers, db::composed));
    const DrawnMap built = buildDrawnMap(drawing, choices);
    append(loaded.warnings, transformed(built.warnings, &MapWarning::message));
    MapSummary summary;
    summary.warnings = transformed(loaded.warnings, [&](const std::string& warning) {
        return Problem{.severity = Severity::Warning, .code = "map", .message = warning, .file = drawing->fileName};
    });
    const CellRect& area = drawing->area;
    const std::size_t colliders = built.map ? built.map->walls.boxes().size() : 1;
    summary.json = {{"width", area.width},
                    {"height", area.height},
                    {"tileWidth", numberJson(drawing->tileSize.x)},
                    {"tileHeight", numberJson(drawing->tileSize.y)},
                    {"colliders", colliders},
                    {"infinite", drawing->isInfinite},
                    {"tilesets", drawing->tilesets.size()},
                    {"start", nullptr},
                    {"warnings", loaded.warnings}};
    summary.facts = {drawing->fileName + ": " + std::to_string(area.width) + " × " + std::to_string(area.height) +
                     " tiles of " + formatNumber(drawing->tileSize.x) + " × " + formatNumber(drawing->tileSize.y) +
                     " px" + (drawing->isInfinite ? " (the used part of an infinite map)" : "") + ", " +
                     CliText::tr("%n tileset(s)", nullptr, drawing->tilesets.size()) + ", " +
                     CliText::tr("%n collider(s)", nullptr, colliders)};
    addLayers(*drawing, choices, summary);
    if (built.map) {
        const Cell start = built.map->tileAt(built.map->playerStart);
        summary.json["start"] = {{"x", start.x}, {"y", start.y}};
        summary.facts.push_back("The player starts on tile " + std::to_string(start.x) + ", " +
                                std::to_string(start.y) + ".");
        if (request.drawsWalls) {
            summary.json["walls"] = summary.walls = wallRows(*built.map);
        }
    }
    return summary;
}

} // namespace hs::app
