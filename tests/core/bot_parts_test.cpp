// Bots in games that are made of parts: their cards, their aim, their errands, and what they keep out of.
#include "core/balance/batch.h"
#include "core/balance/bot.h"
#include "core/model/game_data.h"
#include "tests/support/builds.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace hs::test {
namespace {

BotRow averageBot(const std::function<void(BotRow&)>& change = {}) {
    BotRow bot = *sampleGame()->bots.find("average");
    if (change) {
        change(bot);
    }
    return bot;
}

void letPlay(hs::Run& run, Bot& bot, double sec) {
    for (const Tick until = run.state().tick + tickAt(sec); run.state().tick < until && !run.state().isOver();) {
        const Command command = bot.decide(run);
        run.apply(command);
        if (std::holds_alternative<Input>(command)) {
            run.step();
        }
    }
}

struct BotTally {
    int kills = 0;
    double damageDealt = 0;
    double damageTaken = 0;
};

/// Over four runs of the 60 s of stage 1.
BotTally tallyOf(const Tables& tables, const BotRow& bot) {
    const GameDataPtr data = gameOf(stateOf(tables));
    BotTally sum;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const RunRecord record = playWithBot(data, {stageOne, Seed{seed}}, bot);
        sum.kills += record.kills;
        sum.damageDealt += record.damage.dealtTo.contains("M") ? record.damage.dealtTo.at("M") : 0;
        sum.damageTaken += record.damageTaken();
    }
    return sum;
}

/// One monster a second, 240 in a tally, each of which dies at one hit of the only weapon.
Tables huntWith(const std::string& header, const std::string& cells, const std::string& speed = "1.6") {
    return arena("1,M,0,1,1,0,1,1000,1000",
                 {{"Monster", "MonsterId,Hp,Attack,MoveSpeed,Xp\nM,10,1," + speed + ",0"},
                  {"Doll", "DollId,Hp,MoveSpeed,Weapons\nD,10000,3.5,W"},
                  {"Setting", "Key,Value\nEarlyClear,false"},
                  {"Weapon", "WeaponId,Attack,NeedsTarget," + header + "\nW,10,false," + cells}});
}

const std::string whipHeader = "Motion,Aim,Range,Radius,CooldownSec";

TEST(BotAim, ABotKillsMostOfWhatComesWithAWeaponThatDoesNotAimByItself) {
    for (const auto& [header, cells] : {std::pair(whipHeader, "Band,Sides,2,0.4,1"),
                                        {"Motion,Aim,Range,CooldownSec", "Straight,Facing,7,0.6"},
                                        {"Motion,Range,CooldownSec", "Circle,1,1"},
                                        {"Motion,Radius,BlastRadius,CooldownSec", "Lying,0.3,1,1"},
                                        {"Motion,Aim,Radius,CooldownSec", "Zone,Self,0.8,3"}}) {
        EXPECT_GT(tallyOf(huntWith(header, cells), averageBot()).kills, 240 * 0.7) << cells;
    }
}

TEST(BotAim, ItLinesUpMonstersThatStandStill) {
    EXPECT_GT(tallyOf(huntWith(whipHeader, "Band,Sides,2,0.4,0.5", "0"), averageBot()).kills, 240 * 0.4);
    EXPECT_GT(tallyOf(huntWith("Motion,Aim,Range,CooldownSec", "Straight,Facing,7,0.6", "0"), averageBot()).kills,
              240 * 0.5);
}

TEST(BotAim, WithBetterJudgementItHitsMore) {
    Tables tables = huntWith("Motion,Aim,Range,CooldownSec", "Straight,Facing,7,0.6");
    tables["Monster"] = "MonsterId,Hp,Attack,MoveSpeed,Xp\nM,40,1,1.6,1";
    const auto dealtWith = [&](double judgement) {
        return tallyOf(tables, averageBot([&](BotRow& bot) { bot.judgement = judgement; })).damageDealt;
    };
    EXPECT_GT(dealtWith(1), dealtWith(0) * 1.1);
}

/// Of monsters whose touch does nothing, for a bot with that Attention.
double damageFrom(const std::string& monster, const std::string& attack, const std::string& spawns, double attention) {
    const Tables tables =
        arena(spawns, {{"Monster", "MonsterId,Attack,TouchFactor,Hp,MoveSpeed,Xp\nM,10,0," + monster},
                       {"MonsterAttack", attack},
                       {"Doll", "DollId,Hp,MoveSpeed,CanRoll,PickupRadius,Weapons\nD,10000,3.5,false,0.5,W"},
                       {"Setting", "Key,Value\nEarlyClear,false"},
                       {"Weapon", "WeaponId,Attack,Range,CooldownSec\nW,10,5,0.5"}});
    return tallyOf(tables, averageBot([&](BotRow& bot) { bot.attention = attention; })).damageTaken;
}

