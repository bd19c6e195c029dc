// What a workbook's cells mean in our columns, and which of them are refused or left out.
#include "tests/support/archives.h"
#include "tests/support/programs/commands.h"

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

class WorkbookCells : public testing::Test, protected CliScratch {
protected:
    struct Tab {
        std::string name;
        std::string rows;
        std::string attributes{};
    };

    static std::string text(const std::string& words) { return "<c t='inlineStr'><is><t>" + words + "</t></is></c>"; }
    static std::string row(const std::string& cells) { return "<row>" + cells + "</row>"; }

    /// A cell that stores `value`, and shows it in that format.
    std::string shown(const std::string& value, const std::string& format = "General", const std::string& type = "n") {
        formats_.push_back(format);
        return "<c t='" + type + "' s='" + std::to_string(formats_.size()) + "'><v>" + value + "</v></c>";
    }

    QString book(const std::vector<Tab>& tabs, const std::string& after = "") const {
        ArchiveParts parts = workbookParts("");
        std::string codes;
        std::string styles;
        for (std::size_t i = 0; i < formats_.size(); ++i) {
            codes += "<numFmt numFmtId='" + std::to_string(200 + i) + "' formatCode='" + formats_[i] + "'/>";
            styles += "<xf numFmtId='" + std::to_string(200 + i) + "'/>";
        }
        parts["xl/styles.xml"] =
            "<styleSheet><numFmts>" + codes + "</numFmts><cellXfs><xf/>" + styles + "</cellXfs></styleSheet>";
        std::string sheets;
        std::string links = "<Relationship Id='c' Type='/styles' Target='styles.xml'/>";
        for (std::size_t i = 0; i < tabs.size(); ++i) {
            const std::string id = "s" + std::to_string(i);
            sheets += "<sheet name='" + tabs[i].name + "' id='" + id + "' " + tabs[i].attributes + "/>";
            links.append("<Relationship Id='" + id + "' Type='/worksheet' Target='").append(id + ".xml'/>");
            parts["xl/" + id + ".xml"] = "<worksheet><sheetData>" + tabs[i].rows + "</sheetData></worksheet>";
        }
        parts["xl/workbook.xml"] = "<workbook><sheets>" + sheets + "</sheets>" + after + "</workbook>";
        parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
        return write("Book.xlsx", zipped(parts));
    }

    static Tab monster(const std::string& column, const std::string& cell) {
        return {"Monster", row(text("MonsterId") + text(column)) + row(text("Bat") + cell)};
    }

    std::string exported(const QString& file) const {
        query("export", {path("out")});
        return read("out/" + file).substr(3);
    }

private:
    std::vector<std::string> formats_;
};

TEST_F(WorkbookCells, APercentageIsReadByItsColumn) {
    query("import",
          {book({{"Monster",
                  row(text("MonsterId") + text("ChestChance") + text("SplitScale") + text("Luck")) +
                      row(text("Bat") + shown("0.3", "0%") + shown("0.3", "0.0%") + shown("0.3", "0%;[Red]-0%")) +
                      row(text("Rat") + shown("7", "0\"%\"") + shown("7", "0\\%") + shown("2"))},
                 {"Setting", row(text("Key") + text("Value")) + row(text("WaveHeal") + shown("0.25", "0%"))},
                 {"Loot", row(text("Item") + text("Rate")) + row(text("Gem") + shown("0.07", "0%"))}})});
    EXPECT_EQ(exported("Monster.csv"), "MonsterId,ChestChance,SplitScale,Luck\r\nBat,30,0.3,30%\r\nRat,7,0.07,2\r\n");
    EXPECT_EQ(exported("Setting.csv"), "Key,Value\r\nWaveHeal,0.25\r\n");
    EXPECT_EQ(exported("Loot.csv"), "Item,Rate\r\nGem,7%\r\n");
    const Outcome amount = cli("import", {book({monster("Hp", shown("0.3", "0%"))})});
    EXPECT_EQ(amount.status, 1);
    EXPECT_THAT(amount.err, HasSubstr("\"30%\" is a percentage, but this column holds an amount"));
}

TEST_F(WorkbookCells, APercentageReadsRightUnderAMappedHeader) {
    query("import", {book({monster("상자", shown("0.3", "0%"))}), "--map", "상자=ChestChance"});
    EXPECT_EQ(query("show", {"Monster"})[0]["ChestChance"], 30);
}

