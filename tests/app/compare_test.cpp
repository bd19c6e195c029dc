#include "tests/support/arenas.h"
#include "tests/support/programs/lab.h"

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Compare : public LabProject {
protected:
    void SetUp() override { make(skirmish()); }
};

TEST_F(Compare, AProjectWithItselfFindsNoDifference) {
    const json result = query("compare", {project(), "--stage", "1", "--runs", "40"});
    EXPECT_EQ(result["verdict"], "no clear difference");
    EXPECT_THAT(result["changes"], IsEmpty());
    for (const json& outcome : result["outcomes"]) {
        EXPECT_EQ(outcome["change"]["mean"], 0);
        EXPECT_EQ(outcome["clear"], false);
    }
}

TEST_F(Compare, ShowsEachWaveThatChangedAlsoWhereTheBotWinsBoth) {
    make(waveArena("1,1,10\n1,2,10", "1,1,A\n1,2,B",
                   {{"Monster", "MonsterId,Hp,Attack,HpPerWave,AttackPerWave\nA,10,1,0,0\nB,40,1,0,0"}}));
    const QStringList halved{"--stage", "1", "--runs", "2", "--invulnerable", "--set", "Monster[B].Hp=20"};
    // Both waves fire at 1, 2 ... 9 s, so the index follows the HP alone.
    EXPECT_EQ(query("compare", halved)["waves"], json::parse(R"([{"wave": 2,
        "before": {"totalCount": 9, "index": 400, "misses": false},
        "after": {"totalCount": 9, "index": 200, "misses": false}}])"));
    EXPECT_THAT(cli("compare", halved).out, HasSubstr("wave 2 goes from count 9, index 400 to count 9, index 200."));
}

TEST_F(Compare, ShowsTheForecastsHighestScore) {
    // 36 monsters of 30 HP and 5 attack, all within the window of 30 s.
    EXPECT_THAT(cli("compare", {"--stage", "1", "--runs", "2", "--set", "Monster[Imp].Hp=15"}).out,
                HasSubstr("the highest score is 180 before, and 90 after."));
}

TEST_F(Compare, ASnapshotShowsTheEditBesideWhatItDidAndWhy) {
    query("snapshot", {"어제"});
    query("set", {"Monster[Imp].Attack*=3"});
    const json result =
        runCli({"compare", project() + "@어제", project(), "--stage", "1", "--runs", "60", "--json"}).json();
    EXPECT_EQ(result["verdict"], "harder");
    ASSERT_EQ(result["changes"].size(), 1);
    EXPECT_EQ(result["changes"][0]["to"], "15");
    EXPECT_NEAR(result["outcomes"][0]["after"], winRate({}, 60) * 100, 1e-6);
    EXPECT_EQ(result["outcomes"].back()["after"], 36 * 30 * 15 / 20);
    EXPECT_EQ(result["causes"][0]["id"], "Imp");

    EXPECT_THAT(cli("snapshot", {"어제"}).err, HasSubstr("already"));
    EXPECT_THAT(cli("compare", {"@gone", "--stage", "1"}).err, HasSubstr("The snapshots are: 어제"));
    EXPECT_THAT(query("snapshot", {"어제", "--delete"}), IsEmpty());
}

TEST_F(Compare, ACardIsMeasuredByGrantingOrBanningIt) {
    query("set", {"Monster[Imp].Attack=12"});
    EXPECT_GT(query("compare", {"--stage", "1", "--runs", "40", "--grant", "Might"})["outcomes"][4]["change"]["low"],
              0);
    query("set", {"LevelXP[1].NeedXP=1", "Doll[Hero].PickupRadius=50"});
    const json kills = query("compare", {"--stage", "1", "--runs", "40", "--ban", "Might"})["outcomes"][4];
    EXPECT_EQ(kills["id"], "kills");
    EXPECT_LT(kills["change"]["high"], 0);
    EXPECT_THAT(cli("compare", {"--stage", "1", "--ban", "Mite"}).err, HasSubstr("no card \"Mite\""));
}

