#include "app/present/describe.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;

TEST(Forecast, NamesTheStandInsThatItRestsOn) {
    const GameDataPtr data =
        gameOf(stateOf(arena("1,Bat,0,1,1,0,1,1,1", {{"Stage", "StageId,DurationSec,Tilemap\n1,60,Moon"}})));
    EXPECT_THAT(app::standInsOf(*data, stageOne),
                ElementsAre("monster Bat", "doll", "weapons", "cards", "spawn ring", "open field"));
}

} // namespace
} // namespace hs::test