TEST_F(WorkbookCells, ATimeIsWhatItShows) {
    const std::string fiveMinutes = "0.003472222222222222";
    const std::vector<std::pair<std::string, double>> cases{{shown("5", "0\"분\""), 300},
                                                            {shown("15", "0\" min\""), 900},
                                                            {shown("1.5", R"(General\ \m\i\n)"), 90},
                                                            {shown("2", "#,##0시간"), 7200},
                                                            {shown("500", "0\" ms\""), 0.5},
                                                            {shown("45", "0\" seconds\""), 45},
                                                            {shown("45", "\"about \"0"), 45},
                                                            {shown(fiveMinutes, "[m]"), 300},
                                                            {shown(fiveMinutes, "[mm]\"분\""), 300},
                                                            {shown(fiveMinutes, "[s]"), 300},
                                                            {shown(fiveMinutes, "h\"시간\" m\"분\""), 300},
                                                            {shown("0.125", "[h]"), 10800},
                                                            {shown("00:05:00.000", "mm:ss", "d"), 300},
                                                            {shown("05:00:00", "h:mm", "d"), 300},
                                                            {shown("1899-12-31T00:01:30Z", "mm:ss", "d"), 90},
                                                            {shown("PT0H2M30S", "[mm]:ss", "d"), 150}};
    std::string rows = row(text("StageId") + text("DurationSec"));
    for (std::size_t i = 0; i < cases.size(); ++i) {
        rows += row(shown(std::to_string(i + 1)) + cases[i].first);
    }
    query("import", {book({{"Stage", rows}})});
    const json stages = query("show", {"Stage"});
    for (std::size_t i = 0; i < cases.size(); ++i) {
        EXPECT_EQ(stages.at(i)["DurationSec"], cases[i].second) << "Stage " << i + 1;
    }
}

TEST_F(WorkbookCells, NoiseAndDecorationGoAndDigitsStay) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {shown("9.999999999999964"), "10"},
        {shown("10.000000000582077"), "10"},
        {shown("0.09999999999999964"), "0.1"},
        {shown("5.551115123125783E-17"), "0"},
        {shown("0.0000000001"), "1e-10"},
        {shown("3.14159265358979"), "3.14159265358979"},
        {shown("123456789012345"), "123456789012345"},
        {shown("1200", "#,##0\"원\""), "1200"},
        {shown("2024-03-01T00:00:00", "yyyy-mm-dd", "d"), "2024-03-01"},
        {shown("45352", "mmm"), "2024-03-01"}};
    std::string rows = row(text("Id") + text("Amount"));
    for (const auto& entry : cases) {
        rows += row(shown("1") + entry.first);
    }
    query("import", {book({{"Sums", rows}, monster("Radius", shown("0.5", "0.0\"m\""))})});
    const json sums = query("show", {"Sums"});
    for (std::size_t i = 0; i < cases.size(); ++i) {
        EXPECT_EQ(sums.at(i)["Amount"], cases[i].second);
    }
    EXPECT_EQ(exported("Monster.csv"), "MonsterId,Radius\r\nBat,0.5\r\n");
}

TEST_F(WorkbookCells, EveryCellWithNoValueToGiveIsNamedAtOnce) {
    const Outcome outcome =
        cli("import", {book({{"Monster", row(text("MonsterId") + text("Name") + text("Tags")) +
                                             row("<c t='e'><f>X()</f><v>#N/A</v></c><c><f>A2</f><v/></c>") +
                                             row(text("Rat") + "<c t='str'><f>A3</f></c><c><f t='shared'/></c>") +
                                             row(text("Ogre") + "<c t='str'><f>\"\"</f><v></v></c>")},
                             {"Loot", row(text("Item")) + row("<c r='AB2' t='e'><v>#SPILL!</v></c>") +
                                          row("<c><v>1,125</v></c>")}})});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("Book.xlsx [Monster]:2: error: Cell A2 shows the error #N/A"),
                      HasSubstr("cell B2 has no stored result"), HasSubstr("cell B3 has no stored result"),
                      HasSubstr("cell C3 has no stored result"), testing::Not(HasSubstr("B4")),
                      HasSubstr("[Loot]:2: error: Cell AB2 shows the error #SPILL!"), HasSubstr("Cell A3 is damaged")));
    EXPECT_FALSE(QFileInfo::exists(project()));
}

TEST_F(WorkbookCells, ZerosThatStandInForResultsAreRefused) {
    const Tab zero = monster("Attack", "<c><f>2+2</f><v>0</v></c>");
    const std::string asks = "<calcPr fullCalcOnLoad='1'/>";
    EXPECT_THAT(cli("import", {book({zero}, asks)}).err, HasSubstr("cell B2 has no stored result"));
    EXPECT_EQ(cli("import", {book({zero}), "--dry-run"}).status, 0);
    EXPECT_EQ(cli("import", {book({zero, {"Sums", row(text("A")) + row("<c><f>1+1</f><v>2</v></c>")}}, asks)}).status,
              0);
}

