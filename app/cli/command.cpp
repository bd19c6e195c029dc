#include "app/cli/command.h"

#include "app/cli/terminal_text.h"
#include "app/present/describe.h"
#include "core/base/limits.h"
#include "core/schema/cell.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace hs::cli {

Option::Option(Invocation* owner, const QString& syntax, std::string description, QString defaultValue)
    : spellings(syntax.section(' ', 0, 0).toStdString()), name(spellings.substr(spellings.find("--"))),
      valueName(syntax.section(' ', 1).toStdString()), help(std::move(description)),
      byDefault(std::move(defaultValue)) {
    owner->options.push_back(this);
}

const Option& Option::required() const {
    return isSet() ? *this : throw UsageError(name + " " + valueName + " is missing.");
}

void Option::refuse(const std::string& wanted, const std::string& found) const {
    throw UsageError(name + " needs " + wanted + ", not " + inQuotes(found) + ".");
}

std::vector<std::string> Option::texts() const {
    return toStdStrings(values);
}

Value Option::cell(const Column& column) const {
    const ParsedCell parsed = parseCell(column, text(), DecimalMark::Point);
    return parsed.error.empty() ? parsed.value : throw UsageError(name + ": " + parsed.error);
}

std::optional<std::int64_t> Option::longInteger(std::int64_t min, std::int64_t max) const {
    bool isNumber = false;
    const std::int64_t found = value().toLongLong(&isNumber);
    if (isSet() && (!isNumber || found < min || found > max)) {
        refuse("a whole number from " + std::to_string(min) + " to " + std::to_string(max), text());
    }
    return isNumber ? std::optional(found) : std::nullopt;
}

std::optional<int> Option::integer(int min, int max) const {
    const std::optional<std::int64_t> found = longInteger(min, max);
    return found ? std::optional(static_cast<int>(*found)) : std::nullopt;
}

std::optional<double> Option::number(double min, double max) const {
    const std::optional<double> found = numberIn(nullptr, value().remove('%').toStdString(), DecimalMark::Point);
    if (isSet() && (!found || *found < min || *found > max)) {
        refuse(std::isinf(max) ? "a number" : "a number from " + formatNumber(min) + " to " + formatNumber(max),
               text());
    }
    return found;
}

std::optional<double> Option::seconds() const {
    const std::optional<double> found = toNumber(cell({.type = CellType::Duration, .min = 0, .max = limits::stageSec}));
    return found || !isSet() ? found : throw UsageError(name + ": Give a time such as 90 or 01:30.");
}

ExitStatus Invocation::print(const Json& json, const std::string& plain, bool succeeded) const {
    const auto dumped = [](const Json& result) {
        return result.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
    };
    if (!restsOnGuess) {
        *outStream << (wantsJson ? dumped(json) : plain);
    } else if (wantsJson) {
        Json marked = json;
        if (marked.is_object()) {
            marked["guess"] = true;
        }
        *outStream << dumped(marked);
    } else {
        *outStream << plain << (plain.empty() ? "" : app::guessNotice() + " The command `views` shows it.\n");
    }
    return succeeded ? ExitStatus::Done : ExitStatus::Refused;
}

void Invocation::report(const std::vector<Problem>& problems) const {
    err() << linesOf(problems, formatProblem);
}

} // namespace hs::cli
