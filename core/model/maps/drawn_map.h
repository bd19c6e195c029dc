// From a Tiled drawing, and the designer's choices about it, to the map that is played.
#pragma once

#include "core/model/maps/map.h"

namespace hs {

struct MapWarning {
    /// The MapSetting column that caused it. None when the drawing did.
    std::optional<ColumnHandle> column;
    std::string message;
};

struct DrawnMap {
    /// Null when it cannot be played; the last warning says why.
    std::shared_ptr<const Map> map;
    std::vector<MapWarning> warnings;
};

/// Whether the layer is walls under these choices.
bool isWallLayer(const DrawnLayer& layer, const MapSettingRow& choices);

DrawnMap buildDrawnMap(const std::shared_ptr<const Drawing>& drawing, const MapSettingRow& choices);

} // namespace hs
