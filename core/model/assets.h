#pragma once

#include "core/model/maps/map.h"
#include "core/model/sound.h"

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace hs {

/// Maps, pictures and sounds, by the names that cells use.
struct Assets {
    std::map<std::string, std::shared_ptr<const Drawing>, std::less<>> drawings;
    /// The playable maps: those that the compiler builds from `drawings`, and the infinite ones.
    std::map<std::string, std::shared_ptr<const Map>, std::less<>> maps;
    /// The maps that come with the program, and are not in the project.
    std::set<std::string> builtInMaps;
    /// Encoded image files. A built-in sprite has a name here, and no bytes.
    std::map<std::string, std::shared_ptr<const std::string>, std::less<>> sprites;
    /// A built-in sound has a name here, and no samples.
    std::map<std::string, std::shared_ptr<const Sound>, std::less<>> sounds;

    /// The map's own name for a TilemapResource, which may have folders and a suffix, as in Maps/Forest.tmx.
    std::string mapName(const std::string& resource) const;
    /// Null when there is none.
    std::shared_ptr<const Map> findMap(const std::string& resource) const;
};

/// The names in a map of assets, for a suggestion.
template <class ByName>
std::vector<std::string> namesOf(const ByName& named) {
    std::vector<std::string> names;
    names.reserve(named.size());
    for (const auto& entry : named) {
        names.push_back(entry.first);
    }
    return names;
}

} // namespace hs
