#include "db/merge/filler_match.h"

#include "db/formats/grid/text_layout.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace hs::db {
namespace {

/// Among more pairs of fillers than this, reworded ones are matched in their order alone.
constexpr std::size_t mostFillerPairs = 10'000;

struct PlacedFiller {
    std::string text;
    /// The nearest rows that both versions have, by their older index.
    std::optional<std::size_t> above{};
    std::optional<std::size_t> below{};
};

/// `shared` has the older index of each row of `table` that both versions have.
std::vector<PlacedFiller> placedFillers(const Table& table, const std::vector<std::optional<std::size_t>>& shared) {
    const std::vector<Filler>& fillers = textLayoutOf(table).fillers;
    std::vector<PlacedFiller> placed;
    std::optional<std::size_t> above;
    std::size_t waiting = 0;
    for (std::size_t r = 0; r <= table.rowCount(); ++r) {
        while (placed.size() < fillers.size() &&
               (r == table.rowCount() || fillers[placed.size()].order < table.rows()[r].order)) {
            placed.push_back({fillerText(fillers[placed.size()].source, textLayoutOf(table).separator), above});
        }
        if (r < table.rowCount() && shared[r]) {
            above = shared[r];
            while (waiting < placed.size()) {
                placed[waiting++].below = above;
            }
        }
    }
    return placed;
}

/// How many bytes they share at their two ends.
std::size_t sharedEnds(const std::string& a, const std::string& b) {
    return static_cast<std::size_t>((std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin()) +
                                    (std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin()));
}

struct FillerMatcher {
    std::vector<PlacedFiller> olds;
    std::vector<PlacedFiller> news;
    RowMatches matches{olds.size(), news.size()};

    /// Pairs the unmatched fillers that agree in the facts which `traits` leaves in them.
    template <class Traits>
    void matchBy(bool blanksToo, const Traits& traits) {
        std::map<decltype(traits(olds.front())), std::pair<std::vector<std::size_t>, std::vector<std::size_t>>> groups;
        for (std::size_t f = 0; f < std::max(olds.size(), news.size()); ++f) {
            if (f < olds.size() && !matches.newerOf[f] && (blanksToo || !olds[f].text.empty())) {
                groups[traits(olds[f])].first.push_back(f);
            }
            if (f < news.size() && !matches.olderOf[f] && (blanksToo || !news[f].text.empty())) {
                groups[traits(news[f])].second.push_back(f);
            }
        }
        for (const auto& entry : groups) {
            matchLikest(entry.second.first, entry.second.second);
        }
    }

    void matchLikest(const std::vector<std::size_t>& from, const std::vector<std::size_t>& to) {
        std::vector<std::tuple<std::size_t, std::size_t, std::size_t>> candidates;
        const bool isSmall = from.size() * to.size() <= mostFillerPairs;
        for (std::size_t i = 0; i < from.size(); ++i) {
            for (std::size_t j = isSmall ? 0 : i; j < to.size() && (isSmall || j == i); ++j) {
                candidates.emplace_back(sharedEnds(olds[from[i]].text, news[to[j]].text), from[i], to[j]);
            }
        }
        std::ranges::stable_sort(candidates, std::greater(), [](const auto& each) { return std::get<0>(each); });
        for (const auto& [likeness, old, now] : candidates) {
            if (!matches.newerOf[old] && !matches.olderOf[now]) {
                matches.pair(old, now);
            }
        }
    }
};

} // namespace

std::string fillerText(std::string_view source, char separator) {
    return std::string(source.substr(0, source.find_last_not_of(std::string("\r\n ") + separator) + 1));
}

RowMatches matchFillers(const Table& older, const Table& newer, const RowMatches& rows, Rewording rewording) {
    std::vector<std::optional<std::size_t>> kept(older.rowCount());
    for (std::size_t r = 0; r < kept.size(); ++r) {
        kept[r] = rows.newerOf[r] ? std::optional(r) : std::nullopt;
    }
    FillerMatcher matcher{placedFillers(older, kept), placedFillers(newer, rows.olderOf)};
    matcher.matchBy(true, [](const PlacedFiller& f) { return std::pair(f.text, f.above); });
    matcher.matchBy(true, [](const PlacedFiller& f) { return std::pair(f.text, f.below); });
    if (rewording == Rewording::Followed) {
        matcher.matchBy(false, [](const PlacedFiller& f) { return f.text; });
        matcher.matchBy(false, [](const PlacedFiller& f) { return f.above; });
        matcher.matchBy(false, [](const PlacedFiller& f) { return f.below; });
    }
    return std::move(matcher.matches);
}

} // namespace hs::db
