// What is drawn is what hits.
#include "preview/hud/hud.h"
#include "tests/preview/studio.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <string>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using Shape = std::function<bool(Vec2)>;

Shape circleShape(Vec2 middle, float radius) {
    return [=](Vec2 point) { return length(point - middle) <= radius; };
}

Shape boxShape(float left, float right, float halfHeight) {
    return [=](Vec2 point) { return point.x >= left && point.x <= right && std::abs(point.y) <= halfHeight; };
}

Shape arcShape(float radius, double degrees) {
    return [=](Vec2 point) {
        return length(point) <= radius && std::abs(std::atan2(point.y, point.x)) <= degrees / 360 * std::numbers::pi;
    };
}

/// Of the points 5 cm apart round the player: how many `counts`.
int countPoints(const Shape& counts) {
    int count = 0;
    for (int y = -150; y <= 150; ++y) {
        for (int x = -150; x <= 150; ++x) {
            count += counts(Vec2{static_cast<float>(x), static_cast<float>(y)} * 0.05F) ? 1 : 0;
        }
    }
    return count;
}

int litPoints(const Picture& picture) {
    return countPoints([&](Vec2 point) { return picture.isLit(point); });
}

/// The points that are lit outside the shape or dark inside it, by more than two pixels.
int wrongPoints(const Picture& picture, const Shape& shape) {
    return countPoints([&](Vec2 point) {
        const bool isLit = picture.isLit(point);
        for (int way = 0; way <= 8; ++way) {
            if (shape(point + direction(way / 8.0) * (way == 0 ? 0 : 0.05F)) == isLit) {
                return false;
            }
        }
        return true;
    });
}

hs::Run yardWithWeapon(const std::string& cells, const Placed& monsters = {{"Post", {-12, 0}}}, Tables more = {}) {
    more["Weapon"] = weaponWith(cells);
    return yard(more, monsters);
}

hs::Run yardWithAttack(const std::string& cells, const Placed& monsters = {{"Post", {-3, 0}}}, Tables more = {}) {
    more["MonsterAttack"] = oneRow({{"MonsterId", "Post"}, {"CooldownSec", "999"}}, cells);
    return yard(more, monsters);
}

/// The player at once kills a monster that leaves this drop so far to the right.
hs::Run yardWithDrop(const std::string& cells, float metres) {
    return yardWithWeapon("Motion=Beam Attack=5000", {{"Post", {metres, 0}}, {"Walker", {-13, 0}}},
                          {{"Drop", oneRow({{"MonsterId", "Post"}, {"Attracted", "true"}}, cells)},
                           {"Status", "StatusId,DurationSec,Freezes,Color\nIce,2,true,#0000ff"}});
}

TEST(SwingPicture, CoversExactlyItsAreaInEveryFrame) {
    const std::vector<std::pair<std::string, Shape>> cases{
        {"Motion=Arc Aim=Facing Range=4 ArcDeg=25", arcShape(4, 25)},
        {"Motion=Arc Aim=Facing Range=3 ArcDeg=220", arcShape(3, 220)},
        {"Motion=Band Aim=Facing Range=5 Radius=0.7", boxShape(0, 5, 0.7F)},
        {"Motion=Band Aim=Self Range=3 Radius=0.4", boxShape(-3, 3, 0.4F)},
        {"Motion=Circle Range=2.5", circleShape({}, 2.5F)},
    };
    for (const auto& [cells, shape] : cases) {
        Studio studio(yardWithWeapon(cells + " NeedsTarget=false"));
        studio.stepUntil<event::Swing>();
        for (int frame = 0; frame < 3; ++frame) {
            EXPECT_EQ(wrongPoints(studio.swings(), shape), 0) << cells << ", frame " << frame;
            studio.step(4);
        }
        studio.step(20);
        EXPECT_EQ(litPoints(studio.swings()), 0) << cells;
    }
}

TEST(SwingPicture, ANarrowArcIsDrawnOnThoseThatItHitsAndNoOthers) {
    Placed posts;
    posts.reserve(4);
    for (const double degrees : {-40, -11, 11, 32}) {
        posts.emplace_back("Post", direction(degrees / 360) * 3.5F);
    }
    Studio studio(yardWithWeapon("Motion=Arc Aim=Facing Range=4 ArcDeg=25", posts));
    studio.stepUntil<event::Swing>();
    const Picture picture = studio.swings();
    EXPECT_THAT(lostHp(studio.run), testing::ElementsAre(0, 10, 10, 0));
    EXPECT_THAT(transformed(posts, [&](const auto& post) { return picture.isLit(post.second); }),
                testing::ElementsAre(false, true, true, false));
}

