#include "db/project.h"
#include "tests/support/programs/repository.h"
#include "tests/support/workbooks.h"

#include <QFile>
#include <gmock/gmock.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// As Excel would have saved it with these values.
std::vector<TestSheet> enemySheets(int batHp = 10, int wolfHp = 20) {
    const auto text = [](int number) { return std::to_string(number); };
    return {
        {"Enemies",
         {"Name@6,Life@6,Drop@6,Elite@6", "Bat," + text(batHp) + ",7.4999999999999997E-2@5,=B2*3:>" + text(batHp * 3),
          "Wolf," + text(wolfHp) + ",0.5@5,=B3*3:>" + text(wolfHp * 3)}},
        {"Totals", {"What,Value", "Life,=SUM(Enemies!B2:B3):>" + text(batHp + wolfHp)}}};
}

class WorkbookGame : public testing::Test, protected CliScratch {
protected:
    WorkbookGame() { write("game/Data.xlsx", first); }

    std::vector<std::string> rows(std::size_t sheet = 0) const { return rowsOfSheet(read("game/Data.xlsx"), sheet); }
    nlohmann::json cell(const QString& table, std::size_t row, const char* column) const {
        return query("show", {table})[row][column];
    }
    void swapEnemy(RowId id, std::optional<db::Row> row) const {
        db::Project open(project());
        open.apply({"Edit", {db::SwapRow{"Enemies", id, std::move(row)}}});
        open.flush();
    }
    Outcome mergeWorkbooks(const std::vector<TestSheet>& ours, const std::vector<TestSheet>& theirs) const {
        return runCli({"merge", write("base.xlsx", first), write("game/Data.xlsx", workbookOf(ours)),
                       write("theirs.xlsx", workbookOf(theirs))});
    }

    const std::string first = workbookOf(enemySheets());
};

TEST_F(WorkbookGame, AnExportWritesIntoTheWorkbookAndUndoingItsEditsGivesTheFirstBytes) {
    query("import", {path("game")});
    query("set", {"Enemies[Bat].Life=12", "Enemies[Bat].Drop=0.2"});
    EXPECT_EQ(query("export", {path("game")})["files"], nlohmann::json::array({"Data.xlsx"}));
    EXPECT_THAT(rows(), ElementsAre("Name,Life,Drop,Elite", "Bat,12,20%,36", "Wolf,20,50%,60"));
    EXPECT_THAT(list("game"), ElementsAre("Data.xlsx"));
    EXPECT_EQ(cell("Enemies", 0, "Elite"), "36");
    EXPECT_EQ(cell("Totals", 0, "Value"), "32");

    query("export", {path("elsewhere")});
    EXPECT_EQ(read("elsewhere/Totals.csv"), "\xEF\xBB\xBFWhat,Value\r\nLife,32\r\n");

    query("set", {"Enemies[Bat].Life=10", "Enemies[Bat].Drop=7.5%"});
    query("export", {path("game")});
    EXPECT_TRUE(read("game/Data.xlsx") == first);
}

TEST_F(WorkbookGame, AnExportMergesExcelsChangesAndIsRefusedWhileExcelHasTheFile) {
    query("import", {path("game")});
    query("set", {"Enemies[Bat].Life=12"});
    write("game/Data.xlsx", workbookOf(enemySheets(10, 25)));
    write("game/~$Data.xlsx", "");
    EXPECT_THAT(cli("export", {path("game")}).err, HasSubstr("open in a spreadsheet"));
    QFile::remove(path("game/~$Data.xlsx"));
    query("export", {path("game")});
    EXPECT_THAT(rows(), ElementsAre("Name,Life,Drop,Elite", "Bat,12,7.5%,36", "Wolf,25,50%,75"));
    EXPECT_EQ(cell("Totals", 0, "Value"), "37");
}

TEST_F(WorkbookGame, ASheetThatIsBesideItsWorkbookAsACsvFileStaysInThat) {
    query("import", {path("game")});
    query("export", {path("game"), "--format", "unity"});
    query("set", {"Enemies[Bat].Life=12"});
    query("export", {path("game")});
    EXPECT_THAT(read("game/Enemies.csv"), HasSubstr("Bat,12,"));
    EXPECT_TRUE(read("game/Data.xlsx") == first);
}

TEST_F(WorkbookGame, OurColumnsGoBackInTheUnitsThatTheirCellsShow) {
    write(
        "ours/Data.xlsx",
        workbookOf({{"Stage", {"StageId,Name,DurationSec,EliteChance,HpGrowthPerMin", "1,Wood,0.125@1,0.3@5,0.1@5"}}}));
    query("link", {path("ours")});
    query("set", {"Stage[1].DurationSec=360", "Stage[1].EliteChance=45", "Stage[1].HpGrowthPerMin*=2"});
    EXPECT_EQ(rowsOfSheet(read("ours/Data.xlsx"))[1], "1,Wood,06:00,45%,20%");
    EXPECT_TRUE(query("sync")["written"].empty());
}

