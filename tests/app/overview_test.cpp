// The command overview, and what the report makes of it.
#include "app/replay/replay.h"
#include "tests/support/programs/lab.h"
#include "tests/support/small_game.h"

#include <cstddef>
#include <string>
#include <vector>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class GameOverview : public LabProject {
protected:
    void SetUp() override { make(smallGame()); }

    json overview(const QStringList& more = {}) const { return query("overview", quick + more); }

    std::string report(const QStringList& more = {}) const {
        query("report", quick + more + QStringList{path("r.html")});
        return read("r.html");
    }

    static std::vector<int> numbersOf(const json& rows, const char* key) {
        std::vector<int> numbers;
        numbers.reserve(rows.size());
        for (const json& row : rows) {
            numbers.push_back(row.at(key));
        }
        return numbers;
    }

    /// From the start of that section of a report to its end.
    static std::string sectionIn(const std::string& html, const std::string& id) {
        const std::size_t start = html.find("<section id='" + id + "'");
        return start == std::string::npos ? "" : html.substr(start, html.find("</section>", start) - start);
    }

    const QStringList quick{"--runs", "3", "--jobs", "1"};
};

TEST_F(GameOverview, ListsEachStageWaveAndActWithItsFigures) {
    const json game = overview();
    const json& stages = game["stages"];
    EXPECT_THAT(numbersOf(stages, "stage"), ElementsAre(1, 2, 3, 4));
    EXPECT_NEAR(stages[0]["danger"]["mean"], 0.2, 1e-6);
    EXPECT_EQ(stages[0]["winRate"]["mean"], 1);
    EXPECT_EQ(stages[0]["count"], 9);
    EXPECT_NEAR(stages[1]["danger"]["mean"], 1.2, 1e-6);
    EXPECT_EQ(stages[1]["winRate"]["mean"], 0);
    EXPECT_NEAR(stages[1]["lengthSec"], 10.9, 0.02) << "the runs go on after their loss";
    EXPECT_THAT(numbersOf(stages[2]["waves"], "wave"), ElementsAre(1, 2, 3, 4));
    EXPECT_NEAR(stages[2]["waves"][2]["danger"]["mean"], 0.6, 1e-6);
    EXPECT_THAT(numbersOf(game["campaigns"][0]["acts"], "act"), ElementsAre(1, 2));
    EXPECT_EQ(game["campaigns"][0]["acts"][0]["count"], 18);

    // Four touches of 25 kill, between 4 and 5 s.
    EXPECT_TRUE(stages[3]["winRate"].is_null());
    EXPECT_NEAR(stages[3]["medianSec"]["mean"], 4.5, 0.5);
    EXPECT_GT(stages[3]["danger"]["mean"], 5);
    EXPECT_EQ(game["worstSpike"]["stage"], 3);
    EXPECT_EQ(game["worstSpike"]["wave"], 3);
    EXPECT_THAT(cli("overview", quick).out,
                AllOf(HasSubstr("The most dangerous stage that can be won is Stage 2 Bog, at 1.20."),
                      ContainsRegex("Abyss .* lasts 00:0[45] +endless"), ContainsRegex("\n  Wave 3 +0.60 ")));
}

