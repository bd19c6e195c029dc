#include "db/formats/csv/csv_writer.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

TEST(Headers, AreFoundAmongTitlesTypesAndDescriptions) {
    const std::string rows = "1,좀비,30\n2,Bat,4.5\n";
    for (const std::string& file :
         {"Id,Name,Hp\n" + rows, "Monsters v2\n\nId,Name,Hp\n" + rows,
          "몬스터 표,,\n작성: 기획팀,,\nId,Name,Hp\n" + rows, "번호,이름,체력\nId,Name,Hp\n" + rows,
          "번호,\"이름 (1, 2)\",체력\nId,Name,Hp\nint,string,float\n" + rows,
          "Id,몬스터의 이름,체력\nint,string,float\nId,Name,Hp\n" + rows, "int,string,List<int>\nId,Name,Hp\n" + rows,
          "Id,Name,Hp\nint,string,float\n번호,이름,체력\n" + rows, "Id,Name,Hp\n_9,Old,1\n// gone\n" + rows,
          std::string("##,Id,Name,Hp\n,\n,1,좀비,30\n,2,Bat,4.5\n"),
          std::string("##type,int,string,float\n##var,Id,Name,Hp\n##,번호,이름,체력\n,1,좀비,30\n,2,Bat,4.5\n"),
          std::string("---,Id,Name,Hp\nzombie,1,좀비,30\nbat,2,Bat,4.5\n")}) {
        const db::Table table = tableOf("Theirs", file);
        ASSERT_EQ(table.rowCount(), 2) << file;
        ASSERT_TRUE(table.findColumn("Hp")) << file;
        EXPECT_EQ(table.cell(1, *table.findColumn("Hp")), "4.5") << file;
        EXPECT_EQ(db::csvText(table), file);
    }
}

TEST(Headers, ATableOfWordsKeepsItsFirstLineAsTheHeader) {
    for (const char* file : {"Key,Korean\nhello,안녕\nbye,잘가\n", "키,값\nhello,world\nbye,now\n", "Name\nAnn\nBo\n",
                             "Level,1,2\nHp,10,20\nAttack,1,2\n"}) {
        EXPECT_EQ(tableOf("Theirs", file).rowCount(), 2) << file;
    }
}

TEST(Headers, UnrealsRowNamesAreTheKey) {
    EXPECT_EQ(hpOf(gameOf(stateOf({{"Monster", "---,MaxHP\nBat,7"}})), "Bat"), 7);
}

TEST(Headers, ARowOfUnitsIsNoDataButABadFirstRowIs) {
    EXPECT_EQ(tableOf("Monster", "MonsterId,Hp,MoveSpeed\n,points,m/s\nBat,7,1").rowCount(), 1);
    EXPECT_EQ(tableOf("Monster", "MonsterId,Hp,MoveSpeed\nImp,many,2\nBat,7,1").rowCount(), 2);
    EXPECT_EQ(tableOf("Monster", "MonsterId,Hp\n#REF!,1\nBat,7").rowCount(), 2);
}

} // namespace
} // namespace hs::test
