#include "app/analysis/built_ins.h"
#include "core/model/game_data.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// The doll holds the weapon W, and stage 1 spawns the monster M. `more` replaces tables.
std::vector<Problem> problemsWith(Tables more) {
    more.insert({{"Stage", "StageId,DurationSec\n1,60"},
                 {"StageMonster", "StageId,MonsterId\n1,M"},
                 {"Monster", "MonsterId,Tags\nM,undead"},
                 {"Doll", "DollId,Weapons\nD,W"},
                 {"Weapon", "WeaponId\nW"},
                 {"Card", "CardId\nC"}});
    return compile(stateOf(more)).problems;
}

std::vector<std::string> foundWith(Tables more) {
    return summaries(problemsWith(std::move(more)));
}

/// Empty if there is no problem.
std::string messageWith(Tables more) {
    return joined(transformed(problemsWith(std::move(more)), &Problem::message), " & ");
}

TEST(UnreadCells, AWarningNamesTheCellItsCauseAndTheFix) {
    const Tables aura{{"Weapon", "WeaponId,Kind,Pierce\nW,Aura,3"}};
    EXPECT_THAT(foundWith(aura), ElementsAre("Weapon:2 unread-cell Pierce"));
    EXPECT_EQ(messageWith(aura), R"("3" is ignored, because this row's Motion is Circle. Empty the cell, or set )"
                                 "Motion to: Beam / Straight / Homing / Lob.");
    EXPECT_THAT(messageWith({{"Weapon", "WeaponId,BlastRadius,BlastFactor\nW,0,2"}}), HasSubstr("has no BlastRadius"));
    EXPECT_THAT(messageWith({{"Weapon", "WeaponId,Kind,ProjectileCount\nW,Aura,2"}}), HasSubstr("Layout is One"));
    // The Aim is itself unread, so changing it would not help.
    EXPECT_THAT(messageWith({{"Weapon", "WeaponId,Kind,AimDeg\nW,Orbit,90"}}), HasSubstr("Motion is Orbit"));
    EXPECT_THAT(messageWith({{"MonsterAttack", "MonsterId,NeedsTarget,StartDistance\nM,false,4"}}),
                HasSubstr("NeedsTarget is false. Empty the cell, or set NeedsTarget to: true"));
}

TEST(UnreadCells, DefaultsPresetsAndZerosAreQuietAndAFullColumnIsOneWarning) {
    EXPECT_THAT(foundWith({{"Weapon", "WeaponId,Kind,Speed,Pierce,Height,Sprite\nW,Sword,12.0,0,0,bolt"},
                           {"MonsterAttack", "MonsterId,Motion,When\nM,Split,Death"}}),
                IsEmpty());
    std::string monsters = "MonsterId,DashSpeed\nM,5";
    for (int i = 0; i < 299; ++i) {
        monsters += "\nM" + std::to_string(i) + ",5";
    }
    EXPECT_THAT(foundWith({{"Monster", monsters}}), ElementsAre("Monster:2 unread-cell DashSpeed"));
    EXPECT_THAT(messageWith({{"Monster", monsters}}), HasSubstr("299 other row"));
    EXPECT_EQ(foundWith({{"Monster", "MonsterId,DashSpeed\nM,5\nN,5"}}).size(), 2U);
}

