#include "core/game/bosses/areas.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace hs {
namespace {

void addLanes(const Strike& strike, Vec2 from, Warning lane, std::vector<Warning>& warnings) {
    lane.to = from;
    for (std::size_t corner = 1; corner < strike.lane.size(); ++corner) {
        lane.from = std::exchange(lane.to, strike.lane[corner]);
        if (lane.from != lane.to) {
            warnings.push_back(lane);
        }
        lane.progress = 0;
        lane.landsAt += tickAt(strike.step.durationSec * length(lane.to - lane.from) / strike.step.distance);
    }
}

} // namespace

std::vector<Vec2> laneFrom(const Terrain& terrain, Vec2 from, Vec2 heading, float distance, float radius, int bounces) {
    constexpr float stride = 0.05F;
    std::vector<Vec2> corners{from};
    float travelled = terrain.hasWalls() ? 0 : distance;
    while (travelled < distance) {
        const Vec2 ahead = corners.back() + heading * (travelled + stride);
        const Vec2 normal =
            terrain.fits(ahead, radius) ? Vec2{} : normalized(terrain.slide(ahead, {}, radius) - ahead, -heading);
        if (dot(normal, heading) > -0.016F) { // Grazing a wall is no bounce, as in StrikePlayer::isDeflected.
            travelled += stride;
            continue;
        }
        corners.push_back(corners.back() + heading * travelled);
        if (bounces-- <= 0) {
            return corners;
        }
        heading -= normal * (2 * dot(heading, normal));
        travelled = 0;
    }
    corners.push_back(corners.back() + heading * distance);
    return corners;
}

Warning wholeArea(const Strike& strike) {
    const BossStepRow& step = strike.step;
    using Kind = Warning::Kind;
    return {.from = strike.centre,
            .to = strike.centre,
            .radius = toFloat(step.radius),
            .kind = step.kind == StepKind::Pull ? Kind::Pull
                    : step.damageFactor == 0    ? Kind::Push
                    : step.isJumpable()         ? Kind::Jumpable
                                                : Kind::Hit,
            .heading = strike.heading,
            .arcDeg = step.kind == StepKind::Area || step.kind == StepKind::Grab ? toFloat(step.arcDeg) : 360};
}

Warning areaOnTick(const Strike& strike, Tick tick) {
    const BossStepRow& step = strike.step;
    const float before = strike.until > strike.since ? strike.progress(tick - 1) : 0;
    const float now = strike.progress(tick);
    Warning area = wholeArea(strike);
    area.progress = 1;
    area.landsAt = tick;
    if (step.kind == StepKind::Shockwave) {
        area.innerRadius = std::max(0.0F, area.radius * before - toFloat(step.width));
        area.radius *= now;
    } else if (step.kind == StepKind::Area && step.swing != StepSwing::None) {
        const double side = step.swing == StepSwing::Clockwise ? 1 : -1;
        area.heading = rotated(area.heading, direction(side * (before + now - 1) / 2 * step.arcDeg / 360));
        area.arcDeg *= now - before;
    }
    return area;
}

void addBossWarnings(const RunState& state, std::vector<Warning>& warnings) {
    using Stage = Strike::Stage;
    for (const BossFight& fight : state.bosses) {
        const Monster* body = state.findMonster(fight.monster);
        if (body == nullptr) {
            continue;
        }
        for (const Strike& strike : fight.strikes) {
            const StepKind kind = strike.step.kind;
            const bool isActive = strike.stage == Stage::Active;
            if ((!strike.step.isAttack() && kind != StepKind::Pull) ||
                (!isActive && strike.stage != Stage::Windup && strike.stage != Stage::Hop)) {
                continue;
            }
            Warning area = wholeArea(strike);
            area.progress = isActive ? 1 : strike.progress(state.tick);
            area.landsAt = isActive ? state.tick : strike.until;
            if (kind == StepKind::Dash || kind == StepKind::Throw) {
                area.radius = kind == StepKind::Dash ? body->radius : toFloat(fight.boss.ballRadius);
                addLanes(strike, kind == StepKind::Throw && fight.ball ? fight.ball->position : body->position, area,
                         warnings);
            } else if (kind == StepKind::Leap) {
                area.progress = isActive ? strike.progress(state.tick) : 0;
                area.landsAt = strike.until + (isActive ? 0 : tickAt(strike.step.durationSec));
                warnings.push_back(area);
            } else {
                warnings.push_back(isActive && kind == StepKind::Shockwave ? areaOnTick(strike, state.tick) : area);
            }
        }
    }
}

bool bossesThreaten(const RunState& state) {
    return std::ranges::any_of(state.bosses, [](const BossFight& fight) {
        return std::ranges::any_of(fight.strikes, std::mem_fn(&Strike::threatens));
    });
}

} // namespace hs
