#include "app/replay/replay.h"
#include "db/base/files.h"
#include "db/store/backups.h"
#include "tests/support/games.h"
#include "tests/support/programs/commands.h"

#include <QDir>
#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace hs::test {
namespace {

using testing::HasSubstr;

class Outputs : public testing::Test, protected CliScratch {
protected:
    void SetUp() override {
        write("in/Stage.csv", "StageId,DurationSec\n1,2\n");
        write("in/StageMonster.csv", spawnHeader + "\n1,Bat,0,1,1,0,1,2,2\n");
        query("import", {path("in")});
    }

    /// Each command that writes `file`.
    std::vector<QStringList> commandsFor(const QString& file) const {
        const QStringList simulate{"simulate", project(), "--stage", "1", "--jobs", "1"};
        return {{"report", project(), file, "--runs", "1", "--jobs", "1"},
                simulate + QStringList{"--events", file},
                simulate + QStringList{"--replay", file},
                simulate + QStringList{"--shard", "1/1", "--output", file}};
    }
};

TEST_F(Outputs, EachReplacesItsOwnKindAndNoOther) {
    const std::vector<QStringList> commands = commandsFor(path("out"));
    for (const QStringList& first : commands) {
        write("out", "");
        ASSERT_EQ(runCli(first).status, 0);
        const std::string written = read("out");
        for (const QStringList& second : commands) {
            if (second != first) {
                EXPECT_THAT(runCli(second).err, HasSubstr("--force"));
            }
        }
        EXPECT_TRUE(read("out") == written);
        EXPECT_EQ(runCli(first).status, 0);
    }
}

TEST_F(Outputs, AFileOfTheUsersStaysUnlessForcedAndIsThenKept) {
    const std::vector<std::string> theirs{"<!DOCTYPE html>\n<html lang='en'><title>Ours</title></html>",
                                          R"({"run":0,"tick":0,"event":"stage_start","stage":1,"act":1,"seed":1})",
                                          "MonsterId,Hp\nBat,3\n", R"({"shard":1})"};
    const std::vector<QStringList> commands = commandsFor(path("theirs"));
    for (std::size_t i = 0; i < commands.size(); ++i) {
        write("theirs", theirs[i]);
        EXPECT_EQ(runCli(commands[i]).status, 1);
        EXPECT_EQ(read("theirs"), theirs[i]);

        const Outcome forced = runCli(commands[i] + QStringList{"--force"});
        ASSERT_EQ(forced.status, 0);
        EXPECT_NE(read("theirs"), theirs[i]);
        EXPECT_EQ(db::readFile(QString::fromStdString(forced.err).section("kept as ", 1).trimmed()), theirs[i]);
    }
}

TEST_F(Outputs, ATestersReplayAndTheProjectAreNoOutputs) {
    const std::string played = db::readFile(HORDESMITH_SOURCE_DIR "/tests/replays/playtest.hreplay");
    ASSERT_FALSE(lab::readReplayLabel("", played).feedback.playedAt.empty());
    EXPECT_EQ(cli("simulate", {"--stage", "1", "--replay", write("run.hreplay", played)}).status, 1);
    EXPECT_TRUE(read("run.hreplay") == played);
    EXPECT_EQ(cli("report", {project(), "--force"}).status, 2);
    EXPECT_EQ(cli("simulate", {"--stage", "1", "--events", path("a"), "--replay", path("a")}).status, 2);
}

TEST_F(Outputs, ABackupThatFailsIsSaidOnceAndStopsNoEdit) {
    QDir(db::backupFolderOf(project())).removeRecursively();
    write("game.horde.backups", "in the way");
    for (const Outcome& edit : {cli("set", {"Stage[1].DurationSec=9"}), cli("snapshot", {"monday"})}) {
        EXPECT_EQ(edit.status, 0);
        EXPECT_EQ(QString::fromStdString(edit.err).count("game.horde.backups: warning: No backup"), 1) << edit.err;
        EXPECT_THAT(edit.err, HasSubstr("Rename or remove"));
    }
    EXPECT_EQ(query("show", {"Stage"})[0]["DurationSec"], 9);
}

TEST_F(Outputs, AProjectOfAnyNameHasBackupsButGitsTemporaryFileHasNone) {
    for (const char* name : {"game.db", ".merge_file_a1B2c3"}) {
        ASSERT_EQ(runCli({"set", write(name, read("game.horde")), "Stage[1].DurationSec=9"}).status, 0);
    }
    EXPECT_FALSE(QFileInfo::exists(path(".merge_file_a1B2c3.backups")));
    ASSERT_EQ(runCli({"restore", path("game.db"), "2"}).status, 0);
    EXPECT_EQ(runCli({"show", path("game.db"), "Stage", "--json"}).json()[0]["DurationSec"], 2);
}

} // namespace
} // namespace hs::test
