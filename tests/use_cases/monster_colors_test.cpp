#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

#include <set>
#include <string>
#include <vector>

namespace hs::test {
namespace {

std::vector<std::string> colorsOfRows(const std::string& rows) {
    const GameDataPtr data = gameOf(stateOf({{"Monster", "MonsterId,Color\n" + rows}}));
    return transformed(data->monsters, &MonsterRow::color);
}

TEST(MonsterColors, NoTwoAreTheSameHoweverManyThereAre) {
    std::string rows;
    for (int i = 0; i < 300; ++i) {
        rows += "M" + std::to_string(i) + (i % 10 == 5 ? ",#E69F00\n" : ",\n");
    }
    const std::vector<std::string> colors = colorsOfRows(rows);
    EXPECT_EQ(std::set(colors.begin(), colors.end()).size(), 300);
    EXPECT_THAT(colors, testing::Each(testing::MatchesRegex("#......")));
    EXPECT_EQ(colors.at(5), "#e69f00") << "The first to ask keeps it.";
}

TEST(MonsterColors, ARepeatIsAShadeAndAnAutomaticOneAvoidsThoseAskedFor) {
    // The palette begins with an orange and a blue.
    EXPECT_THAT(colorsOfRows("A,\nB,#e8a004\nC,#c80000\nD,#c80000"),
                testing::ElementsAre("#56b4e9", "#e8a004", "#c80000", "#820000"));
}

} // namespace
} // namespace hs::test
