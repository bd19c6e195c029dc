#include "core/game/bosses/strikes.h"

#include "core/base/limits.h"
#include "core/game/bosses/areas.h"
#include "core/game/player/player.h"

#include <algorithm>

namespace hs {
namespace {

using Stage = Strike::Stage;

class StrikePlayer {
public:
    StrikePlayer(const BossContext& context, Strike& strike)
        : world_(context.world), state_(context.world.state), player_(state_.player), fight_(context.fight),
          body_(context.body), strike_(strike), step_(strike.step) {}

    void begin() {
        const Vec2 toPlayer = normalized(player_.position - body_.position, fight_.heading);
        const bool aims = step_.kind != StepKind::Windup && step_.kind != StepKind::Recover &&
                          step_.kind != StepKind::Leap && step_.kind != StepKind::Summon;
        strike_.heading =
            aims ? rotated(step_.aim == StepAim::Player ? toPlayer : fight_.heading, direction(step_.turnDeg / 360))
                 : toPlayer;
        fight_.heading = aims ? strike_.heading : fight_.heading;
        body_.heading = step_.kind == StepKind::Recover ? body_.heading : strike_.heading;
        strike_.centre = firstCentre();
        strike_.bouncesLeft = step_.bounces;
        strike_.threat = {++fight_.lastThreat.serial, fight_.lastThreat.cuedAt};
        predictLane(body_.position);
        enter(Stage::Windup, step_.hasWindup() ? tickAt(step_.windupSec) : 0);
        if (step_.isAttack() && strike_.until > state_.tick) {
            world_.events.emplace_back(event::Warn{});
        }
    }

    void advance() {
        if (strike_.stage == Stage::Windup && isDue()) {
            land();
        }
        switch (strike_.stage) {
        case Stage::Active: return act();
        case Stage::Hop: return hop();
        case Stage::Recall: return recall();
        case Stage::Hold: return hold();
        case Stage::Open: return finishIfDue();
        default: return;
        }
    }

private:
    bool isDue() const { return state_.tick >= strike_.until; }
    bool hasMoved() const { return state_.tick > strike_.since; }
    float ballRadius() const { return toFloat(fight_.boss.ballRadius); }
    Tick flightTicks() const { return tickAt(std::max(step_.durationSec, step_.distance / limits::bodySpeed)); }
    float flightSpeed() const { return toFloat(step_.distance / secondsAt(flightTicks())); }

    void enter(Stage stage, Tick ticks) {
        strike_.stage = stage;
        strike_.since = state_.tick;
        strike_.until = state_.tick + ticks;
    }

    void finishIfDue() {
        if (isDue()) {
            strike_.stage = Stage::Done;
            if (!step_.lingers() && (step_.isAttack() || step_.kind == StepKind::Recover)) {
                fight_.lastThreat.cuedAt = state_.tick;
            }
        }
    }

    Vec2 firstCentre() const {
        const bool isPlaced =
            step_.kind == StepKind::Area || step_.kind == StepKind::Shockwave || step_.kind == StepKind::Pull;
        if (!isPlaced && step_.kind != StepKind::Grab) {
            return step_.kind == StepKind::Leap ? player_.position : body_.position;
        }
        const StepPlace place = isPlaced ? step_.place : StepPlace::Boss;
        return (place == StepPlace::Boss     ? body_.position
                : place == StepPlace::Player ? player_.position
                                             : fight_.lastCentre) +
               strike_.heading * toFloat(step_.offset);
    }

    void predictLane(Vec2 from) {
        if (step_.kind == StepKind::Dash || step_.kind == StepKind::Throw) {
            strike_.lane = laneFrom(world_.terrain, from, strike_.heading, toFloat(step_.distance),
                                    step_.kind == StepKind::Dash ? body_.radius : ballRadius(), strike_.bouncesLeft);
        }
    }

    /// The preview turns this event into camera shake, sound and dust.
    void reportImpact(Vec2 at, bool hitsGround) {
        world_.events.emplace_back(
            event::Impact{at, hitsGround ? toFloat(step_.radius) : 0, toFloat(step_.shake), step_.sound});
    }

    void land() {
        const bool flies =
            step_.kind == StepKind::Slide || step_.kind == StepKind::Dash || step_.kind == StepKind::Throw;
        enter(Stage::Active, flies ? flightTicks() : tickAt(step_.durationSec * step_.timeFactor(fight_.phase)));
        if (step_.lingers() && step_.isAttack()) {
            fight_.lastThreat.cuedAt = state_.tick;
        }
        if (step_.kind != StepKind::Leap && step_.kind != StepKind::Grab) {
            reportImpact(strike_.centre, step_.kind == StepKind::Area && step_.swing == StepSwing::None);
        }
        switch (step_.kind) {
        case StepKind::Throw: fight_.ball = Ball{body_.position, body_.position, {}}; break;
        case StepKind::Area: fight_.lastCentre = strike_.centre; break;
        case StepKind::Grab: grab(); break;
        case StepKind::Leap:
            fight_.takeOff = body_.position;
            body_.drive.reset();
            body_.flying = false;
            body_.airborne = true;
            break;
        case StepKind::Summon:
            state_.summons.push_back(
                {body_.id, step_,
                 fight_.random.wholeBetween(step_.count, std::max(step_.count, step_.countMax.value_or(0)))});
            break;
        default: break;
        }
    }

