#pragma once

// Small helpers for lists and maps.

#include <algorithm>
#include <functional>
#include <iterator>
#include <span>
#include <type_traits>
#include <vector>

namespace hs {

template <class List, class Wanted>
bool contains(const List& list, const Wanted& wanted) {
    return std::find(list.begin(), list.end(), wanted) != list.end();
}

/// What `function`, which may be a pointer to a member, gives for each item.
template <class Items, class Function>
auto transformed(const Items& items, const Function& function) {
    std::vector<std::decay_t<decltype(std::invoke(function, *items.begin()))>> results;
    results.reserve(items.size());
    for (const auto& item : items) {
        results.push_back(std::invoke(function, item));
    }
    return results;
}

/// Without repeats, in the order of their first appearance. For short lists.
template <class Item>
std::vector<Item> distinct(const std::vector<Item>& items) {
    std::vector<Item> kept;
    std::copy_if(items.begin(), items.end(), std::back_inserter(kept),
                 [&](const Item& item) { return std::find(kept.begin(), kept.end(), item) == kept.end(); });
    return kept;
}

/// The first item for which `matches` holds, or null.
template <class Items, class Predicate>
auto* findIf(Items& items, const Predicate& matches) {
    const auto found = std::ranges::find_if(items, matches);
    return found != items.end() ? &*found : nullptr;
}

template <class Item, class Items>
void append(std::vector<Item>& list, const Items& more) {
    list.insert(list.end(), more.begin(), more.end());
}

/// A map's value, or null.
template <class Map>
auto* entryOf(Map& map, const auto& key) {
    const auto found = map.find(key);
    return found != map.end() ? &found->second : nullptr;
}

template <class Map>
auto sumOfValues(const Map& map) {
    typename Map::mapped_type sum{};
    for (const auto& entry : map) {
        sum += entry.second;
    }
    return sum;
}

/// The list that a map has under the key, or an empty one.
template <class Map>
std::span<const typename Map::mapped_type::value_type> listAt(const Map& map, const auto& key) {
    const auto found = map.find(key);
    return found != map.end() ? found->second : std::span<const typename Map::mapped_type::value_type>();
}

} // namespace hs
