#pragma once

// What a command is made of. Each file in commands/ declares some, and cli.cpp lists those files.

#include "app/cli/cli.h"
#include "core/base/lists.h"
#include "core/schema/column.h"
#include "core/schema/problem.h"

#include <nlohmann/json_fwd.hpp>

#include <cmath>
#include <functional>
#include <limits>
#include <memory>
#include <stdexcept>
#include <utility>

namespace hs::cli {

using Json = nlohmann::ordered_json;

/// Ends the command with exit status 2. The message names the cause and the fix.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Invocation;

/// One option of a command, and what the command line gave for it. The readers throw UsageError for a bad value.
struct Option {
    /// `syntax` is "--force", "--stage ID" or "-o,--output FILE". The option enters itself in `owner`.
    Option(Invocation* owner, const QString& syntax, std::string description, QString defaultValue = {});
    Option(const Option&) = delete;
    Option& operator=(const Option&) = delete;

    bool isSet() const { return !values.isEmpty(); }
    explicit operator bool() const { return isSet(); }
    /// Itself, after checking that it was given.
    const Option& required() const;
    [[noreturn]] void refuse(const std::string& wanted, const std::string& found) const;

    /// The last value given, or else the default.
    QString value() const { return isSet() ? values.back() : byDefault; }
    std::string text() const { return value().toStdString(); }
    std::vector<std::string> texts() const;
    /// The value as a cell of that column would read it.
    Value cell(const Column& column) const;

    // These give nothing if the option is absent and has no default.
    std::optional<std::int64_t> longInteger(std::int64_t min, std::int64_t max) const;
    std::optional<int> integer(int min = std::numeric_limits<int>::min(),
                               int max = std::numeric_limits<int>::max()) const;
    /// A % sign is ignored.
    std::optional<double> number(double min = -HUGE_VAL, double max = HUGE_VAL) const;
    /// From 90 or 01:30.
    std::optional<double> seconds() const;

    /// "-o,--output", "--output" and "FILE". A flag has no value name.
    std::string spellings, name, valueName;
    std::string help;
    QString byDefault;
    QStringList values;
};

/// One call of a command: its arguments, and where its output goes. A command declares its options as the members of a
/// struct that derives from this:
///
///     struct NewCall : Invocation {
///         Option sample{this, "--sample", "Fill it with the sample game."};
///     };
struct Invocation {
    std::vector<Option*> options;
    /// The arguments that are no options. The first is usually the project.
    QStringList positionals;
    bool wantsJson = false;
    /// Set when the command reads a project whose views are a guess. print() then says so.
    mutable bool restsOnGuess = false;
    std::ostream* outStream = nullptr;
    std::ostream* errStream = nullptr;

    QString projectPath() const { return positionals.front(); }
    QStringList operands() const { return positionals.mid(1); }
    std::ostream& err() const { return *errStream; }
    /// Prints the result, as `json` under --json and otherwise as `plain`, and gives the exit status.
    ExitStatus print(const Json& json, const std::string& plain, bool succeeded = true) const;
    /// Prints them on standard error.
    void report(const std::vector<Problem>& problems) const;
};

struct Command {
    /// `syntax` is the name and the positional arguments: "import PROJECT PATH...". One in brackets may be left out,
    /// and a last one that ends in ... may be repeated. The type of the handler's parameter gives the options.
    template <class Call>
    Command(const QString& syntax, std::string description, ExitStatus (*handler)(const Call&))
        : words(syntax.split(' ')), summary(std::move(description)), call(std::make_shared<Call>()),
          run([handler, own = static_cast<const Call*>(call.get())] { return handler(*own); }) {}

    std::string usage() const { return words.join(' ').toStdString(); }

    QStringList words;
    std::string summary;
    std::shared_ptr<Invocation> call;
    std::function<ExitStatus()> run;
};

/// Fills in `command.call` from the arguments after the command's name. If they ask for help, it gives the list of
/// options instead. Throws UsageError. It is in argument_parser.cpp.
std::optional<std::string> parseArguments(const Command& command, const QStringList& arguments);

inline std::vector<std::string> toStdStrings(const QStringList& list) {
    return transformed(list, &QString::toStdString);
}

} // namespace hs::cli