TEST_F(GameOverview, SortsByValueAndKeepsWavesUnderTheirStage) {
    const json byCount = overview({"--no-play", "--sort", "count"});
    EXPECT_THAT(numbersOf(byCount["stages"], "stage"), ElementsAre(2, 1, 3, 4)) << "11, 9, 4 and 1";
    const json byDanger = overview({"--sort", "danger", "--reverse"});
    EXPECT_THAT(numbersOf(byDanger["stages"], "stage"), ElementsAre(1, 3, 2, 4));
    EXPECT_THAT(numbersOf(byDanger["stages"][1]["waves"], "wave"), ElementsAre(1, 2, 4, 3));
    for (const QStringList& way : {QStringList(), QStringList{"--reverse"}}) {
        EXPECT_EQ(overview(way + QStringList{"--sort", "win-rate"})["stages"][3]["stage"], 4) << "it has none";
    }
    const Outcome refused = cli("overview", {"--sort", "danger-change"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("a change needs --against"));
}

TEST_F(GameOverview, WithoutPlayItLeavesOutWhatItCannotKnow) {
    make({{"StageQuota", "StageId,FromSec,MonsterId,MinAlive\n1,0,Rock,20"}});
    const json game = overview({"--no-play"});
    EXPECT_EQ(game["runs"], 0);
    EXPECT_TRUE(game["stages"][0]["danger"].is_null());
    EXPECT_EQ(game["stages"][0]["countIsLeast"], true);
    EXPECT_EQ(game["stages"][1]["countIsLeast"], false);
    EXPECT_THAT(cli("overview", {"--no-play"}).out, ContainsRegex("Meadow +00:11 +at least "));
}

TEST_F(GameOverview, SaysWhatChangedSinceASnapshotAndWhyAStageCannotBePlayed) {
    query("snapshot", {"before"});
    make({{"Stage", "StageId,Name,Mode,DurationSec\n1,Meadow,Survival,10.9\n2,Bog,Survival,10.9\n3,Ring,Waves,\n"
                    "5,New,Survival,5\n6,Empty,Waves,"}});
    query("set", {"Monster[Wolf].Attack=3"});
    const json stages = overview({"--against", "@before"})["stages"];
    EXPECT_THAT(numbersOf(stages, "stage"), ElementsAre(1, 2, 3, 5, 6, 4));
    EXPECT_EQ(stages[0]["change"]["status"], "same");
    EXPECT_EQ(stages[2]["waves"][2]["change"]["status"], "easier");
    EXPECT_NEAR(stages[2]["waves"][2]["change"]["danger"]["mean"], -0.3, 1e-6);
    EXPECT_EQ(stages[2]["waves"][1]["change"]["danger"]["clear"], false);
    EXPECT_EQ(stages[3]["change"]["status"], "added");
    EXPECT_THAT(stages[4]["error"].get<std::string>(), HasSubstr("no waves"));
    EXPECT_EQ(stages[5]["change"]["status"], "removed");
    const std::string csv = cli("overview", quick + QStringList{"--against", "@before", "--csv"}).out;
    EXPECT_THAT(csv, AllOf(HasSubstr("\xEF\xBB\xBFStageId,Wave,"),
                           ContainsRegex("\r\n3,3,,,Wave 3,0.3,.*,easier,-0.3,,,,\r\n")));
    EXPECT_EQ(cli("overview", {"--stage", "9"}).status, 1);
}

TEST_F(GameOverview, TheReportBeginsWithItAndSortsWithoutAScript) {
    const std::string html = report();
    EXPECT_LT(html.find("id='overview'"), html.find("id='targets'"));
    EXPECT_LT(html.find("id='targets'"), html.find("id='stage-1'"));
    const std::string top = sectionIn(html, "overview");
    EXPECT_THAT(top, AllOf(HasSubstr("Danger across the game"), HasSubstr("href='#campaign-1'"),
                           HasSubstr("The worst spike is wave 3")));
    EXPECT_THAT(top, ContainsRegex("--d1:1;[^\n]*Stage 4 Abyss")) << "the first row by descending danger";
    EXPECT_THAT(sectionIn(html, "stage-3"), AllOf(HasSubstr("By wave"), HasSubstr("Survival")));
    EXPECT_THAT(sectionIn(html, "problems"), HasSubstr("is won without moving"));
    EXPECT_THAT(html, AllOf(Not(HasSubstr("<script")), Not(HasSubstr("id='testers'"))));
}

TEST_F(GameOverview, TestersReachTheReportAndTheirVersionsStayApart) {
    const auto send = [&](const QString& stage, const QString& seed, const lab::Feedback& feedback) {
        query("simulate", {"--stage", stage, "--runs", "1", "--seed", seed, "--replay", path("bot.hreplay")});
        const lab::Replay replay = lab::readReplay("bot", read("bot.hreplay"), nullptr);
        const auto gameOf = [&](const GameDataPtr& data) { return replay.games.at(data); };
        query("playtests",
              {write("Results/run.hreplay", lab::replayBytes(replay.recording, replay.endTick, "", gameOf, feedback))});
    };
    const std::string noon = "2026-01-02T12:00:00Z";
    send("2", "1", {"Old", noon, 5, {{{60}, "unfair"}}});
    query("set", {"Monster[Ogre].Attack=5"});
    send("2", "2", {"<b>민지", noon, 4, {{{120}, R"(<img src=x> in C:\Users\Kim Minji\shots\a.png, 1/2/3)"}}});
    send("1", "3", {"Elsewhere", noon, {}, {{{60}, "dull"}}});

    const std::string testers = sectionIn(report({"--stage", "2"}), "testers");
    const std::size_t others = testers.find("With other versions");
    ASSERT_NE(others, std::string::npos);
    EXPECT_THAT(testers.substr(0, others),
                AllOf(HasSubstr("<td>100% (1 of 1)</td><td>00:10</td><td>Hard</td><td>100% (3 of 3)</td>"),
                      HasSubstr("<td>&lt;b&gt;민지</td><td>00:02</td><td>&lt;img src=x&gt; in a.png, 1/2/3</td>")));
    EXPECT_THAT(testers.substr(others), AllOf(HasSubstr("<td>0% (0 of 1)</td>"), HasSubstr("unfair")));
    EXPECT_THAT(read("r.html"), AllOf(Not(HasSubstr("dull")), Not(HasSubstr(path().toStdString()))));
}

TEST_F(GameOverview, ATargetIsMetMissedInconclusiveOrNotMeasured) {
    // Wilson's interval for n wins of n runs starts at n / (n + 3.84): at 61% with 6 runs, and first above 80% with 16.
    make({{"StageQuota", "StageId,FromSec,MonsterId,MinAlive\n2,0,Rock,20"},
          {"Target", "TargetId,StageId,Metric,Value,Tolerance,Runs\nCalm,1,Danger,0.2,10,2\nWins,1,WinRate,90,10,6\n"
                     "Lasts,4,SurvivedSec,4.5,20,6\nFew,4,SurvivedSec,4.5,20,5\nFull,2,TotalCount,21,50,"}});
    const auto verdicts = [](const json& check) {
        std::vector<std::string> names;
        names.reserve(check["targets"].size());
        for (const json& target : check["targets"]) {
            names.push_back(target["verdict"]);
        }
        return names;
    };
    EXPECT_THAT(verdicts(query("check")), AllOf(testing::SizeIs(5), testing::Each("not measured")));
    const Outcome played = cli("check", {"--targets", "--json", "--jobs", "1"});
    EXPECT_THAT(verdicts(played.json()), ElementsAre("met", "inconclusive", "met", "inconclusive", "met"));
    EXPECT_EQ(played.json()["targets"][1]["met"], true);
    EXPECT_EQ(played.json()["targets"][1]["runsToSettle"], 16);
    EXPECT_THAT(played.err, Not(HasSubstr("Target.csv")));
    EXPECT_THAT(cli("check", {"--strict", "--stage", "1"}).out, HasSubstr("set its Runs to 16"));

    query("set", {"Target[Calm].Value=0.5", "Target[Wins].Value=70"});
    const Outcome off = cli("check", {"--targets", "--json", "--stage", "1"});
    EXPECT_THAT(verdicts(off.json()), ElementsAre("missed", "inconclusive"));
    EXPECT_EQ(off.json()["targets"][1]["met"], false);
    EXPECT_THAT(off.out, AllOf(HasSubstr("missed-target"), HasSubstr("inconclusive-target")));
}

} // namespace
} // namespace hs::test
