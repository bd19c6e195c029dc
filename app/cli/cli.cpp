#include "app/cli/help.h"
#include "app/cli/invocation.h"
#include "app/cli/lab_session.h"
#include "app/cli/subcommand.h"
#include "app/services/lab/worker.h"
#include "app/services/playtest/bundle.h"
#include "core/data/text.h"

#include <QCoreApplication>
#include <QDir>

#include <csignal>
#include <iostream>
#include <ostream>

namespace hs::cli {
namespace {

std::vector<Subcommand> balanceCommands() {
    using Options = QList<QCommandLineOption>;
    const QCommandLineOption set = setOption();
    const Options run = venueOptions();
    return {
        {"forecast",
         {"PROJECT"},
         "Project a stage's enemy counts and difficulty, or a campaign's in each act.",
         run + Options{{"act", "With the scaling of this act.", "N"}, {"wave", "One wave alone, row by row.", "N"}},
         runForecast},
        {"dodge",
         {"PROJECT"},
         "Check that each boss pattern can be dodged. Fails if one cannot.",
         {{"monster", "One boss monster alone.", "ID"},
          {"phase", "One phase alone.", "N"},
          {"pattern", "One pattern alone.", "NAME"},
          {"reaction-ms", "The reaction time. Default: the setting DodgeReactionSec.", "MS"},
          set},
         runDodge},
        {"cards", {"PROJECT"}, "Print what cards, relics, synergies, contracts and upgrades say.", {set}, runCards},
        {"odds",
         {"PROJECT", "CARD..."},
         "The chance of having been offered the cards by each draw, with full and thin decks.",
         run + Options{{"draws", "Up to this draw. Default 20.", "N", "20"}},
         runOdds},
        {"effects",
         {"PROJECT", "[NAME]..."},
         "List the effect names of a game's own cards, each with its meaning or a guess.",
         {{"accept", "Take the guesses, as EffectReading rows."}, forceOption(), set},
         runEffects},
        {"profile",
         {"PROJECT"},
         "Show your own points, diamonds and upgrades in this game.",
         {{"reset", "Start afresh. The old file is kept as .bak."}},
         runProfile},
    };
}

std::vector<Subcommand> tableCommands() {
    const QCommandLineOption stage("stage", "The stage's StageId. Required.", "ID");
    const QCommandLineOption force = forceOption();
    return {
        {"new",
         {"PROJECT"},
         "Make a project. Never overwrites.",
         {{"sample", "Fill it with the sample game."}},
         runNew},
        {"import",
         {"PROJECT", "PATH..."},
         "Read CSV files, workbooks, maps, pictures, sounds or folders. Makes the project if it is missing.",
         {{"table", "The table for the one file given.", "NAME"},
          {"plain", "Keep the files as plain tables, which the game ignores."},
          {"map", "Read a header as one of our columns; THEIRS= keeps it as your own. Remembered. May be repeated.",
           "THEIRS=OURS"},
          {"encoding", "The files' encoding, instead of detecting it.", "NAME"},
          {"header-row", "The line that holds the header, instead of detecting it. Remembered.", "N"},
          {"scale", "Our value is the file's times this: DurationSec=60 for minutes. Remembered.", "OURS=FACTOR"},
          {"fill", "Every row's value in a column that the file lacks. Remembered.", "OURS=VALUE"},
          {"sheet", "The one sheet to take from a workbook.", "NAME"},
          force,
          {"dry-run", "List what would change, and change nothing."}},
         runImport},
        {"export",
         {"PROJECT", "DIR"},
         "Write the tables as they came in, with the edits.",
         {{"format", "csv (the default), xlsx, json, unity, or assets for the maps, pictures and sounds.", "FORMAT",
           "csv"},
          {"utf8", "Write a file as UTF-8 if its own encoding cannot hold its text."}},
         runExport},
        {"show", {"PROJECT", "TABLE"}, "Print a table.", {{"formulas", "Also show formulas and notes."}}, runShow},
        {"set",
         {"PROJECT", "CELL=VALUE..."},
         "Edit cells: 'Monster[Bat].Hp=12', 'StageMonster[1,*].TotalBudget*=1.5'.",
         {force},
         runSet},
        {"formula",
         {"PROJECT", "CELL|TABLE.COLUMN", "FORMULA"},
         "Give cells or a column a formula. A lone = removes it.",
         {force},
         runFormula},
        {"constant", {"PROJECT", "NAME=VALUE..."}, "Add constants for formulas, or change them.", {force}, runConstant},
        {"note", {"PROJECT", "CELL", "TEXT"}, "Put a note on a cell. A blank one removes it.", {force}, runNote},
        {"rename", {"PROJECT", "TABLE[KEY]", "NEW"}, "Rename a row, and every use of it.", {force}, runRename},
        {"scale",
         {"PROJECT"},
         "Make a time range spawn more or fewer monsters.",
         {stage,
          {"by", "The change in percent: 20, or -10. Required.", "PERCENT"},
          {"from", "The range's start. Default 0.", "TIME"},
          {"to", "The range's end. Default: the stage's.", "TIME"},
          force},
         runScale},
        {"add-waves",
         {"PROJECT"},
         "Add waves that fit their numbers. Makes the stage if it is missing.",
         {stage,
          {"to", "The last wave to add. Default: the next.", "N"},
          {"kind", "Normal, Boss, Bonus or Survival. Default: by number.", "KIND"},
          force},
         runAddWaves},
        {"insert",
         {"PROJECT"},
         "Add a timing template or a squad to a wave.",
         {stage,
          {"wave", "The wave. Required.", "N"},
          {"template", "Even, Rush, Ramp, Boss, or one of the WaveTemplate table.", "NAME"},
          {"monster", "The template's monster. Default: the stage's chaser.", "ID"},
          {"squad", "A SquadId.", "NAME"},
          {"at", "When the squad comes. Default: mid-wave.", "TIME"},
          force},
         runInsert},
        {"add-boss",
         {"PROJECT", "NAME"},
         "Add a boss with one pattern. A sample boss's name copies that.",
         {{"stage", "The stage in which it comes. Default: a new one of its own.", "ID"},
          {"at", "When it comes there.", "TIME"},
          force},
         runAddBoss},
        {"game-reads",
         {"PROJECT", "TABLE[.COLUMN]..."},
         "Export a table or column that the game's files lacked.",
         {{"off", "Make it preview only again."}},
         runGameReads},
        {"map",
         {"FILE"},
         "Describe a Tiled map: its size, layers, walls and start.",
         {{"wall-layer", "Take this layer or group as walls, in place of the guess. May be repeated.", "NAME"},
          {"draw", "Also print the walls: # is a wall, and @ the start."}},
         runMap},
        {"remove", {"PROJECT", "NAME..."}, "Take maps, pictures or sounds out of the project.", {force}, runRemove},
        {"backups", {"PROJECT"}, "List the project's backups, newest first.", {}, runBackups},
        {"restore",
         {"PROJECT", "[N]"},
         "Go back to backup N. Default: the newest that opens. A damaged file is kept.",
         {force},
         runRestore},
        {"check",
         {"PROJECT"},
         "List errors, warnings and missed targets.",
         {{"strict", "Fail on warnings too, and let bots play for their targets."},
          {"targets", "Let bots play for their targets, and list what each target came to."},
          jobsOption()},
         runCheck},
    };
}

std::vector<Subcommand> teamCommands() {
    const QCommandLineOption prefer("prefer", "Settle conflicts for ours or theirs.", "SIDE");
    return {
        {"link",
         {"PROJECT", "FOLDER"},
         "Keep the project and the game's folder in step. Makes the project if it is missing.",
         {prefer},
         runLink},
        {"sync", {"PROJECT"}, "Merge the linked folder's changes in, and write the project's out.", {prefer}, runSync},
        {"unlink", {"PROJECT"}, "End the link. The folder's files stay.", {}, runUnlink},
        {"diff",
         {"OLD", "[NEW]..."},
         "Compare projects, folders or CSV files by key and cell.",
         {{"exit-code", "Fail if they differ."}, {"git", "Take the arguments that git gives a diff driver."}},
         runDiff},
        {"merge",
         {"BASE", "OURS", "THEIRS"},
         "Merge three projects, folders or CSV files into OURS.",
         {{{"o", "output"}, "Write the result here instead.", "PATH"},
          {"name", "The file's real name, if these are temporary copies.", "NAME"},
          prefer},
         runMerge},
        {"git-setup", {"[FOLDER]"}, "Make git merge and compare tables by cell.", {}, runGitSetup},
        {"schema", {}, "Print the table reference, as Markdown.", {}, runSchema},
    };
}

/// In the order of the help.
std::vector<Subcommand> subcommands() {
    std::vector<Subcommand> commands;
    for (const std::vector<Subcommand>& group : {tableCommands(), balanceCommands(), labCommands(), teamCommands()}) {
        commands.insert(commands.end(), group.begin(), group.end());
    }
    return commands;
}

ExitStatus runSubcommand(Subcommand command, const QStringList& arguments, std::ostream& out, std::ostream& err) {
    command.options += {{"json", "Print the result as JSON."}, {{"h", "help"}, "Print this help."}};
    QCommandLineParser parser;
    parser.addOptions(command.options);
    const Invocation call{parser, out, err};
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
            << (stop.partial.runs() > 0 ? " after " + counted(static_cast<std::size_t>(stop.partial.runs()), "run") +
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
