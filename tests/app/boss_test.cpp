#include "tests/support/games.h"
#include "tests/support/programs/commands.h"
#include "tests/support/wav.h"

#include <gmock/gmock.h>

#include <set>
#include <sstream>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Bosses : public testing::Test, protected CliScratch {
protected:
    /// A boss that the sample knows nothing of.
    void importHydra() const {
        write("in/Stage.csv", "StageId,DurationSec,Mode\n1,300,Boss\n");
        write("in/StageMonster.csv", "StageId,MonsterId,SpawnStartSec,WaveIntervalSec,WaveSizeStart,WaveSizeGrowth,"
                                     "WaveSizeMax,TotalBudget,MaxAliveCap\n1,히드라,0,1,1,0,1,1,1\n");
        write("in/Monster.csv", "MonsterId,Behavior,Hp,Attack,MoveSpeed,Radius,BossId\n히드라,Boss,1500,5,1.5,1,"
                                "Hydra\nHead,Chaser,5,1,1,0.3,\n");
        write("in/Boss.csv", "BossId,IntervalSec\nHydra,2\n");
        write("in/BossPhase.csv", "BossId,PhaseNo,FromHp,DamageFactor\nHydra,1,100,1\nHydra,2,40,2\n");
        write("in/BossPattern.csv", "BossId,PhaseNo,PatternId,MoveId\nHydra,1,Bite,Bite\nHydra,2,Grow,Grow\n");
        write("in/BossMove.csv", "MoveId\nBite\nGrow\n");
        write("in/BossStep.csv", "MoveId,Kind,WindupSec,DurationSec,Radius,At,SummonId,RunMove\n"
                                 "Bite,Area,1,0.1,1.5,Player,,\nBite,Recover,,1,,,,\n"
                                 "Grow,Summon,0.5,0.2,2,,Head,\nGrow,Run,,,,,,Bite\n");
        const Outcome imported = cli("import", {path("in")});
        ASSERT_EQ(imported.status, 0) << imported.err;
    }
};

TEST_F(Bosses, ANewBossIsMadeOfCsvRowsAloneAndFought) {
    importHydra();
    EXPECT_EQ(query("simulate", {"--stage", "1", "--runs", "1", "--events", path("events")})["wins"], 1);
    std::vector<int> phases;
    std::set<std::string> seen;
    std::istringstream lines(read("events"));
    for (std::string line; std::getline(lines, line);) {
        const auto event = nlohmann::json::parse(line);
        if (event["event"] == "boss_phase") {
            phases.push_back(event["phase"]);
        } else if (event["event"] == "boss_pattern") {
            seen.insert(event["monster"].get<std::string>() + " " + event["phase"].dump() + " " +
                        event["pattern"].get<std::string>());
        } else if (event["event"] == "spawn") {
            seen.insert(event["monster"].get<std::string>() + " " + event["source"].get<std::string>());
        }
    }
    EXPECT_THAT(phases, ElementsAre(1, 2));
    EXPECT_THAT(seen, testing::UnorderedElementsAre("히드라 table", "히드라 1 Bite", "히드라 2 Grow", "Head summon"));

    query("simulate", {"--stage", "1", "--runs", "1", "--phase", "2", "--events", path("events")});
    EXPECT_THAT(read("events"), testing::AllOf(HasSubstr("Grow"), testing::Not(HasSubstr("Bite"))));
    ASSERT_EQ(cli("export", {path("out")}).status, 0);
    EXPECT_EQ(read("out/BossStep.csv"), read("in/BossStep.csv"));
}

TEST_F(Bosses, DodgeReportsEachPatternAndFailsOnOneWithNoEscape) {
    importHydra();
    const nlohmann::json patterns = query("dodge")["patterns"];
    ASSERT_EQ(patterns.size(), 2);
    EXPECT_EQ(patterns[0]["openingMs"], 1000 + 2000);
    EXPECT_EQ(patterns[1]["damage"], 5 * 2);
    const int slower = query("dodge", {"--pattern", "bite", "--reaction-ms", "450"})["patterns"][0]["windowMs"];
    EXPECT_EQ(patterns[0]["windowMs"].get<int>() - slower, 200);
    EXPECT_THAT(cli("dodge", {"--pattern", "Claw"}).err, HasSubstr("Name one of: Bite, Grow"));

    ASSERT_EQ(cli("set", {"BossStep[Bite#1].WindupSec=0", "BossStep[Bite#1].Radius=100"}).status, 0);
    const Outcome failed = cli("dodge");
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.err, HasSubstr("BossPattern.csv:2: warning: MoveId: No escape was found from Bite in phase 1"));
    EXPECT_THAT(cli("check").err, HasSubstr("No escape was found from Bite"));
}

TEST_F(Bosses, AddBossMakesOneThatPlaysOrCopiesTheSamples) {
    ASSERT_EQ(cli("new").status, 0);
    ASSERT_EQ(cli("add-boss", {"Golem"}).status, 0);
    ASSERT_EQ(cli("add-boss", {"Norciel"}).status, 0);
    EXPECT_EQ(query("dodge")["patterns"].size(), 1 + 18);
    EXPECT_EQ(query("check")["errors"], 0);
    EXPECT_EQ(query("simulate", {"--stage", "1", "--runs", "1", "--invulnerable"})["wins"], 1);
    EXPECT_THAT(cli("add-boss", {"Golem"}).err, HasSubstr("Choose another name"));
}

TEST_F(Bosses, ABossWithATimeJoinsThatStageAndLeavesNoCellOfTheGamesFileEmpty) {
    const std::string rules = spawnHeader + ",SpawnEndSec\n1,Imp,0,2,1,0,1,5,3,15\n";
    write("in/Stage.csv", "StageId,DurationSec\n1,180\n");
    write("in/StageMonster.csv", rules);
    query("import", {path("in")});
    EXPECT_THAT(cli("add-boss", {"Ogre", "--stage", "1", "--at", "3:00"}).err, HasSubstr("ends at 03:00"));
    EXPECT_THAT(cli("add-boss", {"Ogre", "--stage", "2", "--at", "2:30"}).err, HasSubstr("Choose another stage"));
    EXPECT_EQ(cli("add-boss", {"Ogre", "--at", "2:30"}).status, 2);
    ASSERT_EQ(cli("add-boss", {"Ogre", "--stage", "1", "--at", "2:30"}).status, 0);
    query("export", {path("out")});
    EXPECT_EQ(read("out/Stage.csv"), read("in/Stage.csv"));
    EXPECT_EQ(read("out/StageMonster.csv"), rules + "1,Ogre,150,1,1,0,1,1,1,151\n");
    EXPECT_EQ(query("forecast", {"--stage", "1"})["spawns"].back()["sec"], 150);
}

TEST_F(Bosses, APhaseNamesTheDesignersOwnWav) {
    query("new", {"--sample"});
    EXPECT_THAT(cli("set", {"BossPhase[Norciel,2].Music=theme"}).err, HasSubstr("theme"));
    EXPECT_EQ(cli("import", {write("theme.wav", "RIFF, but no sound")}).status, 1);
    EXPECT_THAT(cli("import", {write("theme.mp3", "ID3")}).err, HasSubstr("Export it as WAV"));
    write("in/Constant.csv", "ConstantId,Value\nK,1\n");
    write("in/theme.wav", wavOf("abcdefgh", 44100, 2, 16));
    ASSERT_EQ(cli("import", {path("in")}).status, 0);
    EXPECT_THAT(cli("check").err, testing::Not(HasSubstr("theme")));
}

} // namespace
} // namespace hs::test
