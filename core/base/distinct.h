#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace hs {

/// Without repeats, in the order of their first appearance. For short lists.
template <class Item>
std::vector<Item> distinct(const std::vector<Item>& items) {
    std::vector<Item> kept;
    std::copy_if(items.begin(), items.end(), std::back_inserter(kept),
                 [&](const Item& item) { return std::find(kept.begin(), kept.end(), item) == kept.end(); });
    return kept;
}

} // namespace hs
