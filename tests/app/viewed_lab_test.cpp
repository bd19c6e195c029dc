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
    EXPECT_THAT(read("game/Lanes.csv"), testing::Not(testing::HasSubstr(",500")));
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

class ProposedGame : public testing::Test, protected CliScratch {
protected:
    ProposedGame() {
        write("game/data/spawns.json", R"([{"enemy": "rat", "startSec": 0, "endSec": 10, "interval": 1, "count": 3},
                                           {"enemy": "bat", "startSec": 10, "endSec": 20, "interval": 2, "count": 4}])");
        write("game/data/enemies.json", R"([{"id": "rat", "hp": 5}, {"id": "bat", "hp": 7}])");
    }
};

TEST_F(ProposedGame, AnAnswerKeepsWhatWasChangedInTheViews) {
    query("import", {path("game")});
    query("view", {"spawns", "HpFactor=2"});
    query("views", {"--answer", "count=total"});
    const nlohmann::json forecast = query("forecast", {"--stage", "1"});
    EXPECT_EQ(forecast["totalCount"], 3 + 4);
    EXPECT_EQ(forecast["totalHp"], 2 * (3 * 5 + 4 * 7));
}

TEST_F(ProposedGame, ASlipInOneCellIsNamedAndLeavesTheProposal) {
    write("csv/Spawns.csv", "enemy,startSec,endSec,interval,count\nrat,0,9,1,1O\nrat,9,19,1,2\nbat,19,29,1,2\n"
                            "rat,29,39,1,2\nbat,39,49,1,2\nrat,49,59,1,2\n");
    query("import", {path("csv")});
    EXPECT_THAT(cli("check").out + cli("check").err, testing::HasSubstr("Spawns.csv:2: error"));
}

TEST_F(ProposedGame, AFileThatCouldNotBeReadStaysAProblemUntilItCanBe) {
    write("game/data/more.json", "[\n{\"a\": oops}]");
    query("import", {path("game")});
    const auto checked = [&] { return cli("check").out + cli("check").err; };
    EXPECT_THAT(checked(), testing::HasSubstr("data/more.json:2: warning"));
    write("game/data/more.json", R"([{"a": 1}])");
    query("import", {path("game")});
    EXPECT_THAT(checked(), testing::Not(testing::HasSubstr("more.json")));
}

TEST_F(ProposedGame, AReferenceThatLeadsNowhereIsAProblemAndNoStandIn) {
    write("godot/project.godot", "config_version=5\n");
    write("godot/rat.tscn", "[gd_scene format=3]\n[ext_resource type=\"Script\" path=\"res://enemy.gd\" id=\"1\"]\n"
                            "[node name=\"Rat\" type=\"Node2D\"]\nscript = ExtResource(\"1\")\nhp = 5\n");
    for (const std::string enemy : {"rat", "gone"}) {
        write(QString::fromStdString("godot/spawn_" + enemy + ".tres"),
              "[gd_resource type=\"Resource\" format=3]\n[ext_resource type=\"Script\" path=\"res://spawn.gd\" "
              "id=\"1\"]\n"
              "[ext_resource type=\"PackedScene\" path=\"res://" +
                  enemy +
                  ".tscn\" id=\"2\"]\n[resource]\n"
                  "script = ExtResource(\"1\")\nenemy = ExtResource(\"2\")\ntime_start = 0\ntime_end = 9\nenemy_num = "
                  "2\n");
    }
    query("import", {path("godot")});
    const Outcome checked = cli("check");
    EXPECT_NE(checked.status, 0);
    EXPECT_THAT(checked.out + checked.err, testing::HasSubstr("spawn_gone.tres:"));
    EXPECT_THAT(checked.out + checked.err, testing::HasSubstr("none of the game's files"));

    // A scene that others refer to keeps its row while it is half merged.
    cli("link", {path("godot")});
    write("godot/rat.tscn",
          replaced(read("godot/rat.tscn"), "hp = 5\n", "<<<<<<< ours\nhp = 6\n=======\nhp = 7\n>>>>>>> theirs\n"));
    EXPECT_NE(cli("sync").status, 0);
    EXPECT_EQ(query("show", {"enemy"}).at(0)["hp"], "5");
}

} // namespace
} // namespace hs::test