    void act() {
        switch (step_.kind) {
        case StepKind::Slide: slide(); break;
        case StepKind::Dash: dash(); break;
        case StepKind::Throw: return fly();
        case StepKind::Pull: pull(); break;
        case StepKind::Leap: leap(); break;
        case StepKind::Area:
        case StepKind::Shockwave:
            // An area that hits all at once no longer hits on its last tick, on which the next step begins.
            if (!isDue() || !hasMoved() || step_.kind == StepKind::Shockwave || step_.swing != StepSwing::None) {
                strikeArea(areaOnTick(strike_, state_.tick));
            }
            break;
        default: break;
        }
        finishIfDue();
    }

    /// The direction of the knockback: straight out of a round area, and diagonally forward out of a lane.
    Vec2 awayFrom(const Warning& area, Vec2 point) const {
        if (area.from == area.to) {
            return normalized(point - area.from, strike_.heading);
        }
        const Vec2 side = perpendicular(strike_.heading);
        return normalized(strike_.heading + (dot(point - area.from, side) < 0 ? -side : side));
    }

    /// Hits the player once, and throws back the other monsters.
    void strikeArea(const Warning& area, float leastShove = 0) {
        const bool jumps = step_.isJumpable() && state_.tick < player_.jumpUntil;
        if (!strike_.hasHit && !jumps && area.gapTo(player_.position) <= player_.radius &&
            (step_.damageFactor == 0 ||
             hurtPlayer(world_, body_.attack * step_.damageFactor, body_.ref(), strike_.threat).isSpent)) {
            strike_.hasHit = true;
            stagger(awayFrom(area, player_.position));
        }
        const float shove = std::max(leastShove, toFloat(step_.knockback));
        for (Monster& other : state_.monsters) {
            if (!other.isBoss && state_.hasEntered(other) && shove > length(other.knock) &&
                area.gapTo(other.position) <= other.radius) {
                other.knock = awayFrom(area, other.position) * shove;
            }
        }
    }

    void stagger(Vec2 away) {
        player_.knock = away * toFloat(step_.knockback);
        player_.stunnedUntil = std::max(player_.stunnedUntil, state_.tick + tickAt(step_.stunSec));
    }

    void slide() {
        const float gap = length(player_.position - body_.position) - body_.radius - player_.radius - body_.standOff;
        const bool nears = dot(strike_.heading, player_.position - body_.position) > 0;
        body_.drive = strike_.heading *
                      (isDue() ? 0 : std::clamp(nears ? gap * ticksPerSec : flightSpeed(), 0.0F, flightSpeed()));
    }

    /// Box2D has bounced the body if its velocity no longer runs along the heading.
    bool isDeflected(Vec2 velocity) const { return hasMoved() && dot(normalized(velocity), strike_.heading) < 0.9995F; }

    void beginLeg(Vec2 from, Vec2 heading) {
        fight_.heading = strike_.heading = heading;
        strike_.threat.serial = ++fight_.lastThreat.serial;
        strike_.hasHit = false;
        --strike_.bouncesLeft;
        predictLane(from);
    }

    void dash() {
        if (hasMoved()) {
            strikeArea({body_.previous, body_.position, body_.radius}, flightSpeed());
        }
        if (const Vec2 velocity = body_.drive.value_or(Vec2{}); isDeflected(velocity)) {
            reportImpact(body_.position, false);
            const bool goesOn = strike_.bouncesLeft > 0;
            beginLeg(body_.position, normalized(velocity, -strike_.heading));
            enter(Stage::Active, goesOn ? flightTicks() : 0);
            body_.heading = goesOn ? strike_.heading : body_.heading;
        }
        body_.rebounds = !isDue();
        body_.drive = strike_.heading * (isDue() ? 0 : flightSpeed());
    }

