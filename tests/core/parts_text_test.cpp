#include "core/game/rules/card_text.h"
#include "core/game/rules/parts_text.h"
#include "core/game/rules/stat_owners.h"
#include "core/model/rows/monster_row.h"
#include "tests/support/builds.h"
#include "tests/support/yard.h"

#include <gmock/gmock.h>

#include <iterator>
#include <tuple>
#include <utility>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

GameDataPtr describedGame(Tables tables) {
    tables.insert({"Status", "StatusId,Name,DurationSec,DamagePerSec\nPoison,Venom,3,4"});
    return gameOf(stateOf(cardArena("", std::move(tables))));
}

std::string weaponText(const std::string& cells) {
    const GameDataPtr data = describedGame({{"Weapon", weaponWith("CooldownSec=1.5 " + cells)}});
    return describeWeapon(*data, data->weapons.front());
}

TEST(PartsText, AWeaponSaysWhereWhatAndHowHard) {
    EXPECT_EQ(weaponText("Motion=Band Aim=Sides NeedsTarget=false Range=4 Radius=0.5 ProjectileCount=2"),
              "Strikes right and left in turn, 4 m far and 1 m wide. 2 in a row. 10 damage every 1.5 s.");
    EXPECT_EQ(weaponText("Motion=Beam Aim=Random Chain=3 ChainFalloff=25% LifeSteal=10% Knockback=1"),
              "Shines a beam at a random enemy, up to 7 m. 10 damage every 1.5 s. Jumps on 3 times within 3 m, 25% "
              "weaker each time. Heals by 10% of the damage dealt. Knocks back. Waits for an enemy within 7 m.");
    EXPECT_EQ(
        weaponText(
            "Motion=Lying BlastRadius=2 BlastFactor=3 ZoneRadius=1 ZoneFactor=0.5 StatusId=Poison StatusChance=20"),
        "Lays a trap on the spot, which waits 10 s for a touch. 10 damage every 1.5 s. Bursts for 30 damage within "
        "2 m. Leaves a zone of 1 m for 3 s. The zone deals 5 damage every 0.5 s. 20% of hits leave Venom (4 damage "
        "a second for 3 s).");
    EXPECT_THAT(weaponText("Aim=Angle AimDeg=-90 Speed=10 LifetimeSec=2"), HasSubstr("Shoots upward, up to 20 m."));
}

TEST(PartsText, ACellThatTheRowNeverReadsChangesNoWord) {
    for (const auto& [row, unread] :
         {std::pair("Kind=Aura", "Pierce=3 ProjectileCount=4 Speed=3 Radius=9"),
          {"Kind=Zone", "Chain=2 BlastRadius=3 ZoneRadius=2 Pierce=1"},
          {"Kind=Orbit", "BurstCount=3 WindupSec=1 NeedsTarget=true Aim=Random Layout=Line"},
          {"Kind=Yoyo", "Pierce=2 LifetimeSec=9 DurationSec=7 StatusChance=50"}}) {
        EXPECT_EQ(weaponText(std::string(row) + " " + unread), weaponText(row)) << row;
    }
}

