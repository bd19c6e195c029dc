#include "app/cli/cli.h"

#include "app/analysis/analyzer.h"
#include "app/cli/command.h"
#include "app/cli/terminal_text.h"
#include "app/lab/runs/lab.h"
#include "app/lab/runs/worker.h"
#include "app/playtest/bundle.h"
#include "db/store/backups.h"

#include <QCoreApplication>
#include <QDir>

#include <csignal>
#include <iostream>
#include <new>

namespace hs::cli {

/// In the order of the help. Each line names the function that ends a file in commands/.
std::vector<Command> listedCommands() {
    std::vector<Command> all;
#define HS_ADD_COMMANDS(function)                                                                                      \
    extern std::vector<Command> function();                                                                            \
    std::ranges::copy(function(), std::back_inserter(all))
    HS_ADD_COMMANDS(fileCommands);
    HS_ADD_COMMANDS(tableCommands);
    HS_ADD_COMMANDS(columnCommands);
    HS_ADD_COMMANDS(thingCommands);
    HS_ADD_COMMANDS(libraryCommands);
    HS_ADD_COMMANDS(chartCommands);
    HS_ADD_COMMANDS(viewCommands);
    HS_ADD_COMMANDS(stageCommands);
    HS_ADD_COMMANDS(projectCommands);
    HS_ADD_COMMANDS(forecastCommands);
    HS_ADD_COMMANDS(designCommands);
    HS_ADD_COMMANDS(weaponCommands);
    HS_ADD_COMMANDS(batchCommands);
    HS_ADD_COMMANDS(labCommands);
    HS_ADD_COMMANDS(overviewCommands);
    HS_ADD_COMMANDS(recordCommands);
    HS_ADD_COMMANDS(realRunCommands);
    HS_ADD_COMMANDS(myGameCommands);
    HS_ADD_COMMANDS(teamCommands);
#undef HS_ADD_COMMANDS
    return all;
}

namespace {

std::string overview() {
    const Grid rows =
        transformed(listedCommands(), [](const Command& c) { return std::vector{"  " + c.usage(), c.summary}; });
    return "Usage: hordesmith-cli COMMAND [OPTIONS]\n\n" + formatGrid(rows) +
           "\nhordesmith-cli COMMAND --help lists a command's options.\n";
}

/// A line of text, which no dot or quote at its start can turn into a request.
std::string roffLine(const std::string& text) {
    return "\\&" + QString::fromStdString(text).replace('\\', "\\e").replace('-', "\\-").toStdString() + '\n';
}

/// The man page's section COMMANDS. installer/hordesmith-cli.1.in has the rest.
ExitStatus runManPage(const Invocation& call) {
    std::string roff;
    for (const Command& command : listedCommands()) {
        roff += ".SS " + roffLine(command.usage()) + roffLine(command.summary);
        for (const Option* option : command.call->options) {
            roff += ".TP\n.B " + roffLine(option->name + ' ' + option->valueName) + roffLine(option->help);
        }
    }
    return call.print(roff, roff);
}

ExitStatus runCarryLibraries(const Invocation& /*call*/) {
    const QDir home(QCoreApplication::applicationDirPath());
    app::carryLibraries(
        {home.filePath("hordesmith"), home.filePath("hordesmith-cli"), home.filePath("hordesmith-play")},
        QDir::cleanPath(home.filePath("..")));
    return ExitStatus::Done;
}

ExitStatus runWorker(const Invocation& call) {
    std::signal(SIGINT, SIG_IGN); // Ctrl-C reaches the whole process group, and the parent answers it.
    lab::serveAsWorker(std::cin, *call.outStream);
    return ExitStatus::Done;
}

/// Turns what the command throws into a message and an exit status.
ExitStatus runCommand(const Command& command, const QStringList& arguments) {
    const Invocation& call = *command.call;
    const std::string usage = "Usage: hordesmith-cli " + command.usage() + " [OPTIONS]";
    try {
        if (const std::optional<std::string> options = parseArguments(command, arguments)) {
            *call.outStream << usage << '\n' << command.summary << '\n' << *options;
            return ExitStatus::Done;
        }
        return command.run();
    } catch (const UsageError& error) {
        call.err() << "hordesmith-cli: " << error.what() << '\n' << usage << "    (--help lists the options)\n";
        return ExitStatus::WrongUsage;
    } catch (const lab::Cancelled& stop) {
        const std::string played = " after " + CliText::tr("%n run(s)", nullptr, stop.partial.runs()) + ", with " +
                                   std::to_string(stop.partial.wins()) + " won";
        call.err() << "\nStopped" << (stop.partial.runs() > 0 ? played : "") << ". Nothing was written.\n";
        return ExitStatus::Interrupted;
    } catch (const db::Error& error) {
        call.report({app::toProblem(error)});
        return call.print(app::problemsJson({app::toProblem(error)}), "", false);
    } catch (const std::bad_alloc&) {
        call.err() << "hordesmith-cli: error: There is not enough memory for this. Close other programs, or split the "
                      "largest table.\n";
        return ExitStatus::Refused;
    }
}

} // namespace

ExitStatus runCommandLine(const QStringList& arguments, std::ostream& out, std::ostream& err) {
    const std::string name = arguments.value(0).toStdString();
    if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
        out << (name == "--version" ? "hordesmith-cli " HORDESMITH_VERSION "\n" : overview());
        return ExitStatus::Done;
    }
    const auto commandName = [](const Command& command) { return command.words.front().toStdString(); };
    std::vector<Command> commands = listedCommands();
    const std::vector<std::string> listed = transformed(commands, commandName);
    // These serve the build and the lab, so the help leaves them out.
    commands.emplace_back("man-page", "Describe the commands in roff.", runManPage);
    commands.emplace_back("carry-libraries", "Make this installation relocatable.", runCarryLibraries);
    commands.emplace_back("worker", "Play the runs that standard input asks for.", runWorker);
    const auto found = std::ranges::find(commands, name, commandName);
    if (found == commands.end()) {
        const std::string cause = inQuotes(name) + " is not a command." + suggestion(name, listed);
        err << (name.empty() ? "" : "hordesmith-cli: " + cause + "\n\n") << overview();
        return ExitStatus::WrongUsage;
    }
    found->call->outStream = &out;
    found->call->errStream = &err;
    // A failed backup is reported at the end, once the project has closed and its writing thread has ended.
    std::optional<Problem> failedBackup;
    const db::BackupWatch watch([&](const db::Error& failure) { failedBackup = app::toProblem(failure); });
    const ExitStatus status = runCommand(*found, arguments.mid(1));
    if (failedBackup) {
        failedBackup->severity = Severity::Warning;
        found->call->report({*failedBackup});
    }
    return status;
}

} // namespace hs::cli
