#pragma once

#include "core/model/fwd.h"
#include "core/model/maps/drawn_map.h"
#include "core/model/shared_rows.h"
#include "core/schema/problem.h"

namespace hs {

/// The row that says how a Tiled map is read: its own, or the defaults.
MapSettingRow settingOfMap(const GameData& data, const std::string& name);

/// Makes the playable maps. One whose drawing and rows did not change stays the same object, which is how a running
/// game and the preview's caches know that it is the same.
class MapBook {
public:
    /// `standIns` are the built-in biomes, which serve a MapId that the project does not define.
    void addMaps(GameData& data, const Rows<BiomeRow>& standIns, std::vector<Problem>& problems);

private:
    struct Entry {
        std::shared_ptr<const Drawing> drawing;
        MapSettingRow choices;
        DrawnMap built;
    };

    void addDrawnMaps(GameData& data, std::vector<Problem>& problems);

    std::map<std::string, Entry> drawn_;
    std::map<std::string, std::shared_ptr<const Map>> infinite_;
};

} // namespace hs
