// The forecast and the design checks of games that are made of parts.
#include "core/balance/bot_dps.h"
#include "core/balance/campaign_forecast.h"
#include "core/balance/deck_supply.h"
#include "core/balance/review.h"
#include "core/model/game_data.h"
#include "tests/support/builds.h"

#include <gmock/gmock.h>

#include <tuple>
#include <utility>

namespace hs::test {
namespace {

Forecast partsForecast(const Tables& tables) {
    return forecastStage(*gameOf(stateOf(tables)), stageOne);
}

/// The player deals 10 a second, to one monster at a time.
Tables steadyFire(const std::string& spawnRows, Tables more) {
    more.insert(
        {{"Stage", "StageId,DurationSec\n1,60"},
         {"Weapon", "WeaponId,Attack,CooldownSec,Range,Speed,Knockback\nW,1,0.1,50,200,0\nRod,1,0.1,50,200,0"}});
    return cardArena(spawnRows, std::move(more));
}

TEST(ForecastOfParts, AShieldDelaysTheKillAsItDoesInPlay) {
    for (const auto& [shield, sec] : {std::pair("50,1", 15.0), {"50,0.2", 12.5}, {"500,0.5", 20}}) {
        const Tables tables = steadyFire(
            atOnce("M"), {{"Stage", "StageId,Mode,KillTarget,DurationSec\n1,Kills,1,60"},
                          {"Monster", std::string("MonsterId,Hp,MoveSpeed,ShieldHp,ShieldShare\nM,100,0,") + shield}});
        hs::Run run = runOf(tables);
        playTo(run, 3600);
        EXPECT_NEAR(secondsAt(run.state().tick), 0.8 + sec, 0.3) << shield;
        EXPECT_NEAR(partsForecast(tables).spawns.front().effectiveHp, 10 * sec, 1e-6) << shield;
    }
}

TEST(ForecastOfParts, DropRowsBringExperienceAndChests) {
    const Tables tables =
        steadyFire(atOnce("M", 20),
                   {{"Monster", "MonsterId,Hp,Xp,Tags\nM,1,1,bat\nOther,1,1,"},
                    {"LevelXP", "Level,NeedXP\n1,10\n99,0"},
                    {"Drop", "MonsterId,Effect,Value,Chance\nbat,Xp,8,25\nmonster,Xp,1,\nOther,Xp,99,\nelite,Xp,99,"
                             "\nM,Chest,,10"}});
    const Forecast forecast = partsForecast(tables);
    DrawCount count;
    count.add(*gameOf(stateOf(tables)), forecast);
    EXPECT_EQ(count.draws(*gameOf(stateOf(tables))), 8 + 2);
}

TEST(ForecastOfParts, EachOfSeveralSplitsIsCounted) {
    const Forecast forecast = partsForecast(steadyFire(
        atOnce("M"),
        {{"Monster", "MonsterId\nM\nA\nB"},
         {"MonsterAttack", "MonsterId,Motion,SplitInto,SplitCount\nM,Split,A,2\nM,Split,B,3\nA,Split,B,2"}}));
    EXPECT_EQ(forecast.offspringCount, 2 + 3 + 2 * 2);
}

TEST(ForecastOfParts, AnUndefendedObjectiveFallsWhenItDoesInPlay) {
    for (const auto& [cells, attacks, dps] :
         {std::tuple("0.5,1", "", 5.0), {"1,0", "", 20.0}, {"0,1", "M,Circle,4,1.5,0.5", 20.0}}) {
        const Tables tables = steadyFire(
            atOnce("M"),
            {{"Stage", "StageId,Mode,ObjectiveHp,DurationSec\n1,Defence,200,60"},
             {"Doll", "DollId,Hp,HurtInvulnerableSec,MoveSpeed,Weapons\nD,100000,0.5,20,W"},
             {"Monster", std::string("MonsterId,Attack,MoveSpeed,TouchFactor,AttackIntervalSec\nM,10,8,") + cells},
             {"MonsterAttack", std::string("MonsterId,Motion,DamageFactor,CooldownSec,WindupSec\n") + attacks}});
        hs::Run run = passiveRun(gameOf(stateOf(tables)));
        run.apply(Input{.moveX = 127, .holdFire = true});
        playTo(run, 3600);
        EXPECT_NEAR(secondsAt(run.state().tick), 1 + 200 / dps, 2) << cells;
        EXPECT_NEAR(partsForecast(tables).goal->boundSec.value(), 1 + 200 / dps, 2) << cells;
    }
}

TEST(ForecastOfParts, APoisonCountsAsMuchAsItDealsInPlay) {
    const Tables tables = steadyFire(atOnce("S"), {{"Weapon", "WeaponId,Attack,Range,StatusId\nW,2,50,Venom"},
                                                   {"Status", "StatusId,DurationSec,DamagePerSec\nVenom,1,6"}});
    hs::Run run = runOf(tables);
    playTo(run, 3599);
    EXPECT_EQ(estimateDps(*run.data(), run.state().weapons), 2 + 6);
    EXPECT_NEAR(run.state().damage.dealtTo.at("S") / 60, 2 + 6, 0.5);
}

/// It has ten draws to give.
Tables levelTableGame() {
    return steadyFire("1,M,0,0.5,1,0,1,99999,5",
                      {{"Stage", "StageId,DurationSec\n1,300"},
                       {"Monster", "MonsterId,Hp,Xp\nM,80,10"},
                       {"LevelXP", "Level,NeedXP\n1,10\n11,0"},
                       {"Card", "CardId\nA"},
                       {"CardEffect", "CardId,Effect,WeaponId\nA,GrantWeapon,Rod"},
                       {"WeaponLevel", "WeaponId,Stat,Op,Value\nW,Attack,Add,1\nRod,Attack,Add,1"},
                       {"Passive", "PassiveId\nMight"},
                       {"PassiveLevel", "PassiveId,Level,Stat,Op,Value\nMight,1,Attack,Multiply,2"}});
}

TEST(ForecastOfParts, TheDrawsFollowTheLevelTables) {
    const GameDataPtr data = gameOf(stateOf(levelTableGame()));
    EXPECT_EQ(supplyOf(*data, data->stages.front().rules).cards, 10);
    Reviewer reviewer;
    const auto codesIn = [&](const GameDataPtr& game) { return transformed(reviewer.review(game), &Problem::code); };
    EXPECT_THAT(codesIn(data), testing::ElementsAre("unspent-budget"));

    Tables flat = levelTableGame();
    flat.erase("WeaponLevel");
    EXPECT_THAT(codesIn(gameOf(stateOf(flat))), testing::Contains("deck-runs-dry"));
}

} // namespace
} // namespace hs::test
