#include "preview/render/scene_layers.h"

#include <QtMath>

#include <cmath>

namespace hs::preview {
namespace {

void addChain(const Brush& brush, Vec2 from, Vec2 to) {
    const int links = std::min(80, static_cast<int>(length(to - from) / 0.24F));
    for (int i = 0; i < links; ++i) {
        const Vec2 at = between(from, to, static_cast<float>(i) / static_cast<float>(links));
        brush.disc(at, 0.11, QColor(26, 20, 38), 1);
        brush.disc(at, 0.065, QColor(196, 200, 222), 1);
    }
}

void addEyes(const BossFight& fight, const Monster& body, const Pose& pose, const Brush& brush) {
    const double metres = body.radius * spritePerRadius;
    const Vec2 turn{toFloat(std::cos(pose.turnRad)), toFloat(std::sin(pose.turnRad))};
    const float side = pose.size.width() < 0 ? -1 : 1;
    for (const double eye : {-0.5, 0.5}) {
        const Vec2 offset{toFloat((fight.boss.eyeX + eye * fight.boss.eyeGap - 0.5) * metres * pose.size.width()),
                          toFloat((fight.boss.eyeY - 0.5) * metres * pose.size.height())};
        const Vec2 at = pose.middle(body.radius) + rotated(offset, turn);
        if (fight.look.eyeBeams) {
            const Vec2 along =
                normalized({side, toFloat(0.1 * std::sin(brush.camera.tick * 0.05) - 0.16 * eye * side)});
            for (const float reach : {1.2F, 2.1F, 3.0F}) { // Overlaid, so that it fades with distance.
                brush.sprite("beam", at + along * (reach / 2), 1,
                             {.size = {reach, 0.16},
                              .turnRad = angleOf(along),
                              .tint = QColor(255, 40, 30),
                              .opacity = 0.45,
                              .glows = true});
            }
        }
        if (fight.look.redEyes) {
            brush.glow(at, metres * 0.42, QColor(255, 20, 10), 1);
            brush.disc(at, metres * 0.04, QColor(255, 40, 30), 1);
            brush.disc(at, metres * 0.016, QColor(255, 220, 200), 1);
        }
    }
}

} // namespace

void addFloorLook(const Run& run, const ScreenEffects& effects, const Brush& brush) {
    const Camera& camera = brush.camera;
    if (effects.dimming > 0.01) {
        brush.cover(brush.atlas.white(), QColor(8, 4, 18), effects.dimming);
    }
    if (effects.floorCracks < 0.01) {
        return;
    }
    const Terrain terrain = run.terrain();
    const Cell middle = terrain.cellAt(run.state().player.position);
    const QSize reach = camera.sizePx / (2 * camera.pixelsPerMetre) + QSize(3, 3);
    for (int y = middle.y - reach.height(); y <= middle.y + reach.height(); ++y) {
        for (int x = middle.x - reach.width(); x <= middle.x + reach.width(); ++x) {
            const std::uint64_t roll = Hasher().add(x, y).value();
            if (roll % 17 != 0 || terrain.kindAt({x, y}) != CellKind::Open) {
                continue;
            }
            const Vec2 at = terrain.cornerOf({x, y}) + Vec2{0.5F, 0.5F};
            const auto turn = static_cast<double>(roll % 628) / 100;
            const double metres = 1.6 + static_cast<double>(roll % 13) / 10;
            const double heat = effects.floorCracks * (0.75 + 0.25 * std::sin(camera.tick * 0.06 + turn));
            brush.glow(at, metres * 1.3, QColor(255, 90, 20), 0.22 * heat);
            brush.sprite("crack", at, metres,
                         {.size = {1, 0.8}, .turnRad = turn, .tint = QColor(255, 150, 50), .opacity = 0.55 * heat});
        }
    }
}

void addBehindBoss(const BossFight& fight, const Monster& body, const Pose& pose, const Brush& brush) {
    if (!fight.look.aura && !isInPose(currentStrike(fight), StepPose::Rage)) {
        return;
    }
    const Vec2 middle = pose.middle(body.radius);
    const double rage = isInPose(currentStrike(fight), StepPose::Rage) ? 1.5 : 1;
    brush.glow(middle, body.radius * 8 * rage, QColor(255, 24, 16), 0.9);
    for (int i = -2; i <= 2; ++i) {
        const double flicker = 1 + 0.14 * std::sin(brush.camera.tick * 0.3 + i * 2.1);
        brush.sprite(
            "flame",
            middle + Vec2{0.5F * static_cast<float>(i), 0.22F * static_cast<float>(i * i) - 0.55F} * body.radius,
            body.radius * (3.4 - 0.3 * i * i) * rage,
            {.size = {1, flicker}, .turnRad = 0.22 * i, .tint = QColor(255, 36, 24), .opacity = 0.5, .glows = true});
    }
}

void addBeforeBoss(const BossFight& fight, const Monster& body, const Pose& pose, const Brush& brush) {
    const double tick = brush.camera.tick;
    const Vec2 middle = pose.middle(body.radius);
    const Strike* strike = currentStrike(fight);
    addEyes(fight, body, pose, brush);
    if (body.shielded) {
        brush.disc(middle, body.radius * 1.9, QColor(255, 240, 200), 0.22);
        brush.ring(middle, body.radius * 1.9, QColor(255, 240, 200), 0.9);
    }
    for (int i = 0; i < 3; ++i) {
        if (isOpen(strike)) {
            const Vec2 orbit = direction(tick / 70 + i / 3.0);
            brush.sprite("spark", middle + Vec2{orbit.x * 0.8F, orbit.y * 0.2F - 1.6F} * body.radius, 0.55,
                         {.turnRad = tick * 0.1, .tint = QColor(255, 224, 110)});
        } else if (isInPose(strike, StepPose::Roar) || isInPose(strike, StepPose::Rage)) {
            const double ripple = std::fmod(tick / 30 + i / 3.0, 1);
            brush.ring(middle, body.radius * (1.2 + 3 * ripple), Qt::white, 0.7 * (1 - ripple));
        }
    }
    const std::optional<Vec2> ball = ballPosition(fight, body, tick, brush.camera.blend);
    if (!ball) {
        return;
    }
    const double radius = fight.boss.ballRadius;
    const bool isAloft =
        isInPose(strike, StepPose::Toss) || (strike != nullptr && strike->step.place == StepPlace::Player);
    if (fight.boss.holdsBall && !isAloft) {
        addChain(brush, middle + Vec2{toFloat(pose.size.width()) * body.radius, 0}, *ball);
    }
    if (fight.look.burningBall) {
        brush.glow(*ball, radius * 8, QColor(255, 120, 20), 0.8);
        brush.sprite("flame", *ball - Vec2{0, toFloat(radius)}, radius * 4.6,
                     {.size = {1, 1 + 0.15 * std::sin(tick * 0.5)}, .tint = QColor(255, 150, 40)});
    }
    brush.sprite(
        fight.boss.ballSprite, *ball, radius * 2.9,
        {.turnRad = ball->x * 1.5, .tint = fight.look.burningBall ? QColor(255, 190, 150) : QColor(Qt::white)});
}

} // namespace hs::preview