    void fly() {
        Ball& ball = *fight_.ball;
        if (hasMoved()) {
            strikeArea({ball.previous, ball.position, ballRadius()});
        }
        const bool metWall = ball.velocity && isDeflected(*ball.velocity);
        if (!metWall && !isDue()) {
            ball.velocity = strike_.heading * flightSpeed();
            return;
        }
        world_.events.emplace_back(event::Impact{ball.position, ballRadius() * 2, 0, {}});
        const Vec2 reflected = normalized(ball.velocity.value_or(Vec2{}), -strike_.heading);
        ball.velocity.reset();
        strike_.centre = ball.position;
        if (strike_.bouncesLeft == 0) {
            enter(Stage::Recall, tickAt(step_.recallSec));
        } else if (metWall) {
            beginLeg(ball.position, reflected);
            enter(Stage::Active, flightTicks());
            ball.velocity = reflected * flightSpeed();
        } else {
            beginLeg(ball.position, normalized(player_.position - ball.position, -strike_.heading));
            strike_.threat.cuedAt = state_.tick;
            enter(Stage::Hop, tickAt(step_.windupSec));
            world_.events.emplace_back(event::Warn{});
        }
    }

    void hop() {
        fight_.ball->previous = fight_.ball->position;
        if (isDue()) {
            enter(Stage::Active, flightTicks());
            fly();
        }
    }

    void recall() {
        Ball& ball = *fight_.ball;
        ball.previous = ball.position;
        ball.position = strike_.centre + (body_.position - strike_.centre) * strike_.progress(state_.tick);
        if (isDue()) {
            fight_.ball.reset();
        }
        finishIfDue();
    }

    void pull() {
        const auto drag = [&](Vec2 point, float radius) {
            const Vec2 inward = strike_.centre - point;
            const float gap =
                length(inward) - (step_.place == StepPlace::Boss && step_.offset == 0 ? body_.radius + radius : 0);
            return length(inward) <= step_.radius + radius
                       ? normalized(inward) * std::clamp(gap * ticksPerSec, 0.0F, toFloat(step_.speed))
                       : Vec2{};
        };
        if (isDue()) {
            return;
        }
        player_.pull += drag(player_.position, player_.radius);
        for (Monster& other : state_.monsters) {
            if (const Vec2 velocity = drag(other.position, other.radius);
                !other.isBoss && state_.hasEntered(other) && velocity != Vec2{}) {
                other.knock = velocity;
            }
        }
    }

    /// Only a sideways roll avoids a grab. A roll along its line is caught if it began in reach, despite
    /// invulnerability.
    void grab() {
        const bool rolls = state_.tick < player_.rollUntil;
        const bool isSideways = std::abs(dot(player_.facing, strike_.heading)) < 0.72F; // Diagonals count.
        const Warning cone = wholeArea(strike_);
        const bool isInReach = cone.gapTo(player_.position) <= player_.radius ||
                               (rolls && cone.gapTo(player_.rolledFrom) <= player_.radius);
        if (!isInReach || (rolls && isSideways)) {
            enter(Stage::Open, tickAt(step_.missSec));
            return;
        }
        enter(Stage::Hold, tickAt(step_.durationSec));
        player_.heldUntil = strike_.until;
        player_.stunnedUntil = std::max(player_.stunnedUntil, strike_.until + 1);
        player_.rollUntil = player_.jumpUntil = player_.invulnerableUntil = state_.tick;
        player_.knock = {};
    }

    void hold() {
        const Vec2 hand = body_.position + strike_.heading * (body_.radius + player_.radius);
        player_.pull += (hand - player_.position) * 12;
        if (isDue()) {
            player_.invulnerableUntil = state_.tick;
            hurtPlayer(world_, body_.attack * step_.damageFactor, body_.ref(), strike_.threat);
            stagger(strike_.heading);
            reportImpact(player_.position, true);
        }
        finishIfDue();
    }

    void leap() {
        const Vec2 toPlayer = player_.position - strike_.centre;
        const float stride = hasMoved() ? std::min(length(toPlayer), toFloat(step_.speed) * tickSec) : 0;
        strike_.centre = world_.terrain.slide(strike_.centre, normalized(toPlayer) * stride, body_.radius);
        body_.position = fight_.takeOff + (strike_.centre - fight_.takeOff) * strike_.progress(state_.tick);
        if (isDue()) {
            body_.position = fight_.lastCentre = strike_.centre;
            body_.airborne = false;
            body_.drive = Vec2{};
            reportImpact(strike_.centre, true);
            strikeArea(wholeArea(strike_));
        }
    }

    World& world_;
    RunState& state_;
    Player& player_;
    BossFight& fight_;
    Monster& body_;
    Strike& strike_;
    const BossStepRow& step_;
};

} // namespace

void beginStrike(const BossContext& context, const BossStepRow& step) {
    Strike& strike = context.fight.strikes.emplace_back();
    strike.step = step;
    StrikePlayer player(context, strike);
    player.begin();
    player.advance();
}

void advanceStrike(const BossContext& context, Strike& strike) {
    StrikePlayer(context, strike).advance();
}

} // namespace hs