TEST(BotAttention, AnAttentiveBotTakesFarLessFromEachKindOfAttack) {
    const std::string two = atOnce("M", 2);
    const std::string stream = "1,M,0,2,1,0,1,1000,1000";
    const std::string tough = "100000,0,0";
    for (const auto& [monster, attack, spawns] : std::vector<std::array<std::string, 3>>{
             {tough, "MonsterId,Layout,ProjectileCount,Speed\nM,Ring,10,4", two},
             {tough, "MonsterId,Motion,ZoneRadius\nM,Throw,1.2", two},
             {tough, "MonsterId,Motion,Range\nM,Band,9", two},
             {tough, "MonsterId,Motion\nM,Homing", two},
             {"10,1,1", "MonsterId,Motion,When,WindupSec,DurationSec\nM,Zone,Death,0,4", stream},
             {"10,1,1", "MonsterId,Motion,When,WindupSec,Range\nM,Circle,Death,1.5,2", stream},
             {"10,1,1", "MonsterId,Motion,When,WindupSec,LifetimeSec\nM,Lying,Death,0,4", stream},
             {"100000,1.5,0", "MonsterId,Motion,ProjectileCount,CooldownSec\nM,Orbit,3,0.5", two}}) {
        const double blind = damageFrom(monster, attack, spawns, 0);
        EXPECT_GT(blind, 100) << attack;
        EXPECT_LT(damageFrom(monster, attack, spawns, 1), blind / 2) << attack;
    }
}

/// Whether a bot that has no errand runs from a monster that comes at it.
bool runsFrom(const std::string& header, const std::string& cells, const std::string& weaponStatus = "") {
    hs::Run run = runOf(
        cardArena(atOnce("M"), {{"Monster", "MonsterId,Hp,MoveSpeed," + header + "\nM,100000,4," + cells},
                                {"Status", "StatusId,DurationSec,Freezes,Slow\nIce,100,true,\nMud,1,false,0.5"},
                                {"Weapon", "WeaponId,Attack,Range,Knockback,StatusId\nW,1,50,0," + weaponStatus}}));
    Bot bot(averageBot([](BotRow& row) { row.attacks = false; }), Seed{1});
    const Vec2 start = run.state().player.position;
    letPlay(run, bot, 5);
    return run.state().player.position != start;
}

TEST(BotAttention, ItFearsOnlyATouchThatDoesSomething) {
    EXPECT_TRUE(runsFrom("TouchFactor", "1"));
    EXPECT_FALSE(runsFrom("TouchFactor", "0"));
    EXPECT_FALSE(runsFrom("Harmless", "true"));
    EXPECT_TRUE(runsFrom("TouchFactor,TouchStatus", "0,Mud"));
}

TEST(BotAttention, ItStandsBesideAFrozenMonsterUntilThatIsAboutToThaw) {
    hs::Run run = runOf(
        cardArena(atOnce("M"),
                  {{"Monster", "MonsterId,Hp,Attack,MoveSpeed\nM,100000,5,2"},
                   {"Status", "StatusId,DurationSec,Freezes\nIce,5,true"},
                   {"Weapon", "WeaponId,Kind,Attack,Range,Knockback,CooldownSec,StatusId\nW,Aura,1,0.6,0,100,Ice"}}));
    while (run.state().afflictions.empty() && run.state().tick < 600) {
        run.step();
    }
    Bot bot(averageBot([](BotRow& row) { row.attacks = false, row.noise = 0; }), Seed{1});
    letPlay(run, bot, 4);
    const float beside = distanceOf(run, 0);
    EXPECT_LT(beside, 1.1);
    letPlay(run, bot, 1);
    EXPECT_GT(distanceOf(run, 0), beside + 0.3);
}