TEST(UnreadCells, WhatDependsOnMoreThanAChoice) {
    const std::vector<std::pair<Tables, std::string>> cases{
        {{{"Weapon", "WeaponId,ChainRange\nW,5"}}, "Weapon:2 unread-cell ChainRange"},
        {{{"Weapon", "WeaponId,BurstDelaySec\nW,0.3"}}, "Weapon:2 unread-cell BurstDelaySec"},
        {{{"Weapon", "WeaponId,Layout\nW,Ring"}}, "Weapon:2 unread-cell Layout"},
        {{{"Weapon", "WeaponId,LevelWeight\nW,5"}}, "Weapon:2 unread-cell LevelWeight"},
        {{{"Weapon", "WeaponId,Motion,Range\nW,Lying,5"}}, "Weapon:2 unread-cell Range"},
        {{{"Weapon", "WeaponId,Motion,RehitSec,CooldownSec\nW,Orbit,1,3"}}, "Weapon:2 unread-cell CooldownSec"},
        {{{"Weapon", "WeaponId,Motion,Aim,ProjectileCount\nW,Beam,Facing,3"}}, "Weapon:2 unread-cell ProjectileCount"},
        {{{"MonsterAttack", "MonsterId,Motion,When\nM,Dash,Death"}}, "MonsterAttack:2 no-effect When"},
        {{{"MonsterAttack", "MonsterId,Afterwards,CooldownSec\nM,Dies,5"}}, "MonsterAttack:2 unread-cell CooldownSec"},
        {{{"MonsterAttack", "MonsterId,Afterwards,RecoverSec\nM,Dies,5"}}, "MonsterAttack:2 unread-cell RecoverSec"},
        {{{"MonsterAttack", "MonsterId\nM"}, {"Monster", "MonsterId,Behavior\nM,Supply"}},
         "MonsterAttack:2 no-effect MonsterId"},
        {{{"Monster", "MonsterId,Harmless,Attack\nM,true,5"}}, "Monster:2 unread-cell Attack"},
        {{{"Monster", "MonsterId,Harmless,Behavior\nM,true,Ranged"}}, "Monster:2 no-effect Harmless"},
        {{{"Monster", "MonsterId,Behavior,SplitInto,SplitScale\nM,Splitter,N,0.3\nN"}},
         "Monster:2 unread-cell SplitScale"},
        {{{"CardEffect", "CardId,Effect,Value,Trigger,DurationSec\nC,Heal,5,Kill,3"}},
         "CardEffect:2 unread-cell DurationSec"}};
    for (const auto& [tables, expected] : cases) {
        EXPECT_THAT(foundWith(tables), ElementsAre(expected));
    }
}

TEST(UnreadCells, APartThatALaterLevelOrAnEvolutionWakesIsRead) {
    EXPECT_THAT(foundWith({{"Weapon", "WeaponId,ChainRange,BurstDelaySec\nW,5,0.3\nBig,6"},
                           {"Evolution", "EvolutionId,WeaponId,IntoWeapon\nE,W,Big"},
                           {"WeaponLevel", "WeaponId,Level,Stat,Value\nW,2,Chain,1\nW,3,BurstCount,1"}}),
                IsEmpty());
}

TEST(IdleEffects, AStatThatTheWeaponNeverReadsNamesTheFix) {
    const auto adviceFor = [](const std::string& kind, const std::string& stat) {
        return messageWith(
            {{"Weapon", "WeaponId,Kind\nW," + kind}, {"WeaponLevel", "WeaponId,Stat,Value\nW," + stat + ",1"}});
    };
    EXPECT_THAT(adviceFor("Aura", "Pierce"), AllOf(HasSubstr("Motion is Circle"), HasSubstr("Straight")));
    EXPECT_THAT(adviceFor("Aura", "ProjectileCount"), AllOf(HasSubstr("Layout is One"), HasSubstr("Fan")));
    EXPECT_THAT(adviceFor("Sword", "Size"), HasSubstr("choose the stat Range"));
    EXPECT_THAT(adviceFor("Projectile", "Duration"), HasSubstr("no zone, LifetimeSec or StatusId"));
    EXPECT_THAT(adviceFor("Zone", "Chain"), HasSubstr("Motion is Zone"));
    EXPECT_THAT(adviceFor("Orbit", "BurstCount"), HasSubstr("Motion is Orbit"));
    for (const char* stat : {"Pierce", "Chain", "Size", "Cooldown", "BurstCount", "Armor", "Luck", "Revivals"}) {
        EXPECT_EQ(adviceFor("Projectile", stat), "") << stat;
    }
}

