#include "app/cli/subcommand.h"

namespace hs::cli {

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
                     {{"o", "output"}, "The shard's file. Default: standard output.", "FILE"}},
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

} // namespace hs::cli
