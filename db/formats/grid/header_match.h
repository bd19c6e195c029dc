#pragma once

#include "core/schema/table_schema.h"

#include <map>
#include <string>
#include <string_view>

namespace hs::db {

/// Their header, folded, to our column's name. An empty name keeps the column as the designer's own.
using ColumnMap = std::map<std::string, std::string>;

enum class MatchKind { None, Mapped, Name, Alias, NearMiss, Repeated, SwitchedOff };

struct HeaderMatch {
    /// Null for a column that is the designer's own; for a repeated one too.
    const Column* column = nullptr;
    MatchKind kind = MatchKind::None;
    /// For a repeated header, the column that it names again.
    const Column* repeats = nullptr;
};

/// Matches each header with at most one of the schema's columns: by the map, by name, by alias, then by a near miss.
/// A type in a header is passed over. One that begins with # or // is switched off, and matches only by the map.
std::vector<HeaderMatch> matchHeaders(const TableSchema& schema, const std::vector<std::string>& headers,
                                      const ColumnMap& map);

std::size_t countMatched(const std::vector<HeaderMatch>& matches);

/// The table that these headers clearly belong to, for a file whose name says nothing.
const TableSchema* schemaByHeaders(const std::vector<std::string>& headers, const ColumnMap& map);

// The types that games' files give their columns, in a row of their own or in the header.

bool isNumberType(std::string_view cell);
/// List<int>, int[] and enum:Grade are types too.
bool isType(std::string_view cell);

/// Hp, for Hp:int, Hp (float), Hp|int or int Hp. A unit, as in Time(min), stays: it changes what the numbers mean.
std::string_view withoutType(std::string_view header);

} // namespace hs::db
