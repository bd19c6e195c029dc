#include "core/data/problem.h"

#include <algorithm>

namespace hs {

std::size_t countErrors(std::span<const Problem> problems) {
    return static_cast<std::size_t>(
        std::count_if(problems.begin(), problems.end(), [](const Problem& p) { return p.isError(); }));
}

std::string formatProblem(const Problem& problem) {
    std::string text = problem.file.empty() ? problem.table : problem.file;
    if (problem.line > 0) {
        text += ":" + std::to_string(problem.line);
    }
    text += text.empty() ? "" : ": ";
    text += problem.isError() ? "error: " : "warning: ";
    return text + (problem.column.empty() ? "" : problem.column + ": ") + problem.message;
}

} // namespace hs
