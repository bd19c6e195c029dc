#include "db/merge/merge_order.h"

#include "db/merge/conflict.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <list>
#include <unordered_map>
#include <unordered_set>

namespace hs::db {

std::optional<Sequence> mergedOrder(const Sequence& base, const Sequence& ours, const Sequence& theirs,
                                    const std::function<bool(const std::string&)>& counts) {
    std::array shared{base, ours, theirs};
    std::unordered_map<std::string, int> versions;
    for (const Sequence& lines : shared) {
        for (const std::string& line : lines) {
            ++versions[line];
        }
    }
    for (Sequence& lines : shared) {
        std::erase_if(lines, [&](const std::string& line) { return versions[line] != 3 || !counts(line); });
    }
    if (const std::optional<Side> side =
            shared[2] == shared[0] ? Side::Ours : changedSide(shared[0], shared[1], shared[2])) {
        return side == Side::Ours ? interleaved(ours, theirs) : interleaved(theirs, ours);
    }
    // Which line follows a line is merged like a cell. The empty name stands for the top and for the end.
    std::unordered_map<std::string, std::array<std::string, 3>> followers;
    for (std::size_t version = 0; version < shared.size(); ++version) {
        for (std::size_t i = 0; i < shared[version].size(); ++i) {
            followers[i > 0 ? shared[version][i - 1] : ""][version] = shared[version][i];
        }
    }
    Sequence order;
    for (std::string line; order.size() <= shared[0].size(); order.push_back(line)) {
        const auto& [old, mine, other] = followers[line];
        const std::optional<Side> side = changedSide(old, mine, other);
        if (!side) {
            return std::nullopt;
        }
        line = side == Side::Ours ? mine : other;
        if (line.empty()) {
            break;
        }
    }
    return order.size() == shared[0].size() ? std::optional(interleaved(interleaved(order, ours), theirs))
                                            : std::nullopt;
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
