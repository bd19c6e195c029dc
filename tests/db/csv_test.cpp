#include "core/model/game_data.h"
#include "db/base/files.h"
#include "db/edit/edits.h"
#include "db/formats/table_file.h"
#include "tests/support/games.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string exported(const db::Table& table) {
    std::vector<Problem> problems;
    return db::tableBytes(table, &problems).value_or("unencodable");
}

std::string afterEdit(const std::string& name, const std::string& csv, const std::string& assignment) {
    db::ProjectState state = stateOf({{name, csv}});
    set(state, assignment);
    return exported(*state.findTable(name));
}

std::vector<Problem> problemsOf(const std::string& csv) {
    std::vector<Problem> problems;
    db::openTable("Stage.csv", csv).read("Stage", builtInSchemas().find("Stage"), {}, problems);
    return problems;
}

std::string utf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += {static_cast<char>(bigEndian ? unit >> 8 : unit), static_cast<char>(bigEndian ? unit : unit >> 8)};
    }
    return bytes;
}

/// 숲 and 똠\ in CP949.
const std::string koreanFile = "StageId,Name,Time,Memo\r\n1,\xBD\xA3,300,\xBD\xA3\xBD\xA3\xBD\xA3\x8C\x63\\\r\n";

TEST(Csv, EverySpellingOfAFileGivesTheSameStageAndGoesOutAsItCameIn) {
    for (const std::string& file : {
             "StageId,DurationSec\n1,2.5\n"s,
             "\xEF\xBB\xBFStageId, DurationSec\r\n1, 2.5"s,
             "StageId;DurationSec\r1;2,5\r"s,
             "sep=;\nstage_id;Time\n1;2.50\n"s,
             "Memo\tDURATION SEC\tStageId\n\"two\nlines, \"\"q\"\"\"\t2.5\t1.0\n"s,
             "Stages of our game,,\n,,\nStageId,DuratoinSec,\nint,float,\n# off,3,\n\"1\",\"2.5\",\n\n_2,9,\n// end"s,
             utf16(u"\uFEFFStageId\tTime\r\n1\t2.5\r\n", false),
             utf16(u"\uFEFFStageId,Time\n1,2.5\n", true),
             utf16(u"StageId,Time\n1,2.5\n", false),
         }) {
        const db::ProjectState state = stateOf({{"Stage", file}});
        const GameDataPtr data = gameOf(state);
        ASSERT_EQ(data->stages.size(), 1) << file;
        EXPECT_EQ(data->stages.front().id, stageOne) << file;
        EXPECT_EQ(data->stages.front().durationSec, 2.5) << file;
        EXPECT_EQ(exported(state.table(TableId::Stage)), file);
    }
}

TEST(Csv, AnyTextThatIsReadGoesOutByteForByte) {
    const std::vector<std::string> pieces{"a",  "1",    ",",  ",", ";", "\"", "\"\"",
                                          "\n", "\r\n", "\r", " ", "#", "숲", "\t"};
    forAll(2000, [&] {
        std::string file = "k,v\n";
        for (std::size_t count = anyBelow(30); count > 0; --count) {
            file += pieces[anyBelow(pieces.size())];
        }
        RC_ASSERT(exported(tableOf("Theirs", file)) == file);
    });
}

TEST(Csv, AnEditChangesOneCellAndNothingElse) {
    const std::string file = "title\nStageId , Time,Memo\n# note\n01, 300.0 ,\"a\"\n\n2,420,\"b, c\"";
    EXPECT_EQ(afterEdit("Stage", file, "Stage[2].DurationSec=7"), replaced(file, "420", "7"));
    EXPECT_EQ(afterEdit("Stage", file, "Stage[1].Memo=x"), replaced(file, "\"a\"", "\"x\""));
    EXPECT_EQ(afterEdit("Stage", "StageId,Memo\n1,a\n", "Stage[1].Memo=say \"x,y\""),
              "StageId,Memo\n1,\"say \"\"x,y\"\"\"\n");
    EXPECT_EQ(afterEdit("Stage", "StageId;Time\n1;2,5\n", "Stage[1].Time=3.5"), "StageId;Time\n1;3,5\n");
}