TEST_F(WorkbookGame, TheLinkPullsExcelsChangesAndWaitsWhileExcelHasTheFile) {
    query("import", {path("game")});
    query("set", {"Enemies[Bat].Drop=10%"});
    query("link", {path("game")});
    EXPECT_EQ(rows()[1], "Bat,10,10%,30");

    write("game/~$Data.xlsx", "");
    EXPECT_THAT(cli("set", {"Enemies[Bat].Life=12"}).err, HasSubstr("Data.xlsx: waiting: The file is open"));
    write("game/Data.xlsx", workbookOf(enemySheets(10, 25)));
    QFile::remove(path("game/~$Data.xlsx"));
    query("sync");
    EXPECT_THAT(rows(), ElementsAre("Name,Life,Drop,Elite", "Bat,12,7.5%,36", "Wolf,25,50%,75"));
    EXPECT_EQ(cell("Totals", 0, "Value"), "37");
    EXPECT_THAT(list("game").filter(".csv"), testing::IsEmpty());

    query("note", {"Enemies[Wolf].Life", "tough"});
    ASSERT_EQ(runCli({"import", path("colleague.horde"), path("game")}).status, 0);
    EXPECT_EQ(runCli({"diff", project(), path("colleague.horde")}).out, "No cell differs.\n");
}

TEST_F(WorkbookGame, AnEditToAFormulaIsHeldBackByItsCellsName) {
    query("link", {path("game")});
    EXPECT_THAT(cli("set", {"Enemies[Wolf].Elite=1", "Enemies[Bat].Life=12"}).err,
                HasSubstr("Data.xlsx [Enemies]:3: warning: The edit to cell D3 is held back. It has a formula."));
    EXPECT_THAT(rows(), ElementsAre("Name,Life,Drop,Elite", "Bat,12,7.5%,36", "Wolf,20,50%,60"));
    EXPECT_EQ(cli("sync").status, 1);
    query("set", {"Enemies[Wolf].Elite=60"});
    query("sync");
}

TEST_F(WorkbookGame, AResultThatIsLeftToExcelIsReportedUntilExcelHasSavedIt) {
    write("game/Data.xlsx", workbookOf({{"Enemies", {"Name,Life,Odd", "Bat,3,=FACT(B2):>6"}}}));
    query("link", {path("game")});
    EXPECT_THAT(cli("set", {"Enemies[Bat].Life=4"}).err, HasSubstr("The results in C2 may be out of date"));
    const Outcome check = cli("check");
    EXPECT_THAT(check.out + check.err, HasSubstr("The results in C2 may be out of date"));
    write("game/Data.xlsx", workbookOf({{"Enemies", {"Name,Life,Odd", "Bat,4,=FACT(B2):>24"}}}));
    EXPECT_EQ(cli("sync").err, "");
    EXPECT_EQ(cell("Enemies", 0, "Odd"), "24");
}

TEST_F(WorkbookGame, RowsAreAddedRenamedAndRemovedWithTheirFormulas) {
    query("link", {path("game")});
    query("set", {"Enemies[Wolf].Name=Dog"});
    swapEnemy(RowId{9}, db::Row{RowId{9}, 99, {"Ogre", "50", "0.9", ""}});
    swapEnemy(db::ProjectFile(project()).load().tables().at("Enemies").rowId(0), std::nullopt);
    query("sync");
    query("set", {"Enemies[Dog].Life=21"});
    EXPECT_THAT(rows(), ElementsAre("Name,Life,Drop,Elite", "Dog,21,50%,63", "Ogre,50,90%"));
    EXPECT_EQ(rows(1)[1], "Life,71");
}

TEST_F(WorkbookGame, AHalfWrittenWorkbookIsWaitedFor) {
    query("link", {path("game")});
    write("game/Data.xlsx", first.substr(0, 300));
    EXPECT_THAT(cli("set", {"Enemies[Bat].Life=12"}).err, HasSubstr("Data.xlsx: waiting: The workbook is damaged"));
    EXPECT_EQ(read("game/Data.xlsx").size(), 300U);
    write("game/Data.xlsx", first);
    query("sync");
    EXPECT_EQ(rows()[1], "Bat,12,7.5%,36");
}

TEST_F(WorkbookGame, LinkedToAnotherFolderItsSheetsAreCsvFiles) {
    query("link", {path("game")});
    write("other/readme.md", "");
    query("link", {path("other")});
    query("set", {"Enemies[Bat].Life=12"});
    EXPECT_THAT(read("other/Enemies.csv"), HasSubstr("Bat,12,"));
    EXPECT_TRUE(read("game/Data.xlsx") == first);
}

