#include "core/data/problem.h"

#include "core/data/words.h"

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
    const std::string what = (problem.column.empty() ? "" : problem.column + ": ") + problem.message;
    return text + (problem.isError() ? say("error: %1", what) : say("warning: %1", what));
}

} // namespace hs
