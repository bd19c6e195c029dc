// Every command, with its arguments and its line of help.

#include "app/cli/subcommand.h"

namespace hs::cli {
namespace {

QCommandLineOption setOption() {
    return {"set", "Change a cell for this command only. May be repeated.", "CELL=VALUE"};
}

QList<QCommandLineOption> venueOptions() {
    return {{"stage", "The stage's StageId.", "ID"},
            {"campaign", "A CampaignId, in place of a stage.", "ID"},
            {"doll", "The doll. Default: the setting Doll.", "ID"},
            {"deck", "A deck to bring. The first ones fill up. May be repeated.", "ID"},
            {"thin", "Bring only so many copies of a card. May be repeated.", "CARD=N"},
            {"contract", "Take a contract, at tier 1 or the one given. May be repeated.", "ID[=TIER]"},
            {"upgrade", "Own a lasting upgrade. May be repeated.", "ID[=LEVEL]"},
            setOption()};
}

QCommandLineOption forceOption() {
    return {"force", "Keep bad cells, flagged, instead of changing nothing."};
}

QCommandLineOption asTypedOption() {
    return {"as-typed", "Also write text that a spreadsheet would run as a formula."};
}

QCommandLineOption jobsOption() {
    return {"jobs", "How many worker processes. Default: one for each core.", "J"};
}

std::vector<Subcommand> labCommands() {
    using Options = QList<QCommandLineOption>;
    const auto batch = [](const QString& runs) {
        return Options{
            {"runs", "How many runs. Default " + runs + ".", "N", runs},
            {"seed", "The first run's seed; run i has seed S + i. Default 1.", "S", "1"},
            {"bot", "novice, average (the default), expert, dummy, or a row of the Bot table.", "NAME", "average"},
            jobsOption()};
    };
    const Options play =
        venueOptions() +
        Options{{"act", "With the scaling of this act; a campaign starts in it.", "N"},
                {"wave", "Start at this wave, with what the waves before it pay.", "N"},
                {"phase", "Bosses start in this phase, with the HP at which it begins.", "N"},
                {"invulnerable", "The player takes no damage."},
                {"max-sec", "End a run as a timeout after this much game time. Default 3600.", "T", "3600"}};
    const QCommandLineOption details("details", "Also list deaths, damage and cards.");
    const QCommandLineOption force = forceOption();
    return {
        {"simulate",
         {"PROJECT"},
         "Let a bot play a stage or a campaign.",
         play + batch("1") +
             Options{{"until-error",
                      "Go on until the win rate is known to so many points either way; --runs is then the most.",
                      "POINTS"},
                     details,
                     {"events", "Write every run's events to a file, as JSON Lines.", "FILE"},
                     {"replay", "Write the first run as a replay.", "FILE"},
                     {"shard", "Play part I of N, from 1, and write it for collect.", "I/N"},
                     {{"o", "output"}, "The shard's file. Default: standard output.", "FILE"},
                     {"force", "Replace a file that is no earlier output of its kind, and keep a copy."}},
         runSimulate},
        {"collect", {"SHARD..."}, "Join the shards of a batch into its result.", {details}, runCollect},
        {"compare",
         {"BEFORE", "[AFTER]"},
         "Play two projects, PROJECT@SNAPSHOTs or a what-if on the same seeds. --set changes AFTER.",
         play + batch("200") +
             Options{{"grant", "AFTER starts with this card. May be repeated.", "CARD"},
                     {"ban", "AFTER leaves this card out of the decks. May be repeated.", "CARD"}},
         runCompare},
        {"sweep",
         {"PROJECT", "CELL=VALUES", "[CELL=VALUES]"},
         "The win rate over one or two cells: 'Monster[Bat].Hp=10,20,40', or FROM:TO:STEPS.",
         play + batch("100"),
         runSweep},
        {"tune",
         {"PROJECT", "[CELL=LOW:HIGH]..."},
         "Propose round numbers that meet targets. Fails if they are out of reach.",
         play + batch("500") +
             Options{{"win-rate", "Aim for this win rate, verified on --runs fresh seeds.", "PERCENT"},
                     {"count", "Aim for this forecast count.", "N"},
                     {"difficulty", "Aim for this forecast difficulty.", "N"},
                     {"waves",
                      "Aim for the waves' TargetCount and TargetDifficulty. With no aim: these and the Target rows."},
                     {"only-wave", "Aim for this wave's targets, and move only its rows.", "N"},
                     {"tolerance", "How far off a forecast's figure may end. Default 10.", "PERCENT", "10"},
                     {"preview-only", "Also move cells that the game does not read."},
                     {"apply", "Make the change, if it meets the targets."},
                     force},
         runTune},
        {"report",
         {"PROJECT", "FILE"},
         "Write one HTML file with charts, targets, problems and a comparison.",
         batch("100") + Options{{"stage", "A stage. May be repeated. Default: all.", "ID"},
                                {"campaign", "A campaign. May be repeated.", "ID"},
                                {"against", "Compare with this project, PROJECT@SNAPSHOT or @SNAPSHOT.", "VERSION"},
                                {"force", "Replace a file that is no earlier report, and keep a copy."},
                                setOption()},
         runReport},
        {"replay",
         {"FILE"},
         "Play a replay through. Fails if it is not exact.",
         {{"project", "Say whether this project's data has changed since.", "PROJECT"},
          {"at", "Also give the player's state at this time.", "TIME"}},
         runReplay},
        {"snapshot",
         {"PROJECT", "[NAME]"},
         "Keep the game as it is now under a name, or list the snapshots.",
         {{"delete", "Delete that snapshot."}},
         runSnapshot},
        {"logs",
         {"PROJECT", "[FILE]..."},
         "Import your game's event logs. With --stage, set them against the forecast and the bots.",
         play + batch("100") + Options{{"clear", "First delete the logs that the project has."}},
         runLogs},
        {"playtest-build",
         {"PROJECT", "FOLDER"},
         "Make a folder that a tester runs with no set-up.",
         {{"stage", "Offer this stage. May be repeated. Default: all that can be played.", "ID"},
          {"campaign", "Offer this campaign. May be repeated.", "ID"},
          setOption()},
         runPlaytestBuild},
        {"playtests",
         {"PROJECT", "[PATH]..."},
         "Import and list testers' runs and notes. With --stage or --campaign, set them against the bots.",
         play + batch("100") + Options{{"clear", "First delete the runs that the project has."}},
         runPlaytests},
        {"my-game",
         {"PROJECT"},
         "Set or show your game's player and rules, and the stand-ins that remain.",
         {{"hp", "The player's HP.", "N"},
          {"speed", "Its speed, in metres a second.", "N"},
          {"invulnerable-sec", "How long nothing hurts it after a hit.", "T"},
          {"dps", "Its DPS by level: 1=20,10=85. none leaves that to weapons and cards.", "LIST"},
          {"moves", "Those of sprint, roll and jump that exist, or none.", "LIST"},
          {"neutral", "Our rules that your game lacks: scaling, rewards, endings, cards; all or none.", "LIST"},
          force},
         runMyGame},
    };
}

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
          {"keep-bad", "Keep bad cells, flagged, instead of changing nothing."},
          {"prefer", "Where the project and a file changed the same cell, take ours (the project's) or theirs.",
           "SIDE"},
          {"force", "Take the files in place of the project's tables, bad cells too. Keeps a copy of the project."},
          {"dry-run", "List what would change, and change nothing."}},
         runImport},
        {"export",
         {"PROJECT", "DIR"},
         "Write the tables as they came in, with the edits. Merges files that have changed.",
         {{"format", "csv (the default), xlsx, json, unity, or assets for the maps, pictures and sounds.", "FORMAT",
           "csv"},
          {"encoding", "Write the CSV files in this encoding: UTF-8, UTF-8-no-BOM, CP949 and so on.", "NAME"},
          {"utf8", "Write as UTF-8 each file that is in another encoding, or cannot hold its text."},
          asTypedOption(),
          {"prefer", "Where the project and a file changed the same cell, take ours (the project's) or theirs.",
           "SIDE"},
          {"force", "Replace the files whatever they hold, with text as typed. Keeps a copy of each that differs."}},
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
         {"PROJECT", "[TABLE[.COLUMN]]..."},
         "Export a table or column that the game's files lacked.",
         {{"off", "Make it preview only again."},
          {"named", "Also export the tables whose rows an exported row names, such as a new boss's."}},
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
    const QList<QCommandLineOption> syncing{
        prefer,
        asTypedOption(),
        {"encoding", "The encoding, from now on, of each file whose own cannot hold its text.", "NAME"}};
    return {
        {"link",
         {"PROJECT", "FOLDER"},
         "Keep the project and the game's folder in step. Makes the project if it is missing.",
         syncing,
         runLink},
        {"sync", {"PROJECT"}, "Merge the linked folder's changes in, and write the project's out.", syncing, runSync},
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
          {"force", "Replace an output that is none of the three, and keep a copy of it."},
          prefer},
         runMerge},
        {"git-setup", {"[FOLDER]"}, "Make git merge and compare tables by cell.", {}, runGitSetup},
        {"schema", {}, "Print the table reference, as Markdown.", {}, runSchema},
    };
}

} // namespace

std::vector<Subcommand> subcommands() {
    std::vector<Subcommand> commands;
    for (const std::vector<Subcommand>& group : {tableCommands(), balanceCommands(), labCommands(), teamCommands()}) {
        commands.insert(commands.end(), group.begin(), group.end());
    }
    return commands;
}

} // namespace hs::cli
