#include "app/lab/batch_findings.h"
#include "app/playtest/playtest_runs.h"
#include "app/replay/replay.h"
#include "db/base/files.h"
#include "db/store/project_file.h"
#include "tests/support/programs/lab.h"

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Playtest : public LabProject {
protected:
    void SetUp() override { make(skirmish("8")); }

    /// As a tester would send it, who plays just as that bot does.
    QString sent(const QString& name, const QString& bot, int seed, const lab::Feedback& feedback,
                 std::optional<Tick> until = {}) const {
        query("simulate", {"--stage", "1", "--runs", "1", "--bot", bot, "--seed", QString::number(seed), "--replay",
                           path("bot.hreplay")});
        const lab::Replay replay = lab::readReplay("bot", read("bot.hreplay"), nullptr);
        return write("Results/" + name + ".hreplay",
                     lab::replayBytes(
                         replay.recording, until.value_or(replay.endTick), "",
                         [&](const GameDataPtr& data) { return replay.games.at(data); }, feedback));
    }

    const std::string noon = "2026-01-02T12:00:00Z";
};

TEST_F(Playtest, ABuildHoldsTheGameAloneAndKeepsItsResultsWhenMadeAgain) {
    query("note", {"Monster[Imp].Hp", "Not for testers"});
    query("snapshot", {"secret"});
    EXPECT_EQ(query("playtest-build", {path("out"), "--set", "Monster[Imp].Hp=31"})["stages"], json({1}));
    EXPECT_THAT(read("out/game.horde"),
                testing::Not(testing::AnyOf(HasSubstr("Not for testers"), HasSubstr("secret"))));
    EXPECT_EQ(runCli({"show", path("out/game.horde"), "Monster", "--json"}).json()[0]["Hp"], 31);
    EXPECT_THAT(runProgram(path("out/Play"), {"--version"}).out, HasSubstr("hordesmith-play"));
    write("out/Results/run.hreplay", "kept");
    query("playtest-build", {path("out")});
    EXPECT_EQ(read("out/Results/run.hreplay"), "kept");
    EXPECT_EQ(runCli({"show", path("out/game.horde"), "Monster", "--json"}).json()[0]["Hp"], 30);
}

TEST_F(Playtest, ABuildRefusesAFolderOfOtherFilesAndAStageThatCannotBePlayed) {
    const std::string before = read("game.horde");
    const Outcome overProject = cli("playtest-build", {path()});
    EXPECT_EQ(overProject.status, 1);
    EXPECT_THAT(overProject.err, HasSubstr("holds other files"));
    EXPECT_EQ(read("game.horde"), before);
    EXPECT_EQ(cli("playtest-build", {path("out"), "--stage", "9"}).status, 1);
    EXPECT_EQ(cli("playtest-build", {path("out"), "--stage", "x"}).status, 2);
    EXPECT_FALSE(QFileInfo::exists(path("out")));
}

TEST_F(Playtest, ARunThatIsSentTwiceCountsOnceInItsLaterVersion) {
    const QString early = sent("early", "expert", 3, {"민지", noon, {}, {{{60}, "빠르다"}}}, 60);
    const QString late = sent("late", "expert", 3, {"민지", noon, 4, {{{60}, "빠르다"}, {{120}, "a, \"b\""}}});
    EXPECT_EQ(query("playtests", {early})[0]["result"], "left");
    query("playtests", {late});
    const json runs = query("playtests", {early});
    ASSERT_EQ(runs.size(), 1U);
    EXPECT_EQ(runs[0]["tester"], "민지");
    EXPECT_EQ(runs[0]["felt"], 4);
    EXPECT_EQ(runs[0]["notes"][1]["text"], "a, \"b\"");
    EXPECT_THAT(cli("playtests").out, testing::ContainsRegex("00:02 +a, \"b\""));
    EXPECT_EQ(query("playtests", {"--clear"}), json::array());
}

TEST_F(Playtest, AFileThatIsNoTestersRunIsNamedAndKeepsNoOtherOut) {
    sent("good", "expert", 3, {"A", noon, 4, {}});
    for (const std::string& bytes : {std::string("HSREPLAY?"), read("bot.hreplay")}) {
        write("Results/other.hreplay", bytes);
        const Outcome outcome = cli("playtests", {path("Results")});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("other.hreplay"));
        EXPECT_EQ(query("playtests").size(), 1);
        EXPECT_EQ(cli("playtests", {path("Results/other.hreplay"), "--clear"}).status, 1);
        EXPECT_EQ(query("playtests").size(), 1) << "With no file to read, nothing is cleared.";
    }
}

TEST_F(Playtest, ARunsTitleIsInTheReadersLanguage) {
    sent("run", "expert", 3, {"A", noon, 4, {}});
    lab::Json file = lab::unpacked(read("Results/run.hreplay").substr(8), "run");
    file["title"] = "스테이지 1";
    EXPECT_EQ(lab::readReplayLabel("run", "HSREPLAY" + lab::packed(file)).title, "Stage 1");
}

TEST(Survival, IsNotDrawnPastRunsThatWereLeft) {
    const auto lastOf = [](RunResult second) {
        Batch batch;
        for (const auto& [result, sec] : {std::pair(RunResult::Fail, 10), {second, 20}}) {
            RunRecord run;
            run.result = result;
            run.ticks = sec * ticksPerSec;
            batch.add(run);
        }
        const std::vector<double> percents = lab::survivalAt(batch, {5, 15, 60});
        EXPECT_THAT(percents, testing::ElementsAre(100, 50, testing::_));
        return percents.back();
    };
    EXPECT_TRUE(std::isnan(lastOf(RunResult::Timeout)));
    EXPECT_EQ(lastOf(RunResult::Clear), 50);
    EXPECT_EQ(lastOf(RunResult::Fail), 0);
}

TEST_F(Playtest, RunsThatWereAllLeftHaveNoWinRate) {
    const Outcome outcome =
        cli("playtests", {sent("left", "expert", 3, {"A", noon, {}, {}}, 60), "--stage", "1", "--runs", "2"});
    EXPECT_THAT(outcome.out, HasSubstr("People: 1 unfinished."));
}

TEST_F(Playtest, TheClosestBotIsTheOneThatPlayedThem) {
    for (const char* bot : {"novice", "expert"}) {
        for (int seed = 101; seed <= 130; ++seed) {
            sent(QString::number(seed), bot, seed, {"A", noon, 3, {}});
        }
        const json match = query("playtests", {path("Results"), "--clear", "--stage", "1"});
        EXPECT_EQ(match["closestBot"], bot);
        EXPECT_EQ(match["runs"], 30);
        EXPECT_EQ(match["wins"],
                  query("simulate", {"--stage", "1", "--bot", bot, "--seed", "101", "--runs", "30"})["wins"]);
    }
    const json fit = query("logs", {"--stage", "1", "--calibrate", "--runs", "400", "--force"});
    EXPECT_EQ(fit["runs"], 30) << "With no logs, it takes the testers' runs.";
    EXPECT_EQ(query("playtests", {"--stage", "1", "--runs", "2"})["notes"], json::array())
        << "A fit is no change of the data.";
    query("set", {"Monster[Imp].Hp=31"});
    EXPECT_THAT(cli("playtests", {"--stage", "1", "--runs", "5"}).out, HasSubstr("The data has changed since 30 runs"));
}

} // namespace
} // namespace hs::test
