#include "db/formats/grid/header_match.h"

#include "core/model/tables/built_in_schemas.h"
#include "db/base/names.h"
#include "db/model/namesakes.h"

#include <algorithm>
#include <set>

namespace hs::db {
namespace {

/// One slip, or two in a long name. More would take MaxAlive for MinAlive.
bool isNearMiss(const std::string& header, const std::string& name) {
    return name.size() >= 5 && header.size() <= name.size() + 2 && name.size() <= header.size() + 2 &&
           editDistance(header, name) <= (name.size() >= 13 ? 2U : 1U);
}

bool hasCommentMark(const std::string& header) {
    return trimmed(header).starts_with('#') || trimmed(header).starts_with("//");
}

/// A mark may also make the whole line a comment to the game's reader: it does where all headers have one, or where
/// the line begins with it and goes on with a space or with a key.
std::vector<bool> switchedOffHeaders(const TableSchema& schema, const std::vector<std::string>& headers) {
    std::vector<bool> off(headers.size());
    if (std::ranges::all_of(
            headers, [](const std::string& header) { return hasCommentMark(header) || trimmed(header).empty(); })) {
        return off;
    }
    std::transform(headers.begin(), headers.end(), off.begin(), hasCommentMark);
    if (off.front()) {
        const Column* first = schema.findColumn(withoutType(headers.front()));
        const bool isNamedAgain = std::any_of(headers.begin() + 1, headers.end(), [&](const std::string& header) {
            return !hasCommentMark(header) && schema.findColumn(withoutType(header)) == first;
        });
        const std::string_view text = trimmed(headers.front());
        const bool isSpaced = text.starts_with("# ") || text.starts_with("// ");
        off.front() = first == nullptr || isNamedAgain || !(first->isKey || isSpaced);
    }
    return off;
}

/// Tags2 or Tags[0].
bool isNumbered(const std::string& header, const std::string& name) {
    return header.size() > name.size() && header.starts_with(name) &&
           header.find_first_not_of("0123456789", name.size()) == std::string::npos;
}

} // namespace

std::vector<HeaderMatch> matchHeaders(const TableSchema& schema, const std::vector<std::string>& headers,
                                      const ColumnMap& map) {
    const auto folded = transformed(headers, foldedName);
    const auto names = transformed(headers, [](const std::string& header) { return foldedName(withoutType(header)); });
    const std::vector<bool> off = switchedOffHeaders(schema, headers);
    std::vector<HeaderMatch> matches(headers.size());
    const auto isTaken = [&](const Column* column) {
        return std::ranges::count(matches, column, &HeaderMatch::column) > 0;
    };
    const auto matchOf = [&](const Column* column, MatchKind kind) {
        return column != nullptr && isTaken(column) ? HeaderMatch{nullptr, MatchKind::Repeated, column}
                                                    : HeaderMatch{column, kind};
    };
    // The map's keys are folded, so Hp and #Hp have one entry, which is meant for the one that is not switched off.
    std::set<std::string> live;
    for (std::size_t i = 0; i < headers.size(); ++i) {
        live.insert(off[i] ? "" : folded[i]);
    }
    for (std::size_t i = 0; i < headers.size(); ++i) {
        matches[i].kind = off[i] ? MatchKind::SwitchedOff : MatchKind::None;
        auto mapped = map.find(map.contains(folded[i]) ? folded[i] : composed(folded[i]));
        mapped = mapped != map.end() ? mapped : map.find(names[i]);
        if (mapped != map.end() && !folded[i].empty() && !(off[i] && live.contains(folded[i]))) {
            if (const Column* column = schema.findColumn(mapped->second); column != nullptr || mapped->second.empty()) {
                matches[i] = matchOf(column, MatchKind::Mapped);
            }
        }
    }
    const auto claim = [&](const Column& column, MatchKind kind, const std::string& name) {
        const std::string wanted = foldedName(name);
        const bool wasFree = !isTaken(&column);
        for (std::size_t i = 0; wasFree && i < headers.size(); ++i) {
            if (matches[i].kind == MatchKind::None &&
                (kind == MatchKind::NearMiss
                     ? isNearMiss(names[i], wanted)
                     : names[i] == wanted || (column.type == CellType::List && isNumbered(names[i], wanted)))) {
                matches[i] = matchOf(&column, kind);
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
        // A game's Weight is no slip for our Height, and its Armour was always its own.
        if (!isYoungColumn(&column)) {
            claim(column, MatchKind::NearMiss, column.name);
        }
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
        std::ranges::count_if(matches, [](const HeaderMatch& m) { return m.column != nullptr; }));
}

const TableSchema* schemaByHeaders(const std::vector<std::string>& headers, const ColumnMap& map) {
    const TableSchema* best = nullptr;
    std::size_t mostMatched = 1;
    for (const TableSchema& schema : builtInSchemas()) {
        const std::vector<HeaderMatch> matches = matchHeaders(schema, headers, map);
        std::size_t keys = 0;
        std::ptrdiff_t standard = 0;
        for (const HeaderMatch& match : matches) {
            // An alias such as Id says too little about what a table is.
            keys += match.column != nullptr && match.column->isKey && match.kind != MatchKind::Alias ? 1 : 0;
            standard += match.column != nullptr && match.column->isStandard ? 1 : 0;
        }
        const auto allStandard = std::ranges::count_if(schema.columns, [](const Column& c) { return c.isStandard; });
        // These share their keys, and many columns, with the older tables and with most games' own.
        if (isYoungTable(schema.name) && !schema.name.starts_with(nameOf(TableId::View)) &&
            (countMatched(matches) < headers.size() || standard < allStandard)) {
            continue;
        }
        // Key and Value would fit any game's settings or translations.
        if (schema.id != TableId::Setting && keys == schema.keyCount() && 2 * standard >= allStandard &&
            countMatched(matches) > mostMatched) {
            best = &schema;
            mostMatched = countMatched(matches);
        }
    }
    return best;
}

bool isNumberType(std::string_view cell) {
    static const std::set<std::string> types{"int",   "integer", "long",  "short",  "byte",   "uint",
                                             "int32", "int64",   "float", "double", "number", "decimal"};
    return types.contains(foldedName(cell)) && cell.find('[') == std::string_view::npos;
}

bool isType(std::string_view cell) {
    static const std::set<std::string> types{"string", "str",   "text",     "bool",    "boolean", "enum",
                                             "list",   "array", "datetime", "vector2", "vector3", "ref"};
    const std::string_view first = cell.substr(0, cell.find_first_of("<[(:,#"));
    return isNumberType(first) || types.contains(foldedName(first));
}

std::string_view withoutType(std::string_view header) {
    header = trimmed(header);
    if (const std::size_t mark = header.find_first_of(":|([<{@#/\r\n", 1); mark != std::string_view::npos) {
        const std::string_view type =
            header.substr(std::min(header.find_first_not_of(":|([<{@#/ \r\n", mark), header.size()));
        if (isType(type.substr(0, type.find('|')))) {
            return trimmed(header.substr(0, mark));
        }
    }
    // In front only as code spells them, since Text Color or Long Range is a name.
    for (const std::string_view type : {"int", "float", "double", "bool", "string"}) {
        const std::size_t open = header.starts_with('(') || header.starts_with('[') ? 1 : 0;
        const std::size_t end = open + type.size();
        if (header.substr(open).starts_with(type) && header.find_first_of(" :|)]", end) == end) {
            return trimmed(header.substr(end + 1));
        }
    }
    return header;
}

} // namespace hs::db
