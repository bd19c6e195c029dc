// The only file that includes CLI11.

#include "app/cli/command.h"
#include "core/base/text.h"

#include <CLI/CLI.hpp>

namespace hs::cli {

namespace {

/// Hides three forms from CLI11 behind a NUL, which no real argument can hold. It would split "[a,b]" into a list, give
/// "--sheet=" the next argument as its value, and keep the = of "-o=FILE".
std::string escaped(QString argument) {
    if (argument.startsWith('-') && argument.indexOf('=') == 2) {
        argument.insert(2, QChar());
    }
    return (argument.endsWith(']') || argument.endsWith('=') ? argument + QChar() : argument).toStdString();
}

QStringList unescaped(const std::vector<std::string>& values) {
    QStringList list;
    for (const std::string& value : values) {
        list += QString::fromStdString(value).mid(value.starts_with({"\0=", 2}) ? 2 : 0).remove(QChar());
    }
    return list;
}

void checkPositionals(const QStringList& wanted, const QStringList& given) {
    if (given.size() < wanted.size() && !wanted[given.size()].startsWith('[')) {
        throw UsageError(wanted[given.size()].toStdString() + " is missing.");
    }
    if (given.size() > wanted.size() && !wanted.join(' ').endsWith("...")) {
        throw UsageError(inQuotes(given[wanted.size()].toStdString()) + " is one argument too many.");
    }
    if (given.contains(QString()) && (!wanted.contains("TEXT") || given.front().isEmpty())) {
        throw UsageError("An argument is empty.");
    }
}

} // namespace

std::optional<std::string> parseArguments(const Command& command, const QStringList& arguments) {
    Invocation& call = *command.call;
    // One App for one command: among subcommands, CLI11 would take an argument such as "set" for the next command.
    CLI::App app;
    app.allow_extras()->allow_windows_style_options(false)->set_help_flag();
    app.option_defaults()->take_all();
    std::vector<std::string> names{"--json", "--help"};
    for (const Option* option : call.options) {
        (option->valueName.empty() ? app.add_flag(option->spellings) : app.add_option(option->spellings))
            ->option_text(option->valueName)
            ->description(option->help);
        names.push_back(option->name);
    }
    app.add_flag("--json", call.wantsJson, "Print the result as JSON.");
    const CLI::Option* help = app.add_flag("-h,--help")->description("Print this help.");
    const CLI::Option* positionals = app.add_option("positionals")->expected(-1)->group("");
    const QStringList reversed(arguments.rbegin(), arguments.rend()); // CLI11 reads from the back.
    try {
        app.parse(transformed(reversed, escaped));
    } catch (const CLI::ArgumentMismatch&) {
        throw UsageError(arguments.back().toStdString() + " needs a value after it.");
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    for (const QString& unknown : unescaped(app.remaining())) {
        if (const std::string name = unknown.section('=', 0, 0).toStdString(); name != "--") {
            throw UsageError(inQuotes(name) + " is not an option of this command." + suggestion(name, names));
        }
    }
    if (help->count() > 0) {
        CLI::Formatter formatter;
        formatter.column_width(24);
        return formatter.make_groups(&app, CLI::AppFormatMode::Normal);
    }
    for (Option* option : call.options) {
        option->values = unescaped(app.get_option(option->name)->results());
        if (option->valueName.empty() && option->values.count("true") < option->values.size()) {
            throw UsageError(option->name + " takes no value. Give it alone, or leave it out.");
        }
    }
    call.positionals = unescaped(positionals->results());
    checkPositionals(command.words.mid(1), call.positionals);
    return std::nullopt;
}

} // namespace hs::cli