TEST(Csv, ACp949FileIsReadAndStaysCp949) {
    const db::Table table = tableOf("Stage", koreanFile);
    EXPECT_EQ(table.cell(0, *table.findColumn("Name")), "숲");
    EXPECT_EQ(table.cell(0, *table.findColumn("Memo")), "숲숲숲똠\\");
    EXPECT_EQ(afterEdit("Stage", koreanFile, "Stage[1].Name=가"), replaced(koreanFile, "\xBD\xA3", "\xB0\xA1"));
    EXPECT_THAT(summaries(problemsOf(koreanFile)), testing::Contains("Stage:0 guessed-encoding "));
}

TEST(Csv, TextThatTheEncodingCannotHoldIsAnErrorThatOffersUtf8) {
    db::ProjectState state = stateOf({{"Stage", koreanFile}});
    set(state, "Stage[1].Name=🦇");
    std::vector<Problem> problems;
    EXPECT_EQ(db::tableBytes(state.table(TableId::Stage), &problems), std::nullopt);
    ASSERT_EQ(problems.size(), 1);
    EXPECT_EQ(problems.front().column, "Name");
    EXPECT_THAT(problems.front().message, HasSubstr("UTF-8"));
}

TEST(Csv, ANewTableIsUtf8WithABomAndQuotedOnlyWhereNeeded) {
    db::ProjectState state;
    db::insertRows(state.table(TableId::Stage), std::nullopt, {{{"StageId", "1"}, {"Name", "숲, 밤"}}}).swapWith(state);
    EXPECT_EQ(exported(state.table(TableId::Stage)),
              "\xEF\xBB\xBFStageId,DurationSec,TilemapResource,Name\r\n1,,,\"숲, 밤\"\r\n");
}

TEST(Csv, RowsAreAddedAndRemovedAmongTheCommentsThatStay) {
    db::ProjectState state = stateOf({{"Stage", "StageId,Time\n1,10\n# boss\n2,20"}});
    const db::Table& table = state.table(TableId::Stage);
    db::insertRows(table, table.rowId(0), {{{"StageId", "3"}, {"Time", "30"}}}).swapWith(state);
    db::insertRows(table, std::nullopt, {{{"StageId", "4"}}}).swapWith(state);
    db::removeRows(table, {table.rowId(0)}).swapWith(state);
    EXPECT_EQ(exported(table), "StageId,Time\n3,30\n# boss\n2,20\n4,");
}

TEST(Csv, FaultsOfFormNameTheirLineAndCause) {
    const std::vector<Problem> problems =
        problemsOf("StageId,Time,Tilemap\n1,5,\"a \\\"b\\\" c\"\n2,5,x,y\n3,5,\"open\n");
    ASSERT_THAT(summaries(problems), ElementsAre("Stage:2 bad-quoting TilemapResource", "Stage:3 extra-cells ",
                                                 "Stage:4 bad-quoting TilemapResource"));
    EXPECT_THAT(problems.front().message, HasSubstr("backslash"));
    EXPECT_THAT(summaries(problemsOf("StageId,Time,Tilemap,stage id\n")),
                ElementsAre("Stage:1 repeated-header stage id"));
    EXPECT_THAT(summaries(problemsOf("StageId,DuratonSec,Tilemap\n")),
                ElementsAre("Stage:1 near-miss-header DurationSec"));
}

TEST(Csv, WhatIsNoTableOrIsOverALimitIsRefused) {
    for (const auto& [file, words] :
         std::vector<std::pair<std::string, std::string>>{{"", "empty"},
                                                          {"\x89PNG\r\n\x1A\n\0\0\0\rIHDR and more bytes"s, "text"},
                                                          {std::string(1001, ',') + "a", "1,000 columns"},
                                                          {"a\n" + std::string(70000, 'x'), "64 KB"}}) {
        EXPECT_THAT([&file = file] { tableOf("Theirs", file); }, ThrowsMessage<db::Error>(HasSubstr(words)));
    }
}

} // namespace
} // namespace hs::test
