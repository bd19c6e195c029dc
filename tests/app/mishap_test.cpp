// What may happen to a project from outside: a kill, a full disk, a locked folder, another writer, damage.

#include "core/base/random.h"
#include "db/formats/csv/csv_writer.h"
#include "db/project.h"
#include "db/store/backups.h"
#include "tests/support/games.h"
#include "tests/support/programs/confined.h"

#include <QDir>
#include <QTimeZone>
#include <gmock/gmock.h>

#include <set>

namespace hs::test {
namespace {

using testing::AnyOf;
using testing::HasSubstr;

/// Two tables, in one of two versions that differ in each row. They fill a few dozen pages.
std::string monstersOf(int version) {
    std::string csv = "MonsterId,Hp\n";
    for (int i = 0; i < 200; ++i) {
        csv += "M" + std::to_string(i) + "," + std::to_string(version) + "\n";
    }
    return csv;
}

std::string pricesOf(int version) {
    std::string csv = "Item,Price,Memo\n";
    for (int i = 0; i < 200; ++i) {
        csv += std::to_string(i) + "," + std::to_string(version) + "," + std::string(150, 'x') + "\n";
    }
    return csv;
}

class Mishap : public testing::Test, protected CliScratch {
protected:
    Mishap() {
        for (const int version : {1, 2}) {
            write(QString::number(version) + "/Monster.csv", monstersOf(version));
            write(QString::number(version) + "/Prices.csv", pricesOf(version));
        }
        query("import", {path("1")});
    }

    QStringList editTo(int version) const {
        const QString value = QString::number(version);
        return {"set", project(), "Monster[*].Hp=" + value, "Prices[*].Price=" + value};
    }