TEST_F(WorkbookCells, AHiddenSheetIsLeftOutUnlessItIsPicked) {
    const QString file = book({monster("Hp", shown("5")),
                               {"Plans", row(text("Plan")) + row(text("sequel")), "state='veryHidden'"},
                               {"Broken", row("<c t='e'><v>#REF!</v></c>"), "state='hidden'"}});
    const Outcome outcome = cli("import", {file});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("[Plans]: warning: This sheet is hidden"), HasSubstr("[Broken]")));
    query("export", {path("out")});
    EXPECT_EQ(list("out").filter(".csv"), QStringList{"Monster.csv"});
    query("import", {file, "--sheet", "plans"});
    EXPECT_EQ(query("show", {"Plans"})[0]["Plan"], "sequel");
}

TEST_F(WorkbookCells, ASheetsNameIsTrimmedAndComposed) {
    const std::string decomposed = QString("보상").normalized(QString::NormalizationForm_D).toStdString();
    const QString file =
        book({{" Monster ", monster("Hp", shown("5")).rows},
              {"&lt;Stage&gt;", row(text("StageId") + text("DurationSec")) + row(shown("1") + shown("9"))},
              {decomposed + " ", row(text("Item")) + row(text("Gem"))}});
    EXPECT_EQ(cli("import", {file, "--sheet", "보상", "--dry-run"}).status, 0);
    query("import", {file});
    query("export", {path("out")});
    EXPECT_THAT(list("out").filter(".csv"), testing::UnorderedElementsAre("Monster.csv", "Stage.csv", "보상.csv"));
}

TEST_F(WorkbookCells, ASheetsNumbersTakeTheSpellingOfTheGamesFile) {
    const std::string head = "MonsterId;Hp;MoveSpeed;ChestChance;Luck;Version\n";
    query("import", {write("game/Monster.csv", head + "Bat;10;2,5;5;0,5;1.10\nRat;10;1,125;5;1,125;1.10\n"),
                     write("game/Setting.csv", "Key;Value\nCritFactor;1,5\n"),
                     write("game/Stage.csv", "StageId,DurationSec\n1,60\n")});
    const std::string header =
        row(text("MonsterId") + text("Hp") + text("MoveSpeed") + text("ChestChance") + text("Luck") + text("Version"));
    query("import",
          {book({{"Monster",
                  header +
                      row(text("Bat") + text("1,200") + shown("1.125") + shown("0.125", "0.0%") + shown("2.125") +
                          text("1.20")) +
                      row(text("Rat") + shown("10") + shown("1.125") + shown("5") + shown("1.125") + text("1.10"))},
                 {"Stage", row(text("StageId") + text("DurationSec")) + row(shown("1") + shown("5", "0\"분\""))}}),
           "--force"});
    query("export", {path("out")});
    EXPECT_EQ(read("out/Monster.csv"), head + "Bat;1200;1,125;12,5;2,125;1.20\nRat;10;1,125;5;1,125;1.10\n");
    EXPECT_EQ(read("out/Stage.csv"), "StageId,DurationSec\n1,300\n");
}

TEST_F(WorkbookCells, AWorkbookThatIsExportedUnderAGermanLocaleReadsBack) {
    query("import", {write("Monster.csv", "MonsterId;MoveSpeed;Radius;Luck\nBat;1,125;0,5;2,125\n")});
    QProcessEnvironment german;
    german.insert("LOCPATH", HORDESMITH_LOCALE_DIR);
    german.insert("LC_ALL", "de_DE.UTF-8");
    ASSERT_EQ(runProgram("locale", {"decimal_point"}, {}, german).out, ",\n") << "The locale is not in force.";
    for (const QStringList& command : {QStringList{"export", project(), path("out"), "--format", "xlsx"},
                                       QStringList{"import", path("again.horde"), path("out/Tables.xlsx")}}) {
        const Outcome outcome = runProgram(HORDESMITH_BIN_DIR "/hordesmith-cli", command, {}, german);
        ASSERT_EQ(outcome.status, 0) << outcome.err;
    }
    const json bat = runCli({"show", path("again.horde"), "Monster", "--json"}).json()[0];
    EXPECT_EQ(bat["MoveSpeed"], 1.125);
    EXPECT_EQ(bat["Luck"], "2.125");
}

} // namespace
} // namespace hs::test
