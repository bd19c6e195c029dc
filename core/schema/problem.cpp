#include "core/schema/problem.h"

#include "core/base/translation.h"

#include <algorithm>

namespace hs {

std::size_t countErrors(std::span<const Problem> problems) {
    return static_cast<std::size_t>(std::ranges::count_if(problems, [](const Problem& p) { return p.isError(); }));
}

std::string formatProblem(const Problem& problem) {
    std::string text = problem.file.empty() ? problem.table : problem.file;
    if (problem.line > 0) {
        text += ":" + std::to_string(problem.line);
    }
    text += text.empty() ? "" : ": ";
    const std::string what = (problem.column.empty() ? "" : problem.column + ": ") + problem.message;
    return text + (problem.isError() ? CheckText::tr("error: %1").arg(what) : CheckText::tr("warning: %1").arg(what));
}

} // namespace hs