TEST(SwingPicture, ABlastHasItsRadiusAndItsColour) {
    Studio studio(yardWithWeapon("BlastRadius=2 Color=#00ff00", {{"Post", {4, 0}}}));
    studio.stepUntil<event::Swing>();
    const Picture picture = studio.swings();
    EXPECT_EQ(wrongPoints(picture, circleShape({4, 0}, 2)), 0);
    EXPECT_GT(picture.at({5.8F, 0}).green(), 3 * picture.at({5.8F, 0}).red());
}

TEST(SwingPicture, EachKindOfHitHasItsOwnLook) {
    using enum preview::Swing::Look;
    const auto looksOf = [](const std::string& cells) {
        Studio studio(yardWithWeapon(cells, {{"Post", {3, 0}}, {"Post", {5, 1}}}));
        studio.stepUntil<event::Swing>();
        return transformed(studio.presentation.swings().all(), [](const preview::Swing& swing) { return swing.look; });
    };
    EXPECT_THAT(looksOf("Motion=Beam Chain=1"), testing::ElementsAre(Beam, Chain));
    EXPECT_THAT(looksOf("Motion=Beam LifeSteal=0.5"), testing::ElementsAre(Drain));
    EXPECT_THAT(looksOf("Motion=Circle Aim=Nearest"), testing::ElementsAre(Smite));
    EXPECT_THAT(looksOf("Motion=Circle CooldownSec=4"), testing::ElementsAre(Nova));
    EXPECT_THAT(looksOf("Motion=Circle CooldownSec=0.5"), testing::IsEmpty());
}

TEST(GroundPicture, AurasAndZonesCoverExactlyTheirAreas) {
    Studio aura(yardWithWeapon("Motion=Circle CooldownSec=0.5 Range=2"));
    Studio nova(yardWithWeapon("Motion=Circle CooldownSec=4 Range=2"));
    Studio pool(yardWithWeapon("Motion=Beam ZoneRadius=1.5", {{"Post", {4, 0}}}));
    Studio puddle(yardWithAttack("Motion=Zone WindupSec=0.1 Radius=2 Color=#00ff00"));
    for (Studio* studio : {&aura, &nova, &pool, &puddle}) {
        studio->step(30);
    }
    EXPECT_EQ(wrongPoints(aura.layer(preview::addWeaponGrounds), circleShape({}, 2)), 0);
    EXPECT_EQ(litPoints(nova.layer(preview::addWeaponGrounds)), 0);
    EXPECT_EQ(wrongPoints(pool.layer(preview::addWeaponGrounds), circleShape({4, 0}, 1.5F)), 0);
    const Picture hostile = puddle.layer(preview::addWeaponGrounds);
    EXPECT_EQ(wrongPoints(hostile, circleShape({-3, 0}, 2)), 0);
    EXPECT_EQ(hostile.at({-3.5F, 0}).red(), 0);
    EXPECT_GT(hostile.at({-4.95F, 0}).red(), 200);
}

TEST(ShotPicture, IsAboutAsLargeAsItsRadius) {
    Studio studio(yardWithWeapon("Aim=Facing NeedsTarget=false Radius=1 Speed=3 Sprite=shot_orb"));
    studio.step(60);
    const Vec2 at = offsetOf(studio.run, studio.run.state().projectiles.at(0).position);
    const Picture picture = studio.layer(preview::addPlayerShots);
    EXPECT_GT(picture.at(at + Vec2{0, 0.6F}).value(), 200);
    EXPECT_LT(picture.at(at + Vec2{0, 1.5F}).value(), 50);
}

TEST(ShotPicture, AThrownThingIsDrawnAtItsHeight) {
    Studio studio(yardWithWeapon("Motion=Throw Height=3 Speed=12 Sprite=shot_orb", {{"Post", {6, 0}}}));
    studio.step(31); // Half of 6 m + 2 × 3 m.
    const Picture picture = studio.layer(preview::addPlayerShots);
    EXPECT_GT(picture.at({3, -3}).value(), 200);
    EXPECT_FALSE(picture.isLit({3, 0}));
}

