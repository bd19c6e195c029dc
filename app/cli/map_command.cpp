#include "app/cli/invocation.h"
#include "core/base/text.h"
#include "core/checks/map_book.h"
#include "db/base/names.h"

#include <algorithm>

namespace hs::cli {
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

/// Adds `layers` and `objectLayers`, and gives them as a grid.
std::string describeLayers(const Drawing& drawing, const MapSettingRow& choices, Json& json) {
    std::vector<std::vector<std::string>> grid{{"Layer", "Holds", "Flipped", "Walls"}};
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
        grid.push_back({layer.fullName(), holds, std::to_string(flipped), isWall ? "yes" : "no"});
    }
    return formatGrid(grid);
}

} // namespace

ExitStatus runMap(const Invocation& call) {
    db::LoadedMap loaded = app::readMapFile(call.projectPath());
    const auto drawing = std::make_shared<const Drawing>(std::move(loaded.drawing));
    MapSettingRow choices = settingOfMap({}, "");
    for (const QString& layer : call.parser.values("wall-layer")) {
        choices.wallLayers.push_back(db::composed(layer.toStdString()));
    }
    const DrawnMap built = buildDrawnMap(drawing, choices);
    std::vector<Problem> problems;
    for (const MapWarning& warning : built.warnings) {
        loaded.warnings.push_back(warning.message);
    }
    problems.reserve(loaded.warnings.size());
    for (const std::string& warning : loaded.warnings) {
        problems.push_back(
            {.severity = Severity::Warning, .code = "map", .message = warning, .file = drawing->fileName});
    }
    call.report(problems);

    const CellRect& area = drawing->area;
    const std::size_t colliders = built.map ? built.map->walls.boxes().size() : 1;
    Json json = {{"width", area.width},
                 {"height", area.height},
                 {"tileWidth", numberJson(drawing->tileSize.x)},
                 {"tileHeight", numberJson(drawing->tileSize.y)},
                 {"colliders", colliders},
                 {"infinite", drawing->isInfinite},
                 {"tilesets", drawing->tilesets.size()},
                 {"start", nullptr},
                 {"warnings", loaded.warnings}};
    std::string text = drawing->fileName + ": " + std::to_string(area.width) + " × " + std::to_string(area.height) +
                       " tiles of " + formatNumber(drawing->tileSize.x) + " × " + formatNumber(drawing->tileSize.y) +
                       " px" + (drawing->isInfinite ? " (the used part of an infinite map)" : "") + ", " +
                       CliText::tr("%n tileset(s)", nullptr, drawing->tilesets.size()) + ", " +
                       CliText::tr("%n collider(s)", nullptr, colliders) + "\n";
    if (built.map) {
        const Cell start = built.map->tileAt(built.map->playerStart);
        json["start"] = {{"x", start.x}, {"y", start.y}};
        text += "The player starts on tile " + std::to_string(start.x) + ", " + std::to_string(start.y) + ".\n";
    }
    text += "\n" + describeLayers(*drawing, choices, json);
    if (call.has("draw") && built.map) {
        json["walls"] = wallRows(*built.map);
        text += "\n" + joined(wallRows(*built.map), "\n") + "\n";
    }
    call.print(json, text);
    return ExitStatus::Done;
}

} // namespace hs::cli