TEST_F(WorkbookGame, WorkbooksThatASearchFindsAreWrittenWhereTheyLie) {
    write("unity/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2022.3.1f1\n");
    write("unity/Assets/Data/Easy.xlsx", first);
    write("unity/Assets/Data/Hard.xlsx", first);
    query("import", {path("unity")});
    query("set", {"Hard_Enemies[Bat].Life=12"});
    query("export", {path("unity")});
    query("link", {path("unity")});
    query("set", {"Hard_Enemies[Wolf].Life=21"});
    EXPECT_EQ(rowsOfSheet(read("unity/Assets/Data/Hard.xlsx"), 1)[1], "Life,33");
    EXPECT_TRUE(read("unity/Assets/Data/Easy.xlsx") == first);
    EXPECT_THAT(list("unity/Assets/Data"), ElementsAre("Easy.xlsx", "Hard.xlsx"));
}

TEST_F(WorkbookGame, WorkbooksAreComparedByCell) {
    query("import", {path("game")});
    write("newer/Data.xlsx", workbookOf(enemySheets(12, 18)));
    for (const auto& [older, newer] : {std::pair(path("game/Data.xlsx"), path("newer/Data.xlsx")),
                                       {path("game"), path("newer")},
                                       {project(), path("newer")},
                                       {project(), path("newer/Data.xlsx")}}) {
        const Outcome diff = runCli({"diff", older, newer, "--json"});
        EXPECT_EQ(diff.json()["changes"].size(), 4U) << diff.out;
        EXPECT_THAT(runCli({"diff", older, newer}).out, HasSubstr(R"(changed Enemies[Bat].Life: "10" -> "12")"));
    }
}

TEST_F(WorkbookGame, GitMergesWorkbooksByCellAndWorksOutTheirResults) {
    git(path("game"), {"init"});
    ASSERT_EQ(runProgram(HORDESMITH_BIN_DIR "/hordesmith-cli", {"git-setup"}, path("game")).status, 0);
    git(path("game"), {"add .", "commit -m base", "checkout -b theirs"});
    write("game/Data.xlsx", workbookOf(enemySheets(10, 25)));
    EXPECT_THAT(runGit(path("game"), {"diff"}).out, HasSubstr(R"(Enemies[Wolf].Life: "20" -> "25")"));
    git(path("game"), {"commit -am theirs", "checkout main"});
    write("game/Data.xlsx", workbookOf(enemySheets(12, 20)));
    git(path("game"), {"commit -am ours", "merge --no-edit theirs"});
    EXPECT_THAT(rows(), ElementsAre("Name,Life,Drop,Elite", "Bat,12,7.5%,36", "Wolf,25,50%,75"));
    EXPECT_EQ(rows(1)[1], "Life,37");
}

TEST_F(WorkbookGame, AMergeKeepsTheOneSidesNewFormulasAndNeverDropsOneUnsaid) {
    std::vector<TestSheet> theirs = enemySheets();
    theirs[0].rows[1] = "Bat,10,0.075@5,=B2*4:>40";
    EXPECT_EQ(mergeWorkbooks(enemySheets(12, 20), theirs).status, 0);
    EXPECT_EQ(rows()[1], "Bat,12,7.5%,48");

    std::vector<TestSheet> ours = enemySheets();
    ours.push_back({"Notes", {"Text", "new"}});
    const Outcome both = mergeWorkbooks(ours, theirs);
    EXPECT_EQ(both.status, 1);
    EXPECT_THAT(both.err, HasSubstr("Data.xlsx: conflict: formulas or sheets"));

    const Outcome oneCell = mergeWorkbooks(enemySheets(12, 20), enemySheets(13, 25));
    EXPECT_THAT(oneCell.err, HasSubstr("Enemies[Bat].Life: conflict"));
    EXPECT_THAT(rows(), ElementsAre("Name,Life,Drop,Elite", "Bat,12,7.5%,36", "Wolf,25,50%,75"));
}

TEST_F(WorkbookGame, FoldersOfWorkbooksAreMerged) {
    write("base/Data.xlsx", first);
    write("game/Data.xlsx", workbookOf(enemySheets(12, 20)));
    write("theirs/Data.xlsx", workbookOf(enemySheets(10, 25)));
    const Outcome merge = runCli({"merge", path("base"), path("game"), path("theirs")});
    EXPECT_EQ(merge.status, 0) << merge.err;
    EXPECT_THAT(rows(), ElementsAre("Name,Life,Drop,Elite", "Bat,12,7.5%,36", "Wolf,25,50%,75"));
    EXPECT_EQ(rows(1)[1], "Life,37");
    EXPECT_THAT(list("game"), ElementsAre("Data.xlsx"));
}

} // namespace
} // namespace hs::test
