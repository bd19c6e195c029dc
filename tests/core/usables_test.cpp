#include "core/balance/batch.h"
#include "core/model/game_data.h"
#include "tests/support/worlds.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// One usable, 1 m from the player. `columns` and `cells` follow UsableId and Kind.
Tables withUsable(const std::string& columns, const std::string& cells, Tables more = {}) {
    more.insert({{"Usable", "UsableId,Kind," + columns + "\nU," + cells},
                 {"StageUsable", "StageId,UsableId,MinDistance,MaxDistance\n1,U,1,1"},
                 {"Doll", "DollId,MaxHp,PickupRadius,Weapons\nD,200,100,W"},
                 {"Setting", "Key,Value\nDrawBank,true\nEarlyClear,false"}});
    return cardArena("", std::move(more));
}

/// Takes two ticks.
void pressUse(hs::Run& run) {
    for (const bool isDown : {true, false}) {
        run.apply(Input{.use = isDown});
        run.step();
    }
}

TEST(Node, PaysForStayingByItAndIsGone) {
    hs::Run run = runOf(withUsable("UseSec,Gold,Xp,Cards", "Node,2,40,7,A|B"));
    pressUse(run);
    const auto used = watch<event::Used>(run, 300);
    ASSERT_THAT(ticksOf(used), ElementsAre(121));
    EXPECT_EQ(used[0].second.outcome, event::Used::Outcome::Paid);
    EXPECT_EQ(run.state().player.gold, 40);
    EXPECT_EQ(run.state().player.xp, 7);
    EXPECT_EQ(run.state().build.cards.size(), 2);
    EXPECT_THAT(run.state().world.usables, IsEmpty());
}

TEST(Node, PaysNothingToOneWhoWalksOffOrIsOutOfReach) {
    hs::Run run = runOf(withUsable("UseSec,Gold", "Node,2,40"));
    pressUse(run);
    run.apply(Input{.moveX = 127});
    EXPECT_EQ(watch<event::Used>(run, 200).at(0).second.outcome, event::Used::Outcome::Lost);
    pressUse(run);
    playTo(run, 500);
    EXPECT_EQ(run.state().player.gold, 0);
    EXPECT_EQ(run.state().world.usables.size(), 1);
}

TEST(BloodAltar, TradesHpForItsRewardAndNeverKills) {
    hs::Run run = runOf(withUsable("HpCost,Draws,Uses", "BloodAltar,50,2,9"));
    pressUse(run);
    EXPECT_EQ(run.state().player.hp, 100);
    pressUse(run);
    EXPECT_EQ(run.state().player.hp, 100);
    EXPECT_EQ(run.state().chestsOwed, 2);
}

TEST(BloodAltar, AKeyThatIsHeldUsesItOnce) {
    hs::Run run = runOf(withUsable("HpCost,Gold,Uses", "BloodAltar,10,1,9"));
    run.apply(Input{.use = true});
    playTo(run, 100);
    EXPECT_EQ(run.state().player.hp, 180);
}

TEST(Altar, PaysWhenItsTrialIsKilledInTime) {
    hs::Run run = runOf(withUsable("MonsterId,Amount,TrialSec,Relics", "Altar,F,3,10,1", {{"Relic", "RelicId\nR"}}));
    pressUse(run);
    EXPECT_EQ(run.state().monsters.size(), 3);
    EXPECT_THAT(run.state().build.relics, IsEmpty());
    EXPECT_EQ(watch<event::Used>(run, 300).at(0).second.outcome, event::Used::Outcome::Paid);
    EXPECT_EQ(run.state().build.relics.size(), 1);
}

TEST(Altar, GoesDarkWithItsMonstersWhenTheTimeIsUp) {
    hs::Run run = runOf(withUsable("MonsterId,Amount,TrialSec,Gold", "Altar,S,3,10,50"));
    pressUse(run);
    const auto used = watch<event::Used>(run, 900);
    ASSERT_THAT(ticksOf(used), ElementsAre(601));
    EXPECT_EQ(used[0].second.outcome, event::Used::Outcome::Lost);
    EXPECT_EQ(run.state().player.gold, 0);
    EXPECT_THAT(run.state().monsters, IsEmpty());
    EXPECT_THAT(run.state().world.usables, IsEmpty());
}

