#include "app/analysis/unread_files.h"

#include "db/sources/sources.h"

#include <charconv>
#include <map>
#include <optional>
#include <string_view>

namespace hs::app {
namespace {

/// Before the file's path. The property's value is the line, a space, and the message.
constexpr std::string_view unreadPrefix = "unread/";

} // namespace

db::ChangeSet noteUnreadFiles(const db::ProjectState& state, const std::vector<Problem>& problems,
                              const std::function<bool(const std::string& path)>& isSettled) {
    std::map<std::string, std::optional<std::string>> values;
    for (const Problem& known : unreadFilesOf(state)) {
        if (isSettled(known.file)) {
            values[known.file] = std::nullopt;
        }
    }
    for (const Problem& problem : problems) {
        if (problem.table.empty() && db::isSourceFile(problem.file)) {
            values[problem.file] = std::to_string(problem.line) + " " + problem.message;
        }
    }
    db::ChangeSet set;
    for (const auto& [path, value] : values) {
        const std::string name = std::string(unreadPrefix) + path;
        if (const std::string* old = entryOf(state.properties, name); old == nullptr || *old != value) {
            set.changes.emplace_back(db::SwapProperty{name, value});
        }
    }
    return set;
}

std::vector<Problem> unreadFilesOf(const db::ProjectState& state) {
    std::vector<Problem> problems;
    for (const auto& [name, value] : state.properties) {
        if (name.starts_with(unreadPrefix)) {
            Problem& problem = problems.emplace_back(Problem{.severity = Severity::Warning,
                                                             .code = "unread-file",
                                                             .message = value.substr(value.find(' ') + 1),
                                                             .file = name.substr(unreadPrefix.size())});
            std::from_chars(value.data(), value.data() + value.size(), problem.line);
        }
    }
    return problems;
}

} // namespace hs::app
