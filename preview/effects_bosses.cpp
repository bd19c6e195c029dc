// The particles of bosses' phases.
#include "preview/effects.h"
#include "preview/render/boss_art.h"

#include <algorithm>

namespace hs::preview {

void Effects::observeBosses(const Run& run) {
    constexpr double easing = 0.04; // Of the way that is left, each tick.
    const RunState& state = run.state();
    Mood wanted;
    for (const BossFight& fight : state.bosses) {
        if (const Monster* body = state.findMonster(fight.monster)) {
            wanted = {std::max(wanted.dimming, fight.look.dimming), fight.look.floorCracks ? 1 : wanted.floorCracks,
                      std::max(wanted.vignette, fight.look.vignette)};
            addPhaseParticles(state, fight, *body);
        }
    }
    for (double Mood::* part : {&Mood::dimming, &Mood::floorCracks, &Mood::vignette}) {
        mood_.*part += (wanted.*part - mood_.*part) * (state.setup.rehearsal() && state.tick <= 1 ? 1 : easing);
    }
    shakeMetres_ *= 0.92;
}

void Effects::addPhaseParticles(const RunState& state, const BossFight& fight, const Monster& body) {
    using Kind = Effect::Kind;
    const Tick now = state.tick;
    const PhaseLook& look = fight.look;
    const auto within = [&](Vec2 middle, float across, float down) {
        return middle + Vec2{random_.between(-across, across), random_.between(-down, down)};
    };
    if (look.smoke && now % 4 == 0 && !body.airborne) {
        add({Kind::Smoke, within(body.position + Vec2{0, -body.radius}, body.radius, body.radius),
             within({0, -2.4F}, 0.6F, 0.5F), body.radius * 1.9F, 1.5F, QColor(10, 8, 14)},
            now);
    }
    if (look.dust && now % 3 == 0) {
        add({Kind::Mote, within(state.player.position, 13, 9), within({1.2F, 0.3F}, 0.5F, 0.4F),
             random_.between(0.25F, 0.5F), 3, QColor(226, 206, 170)},
            now);
    }
    if (look.fallingStones && now % 14 == 0) {
        add({Kind::Stone, within(state.player.position, 12, 8), {}, random_.between(0.35F, 0.75F), 1.5F}, now);
    }
    if (look.walkCracks && !body.airborne && length(body.position - lastCrack_) > body.radius) {
        lastCrack_ = body.position;
        add({Kind::Crack, body.position + Vec2{0, body.radius * 0.6F}, random_.anyDirection(), body.radius * 1.9F, 4,
             QColor(14, 8, 12)},
            now);
    }
    if (const std::optional<Vec2> ball = ballPlace(fight, body, now, 1)) {
        const float radius = toFloat(fight.boss.ballRadius);
        if (look.ballTrail) {
            add({Kind::Trail, *ball, {}, radius * 1.15F, 0.3F, QColor(255, 30, 30)}, now);
        }
        if (look.burningBall && now % 4 == 0) {
            add({Kind::Spark, within(*ball, radius, radius), within({0, -3}, 1, 1), 0.45F, 0.6F, QColor(255, 170, 50)},
                now);
        }
    }
}

void Effects::addImpact(const event::Impact& impact, Tick now) {
    shakeMetres_ = std::max<double>(shakeMetres_, impact.shake);
    if (impact.radius > 0) {
        add({Effect::Kind::Blast, impact.position, {}, impact.radius, 0.3F, QColor(255, 226, 190)}, now);
        add({Effect::Kind::Crack, impact.position, random_.anyDirection(), std::min(3.5F, impact.radius * 1.4F), 1.5F,
             QColor(14, 8, 12)},
            now);
        burst(impact.position, QColor(226, 206, 170), 10, now);
    }
}

} // namespace hs::preview