TEST(PartsText, AMonsterHasALineForEachPart) {
    const GameDataPtr data = describedGame(
        {{"Monster",
          "MonsterId,Name,Behavior,Attack,MoveSpeed,TouchStatus,Armor,ShieldHp,ShieldShare,PassesWalls,Xp,Gold\n"
          "Boar,,Charger,4,2,Poison,1,30,50%,true,5,2\nPig,Piglet\nBox,,Supply,9,0,Poison,,,,,0"},
         {"MonsterAttack", "MonsterId,Motion,When,Layout,ProjectileCount,DamageFactor,SplitInto,WindupSec,CooldownSec\n"
                           "Boar,Straight,,Ring,8,0.5,,0.4,3\nBoar,Zone,Death,,,,,0,7\nBoar,Split,,,,,Pig\nBox,Beam"}});
    EXPECT_THAT(
        describeMonster(*data, *data->monsters.find("Boar")),
        ElementsAre(
            "Chases the player at 2 m/s. Passes through walls.",
            "Its touch deals 4 damage every 0.5 s. Its touch leaves Venom (4 damage a second for 3 s).",
            "Dashes 8 m at the player. 8 damage. Begins within 6 m. Warns for 0.8 s. Again after 2 s.",
            "Shoots at the player, up to 9 m. 8 at once, all round. 2 damage. Begins within 9 m. Warns for 0.4 s. "
            "Again after 3 s.",
            "Armour takes 1 off each hit. A shield of 30 HP takes 50% of each hit.",
            "When it dies: Lays a zone of 1.2 m on the spot, for 3 s. The zone deals 4 damage every 0.5 s.",
            "When it dies, it splits into 2 × Piglet.", "Drops 5 experience, 2 gold."));
    const MonsterRow& box = *data->monsters.find("Box");
    EXPECT_THAT(describeMonster(*data, box),
                ElementsAre("Stands still.", "Never attacks.", "Drops 25 gold, a heart of 10 HP."));
    EXPECT_EQ(describeAttack(*data, box, *std::next(data->monsterAttacks.begin(), 3)), "No effect");
}

TEST(PartsText, AStatusAndADropSayWhatTheyDo) {
    const GameDataPtr data = describedGame(
        {{"Status", "StatusId,DurationSec,Slow,Freezes,Vulnerability,MaxStacks,ImmuneTags,ResistTags\n"
                    "Chill,2,20%,,10%,3,boss,stone\nIce,5,50%,true,,4\nMark"},
         {"Drop",
          "MonsterId,Name,Chance,Effect,Stat,Op,Value,StatusId,DurationSec,LifetimeSec\nS,Food,2.5,Heal,,,30,,,20\n"
          "S,,,Status,,,,Ice\nS,,,Stat,MoveSpeed,Multiply,1.5,,8\nS,,,Damage,,,99"}});
    EXPECT_THAT(
        transformed(data->statuses, describeStatus),
        ElementsAre(
            "For 2 s: 20% slower, +10% damage taken. Stacks up to 3 times. Never on boss. 50% shorter on stone.",
            "For 5 s: cannot move or attack.", "No effect"));
    EXPECT_THAT(transformed(data->drops, [&](const DropRow& drop) { return describeDrop(*data, drop); }),
                ElementsAre("Food, 2.5%: Heal 30 HP (gone after 20 s)",
                            "Ice (cannot move or attack for 5 s) on enemies within 15 m", "+50% move speed for 8 s",
                            "99 damage within 15 m"));
    EXPECT_EQ(std::tuple(sourceOfDamage(*data, "Drop").title, sourceOfDamage(*data, "Drop").icon),
              std::tuple("Pick-ups", "pickup_freeze"));
}

std::string cardText(const std::string& effect, Tables more = {}) {
    more.insert({{"CardEffect", oneRow({{"CardId", "A"}, {"Value", "1"}}, effect)},
                 {"Weapon", "WeaponId,Name,Motion,Tags\nW,Garlic,Circle,holy\nBook,,Orbit,holy\nAxe,,Lob,\nRod"}});
    return faceOf(*describedGame(std::move(more)), Holder::Card, "A")->text;
}

TEST(CardText, AnEffectThatCannotActPromisesNothing) {
    for (const char* effect : {"Target=W Stat=Pierce", "Target=W Stat=ProjectileCount", "Target=W Stat=MaxHp",
                               "Target=monster Stat=Luck", "Target=nobody", "Value=0", "Effect=Damage Trigger=Kill",
                               "Effect=Status StatusId=Poison", "Target=monster Stat=Regen Value=-5"}) {
        EXPECT_EQ(cardText(effect, {{"Affix", "AffixId\nPlain"}}), "No effect") << effect;
    }
    EXPECT_EQ(cardText("Target=W Stat=Pierce", {{"Evolution", "EvolutionId,WeaponId,IntoWeapon\nE,W,Rod"}}),
              "+1 Garlic pierce")
        << "what it evolves into keeps its cards";
    EXPECT_EQ(cardText("Target=monster Stat=Regen Value=-5",
                       {{"Affix", "AffixId\nTroll"}, {"AffixEffect", "AffixId,Stat,Op,Value\nTroll,Regen,Add,9"}}),
              "-5 enemy regeneration (not below 0)");
}

