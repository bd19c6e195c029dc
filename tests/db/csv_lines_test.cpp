// Which lines are rows, what headers mean, and what is no table at all.

#include "core/base/text.h"
#include "db/base/files.h"
#include "db/edit/edits.h"
#include "db/edit/references.h"
#include "db/formats/csv/csv_format.h"
#include "db/formats/csv/csv_writer.h"
#include "db/formats/table_file.h"
#include "tests/support/games.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

/// The first cell of each row, and then the line of each warning about a line. The file must go out as it came in.
std::string sortedLines(const std::string& name, const std::string& csv) {
    std::vector<Problem> problems;
    const db::Table table = db::openTable(name + ".csv", csv).read(name, builtInSchemas().find(name), {}, problems);
    EXPECT_EQ(db::csvText(table), csv);
    std::vector<std::string> parts;
    for (const db::Row& row : table.rows()) {
        parts.push_back(row.cells[table.columnOrder().front()]);
    }
    for (const Problem& problem : problems) {
        if (problem.code != "missing-column") {
            parts.push_back(problem.code + ":" + std::to_string(problem.line));
        }
    }
    return joined(parts, " ");
}

std::string withRowAdded(const std::string& name, const std::string& csv, const db::NamedCells& cells) {
    db::ProjectState state = stateOf({{name, csv}});
    db::insertRows(*state.findTable(name), std::nullopt, {cells}).swapWith(state);
    return db::csvText(*state.findTable(name));
}

TEST(CsvLines, ALineThatBeginsLikeACommentIsARowWhereItsFirstCellFits) {
    EXPECT_EQ(sortedLines("Monster", "Color,MonsterId,Hp\n#aa1100,Imp,4\n#123456,Orc,9\n"), "#aa1100 #123456");
    EXPECT_EQ(sortedLines("Inks", "Ink;Use\n#aa1100;blood\n#000000;night\n#FFF;\nnone;air\n"),
              "#aa1100 #000000 #FFF none");
    EXPECT_EQ(sortedLines("Lines", "Key,Text\n\"#top\",a\n#1 seed,b\n_2nd,c\n\"//cdn\",d\n"),
              "#top #1 seed _2nd //cdn");
    EXPECT_EQ(sortedLines("Tags", "Tag,Text\n#fire,hot\n#ice,cold\n"), "#fire #ice");
    EXPECT_EQ(sortedLines("Monster", "MonsterId,Hp\n\"#Imp\",4\n#N/A,2\n"), "#Imp #N/A");
}

TEST(CsvLines, OtherwiseItIsListedAsSwitchedOffUnlessItIsPlainlyAComment) {
    EXPECT_EQ(
        sortedLines("Monster", "MonsterId,Hp,Attack\n#Imp,4,1\n# bosses,,\n// soon, maybe\nOrc,9,2\n\"# a, b\",,\n"),
        "Orc switched-off-row:2 switched-off-row:6");
    EXPECT_EQ(sortedLines("Stage", "StageId,Time\n1,60\n_2,60\n\"#3\",60\n"),
              "1 switched-off-row:3 switched-off-row:4");
    EXPECT_EQ(sortedLines("Items", "Id,Name\n#100001,Old\n100002,New\n"), "100002 switched-off-row:2");
    EXPECT_EQ(sortedLines("Items", "Id,Hp\nAnt,1\n#Bee,2\n"), "Ant switched-off-row:3");
    EXPECT_EQ(sortedLines("Items", "##var,Id\n##type,int\n##,번호\n,1\n##,2\n"), " switched-off-row:5");
}