TEST(RunShop, StopsTimeSellsForGoldAndKeepsItsStock) {
    Tables tables = withUsable("Uses", "Shop,", {{"Card", "CardId,Price\nA,3\nB,3\nC,3\nD,3\nE,3\nG,3"}});
    tables["StageMonster"] += atOnce("F");
    hs::Run run = runOf(tables);
    playTo(run, 300);
    pressUse(run);
    EXPECT_FALSE(run.canStep());
    const auto stock = [&] {
        std::vector<std::string> ids;
        for (const ShopOffer& offer : run.state().shop.offers) {
            ids.push_back(offer.card);
        }
        return ids;
    };
    run.apply(command::Buy{0});
    EXPECT_EQ(run.state().player.gold, 1);
    EXPECT_EQ(run.state().build.cards.size(), 1);
    const std::vector<std::string> left = stock();
    run.apply(command::Proceed{});
    run.step();
    pressUse(run);
    EXPECT_TRUE(run.state().isShopping());
    EXPECT_EQ(stock(), left);
}

TEST(RunShop, AsksMoreTheLaterItAppears) {
    Tables tables = withUsable("Uses", "Shop,", {{"Card", "CardId,Price\nA,10"}});
    tables["StageUsable"] = "StageId,UsableId,MinDistance,MaxDistance,AtSec\n1,U,1,1,5";
    tables["Setting"] += "\nPriceStepSec,2";
    hs::Run run = runOf(tables);
    playTo(run, 310);
    pressUse(run);
    EXPECT_EQ(run.state().shop.offers.at(0).price, 22); // 10 × (1 + 0.6 × 2 whole steps).
}

TEST(Placing, FollowsItsScheduleItsLimitAndItsLifetime) {
    const auto counts = [](const std::string& cells) {
        hs::Run run = passiveIn(
            {{"StageUsable", "StageId,UsableId,AtSec,Amount,EverySec,MaxPresent,LifetimeSec\n1,Node," + cells}});
        std::vector<std::size_t> seen;
        for (const Tick tick : {0, 119, 120, 240, 360}) {
            playTo(run, tick);
            seen.push_back(run.state().world.usables.size());
        }
        return seen;
    };
    EXPECT_THAT(counts("0,2,2,5,"), ElementsAre(2, 2, 4, 5, 5));
    EXPECT_THAT(counts("2,1,0,5,3"), ElementsAre(0, 0, 1, 1, 0));
}

TEST(Placing, AnObjectOfTheMapPlacesOneAndAMapEditDoesNotBringASpentOneBack) {
    const auto withObject =
        [data = gameOf(stateOf(withUsable("HpCost,Gold", "BloodAltar,10,5", {{"StageUsable", "StageId,UsableId"}})))] {
            auto copy = std::make_shared<GameData>(*onMap(data, {".......", "...@...", "......."}));
            auto& map = copy->assets.maps.at(data->stages.find(stageOne)->tilemap);
            Map marked = *map;
            marked.markers = {{"", "u", {4.5F, 1.5F}}, {"u", "", {0.5F, 0.5F}}};
            map = std::make_shared<const Map>(marked);
            return copy;
        };
    hs::Run run(withObject(), RunSetup{stageOne, Seed{1}});
    EXPECT_EQ(run.state().world.usables.size(), 2);
    pressUse(run);
    EXPECT_EQ(run.state().player.gold, 5);
    run.apply(command::SwapData{withObject()});
    EXPECT_EQ(run.state().world.usables.size(), 1);
}

TEST(Usables, ABotWalksToANodeAndGathersIt) {
    const GameDataPtr data = gameOf(
        stateOf(withUsable("Gold", "Node,40", {{"StageUsable", "StageId,UsableId,MinDistance,MaxDistance\n1,U,9,9"}})));
    double gold = 0;
    playWithBot(data, {.kind = stageOne, .maxTick = 1200}, *data->bots.find("average"),
                [&](const hs::Run& run) { gold = run.state().player.gold; });
    EXPECT_EQ(gold, 40);
}

} // namespace
} // namespace hs::test