TEST(CardText, CountsAreWordedByMotionAndAStatusAndANewWeaponSayWhatTheyDo) {
    EXPECT_EQ(cardText("Target=Axe Stat=ProjectileCount Value=2"), "+2 Axe throws");
    EXPECT_EQ(cardText("Target=holy Stat=ProjectileCount"), "+1 holy orbiter");
    EXPECT_EQ(cardText("Stat=ProjectileCount"), "+1 projectile");
    EXPECT_EQ(cardText("Effect=Status StatusId=Poison Trigger=Hurt"),
              "When hurt: Venom (4 damage a second for 3 s) on the attacker");
    EXPECT_EQ(cardText("Effect=GrantWeapon WeaponId=W"),
              "New weapon: Garlic\nHits all within 7 m. 10 damage every 1 s.");
    EXPECT_EQ(cardText("Effect=LevelWeapon WeaponId=Rod"), "Rod +1 level (+25% attack)");
    EXPECT_EQ(cardText("Effect=LevelWeapon WeaponId=Rod", {{"WeaponLevel", "WeaponId,Level,Value\nRod,2,1"}}),
              "Rod +1 level");
}

/// The game is the reference: a stat is read exactly where changing it changes what happens to a crowd.
TEST(CardText, AWeaponIsSaidToLackOnlyTheStatsThatChangeNothing) {
    Placed crowd;
    for (int i = 0; i < 30; ++i) {
        crowd.emplace_back("Walker", direction(i * 0.38) * (1.5F + 0.3F * static_cast<float>(i)));
    }
    for (const char* weapon : {"Motion=Arc", "Motion=Band", "Motion=Circle", "Motion=Circle Aim=Nearest",
                               "Motion=Beam Pierce=2", "Motion=Straight", "Motion=Homing", "Motion=Lob", "Motion=Throw",
                               "Motion=Return", "Motion=Bounce Aim=Facing NeedsTarget=false",
                               "Motion=Orbit Range=2 RehitSec=1", "Motion=Lying Radius=1", "Motion=Zone"}) {
        const hs::Run start = yard({{"Weapon", weaponWith(std::string("Range=4 CooldownSec=1 ") + weapon)}}, crowd);
        const auto hitsWith = [&](Stat stat, ModifierOp op, double value) {
            EffectRow effect;
            effect.target = playerTag;
            std::tie(effect.stat, effect.op, effect.value) = std::tuple(stat, op, value);
            RunState state = start.state();
            state.build.gains.push_back({"test", effect, 1, {}});
            hs::Run run(start.data(), state);
            run.apply(command::SwapData{start.data()});
            return transformed(watch<event::Hit>(run, 150),
                               [](const auto& hit) { return std::pair(hit.first, hit.second.monster.id); });
        };
        const auto plain = hitsWith(Stat::Attack, ModifierOp::Add, 0);
        for (const Stat stat : {Stat::ProjectileCount, Stat::Range, Stat::Pierce, Stat::ProjectileSpeed, Stat::Size,
                                Stat::Duration, Stat::Cooldown, Stat::BurstCount, Stat::Chain}) {
            const bool matters =
                hitsWith(stat, ModifierOp::Add, 3) != plain || hitsWith(stat, ModifierOp::Multiply, 0.01) != plain;
            EXPECT_EQ(matters, readsStat(start.data()->weapons.front(), stat)) << weapon << ", " << nameOf(stat);
        }
    }
}

