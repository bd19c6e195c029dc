#pragma once

#include "core/model/tables/built_in_schemas.h"
#include "core/schema/problem.h"

#include <utility>

namespace hs {

/// A cell of a built-in table.
struct ProblemPlace {
    TableId table{};
    std::optional<RowId> row{};
    /// None: the table's first column.
    std::optional<ColumnHandle> column{};
};

/// `code` is a stable name for scripts. `message` gives the value found, and the fix.
inline Problem warningAt(const ProblemPlace& place, std::string code, std::string message) {
    const std::string& column = place.column ? nameOf(*place.column) : schemaOf(place.table).columns.front().name;
    return {Severity::Warning, std::move(code), std::move(message), nameOf(place.table), place.row, column};
}

inline Problem errorAt(const ProblemPlace& place, std::string code, std::string message) {
    Problem problem = warningAt(place, std::move(code), std::move(message));
    problem.severity = Severity::Error;
    return problem;
}

} // namespace hs
