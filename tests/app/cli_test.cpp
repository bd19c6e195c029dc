#include "app/cli/terminal_text.h"
#include "db/base/files.h"
#include "tests/support/programs/commands.h"

#include <gmock/gmock.h>

#include <map>
#include <sstream>
#include <vector>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Cli : public testing::Test, protected CliScratch {
protected:
    Cli() { query("new", {"--sample"}); }

    std::vector<json> eventsOf(const QStringList& options) const {
        query("simulate", options + QStringList{"--stage", "1", "--events", path("events.jsonl")});
        std::vector<json> events;
        std::istringstream lines(read("events.jsonl"));
        for (std::string line; std::getline(lines, line);) {
            events.push_back(json::parse(line));
        }
        return events;
    }
};

TEST_F(Cli, ShowGivesTypedRows) {
    EXPECT_EQ(query("show", {"stage"})[1],
              R"({"StageId": 2, "DurationSec": 420, "TilemapResource": "TM_Cave_B", "Name": "Cave",
            "Mode": "Survival", "Affixes": null, "HpGrowthPerMin": null, "AttackGrowthPerMin": null,
            "MaxAlive": null, "KillTarget": null, "ObjectiveHp": null, "PursuerId": null, "ForcedDecks": null})"_json);
}

TEST_F(Cli, ForecastHasTheFieldsOfTheInterface) {
    const json forecast =
        query("forecast", {"--stage", "1", "--set", "Monster[*].Hp=10", "--set", "Monster[*].Attack=2"});
    EXPECT_EQ(forecast["totalCount"], 180);
    EXPECT_EQ(forecast["totalHp"], 1800);
    EXPECT_EQ(forecast["difficulty"], 1800 * 2 / 300);
    EXPECT_EQ(forecast["monsters"][1], R"({"id": "Bat", "count": 60, "hp": 10, "attack": 2, "moveSpeed": 3.2})"_json);
    EXPECT_EQ(forecast["spawns"][1], R"({"sec": 3, "monster": "Slime_Green", "count": 4})"_json);
    EXPECT_EQ(forecast["waves"], json::array());
    EXPECT_NE(query("show", {"Monster"})[0]["Hp"], 10);
}

