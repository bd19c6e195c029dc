// The traits that calibration moves, mixes of bots, and the player that the PlayerDps table gives.
#include "core/balance/batch.h"
#include "core/balance/bot.h"
#include "core/model/game_data.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

#include <cmath>
#include <cstdint>
#include <set>
#include <string>

namespace hs::test {
namespace {

/// A minute of one monster a second, played by the bot B with those cells.
RunRecord playedWithTraits(const std::string& header, const std::string& cells, const std::string& monsterSpeed,
                           const std::string& weaponRange = "1") {
    const GameDataPtr data = gameOf(
        stateOf(arena("1,M,0,1,1,0,1,1000,12",
                      {{"Monster", "MonsterId,Hp,Attack,MoveSpeed,Xp\nM,10,1," + monsterSpeed + ",1"},
                       {"Doll", "DollId,Hp,MoveSpeed,PickupRadius,CanRoll,Weapons\nD,10000,3.5,0.5,false,W"},
                       {"Setting", "Key,Value\nEarlyClear,false\nLevelDraws,false"},
                       {"LevelXP", "Level,NeedXP\n1,1"},
                       {"Weapon", "WeaponId,Kind,Attack,Range,CooldownSec\nW,Projectile,10," + weaponRange + ",0.5"},
                       {"Bot", "BotId," + header + "\nB," + cells}})));
    return playWithBot(data, {stageOne, Seed{1}}, *data->bots.find("B"));
}

TEST(BotTraits, WithAggressionItSeeksOutMonstersThatStandStill) {
    // Without it, a bot meets only those that it happens to pass.
    EXPECT_GT(playedWithTraits("Aggression", "1", "0", "2").kills,
              3 * playedWithTraits("Aggression", "0", "0", "2").kills);
}

TEST(BotTraits, ItIsHurtMoreIfItOverlooksMonstersOrStepsTowardThem) {
    const auto takenWith = [](const std::string& header, const std::string& cell) {
        return playedWithTraits("Aggression," + header, "0," + cell, "2", "0.1").damageTaken();
    };
    const double usual = takenWith("Awareness", "1");
    EXPECT_GT(takenWith("Awareness", "0"), 2 * usual + 10);
    EXPECT_GT(takenWith("Blunders", "0.7"), 2 * usual + 10);
    EXPECT_GT(takenWith("Fatigue", "1"), 2 * usual + 10);
    EXPECT_NE(takenWith("ForesightSec", "0.05"), usual);
}

TEST(BotTraits, ItLeavesOrbsBeyondItsLootDistance) {
    // Monsters stand and die 5 to 8 m away, and each orb is a level.
    EXPECT_EQ(playedWithTraits("LootDistance", "2", "0", "20").level, 1);
    EXPECT_GT(playedWithTraits("LootDistance", "30", "0", "20").level, 10);
}

TEST(BotMix, ItsBotsTakeTheSeedsInTurn) {
    const GameDataPtr data = gameOf(stateOf(arena("1,M,0,1,1,0,1,10,10", {{"Bot", "BotId,Mix\nBoth,still|expert"}})));
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const RunRecord mixed = playWithBot(data, {stageOne, Seed{seed}}, *data->bots.find("Both"));
        EXPECT_EQ(mixed.turn, seed % 2);
        EXPECT_EQ(
            mixed.digest,
            playWithBot(data, {stageOne, Seed{seed}}, *data->bots.find(seed % 2 == 0 ? "still" : "expert")).digest);
    }
}

Batch batchOfTurns(int firstWins, int secondWins, int runsEach) {
    Batch batch;
    for (int i = 0; i < 2 * runsEach; ++i) {
        RunRecord run;
        run.turn = i % 2;
        run.ticks = 60;
        run.result = i / 2 < (run.turn == 0 ? firstWins : secondWins) ? RunResult::Clear : RunResult::Fail;
        batch.add(run);
    }
    return batch;
}

TEST(BotMix, AnIntervalCoversHowFarItsBotsDisagree) {
    const Batch apart = batchOfTurns(400, 600, 1000);
    // Between the two the mean square is 2 × 1000 × 0.1², and within them 480 ÷ 1998.
    const double within = 480.0 / 1998;
    const double spread = 1.96 * std::sqrt((20 - within) * (1 - within / 20) / 1000);
    EXPECT_NEAR(apart.winRate().high, 0.5 + std::hypot(spread, 1.96 * std::sqrt(0.25 / 2000)), 1e-3);
    EXPECT_TRUE(apart.winRate().holds(0.4));
    EXPECT_TRUE(apart.survival().back().alive.holds(0.6));
    EXPECT_FALSE(apart.sampledWinRate().holds(0.4));
    const Batch alike = batchOfTurns(495, 505, 1000);
    EXPECT_EQ(alike.winRate().high, wilsonInterval(1000, 2000).high);
}

hs::Run runWithPlayerTable(const std::string& table, std::uint64_t seed = 1) {
    return {gameOf(stateOf(arena("1,M,50,1,1,0,1,1,1", {{"PlayerDps", table}}))), RunSetup{stageOne, Seed{seed}}};
}

TEST(PlayerByLevel, HpAndHealingAreInterpolatedAmongTheRowsThatHaveThem) {
    const hs::Run run = runWithPlayerTable("Level,Dps,MaxHp,Regen\n1,10,70,\n3,20,,2\n5,60,150,");
    EXPECT_EQ(run.state().player.maxHp, 70);
    EXPECT_EQ(run.state().player.regen, 2);
    EXPECT_EQ(run.data()->givenPlayer(4)->maxHp, 130);
    EXPECT_EQ(run.data()->givenPlayer(4)->dps, 40);
}

TEST(PlayerByLevel, SpreadGivesEachRunAStrengthOfItsOwn) {
    std::set<double> regens;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        regens.insert(runWithPlayerTable("Level,Dps,Regen,Spread\n1,10,4,0.5", seed).state().player.regen);
    }
    EXPECT_THAT(*regens.begin(), testing::AllOf(testing::Ge(2), testing::Lt(3)));
    EXPECT_THAT(*regens.rbegin(), testing::AllOf(testing::Gt(5), testing::Le(6)));
}

} // namespace
} // namespace hs::test
