#include "db/edit/assignment.h"
#include "db/edit/edits.h"
#include "db/formats/table_file.h"
#include "db/project.h"
#include "db/store/migrations.h"
#include "tests/support/games.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string stageFile = "# ours\nStageId,Time,Code\n007,2.50,007\n\n8,oops,\n";

class Store : public testing::Test, protected Scratch {
protected:
    Store() { db::ProjectFile::create(project(), stateOf({{"Stage", stageFile}})); }

    std::string storedStages() const {
        std::vector<Problem> problems;
        return db::tableBytes(db::ProjectFile(project()).load().table(TableId::Stage), &problems).value();
    }

    static void edit(db::Project& open, const std::string& assignment) {
        open.apply(db::assign(open.state(), db::parseAssignment(assignment).value()));
    }
};

TEST_F(Store, KeepsTheTextAndOffersTypedValuesToSql) {
    EXPECT_EQ(storedStages(), stageFile);
    db::Database database(project());
    EXPECT_EQ(database.queryInteger("SELECT StageId FROM Stage WHERE DurationSec = 2.5 AND Code = '007'"), 7);
    EXPECT_EQ(database.queryInteger("PRAGMA application_id"), db::applicationId);
    EXPECT_EQ(database.queryInteger("SELECT journal_mode = 'delete' FROM pragma_journal_mode"), 1);
}

TEST_F(Store, AValueThatOutsideSqlChangedWins) {
    db::Database(project()).execute("UPDATE Stage SET DurationSec = 9 WHERE StageId = 7;"
                                    "INSERT INTO Stage (StageId, DurationSec) VALUES (9, 1.5)");
    EXPECT_EQ(storedStages(), replaced(stageFile, "2.50", "9") + "9,1.5,\n");
}

TEST_F(Store, EachEditUndoAndRedoReachesTheFile) {
    db::Project open(project());
    edit(open, "Stage[*].Time=60");
    open.flush();
    const std::string edited = replaced(replaced(stageFile, "2.50", "60"), "oops", "60");
    EXPECT_EQ(storedStages(), edited);
    open.undo();
    open.flush();
    EXPECT_EQ(storedStages(), stageFile);
    EXPECT_EQ(open.nextUndo(), nullptr);
    open.redo();
    open.flush();
    EXPECT_EQ(storedStages(), edited);
    open.undo();
    edit(open, "Stage[8].Code=x");
    EXPECT_EQ(open.nextRedo(), nullptr);
}

TEST_F(Store, AFailedWriteChangesNothingAndIsNotLost) {
    db::Database(project()).execute("CREATE TRIGGER refuse BEFORE INSERT ON Stage WHEN new.StageId = 8 "
                                    "BEGIN SELECT raise(FAIL, 'no'); END");
    db::Project open(project());
    edit(open, "Stage[*].Code=new");
    EXPECT_THROW(open.flush(), db::Error);
    EXPECT_EQ(storedStages(), stageFile);
    EXPECT_FALSE(open.changedOutside());
    db::Database(project()).execute("DROP TRIGGER refuse");
    open.reload();
    open.flush();
    EXPECT_EQ(storedStages(), replaced(replaced(stageFile, ",007", ",new"), "oops,", "oops,new"));
}

TEST_F(Store, AWriteThatMetALockIsTriedAgain) {
    db::Project open(project());
    {
        db::Database other(project());
        const db::Transaction lock(other, db::Transaction::Kind::Write);
        edit(open, "Stage[7].Code=new");
        EXPECT_THROW(open.flush(), db::Error);
    }
    open.flush();
    EXPECT_EQ(storedStages(), replaced(stageFile, ",007", ",new"));
}

TEST_F(Store, AMigrationRunsOnceAndKeepsABackup) {
    std::vector<db::Migration> steps(db::migrations().begin(), db::migrations().end());
    const std::int64_t format = db::Database(project()).queryInteger("PRAGMA user_version");
    const QString backup = project() + QStringLiteral(".v%1.bak").arg(format);
    steps.emplace_back([](db::Database& d) { d.execute("UPDATE Stage SET StageId = StageId + 10"); });
    db::Database database(project());
    db::migrate(database, steps, [](db::Database&) {});
    db::migrate(database, steps, [](db::Database&) {});
    EXPECT_EQ(database.queryInteger("SELECT min(StageId) FROM Stage"), 17);
    EXPECT_EQ(database.queryInteger("PRAGMA user_version"), format + 1);
    EXPECT_EQ(db::Database(backup).queryInteger("SELECT min(StageId) FROM Stage"), 7);
}

TEST_F(Store, AFailedMigrationLeavesTheOldFormat) {
    std::vector<db::Migration> steps(db::migrations().begin(), db::migrations().end());
    steps.emplace_back([](db::Database& d) { d.execute("DELETE FROM Stage; not sql"); });
    db::Database database(project());
    EXPECT_THROW(db::migrate(database, steps, [](db::Database&) {}), db::Error);
    EXPECT_EQ(storedStages(), stageFile);
}

TEST_F(Store, AFormatThatWasNeverReleasedIsRefusedAndLeftAlone) {
    db::Database(project()).execute("PRAGMA user_version = 1");
    const std::string before = read("game.horde");
    EXPECT_THAT([&] { storedStages(); }, ThrowsMessage<db::Error>(HasSubstr("before the first release")));
    EXPECT_EQ(read("game.horde"), before);
}

TEST_F(Store, ADamagedDescriptionIsReported) {
    db::Database(project()).execute("UPDATE _hs_table SET header = replace(header, 'Stage.csv', '../Stage.csv')");
    EXPECT_THAT([&] { storedStages(); }, ThrowsMessage<db::Error>(HasSubstr("damaged")));
}

} // namespace
} // namespace hs::test
