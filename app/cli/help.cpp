#include "app/cli/help.h"

namespace hs::cli {
namespace {

/// A line of text, which no dot or quote at its start can turn into a request.
std::string roffLine(QString text) {
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-").toStdString() + '\n';
}

} // namespace

std::string overview(const std::vector<Subcommand>& commands) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(commands.size());
    for (const Subcommand& command : commands) {
        rows.push_back({"  " + (QStringList(command.name) + command.operands).join(' ').toStdString(),
                        command.summary.toStdString()});
    }
    return "Usage: hordesmith-cli COMMAND [OPTIONS]\n\n" + formatGrid(rows) +
           "\nhordesmith-cli COMMAND --help lists a command's options.\n";
}

std::string helpFor(const Subcommand& command) {
    std::vector<std::vector<std::string>> rows;
    for (const QCommandLineOption& option : command.options) {
        rows.push_back({("  --" + option.names().back() + " " + option.valueName()).toStdString(),
                        option.description().toStdString()});
    }
    return "Usage: " + command.usage() + "\n" + command.summary.toStdString() + "\n\n" + formatGrid(rows);
}

std::string manPage(const std::vector<Subcommand>& commands) {
    std::string page = R"(.TH HORDESMITH-CLI 1 "" Hordesmith
.SH NAME
hordesmith\-cli \- edit, forecast and simulate a survivor-like game's tables
.SH SYNOPSIS
.B hordesmith\-cli
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
Does what the workbench does, with no display. Every command takes \-\-json and \-\-help.
A CELL is Table[key].Column, and * in a key matches all.
.SH COMMANDS
)";
    for (const Subcommand& command : commands) {
        page += ".SS " + roffLine((QStringList(command.name) + command.operands).join(' ')) + roffLine(command.summary);
        for (const QCommandLineOption& option : command.options) {
            page += ".TP\n.B " + roffLine("--" + option.names().back() + ' ' + option.valueName()) +
                    roffLine(option.description());
        }
    }
    return page + R"(.SH EXIT STATUS
0 when done, 1 when the data was refused or a check failed, 2 for wrong usage, and 130 after Ctrl-C.
.SH SEE ALSO
.BR hordesmith (1),
.BR hordesmith\-play (1),
and the manual in share/doc/hordesmith.
)";
}

} // namespace hs::cli
