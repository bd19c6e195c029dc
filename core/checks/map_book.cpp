#include "core/checks/map_book.h"

#include "core/base/translation.h"
#include "core/checks/problem_place.h"
#include "core/model/game_data.h"

namespace hs {

MapSettingRow settingOfMap(const GameData& data, const std::string& name) {
    static const auto defaults = defaultRow<MapSettingRow>(schemaOf(TableId::MapSetting));
    const MapSettingRow* own = data.mapSettings.find(name);
    return own != nullptr ? *own : defaults;
}

void MapBook::addDrawnMaps(GameData& data, std::vector<Problem>& problems) {
    std::erase_if(drawn_, [&](const auto& entry) { return !data.assets.drawings.contains(entry.first); });
    for (const auto& [name, drawing] : data.assets.drawings) {
        const MapSettingRow choices = settingOfMap(data, name);
        Entry& entry = drawn_[name];
        if (entry.drawing != drawing || entry.choices != choices) {
            entry = {drawing, choices, buildDrawnMap(drawing, choices)};
        }
        if (entry.built.map) {
            data.assets.maps[name] = entry.built.map;
        }
        for (const auto& [column, message] : entry.built.warnings) {
            const Problem ofFile{
                .severity = Severity::Warning, .code = "map", .message = message, .file = drawing->fileName};
            problems.push_back(column ? warningAt({TableId::MapSetting, choices.row, column}, "map", message) : ofFile);
        }
    }
    for (const MapSettingRow& row : data.mapSettings) {
        if (!data.assets.drawings.contains(row.id)) {
            problems.push_back(warningAt({TableId::MapSetting, row.row, &MapSettingRow::id}, "unknown-map",
                                         CheckText::tr("%1 is not a Tiled map in this project, so this row does "
                                                       "nothing. Import the map, or correct the name.")
                                                 .arg(inQuotes(row.id)) +
                                             suggestion(row.id, namesOf(data.assets.drawings))));
        }
    }
}

void MapBook::addMaps(GameData& data, const Rows<BiomeRow>& standIns, std::vector<Problem>& problems) {
    addDrawnMaps(data, problems);
    std::map<std::string, std::vector<BiomeRow>> biomes;
    for (const BiomeRow& biome : data.biomes) {
        biomes[biome.map].push_back(biome);
    }
    for (const BiomeRow& biome : standIns) {
        if (!data.assets.drawings.contains(biome.map) &&
            (!biomes.contains(biome.map) || data.assets.builtInMaps.contains(biome.map))) {
            biomes[biome.map].push_back(biome);
            data.assets.builtInMaps.insert(biome.map);
        }
    }
    std::erase_if(infinite_, [&](const auto& entry) { return !biomes.contains(entry.first); });
    for (auto& [name, rows] : biomes) {
        if (data.assets.drawings.contains(name)) {
            if (!data.assets.builtInMaps.contains(name)) {
                problems.push_back(warningAt(
                    {TableId::Biome, rows.front().row, &BiomeRow::map}, "map-named-twice",
                    CheckText::tr(
                        "%1 is also a Tiled map, which is the one that plays. Give the infinite map another MapId.")
                        .arg(inQuotes(name))));
                continue;
            }
            data.assets.builtInMaps.erase(name);
        }
        std::shared_ptr<const Map>& map = infinite_[name];
        if (!map || map->biomes != rows || map->biomeSize != data.settings.biomeSize) {
            auto made = std::make_shared<Map>();
            made->biomes = std::move(rows);
            made->biomeSize = data.settings.biomeSize;
            map = std::move(made);
        }
        data.assets.maps[name] = map;
    }
}

} // namespace hs