/// F dies at once, about 8 m away, and leaves what the Drop rows say. S never dies, and does not touch.
hs::Run withDrops(const std::string& drops, const std::string& moreSpawns = "", double hpLeft = 100) {
    const hs::Run start = runOf(cardArena(
        atOnce("F") + moreSpawns,
        {{"Monster",
          "MonsterId,Hp,Attack,MoveSpeed,Xp,Harmless\nF,1,1,0,0,\nS,100000,0,0,0,\nG,1,1,0,1,\nLamp,25,0,0,0,true"},
         {"Doll", "DollId,Hp,MoveSpeed,PickupRadius,Weapons\nD,100,3.5,0.5,W"},
         {"Status", "StatusId,DurationSec,Freezes\nIce,60,true"},
         {"Drop", "MonsterId,Effect,Value,StatusId,LifetimeSec\n" + drops}}));
    RunState state = start.state();
    state.player.hp = hpLeft;
    return {start.data(), state};
}

bool fetches(hs::Run run, double sec = 8) {
    Bot bot(averageBot(), Seed{1});
    letPlay(run, bot, sec);
    return !run.state().drops.empty() &&
           std::ranges::none_of(run.state().orbs, [](const Orb& orb) { return orb.drop.has_value(); });
}

TEST(BotLoot, ItWalksOverFoodWhenHurtAndLeavesItWhenNot) {
    EXPECT_TRUE(fetches(withDrops("F,Heal,30,,", "", 50)));
    EXPECT_FALSE(fetches(withDrops("F,Heal,30,,", "", 95)));
}

TEST(BotLoot, ItKeepsABombAFreezeAndAMagnetUntilTheyWouldActOnMany) {
    for (const auto& [drop, many] : {std::pair("F,Damage,5,,", "S"), {"F,Status,,Ice,", "S"}, {"F,Magnet,,,", "G"}}) {
        EXPECT_FALSE(fetches(withDrops(drop, atOnce(many, 2)))) << drop;
        EXPECT_TRUE(fetches(withDrops(drop, atOnce(many, 40)), 10)) << drop;
    }
}

TEST(BotLoot, ItFetchesAChestBeforeNearerOrbs) {
    EXPECT_TRUE(fetches(withDrops("F,Chest,,,", atOnce("G", 9)), 9));
}

TEST(BotLoot, ItDoesNotSetOutForWhatWillBeGone) {
    for (const auto& [lifetime, setsOut] : {std::pair("0.5", false), {"5", true}}) {
        hs::Run run = withDrops(std::string("F,Chest,,,") + lifetime);
        playTo(run, 50);
        ASSERT_EQ(run.state().orbs.size(), 1);
        const Vec2 start = run.state().player.position;
        Bot bot(averageBot(), Seed{1});
        letPlay(run, bot, 0.4);
        EXPECT_EQ(run.state().player.position != start, setsOut);
    }
}

TEST(BotLoot, ItBreaksAHarmlessMonsterThatCarriesDropsWhileOthersAreNearer) {
    const auto killsOfLamp = [](const std::string& owner) {
        hs::Run run =
            runOf(cardArena(atOnce("S", 3) + atOnce("Lamp"),
                            {{"Monster", "MonsterId,Hp,Attack,MoveSpeed,Harmless\nS,100000,0,2,\nLamp,10,0,0,true"},
                             {"Weapon", "WeaponId,Kind,Attack,Range,Knockback\nW,Aura,10,2.5,0"},
                             {"Drop", "MonsterId,Effect,Value\n" + owner + ",Gold,5"}}));
        playTo(run, 600);
        Bot bot(averageBot(), Seed{1});
        letPlay(run, bot, 8);
        return run.state().kills;
    };
    EXPECT_EQ(killsOfLamp("Lamp"), 1);
    EXPECT_EQ(killsOfLamp("S"), 0);
}

TEST(BotLoot, ItPassesOverAnOrbDeepInAWallAndWalksRoundToOneBehindIt) {
    const GameDataPtr data =
        onMap(gameOf(stateOf(cardArena(atOnce("Ghost"),
                                       {{"Monster", "MonsterId,Hp,Attack,MoveSpeed,PassesWalls\nGhost,100000,0,0,true"},
                                        {"Doll", "DollId,MoveSpeed,PickupRadius,Weapons\nD,3.5,0.5,W"}}))),
              {"##################", "#................#", "#....#######.....#", "#....#######.....#",
               "#...@#######.....#", "#....#######.....#", "#....#######.....#", "##################"});
    const hs::Run start(data, RunSetup{stageOne, Seed{1}});
    RunState state = start.state();
    for (const float metres : {3.0F, 9.0F}) {
        const Vec2 at = state.player.position + Vec2{metres, 0};
        state.orbs.push_back({at, at, OrbKind::Gold, metres, static_cast<Tick>(-metres)});
    }
    hs::Run run(data, state);
    Bot bot(averageBot(), Seed{1});
    letPlay(run, bot, 9);
    EXPECT_EQ(run.state().player.gold, 9);
}

