#include "db/base/files.h"
#include "db/edit/pasted_header.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

TEST(PastedKeys, LeadToTheirOwnRowsAndNewOnesComeLast) {
    const db::ProjectState state = stateOf({{"Monster", "MonsterId,Hp\nBat,1\nRat,2\n"}});
    const db::Table& table = state.table(TableId::Monster);
    db::HeadedBlock block = db::placeByHeader(table, {{"Hp", "MonsterId"}, {"5", "Imp"}, {"7", "Rat"}}, 0).value();
    EXPECT_EQ(db::aimByKey(table, block, std::nullopt), std::vector{table.rowId(1)});
    EXPECT_EQ(block.lines, (db::Block{{"7", "Rat"}, {"5", "Imp"}}));
}

TEST(PastedKeys, OfAnotherStageThanThePagesAreRefused) {
    const db::ProjectState state = stateOf({{"StageMonster", "StageId,MonsterId\n2,Bat\n"}});
    const db::Table& table = state.table(TableId::StageMonster);
    db::HeadedBlock block = db::placeByHeader(table, {{"StageId", "MonsterId"}, {"1", "Wolf"}}, 0).value();
    EXPECT_THROW(db::aimByKey(table, block, "2"), db::Error);
    EXPECT_EQ(db::aimByKey(table, block, "1"), std::nullopt);
}

} // namespace
} // namespace hs::test
