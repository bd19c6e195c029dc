#pragma once

#include "core/base/ids.h"

#include <optional>
#include <span>

namespace hs {

enum class Severity { Error, Warning };

/// Something wrong with the data, and where.
struct Problem {
    Severity severity = Severity::Error;
    /// A stable name for scripts, such as `unknown-monster`.
    std::string code{};
    /// The value found, and the fix.
    std::string message{};
    std::string table{};
    std::optional<RowId> row{};
    std::string column{};
    /// The place in a file, filled in by whoever knows the table's layout. Lines and rows count from 1; 0 is none.
    std::string file{};
    std::size_t line = 0;
    std::size_t rowNumber = 0;

    bool isError() const { return severity == Severity::Error; }
    bool operator==(const Problem&) const = default;
};

std::size_t countErrors(std::span<const Problem> problems);

/// `Stage.csv:3: error: DurationSec: ...`
std::string formatProblem(const Problem& problem);

} // namespace hs
