#include "tests/support/programs/commands.h"

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class ViewsCommand : public testing::Test, protected CliScratch {
protected:
    const std::string spawns = "enemy,start,end,interval,count\nbat,0,8,2,3\nbat,8,10,1,1\n";

    void SetUp() override {
        write("game/spawns.csv", spawns);
        write("game/enemies.csv", "id,hp\nbat,7\n");
    }

    double count() const { return query("forecast", {"--stage", "1"})["totalCount"]; }
};

TEST_F(ViewsCommand, EveryResultIsMarkedUntilTheProposalIsAccepted) {
    query("import", {path("game")});
    const QStringList played{"--stage", "1", "--runs", "2"};
    const std::vector<std::pair<QString, QStringList>> commands{
        {"forecast", {"--stage", "1"}},
        {"check", {}},
        {"simulate", played},
        {"overview", played},
        {"compare", played + QStringList{"--set", "Monster[bat].Hp=9"}},
        {"sweep", played + QStringList{"Monster[bat].Hp=5,9"}},
        {"tune", {"--stage", "1", "--count", "14"}},
        {"report", played + QStringList{path("report.html")}}};
    for (const auto& [command, arguments] : commands) {
        EXPECT_THAT(cli(command, arguments).out, HasSubstr("rests on a guess")) << command.toStdString();
        EXPECT_EQ(cli(command, arguments + QStringList{"--json"}).json()["guess"], true) << command.toStdString();
    }
    EXPECT_THAT(read("report.html"), HasSubstr("rests on a guess"));

    EXPECT_EQ(query("views", {"--accept"})["guess"], false);
    EXPECT_FALSE(query("forecast", {"--stage", "1"}).contains("guess"));
    EXPECT_THAT(cli("check").out, Not(HasSubstr("guess")));
}

TEST_F(ViewsCommand, AnswersChangeTheChartAndWrongOnesChangeNothing) {
    query("import", {path("game")});
    EXPECT_EQ(count(), 4 * 3 + 2);
    EXPECT_THAT(cli("views").out, HasSubstr("Is the 3 in count each time, or in all?"));
    EXPECT_THAT(cli("views", {"--answer", "size=total"}).err, HasSubstr("Its questions are: count"));
    EXPECT_EQ(cli("views", {"--answer", "count=total", "--answer", "wait=maybe"}).status, 2);
    EXPECT_EQ(count(), 14);
    EXPECT_EQ(query("views", {"--answer", "count=total"})["questions"][0]["answer"], "total");
    EXPECT_EQ(count(), 3 + 1);
    query("views", {"--accept"});
    EXPECT_THAT(cli("views", {"--answer", "count=each"}).err, HasSubstr("confirmed"));
    EXPECT_EQ(count(), 4);
}

TEST_F(ViewsCommand, AViewIsAddedBoundAndRemoved) {
    query("import", {path("game"), "--plain"});
    EXPECT_EQ(query("views")["taken"], false);
    EXPECT_EQ(cli("view", {"mine", "StageId=1"}).status, 2);
    query("view", {"mine", "--table", "StageMonster", "--source", "spawns", "StageId=1", "MonsterId=enemy",
                   "TotalBudget=count"});
    EXPECT_EQ(count(), 4);
    query("view", {"mine", "totalbudget=count * 2", "--where", "start = 0"});
    EXPECT_EQ(count(), 6);
    EXPECT_EQ(cli("view", {"mine", "TotalBudget=cuont"}).status, 1);
    EXPECT_EQ(count(), 6);
    query("view", {"mine", "--remove"});
    EXPECT_EQ(query("views")["taken"], false);
}

TEST_F(ViewsCommand, AFirstLinkTakesTheProposalAndLeavesTheGamesFiles) {
    query("link", {path("game")});
    EXPECT_EQ(count(), 14);
    EXPECT_EQ(read("game/spawns.csv"), spawns);
    EXPECT_THAT(list("game"), Not(testing::Contains("View.csv")));
}

} // namespace
} // namespace hs::test