TEST_F(Cli, SetIsAllOrNothing) {
    const std::string before = read("game.horde");
    const Outcome outcome = cli("set", {"Stage[1].Time=100", "Monster[Bat].Hp=0"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("Monster.csv:3: error: Hp: \"0\""));
    EXPECT_EQ(read("game.horde"), before);
}

TEST_F(Cli, AStageWithAnErrorIsRefusedAndTheOthersAreNot) {
    query("set", {"StageMonster[1,Bat].WaveIntervalSec=0", "--force"});
    EXPECT_EQ(cli("forecast", {"--stage", "1"}).status, 1);
    EXPECT_EQ(cli("simulate", {"--stage", "1"}).status, 1);
    EXPECT_EQ(query("forecast", {"--stage", "2"})["totalCount"], 210);
    const Outcome check = cli("check", {"--json"});
    EXPECT_EQ(check.status, 1);
    const json problem = check.json()["problems"][0];
    EXPECT_EQ(json({problem["severity"], problem["table"], problem["row"], problem["column"]}),
              json({"error", "StageMonster", 2, "WaveIntervalSec"}));
}

TEST_F(Cli, WrongUsageExitsWithTwo) {
    for (const QStringList& arguments : {QStringList{},
                                         {"frobnicate"},
                                         {"show", project()},
                                         {"check", project(), "--loud"},
                                         {"forecast", project()},
                                         {"set", project(), "Hp=3"},
                                         {"simulate", project(), "--stage", "1", "--runs", "0"},
                                         {"simulate", project(), "--stage", "1", "--bot", "nobody"}}) {
        const Outcome outcome = runCli(arguments);
        EXPECT_EQ(outcome.status, 2) << arguments.join(' ').toStdString();
        EXPECT_THAT(outcome.err, HasSubstr("Usage:"));
    }
}

TEST_F(Cli, UsageErrorsNameTheCause) {
    EXPECT_THAT(cli("check", {"--strct"}).err, HasSubstr("Did you mean --strict?"));
    EXPECT_THAT(cli("check", {"--strict=no"}).err, HasSubstr("--strict takes no value"));
    EXPECT_THAT(cli("forecast", {"--stage"}).err, HasSubstr("--stage needs a value"));
    EXPECT_THAT(cli("show", {}).err, HasSubstr("TABLE is missing"));
    EXPECT_THAT(cli("show", {"Stage", "Wave"}).err, HasSubstr("\"Wave\" is one argument too many"));
    EXPECT_THAT(runCli({"simulte"}).err, HasSubstr("Did you mean simulate?"));
}

TEST_F(Cli, ArgumentsArriveAsTheyWereTyped) {
    for (const char* note : {"[a,b]", "[]", "{}", "set", "++", "a=", "-x=1", "--json", "박쥐, 둘"}) {
        const Outcome outcome = cli("note", {"--json", "--", "Monster[Bat].Hp", note});
        EXPECT_EQ(outcome.json()["changed"][0]["to"], note);
    }
    EXPECT_THAT(cli("simulate", {"--stage", "1", "--bot", "[a,b]"}).err, HasSubstr("no bot \"[a,b]\""));
    EXPECT_THAT(cli("simulate", {"--bot=", "--stage", "1"}).err, HasSubstr("no bot \"\""));
    EXPECT_EQ(cli("scale", {"--stage", "9", "--stage=1", "--by", "-50"}).status, 0);
    const QString shard = path("shard.json");
    EXPECT_EQ(query("simulate", {"--stage", "1", "--max-sec", "1", "--shard", "1/1", "-o=" + shard})["output"],
              shard.toStdString());
}

TEST_F(Cli, HelpListsTheOptionsOfACommand) {
    const Outcome outcome = runCli({"simulate", "--help"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::ContainsRegex("--runs N +How many runs"));
    EXPECT_THAT(runCli({"man-page"}).out, HasSubstr("How many runs"));
}

TEST(TerminalText, ColumnsLineUpByDisplayWidth) {
    // Each is two columns wide: Hangul, composed and decomposed, an emoji, and letters with a combining accent.
    for (const std::string text : {"한", "\u1112\u1161\u11AB", "\U0001F987", "e\u0301e"}) {
        EXPECT_EQ(cli::formatGrid({{text, "|", ""}, {"abc", "|", ""}}), text + "   |\nabc  |\n");
    }
}

TEST_F(Cli, TheEventsTellARunFromStartToEnd) {
    const std::vector<json> events =
        eventsOf({"--bot", "dummy", "--invulnerable", "--set", "Setting[Announcer].Value=false"});
    std::map<std::string, int> counts;
    for (const json& event : events) {
        ++counts[event[event["event"] == "spawn" ? "monster" : "event"]];
    }
    EXPECT_EQ(json(counts), R"({"Slime_Green": 25, "Bat": 20, "Wolf": 15, "status": 301,
                                "stage_start": 1, "stage_end": 1, "run_end": 1})"_json);
    EXPECT_EQ(events.front()["event"], "stage_start");
    EXPECT_EQ(events.back(), R"({"run": 0, "tick": 18000, "event": "run_end", "result": "clear"})"_json);
}

TEST_F(Cli, RunOneOfABatchIsTheRunOfTheNextSeed) {
    std::vector<json> second = eventsOf({"--seed", "5", "--runs", "2", "--max-sec", "40"});
    std::erase_if(second, [](const json& event) { return event["run"] == 0; });
    for (json& event : second) {
        event["run"] = 0;
    }
    EXPECT_EQ(second, eventsOf({"--seed", "6", "--max-sec", "40"}));
    EXPECT_EQ(second.back()["result"], "timeout");
}

TEST_F(Cli, TheProgramNeedsNoDisplayAndIgnoresTheLocale) {
    QProcessEnvironment german;
    german.insert("LOCPATH", HORDESMITH_LOCALE_DIR);
    german.insert("LC_ALL", "de_DE.UTF-8");
    ASSERT_EQ(runProgram("locale", {"decimal_point"}, {}, german).out, ",\n") << "The locale is not in force.";
    const auto inGerman = [&](const QString& command, const QStringList& options) {
        const Outcome outcome =
            runProgram(HORDESMITH_BIN_DIR "/hordesmith-cli", QStringList{command, project()} + options, {}, german);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome;
    };

    const QStringList options{"--stage", "2", "--max-sec", "20.5", "--json"};
    const Outcome simulated = inGerman("simulate", options);
    EXPECT_EQ(simulated.json()["simulatedSec"], 20.5);
    EXPECT_EQ(simulated.out, cli("simulate", options).out);
    EXPECT_EQ(inGerman("forecast", {"--stage", "2", "--runs", "1"}).out,
              cli("forecast", {"--stage", "2", "--runs", "1"}).out);

    inGerman("set", {"Monster[Bat].MoveSpeed=1.125", "Monster[Bat].Hp==MoveSpeed*2.5"});
    inGerman("export", {path("out")});
    EXPECT_THAT(read("out/Monster.csv"), testing::ContainsRegex(",2\\.8125,[0-9]+,1\\.125,"));
}

TEST(Docs, TheTableReferenceIsCurrent) {
    EXPECT_EQ(db::readFile(HORDESMITH_SOURCE_DIR "/docs/tables.md"), runCli({"schema"}).out)
        << "Run: build/bin/hordesmith-cli schema > docs/tables.md";
}

} // namespace
} // namespace hs::test
