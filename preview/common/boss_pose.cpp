#include "preview/common/boss_pose.h"

#include <cmath>

namespace hs::preview {
namespace {

using Stage = Strike::Stage;

constexpr float skyHeight = 14;

float arch(float progress) {
    return 4 * progress * (1 - progress);
}

Vec2 up(float metres) {
    return {0, -metres};
}

} // namespace

const Strike* currentStrike(const BossFight& fight) {
    return fight.isBusy && !fight.strikes.empty() ? &fight.strikes.back() : nullptr;
}

bool isInPose(const Strike* strike, StepPose pose) {
    return strike != nullptr && strike->step.kind == StepKind::Windup && strike->step.pose == pose;
}

bool isOpen(const Strike* strike) {
    return strike != nullptr && (strike->step.kind == StepKind::Recover || strike->stage == Stage::Open);
}

Pose poseOf(const BossFight& fight, const Monster& body, Pose walking, double tick) {
    const Strike* strike = currentStrike(fight);
    if (strike == nullptr) {
        return walking;
    }
    const double side = body.heading.x < 0 ? -1 : 1;
    const float t = strike->progress(tick);
    const StepKind kind = strike->step.kind;
    const auto posed = [&](double wider, double taller, double lean, Vec2 shift = {}) {
        return Pose{walking.at + shift, {side * (1 + wider), 1 + taller}, side * lean};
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

std::optional<Vec2> ballPosition(const BossFight& fight, const Monster& body, double tick, float blend) {
    const Strike* strike = currentStrike(fight);
    const Vec2 at = between(body.previous, body.position, blend);
    const float t = strike != nullptr ? strike->progress(tick) : 0;
    if (fight.ball) {
        return between(fight.ball->previous, fight.ball->position, blend) +
               up(strike != nullptr && strike->stage == Stage::Hop ? 2 * arch(t) : 0);
    }
    const float side = body.heading.x < 0 ? -1 : 1;
    const Vec2 rest = poseOf(fight, body, {at}, tick).at +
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

} // namespace hs::preview
