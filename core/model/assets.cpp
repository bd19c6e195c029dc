#include "core/model/assets.h"

#include <string_view>

namespace hs {

std::string Assets::mapName(const std::string& resource) const {
    if (maps.contains(resource)) {
        return resource;
    }
    std::string name = resource.substr(resource.find_last_of("/\\") + 1);
    for (const std::string_view suffix : {".tmx", ".tmj", ".json"}) {
        name.resize(name.size() - (lowercase(name).ends_with(suffix) ? suffix.size() : 0));
    }
    return name;
}

std::shared_ptr<const Map> Assets::findMap(const std::string& resource) const {
    const auto found = maps.find(mapName(resource));
    return found != maps.end() ? found->second : nullptr;
}

} // namespace hs