TEST(IdleEffects, NegativeRegenOnMonstersPointsToTheStatusTableWhereverItStands) {
    const std::string poison = ",Target,Stat,Value\n";
    for (const Tables& tables :
         std::vector<Tables>{{{"CardEffect", "CardId" + poison + "C,monster,Regen,-5"}},
                             {{"WeaponLevel", "WeaponId" + poison + "W,undead,Regen,-5"}},
                             {{"DollLevel", "DollId" + poison + "D,M,Regen,-5"}},
                             {{"Passive", "PassiveId\nP"}, {"PassiveLevel", "PassiveId" + poison + "P,elite,Regen,-5"}},
                             {{"Drop", "MonsterId" + poison + "M,monster,Regen,-5"}},
                             {{"Card", "CardId,Effect,Value\nC,Venom,-5"},
                              {"EffectReading", "EffectName,Target,Stat\nVenom,monster,Regen"}}}) {
        EXPECT_THAT(messageWith(tables), HasSubstr("Status table")) << tables.begin()->first;
    }
}

TEST(IdleEffects, OtherEffectsThatCannotAct) {
    const std::string chill = "StatusId,Slow\nChill,0.5";
    const std::vector<std::pair<Tables, std::string>> cases{
        {{{"CardEffect", "CardId,Effect,StatusId,Trigger\nC,Status,Chill,Kill"}, {"Status", chill}},
         "CardEffect:2 no-effect Radius"},
        {{{"Drop", "MonsterId,Effect,Value,Radius\nM,Damage,5,0"}}, "Drop:2 no-effect Radius"},
        {{{"Drop", "MonsterId,Effect\nM,Status"}}, "Drop:2 no-effect StatusId"},
        {{{"Drop", "MonsterId,Effect\nM,Xp"}}, "Drop:2 no-effect Value"},
        {{{"CardEffect", "CardId,Stat,Op,Value\nC,Armor,Multiply,2"}}, "CardEffect:2 no-effect Op"},
        {{{"CardEffect", "CardId,Target,Stat,Value\nC,monster,Luck,2"}}, "CardEffect:2 no-effect Stat"},
        {{{"CardEffect", "CardId,Stat,Value\nC,DodgeChance,20"}}, "CardEffect:2 share-over-one Value"},
        {{{"CardEffect", "CardId,Stat,Value\nC,Cooldown,-2"}}, "CardEffect:2 nothing-left Value"},
        {{{"Weapon", "WeaponId,LifeSteal\nW,25"}}, "Weapon:2 share-over-one LifeSteal"},
        {{{"CardEffect", "CardId,Value,Trigger,OnTag\nC,1,Hurt,W"}}, "CardEffect:2 no-effect OnTag"},
        {{{"Affix", "AffixId\nA"}, {"AffixEffect", "AffixId,Stat\nA,Pierce"}}, "AffixEffect:2 no-effect Stat"},
        {{{"Status", chill}}, "Status:2 unused-status StatusId"},
        {{{"Status", "StatusId\nS"}, {"Weapon", "WeaponId,StatusId\nW,S"}}, "Status:2 no-effect StatusId"},
        {{{"Status", "StatusId,Freezes,Slow\nS,true,0.5"}, {"Monster", "MonsterId,TouchStatus\nM,S"}},
         "Status:2 unread-cell Slow"}};
    for (const auto& [tables, expected] : cases) {
        EXPECT_THAT(foundWith(tables), ElementsAre(expected));
    }
}

TEST(IdleEffects, UnknownNamesInTheNewReferences) {
    EXPECT_THAT(
        foundWith({{"Weapon", "WeaponId,StatusId\nW,Chil"},
                   {"Monster", "MonsterId,Tags,TouchStatus\nM,undead,Nope"},
                   {"MonsterAttack", "MonsterId,StatusId,Sprite\nNobody\nM,Chill,nothing"},
                   {"Status", "StatusId,Slow,ImmuneTags\nChill,0.5,boss|undead|player|undaed"},
                   {"Drop", "MonsterId,Effect,Sprite\nundead,Magnet\nelite,Magnet\nboss,Magnet\nmonster,Magnet\n"
                            "M,Magnet,nothing\nundaed,Magnet"},
                   {"WeaponLevel", "WeaponId,Value\nGone,1"},
                   {"PassiveLevel", "PassiveId,Value\nGone,1"},
                   {"DollLevel", "DollId,Value\nGone,1"}}),
        UnorderedElementsAre("Weapon:2 unknown-status StatusId", "Monster:2 unknown-status TouchStatus",
                             "MonsterAttack:2 unknown-monster MonsterId", "MonsterAttack:3 unknown-sprite Sprite",
                             "Status:2 unknown-target ImmuneTags", "Drop:6 unknown-sprite Sprite",
                             "Drop:7 unknown-monster MonsterId", "WeaponLevel:2 unknown-weapon WeaponId",
                             "PassiveLevel:2 unknown-passive PassiveId", "DollLevel:2 unknown-doll DollId"));
    EXPECT_THAT(messageWith({{"Drop", "MonsterId,Effect\nundaed,Magnet"}}), HasSubstr("Did you mean"));
}

