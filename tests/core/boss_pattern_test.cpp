// What each of Norciel's patterns does. Its attack is 10, times 1.4 in phase 2 and 1.8 in phase 3.
#include "core/game/bosses/areas.h"
#include "core/model/game_data.h"
#include "tests/support/bosses.h"

#include <gmock/gmock.h>

#include <set>
#include <tuple>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Norciel : public testing::Test {
protected:
    Film play(int phase, const std::string& pattern, double distance, const Keys& keys = {}) const {
        return filmNorciel(data, phase, pattern, distance, keys);
    }
    /// From the boss to the player as a rehearsal starts, and to the side of that.
    Vec2 away() const {
        const Film film = play(1, "Dash", 5);
        return normalized(film.player(0) - film.boss(0));
    }
    Vec2 aside() const { return perpendicular(away()); }

    /// The directions in which the ball flies outward or the boss dashes, one for each stretch.
    static std::vector<Vec2> legsOf(const Film& film, bool ofBall) {
        std::vector<Vec2> legs;
        bool moved = false;
        for (const RunState& state : film.states) {
            const std::optional<Ball>& ball = state.bosses.front().ball;
            const Vec2 velocity = (!ofBall ? state.monsters.front().drive
                                   : ball  ? ball->velocity
                                           : std::nullopt)
                                      .value_or(Vec2{});
            const bool moves = length(velocity) > 10;
            if (moves && (!moved || std::abs(degreesBetween(legs.back(), velocity)) > 2)) {
                legs.push_back(normalized(velocity));
            }
            moved = moves;
        }
        return legs;
    }

    /// Degrees that the sweeps cover, clockwise and anticlockwise.
    static std::pair<double, double> sweptBy(const Film& film) {
        std::pair<double, double> swept;
        for (const RunState& state : film.states) {
            for (const Strike& strike : state.bosses.front().strikes) {
                if (strike.stage == Strike::Stage::Active && strike.step.swing != StepSwing::None) {
                    // The last slice is struck on the tick on which the step is removed.
                    (strike.step.swing == StepSwing::Clockwise ? swept.first : swept.second) +=
                        areaOnTick(strike, state.tick + 1).arcDeg;
                }
            }
        }
        return {std::round(swept.first), std::round(swept.second)};
    }

    static int ringsOf(const Film& film) {
        std::set<int> serials;
        for (const RunState& state : film.states) {
            for (const Strike& strike : state.bosses.front().strikes) {
                if (strike.step.kind == StepKind::Shockwave) {
                    serials.insert(strike.threat.serial);
                }
            }
        }
        return static_cast<int>(serials.size());
    }

    GameDataPtr data = sampleGame();
};

TEST_F(Norciel, ThrowFliesStraightAndIsRecalled) {
    const Film film = play(1, "Throw", 5);
    ASSERT_EQ(legsOf(film, true).size(), 1);
    EXPECT_FALSE(film.fight(47).ball) << "0.8 s of wind-up";
    EXPECT_NEAR(length(film.fight(84).ball->position - (film.boss(0) + away() * 10)), 0, 0.01);
    EXPECT_NEAR(length(film.fight(102).ball->position - film.boss(0)), 5, 0.01) << "half-way back";
    EXPECT_FALSE(film.fight(120).ball);
    EXPECT_THAT(film.damages(), ElementsAre(12)) << "and not again on its way back";
    EXPECT_EQ(film.end(), 180);
}

TEST_F(Norciel, InPhaseTwoTheBallBouncesOffAWall) {
    const Film film = filmNorciel(onMap(data, room(9, 41)), 2, "Throw", 3, {}, true);
    const std::vector<Vec2> legs = legsOf(film, true);
    ASSERT_EQ(legs.size(), 2);
    EXPECT_NEAR(degreesBetween({-legs[0].x, legs[0].y}, legs[1]), 0, 0.5);
}

TEST_F(Norciel, WithNoWallItBouncesOffTheGroundAtThePlayer) {
    const Film film = play(2, "Throw", 5, fromTick(1, aside()));
    const std::vector<Vec2> legs = legsOf(film, true);
    ASSERT_EQ(legs.size(), 2);
    EXPECT_NEAR(degreesBetween(film.player(84) - film.fight(84).ball->position, legs[1]), 0, 0.5);
}

TEST_F(Norciel, InPhaseThreeItThrowsTwiceWithAQuickRecall) {
    const Film film = play(3, "Throw", 5);
    EXPECT_EQ(legsOf(film, true).size(), 2);
    EXPECT_TRUE(film.fight(95).ball && !film.fight(96).ball);
    EXPECT_THAT(film.damages(), ElementsAre(21.6, 21.6));
}

