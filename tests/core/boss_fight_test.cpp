#include "core/base/text.h"
#include "tests/support/bosses.h"
#include "tests/support/property.h"

#include <gmock/gmock.h>

#include <cmath>
#include <set>
#include <tuple>
#include <vector>

namespace hs::test {
namespace {

using testing::ElementsAre;

/// The sample, with a doll whose one weapon reaches everywhere, and a Norciel of 1,500 HP whatever its balance.
GameDataPtr sampleWithWeapon(const std::string& attackAndCooldown, const std::vector<std::string>& assignments = {}) {
    db::ProjectState state = app::sampleProject();
    state.put(tableOf("Doll", "DollId,Weapons\nD,W"));
    state.put(tableOf("Deck", "DeckId"));
    state.put(tableOf("Card", "CardId\nX"));
    state.put(tableOf("Weapon", "WeaponId,Kind,Range,Knockback,Attack,CooldownSec\nW,Sword,50,0," + attackAndCooldown));
    set(state, "Monster[Norciel].Hp=1500");
    for (const std::string& assignment : assignments) {
        set(state, assignment);
    }
    return gameOf(state);
}

/// What many fights against Norciel showed, by phase.
struct Tally {
    std::array<std::set<std::string>, 4> patterns;
    std::array<int, 4> comboRolls{};
    std::array<int, 4> combos{};
    std::array<int, 4> longestRow{};