TEST(ShotPicture, OnlyAYoyoHasAString) {
    for (const std::string sprite : {"yoyo", "shot_boomerang"}) {
        Studio studio(yardWithWeapon("Motion=Return Sprite=" + sprite, {{"Post", {6, 0}}}));
        studio.step(25);
        EXPECT_EQ(studio.layer(preview::addPlayerShots).isLit({2, 0}), sprite == "yoyo");
    }
}

TEST(ShotPicture, SpiritsOfBothSidesShowOnlyWhileTheyAreOut) {
    const std::string orbit = "Motion=Orbit Range=1.5 LifetimeSec=1 CooldownSec=1";
    Studio player(yardWithWeapon(orbit));
    Studio monster(yardWithAttack(orbit));
    for (const bool areOut : {true, false, true}) {
        player.step(59);
        monster.step(59);
        EXPECT_EQ(litPoints(player.layer(preview::addPlayerShots)) > 0, areOut);
        EXPECT_EQ(litPoints(monster.layer(preview::addMonsterShots)) > 0, areOut);
    }
}

TEST(ShotPicture, AWindupShowsUntilTheShot) {
    Studio studio(yardWithWeapon("Motion=Arc NeedsTarget=false WindupSec=0.5"));
    studio.step(15);
    EXPECT_GT(litPoints(studio.layer(preview::addPlayerShots)), 0);
    studio.stepUntil<event::Swing>();
    EXPECT_EQ(litPoints(studio.layer(preview::addPlayerShots)), 0);
}

TEST(ShotPicture, AMineIsFaintUntilItIsArmedAndBlinksAtItsEnd) {
    Studio studio(yardWithWeapon("Motion=Lying Radius=1 ArmSec=1 LifetimeSec=3 Sprite=shot_hatchet"));
    const auto brightPoints = [&](int ticks) {
        studio.step(ticks);
        const Picture picture = studio.layer(preview::addLyingShots);
        return countPoints([&](Vec2 point) { return length(point) < 0.9F && picture.at(point).red() > 150; });
    };
    const int unarmed = brightPoints(30);
    const int armed = brightPoints(60);
    EXPECT_GT(armed, unarmed);
    EXPECT_EQ(brightPoints(5), armed);
    const int lit = brightPoints(47);
    EXPECT_GT(lit, brightPoints(5));
}

TEST(WarningPicture, ADeadMonstersAttackStillShows) {
    Studio studio(yard({{"Weapon", weaponWith("Motion=Beam Attack=5000")},
                        {"MonsterAttack", "MonsterId,When,Motion,Range,WindupSec\nPost,Death,Circle,2,1"}},
                       {{"Post", {4, 0}}, {"Walker", {-13, 0}}}));
    studio.step(30);
    EXPECT_EQ(wrongPoints(studio.warnings(), circleShape({4, 0}, 2)), 0);
}

TEST(WarningPicture, CoversExactlyWhatWillBeHit) {
    const std::vector<std::pair<std::string, Shape>> cases{
        {"Motion=Band Range=5 Radius=0.8", boxShape(-3, 2, 0.8F)},
        {"Motion=Circle Range=3.5", circleShape({-3, 0}, 3.5F)},
        {"Motion=Throw Radius=1.5", circleShape({}, 1.5F)},
    };
    for (const auto& [cells, shape] : cases) {
        Studio studio(yardWithAttack(cells));
        studio.step(20);
        EXPECT_EQ(wrongPoints(studio.warnings(), shape), 0) << cells;
    }
}

TEST(WarningPicture, ManyRingsLeaveTheGameInSightButNotTheLaneAtThePlayer) {
    Placed shooters;
    shooters.reserve(10);
    for (int i = 0; i < 10; ++i) {
        shooters.emplace_back("Post", direction(i / 10.0) * 6);
    }
    Studio studio(yardWithAttack("Layout=Ring ProjectileCount=12", shooters));
    studio.step(30);
    const Picture picture = studio.warnings();
    EXPECT_LT(litPoints(picture), 301 * 301 / 5);
    EXPECT_TRUE(picture.isLit({3, 0}));
}

