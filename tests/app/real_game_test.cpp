#include "tests/support/programs/lab.h"

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

using RealGame = LabProject;

TEST_F(RealGame, TheBotThatWroteALogIsTheClosestToIt) {
    make(skirmish());
    for (const char* bot : {"still", "expert"}) {
        query("simulate", {"--stage", "1", "--runs", "80", "--seed", "900", "--bot", bot, "--events", path("e.jsonl")});
        const json match = query("logs", {path("e.jsonl"), "--clear", "--stage", "1", "--runs", "80"});
        EXPECT_EQ(match["runs"], 80);
        EXPECT_EQ(match["closestBot"], bot) << match["gaps"];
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
    EXPECT_THAT(cli("logs", {"--stage", "1", "--runs", "5"}).out, HasSubstr("so few runs cannot show that it matches"));
}

TEST_F(RealGame, ALogThatACrashCutShortImportsAndAWrongLineIsNamed) {
    make(skirmish());
    const std::string start = "{\"tick\":0,\"event\":\"stage_start\",\"stage\":1}\r\n";
    EXPECT_EQ(query("logs", {write("a.jsonl", start + "{\"tick\":60,\"ev\n" + start), path("a.jsonl")})[0]["runs"], 2);
    EXPECT_EQ(query("logs", {write("a.jsonl", read("a.jsonl") + start)})[0]["runs"], 3);
    EXPECT_THAT(cli("logs", {write("b.jsonl", start + "{\"event\":\"status\"}\n")}).err, HasSubstr("b.jsonl:2: error"));
    EXPECT_THAT(cli("logs", {write("c.jsonl", "")}).err, HasSubstr("no stage_start"));
    EXPECT_THAT(cli("logs", {write("d.jsonl", start + R"({"tick":9,"event":"run_end","result":"win"})")}).err,
                HasSubstr("Write clear, fail or timeout"));
}

TEST_F(RealGame, ItsPlayerAndDpsReplaceTheStandInsAndStayOutOfItsFiles) {
    make({{"Stage", "StageId,DurationSec\n1,30"}, {"StageMonster", spawnHeader + "\n1,Imp,0,1,1,0,1,30,99"}});
    const json page =
        query("my-game", {"--hp", "7", "--speed", "2", "--dps", "1=20,11=120", "--moves", "roll", "--neutral", "all"});
    EXPECT_EQ(page["moves"], json({"roll"}));
    EXPECT_EQ(query("forecast", {"--stage", "1"})["standIns"],
              json({"monster Imp", "weapon shapes", "levels", "HP and healing", "spawn ring"}));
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
