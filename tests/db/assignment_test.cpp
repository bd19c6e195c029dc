#include "db/base/files.h"
#include "db/edit/assignment.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<std::string> budgetsAfter(const std::string& assignment) {
    db::ProjectState state =
        stateOf({{"StageMonster", "StageId,MonsterId,TotalBudget\n1,Bat,10\n1,Bat,15\n1,Rat,\n2,Bat,40"}});
    set(state, assignment);
    const db::Table& table = state.table(TableId::StageMonster);
    std::vector<std::string> budgets;
    for (const db::Row& row : table.rows()) {
        budgets.push_back(row.cells[*table.findColumn("TotalBudget")]);
    }
    return budgets;
}

TEST(Assignment, KeysPickRows) {
    EXPECT_THAT(budgetsAfter("StageMonster[2,Bat].TotalBudget=7"), ElementsAre("10", "15", "", "7"));
    EXPECT_THAT(budgetsAfter("stagemonster[1, Bat#2].total_budget=7"), ElementsAre("10", "7", "", "40"));
    EXPECT_THAT(budgetsAfter("StageMonster[1,Bat#*].TotalBudget=7"), ElementsAre("7", "7", "", "40"));
    EXPECT_THAT(budgetsAfter("StageMonster[*,Bat].TotalBudget=7"), ElementsAre("7", "7", "", "7"));
}

TEST(Assignment, ArithmeticRoundsHalfUpAndStartsFromTheDefault) {
    EXPECT_THAT(budgetsAfter("StageMonster[1,*].TotalBudget*=1.1"), ElementsAre("11", "17", "110", "40"));
    EXPECT_THAT(budgetsAfter("StageMonster[*].TotalBudget+=-5"), ElementsAre("5", "10", "95", "35"));
}

TEST(Assignment, WhatIsAmbiguousOrUnknownIsRefusedWithTheFix) {
    for (const auto& [assignment, words] : std::vector<std::pair<std::string, std::string>>{
             {"StageMonster[1,Bat].TotalBudget=1", "[1,Bat#2]"},
             {"StageMonster[1,Bat#3].TotalBudget=1", "2 rows"},
             {"StageMonster[1,Ratt].TotalBudget=1", "Did you mean 1,Rat?"},
             {"StageMonster[1,Rat].TotalBudge=1", "Did you mean TotalBudget?"},
             {"StageMonsters[1,Rat].TotalBudget=1", "Did you mean StageMonster?"},
             {"StageMonster[1,Rat].TotalBudget*=x", "not a number"}}) {
        EXPECT_THAT([&assignment = assignment] { budgetsAfter(assignment); },
                    ThrowsMessage<db::Error>(HasSubstr(words)));
    }
    for (const char* malformed : {"Hp=3", "Monster[Bat]=3", "Monster[Bat].Hp", "Monster[Bat].Hp-=3"}) {
        EXPECT_FALSE(db::parseAssignment(malformed)) << malformed;
    }
}

} // namespace
} // namespace hs::test
