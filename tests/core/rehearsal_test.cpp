// Weapons and monsters on show, and the damage a second that is measured there.
#include "core/balance/weapon_dps.h"
#include "core/game/rehearsal/dummies.h"
#include "core/game/rehearsal/rehearsal.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "tests/support/games.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

/// The weapon W deals 10 a hit, once a second, and has these cells too. The doll starts with another.
GameDataPtr gameWithW(const std::string& columns, const std::string& cells, Tables more = {}) {
    const std::string blanks(static_cast<std::size_t>(std::ranges::count(columns, ',')), ',');
    more["Weapon"] = "WeaponId,Attack,CooldownSec," + columns + "\nFirst,77,1," + blanks + "\nW,10,1," + cells + "\n";
    more["Doll"] = "DollId,Weapons\nHero,First\n";
    return gameOf(stateOf(arena("", std::move(more))));
}

double singleDps(const std::string& columns, const std::string& cells, Tables more = {}) {
    return measureDps(gameWithW(columns, cells, std::move(more)), "W", 1, 1);
}

double crowdDps(const std::string& columns, const std::string& cells) {
    return measureDps(gameWithW(columns, cells), "W", 1, crowdOfDummies);
}

Rehearsal showingW(int dummies) {
    Rehearsal rehearsal;
    rehearsal.weapon = "W";
    rehearsal.dummies = dummies;
    return rehearsal;
}

TEST(MeasuredDps, EverySortOfWeaponThatHitsForTenEachSecondHasTen) {
    const std::vector<std::pair<std::string, std::string>> weapons{
        {"Motion", "Straight"},
        {"Motion,Range,Speed", "Straight,60,3"},
        {"Motion,Aim", "Straight,Facing"},
        {"Motion,Aim,AimDeg", "Straight,Angle,135"},
        {"Motion,Aim,Range,Layout,ProjectileCount", "Band,Sides,3,Stream,2"}, // The second swing is to the other side.
        {"Motion,Range,Knockback", "Arc,1,500"},
        {"Kind,Range,Knockback", "Aura,1.2,50"},
        {"Motion,Aim", "Beam,Strongest"},
        {"Motion,Aim", "Homing,Random"},
        {"Motion", "Lob"},
        {"Motion,Aim,NeedsTarget", "Lob,Facing,false"},
        {"Motion,Aim,AimDeg,Range", "Lob,Angle,-75,4"},
        {"Motion,Aim", "Lob,Self"},
        {"Motion,Aim", "Throw,Facing"},
        {"Motion", "Lying"},
        {"Motion,Layout,Spacing", "Lying,Scatter,4"},
    };
    for (const auto& [columns, cells] : weapons) {
        EXPECT_NEAR(singleDps(columns, cells), 10, 0.05) << cells;
    }
}

TEST(MeasuredDps, CountsEachHitOfAnAttack) {
    EXPECT_NEAR(singleDps("Motion", "Return"), 20, 0.01);
    EXPECT_NEAR(singleDps("Motion,Aim,Range", "Band,Sides,3"), 5, 0.01); // Every other lash is to the other side.
    EXPECT_NEAR(singleDps("BurstCount", "3"), 30, 0.01);
    EXPECT_NEAR(singleDps("Layout,ProjectileCount", "Ring,6"), 10, 0.01); // Five fly elsewhere.
    // Each zone hits 3 ÷ 0.5 times, and three lie on one another.
    EXPECT_NEAR(singleDps("Motion,DurationSec,TickSec", "Zone,3,0.5"), 60, 0.01);
    EXPECT_NEAR(singleDps("Motion,Aim,DurationSec,TickSec", "Zone,Self,3,0.5"), 60, 0.01);
    // Two spirits pass once in each turn, of 2π × 6 m at 12 m/s.
    EXPECT_NEAR(singleDps("Motion,Range,Speed,ProjectileCount", "Orbit,6,12,2"), 20 / std::numbers::pi, 0.05);
}

TEST(MeasuredDps, ACriticalHitCountsAtItsExpectation) {
    const GameDataPtr data = gameWithW("CritChance", "0.1");
    EXPECT_NEAR(measureDps(data, "W", 1, 1), 9 + data->settings.critFactor, 1e-6);
}

