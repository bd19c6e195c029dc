// The lab on a game that is seen through views.

#include "tests/support/programs/commands.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

class ViewedLab : public testing::Test, protected CliScratch {
protected:
    void SetUp() override {
        write("game/Lanes.csv", "who,life,gapMs\nrat,8,500\nbat,4,2000\n");
        write("views/View.csv",
              "ViewId,Table,Source,Where\nm,Monster,Lanes,\ns,StageMonster,Lanes,\nt,Stage,Lanes,row=1\n");
        write("views/ViewColumn.csv",
              "ViewId,Column,Formula\nm,MonsterId,who\nm,Hp,life\ns,StageId,1\ns,MonsterId,who\n"
              "s,WaveIntervalSec,gapMs/1000\nt,StageId,1\nt,DurationSec,20\n");
        query("import", {path("game")});
        query("import", {path("views")});
    }

    nlohmann::json forecast() const { return query("forecast", {"--stage", "1"}); }
};

TEST_F(ViewedLab, TuneMovesTheGamesOwnCells) {
    ASSERT_EQ(forecast()["totalCount"], 40 + 10);
    query("tune", {"--stage", "1", "--count", "100", "--apply"});
    EXPECT_NEAR(forecast()["totalCount"].get<double>(), 100, 10);
    query("tune", {"Lanes[rat].gapMs", "--stage", "1", "--count", "60", "--apply"});
    EXPECT_NEAR(forecast()["totalCount"].get<double>(), 60, 6);
    query("export", {path("game")});
    EXPECT_THAT(read("game/Lanes.csv"), testing::MatchesRegex("who,life,gapMs\nrat,8,[0-9]+\nbat,4,[0-9]+\n"));
    EXPECT_THAT(read("game/Lanes.csv"), testing::Not(testing::HasSubstr("2000")));
}

TEST_F(ViewedLab, ScalingSmallWholeSizesAddsUpOverTheRules) {
    write("game/Lanes.csv", "who,life,size\na,1,1\nb,1,1\nc,1,1\nd,1,1\ne,1,1\n");
    query("import", {path("game"), "--force"});
    query("view", {"s", "WaveIntervalSec=1", "WaveSizeStart=size"});
    ASSERT_EQ(forecast()["totalCount"], 5 * 20);
    EXPECT_THAT(cli("scale", {"--stage", "1", "--by", "20"}).err, testing::HasSubstr("from 100 to 120"));
}

TEST_F(ViewedLab, AWhatIfOnEitherSideOfAViewPlaysTheSame) {
    const auto digestWith = [&](const char* edit) {
        return query("simulate", {"--stage", "1", "--runs", "1", "--set", edit})["digest"];
    };
    EXPECT_EQ(digestWith("Monster[rat].Hp=300"), digestWith("Lanes[rat].life=300"));
    EXPECT_NE(digestWith("Monster[rat].Hp=300"), digestWith("Lanes[rat].life=8"));
    EXPECT_EQ(cli("sweep", {"Monster[rat].Hp=1,300", "--stage", "1", "--runs", "1"}).status, 0);
}

TEST_F(ViewedLab, AReplayPlaysBackWithoutTheViews) {
    query("simulate", {"--stage", "1", "--runs", "1", "--replay", path("run.hreplay")});
    EXPECT_THAT(runCli({"replay", path("run.hreplay")}).out, testing::HasSubstr("plays back exactly"));
}

} // namespace
} // namespace hs::test