TEST(LevelChecks, ALevelThatIsNeverGainedOrBringsNothing) {
    EXPECT_THAT(
        foundWith({{"Weapon", "WeaponId,MaxLevel\nW,2"}, {"WeaponLevel", "WeaponId,Level,Value\nW,2,1\nW,3,1"}}),
        ElementsAre("WeaponLevel:3 unreachable-level Level"));
    EXPECT_THAT(messageWith({{"WeaponLevel", "WeaponId,Level,Value\nW,2,1\nW,5,1"}}),
                HasSubstr("gains nothing: 3, 4."));
    EXPECT_THAT(messageWith({{"Passive", "PassiveId\nP"}, {"PassiveLevel", "PassiveId,Level,Value\nP,2,1"}}),
                HasSubstr("gains nothing: 1."));
    EXPECT_THAT(foundWith({{"Passive", "PassiveId\nP"}}), ElementsAre("Passive:2 no-effect PassiveId"));
    EXPECT_THAT(foundWith({{"Weapon", "WeaponId\nW\nLost"}, {"WeaponLevel", "WeaponId,Value\nLost,1"}}),
                ElementsAre("WeaponLevel:2 unreachable-level WeaponId"));
    EXPECT_THAT(foundWith({{"LevelXP", "Level,NeedXP\n1,10\n3,0"}, {"DollLevel", "DollId,Level,Value\nD,3,1\nD,4,1"}}),
                ElementsAre("DollLevel:3 unreachable-level Level"));
}

TEST(LevelChecks, AnEvolutionIsReachedThroughLevelsPassivesAndChests) {
    const Tables game{
        {"Weapon", "WeaponId\nW\nBig"},
        {"WeaponLevel", "WeaponId,Value\nW,1"},
        {"Passive", "PassiveId\nP"},
        {"PassiveLevel", "PassiveId,Value\nP,1"},
        {"Drop", "MonsterId,Effect\nM,Chest"},
        {"Evolution", "EvolutionId,WeaponId,IntoWeapon,WeaponLevel,Passives,FromChest\nE,W,Big,5,P,true"}};
    EXPECT_THAT(foundWith(game), IsEmpty());
    const auto foundAfter = [&](const std::string& table, const std::string& csv) {
        Tables changed = game;
        changed[table] = csv;
        return foundWith(changed);
    };
    EXPECT_THAT(foundAfter("Drop", "MonsterId"), ElementsAre("Evolution:2 unreachable-evolution FromChest"));
    EXPECT_THAT(foundAfter("Passive", "PassiveId,Weight\nP,0"),
                ElementsAre("Evolution:2 unreachable-evolution Passives"));
    EXPECT_THAT(foundAfter("WeaponLevel", "WeaponId,Level,Value\nW,2,1"),
                ElementsAre("Evolution:2 unreachable-evolution WeaponLevel"));
}

TEST(LevelChecks, AGameWithLevelsOfItsOwnGetsNoStandInCards) {
    const auto cardsWith = [](const Tables& tables) {
        return transformed(gameOf(stateOf(tables))->cards, &CardRow::id);
    };
    EXPECT_EQ(cardsWith({}).size(), app::standInTables().table(TableId::Card).rowCount());
    EXPECT_THAT(cardsWith({{"Passive", "PassiveId\nP"}}), ElementsAre("Passive:P"));
    EXPECT_THAT(cardsWith({{"WeaponLevel", "WeaponId,Value\nSword,1"}}), ElementsAre("Weapon:Sword"));
}