TEST(MeasuredDps, PierceChainsAndAreasRaiseOnlyTheCrowds) {
    EXPECT_NEAR(crowdDps("Pierce", "0"), 10, 0.01);
    EXPECT_NEAR(crowdDps("Pierce", "2"), 30, 0.01);
    EXPECT_NEAR(singleDps("Pierce", "2"), 10, 0.01);
    EXPECT_NEAR(crowdDps("Chain,ChainFalloff", "2,0.5"), 10 + 5 + 2.5, 0.01);
    EXPECT_NEAR(singleDps("Chain,ChainFalloff", "2,0.5"), 10, 0.01);
    // It reaches centres within 2.4 m: six each at 1 m, √3 m and 2 m.
    EXPECT_NEAR(crowdDps("Kind,Range", "Aura,2"), 180, 0.01);
    // A pool thrown 9 m ahead finds the crowd there, and covers a dummy and its six neighbours.
    EXPECT_NEAR(crowdDps("Motion,Aim,Range,Radius", "Throw,Facing,9,1"), 70, 0.01);
}

TEST(MeasuredDps, IncludesStatusesAtTheirFullStacks) {
    const Tables statuses{{"Status", "StatusId,DurationSec,DamagePerSec,MaxStacks,Vulnerability\n"
                                     "Poison,3,4,5,\nWeak,3,,1,0.5\n"}};
    EXPECT_NEAR(singleDps("StatusId", "Poison", statuses), 10 + 4 * 5, 0.01);
    EXPECT_NEAR(singleDps("StatusId", "Weak", statuses), 15, 0.01);
}

TEST(MeasuredDps, FollowsTheLevelTableAndNothingElse) {
    const GameDataPtr data =
        gameWithW("Name", "Wand",
                  {{"WeaponLevel", "WeaponId,Level,Stat,Op,Value\nW,2,Attack,Add,5\nW,3,Cooldown,Multiply,0.5\n"
                                   "W,4,Pierce,Add,1\n"},
                   {"DollLevel", "DollId,Level,Target,Stat,Op,Value\nHero,1,weapon,Attack,Add,100\n"},
                   {"PlayerDps", "Level,Dps\n1,500\n"}});
    const std::vector<LevelDps> levels = measureLevels(data, "W");
    EXPECT_EQ(transformed(levels, &LevelDps::single), (std::vector<double>{10, 15, 30, 30}));
    EXPECT_EQ(transformed(levels, &LevelDps::crowd), (std::vector<double>{10, 15, 30, 60}));
}

TEST(MeasuredDps, AnEvolvedWeaponKeepsItsEarlierLevelsAndTheEarlierOneDoesNotEvolve) {
    const GameDataPtr data = gameWithW("Name", "Wand",
                                       {{"WeaponLevel", "WeaponId,Level,Stat,Op,Value\nFirst,2,Attack,Add,3\n"},
                                        {"Evolution", "EvolutionId,WeaponId,IntoWeapon,WeaponLevel\nE,First,W,2\n"}});
    EXPECT_EQ(transformed(measureLevels(data, "First"), &LevelDps::single), (std::vector<double>{77, 80}));
    const std::vector<LevelDps> evolved = measureLevels(data, "W");
    ASSERT_EQ(evolved.size(), 1U);
    EXPECT_EQ(std::pair(evolved[0].level, evolved[0].single), std::pair(2, 13.0));
}

TEST(WeaponRehearsal, DummiesNeitherDieNorHurtAndKnockedOnesComeBack) {
    hs::Run run(gameWithW("Motion,Range,Knockback", "Circle,5,30"), {showingW(fewDummies), Seed{1}});
    ASSERT_EQ(run.state().weapons.size(), 1U);
    const auto places = transformed(run.state().monsters, &Monster::position);
    playTo(run, 20);
    EXPECT_GT(length(run.state().monsters[0].position - places[0]), 1);
    run.apply(Input{.holdFire = true});
    EXPECT_TRUE(watch<event::Hurt>(run, 500).empty());
    ASSERT_EQ(run.state().monsters.size(), places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        EXPECT_LT(length(run.state().monsters[i].position - places[i]), 0.01);
    }
}