const Tables levelTables{
    {"Weapon", "WeaponId,Name,Motion,Icon\nW,Whip,Arc,icon_lash\nKing,,Arc,icon_crown"},
    {"WeaponLevel",
     "WeaponId,Level,Effect,Target,Stat,Op,Value,StatusId,Trigger\nW,2,,,ProjectileCount,,1\nW,2,,,Pierce,,1\n"
     "W,3,,,Cooldown,,-0.2\nW,3,,player,Attack,Multiply,1.1\nW,4,Status,,,,,Poison,Hit"},
    {"Passive", "PassiveId,Name,MaxLevel,Desc\nFist,Iron Fist,3,Heavy."},
    {"PassiveLevel", "PassiveId,Level,Stat,Op,Value\nFist,,Attack,Multiply,1.1\nFist,2,Armor,,1\nFist,3,Armor,,2"},
    {"Card", "CardId,Desc\nUp,Sharper."},
    {"CardEffect", "CardId,Effect,WeaponId\nUp,LevelWeapon,W"},
    {"Doll", "DollId,Weapons,Revivals,Luck\nD,W,1,1.2"},
    {"DollLevel", "DollId,Level,Stat,Value\nD,,MaxHp,2\nD,10,Armor,1"},
    {"Evolution",
     "EvolutionId,WeaponId,IntoWeapon,WeaponLevel,Passives,FromChest\nE,W,King,3,Fist,false\nF,King,W,9,Fist,true"}};

TEST(LevelText, EachLevelTheWholeTableAndTheSumSoFar) {
    const GameDataPtr data = describedGame(levelTables);
    EXPECT_THAT(describeLevel(*data, Holder::Weapon, "W", 2), ElementsAre("+1 swing")) << "an arc has no pierce";
    EXPECT_THAT(describeLevel(*data, Holder::Weapon, "W", 3),
                ElementsAre("-0.2 s cooldown", "+10% attack for all weapons"));
    EXPECT_THAT(describeLevel(*data, Holder::Weapon, "W", 4),
                ElementsAre("On a hit: Venom (4 damage a second for 3 s)"));
    EXPECT_THAT(describeLevel(*data, Holder::Passive, "Fist", 4), ElementsAre());
    EXPECT_THAT(describeLevelsUpTo(*data, Holder::Passive, "Fist", 3), ElementsAre("+33.1% attack", "+3 armour"));
    EXPECT_EQ(faceOf(*data, Holder::Passive, "Fist")->text,
              "Heavy.\nLevels 1 to 3, each: +10% attack\nLevel 2: +1 armour\nLevel 3: +2 armour");
    EXPECT_THAT(describeDoll(*data, data->doll()),
                ElementsAre("+20% luck, +1 revival", "Each level-up: +2 max HP", "Level 10: +1 armour"));
    EXPECT_EQ(describeRecipe(*data, *data->evolutions.find("F")), "King at level 9, Iron Fist, a chest");
}

TEST(LevelText, AnOfferShowsTheStepAndJustWhatThatLevelBrings) {
    hs::Run run(describedGame(levelTables), RunSetup{.kind = stageOne});
    const auto offered = [&](const std::string& id) {
        const RunState& state = run.state();
        const Face face = faceOfOffer(*run.data(), *run.data()->cards.find(id), state.loadout, state.build, state.tick);
        return std::tuple(face.title, face.icon, face.step, face.text);
    };
    EXPECT_EQ(offered("Weapon:W"), std::tuple("Whip", "icon_lash", "Level 1 → 2", "+1 swing"));
    EXPECT_EQ(offered("Up"), std::tuple("Up", "icon_lash", "Level 1 → 2", "Sharper.\n+1 swing"));
    EXPECT_EQ(offered("Passive:Fist"), std::tuple("Iron Fist", "icon_damage", "New!", "Heavy.\n+10% attack"));
    grant(run, {"Passive:Fist", "Weapon:W", "Up"});
    EXPECT_EQ(offered("Passive:Fist"),
              std::tuple("Iron Fist", "icon_damage", "Level 1 → 2", "Heavy.\n+10% attack\n+1 armour"));
    EXPECT_EQ(offered("Weapon:W"),
              std::tuple("King", "icon_crown", "Level 3 → 4", "On a hit: Venom (4 damage a second for 3 s)"));
}

} // namespace
} // namespace hs::test
