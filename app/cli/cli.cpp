#include "app/cli/help.h"
#include "app/cli/invocation.h"
#include "app/cli/lab_session.h"
#include "app/cli/subcommand.h"
#include "app/lab/runs/worker.h"
#include "app/playtest/bundle.h"
#include "core/base/text.h"
#include "db/store/backups.h"

#include <QCoreApplication>
#include <QDir>
#include <QScopeGuard>

#include <csignal>
#include <iostream>
#include <new>
#include <optional>
#include <ostream>

namespace hs::cli {
namespace {

ExitStatus runSubcommand(Subcommand command, const QStringList& arguments, std::ostream& out, std::ostream& err) {
    command.options += {{"json", "Print the result as JSON."}, {{"h", "help"}, "Print this help."}};
    QCommandLineParser parser;
    parser.addOptions(command.options);
    const Invocation call{parser, out, err};
    // Said at the end, once the project has closed and its writing thread with it.
    std::optional<Problem> noBackup;
    const auto sayNoBackup = qScopeGuard([&] {
        if (noBackup) {
            noBackup->severity = Severity::Warning;
            call.report({*noBackup});
        }
    });
    const db::BackupWatch backups([&](const db::Error& failure) { noBackup = app::toProblem(failure); });
    try {
        if (!parser.parse(arguments)) { // The command's name stands where the parser expects the program's.
            throw UsageError(parser.errorText().toStdString());
        }
        if (call.has("help")) {
            out << helpFor(command);
            return ExitStatus::Done;
        }
        const QStringList given = parser.positionalArguments();
        if (given.size() < command.operands.size() && !command.operands[given.size()].startsWith('[')) {
            throw UsageError(command.operands[given.size()].toStdString() + " is missing.");
        }
        if (given.size() > command.operands.size() && !command.operands.join(' ').endsWith("...")) {
            throw UsageError(inQuotes(given[command.operands.size()].toStdString()) + " is one argument too many.");
        }
        if (given.contains(QString()) && (!command.operands.contains("TEXT") || given.front().isEmpty())) {
            throw UsageError("An argument is empty.");
        }
        return command.run(call);
    } catch (const UsageError& error) {
        err << "hordesmith-cli: " << error.what() << "\nUsage: " << command.usage()
            << "    (--help lists the options)\n";
        return ExitStatus::WrongUsage;
    } catch (const lab::Cancelled& stop) {
        err << "\nStopped"
            << (stop.partial.runs() > 0 ? " after " + CliText::tr("%n run(s)", nullptr, stop.partial.runs()) +
                                              ", with " + std::to_string(stop.partial.wins()) + " won"
                                        : "")
            << ". Nothing was written.\n";
        return ExitStatus::Interrupted;
    } catch (const db::Error& error) {
        call.report({app::toProblem(error)});
        call.print(problemsJson({app::toProblem(error)}), "");
        return ExitStatus::Refused;
    } catch (const std::bad_alloc&) {
        err << "hordesmith-cli: error: There is not enough memory for this. Close other programs, or split the largest "
               "table.\n";
        return ExitStatus::Refused;
    }
}

/// Makes the installation that this program is part of relocatable.
ExitStatus runCarryLibraries(const Invocation& /*call*/) {
    const QDir home(QCoreApplication::applicationDirPath());
    app::carryLibraries(
        {home.filePath("hordesmith"), home.filePath("hordesmith-cli"), home.filePath("hordesmith-play")},
        QDir::cleanPath(home.filePath("..")));
    return ExitStatus::Done;
}

} // namespace

ExitStatus runCommandLine(const QStringList& arguments, std::ostream& out, std::ostream& err) {
    const std::vector<Subcommand> commands = subcommands();
    const QString name = arguments.value(0);
    if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
        out << (name == "--version" ? "hordesmith-cli " HORDESMITH_VERSION "\n" : overview(commands));
        return ExitStatus::Done;
    }
    // The next three are for the build and the lab, and are not listed.
    if (name == "man-page") {
        out << manPage(commands);
        return ExitStatus::Done;
    }
    if (name == "carry-libraries") {
        return runSubcommand({name, {}, "Carry the libraries.", {}, runCarryLibraries}, arguments, out, err);
    }
    if (name == "worker") {
        std::signal(SIGINT, SIG_IGN); // Ctrl-C reaches the whole group, and is the parent's to answer.
        lab::serveAsWorker(std::cin, out);
        return ExitStatus::Done;
    }
    std::vector<std::string> names;
    for (const Subcommand& command : commands) {
        if (command.name == name) {
            return runSubcommand(command, arguments, out, err);
        }
        names.push_back(command.name.toStdString());
    }
    if (!name.isEmpty()) {
        err << "hordesmith-cli: " << inQuotes(name.toStdString()) << " is not a command."
            << suggestion(name.toStdString(), names) << "\n\n";
    }
    err << overview(commands);
    return ExitStatus::WrongUsage;
}

} // namespace hs::cli