TEST(WeaponRehearsal, DummiesFollowAPlayerWhoWalksOff) {
    hs::Run run(gameWithW("Motion", "Straight"), {showingW(1), Seed{1}});
    run.apply(Input{.moveY = 127});
    playTo(run, 30 * ticksPerSec);
    run.apply(Input{});
    playTo(run, 35 * ticksPerSec);
    EXPECT_LT(distanceOf(run, 0), 20);
}

TEST(WeaponRehearsal, NeedsASoundWeapon) {
    const auto canShow = [](const std::string& row) {
        return canRehearse(*compile(stateOf(arena("", {{"Weapon", "WeaponId,Attack\nA,1\n" + row}}))).data,
                           showingW(1));
    };
    EXPECT_TRUE(canShow("W,5\n"));
    EXPECT_FALSE(canShow("W,lots\n"));
    EXPECT_FALSE(canShow(""));
}

hs::Run showOfM(const std::string& monster, Tables more = {}, bool once = false) {
    more["Monster"] = "MonsterId,Behavior,Movement,MoveSpeed\nM," + monster + "\n";
    Rehearsal rehearsal;
    rehearsal.monster = "M";
    rehearsal.once = once;
    rehearsal.leadTicks = once ? 90 : 0;
    return {gameOf(stateOf(arena("", std::move(more)))), {rehearsal, Seed{1}}};
}

TEST(MonsterRehearsal, ItAttacksDiesWithAllThatFollowsAndComesAgain) {
    hs::Run run = showOfM("Charger,,2", {{"MonsterAttack", "MonsterId,Motion,When\nM,Split,\nM,Zone,Death\n"},
                                         {"Drop", "MonsterId,Effect,Chance\nM,Magnet,0.1\n"}});
    EXPECT_TRUE(run.state().weapons.empty());
    std::vector<std::string> story;
    const auto note = [&](bool happens, const std::string& what) {
        if (happens && !contains(story, what)) {
            story.push_back(what);
        }
    };
    while (run.state().tick < 30 * ticksPerSec && run.canStep()) {
        run.step();
        const RunState& state = run.state();
        note(state.monsters.front().action == Action::Dash, "dashes");
        note(state.monsters.size() == 2 && state.monsters.front().source == SpawnSource::Split, "splits");
        note(!state.drops.empty(), "drops");
        note(!state.zones.empty(), "leaves a puddle");
        note(state.kills == 3 && state.monsters.front().source == SpawnSource::Table, "comes again");
    }
    EXPECT_EQ(story, (std::vector<std::string>{"dashes", "splits", "drops", "leaves a puddle", "comes again"}));
    EXPECT_TRUE(run.canStep());
}

TEST(MonsterRehearsal, EvenASlowOrStillOneMakesEachAttackBeforeItDies) {
    for (const std::string monster : {"Chaser,,0.3", "Chaser,Still,1", "Chaser,,4"}) {
        hs::Run run = showOfM(
            monster,
            {{"MonsterAttack", "MonsterId,Motion,Range,FirstAfterSec\nM,Straight,9,\nM,Arc,1.5,\nM,Beam,5,8\n"}});
        std::set<std::uint32_t> made;
        while (run.state().kills == 0 && run.state().tick < 60 * ticksPerSec) {
            if (const Monster& shown = run.state().monsters.front(); shown.action == Action::Windup) {
                made.insert(shown.attackIndex);
            }
            run.step();
        }
        EXPECT_EQ(std::pair(made.size(), run.state().kills), std::pair(std::size_t{3}, 1U)) << monster;
    }
}

TEST(MonsterRehearsal, AHealerHasSomebodyToHeal) {
    hs::Run run = showOfM("Healer,,2");
    EXPECT_FALSE(watch<event::Heal>(run, 5 * ticksPerSec).empty());
}

TEST(MonsterRehearsal, OnceItAttacksOnceAfterTheLeadAndIsNeverKilled) {
    hs::Run run = showOfM("Ranged,,2", {}, true);
    const auto warnings = watch<event::Warn>(run, 30 * ticksPerSec);
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_EQ(warnings.front().first, 90);
    EXPECT_EQ(run.state().kills, 0U);
}

} // namespace
} // namespace hs::test
