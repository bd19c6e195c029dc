// What a release stored opens, whole, in every later one. tests/fixtures/README.md describes the files.
// The expected values are what was typed to make them, and what that release itself wrote or showed.

#include "app/lab/calibration/game_logs.h"
#include "app/lab/runs/run_json.h"
#include "app/lab/snapshots.h"
#include "app/playtest/playtest_runs.h"
#include "app/playtest/profile_store.h"
#include "db/store/project_file.h"
#include "tests/support/programs/commands.h"

#include <QDateTime>
#include <QDirIterator>
#include <gmock/gmock.h>

#include <tuple>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

const QDir stored(HORDESMITH_SOURCE_DIR "/tests/fixtures/released/0.1.0");

std::string storedFile(const QString& name) {
    return db::readFile(stored.filePath(name));
}

/// Works on a copy, since opening a file may migrate it.
class FirstRelease : public testing::Test, protected CliScratch {
protected:
    FirstRelease() {
        for (QDirIterator found(stored.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             found.hasNext();) {
            const QString name = stored.relativeFilePath(found.next());
            write(name, storedFile(name));
        }
    }

    db::ProjectState state() const { return db::ProjectFile(project()).load(); }

    static void expectTheTestersRun(const lab::ReplayLabel& run) {
        EXPECT_EQ(run.title, "Stage 1 숲속 마당");
        EXPECT_EQ(run.setup.seed, Seed{297205});
        EXPECT_EQ(run.ending(), "won at 00:24");
        EXPECT_EQ(run.record.digest, 0x5cf50b9c1b24e1b9U);
        EXPECT_EQ(run.record.kills, 20 + 3);
        EXPECT_NEAR(run.record.damage.dealtTo.at("Ogre"), 3 * 45, 0.01);
        EXPECT_EQ(run.feedback.tester, "테스터");
        EXPECT_EQ(run.feedback.playedAt, "2026-12-30T10:08:22Z");
        EXPECT_EQ(run.feedback.felt, 2);
        ASSERT_EQ(run.feedback.notes.size(), 1);
        EXPECT_EQ(run.feedback.notes[0].text, "Imps arrive too slowly");
        EXPECT_EQ(run.feedback.notes[0].at.tick, 271);
        EXPECT_EQ(run.feedback.notes[0].at.commandsDone, 5);
    }
};

enum class Source { Project, SideFolder };

/// The project and the side folder hold the same game. Each has to give it without the other.
class FirstReleasesGame : public FirstRelease, public testing::WithParamInterface<Source> {
protected:
    void SetUp() override {
        if (GetParam() == Source::Project) {
            ASSERT_TRUE(QDir(path("Tables")).removeRecursively());
            query("unlink");
        } else {
            ASSERT_TRUE(QFile::remove(project()));
            query("import", {path("Tables")});
        }
    }
};

TEST_P(FirstReleasesGame, GivesBackTheGamesFilesByteForByte) {
    query("export", {path("out")});
    const QStringList files{"Dialogue.csv", "Monster.csv", "Stage.csv", "StageMonster.csv"};
    EXPECT_EQ(list("out"), files) << "Preview-only tables stay out.";
    for (const QString& file : files) {
        EXPECT_EQ(read("out/" + file), storedFile("Tables/" + file));
    }
}

TEST_P(FirstReleasesGame, MeansWhatItMeant) {
    const json stage = query("show", {"Stage"})[0];
    EXPECT_EQ(stage["Name"], "숲속 마당");
    EXPECT_EQ(stage["DurationSec"], 0.5 * 60);
    EXPECT_EQ(query("show", {"Monster"})[0]["MoveSpeed"], 2.5);
    EXPECT_EQ(query("show", {"StageMonster"})[0]["Memo"], "첫 무리, 약하게");
    EXPECT_EQ(query("show", {"Dialogue"})[0], json({{"Key", "007"}, {"Text", "어서 와!\n조심해."}}));
    EXPECT_EQ(query("forecast", {"--stage", "1"})["totalHp"], 20 * 12 + 3 * 45);
    EXPECT_EQ(query("forecast", {"--stage", "2"})["totalCount"], 100) << "An empty TotalBudget meant 100.";
}

TEST_P(FirstReleasesGame, HasItsNoteAndItsPreviewOnlyValues) {
    const json monsters = query("show", {"Monster", "--formulas"});
    EXPECT_EQ(monsters[0]["Sprite"], "imp");
    EXPECT_EQ(monsters[1]["Hp#note"], "너무 약한가?\nAsk again, after \"the demo\".");
    EXPECT_EQ(query("show", {"Doll"})[0]["Hp"], 120);
}

TEST_P(FirstReleasesGame, HasFormulasThatStillCalculate) {
    query("set", {"Constant[Toughness].Value*=2", "StageMonster[1,Imp].WaveSizeMax=3"});
    const json monsters = query("show", {"Monster"});
    EXPECT_EQ(monsters[0]["Hp"], 12) << "It was typed over the column's formula.";
    EXPECT_EQ(monsters[1]["Hp"], 9 * 5 * 2);
    EXPECT_EQ(query("show", {"StageMonster"})[0]["TotalBudget"], 3 * 10);
}

TEST_P(FirstReleasesGame, HasItsMapPicturesAndSound) {
    std::vector<std::string> assets;
    for (const auto& [name, asset] : state().assets) {
        assets.push_back(name);
        EXPECT_EQ(*asset.bytes, storedFile("Art/" + QString::fromStdString(name).section('/', -1))) << name;
    }
    EXPECT_THAT(assets, ElementsAre("maps/Yard/Yard.tmx", "maps/Yard/stone.png", "sounds/beep.wav", "sprites/imp.png"));
}

INSTANTIATE_TEST_SUITE_P(From, FirstReleasesGame, testing::Values(Source::Project, Source::SideFolder),
                         [](const auto& source) { return source.param == Source::Project ? "Project" : "SideFolder"; });

TEST_F(FirstRelease, TheProjectIsStillLinkedAndMergesWithItsFolder) {
    write("Tables/Monster.csv", replaced(read("Tables/Monster.csv"), "Imp;12;2;", "Imp;12;3;"));
    query("set", {"Monster[Ogre].MoveSpeed=1.25"});
    EXPECT_EQ(query("sync")["inStep"], true);
    EXPECT_THAT(read("Tables/Monster.csv"), HasSubstr("Imp;12;3;2,5\r\nOgre;45;9;1,25\r\n"));
}

TEST_F(FirstRelease, TheProjectIsMigratedByItsFirstEditAndNotByReadingIt) {
    query("check");
    EXPECT_EQ(read("game.horde"), storedFile("game.horde"));
    EXPECT_FALSE(QFileInfo::exists(project() + ".v2.bak"));
    query("unlink");
    EXPECT_EQ(runCli({"diff", project() + ".v2.bak", project()}).out, "No cell differs.\n");
    query("set", {"Monster[Ogre].MoveSpeed=1.25"});
    query("export", {path("Tables")});
    EXPECT_THAT(read("Tables/Monster.csv"), HasSubstr("Ogre;45;9;1,25\r\n"));
}

TEST_F(FirstRelease, AnApostropheInTheSideFolderIsStillPartOfTheText) {
    write("Tables/.hordesmith/cells/Monster.csv",
          replaced(read("Tables/.hordesmith/cells/Monster.csv"), "너무", "'=너무"));
    query("set", {"Monster[Ogre].Sprite=imp"});
    ASSERT_TRUE(QFile::remove(project()));
    query("import", {path("Tables")});
    EXPECT_THAT(query("show", {"Monster", "--formulas"})[1]["Hp#note"].get<std::string>(),
                testing::StartsWith("'=너무"));
}

TEST_F(FirstRelease, ATableCalledViewStaysTheGames) {
    const json lines = query("show", {"Dialogue"});
    db::Database(project()).execute(R"(ALTER TABLE Dialogue RENAME TO "View";
        UPDATE _hs_table SET name = 'View' WHERE name = 'Dialogue';
        UPDATE _hs_base SET path = '.hordesmith/tables/View.json' WHERE path = '.hordesmith/tables/Dialogue.json')");
    ASSERT_TRUE(
        QFile::rename(path("Tables/.hordesmith/tables/Dialogue.json"), path("Tables/.hordesmith/tables/View.json")));
    EXPECT_EQ(query("sync")["inStep"], true);
    EXPECT_EQ(query("show", {"PlainView"}), lines);
    ASSERT_TRUE(QFile::remove(project()));
    query("import", {path("Tables")});
    EXPECT_EQ(query("show", {"PlainView"}), lines);
}

TEST_F(FirstRelease, ANoneThatWasABadCellIsStillThere) {
    db::Database(project()).execute(
        R"(UPDATE StageMonster SET MaxAliveCap = NULL, _hs_text = '{"MaxAliveCap":"None"}')");
    const db::Table table = state().table(TableId::StageMonster);
    EXPECT_EQ(table.cell(0, table.columnNamed("MaxAliveCap").value()), "None");
}

TEST_F(FirstRelease, ACopyOfTheProjectIsNotLinked) {
    query("check");
    QFile::copy(project(), path("copy.horde"));
    if (!QFileInfo(project()).birthTime().isValid()) {
        GTEST_SKIP() << "This file system cannot tell which is the copy.";
    }
    EXPECT_THAT(runCli({"set", path("copy.horde"), "Monster[Ogre].MoveSpeed=9"}).err, HasSubstr("is a copy of"));
    EXPECT_EQ(read("Tables/Monster.csv"), storedFile("Tables/Monster.csv"));
}

TEST_F(FirstRelease, TheProjectHasItsSnapshot) {
    const std::vector<lab::Snapshot> snapshots = lab::snapshotsOf(state());
    ASSERT_EQ(snapshots.size(), 1);
    EXPECT_EQ(snapshots[0].taken, "2026-12-30T10:07:58Z");
    const json compared =
        runCli({"compare", project() + "@첫 판", project(), "--stage", "1", "--runs", "2", "--json"}).json();
    std::vector<std::string> changes;
    for (const json& change : compared["changes"]) {
        changes.push_back(json({change["key"], change["column"], change["from"], change["to"]}).dump());
    }
    EXPECT_THAT(changes, testing::UnorderedElementsAre(R"(["Imp","Hp","10","12"])", R"(["Ogre","Hp","40","45"])",
                                                       R"(["Ogre","Attack","8","9"])"));
}

TEST_F(FirstRelease, TheProjectHasTheGamesLogs) {
    const lab::LoggedRuns logs = lab::loggedRuns(state());
    ASSERT_EQ(logs.size(), 1);
    std::vector<std::tuple<RunResult, Tick, std::string>> ends;
    for (const RunRecord& run : logs.at(StageId{1}).at(0).batch.records()) {
        ends.emplace_back(run.result, run.ticks, run.killer);
        EXPECT_THAT(run.track.at(0), testing::Contains(120)) << "The player's HP at the start.";
    }
    EXPECT_EQ(ends, (decltype(ends){
                        {RunResult::Clear, 1800, ""}, {RunResult::Clear, 1800, ""}, {RunResult::Fail, 720, "Ogre"}}));
}

TEST_F(FirstRelease, TheProjectHasTheTestersRun) {
    const std::vector<lab::PlaytestRun> runs = lab::playtestRuns(state());
    ASSERT_EQ(runs.size(), 1);
    expectTheTestersRun(runs[0]);
    EXPECT_EQ(lab::playtestBytes(state(), runs[0]), storedFile("tester.hreplay"));
}

TEST_F(FirstRelease, AReplayKeepsItsRecordAndUnderItsOwnRulesPlaysExactly) {
    const lab::Replay replay = lab::readReplay("tester.hreplay", read("tester.hreplay"), nullptr);
    expectTheTestersRun(replay);
    EXPECT_EQ(replay.rules, 1);
    ASSERT_NE(replay.recording.data, nullptr);
    if (replay.rules == rulesVersion) {
        EXPECT_EQ(replay.divergesAt, std::nullopt);
        EXPECT_EQ(replay.endTick, replay.record.ticks);
    }
}

TEST_F(FirstRelease, AProfileHasWhatWasEarned) {
    const Profile profile = app::loadProfile(path("profile.json"));
    EXPECT_EQ(profile.points, 7);
    EXPECT_EQ(profile.diamonds, 3);
    EXPECT_EQ(profile.upgrades, (Counts{{"Coven", 1}, {"Might", 2}}));
}

TEST_F(FirstRelease, ShardsCollectIntoTheBatchThatWasPlayed) {
    const Outcome outcome = runCli({"collect", path("shard-1.json"), path("shard-2.json"), "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const json batch = outcome.json();
    EXPECT_EQ(batch["digest"], "0840e0679a2f66e9");
    EXPECT_EQ(batch["runs"], 4);
    EXPECT_EQ(batch["wins"], 4);
    EXPECT_EQ(batch["bot"], "average");
    EXPECT_EQ(batch["damage"]["dealtTo"], json({{"Imp", 20 * 12}, {"Ogre", 3 * 45}}));
    EXPECT_EQ(batch["cards"].size(), 13);
    EXPECT_EQ(batch["standIns"], json({"weapons", "cards", "levels"}));
}

/// What was read is written again. A later format may add fields, and has to keep these.
void expectEveryField(const lab::Json& released, const lab::Json& written) {
    for (const auto& [field, value] : released.items()) {
        EXPECT_EQ(written.at(field), value) << field;
    }
}

TEST_F(FirstRelease, ARunKeepsEveryFieldOfItsSetUpAndItsRecord) {
    for (const char* file : {"shard-1.json", "shard-2.json", "Losses/arena.json", "Losses/boss.json",
                             "Losses/campaign.json", "Losses/defence.json"}) {
        SCOPED_TRACE(file);
        const lab::Json shard = lab::Json::parse(read(file));
        const lab::Json& setup = shard.at("batch").at("setup");
        expectEveryField(setup, lab::setupJson(lab::setupFrom(setup)));
        for (const lab::Json& record : shard.at("records")) {
            expectEveryField(record, lab::recordJson(lab::recordFrom(record)));
        }
    }
}

} // namespace
} // namespace hs::test
