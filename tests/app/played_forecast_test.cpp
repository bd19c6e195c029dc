#include "tests/support/arenas.h"
#include "tests/support/programs/lab.h"

#include <gmock/gmock.h>

#include <string>

namespace hs::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class PlayedForecast : public LabProject {
protected:
    nlohmann::json played(const QStringList& more = {}) const {
        return query("forecast", QStringList{"--stage", "1", "--runs", "2", "--jobs", "1"} + more);
    }

    /// A quota keeps 5 monsters alive for 20 s, and one shot kills each.
    static Tables refilled() {
        return arena("", {{"Stage", "StageId,DurationSec\n1,20"},
                          {"StageQuota", "StageId,FromSec,MonsterId,MinAlive\n1,0,Imp,5"},
                          {"Monster", "MonsterId,Hp,Attack,MoveSpeed\nImp,10,1,1"},
                          {"Weapon", "WeaponId,Attack,CooldownSec,Range\nW,1000,0.1,20"}});
    }
};

TEST_F(PlayedForecast, PlaysByDefaultAndAgreesWithSimulate) {
    make(skirmish());
    const Outcome outcome = runCli({"forecast", project(), "--stage", "1", "--jobs", "1", "--json"});
    const nlohmann::json runs = outcome.json()["played"];
    const nlohmann::json batch = query("simulate", {"--stage", "1", "--runs", "12", "--jobs", "1"});
    EXPECT_EQ(runs["runs"], 12);
    EXPECT_EQ(runs["bot"], "average");
    EXPECT_NEAR(runs["winRate"]["mean"], batch["winRate"]["mean"], 1e-6);
    EXPECT_EQ(runs["totalCount"], 36);
    EXPECT_NEAR(runs["danger"]["mean"], runs["damageTaken"].get<double>() / 100, 1e-6) << "Nothing heals its 100 HP.";
    EXPECT_EQ(runs["curves"]["sec"].back(), 20);
    EXPECT_EQ(runs["curves"]["danger"].size(), 21);
    EXPECT_EQ(runs["minutes"].size(), 1);
}

TEST_F(PlayedForecast, PrintsDangerFirstAndTheDetailsOnRequest) {
    make(skirmish());
    const QStringList arguments{"--stage", "1", "--runs", "2", "--jobs", "1", "--bot", "Expert"};
    const std::string brief = cli("forecast", arguments).out;
    EXPECT_THAT(brief, testing::StartsWith("Stage 1: Danger "));
    EXPECT_THAT(brief, HasSubstr("of the expert bot"));
    EXPECT_THAT(brief, testing::AllOf(HasSubstr("\nBy minute\n"), Not(HasSubstr("Time to kill"))));
    EXPECT_THAT(cli("forecast", arguments + QStringList("--details")).out, HasSubstr("Level 1: Blade 1"));
    EXPECT_THAT(cli("forecast", {"--stage", "1", "--runs", "2", "--no-play"}).err,
                HasSubstr("Leave one of the two out"));
    EXPECT_EQ(cli("forecast", {"--stage", "1", "--runs", "2", "--bot", "avrage"}).status, 2);
}

TEST_F(PlayedForecast, CountsRefillsFromPlayOrSaysThatTheyAreLeftOut) {
    make(refilled());
    const nlohmann::json planned = query("forecast", {"--stage", "1", "--no-play"});
    EXPECT_FALSE(planned.contains("played"));
    EXPECT_EQ(planned["refills"], "leftOut");
    EXPECT_THAT(cli("forecast", {"--stage", "1", "--no-play"}).out,
                testing::AllOf(HasSubstr("at least "), HasSubstr("are left out")));
    const nlohmann::json measured = played();
    EXPECT_EQ(measured["refills"], "played");
    EXPECT_EQ(measured["totalCount"], measured["played"]["totalCount"]);
    EXPECT_GT(measured["totalCount"], planned["totalCount"]);
}