TEST_F(Compare, ASweepPlaysEachPointAsSimulateWould) {
    const json points = query("sweep", {"Monster[Imp].Attack=1:13:3", "StageMonster[1,Imp].TotalBudget*=0.5,1",
                                        "--stage", "1", "--runs", "30"})["points"];
    ASSERT_EQ(points.size(), 6);
    EXPECT_EQ(points[0]["totalCount"], 18);
    EXPECT_EQ(points[4]["difficulty"], 36 * 30 * 7 / 20);
    EXPECT_EQ(points[4]["winRate"]["mean"], winRate({"--set", "Monster[Imp].Attack=7"}, 30));
    EXPECT_GT(points[3]["wins"], points[5]["wins"]);
    EXPECT_THAT(cli("sweep", {"Monster[Imp].Hp=5,-1", "--stage", "1"}).err, HasSubstr("Hp"));
    EXPECT_THAT(cli("sweep", {"Monster[Imp].Hp=5", "--stage", "1"}).err, HasSubstr("2 to 50 values"));
    EXPECT_THAT(cli("sweep", {"Monster[Imp].Hp=5,6", "Monster[Imp].Hp*=1,2", "--stage", "1"}).err,
                HasSubstr("Both axes"));
}

TEST_F(Compare, CheckStrictFailsOnAWarning) {
    EXPECT_EQ(cli("check", {"--strict"}).status, 0);
    query("set", {"Stage[1].Tilemap=Moon"});
    EXPECT_EQ(cli("check").status, 0);
    const Outcome strict = cli("check", {"--strict"});
    EXPECT_EQ(strict.status, 1);
    EXPECT_THAT(strict.err, HasSubstr("\"Moon\" is not a map"));
}

TEST_F(Compare, CheckStrictFailsOnAMissedTarget) {
    make({{"Target", "TargetId,StageId,Metric,Value,Tolerance,BotId,Runs\nCount,1,TotalCount,40,10,,\nDummy,1,WinRate,"
                     "0,0,dummy,5"}});
    EXPECT_EQ(cli("check", {"--strict"}).status, 0);
    query("set", {"Target[Count].Tolerance=9", "Target[Dummy].Value=50"});
    const Outcome missed = cli("check", {"--strict"});
    EXPECT_EQ(missed.status, 1);
    EXPECT_THAT(missed.err,
                HasSubstr("Target.csv:2: warning: Value: Stage 1: the count is 36, and its target is 40 ± 9%."));
    EXPECT_THAT(missed.err, HasSubstr("Target.csv:3"));
    EXPECT_EQ(cli("check", {"--targets"}).status, 0);
    query("set", {"Target[Dummy].BotId=nobody"});
    EXPECT_THAT(cli("check", {"--targets"}).err, HasSubstr("Dummy cannot be measured"));
}

TEST_F(Compare, APlainCheckPlaysNoBotAndSaysSo) {
    make({{"Target", "TargetId,StageId,Metric,Value,BotId\nCount,1,TotalCount,99,\nDummy,1,WinRate,50,dummy"}});
    const Outcome plain = cli("check");
    EXPECT_THAT(plain.err, testing::AllOf(HasSubstr("Target.csv:2"), Not(HasSubstr("Target.csv:3"))));
    EXPECT_THAT(plain.out, HasSubstr("Not measured: 1 target that bots must play. Add --targets."));
    EXPECT_EQ(query("check")["unplayedTargets"], 1);
}

TEST_F(Compare, ATargetHoldsACardsWorthInPoints) {
    // The dummy never attacks: it always dies, unless the card lets it outlast the stage.
    make({{"Card", "CardId\nMight\nVigour"},
          {"CardEffect", "CardId,Stat,Op,Value\nMight,Attack,Multiply,10\nVigour,MaxHp,Add,1000000"},
          {"Target", "TargetId,StageId,Metric,CardId,Value,Tolerance,BotId,Runs\n"
                     "Saves,1,CardWorth,Vigour,95,5,dummy,5\nIdle,1,CardWorth,Might,10,9,dummy,5"}});
    const json targets = query("check", {"--targets"})["targets"];
    EXPECT_EQ(targets[0]["value"], 100);
    EXPECT_EQ(targets[0]["met"], true);
    EXPECT_EQ(targets[1]["value"], 0);
    EXPECT_THAT(cli("check", {"--targets"}).err, HasSubstr("and its target is 10 ± 9 points"));
    query("set", {"Target[Idle].CardId="});
    EXPECT_THAT(cli("check", {"--targets"}).err, HasSubstr("Give it a CardId"));
}

