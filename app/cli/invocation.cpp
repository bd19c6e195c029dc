#include "app/cli/invocation.h"

#include "core/base/text.h"
#include "db/edit/assignment.h"
#include "db/formula/calculator.h"

#include <limits>
#include <ostream>

namespace hs::cli {
namespace {

/// In a terminal's columns, of which Hangul and other East Asian characters take two.
std::size_t displayWidth(const std::string& text) {
    std::size_t width = 0;
    for (const QChar c : QString::fromStdString(text)) {
        const char16_t u = c.unicode();
        width += (u >= 0x2E80 && u <= 0xD7A3) || (u >= 0xFF01 && u <= 0xFF60) ? 2 : 1;
    }
    return width;
}

} // namespace

std::int64_t Invocation::integer(const char* option, std::int64_t min, std::int64_t max) const {
    bool valid = false;
    const std::int64_t value = parser.value(QLatin1String(option)).toLongLong(&valid);
    if (!valid || value < min || value > max) {
        throw UsageError("--" + std::string(option) + " needs a whole number from " + std::to_string(min) + " to " +
                         std::to_string(max) + (has(option) ? ", not " + inQuotes(text(option)) : "") + ".");
    }
    return value;
}

void Invocation::print(const Json& json, const std::string& plain) const {
    out << (has("json") ? json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n" : plain);
}

void Invocation::report(const std::vector<Problem>& problems) const {
    std::string lines;
    for (const Problem& problem : problems) {
        lines += formatProblem(problem) + '\n';
    }
    err << lines;
}

Json problemsJson(const std::vector<Problem>& problems) {
    const auto orNull = [](std::size_t number) { return number > 0 ? Json(number) : Json(); };
    Json list = Json::array();
    for (const Problem& p : problems) {
        list.push_back({{"severity", p.isError() ? "error" : "warning"},
                        {"code", p.code},
                        {"table", p.table},
                        {"row", orNull(p.rowNumber)},
                        {"column", p.column},
                        {"message", p.message},
                        {"file", p.file},
                        {"line", orNull(p.line)}});
    }
    return {
        {"errors", countErrors(problems)}, {"warnings", problems.size() - countErrors(problems)}, {"problems", list}};
}

StageId stageOption(const Invocation& call) {
    if (!call.has("stage")) {
        throw UsageError("--stage ID is missing.");
    }
    return StageId{
        static_cast<int>(call.integer("stage", std::numeric_limits<int>::min(), std::numeric_limits<int>::max()))};
}

std::string dumpJson(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string formatGrid(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t c = 0; c < row.size(); ++c) {
            widths[c] = std::max(widths[c], displayWidth(row[c]));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t c = 0; c < row.size(); ++c) {
            line += row[c] + std::string(widths[c] - displayWidth(row[c]) + 2, ' ');
        }
        std::ranges::replace_if(line, [](char c) { return c >= 0 && c < ' '; }, ' ');
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

db::ChangeSet applyAssignments(db::ProjectState& state, const QStringList& assignments,
                               std::vector<Problem>& problems) {
    db::ChangeSet all{"Set " + CliText::tr("%n cell(s)", nullptr, assignments.size())};
    for (const QString& text : assignments) {
        const std::optional<db::Assignment> assignment = db::parseAssignment(text.toStdString());
        if (!assignment) {
            throw UsageError(inQuotes(text.toStdString()) +
                             " is not Table[key].Column=VALUE (or *= or +=), such as 'Monster[Bat].Hp=12'.");
        }
        try {
            db::ChangeSet changes = db::assign(state, *assignment);
            all.append(changes);
            changes.swapWith(state);
            db::recalculate(state).swapWith(state);
        } catch (const db::Error& error) {
            problems.push_back(app::toProblem(error));
        }
    }
    return all;
}

} // namespace hs::cli