TEST(CsvLines, ALineOfSumsIsKeptAndIsNoRow) {
    const std::string rows = "MonsterId,Name,Hp\nImp,Red imp,4\nOrc,Big orc,9\n";
    for (const char* total : {"Total,,13\n", "합계,,13", ",총 계,13\n", "SUM (2):,-,=SUM(C2:C3)\n", "Total,,900\n"}) {
        EXPECT_EQ(sortedLines("Monster", rows + total), "Imp Orc total-row:4") << total;
    }
    EXPECT_EQ(sortedLines("Monster", "MonsterId,Hp\nImp,4\nOrc,9\nTotal,13\nAverage,6.5\n"),
              "Imp Orc total-row:4 total-row:5");
    EXPECT_EQ(sortedLines("Stage", "StageId,Time\n1,60\n소계,60\n2,90\n소계,90\n"), "1 2 total-row:3 total-row:5");
}

TEST(CsvLines, ARowThatIsOnlyCalledTotalStays) {
    EXPECT_EQ(sortedLines("Monster", "MonsterId,Name,Hp\nImp,Red imp,4\nTotal,Total eclipse,4\n"), "Imp Total");
    EXPECT_EQ(sortedLines("Monster", "MonsterId,Hp\nImp,4\nOrc,9\nTotal,70\n"), "Imp Orc Total total-row:4");
    EXPECT_EQ(sortedLines("Skill", "Who,Aim\nnovice,1\naverage,1\n"), "novice average");
}

TEST(CsvLines, WhatIsOutsideAMarkdownFenceIsNoData) {
    EXPECT_EQ(sortedLines("Words", "Key,Text\nhi,a\n```\nbye,b\n```\n"), "hi bye") << "these fences are not round it";
    EXPECT_EQ(sortedLines("Monster", "```csv\nMonsterId,Hp\nImp,4\n```\n"), "Imp");
    EXPECT_EQ(sortedLines("Words", "Sure, here it is:\n\n~~~\nKey,Text\nhi,안녕\n~~~\n\nMore, if you like\n"),
              "hi switched-off-row:8");
}

TEST(CsvLines, UnitsBelowAPlainTablesHeaderAreNoRow) {
    EXPECT_EQ(sortedLines("Shop", "Id,Price,Weight\n,gold,kg\n1,30,2.5\n"), "1 description-row:2");
}

TEST(CsvLines, NewRowsGoAboveATotalOrAFenceAndReadBack) {
    const std::string summed =
        withRowAdded("Monster", "MonsterId,Hp\nImp,4\nOrc,9\nTotal,13", {{"MonsterId", "Elf"}, {"Hp", "5"}});
    EXPECT_EQ(summed, "MonsterId,Hp\nImp,4\nOrc,9\nElf,5\nTotal,13");
    EXPECT_EQ(sortedLines("Monster", summed), "Imp Orc Elf total-row:5");
    EXPECT_EQ(withRowAdded("Monster", "```\nMonsterId,Hp\n```\n\n", {{"MonsterId", "Elf"}}),
              "```\nMonsterId,Hp\nElf,\n```\n\n");
}

TEST(CsvLines, ATypedRowGetsQuotesOnlyWhereItWouldNotReadBack) {
    const std::string file = "Key,Count\na,4\n";
    EXPECT_EQ(withRowAdded("Words", file, {{"Key", "# b"}}), file + "\"# b\",\n");
    EXPECT_EQ(withRowAdded("Words", file, {{"Key", "Total"}, {"Count", "4"}}), file + "\"Total\",4\n");
    EXPECT_EQ(withRowAdded("Words", file, {{"Key", "#ff0000"}}), file + "#ff0000,\n");

    const std::vector<std::string> texts{"#a", "# a", "//", "_1", "#1", "1", "Total", "int", "text", "```", "b", ""};
    forAll(300, [&] {
        db::ProjectState state = stateOf({{"Words", "Key,Text\n"}});
        const db::Table& table = *state.findTable("Words");
        for (std::size_t rows = 1 + anyBelow(4); rows > 0; --rows) {
            const db::NamedCells cells{{"Key", texts[anyBelow(texts.size())]},
                                       {"Text", texts[anyBelow(texts.size() - 1)]}};
            db::insertRows(table, std::nullopt, {cells}).swapWith(state);
        }
        std::vector<Problem> problems;
        const db::Table back =
            db::openTable("Words.csv", db::csvText(table)).read("Words", nullptr, {.headerLine = 1}, problems);
        RC_ASSERT(back.rowCount() == table.rowCount());
        for (std::size_t r = 0; r < back.rowCount(); ++r) {
            RC_ASSERT(back.rows()[r].cells == table.rows()[r].cells);
        }
    });
}

