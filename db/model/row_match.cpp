#include "db/model/row_match.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace hs::db {

std::vector<std::optional<std::size_t>> matchRows(const Table& older, const Table& newer) {
    // Likeness compares every pair in a group, so a huge group is matched in its order alone.
    constexpr std::size_t mostPairs = 250'000;

    std::vector<std::pair<std::size_t, std::size_t>> sharedColumns;
    for (std::size_t c = 0; c < newer.columns().size(); ++c) {
        if (const auto old = older.findColumn(newer.columns()[c].name); old && newer.columns()[c].field) {
            sharedColumns.emplace_back(*old, c);
        }
    }
    std::map<std::string, std::pair<std::vector<std::size_t>, std::vector<std::size_t>>> groups;
    for (std::size_t r = 0; r < older.rowCount(); ++r) {
        groups[older.keyOf(older.rows()[r])].first.push_back(r);
    }
    for (std::size_t r = 0; r < newer.rowCount(); ++r) {
        groups[newer.keyOf(newer.rows()[r])].second.push_back(r);
    }

    std::vector<std::optional<std::size_t>> matches(newer.rowCount());
    std::vector<bool> taken(older.rowCount());
    for (const auto& entry : groups) {
        const std::vector<std::size_t>& olds = entry.second.first;
        const std::vector<std::size_t>& news = entry.second.second;
        if (olds.size() * news.size() > mostPairs) {
            for (std::size_t i = 0; i < std::min(olds.size(), news.size()); ++i) {
                matches[news[i]] = olds[i];
            }
            continue;
        }
        std::vector<std::tuple<std::ptrdiff_t, std::size_t, std::size_t>> pairs;
        for (const std::size_t o : olds) {
            for (const std::size_t n : news) {
                const auto differs = [&](const auto& columns) {
                    return older.cell(o, columns.first) != newer.cell(n, columns.second);
                };
                pairs.emplace_back(std::count_if(sharedColumns.begin(), sharedColumns.end(), differs), o, n);
            }
        }
        std::sort(pairs.begin(), pairs.end());
        for (const auto& [differences, o, n] : pairs) {
            if (!taken[o] && !matches[n]) {
                taken[o] = true;
                matches[n] = o;
            }
        }
    }
    return matches;
}

Table asNextVersion(const Table& older, const Table& newer) {
    if (older.nextRowId() == RowId{1}) {
        return newer;
    }
    std::vector<std::size_t> carried;
    for (std::size_t c = 0; newer.schema() != nullptr && c < newer.schema()->columns.size(); ++c) {
        const auto& oldField = older.columns()[c].field;
        const bool wasAppended = older.layout().isImported() && oldField >= older.layout().sourceFields;
        if (!newer.columns()[c].field && (!oldField || wasAppended)) {
            carried.push_back(c);
        }
    }
    const std::vector<std::optional<std::size_t>> matches = matchRows(older, newer);
    std::vector<Row> rows = newer.rows();
    auto freshId = static_cast<std::int64_t>(older.nextRowId());
    for (std::size_t r = 0; r < rows.size(); ++r) {
        rows[r].id = matches[r] ? older.rowId(*matches[r]) : RowId{freshId++};
        for (const std::size_t c : carried) {
            rows[r].cells[c] = matches[r] ? older.cell(*matches[r], c) : "";
        }
    }
    return {newer.name(), newer.schema(), newer.header(), std::move(rows)};
}

} // namespace hs::db
