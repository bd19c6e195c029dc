#include "app/exchange/files/table_choice.h"
#include "db/formats/table_file.h"

#include <gmock/gmock.h>

#include <string>

namespace hs::test {
namespace {

std::string chosenTable(const std::string& stem, const std::string& csv, const db::ReadOptions& options = {}) {
    const TableSchema* schema = app::schemaOfFile(db::openTable(stem + ".csv", csv), stem, options);
    return schema != nullptr ? schema->name : "plain";
}

TEST(TableChoice, AnotherGamesFileIsNotOursByItsNameAlone) {
    for (const char* header : {"_index,_minute,_count,_unit", "Id,Name,Reward", "No,Time,Boss,Gold",
                               "StageId,Name,Chapter,Stamina,Gold", "Id,Time,Chapter,Stamina,Gold"}) {
        EXPECT_EQ(chosenTable("Stage", header), "plain") << header;
    }
    EXPECT_EQ(chosenTable("StageMonster", "Stage,MonsterId,Lane,Delay"), "plain");
    EXPECT_EQ(chosenTable("Monster", "Id,Name,Habitat,Lore"), "plain");
    EXPECT_EQ(chosenTable("Card", "Id,Name,Cost"), "plain");
    EXPECT_EQ(chosenTable("Setting", "Key,Value\nVolume,3\n"), "plain");
}

TEST(TableChoice, OursIsKnownWithFewColumnsAndEvenWithoutItsKey) {
    for (const char* header : {"StageId,Tilemap", "StageId,Memo", "Id,Time", "Id,Name", "Stage,Time,Tilemap",
                               "No,DurationSec", "StgeId,Time"}) {
        EXPECT_EQ(chosenTable("Stage", header), "Stage") << header;
    }
    EXPECT_EQ(chosenTable("StageMonster", "MonsterId,TotalBudget"), "StageMonster");
    EXPECT_EQ(chosenTable("Monster", "Id,Name,Hp,Habitat,Lore,Drop"), "Monster");
    EXPECT_EQ(chosenTable("Setting", "Key,Value\nAliveCapScope,Stage\n"), "Setting");
    EXPECT_EQ(chosenTable("Stage", "_index,_minute,_count,_unit", {.map = {{"index", "StageId"}}}), "Stage");
}

TEST(TableChoice, TheWarningSaysWhatIsLacking) {
    const auto why = [](const char* table, const char* header) {
        return app::whyKeptPlain(db::openTable("a.csv", header), *builtInSchemas().find(table), {});
    };
    EXPECT_THAT(why("StageMonster", "StageId,Unit,Lane"), testing::HasSubstr("--map THEIRS=MonsterId"));
    EXPECT_THAT(why("Stage", "Id,Name,Reward"), testing::HasSubstr("--table Stage"));
}

} // namespace
} // namespace hs::test
