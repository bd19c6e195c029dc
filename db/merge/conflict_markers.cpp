#include "db/merge/conflict_markers.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace hs::db {
namespace {

std::vector<std::string> endedLines(std::string_view text, const std::string& newline) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string line(text.substr(0, std::min(text.find(newline.back()), text.size()) + 1));
        lines.push_back(line.ends_with(newline.back()) ? line : line + newline);
        text.remove_prefix(line.size());
    }
    return lines;
}

} // namespace

std::string withConflictMarkers(std::string_view ours, std::string_view theirs, const std::string& newline) {
    const std::vector<std::string> left = endedLines(ours, newline);
    const std::vector<std::string> right = endedLines(theirs, newline);
    std::unordered_map<std::string_view, std::vector<std::size_t>> placesOnRight;
    for (std::size_t r = 0; r < right.size(); ++r) {
        placesOnRight[right[r]].push_back(r);
    }
    std::string text;
    for (std::size_t l = 0, r = 0; l < left.size() || r < right.size();) {
        // The nearest pair of equal lines, or else the ends.
        std::size_t nextLeft = left.size();
        std::size_t nextRight = right.size();
        for (std::size_t at = l; at < left.size() && at + r < nextLeft + nextRight; ++at) {
            const std::vector<std::size_t>& places = placesOnRight[left[at]];
            if (const auto place = std::lower_bound(places.begin(), places.end(), r);
                place != places.end() && at + *place < nextLeft + nextRight) {
                nextLeft = at;
                nextRight = *place;
            }
        }
        if (nextLeft > l || nextRight > r) {
            text += "<<<<<<< ours" + newline;
            while (l < nextLeft) {
                text += left[l++];
            }
            text += "=======" + newline;
            while (r < nextRight) {
                text += right[r++];
            }
            text += ">>>>>>> theirs" + newline;
        }
        if (l < left.size()) {
            text += left[l++];
            ++r;
        }
    }
    return text;
}

} // namespace hs::db