TEST(CsvLines, ARowThatQuotesCannotSaveIsWarnedOf) {
    db::ProjectState state = stateOf({{"Stage", "StageId,Time\n1,60\n"}});
    set(state, "Stage[1].StageId=#1");
    std::vector<Problem> problems;
    db::CsvFormat().checkReadsBack(state.table(TableId::Stage), problems);
    state = stateOf({{"Items", "Id,Name\n1,a\n2,b\n"}});
    set(state, "Items[2].Id=#2,3");
    db::CsvFormat().checkReadsBack(*state.findTable("Items"), problems);
    EXPECT_THAT(summaries(problems),
                testing::IsSupersetOf({"Stage:0 comment-text StageId", "Items:0 comment-text Id"}));
}

GameDataPtr withMonsters(const std::string& csv) {
    EXPECT_EQ(sortedLines("Monster", csv).find(':'), std::string::npos) << csv;
    return gameOf(stateOf({{"Monster", csv}}));
}

TEST(CsvHeaders, OneThatBeginsWithAMarkIsSwitchedOff) {
    EXPECT_EQ(hpOf(withMonsters("MonsterId,#Hp,Hp,//Hp\nImp,1,2,3\n"), "Imp"), 2);
    EXPECT_EQ(hpOf(withMonsters("#Hp,MonsterId,Hp\n1,Imp,2\n"), "Imp"), 2);
    EXPECT_EQ(hpOf(withMonsters("MonsterId,#Hp\nImp,1\n"), "Imp"), 10) << "the default";
    EXPECT_EQ(hpOf(withMonsters("#MonsterId,Hp\nImp,2\n"), "Imp"), 2) << "the mark is the line's";
    std::vector<Problem> problems;
    const db::Table mapped =
        db::openTable("Monster.csv", "MonsterId,#Life,Life\nImp,1,2\n")
            .read("Monster", builtInSchemas().find("Monster"), {.map = {{"life", "Hp"}}}, problems);
    EXPECT_EQ(mapped.cell(0, *mapped.findColumn("Hp")), "2");
}

TEST(CsvHeaders, ATypeInOneIsPassedOverAndAUnitIsNot) {
    for (const std::string header :
         {"Hp:int", "Hp (float)", "Hp|int", "MaxHP<int>", "Hp[int]", "int Hp", "(int)Hp", "\"Hp\nint\""}) {
        EXPECT_EQ(hpOf(withMonsters("MonsterId:string," + header + "\nImp,55\n"), "Imp"), 55) << header;
    }
    const db::Table stages = tableOf("Stage", "StageId,Time(min)\n1,5\n");
    EXPECT_EQ(stages.cell(0, *stages.columnNamed("DurationSec")), "");
}

TEST(CsvLists, MayBeInBrackets) {
    for (const std::string list : {"[a, b]", R"([""a"",""b""])", "['a'; 'b']", R"((""a"",""b""))", "{a|b}"}) {
        EXPECT_THAT(tagsOf(withMonsters("MonsterId,Tags\nImp,\"" + list + "\"\n"), "Imp"), ElementsAre("a", "b"))
            << list;
    }
    EXPECT_THAT(tagsOf(withMonsters("MonsterId,Tags\nImp,[]\n"), "Imp"), IsEmpty());
    EXPECT_THAT(tagsOf(withMonsters("MonsterId,Tags\nImp,(a)|(b)\n"), "Imp"), ElementsAre("(a)", "(b)"));
}