TEST_F(Norciel, SmashSlidesPullsAndSlamsOnceAhead) {
    const Film film = play(1, "Smash", 6.5);
    EXPECT_NEAR(dot(film.boss(36) - film.boss(0), away()), 3, 0.01);
    EXPECT_NEAR(dot(film.player(90) - film.player(36), away()), -2 * 0.8, 0.05) << "2 m/s for 0.8 s";
    ASSERT_EQ(film.slams().size(), 1);
    EXPECT_EQ(film.slams()[0].first, 90);
    EXPECT_NEAR(length(film.slams()[0].second.position - (film.boss(90) + away() * 2)), 0, 0.01);
    EXPECT_THAT(film.damages(), ElementsAre(16));
    EXPECT_EQ(ringsOf(film), 0);
}

TEST_F(Norciel, InPhaseTwoARingFollowsThatAJumpClears) {
    // It walks out of the slam, and stops where only the ring reaches.
    const auto keys = [&](std::optional<Tick> jumpAt) -> Keys {
        return [jumpAt, walk = fromTick(1, aside())](const RunState& state, Tick tick) {
            return tick < 100 ? walk(state, tick) : Input{.jump = tick == jumpAt};
        };
    };
    const Film standing = play(2, "Smash", 6, keys({}));
    ASSERT_THAT(standing.damages(), ElementsAre(14));
    const Tick hitAt = standing.ticksOf<event::Hurt>().front();
    const float gap = length(standing.player(hitAt - 1) - standing.slams().at(0).second.position) - 0.4F;
    EXPECT_NEAR(hitAt, 96 + 24 + gap / 7 * 66, 1.01) << "it grows to 7 m in 1.1 s";
    EXPECT_THAT(play(2, "Smash", 6, keys(hitAt - 10)).damages(), IsEmpty());
    EXPECT_THAT(play(2, "Smash", 6, keys(hitAt + 1)).damages(), ElementsAre(14));
}

TEST_F(Norciel, InPhaseThreeItSlamsThreeTimesAtDifferentAngles) {
    const Film film = play(3, "Smash", 6);
    std::vector<double> angles;
    for (const auto& [tick, slam] : film.slams()) {
        angles.push_back(std::round(degreesBetween(away(), slam.position - film.boss(tick))));
    }
    EXPECT_THAT(angles, ElementsAre(0, 25, -25));
}

TEST_F(Norciel, SweepCoversHalfACircleThenThereAndBackThenAll) {
    EXPECT_EQ(sweptBy(play(1, "Sweep", 4)), std::pair(180.0, 0.0));
    EXPECT_EQ(sweptBy(play(2, "Sweep", 4)), std::pair(180.0, 180.0));
    EXPECT_EQ(sweptBy(play(3, "Sweep", 4)), std::pair(360.0, 0.0));
    EXPECT_THAT(play(2, "Sweep", 4).damages(), ElementsAre(16.8, 16.8));
}

TEST_F(Norciel, BehindItOnlyTheFullSweepHits) {
    // Once it has aimed, the player sprints past its side.
    const Keys keys = [side = aside(), back = -away()](const RunState& state, Tick tick) {
        Input input = fromTick(37, tick < 50 ? side : tick < 85 ? back : Vec2{})(state, tick);
        input.sprint = true;
        return input;
    };
    EXPECT_THAT(play(1, "Sweep", 2.2, keys).damages(), IsEmpty());
    EXPECT_THAT(play(3, "Sweep", 2.2, keys).damages(), ElementsAre(21.6));
}

TEST_F(Norciel, AJumpClearsASweepAndNotASlam) {
    EXPECT_THAT(play(1, "Sweep", 4, fromTick(72, {}, {.jump = true})).damages(), IsEmpty());
    EXPECT_THAT(play(1, "Smash", 4, fromTick(80, {}, {.jump = true})).damages(), ElementsAre(16));
}

TEST_F(Norciel, WithoutStaminaNeitherAJumpNorARollHelps) {
    db::ProjectState state = app::sampleProject();
    state.put(tableOf("Doll", "DollId,Stamina\nTired,19"));
    for (const Input press : {Input{.roll = true}, Input{.jump = true}}) {
        EXPECT_THAT(filmNorciel(data, 1, "Sweep", 4, fromTick(78, {}, press)).damages(), IsEmpty());
        EXPECT_THAT(filmNorciel(gameOf(state), 1, "Sweep", 4, fromTick(78, {}, press)).damages(), ElementsAre(12));
    }
}

