// Each logger, run by its own language's program. All log the same two runs of 12 s at 50 frames a second, of which
// the second is lost.
#include "app/lab/calibration/game_logs.h"
#include "db/store/project_file.h"
#include "tests/support/programs/lab.h"

#include <string>

namespace hs::test {
namespace {

class Loggers : public LabProject {
protected:
    void SetUp() override { make(skirmish()); }

    void run(const QString& program, const QStringList& arguments) const {
        const Outcome outcome = runProgram(program, arguments, path());
        ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    }

    void expectTheTwoRuns(const std::string& version) const {
        query("logs", {path("runs.jsonl")});
        const lab::LoggedVersion logged = lab::loggedRuns(db::ProjectFile(project()).load()).at(stageOne).at(0);
        EXPECT_EQ(logged.name, version);
        ASSERT_EQ(logged.batch.runs(), 2);
        EXPECT_EQ(logged.batch.wins(), 1);
        const RunRecord& lost = logged.batch.records().back();
        EXPECT_EQ(lost.sec(), 12);
        EXPECT_EQ(lost.killer, R"(도깨비 "A")");
        EXPECT_EQ(lost.kills, 1);
        EXPECT_EQ(lost.damageTaken(), 2.5);
        EXPECT_EQ(logged.batch.band(Measure::Hp).median.at(1), 87.5);
        EXPECT_EQ(logged.batch.band(Measure::Alive).median.at(2), 10);
        EXPECT_NEAR(logged.batch.band(Measure::Dps).median.at(2), 25, 1e-3);
    }
};

TEST_F(Loggers, TheOneForUnityCarriesTheVersionOfItsExportUnderAnyCulture) {
    query("export", {path("out"), "--format", "unity"});
    run("mcs", {"-warnaserror", "-out:game.exe", "out/HordesmithLogger.cs", write("Game.cs", R"(
using System.Globalization; using Hordesmith;
class Game { static void Main() {
  CultureInfo.CurrentCulture = new CultureInfo("de-DE");
  for (int run = 0; run < 2; run++) using (var log = new RunLogger("runs.jsonl")) {
    log.StageStart(1);
    log.Spawn("Imp\n", 2.5, double.NaN, 1);
    log.Update(0, 100, 1, 0);
    for (int frame = 1; frame <= 600; frame++) { log.Damage(0.5); log.Update(0.02, 100 - frame / 20.0, 1, frame / 50); }
    log.Kill("Imp"); log.PlayerHurt(2.5);
    log.RunEnd(run == 0, run == 0 ? null : "도깨비 \"A\"");
  }
} })")});
    run("mono", {"game.exe"});
    expectTheTwoRuns(lab::fingerprintOf(db::ProjectFile(project()).load()));
}

TEST_F(Loggers, TheOneForJavaScript) {
    ASSERT_EQ(runCli({"logger", "javascript", path()}).status, 0);
    run("node", {write("game.js", R"(
const log = new (require("./hordesmith-logger.js"))("1.4.2");
for (const cleared of [true, false]) {
  log.stageStart("1");
  log.update(0, 100, 1, 0, NaN);
  for (let frame = 1; frame <= 600; frame++) { log.damage(0.5); log.update(0.02, 100 - frame / 20, 1, Math.floor(frame / 50)); }
  log.kill("Imp"); log.hurt(2.5);
  log.runEnd(cleared, cleared ? undefined : '도깨비 "A"');
}
require("fs").writeFileSync("runs.jsonl", log.text());)")});
    expectTheTwoRuns("1.4.2");
}

TEST_F(Loggers, TheOneForGodot) {
    ASSERT_EQ(runCli({"logger", "godot", path()}).status, 0);
    write("project.godot", "");
    write("game.gd", R"(extends SceneTree
func _init():
    var file = File.new()
    file.open("res://runs.jsonl", File.WRITE)
    var runs = load("res://hordesmith_logger.gd").new(file, 142)
    for cleared in [true, false]:
        runs.stage_start(1)
        runs.update(0, 100, 1, 0, NAN)
        for frame in range(1, 601):
            runs.damage(0.5)
            runs.update(0.02, 100 - frame / 20.0, 1, frame / 50)
        runs.kill("Imp")
        runs.hurt(2.5)
        runs.run_end(cleared, null if cleared else '도깨비 "A"')
    file.close()
    quit()
)");
    run("godot3-server", {"--path", path(), "--script", "game.gd"});
    expectTheTwoRuns("142");
}

TEST_F(Loggers, OneThatWasEditedIsNotReplaced) {
    write("hordesmith_logger.gd", "mine");
    EXPECT_THAT(runCli({"logger", "godot", path()}).err, testing::HasSubstr("A different file of this name"));
    EXPECT_EQ(read("hordesmith_logger.gd"), "mine");
}

} // namespace
} // namespace hs::test