TEST(CsvLists, ARenameKeepsTheBrackets) {
    db::ProjectState state =
        stateOf({{"Affix", "AffixId\nHard\nFast\n"}, {"Stage", "StageId,Affixes\n1,\"['Hard', 'Fast']\"\n"}});
    db::renameKey(state, {"Affix", "Hard"}, "Stony").swapWith(state);
    EXPECT_EQ(db::csvText(state.table(TableId::Stage)), "StageId,Affixes\n1,\"['Stony', 'Fast']\"\n");
}

TEST(CsvLists, MayBeSpreadOverColumnsOfOneName) {
    const std::string file = "MonsterId,Tags,Hp,Tags,Tags\nImp,,4, a ,\"b\"\nOrc,c,9\n";
    EXPECT_THAT(tagsOf(withMonsters(file), "Imp"), ElementsAre("a", "b"));
    EXPECT_THAT(tagsOf(withMonsters("MonsterId,Tags[0],Tags[1]\nImp,a,b\n"), "Imp"), ElementsAre("a", "b"));
    const auto edited = [&](const std::string& assignment) {
        db::ProjectState state = stateOf({{"Monster", file}});
        set(state, assignment);
        return db::csvText(state.table(TableId::Monster));
    };
    EXPECT_EQ(edited("Monster[Imp].Hp=5"), replaced(file, "4", "5"));
    EXPECT_EQ(edited("Monster[Orc].Tags=c|d"), replaced(file, "c,9", "c,9,d"));
    EXPECT_EQ(edited("Monster[Orc].Tags=c;d;e;f"), replaced(file, "c,9", "c,9,d,e|f"));
    EXPECT_EQ(edited("Monster[Imp].Tags=z"), replaced(file, ",4, a ,\"b\"", "z,4,,\"\""));
    const db::Table table = tableOf("Monster", file);
    EXPECT_FALSE(table.isPresent(*table.columnNamed("Tags (2)")));
}

TEST(OtherFormats, AreRefusedByContentWhateverTheyAreCalled) {
    for (const auto& [text, what] :
         std::map<std::string, std::string>{{"%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &1\n", "Unity"},
                                            {"[gd_resource type=\"Resource\" format=3]\n", "Godot"},
                                            {"\xEF\xBB\xBF{\r\n  \"stages\": [1, 2]\r\n}", "JSON"},
                                            {R"([{"id": 1, "hp": 2}])", "JSON"},
                                            {"{\"id\": 1}\n{\"id\": 2}\n", "JSON"},
                                            {"[[1, 2], [3, 4]]", "JSON"},
                                            {"# ours\nmonsters:\n  - id: Imp\n", "YAML"},
                                            {"- id: Imp\n  hp: 4\n", "YAML"},
                                            {"[[monster]]\nid = \"Imp\"\n", "TOML"},
                                            {"<?xml version=\"1.0\"?>\n<a/>", "XML"},
                                            {"<table>\n<tr><td>1</td></tr></table>", "HTML"},
                                            {"| Id | Hp |\n| --- | --- |\n| Imp | 4 |\n", "Markdown"}}) {
        EXPECT_THAT([&text = text] { db::openTable("Stage.csv", text); }, ThrowsMessage<db::Error>(HasSubstr(what)))
            << text;
    }
    for (const char* table :
         {"[Id],[Hp]\nImp,4\n", "[Monsters]\nId,Hp\nImp,4\n", "Author: Kim\nDate: May\nId,Hp\nImp,4\n",
          "<Monsters>\nId,Hp\nImp,4\n", "Id,Data\n1,\"{\"\"a\"\": 1}\"\n", "version=2\nId,Hp\nImp,4\n"}) {
        EXPECT_NO_THROW(tableOf("Theirs", table)) << table;
    }
}

} // namespace
} // namespace hs::test