    void add(hs::Run run) {
        int inRow = 0;
        int phase = 0;
        bool mayBeFollowed = false;
        while (run.canStep()) {
            // It walks and stands in turn, so that patterns of every range come up.
            run.apply(Input{.moveX = static_cast<std::int8_t>(
                                std::array{127, 0, -127, 0}.at(static_cast<std::size_t>(run.state().tick / 200 % 4)))});
            run.step();
            for (const Event& happened : run.events()) {
                const auto* begun = std::get_if<event::BossPattern>(&happened);
                if (const auto* entered = std::get_if<event::BossPhase>(&happened)) {
                    EXPECT_EQ(entered->phase, ++phase);
                    // Each hit takes 0.2% of its HP, and a leap or a hold is played out first.
                    const double percent = run.state().monsters.at(0).hp / 15;
                    EXPECT_LE(percent, (std::array{0, 100, 50, 25}.at(static_cast<std::size_t>(phase))));
                    EXPECT_GT(percent, (std::array{0, 99, 49, 24}.at(static_cast<std::size_t>(phase))));
                    mayBeFollowed = false;
                } else if (begun != nullptr) {
                    const auto at = static_cast<std::size_t>(phase);
                    EXPECT_EQ(begun->phase, phase);
                    patterns.at(at).insert(begun->pattern);
                    if (begun->cause == PatternCause::Chain) {
                        continue;
                    }
                    const bool isCombo = begun->cause == PatternCause::Combo;
                    EXPECT_TRUE(mayBeFollowed || !isCombo);
                    comboRolls.at(at) += mayBeFollowed ? 1 : 0;
                    combos.at(at) += isCombo ? 1 : 0;
                    inRow = isCombo ? inRow + 1 : 1;
                    longestRow.at(at) = std::max(longestRow.at(at), inRow);
                    mayBeFollowed = begun->pattern != "BerserkerChain" && (phase == 1 || inRow < phase);
                }
            }
        }
        EXPECT_EQ(run.state().result, RunResult::Clear);
    }
};

TEST(BossFight, OverManySeedsPhasesPatternsAndCombosKeepToTheRules) {
    const GameDataPtr data = sampleWithWeapon("3,0.6", {"Stage[5].DurationSec=1000"});
    Tally tally;
    const std::vector<Seed> seeds = seedsToTry(120);
    for (const Seed seed : seeds) {
        tally.add(hs::Run(data, RunSetup{norcielsStage, seed, true}));
    }
    EXPECT_THAT(tally.patterns[2], ElementsAre("Dash", "DashSmash", "Grab", "IronRain", "Smash", "Sweep", "Throw"));
    EXPECT_THAT(tally.patterns[3],
                ElementsAre("BerserkerChain", "Dash", "DashSmash", "LeapSmash", "Smash", "Sweep", "Throw"));
    EXPECT_THAT(tally.patterns[1], ElementsAre("Dash", "Smash", "Sweep", "Throw"));
    EXPECT_THAT(tally.longestRow, ElementsAre(0, 1, 2, 3));
    for (const auto& [phase, rate] : {std::pair(1U, 0.0), {2U, 0.35}, {3U, 0.55}}) {
        const double rolls = tally.comboRolls.at(phase);
        ASSERT_GT(rolls, 500.0 * static_cast<double>(seeds.size()) / 120);
        EXPECT_NEAR(tally.combos.at(phase) / rolls, rate, 3 * std::sqrt(rate * (1 - rate) / rolls));
    }
}

TEST(BossFight, TheIntervalRunsFromTheEndOfARecoveryAndAPhaseScalesItWithTheSpeed) {
    const GameDataPtr data = sampleWithWeapon("0,1");
    for (const auto& [phase, ticks, speed] : {std::tuple(1, 180, 2.0F), {2, 117, 2.6F}, {3, 81, 3.0F}}) {
        hs::Run run(data, RunSetup{.kind = norcielsStage, .seed = Seed{1}, .invulnerable = true, .bossPhase = phase});
        filmMove(run);
        const Tick restedAt = run.state().tick;
        EXPECT_EQ(filmMove(run).at(0).tick - restedAt, ticks);
        EXPECT_FLOAT_EQ(run.state().monsters.at(0).moveSpeed, speed);
        EXPECT_EQ(run.state().monsters.at(0).hp, 3000 / (1 << phase));
    }
}

TEST(BossFight, OneHitThatPassesBothThresholdsPlaysBothTransitions) {
    hs::Run run(sampleWithWeapon("1200,100"), RunSetup{norcielsStage, Seed{1}, true});
    while (run.state().tick < 600 && (run.state().bosses.empty() || run.state().bosses.front().phase.number == 1)) {
        run.step();
    }
    const Film film = filmMove(run);

    ASSERT_EQ(film.slams().size(), 1) << "the ground slam";
    EXPECT_GE(film.slams()[0].second.shake, 0.5);
    EXPECT_FALSE(film.fight(film.end()).look.aura);
    EXPECT_TRUE(film.fight(film.end()).look.redEyes && !film.fight(0).look.redEyes);

    const Film blast = filmMove(run);
    EXPECT_EQ(blast.fight(0).phase.number, 3);
    EXPECT_FALSE(blast.at(50).canBeHit(blast.at(50).monsters.front()));
    EXPECT_TRUE(blast.at(100).canBeHit(blast.at(100).monsters.front()));
    EXPECT_GT(length(blast.player(115) - blast.boss(115)), length(blast.player(83) - blast.boss(83)) + 1.5);
    EXPECT_TRUE(blast.damages().empty());
    EXPECT_TRUE(blast.fight(blast.end()).look.aura && !blast.fight(0).look.aura);
}

TEST(BossFight, APlayerWhoStandsStillMeetsEveryPatternOfPhaseOne) {
    hs::Run run(sampleWithWeapon("0,1"), RunSetup{norcielsStage, Seed{1}, true});
    std::set<std::string> patterns;
    for (const auto& [tick, begun] : watch<event::BossPattern>(run, 14'000)) {
        patterns.insert(begun.pattern);
    }
    EXPECT_THAT(patterns, ElementsAre("Dash", "Smash", "Sweep", "Throw"));
}

TEST(BossFight, HealingTakesItBackNoPhase) {
    hs::Run run(sampleWithWeapon("800,1000"), RunSetup{norcielsStage, Seed{1}, true});
    playTo(run, hs::Run::keyframeTicks);
    RunState healed = run.state();
    ASSERT_EQ(healed.bosses.at(0).phase.number, 2);
    healed.monsters.at(0).hp = 1500;
    hs::Run resumed(run.data(), healed);
    EXPECT_TRUE(watch<event::BossPhase>(resumed, 2000).empty());
    EXPECT_EQ(resumed.state().bosses.at(0).phase.number, 2);
}

TEST(BossFight, TheRedSlimeIsFoughtInPhaseThreeWithAllItsHp) {
    hs::Run run(sampleGame(), RunSetup{.kind = StageId{3}, .seed = Seed{1}, .invulnerable = true, .startWave = 10});
    const Film film = filmMove(run);
    EXPECT_EQ(film.fight(0).phase.number, 3);
    EXPECT_EQ(film.at(0).findMonster(film.fight(0).monster)->hp, 1200);
}

TEST(BossFight, ABossStageIsClearedByTheKillAndFailsAtTimeOut) {
    const Tables tables = bossArena("Kind,SummonId,Count", "M,Summon,A,2",
                                    {{"Weapon", "WeaponId,Attack,CooldownSec,Range,Pierce\nW,5000,0.1,50,9"}});
    hs::Run idle = passiveRun(gameOf(stateOf(tables)));
    const auto summoned = watch<event::Spawn>(idle, 9999);
    EXPECT_EQ(std::tuple(idle.state().result, idle.state().tick), std::tuple(RunResult::Fail, 3600));
    EXPECT_EQ(summoned.size(), 12) << "the step's MaxAlive";
    EXPECT_EQ(summoned.at(0).second.source, SpawnSource::Summon);

    db::ProjectState crowded = stateOf(tables);
    crowded.put(tableOf("StageMonster", spawnHeader + "\n1,B,0,1,1,0,1,1,1\n1,A,30,1,1,0,1,99,99"));
    hs::Run fought(gameOf(crowded), RunSetup{stageOne, Seed{1}});
    playTo(fought, 9999);
    EXPECT_EQ(fought.state().result, RunResult::Clear);
    EXPECT_LT(fought.state().tick, 200) << "though a spawner has yet to fire";
}

/// A boss that summons amid 80 monsters, under a cap that has just been lowered to 5.
hs::Run summonerOverTheCap(const std::string& weaponTable) {
    db::ProjectState state =
        stateOf(bossArena("Kind,SummonId,Count", "M,Summon,A,2",
                          {{"Stage", "StageId,DurationSec,Mode,MaxAlive\n1,60,Boss,100"},
                           {"StageMonster", spawnHeader + "\n1,B,0,1,1,0,1,1,1\n1,A,0,1,80,0,80,80,80"},
                           {"Weapon", weaponTable}}));
    hs::Run run(gameOf(state), RunSetup{stageOne, Seed{1}, true});
    set(state, "Stage[1].MaxAlive=5");
    run.apply(command::SwapData{gameOf(state)});
    return run;
}

TEST(BossFight, ASummonCullsDownToALoweredCapWhileShotsFly) {
    hs::Run run = summonerOverTheCap("WeaponId,Kind,Attack,CooldownSec,Range\nW,Projectile,0.01,0.05,50");
    playTo(run, 180); // It steps in at 0.8 s, waits 1 s and winds up for 0.8 s.
    EXPECT_EQ(run.state().monsters.size(), 5);
}

TEST(BossFight, WeaponsStrikeBeforeASummonCulls) {
    const std::string hitsAllEachTick = "WeaponId,Kind,Attack,CooldownSec,Range,Knockback\nW,Aura,0.01,0.01,50,0";
    hs::Run scout = summonerOverTheCap(hitsAllEachTick);
    const Tick summoned = watch<event::Cull>(scout, 180).at(0).first;
    hs::Run run = summonerOverTheCap(hitsAllEachTick);
    playTo(run, summoned - 1);
    RunState dying = run.state();
    EXPECT_EQ(watch<event::Hit>(run, summoned).size(), 81);

    dying.findMonster(dying.bosses.at(0).monster)->hp = 0.001;
    hs::Run slain(run.data(), dying);
    EXPECT_THAT(watch<event::Spawn>(slain, summoned), testing::IsEmpty()) << "it died as it summoned";
    EXPECT_EQ(slain.state().result, RunResult::Clear);
}

TEST(BossFight, PatternsArePickedByWeightWithinTheirRange) {
    const Tables tables =
        bossArena("Kind,DurationSec", "M,Recover,0.1",
                  {{"Stage", "StageId,DurationSec,Mode\n1,0,Boss"},
                   {"Boss", "BossId,IntervalSec\nB,0.1"},
                   {"BossPattern", "BossId,PhaseNo,PatternId,MoveId,Weight,MinRange,MaxRange\nB,1,Often,M,3,,\nB,1,"
                                   "Seldom,M,1,,\nB,1,Near,M,9,,4\nB,1,Far,M,9,9,"}});
    hs::Run run = passiveRun(gameOf(stateOf(tables)));
    std::map<std::string, double> counts;
    const auto picks = watch<event::BossPattern>(run, 24'000);
    for (const auto& entry : picks) {
        counts[entry.second.pattern] += 1.0 / static_cast<double>(picks.size());
    }
    EXPECT_EQ(counts.size(), 2) << "it stands 5 to 8 m away";
    EXPECT_NEAR(counts["Often"], 0.75, 3 * std::sqrt(0.75 * 0.25 / 1990));
}

TEST(BossFight, NoDashAndNoBallPassesAWallAtAnySpeed) {
    std::vector<std::string> picture = room(41, 41);
    const std::vector<std::string> inner = room(17, 15);
    for (std::size_t y = 0; y < inner.size(); ++y) {
        picture[y + 13].replace(12, 17, inner[y]);
    }
    for (const char* seconds : {"4", "2", "0.01"}) {
        const std::string rest = std::string(",0.1,") + seconds + ",200,5\n";
        const GameDataPtr data = onMap(gameOf(stateOf(bossArena("Kind,WindupSec,DurationSec,Distance,Bounces",
                                                                joined({"M,Dash", rest, "M,Throw", rest}, "")))),
                                       picture);
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            hs::Run run = passiveRun(data, true, Seed{seed});
            float farthest = 0;
            while (run.state().tick < 1500) {
                run.step();
                const RunState& state = run.state();
                const Vec2 boss = state.monsters.at(0).position;
                const Vec2 ball = !state.bosses.empty() && state.bosses[0].ball ? state.bosses[0].ball->position : boss;
                for (const Vec2 point : {boss, ball, state.player.position}) {
                    const float x = std::abs(point.x + static_cast<float>(state.origin.x) - 20.5F);
                    const float y = std::abs(point.y + static_cast<float>(state.origin.y) - 20.5F);
                    ASSERT_TRUE(x < 7.5F && y < 6.5F) << seconds << " s, seed " << seed << ", tick " << state.tick;
                    farthest = std::max(farthest, x);
                }
            }
            EXPECT_GT(farthest, 6);
        }
    }
}

TEST(BossFight, ADashPloughsThroughMonstersAndIsNotSlowed) {
    hs::Run run =
        passiveRun(gameOf(stateOf(bossArena("Kind,WindupSec,DurationSec,Distance,SummonId,Count,Radius",
                                            "M,Summon,0,1,,A,12,3\nM,Dash,0.1,0.5,10,,,\nM,Recover,,1,,,,"))));
    const Film film = filmMove(run);
    const Vec2 heading = normalized(film.boss(film.end()) - film.boss(0));
    EXPECT_NEAR(length(film.boss(film.end()) - film.boss(0)), 10, 0.05);
    int thrown = 0;
    for (std::size_t i = 1; i <= 12; ++i) {
        const Vec2 before = film.at(60).monsters.at(i).position - film.boss(0);
        const bool isInLane = dot(before, heading) > 0 && std::abs(dot(before, perpendicular(heading))) < 1.4F;
        const float moved = length(film.at(film.end()).monsters.at(i).position - film.at(60).monsters.at(i).position);
        thrown += isInLane ? 1 : 0;
        EXPECT_TRUE(isInLane ? moved > 1.5F : dot(before, heading) > 0 || moved < 0.1F) << i << ": " << moved;
    }
    EXPECT_GE(thrown, 1);
}

TEST(BossFight, ItResumesExactlyFromEveryKeyframe) {
    const GameDataPtr data = sampleGame();
    hs::Run run(data, RunSetup{norcielsStage, Seed{4}, true});
    std::vector<RunState> keyframes;
    while (run.canStep()) {
        run.step();
        if (run.isAtKeyframe()) {
            keyframes.push_back(run.state());
        }
    }
    ASSERT_GE(keyframes.size(), 5);
    for (const RunState& keyframe : keyframes) {
        hs::Run resumed(data, keyframe);
        playTo(resumed, run.state().tick);
        EXPECT_EQ(digestOf(resumed.state()), digestOf(run.state())) << keyframe.tick;
    }
}

TEST(BossFight, AfterALiveEditAMoveThatHasBegunPlaysOutAsItWas) {
    db::ProjectState state = stateOf(bossArena("Kind,WindupSec,At,DamageFactor,Knockback", "M,Area,1,Player,1,0"));
    hs::Run run = passiveRun(gameOf(state), false);
    playTo(run, 130);
    ASSERT_TRUE(run.state().bosses.at(0).isBusy);
    set(state, "BossStep[M].DamageFactor=3");
    run.apply(command::SwapData{gameOf(state)});
    EXPECT_THAT(filmMove(run).damages(), ElementsAre(10));
    EXPECT_THAT(filmMove(run).damages(), ElementsAre(30));
}

} // namespace
} // namespace hs::test