TEST_F(PlayedForecast, GivesEachWaveItsOwnFigures) {
    make(waveArena("1,1,10,Normal,9\n1,2,60,Boss,9", "1,1,S,100,0,20,2\n1,2,B,100,0,0,1"));
    const nlohmann::json waves = played()["waves"];
    EXPECT_EQ(waves[0]["played"]["totalCount"], 2);
    EXPECT_TRUE(waves[0]["played"]["bossKillSec"].is_null());
    EXPECT_LT(waves[1]["played"]["bossKillSec"].get<double>(), 10);
    EXPECT_GT(waves[1]["dpsAvailable"].get<double>(), 0);
    EXPECT_EQ(played({"--wave", "2"})["played"], waves[1]["played"]);
}

TEST_F(PlayedForecast, TakesTheGoalsFiguresFromPlay) {
    Tables tables = refilled();
    tables["Stage"] = "StageId,DurationSec,Mode,KillTarget,ObjectiveHp\n1,20,Kills,5,50";
    make(tables);
    const nlohmann::json kills = played();
    EXPECT_NEAR(kills["goal"]["clearSec"], kills["played"]["durationSec"], 1e-6) << "The median of two is their mean.";
    EXPECT_EQ(played({"--set", "Stage[1].Mode=Defence", "--set", "Monster[Imp].MoveSpeed=0"})["goal"]["hpLeft"], 50);
    const QStringList unarmed{
        "--bot", "dummy", "--set", "Monster[Imp].Attack=500", "--set", "Monster[Imp].MoveSpeed=8"};
    const nlohmann::json fallen = played(unarmed + QStringList{"--set", "Stage[1].Mode=Defence", "--set",
                                                               "Setting[DefenceAggroDistance].Value=0"})["goal"];
    EXPECT_EQ(fallen["hpLeft"], 0);
    EXPECT_LT(fallen["fallsSec"].get<double>(), 10);
    EXPECT_LT(played(unarmed + QStringList{"--set", "Stage[1].Mode=Endless"})["goal"]["overrunSec"].get<double>(), 10);
}

TEST_F(PlayedForecast, GivesACampaignByAct) {
    Tables tables = skirmish("1");
    tables["Campaign"] = "CampaignId,Acts,Floors\n1,2,1";
    tables["CampaignNode"] = "CampaignId,Kind,StageId\n1,Fight,1\n1,Boss,1";
    make(tables);
    const nlohmann::json campaign = query("forecast", {"--campaign", "1", "--runs", "2", "--jobs", "1"});
    EXPECT_EQ(campaign["played"]["totalCount"], 2 * 2 * 36);
    EXPECT_EQ(campaign["acts"][1]["played"]["totalCount"], 2 * 36);
    EXPECT_EQ(campaign["acts"][1]["stages"][0]["played"]["totalCount"], 36);
}

TEST_F(PlayedForecast, GivesUpALostRunUnderAHugeCrowd) {
    make(arena("1,Imp,0,999,1,0,1,1,1\n1,Rock,5,999,3000,0,3000,3000,3000",
               {{"Stage", "StageId,DurationSec\n1,600"},
                {"Monster", "MonsterId,Hp,Attack,MoveSpeed\nImp,10,500,8\nRock,10,0,0"}}));
    const nlohmann::json runs = query("forecast", {"--stage", "1", "--runs", "1", "--bot", "dummy"})["played"];
    EXPECT_EQ(runs["abandoned"], 1);
    EXPECT_NEAR(runs["durationSec"], 5 + 60, 3) << "Three times the crowd lasts a third of three minutes.";
}

TEST_F(PlayedForecast, StillGivesThePlannedFiguresIfBotsCannotPlay) {
    make(skirmish());
    write("bots/Bot.csv", "BotId,ReactionSec\naverage,soon");
    cli("import", {path("bots"), "--keep-bad"});
    const Outcome outcome = cli("forecast", {"--stage", "1", "--runs", "2", "--json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.json()["totalCount"], 36);
    EXPECT_FALSE(outcome.json().contains("played"));
    EXPECT_THAT(outcome.json()["notPlayed"].get<std::string>(), HasSubstr("ReactionSec"));
    EXPECT_THAT(outcome.err, HasSubstr("Bots cannot play"));
}

} // namespace
} // namespace hs::test