TEST(StatusPicture, TintsItsBearerAndNumbersItsDamageInItsColour) {
    Studio studio(yardWithWeapon("Motion=Beam StatusId=Venom", {{"Post", {4, 0}}, {"Post", {-5, 0}}},
                                 {{"Status", "StatusId,DurationSec,DamagePerSec,Color\nVenom,5,4,#ff00ff"}}));
    studio.step(80);
    const Picture picture = studio.scene();
    const auto magenta = [&](Vec2 at) { return picture.at(at).blue() - picture.at(at).green(); };
    EXPECT_GT(magenta({4, 0}), magenta({-5, 0}) + 60);
    const preview::Particle& number = studio.presentation.particles().all().back();
    EXPECT_EQ(number.text, "2");
    EXPECT_EQ(number.color.hue(), 300);
}

TEST(StatusPicture, AFrozenMonsterDoesNotStir) {
    for (const std::string freezes : {"true", "false"}) {
        Studio studio(yardWithWeapon("Motion=Beam StatusId=Ice", {{"Post", {4, 0}}},
                                     {{"Status", "StatusId,DurationSec,Freezes\nIce,5," + freezes}}));
        const QRect around(720, 290, 80, 80);
        studio.step(80);
        const QImage before = studio.scene().image.copy(around);
        studio.step(7);
        EXPECT_EQ(studio.scene().image.copy(around) == before, freezes == "true");
    }
}

TEST(StatusPicture, TheHudHasALineForEachOfThePlayersStatuses) {
    Studio studio(yardWithAttack("Motion=Beam WindupSec=0.1 StatusId=Mud", {{"Post", {-3, 0}}},
                                 {{"Status", "StatusId,DurationSec,Slow\nMud,1,0.5"}}));
    const auto heightOfLines = [&] {
        QImage image(700, 430, QImage::Format_ARGB32_Premultiplied);
        preview::Canvas canvas(image, studio.run.data()->assets);
        return preview::drawStatuses(canvas, studio.run.state(), {});
    };
    studio.step(30);
    EXPECT_GT(heightOfLines(), 0);
    studio.step(60);
    EXPECT_EQ(heightOfLines(), 0);
}

TEST(PlayerPicture, ADodgeAndARevivalAreSaid) {
    const std::string blow = "Motion=Beam WindupSec=0.1 DamageFactor=999 CooldownSec=0.1";
    Studio dodger(yardWithAttack(blow, {{"Post", {-3, 0}}}, {{"Doll", "DollId,DodgeChance,Hp\nHero,0.5,1000000"}}));
    dodger.stepUntil<event::Dodged>();
    EXPECT_EQ(dodger.presentation.notices().captions().at(0).text, "Miss");

    Studio phoenix(yardWithAttack(blow, {{"Post", {-3, 0}}}, {{"Doll", "DollId,Revivals\nHero,1"}}));
    phoenix.stepUntil<event::Revived>();
    EXPECT_EQ(phoenix.presentation.notices().captions().at(0).text, "Revived!");
    EXPECT_TRUE(phoenix.scene().isLit({14, 8}));
}

TEST(DropPicture, GemsDifferByValueAndADropHasItsOwnSprite) {
    std::vector<QColor> middles;
    for (const std::string cells : {"Value=1", "Value=5", "Value=20", "Value=90", "Value=1 Sprite=pickup_food"}) {
        Studio studio(yardWithDrop("Effect=Xp " + cells, 6));
        studio.step(5);
        const Picture picture = studio.draw([&](const preview::Brush& brush) { addOrbs(studio.run, false, brush); });
        const QColor middle = picture.at(offsetOf(studio.run, studio.run.state().orbs.at(0).position));
        for (const QColor& other : middles) {
            EXPECT_GT(std::abs(other.hue() - middle.hue()), 10) << cells;
        }
        middles.push_back(middle);
    }
}

TEST(DropPicture, TheMinimapMarksIt) {
    const auto minimapWith = [](const std::string& cells) {
        hs::Run run = yardWithDrop(cells, 6);
        playTo(run, 5);
        QImage image(700, 430, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::black);
        {
            preview::Canvas canvas(image, run.data()->assets);
            preview::drawMinimap(canvas, run);
        }
        return image;
    };
    EXPECT_EQ(minimapWith("Effect=Xp Value=1"), minimapWith("Effect=Magnet Chance=0"));
    EXPECT_NE(minimapWith("Effect=Magnet"), minimapWith("Effect=Magnet Chance=0"));
}

