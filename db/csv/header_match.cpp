#include "db/csv/header_match.h"

#include "core/data/text.h"

#include <algorithm>
#include <iterator>

namespace hs::db {
namespace {

/// One slip, or two in a long name. More would take MaxAlive for MinAlive.
bool isNearMiss(const std::string& header, const std::string& name) {
    return name.size() >= 5 && header.size() <= name.size() + 2 && name.size() <= header.size() + 2 &&
           editDistance(header, name) <= (name.size() >= 13 ? 2U : 1U);
}

} // namespace

std::vector<HeaderMatch> matchHeaders(const TableSchema& schema, const std::vector<std::string>& headers,
                                      const ColumnMap& map) {
    std::vector<std::string> folded;
    std::transform(headers.begin(), headers.end(), std::back_inserter(folded), foldedName);
    std::vector<HeaderMatch> matches(headers.size());
    const auto isTaken = [&](const Column* column) {
        return std::any_of(matches.begin(), matches.end(), [&](const HeaderMatch& m) { return m.column == column; });
    };
    for (std::size_t i = 0; i < headers.size(); ++i) {
        if (const auto mapped = map.find(folded[i]); mapped != map.end() && !folded[i].empty()) {
            const Column* column = schema.findColumn(mapped->second);
            if (column != nullptr && isTaken(column)) {
                matches[i].kind = MatchKind::Repeated;
            } else if (column != nullptr || mapped->second.empty()) {
                matches[i] = {column, MatchKind::Mapped};
            }
        }
    }
    const auto claim = [&](const Column& column, MatchKind kind, const std::string& name) {
        const std::string wanted = foldedName(name);
        const bool wasFree = !isTaken(&column);
        for (std::size_t i = 0; wasFree && i < headers.size(); ++i) {
            if (matches[i].kind == MatchKind::None &&
                (kind == MatchKind::NearMiss ? isNearMiss(folded[i], wanted) : folded[i] == wanted)) {
                matches[i] = isTaken(&column) ? HeaderMatch{nullptr, MatchKind::Repeated} : HeaderMatch{&column, kind};
            }
        }
    };
    for (const Column& column : schema.columns) {
        claim(column, MatchKind::Name, column.name);
    }
    for (const Column& column : schema.columns) {
        for (const std::string& alias : column.aliases) {
            claim(column, MatchKind::Alias, alias);
        }
    }
    for (const Column& column : schema.columns) {
        claim(column, MatchKind::NearMiss, column.name);
    }
    // Unreal heads the column of row names with ---.
    if (!headers.empty() && trimmed(headers.front()) == "---" && schema.keyCount() == 1 &&
        !isTaken(schema.columns.data())) {
        matches.front() = {schema.columns.data(), MatchKind::Alias};
    }
    return matches;
}

std::size_t countMatched(const std::vector<HeaderMatch>& matches) {
    return static_cast<std::size_t>(
        std::count_if(matches.begin(), matches.end(), [](const HeaderMatch& m) { return m.column != nullptr; }));
}

const TableSchema* schemaByHeaders(const std::vector<std::string>& headers, const ColumnMap& map) {
    const TableSchema* best = nullptr;
    std::size_t mostMatched = 1;
    for (const TableSchema& schema : allSchemas()) {
        const std::vector<HeaderMatch> matches = matchHeaders(schema, headers, map);
        std::size_t keys = 0;
        std::ptrdiff_t standard = 0;
        for (const HeaderMatch& match : matches) {
            // An alias such as Id says too little about what a table is.
            keys += match.column != nullptr && match.column->isKey && match.kind != MatchKind::Alias ? 1 : 0;
            standard += match.column != nullptr && match.column->isStandard ? 1 : 0;
        }
        const auto allStandard =
            std::count_if(schema.columns.begin(), schema.columns.end(), [](const Column& c) { return c.isStandard; });
        // Key and Value would fit any game's settings or translations.
        if (schema.id != TableId::Setting && keys == schema.keyCount() && 2 * standard >= allStandard &&
            countMatched(matches) > mostMatched) {
            best = &schema;
            mostMatched = countMatched(matches);
        }
    }
    return best;
}

} // namespace hs::db
