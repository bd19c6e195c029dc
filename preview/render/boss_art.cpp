#include "preview/render/boss_art.h"

#include <QtMath>

#include <cmath>

namespace hs::preview {
namespace {

using Stage = Strike::Stage;

constexpr float skyHeight = 14;

const Strike* currentStrike(const BossFight& fight) {
    return fight.isBusy && !fight.strikes.empty() ? &fight.strikes.back() : nullptr;
}

bool isInPose(const Strike* strike, StepPose pose) {
    return strike != nullptr && strike->step.kind == StepKind::Windup && strike->step.pose == pose;
}

bool isOpen(const Strike* strike) {
    return strike != nullptr && (strike->step.kind == StepKind::Recover || strike->stage == Stage::Open);
}

float arch(float progress) {
    return 4 * progress * (1 - progress);
}

Vec2 up(float metres) {
    return {0, -metres};
}

Vec2 between(Vec2 from, Vec2 to, float share) {
    return from + (to - from) * share;
}

void addChain(const Brush& brush, Vec2 from, Vec2 to) {
    const int links = std::min(80, static_cast<int>(length(to - from) / 0.24F));
    for (int i = 0; i < links; ++i) {
        const Vec2 at = between(from, to, static_cast<float>(i) / static_cast<float>(links));
        brush.disc(at, 0.11, QColor(26, 20, 38), 1);
        brush.disc(at, 0.065, QColor(196, 200, 222), 1);
    }
}

void addEyes(const BossFight& fight, const Monster& body, const Stance& stance, const Brush& brush) {
    const double metres = body.radius * spritePerRadius;
    const Vec2 turn{toFloat(std::cos(stance.turnRad)), toFloat(std::sin(stance.turnRad))};
    const float side = stance.size.width() < 0 ? -1 : 1;
    for (const double eye : {-0.5, 0.5}) {
        const Vec2 offset{toFloat((fight.boss.eyeX + eye * fight.boss.eyeGap - 0.5) * metres * stance.size.width()),
                          toFloat((fight.boss.eyeY - 0.5) * metres * stance.size.height())};
        const Vec2 at = stance.middle(body.radius) + rotated(offset, turn);
        if (fight.look.eyeBeams) {
            const Vec2 along =
                normalized({side, toFloat(0.1 * std::sin(brush.camera.tick * 0.05) - 0.16 * eye * side)});
            for (const float reach : {1.2F, 2.1F, 3.0F}) { // Overlaid, so that it fades with distance.
                brush.put(brush.atlas.sprite("beam"), at + along * (reach / 2), 1,
                          {.size = {reach, 0.16},
                           .turnRad = angleOf(along),
                           .tint = QColor(255, 40, 30),
                           .opacity = 0.45,
                           .glows = true});
            }
        }
        if (fight.look.redEyes) {
            brush.put(brush.atlas.sprite("glow"), at, metres * 0.42, {.tint = QColor(255, 20, 10), .glows = true});
            brush.disc(at, metres * 0.04, QColor(255, 40, 30), 1);
            brush.disc(at, metres * 0.016, QColor(255, 220, 200), 1);
        }
    }
}

} // namespace

Stance stanceOf(const BossFight& fight, const Monster& body, Stance walking, double tick) {
    const Strike* strike = currentStrike(fight);
    if (strike == nullptr) {
        return walking;
    }
    const double side = body.heading.x < 0 ? -1 : 1;
    const float t = strike->progress(tick);
    const StepKind kind = strike->step.kind;
    const auto posed = [&](double wider, double taller, double lean, Vec2 shift = {}) {
        return Stance{walking.at + shift, {side * (1 + wider), 1 + taller}, side * lean};
    };
    const Vec2 tremble{toFloat(0.06 * std::sin(tick * 1.9)), 0};
    if (isOpen(strike)) {
        return posed(0.05, -0.1 + 0.02 * std::sin(tick * 0.2), 0.16);
    }
    if (isInPose(strike, StepPose::Roar) || isInPose(strike, StepPose::Rage)) {
        return posed(0.1 * arch(t), 0.2 * arch(t), -0.15, tremble);
    }
    if (isInPose(strike, StepPose::Crouch) || (kind == StepKind::Leap && strike->stage == Stage::Windup)) {
        return posed(0.2 * std::sqrt(t), -0.3 * std::sqrt(t), 0, tremble * t);
    }
    if (kind == StepKind::Leap) {
        return posed(-0.08, 0.12, 0, up(4 * arch(t)));
    }
    if (strike->stage == Stage::Windup || kind == StepKind::Windup) {
        return posed(0, 0.06 * t, -0.2 * t, tremble * (t / 2));
    }
    return posed(0.04, -0.04, kind == StepKind::Dash || kind == StepKind::Slide ? 0.3 : 0.14 * (1 - t));
}

std::optional<Vec2> ballPlace(const BossFight& fight, const Monster& body, double tick, float blend) {
    const Strike* strike = currentStrike(fight);
    const Vec2 at = between(body.previous, body.position, blend);
    const float t = strike != nullptr ? strike->progress(tick) : 0;
    if (fight.ball) {
        return between(fight.ball->previous, fight.ball->position, blend) +
               up(strike != nullptr && strike->stage == Stage::Hop ? 2 * arch(t) : 0);
    }
    const float side = body.heading.x < 0 ? -1 : 1;
    const Vec2 rest = stanceOf(fight, body, {at}, tick).at +
                      Vec2{side * (body.radius * 1.55F + toFloat(fight.boss.ballRadius)), body.radius * 0.5F};
    const Vec2 overhead = at + up(body.radius * 2.8F);
    const bool windsUp = strike != nullptr && strike->stage == Stage::Windup;
    if (isInPose(strike, StepPose::Toss)) {
        return between(rest, at + up(skyHeight), t * t);
    }
    if (strike != nullptr && strike->step.kind == StepKind::Throw) {
        return overhead + Vec2{toFloat(std::cos(tick * 0.35)), toFloat(std::sin(tick * 0.35)) * 0.35F} * body.radius;
    }
    const bool strikesArea = strike != nullptr && strike->step.kind == StepKind::Area;
    if (strikesArea && strike->step.place == StepPlace::Player) {
        return strike->centre + up(windsUp ? skyHeight * (1 - t * t * t) : 0);
    }
    if (!fight.boss.holdsBall) {
        return std::nullopt;
    }
    if (strikesArea && strike->step.swing != StepSwing::None) {
        const double turns = (strike->step.swing == StepSwing::Clockwise ? 1 : -1) * ((windsUp ? 0 : t) - 0.5) *
                             strike->step.arcDeg / 360;
        const Vec2 swung =
            strike->centre + rotated(strike->heading, direction(turns)) * toFloat(strike->step.radius * 0.8);
        return between(rest, swung, windsUp ? std::min(1.0F, 2 * t) : 1);
    }
    if (strikesArea) {
        return !windsUp    ? strike->centre
               : t < 0.85F ? between(rest, overhead, std::min(1.0F, 2 * t))
                           : between(overhead, strike->centre, (t - 0.85F) / 0.15F);
    }
    return rest;
}

void addFloorLook(const Run& run, const Effects& effects, const Brush& brush) {
    const Effects::Mood& mood = effects.mood();
    const Camera& camera = brush.camera;
    if (mood.dimming > 0.01) {
        brush.cover(brush.atlas.white(), QColor(8, 4, 18), mood.dimming);
    }
    if (mood.floorCracks < 0.01) {
        return;
    }
    const Terrain terrain = run.terrain();
    const Cell middle = terrain.cellAt(run.state().player.position);
    const QSize reach = camera.sizePx / (2 * camera.pixelsPerMetre) + QSize(3, 3);
    for (int y = middle.y - reach.height(); y <= middle.y + reach.height(); ++y) {
        for (int x = middle.x - reach.width(); x <= middle.x + reach.width(); ++x) {
            const std::uint64_t roll = Hasher().add(x, y).value();
            if (roll % 17 != 0 || terrain.footingAt({x, y}) != Footing::Open) {
                continue;
            }
            const Vec2 at = terrain.cornerOf({x, y}) + Vec2{0.5F, 0.5F};
            const auto turn = static_cast<double>(roll % 628) / 100;
            const double metres = 1.6 + static_cast<double>(roll % 13) / 10;
            const double heat = mood.floorCracks * (0.75 + 0.25 * std::sin(camera.tick * 0.06 + turn));
            brush.put(brush.atlas.sprite("glow"), at, metres * 1.3,
                      {.tint = QColor(255, 90, 20), .opacity = 0.22 * heat, .glows = true});
            brush.put(brush.atlas.sprite("crack"), at, metres,
                      {.size = {1, 0.8}, .turnRad = turn, .tint = QColor(255, 150, 50), .opacity = 0.55 * heat});
        }
    }
}

void addScreenLook(const Effects& effects, const Brush& brush) {
    if (effects.mood().vignette > 0.01) {
        const QRectF uv = brush.atlas.sprite("vignette");
        brush.cover(uv.marginsRemoved(QMarginsF() + uv.width() / 50), QColor(220, 10, 10), effects.mood().vignette);
    }
}

void addBehindBoss(const BossFight& fight, const Monster& body, const Stance& stance, const Brush& brush) {
    if (!fight.look.aura && !isInPose(currentStrike(fight), StepPose::Rage)) {
        return;
    }
    const Vec2 middle = stance.middle(body.radius);
    const double rage = isInPose(currentStrike(fight), StepPose::Rage) ? 1.5 : 1;
    brush.put(brush.atlas.sprite("glow"), middle, body.radius * 8 * rage,
              {.tint = QColor(255, 24, 16), .opacity = 0.9, .glows = true});
    for (int i = -2; i <= 2; ++i) {
        const double flicker = 1 + 0.14 * std::sin(brush.camera.tick * 0.3 + i * 2.1);
        brush.put(
            brush.atlas.sprite("flame"),
            middle + Vec2{0.5F * static_cast<float>(i), 0.22F * static_cast<float>(i * i) - 0.55F} * body.radius,
            body.radius * (3.4 - 0.3 * i * i) * rage,
            {.size = {1, flicker}, .turnRad = 0.22 * i, .tint = QColor(255, 36, 24), .opacity = 0.5, .glows = true});
    }
}

void addBeforeBoss(const BossFight& fight, const Monster& body, const Stance& stance, const Brush& brush) {
    const double tick = brush.camera.tick;
    const Vec2 middle = stance.middle(body.radius);
    const Strike* strike = currentStrike(fight);
    addEyes(fight, body, stance, brush);
    if (body.shielded) {
        brush.disc(middle, body.radius * 1.9, QColor(255, 240, 200), 0.22);
        brush.ring(middle, body.radius * 1.9, QColor(255, 240, 200), 0.9);
    }
    for (int i = 0; i < 3; ++i) {
        if (isOpen(strike)) {
            const Vec2 orbit = direction(tick / 70 + i / 3.0);
            brush.put(brush.atlas.sprite("spark"), middle + Vec2{orbit.x * 0.8F, orbit.y * 0.2F - 1.6F} * body.radius,
                      0.55, {.turnRad = tick * 0.1, .tint = QColor(255, 224, 110)});
        } else if (isInPose(strike, StepPose::Roar) || isInPose(strike, StepPose::Rage)) {
            const double ripple = std::fmod(tick / 30 + i / 3.0, 1);
            brush.ring(middle, body.radius * (1.2 + 3 * ripple), Qt::white, 0.7 * (1 - ripple));
        }
    }
    const std::optional<Vec2> ball = ballPlace(fight, body, tick, brush.camera.blend);
    if (!ball) {
        return;
    }
    const double radius = fight.boss.ballRadius;
    const bool isAloft =
        isInPose(strike, StepPose::Toss) || (strike != nullptr && strike->step.place == StepPlace::Player);
    if (fight.boss.holdsBall && !isAloft) {
        addChain(brush, middle + Vec2{toFloat(stance.size.width()) * body.radius, 0}, *ball);
    }
    if (fight.look.burningBall) {
        brush.put(brush.atlas.sprite("glow"), *ball, radius * 8,
                  {.tint = QColor(255, 120, 20), .opacity = 0.8, .glows = true});
        brush.put(brush.atlas.sprite("flame"), *ball + up(toFloat(radius)), radius * 4.6,
                  {.size = {1, 1 + 0.15 * std::sin(tick * 0.5)}, .tint = QColor(255, 150, 40)});
    }
    brush.put(brush.atlas.sprite(fight.boss.ballSprite), *ball, radius * 2.9,
              {.turnRad = ball->x * 1.5, .tint = fight.look.burningBall ? QColor(255, 190, 150) : QColor(Qt::white)});
}

} // namespace hs::preview
