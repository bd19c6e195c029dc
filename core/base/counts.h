#pragma once

#include <map>
#include <string>

namespace hs {

/// How many there are of each, by id.
using Counts = std::map<std::string, int>;

inline int countIn(const Counts& counts, const std::string& id) {
    const auto found = counts.find(id);
    return found != counts.end() ? found->second : 0;
}

} // namespace hs
