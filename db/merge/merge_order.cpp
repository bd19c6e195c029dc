#include "db/merge/merge_order.h"

#include <algorithm>
#include <iterator>
#include <list>
#include <unordered_map>
#include <unordered_set>

namespace hs::db {

bool isReordered(const Sequence& before, const Sequence& after, const std::function<bool(const std::string&)>& counts) {
    const auto sharedPart = [&](Sequence lines, const Sequence& with) {
        const std::unordered_set<std::string> there(with.begin(), with.end());
        std::erase_if(lines, [&](const std::string& line) { return !there.contains(line) || !counts(line); });
        return lines;
    };
    return sharedPart(before, after) != sharedPart(after, before);
}

Sequence interleaved(const Sequence& leading, const Sequence& other) {
    std::list<std::string> lines;
    std::unordered_map<std::string, std::list<std::string>::iterator> places;
    for (const std::string& line : leading) {
        places[line] = lines.insert(lines.end(), line);
    }
    const std::unordered_set<std::string> inOther(other.begin(), other.end());
    auto next = lines.begin();
    for (const std::string& line : other) {
        if (const auto place = places.find(line); place != places.end()) {
            next = std::next(place->second);
        } else {
            next = std::find_if(next, lines.end(), [&](const std::string& later) { return inOther.contains(later); });
            lines.insert(next, line);
        }
    }
    return {lines.begin(), lines.end()};
}

} // namespace hs::db
