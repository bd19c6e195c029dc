#include "app/lab/game_logs.h"
#include "db/store/project_file.h"
#include "tests/support/programs/lab.h"

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

using RealGame = LabProject;

/// Two runs of 12 s at 50 frames a second, under a culture with decimal commas. The second is lost.
constexpr const char* loggingGame = R"(
using System.Globalization; using Hordesmith;
class Game { static void Main() {
  CultureInfo.CurrentCulture = new CultureInfo("de-DE");
  for (int run = 0; run < 2; run++) using (var log = new RunLogger("runs.jsonl")) {
    log.StageStart(1);
    log.Spawn("도깨비 \"A\"\n", 2.5, double.NaN, 1);
    log.Update(0, 100, 1, 0);
    for (int frame = 1; frame <= 600; frame++) { log.Damage(0.5); log.Update(0.02, 100 - frame / 20.0, 1, frame / 50); }
    log.RunEnd(run == 0, run == 0 ? null : "Imp");
  }
} })";

TEST_F(RealGame, TheCSharpLoggerWritesALogThatImportsAndCharts) {
    make(skirmish());
    query("export", {path("out"), "--format", "unity"});
    const Outcome compiled = runProgram(
        "mcs", {"-warnaserror", "-out:game.exe", write("Game.cs", loggingGame), "out/HordesmithLogger.cs"}, path());
    ASSERT_EQ(compiled.status, 0) << compiled.out << compiled.err;
    ASSERT_EQ(runProgram("mono", {"game.exe"}, path()).status, 0);
    EXPECT_EQ(query("logs", {path("runs.jsonl")}), R"([{"stage": 1, "runs": 2, "wins": 1}])"_json);

    lab::Lab lab(0, {});
    const lab::Findings findings =
        lab::matchLogs(lab, {db::ProjectFile(project()).load(), lab::setupFor(stageOne), "average"}, {10}).findings;
    const auto drawn = [&](const std::string& title) {
        const lab::Chart& chart = *std::find_if(findings.charts.begin(), findings.charts.end(),
                                                [&](const lab::Chart& each) { return each.title == title; });
        EXPECT_EQ(chart.series.back().name, "Your game");
        return chart.series.back().values;
    };
    EXPECT_EQ(drawn("Player HP").at(1), 87.5);
    EXPECT_EQ(drawn("Enemies alive").at(2), 10);
    EXPECT_NEAR(drawn("Damage dealt").at(2), 25, 1e-3);
    EXPECT_EQ(drawn("Survival").at(3), 50);
}

TEST_F(RealGame, TheBotThatWroteALogIsTheClosestToIt) {
    make(skirmish());
    for (const char* bot : {"novice", "expert"}) {
        query("simulate", {"--stage", "1", "--runs", "80", "--seed", "900", "--bot", bot, "--events", path("e.jsonl")});
        const json match = query("logs", {path("e.jsonl"), "--clear", "--stage", "1", "--runs", "80"});
        EXPECT_EQ(match["runs"], 80);
        EXPECT_EQ(match["closestBot"], bot);
    }
}

TEST_F(RealGame, AnEarlyDeathIsApartFromABotForAsLongAsTheBotPlaysOn) {
    make(skirmish("0"));
    const std::string start = "{\"tick\":0,\"event\":\"stage_start\",\"stage\":1}\n";
    const auto survivalGap = [&](const std::string& end) {
        const json match = query("logs", {write("a.jsonl", start + end), "--clear", "--stage", "1", "--runs", "5"});
        return match["gaps"].back()["survival"].get<double>();
    };
    // No bot can die. Of the points at 0, 5, 10, 15 and 20 s, the last four are 100 apart.
    EXPECT_EQ(survivalGap("{\"tick\":60,\"event\":\"run_end\",\"result\":\"fail\"}\n"), 80);
    EXPECT_EQ(survivalGap(""), 0) << "nothing is known after a run breaks off";
    EXPECT_THAT(cli("logs", {"--stage", "1", "--runs", "5"}).out, HasSubstr("which bot is closest is partly chance"));
}

TEST_F(RealGame, ALogThatACrashCutShortImportsAndAWrongLineIsNamed) {
    make(skirmish());
    const std::string start = "{\"tick\":0,\"event\":\"stage_start\",\"stage\":1}\r\n";
    EXPECT_EQ(query("logs", {write("a.jsonl", start + "{\"tick\":60,\"ev\n" + start), path("a.jsonl")})[0]["runs"], 2);
    EXPECT_EQ(query("logs", {write("a.jsonl", read("a.jsonl") + start)})[0]["runs"], 3);
    EXPECT_THAT(cli("logs", {write("b.jsonl", start + "{\"event\":\"status\"}\n")}).err, HasSubstr("b.jsonl:2: error"));
    EXPECT_THAT(cli("logs", {write("c.jsonl", "")}).err, HasSubstr("no stage_start"));
}

TEST_F(RealGame, ItsPlayerAndDpsReplaceTheStandInsAndStayOutOfItsFiles) {
    make({{"Stage", "StageId,DurationSec\n1,30"}, {"StageMonster", spawnHeader + "\n1,Imp,0,1,1,0,1,30,99"}});
    const json page =
        query("my-game", {"--hp", "7", "--speed", "2", "--dps", "1=20,11=120", "--moves", "roll", "--neutral", "all"});
    EXPECT_EQ(page["moves"], json({"roll"}));
    EXPECT_EQ(query("forecast", {"--stage", "1"})["standIns"], json({"monster Imp", "weapon shapes", "levels"}));
    EXPECT_EQ(query("simulate", {"--stage", "1"})["bands"]["hp"]["median"][0], 7);
    query("export", {path("out")});
    EXPECT_EQ(list("out"), QStringList({"Stage.csv", "StageMonster.csv"}));
    EXPECT_EQ(query("my-game", {"--neutral", "endings"})["neutral"], json({"endings"}));
    EXPECT_THAT(cli("my-game", {"--dps", "1=20,1=30"}).err, HasSubstr("repeats a level"));
}

TEST(PlayerDps, ScalesWhatIsHeldToTheLevelsFigure) {
    hs::Run run(gameOf(stateOf(arena("1,A,0,99,1,0,1,1,1\n1,B,9,99,1,0,1,1,1",
                                     {{"PlayerDps", "Level,Dps\n1,20\n5,100"},
                                      {"LevelXP", "Level,NeedXP\n1,10"},
                                      {"Setting", "Key,Value\nLevelDraws,false"},
                                      {"Monster", "MonsterId,Hp,MoveSpeed,Xp\nA,1,0,20\nB,9999,0,0"},
                                      {"Doll", "DollId,PickupRadius\nD,99"},
                                      {"Weapon", "WeaponId,Kind,Attack,CooldownSec,Range\nW,Projectile,3,0.5,20"}}))),
                RunSetup{stageOne, Seed{1}});
    EXPECT_EQ(watch<event::Hit>(run, 500).at(0).second.damage, 10);
    EXPECT_EQ(run.state().player.level, 3);
    EXPECT_EQ(watch<event::Hit>(run, 900).at(0).second.damage, 30);
}

} // namespace
} // namespace hs::test