/// One draw of all three cards, and then an ogre that only Vigour outlasts.
class OneDraw : public LabProject {
protected:
    void SetUp() override {
        make(arena("1,Gnat,0,1,1,0,1,1,1\n1,Ogre,10,1,1,0,1,1,1",
                   {{"Stage", "StageId,DurationSec\n1,16"},
                    {"Monster", "MonsterId,Hp,Attack,MoveSpeed,Xp\nGnat,1,0,5,1\nOgre,1000000,500,20,0"},
                    {"LevelXP", "Level,NeedXP\n1,1\n2,1000"},
                    {"Doll", "DollId,Hp,PickupRadius,CanRoll\nHero,100,20,false"},
                    {"Bot", "BotId,Moves,Judgement\ncoin,false,0\nsage,false,1"},
                    {"Card", "CardId\nMight\nVigour\nLuck"},
                    {"CardEffect", "CardId,Stat,Op,Value\nMight,Attack,Add,1\nVigour,MaxHp,Add,1000000\n"
                                   "Luck,CritChance,Add,0.1"}}));
    }
};

TEST_F(OneDraw, APicksWorthIsTheWinRateOfThoseWhoTookItLessThatOfThoseWhoPassed) {
    const json result = query("simulate", {"--stage", "1", "--bot", "coin", "--runs", "120"});
    std::map<std::string, json> cards;
    for (const json& card : result["cards"]) {
        cards[card["id"].get<std::string>()] = card;
    }
    const double wins = cards.at("Vigour")["picked"].get<double>();
    ASSERT_EQ(result["wins"], wins);
    EXPECT_EQ(cards.at("Vigour")["pickWorth"]["mean"], 100);
    EXPECT_NEAR(cards.at("Might")["pickWorth"]["mean"], -100 * wins / (120 - cards.at("Might")["picked"].get<double>()),
                1e-9);
    // A bot that judges every draw makes no experiment.
    EXPECT_TRUE(
        query("simulate", {"--stage", "1", "--bot", "sage", "--runs", "120"})["cards"][0]["pickWorth"].is_null());
}

TEST_F(OneDraw, ATargetForEveryPickNamesTheFarthestCard) {
    make({{"Target", "TargetId,StageId,Metric,CardId,Value,Tolerance,BotId,Runs,Decks\n"
                     "All,1,PickWorth,,0,90,coin,120,\nOne,1,PickWorth,Might,0,90,coin,120,\n"
                     "Few,1,PickWorth,,0,90,coin,10,\nOdd,1,PickWorth,,0,90,coin,10,Nothing"}});
    const Outcome checked = cli("check", {"--targets", "--json"});
    EXPECT_EQ(checked.json()["targets"][0]["value"], 100);
    EXPECT_EQ(checked.json()["targets"][1]["met"], true);
    for (const char* words : {"for Vigour, the farthest of 3 cards", "Few cannot be measured. Too few draws",
                              "Odd cannot be measured. The bot cannot bring"}) {
        EXPECT_THAT(checked.err, HasSubstr(words));
    }
}

TEST_F(Compare, AReportOfOneStageLeavesOutTheTargetsOfOthers) {
    make(skirmish("8"));
    make({{"Target", "TargetId,StageId,Metric,Value\nHere,1,TotalCount,99\nElsewhere,2,TotalCount,99"}});
    query("report", {path("r.html"), "--stage", "1", "--runs", "2"});
    EXPECT_THAT(read("r.html"), testing::AllOf(HasSubstr("0 of 1 target met"), HasSubstr(">Here<")));
    // With no stage named it has them all, although the project has but one stage.
    query("report", {path("all.html"), "--runs", "2"});
    EXPECT_THAT(read("all.html"), HasSubstr("0 of 2 targets met"));
}

TEST_F(Compare, TheReportStandsAloneAndKeepsTextAsText) {
    make(skirmish("8", "<script>"));
    make({{"Target", "TargetId,StageId,Metric,Value\n<b>,1,TotalCount,99"}});
    query("snapshot", {"<i>"});
    query("set", {"Monster[<script>].Hp=60"});
    query("report", {path("r.html"), "--runs", "20", "--against", "@<i>"});
    const std::string html = read("r.html");
    for (const char* words :
         {"Monster[&lt;script&gt;].Hp", "Against &lt;i&gt;", "&lt;b&gt;", "missed", "Survival", "<svg"}) {
        EXPECT_THAT(html, HasSubstr(words));
    }
    for (const char* words : {"<script", "<i>", "http", "src=", "nan"}) {
        EXPECT_THAT(html, Not(HasSubstr(words)));
    }
    EXPECT_THAT(html.substr(0, html.find("</section>")), HasSubstr("In the forecast, the highest score is"))
        << "the summary says what the edit did";
    EXPECT_EQ(cli("report", {project()}).status, 2);
}

} // namespace
} // namespace hs::test