    /// 0 for a mixture.
    static int versionOf(const QString& file) {
        EXPECT_EQ(db::Database(file).queryInteger("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
        const db::ProjectState state = db::ProjectFile(file).load();
        for (const int version : {1, 2}) {
            if (db::csvText(state.table(TableId::Monster)) == monstersOf(version) &&
                db::csvText(state.tables().at("Prices")) == pricesOf(version)) {
                return version;
            }
        }
        return 0;
    }

    /// Kills the command a hundred times, each in a random one of its calls that write. `isNew` checks what is left.
    static void killAgainAndAgain(const std::function<QStringList()>& command, const std::function<bool()>& isNew) {
        Random random(Seed{1}, "kills");
        std::map<bool, int> ends;
        for (int most = 1000, kills = 0; kills < 100;) {
            const int call = random.wholeBetween(1, most);
            const Outcome outcome = runConfined(command(), {.killedInCall = call});
            ASSERT_THAT(outcome.status, AnyOf(0, -1)) << outcome.err;
            SCOPED_TRACE("Killed in call " + std::to_string(call));
            const bool hasChanged = isNew();
            ASSERT_TRUE(hasChanged || outcome.status != 0);
            ++ends[hasChanged];
            kills += outcome.status != 0 ? 1 : 0;
            most = outcome.status == 0 ? call + 2 : most;
            ASSERT_LT(ends[true], 1000) << "It is never killed.";
        }
        EXPECT_EQ(ends.size(), 2);
    }

    void killWhileItChangesTheProject(const std::function<QStringList(int)>& commandFor) const {
        int version = 1;
        int journals = 0;
        killAgainAndAgain([&] { return commandFor(3 - version); },
                          [&] {
                              journals += QFile::exists(project() + "-journal") ? 1 : 0;
                              const int before = std::exchange(version, versionOf(project()));
                              EXPECT_NE(version, 0);
                              return version != before;
                          });
        EXPECT_GT(journals, 10); // So many were killed inside their transaction.
        for (const db::Backup& backup : db::backupsOf(project())) {
            EXPECT_NE(versionOf(backup.path), 0);
        }
    }
};

TEST_F(Mishap, AKillDuringAnEditLeavesTheOldStateOrTheNew) {
    killWhileItChangesTheProject([&](int version) { return editTo(version); });
}

TEST_F(Mishap, AKillDuringAnImportLeavesTheOldStateOrTheNew) {
    killWhileItChangesTheProject([&](int version) {
        write("1/Monster.csv", monstersOf(version));
        write("1/Prices.csv", pricesOf(version));
        return QStringList{"import", project(), path("1")};
    });
}

TEST_F(Mishap, AKillDuringAFirstImportLeavesNoProjectOrAWholeOne) {
    const QString fresh = path("fresh.horde");
    killAgainAndAgain([&] { return QStringList{"import", fresh, path("2")}; },
                      [&] {
                          EXPECT_TRUE(!QFile::exists(fresh) || versionOf(fresh) == 2);
                          return QFile::remove(fresh);
                      });
}

TEST_F(Mishap, AKillDuringAnExportLeavesEachFileOldOrNew) {
    killAgainAndAgain(
        [&] {
            write("out/Monster.csv", monstersOf(2));
            write("out/Prices.csv", pricesOf(2));
            return QStringList{"export", project(), path("out"), "--force"};
        },
        [&] {
            EXPECT_THAT(read("out/Monster.csv"), AnyOf(monstersOf(1), monstersOf(2)));
            EXPECT_THAT(read("out/Prices.csv"), AnyOf(pricesOf(1), pricesOf(2)));
            return read("out/Monster.csv") == monstersOf(1) && read("out/Prices.csv") == pricesOf(1);
        });
    EXPECT_EQ(versionOf(project()), 1);
}

TEST_F(Mishap, AFullDiskIsReportedAndLosesNothing) {
    write("out/Prices.csv", pricesOf(2));
    for (const std::size_t room : {0U, 5000U, 20'000U}) {
        for (const QStringList& command : {editTo(2),
                                           {"import", project(), path("2"), "--force"},
                                           {"export", project(), path("out"), "--force"},
                                           {"new", path("new.horde"), "--sample"}}) {
            const Outcome outcome = runConfined(command, {.fileBytes = room});
            EXPECT_EQ(outcome.status, 1) << command.front().toStdString();
            EXPECT_THAT(outcome.err, HasSubstr("space"));
            EXPECT_EQ(versionOf(project()), 1);
        }
    }
    EXPECT_EQ(read("out/Prices.csv"), pricesOf(2));
    EXPECT_THAT(QDir(path()).entryList({"new*"}), testing::IsEmpty());
}

TEST_F(Mishap, AReadOnlyFolderIsReportedAndStillRead) {
    const QFile::Permissions permissions = QFile::permissions(path());
    QFile::setPermissions(path(), QFile::ReadOwner | QFile::ExeOwner);
    for (const QStringList& command : {editTo(2),
                                       {"import", project(), path("2"), "--force"},
                                       {"export", project(), path("out")},
                                       {"new", path("new.horde")}}) {
        const Outcome outcome = runConfined(command);
        EXPECT_EQ(outcome.status, 1) << command.front().toStdString();
        EXPECT_THAT(outcome.err, AnyOf(HasSubstr("writable"), HasSubstr("permissions")));
    }
    EXPECT_THAT(runConfined({"show", project(), "Monster"}).out, HasSubstr("M199"));
    QFile::setPermissions(path(), permissions);
    EXPECT_EQ(versionOf(project()), 1);
}

TEST_F(Mishap, ASecondWriterIsToldAndTheFirstLosesNothing) {
    db::Database first(project());
    first.execute("BEGIN IMMEDIATE; UPDATE Monster SET Hp = 2; UPDATE Prices SET Price = '2'");
    const Outcome second = runConfined({"set", project(), "Monster[M0].Hp=3"});
    EXPECT_EQ(second.status, 1);
    EXPECT_THAT(second.err, HasSubstr("Another program is writing"));
    first.execute("COMMIT");
    EXPECT_EQ(versionOf(project()), 2);
}

TEST_F(Mishap, ADamagedProjectIsReportedLeftAsItIsAndRestored) {
    ASSERT_EQ(runCli(editTo(2)).status, 0);
    const std::string whole = read("game.horde");
    const auto overwritten = [&](std::size_t from, std::size_t size) {
        return std::string(whole).replace(from, size, size, '\x5A');
    };
    for (const std::string& damaged : {whole.substr(0, whole.size() / 2), overwritten(whole.size() / 2, 20'000),
                                       overwritten(0, 4096), overwritten(100, 3000), std::string()}) {
        write("game.horde", damaged);
        for (const QStringList& command : {editTo(1), {"check", project()}, {"import", project(), path("1")}}) {
            const Outcome outcome = runCli(command);
            EXPECT_EQ(outcome.status, 1);
            EXPECT_THAT(outcome.err, HasSubstr("hordesmith-cli restore"));
        }
        EXPECT_TRUE(read("game.horde") == damaged);
        EXPECT_TRUE(db::readFile(QString::fromStdString(query("restore")["kept"])) == damaged);
        EXPECT_EQ(versionOf(project()), 2);
    }
}

TEST_F(Mishap, ABackupTakesASoundProjectBackAndADamagedBackupIsPassedOver) {
    ASSERT_EQ(runCli(editTo(2)).status, 0);
    ASSERT_EQ(query("backups").size(), 2); // From before the edit, and after.
    query("restore", {"2"});
    EXPECT_EQ(versionOf(project()), 1);
    EXPECT_EQ(cli("restore", {"9"}).status, 2);

    db::writeFile(db::backupsOf(project()).front().path, "rubbish");
    QFile::remove(project());
    EXPECT_THAT(cli("check").err, HasSubstr("hordesmith-cli restore"));
    query("restore");
    EXPECT_EQ(versionOf(project()), 2);
}

TEST(Backups, TheNewestAndSomeOfEachRecentHourAndDayAreKept) {
    constexpr int count = 30 * 24 * 6; // One each ten minutes, for a month.
    std::vector<db::Backup> backups;
    backups.reserve(count);
    for (int i = 0; i < count; ++i) {
        backups.push_back(
            {QString::number(i), QDateTime({2025, 1, 31}, {12, 55}, QTimeZone::utc()).addSecs(-600L * i)});
    }
    std::set<QString> outdated;
    for (const db::Backup& backup : db::outdatedBackups(backups)) {
        outdated.insert(backup.path);
    }
    std::vector<std::string> kept;
    for (const db::Backup& backup : backups) {
        if (!outdated.contains(backup.path)) {
            kept.push_back(backup.time.toString("d hh:mm").toStdString());
        }
    }
    EXPECT_THAT(kept, testing::ElementsAre("31 12:55", "31 12:45", "31 12:35", "31 12:25", "31 12:15", "31 12:05",
                                           "31 11:55", "31 11:05", "31 10:55", "31 10:05", "31 09:55", "31 09:05",
                                           "30 23:55", "29 23:55", "28 23:55", "27 23:55", "26 23:55", "25 23:55"));
}

} // namespace
} // namespace hs::test