TEST_F(Norciel, DashGoesStraightThroughThePlayer) {
    const Film film = play(1, "Dash", 5);
    EXPECT_EQ(film.boss(48), film.boss(0));
    EXPECT_NEAR(length(film.boss(film.end()) - (film.boss(0) + away() * 10)), 0, 0.05);
    EXPECT_THAT(film.damages(), ElementsAre(14));
}

TEST_F(Norciel, InPhaseTwoASecondDashRunsAlongTheReflectedDirection) {
    const GameDataPtr tall = onMap(data, room(15, 61));
    const Film film = filmNorciel(tall, 2, "Dash", 4, {}, true);
    const std::vector<Vec2> legs = legsOf(film, false);
    ASSERT_EQ(legs.size(), 2);
    EXPECT_NEAR(degreesBetween({-legs[0].x, legs[0].y}, legs[1]), 0, 0.5);
    // Its warning showed both legs.
    EXPECT_NEAR(length(film.fight(1).strikes.at(0).lane.at(2) - film.boss(film.end())), 0, 0.4);

    const std::vector<Vec2> offFloor = legsOf(filmNorciel(onMap(data, room(81, 11)), 2, "Dash", 4, {}, true), false);
    ASSERT_EQ(offFloor.size(), 2);
    EXPECT_NEAR(degreesBetween({offFloor[0].x, -offFloor[0].y}, offFloor[1]), 0, 0.5);
    EXPECT_EQ(legsOf(filmNorciel(tall, 1, "Dash", 4, {}, true), false).size(), 1) << "phase 1 stops at the wall";
}

TEST_F(Norciel, InPhaseThreeItZigzagsInThreeLegs) {
    const std::vector<Vec2> legs = legsOf(play(3, "Dash", 9), false);
    ASSERT_EQ(legs.size(), 3);
    EXPECT_LT(degreesBetween(legs[0], legs[1]), -30);
    EXPECT_GT(degreesBetween(legs[1], legs[2]), 30);
}

TEST_F(Norciel, DashSmashAddsARingAndASweepInPhaseThree) {
    EXPECT_EQ(data->bossPlans.at("Norciel").phases[0].findPattern("DashSmash"), nullptr);
    for (const int phase : {2, 3}) {
        const Film film = play(phase, "DashSmash", 8);
        EXPECT_EQ(legsOf(film, false).size(), 1);
        ASSERT_EQ(film.slams().size(), 1);
        EXPECT_NEAR(length(film.boss(film.slams()[0].first) - film.boss(0)), 7, 0.05) << "the slam follows the dash";
        EXPECT_EQ(ringsOf(film), phase - 2);
        EXPECT_EQ(sweptBy(film).first, (phase - 2) * 180);
    }
}

TEST_F(Norciel, IronRainLandsWhereThePlayerStoodAfterTheThrow) {
    const Film film = play(2, "IronRain", 5, fromTick(1, aside()));
    const auto circlesAt = [&](Tick tick) {
        std::vector<Warning> warnings;
        addBossWarnings(film.at(tick), warnings);
        return warnings.size();
    };
    EXPECT_EQ(std::tuple(circlesAt(59), circlesAt(60), circlesAt(149)), std::tuple(0, 1, 1));
    ASSERT_EQ(film.slams().size(), 1);
    EXPECT_EQ(film.slams()[0].first, 150);
    EXPECT_EQ(film.slams()[0].second.position, film.player(60));
    EXPECT_THAT(film.damages(), IsEmpty());
    EXPECT_THAT(play(2, "IronRain", 5).damages(), ElementsAre(28));
}

TEST_F(Norciel, GrabLiftsSlamsAndStuns) {
    const Film film = play(2, "Grab", 2.2, fromTick(19, aside()));
    EXPECT_EQ(film.fight(17).strikes.at(0).stage, Strike::Stage::Windup);
    EXPECT_EQ(film.fight(18).strikes.at(0).stage, Strike::Stage::Hold);
    EXPECT_LT(length(film.player(65) - film.boss(65)), 1.5) << "held, whatever is pressed";
    EXPECT_THAT(film.damages(), ElementsAre(35));
    EXPECT_EQ(film.at(66).player.stunnedUntil, film.at(66).tick + 90);
}