TEST(DropPicture, BlinksOnlyBeforeItExpires) {
    Studio studio(yardWithDrop("Effect=Magnet LifetimeSec=5", 6));
    const auto dimmestShare = [&] {
        std::vector<int> values;
        for (int frame = 0; frame < 4; ++frame) {
            studio.step(5);
            const Picture picture = studio.draw([&](const preview::Brush& brush) { addOrbs(studio.run, true, brush); });
            values.push_back(countPoints([&](Vec2 point) { return picture.at(point).value() > 128; }));
        }
        return static_cast<double>(std::ranges::min(values)) / std::ranges::max(values);
    };
    EXPECT_GT(dimmestShare(), 0.7);
    studio.step(150);
    EXPECT_LT(dimmestShare(), 0.1);
}

TEST(DropPicture, ABombIsNamedAndHeardAndFlashesUnlessFlashesAreOff) {
    Studio studio(yardWithDrop("Effect=Damage Value=1 Name=Boom", 1));
    studio.stepUntil<event::Pickup>();
    EXPECT_EQ(studio.presentation.notices().captions().at(0).text, "Boom");
    EXPECT_GT(studio.scene().at({14, 8}).value(), 128);
    studio.presentation.setOptions({.shake = false, .flashes = false});
    EXPECT_FALSE(studio.scene().isLit({14, 8}));

    std::vector<float> samples(16000);
    studio.presentation.mixer().render(samples, 8000);
    EXPECT_GT(std::ranges::max(std::vector(samples.begin() + 4000, samples.end())), 0.02) << "After 0.25 s";
}

TEST(DropPicture, AFreezeColoursTheEdgesWhileItLasts) {
    Studio studio(yardWithDrop("Effect=Status StatusId=Ice", 1));
    studio.stepUntil<event::Pickup>();
    EXPECT_THAT(studio.presentation.notices().captions().at(0).text.toStdString(), testing::HasSubstr("Ice"));
    studio.step(100);
    EXPECT_GT(studio.scene().at({14, 8}).blue(), 100);
    studio.step(100);
    EXPECT_FALSE(studio.scene().isLit({14, 8}));
}

TEST(CameraView, NeverShowsMoreThanTheSettingsAndAllOfItWhereShotsBounce) {
    const preview::Presentation presentation;
    for (const QSize view : {QSize(30, 17), QSize(9, 16), QSize(60, 20)}) {
        for (const std::string motion : {"Straight", "Bounce"}) {
            const hs::Run run =
                yard({{"Weapon", weaponWith("Motion=" + motion)}}, {{"Post", {3, 0}}},
                     QStringLiteral("ViewWidth,%1\nViewHeight,%2").arg(view.width()).arg(view.height()).toStdString());
            for (const QSize size : {QSize(280, 170), QSize(500, 900), QSize(1280, 720), QSize(3440, 1440)}) {
                const preview::Camera camera(run, presentation, 1, size, 1);
                const QSizeF hidden = QSizeF(view) - camera.viewPx.size() / camera.pixelsPerMetre;
                EXPECT_GE(std::min(hidden.width(), hidden.height()), 0);
                EXPECT_TRUE(motion != "Bounce" || std::max(hidden.width(), hidden.height()) <= 0.5);
            }
        }
    }
}

TEST(CameraView, BarsHideWhatIsBeyondIt) {
    Studio studio(yard({}, {{"Post", {7, 0}}, {"Post", {-10, 0}}}, "ViewWidth,16"));
    studio.step(10);
    const Picture picture = studio.scene();
    EXPECT_NE(picture.at({7, 0}), picture.at({7, 3}));
    EXPECT_EQ(picture.at({-10, 0}), picture.at({-10, 3}));
}

TEST(CameraView, AFullHdScreenHasNoBars) {
    const preview::Camera camera(yard({}, {{"Post", {7, 0}}}), preview::Presentation(), 1, {1920, 1080}, 1);
    EXPECT_EQ(camera.viewPx, QRectF(0, 0, 1920, 1080));
    EXPECT_EQ(camera.pixelsPerMetre, 1920 / 30);
}

} // namespace
} // namespace hs::test