/// So many draws, in each of which all that can be taken is offered. W evolves at level 4 with Heart.
Tables levelDraws(int draws, const std::string& cards = "CardId,Copies\nA,99") {
    return drawArena(
        draws, cards, "CardsOffered,5",
        {{"Doll", "DollId,PickupRadius,Weapons,PassiveSlots\nD,100,W,1"},
         {"WeaponLevel",
          "WeaponId,Level,Stat,Op,Value\nW,2,Attack,Add,1\nW,3,Range,Add,1\nW,4,Size,Add,1\nRod,2,Attack,Add,1"},
         {"Passive", "PassiveId\nMight\nHeart"},
         {"PassiveLevel", "PassiveId,Stat,Op,Value\nMight,Attack,Multiply,1.1\nHeart,PickupRadius,Add,1"},
         {"Evolution", "EvolutionId,WeaponId,IntoWeapon,WeaponLevel,Passives\nE,W,Staff,4,Heart"}});
}

std::vector<std::string> cardsTakenIn(const Tables& tables) {
    hs::Run run = atDraw(tables);
    Bot bot(averageBot([](BotRow& row) { row.judgement = 1; }), Seed{1});
    letPlay(run, bot, 0.1);
    return run.state().build.cards;
}

TEST(BotMenus, AGoodBotGivesItsOneSlotToThePassiveThatAnEvolutionWantsAndLevelsTheWeapon) {
    EXPECT_THAT(cardsTakenIn(levelDraws(4)),
                testing::UnorderedElementsAre("Passive:Heart", "Weapon:W", "Weapon:W", "Weapon:W"));
}

TEST(BotMenus, WithNoEvolutionItTakesTheLevelThatBringsMost) {
    Tables tables = levelDraws(1);
    tables.erase("Evolution");
    tables["WeaponLevel"] = "WeaponId,Level,Stat,Op,Value\nW,2,Size,Add,1";
    EXPECT_THAT(cardsTakenIn(tables), testing::ElementsAre("Passive:Might"));
    tables["WeaponLevel"] = "WeaponId,Level,Stat,Op,Value\nW,2,ProjectileCount,Add,1";
    EXPECT_THAT(cardsTakenIn(tables), testing::ElementsAre("Weapon:W"));
}

TEST(BotMenus, ItFillsAWeaponSlotBeforeItLevels) {
    Tables tables = levelDraws(1);
    tables.erase("Evolution");
    tables["CardEffect"] = "CardId,Effect,WeaponId\nA,GrantWeapon,Rod";
    EXPECT_THAT(cardsTakenIn(tables), testing::ElementsAre("A"));
}

TEST(BotMenus, ItKnowsWhichWayTheNewStatsHelp) {
    for (const std::string good : {"Cooldown,Multiply,0.9", "Armor,Add,1", "Revivals,Add,1", "Chain,Add,1"}) {
        EXPECT_THAT(
            cardsTakenIn(drawArena(1, "CardId\nA\nB\nC", "",
                                   {{"CardEffect", "CardId,Stat,Op,Value\nA,Cooldown,Multiply,1.5\nB," + good}})),
            testing::ElementsAre("B"))
            << good;
    }
}

TEST(Killers, AreNamedForShotsZonesAndStatusesOfAMonsterThatHasDied) {
    for (const std::string attack : {"Speed,Range\nM,Death,2,50", "Motion,Aim,Range\nM,Death,Zone,Nearest,50",
                                     "Range,DamageFactor,StatusId\nM,Death,50,0,Venom"}) {
        const GameDataPtr data = gameOf(stateOf(
            cardArena(atOnce("S") + atOnce("M"), {{"Monster", "MonsterId,Hp,Attack,MoveSpeed\nS,100000,0,0\nM,1,500,0"},
                                                  {"Stage", "StageId,DurationSec\n1,20"},
                                                  {"Status", "StatusId,DamagePerSec\nVenom,500"},
                                                  {"MonsterAttack", "MonsterId,When," + attack}})));
        const RunRecord record =
            playWithBot(data, {stageOne, Seed{1}}, averageBot([](BotRow& bot) { bot.moves = false; }));
        EXPECT_EQ(record.kills, 1) << attack;
        EXPECT_EQ(record.killer, "M") << attack;
    }
}

} // namespace
} // namespace hs::test