TEST_F(Norciel, ARollSidewaysAvoidsTheGrabAndARollBackwardDoesNot) {
    for (const Vec2 side : {aside(), -aside()}) {
        const Film missed = play(2, "Grab", 2.2, fromTick(16, side, {.roll = true}));
        EXPECT_THAT(missed.damages(), IsEmpty());
        EXPECT_EQ(missed.end(), 18 + 90) << "open for 1.5 s, whatever the phase's factor";
    }
    for (const Tick tick : {2, 9, 16}) {
        EXPECT_THAT(play(2, "Grab", 2.2, fromTick(tick, away(), {.roll = true})).damages(), ElementsAre(35)) << tick;
    }
    EXPECT_THAT(play(2, "Grab", 3.2).damages(), IsEmpty()) << "out of reach";
}

TEST_F(Norciel, BerserkerChainPlaysThreeToFivePatternsAndThenStandsOpenForThreeSeconds) {
    std::set<std::size_t> lengths;
    for (std::uint64_t seed = 1; seed <= 25; ++seed) {
        const Film film = filmNorciel(data, 3, "BerserkerChain", 5, {}, false, Seed{seed});
        const auto patterns = film.all<event::BossPattern>();
        lengths.insert(patterns.size() - 1);
        EXPECT_EQ(patterns.at(1).first, 30) << "after the roar";
        EXPECT_EQ(std::count_if(patterns.begin(), patterns.end(),
                                [](const auto& p) { return p.second.pattern == "BerserkerChain"; }),
                  1);
        const Tick rests = film.ticksOf<event::BossRests>().at(0);
        for (Tick tick = 0; tick < rests; ++tick) {
            ASSERT_EQ(film.fight(tick).strikes.back().step.kind == StepKind::Recover, tick >= rests - 180) << seed;
        }
        EXPECT_TRUE(film.at(rests - 1).canBeHit(film.at(rests - 1).monsters.front()));
    }
    EXPECT_THAT(lengths, ElementsAre(3, 4, 5));
}

TEST_F(Norciel, LeapSmashTracksThePlayerAndLandsWiderThanSmash) {
    const Film film = play(3, "LeapSmash", 6, fromTick(30, aside()));
    const auto isInAir = [&](Tick tick) { return film.at(tick).monsters.front().airborne; };
    EXPECT_EQ(std::tuple(isInAir(29), isInAir(30), isInAir(89), isInAir(90)), std::tuple(false, true, true, false));
    ASSERT_EQ(film.slams().size(), 1);
    EXPECT_GT(length(film.player(90) - film.player(0)), 3);
    EXPECT_NEAR(length(film.boss(90) - film.player(90)), 0, 0.1);
    EXPECT_GT(film.slams()[0].second.radius, play(3, "Smash", 5).slams().at(0).second.radius);
    EXPECT_THAT(film.damages(), ElementsAre(36));
    EXPECT_THAT(play(3, "LeapSmash", 6, fromTick(80, aside(), {.roll = true})).damages(), IsEmpty());
}

TEST_F(Norciel, APhaseShortensRecoveryAndNoWindup) {
    for (const auto& [phase, factor] : {std::pair(1, 1.0), {2, 0.6}, {3, 0.35}}) {
        const Film film = play(phase, "Smash", 5);
        EXPECT_EQ(film.slams().at(0).first, 90);
        const auto recovering = std::count_if(film.states.begin(), film.states.end(), [](const RunState& state) {
            const std::vector<Strike>& strikes = state.bosses.front().strikes;
            return !strikes.empty() && strikes.back().step.kind == StepKind::Recover;
        });
        EXPECT_EQ(recovering, std::ceil(1.4 * factor * 60 - 1e-9));
    }
}

TEST_F(Norciel, EveryHitWasShownWhereItLandsAQuarterOfASecondBefore) {
    for (const PhasePlan& phase : data->bossPlans.at("Norciel").phases) {
        for (const PatternPlan& pattern : phase.patterns) {
            const Film film = play(phase.row.number, pattern.row.id, std::max(2.2, pattern.row.minRange));
            const Tick hit = film.ticksOf<event::Hurt>().at(0);
            std::vector<Warning> warnings;
            const Tick shownAt = pattern.row.id == "Grab" ? 3 : hit - 15;
            addBossWarnings(film.at(shownAt), warnings);
            EXPECT_TRUE(std::any_of(warnings.begin(), warnings.end(),
                                    [&](const Warning& area) {
                                        return area.kind != Warning::Kind::Pull &&
                                               area.gapTo(film.player(pattern.row.id == "Grab" ? 17 : hit - 1)) <= 0.5F;
                                    }))
                << phase.row.number << pattern.row.id;
        }
    }
}

} // namespace
} // namespace hs::test