/// Stage 1 has bats, stage 2 undead that split and elites, and stage 3 a boss.
std::string blockedBy(const std::string& assignment) {
    db::ProjectState state =
        stateOf({{"Stage", "StageId,DurationSec,EliteChance,ForcedCards\n1,60\n2,60,10\n3,60,,Passive:Secret"},
                 {"StageMonster", "StageId,MonsterId\n1,Bat\n2,Ghoul\n3,Ogre"},
                 {"Monster",
                  "MonsterId,Tags,Behavior,TouchStatus\nBat,,,Itch\nGhoul,undead\nBone,small\nOgre,,Boss\nSpare,rare"},
                 {"MonsterAttack", "MonsterId,Motion,SplitInto,StatusId,Speed\nGhoul,Split,Bone\nBone,,,Rot\nSpare"},
                 {"Drop", "MonsterId,Effect,StatusId,Chance\nBat,Magnet\nundead,Magnet\nsmall,Status,Ice\nrare,Magnet\n"
                          "elite,Magnet\nboss,Magnet\nmonster,Magnet"},
                 {"Status", "StatusId,Slow\nItch,0.1\nRot,0.1\nIce,0.1\nBurn,0.1\nUnused,0.1"},
                 {"Doll", "DollId,Weapons\nHero,Whip\nGuest,Bow"},
                 {"DollLevel", "DollId,Value\nHero,1\nGuest,1"},
                 {"Weapon", "WeaponId,StatusId\nWhip,Burn\nBow"},
                 {"WeaponLevel", "WeaponId,Value\nWhip,1\nBow,1"},
                 {"Card", "CardId,Source\nCurse,None"},
                 {"Passive", "PassiveId,Weight,Price\nArmour\nSecret,0"},
                 {"PassiveLevel", "PassiveId,Value\nArmour,1\nSecret,1"}});
    set(state, assignment);
    const GameDataPtr data = compile(state).data;
    std::string blocked;
    for (const int stage : {1, 2, 3}) {
        blocked += data->isPlayable(StageId{stage}) ? "" : std::to_string(stage);
    }
    return blocked;
}

TEST(Blocking, ABadRowOfPartsLevelsOrDropsBlocksJustWhatUsesIt) {
    for (const auto& [cell, blocked] :
         std::vector<std::pair<std::string, std::string>>{{"MonsterAttack[Bone].Speed", "2"},
                                                          {"MonsterAttack[Ghoul].Motion", "2"},
                                                          {"MonsterAttack[Spare].Speed", ""},
                                                          {"Drop[Bat].Chance", "1"},
                                                          {"Drop[undead].Chance", "2"},
                                                          {"Drop[small].Chance", "2"},
                                                          {"Drop[rare].Chance", ""},
                                                          {"Drop[elite].Chance", "2"},
                                                          {"Drop[boss].Chance", "3"},
                                                          {"Drop[monster].Chance", "123"},
                                                          {"Status[Itch].Slow", "1"},
                                                          {"Status[Rot].Slow", "2"},
                                                          {"Status[Ice].Slow", "2"},
                                                          {"Status[Burn].Slow", "123"},
                                                          {"Status[Unused].Slow", ""},
                                                          {"WeaponLevel[Whip].Value", "123"},
                                                          {"WeaponLevel[Bow].Value", ""},
                                                          {"DollLevel[Hero].Value", "123"},
                                                          {"DollLevel[Guest].Value", ""},
                                                          {"Passive[Armour].Price", "123"},
                                                          {"PassiveLevel[Armour].Value", "123"},
                                                          {"PassiveLevel[Secret].Value", "3"}}) {
        EXPECT_EQ(blockedBy(cell + "=oops"), blocked) << cell;
    }
}

TEST(Blocking, ACardWithTheNameOfALevelsCardIsAnError) {
    EXPECT_EQ(blockedBy("Card[Curse].CardId=Weapon:Whip"), "123");
    EXPECT_EQ(blockedBy("Card[Curse].CardId=Weapon:Bow"), "");
    EXPECT_THAT(foundWith({{"Card", "CardId\nWeapon:W"}, {"WeaponLevel", "WeaponId,Value\nW,1"}}),
                ElementsAre("Card:2 repeated-key CardId"));
}

} // namespace
} // namespace hs::test
