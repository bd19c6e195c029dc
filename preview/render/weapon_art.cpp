// What attacks of both sides leave in the world: zones, auras, shots and spirits.
#include "core/base/lists.h"
#include "core/game/combat/layout.h"
#include "core/game/combat/orbits.h"
#include "core/model/rows/monster_row.h"
#include "preview/common/palette.h"
#include "preview/render/scene_layers.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace hs::preview {
namespace {

/// A shot's picture is this many times as wide as its radius. Ours have a margin, so their bodies fit the radius.
constexpr double shotPerRadius = 2.8;

bool isFiery(const RunState& state, const AttackSource& source) {
    const std::string fire = "fire";
    return contains(source.hostile ? state.kinds[source.attacker.kind].tags : state.weapons[source.weapon].stats.tags,
                    fire);
}

/// Flames or bubbles.
void addZoneSurface(const Zone& zone, double radius, const QColor& color, bool burns, double life, const Brush& brush) {
    const double tick = brush.camera.tick;
    for (int i = 0; i < 7; ++i) {
        const Vec2 at = zone.position + direction(i / 6.0 + zone.since * 0.13) * toFloat(i < 6 ? radius * 0.6 : 0);
        if (burns) {
            brush.sprite(
                "flame", at - Vec2{0, 0.15F}, std::min(1.0, radius * 0.7) * life,
                {.size = {1, 1 + 0.2 * std::sin(tick * 0.3 + i * 2.3)}, .tint = color, .opacity = 0.8, .glows = true});
        } else {
            const double swell = std::fmod(tick / 55 + i * 0.37, 1);
            brush.disc(at, std::min(0.25, radius * 0.2) * (0.3 + 0.7 * swell), color.lighter(150),
                       life * std::min(0.6, 3 * (1 - swell)));
        }
    }
}

/// A monster's zone has a toothed red rim, whatever its colour.
void addZone(const RunState& state, const Zone& zone, bool isPlain, const Brush& brush) {
    const double tick = brush.camera.tick;
    const Warning area{zone.position, zone.position, toFloat(partsOf(state, zone.source).radiusOfZone())};
    const double life = std::clamp(std::min((tick - zone.since + 4) / 8, (zone.until - tick + 4) / 20), 0.0, 1.0);
    const QColor color = colorOf(state, zone.source);
    const bool isHostile = zone.source.hostile != nullptr;
    brush.fill(area, color.darker(isHostile ? 150 : 115), (isHostile ? 0.55 : 0.34) * life);
    brush.outline(area, isHostile ? 0.08 : 0.05, isHostile ? QColor(255, 50, 50) : color.lighter(130),
                  (isHostile ? 1 : 0.6) * life);
    if (isPlain) {
        return;
    }
    addZoneSurface(zone, area.radius, color, isFiery(state, zone.source), life, brush);
    const int teeth = isHostile ? std::clamp(static_cast<int>(area.radius * 12), 8, 60) : 0;
    for (int i = 0; i < teeth; ++i) {
        const auto at = [&](double part, float metres) {
            return zone.position + direction((i + part) / teeth + tick / 1200) * metres;
        };
        const Vec2 tip = at(0.35, std::max(area.radius * 0.7F, area.radius - 0.28F));
        brush.patch({at(0, area.radius), at(0.7, area.radius), tip, tip}, QColor(255, 50, 50), life);
    }
}

void addSteadyAura(const HeldWeapon& weapon, Vec2 at, const Brush& brush) {
    const Warning area{at, at, toFloat(weapon.stats.range)};
    const double fresh = std::clamp(weapon.cooldownLeftSec / weapon.stats.cooldownSec, 0.0, 1.0);
    const double pulse = brush.mayFlash ? std::pow(fresh, 3) : 0.3;
    const QColor color = colorOf(weapon.stats, false);
    brush.fill(area, color, 0.12 + 0.14 * pulse);
    brush.outline(area, 0.06, color, 0.5 + 0.4 * pulse);
    for (int i = 0; i < 3; ++i) {
        const double turn = brush.camera.tick / 240 + i / 3.0;
        brush.sector(at, {1, 0}, {area.radius * 0.8, area.radius * 0.8 + 0.05}, {turn, turn + 0.18}, color, 0.35);
    }
}

/// A monster's shot lies on a disc of its size, so that it is never taken for one of the player's.
void addShotSprite(const AttackParts& parts, bool isHostile, Vec2 at, Quad style, const Brush& brush) {
    const QColor color = colorOf(parts, isHostile);
    brush.glow(at, 0.25 + parts.radius * (isHostile ? 4.5 : 3.2), color, (isHostile ? 0.75 : 0.5) * style.opacity);
    if (isHostile) {
        brush.disc(at, parts.radius, color, 0.7 * style.opacity);
    }
    style.tint = parts.sprite == "flame" || parts.sprite == "orb" ? color : style.tint; // These two are white.
    brush.sprite(parts.sprite, at, parts.radius * shotPerRadius, style);
}

/// Faint while it arms, then with a slow light, and blinking in its last second.
void addLying(const RunState& state, const Projectile& shot, const Brush& brush) {
    const AttackParts& parts = partsOf(state, shot.source);
    const bool isHostile = shot.source.hostile != nullptr;
    const QColor color = colorOf(parts, isHostile);
    const double ageSec = std::max(0.0, brush.camera.tick - shot.since) / ticksPerSec;
    if (ageSec < parts.armSec) {
        addShotSprite(parts, isHostile, shot.position, {.opacity = 0.5}, brush);
        brush.sector(shot.position, {0, -1}, {parts.radius * 1.3, parts.radius * 1.3 + 0.06},
                     {0, ageSec / parts.armSec}, color, 0.9);
        return;
    }
    const bool isDue = parts.lifetimeSec.value_or(0) - ageSec < 1;
    const double beat = isDue ? brush.blink(6) : 0;
    brush.outline({shot.position, shot.position, radiusOfImpact(parts)}, 0.04, color,
                  isDue ? 0.8 : 0.25 + 0.1 * std::sin(ageSec * 5));
    addShotSprite(parts, isHostile, shot.position, {.size = QSizeF(1, 1) * (1 + 0.15 * beat), .flash = 0.7 * beat},
                  brush);
}

void addThrown(const AttackParts& parts, const Projectile& shot, double spinRad, const Brush& brush) {
    const Vec2 ground = brush.camera.now(shot);
    const float flown = shot.flown - length(shot.position - ground) / std::max(0.01F, length(shot.span));
    // Its Radius is that of the ground on which it lands, and not its own.
    AttackParts thing = parts;
    thing.radius = std::clamp(parts.radius, 0.2, 0.3);
    brush.shadow(ground, thing.radius * 3);
    addShotSprite(thing, shot.source.hostile != nullptr, ground - Vec2{0, heightAt(parts, std::max(0.0F, flown))},
                  {.turnRad = spinRad}, brush);
}

void addFlying(const RunState& state, const Projectile& shot, const Brush& brush) {
    const AttackParts& parts = partsOf(state, shot.source);
    const bool isHostile = shot.source.hostile != nullptr;
    const Vec2 at = brush.camera.now(shot);
    const double spinRad = (brush.camera.tick - shot.since) * (shot.span.x < 0 ? -1 : 1);
    if (parts.motion == Motion::Return && parts.sprite.starts_with("yoyo")) {
        if (const Monster* owner = isHostile ? state.findMonster(shot.source.attacker.id) : nullptr;
            owner != nullptr || !isHostile) {
            brush.line(isHostile ? brush.camera.now(*owner) : brush.camera.now(state.player), at, 0.04,
                       QColor(245, 238, 220), 0.8);
        }
    }
    if (parts.motion == Motion::Lying ||
        !brush.isVisible(at, 1 + parts.radius * 2 + (parts.motion == Motion::Throw ? parts.height : 0))) {
        return;
    }
    if (parts.motion == Motion::Throw) {
        addThrown(parts, shot, spinRad * 0.2, brush);
    } else if (parts.motion == Motion::Lob || parts.motion == Motion::Return) {
        addShotSprite(parts, isHostile, at, {.turnRad = spinRad * (parts.motion == Motion::Lob ? 0.28 : 0.45)}, brush);
    } else {
        if (parts.motion == Motion::Straight) {
            const double behindSec = std::clamp((brush.camera.tick - shot.since) / ticksPerSec, 0.0, 0.07);
            const Vec2 tail = at - shot.heading * toFloat(parts.speed * behindSec);
            const Vec2 side = perpendicular(shot.heading) * toFloat(parts.radius * 0.6);
            brush.patch({at + side, at - side, tail, tail}, colorOf(parts, isHostile), 0.4);
        }
        // These pictures are long and thin.
        addShotSprite(parts, isHostile, at, {.size = {1.2, 1.2}, .turnRad = angleOf(shot.heading)}, brush);
    }
}

void addSpirits(const AttackParts& orbit, bool isHostile, Vec2 centre, double turns, Tick age, const Brush& brush) {
    if (orbit.motion != Motion::Orbit || !spiritsAreOut(orbit, age) ||
        !brush.isVisible(centre, orbit.range + orbit.radius * 2)) {
        return;
    }
    turns += (brush.camera.blend - 1) * turnsPerTick(orbit);
    const double tailTurns = std::min(turnsPerTick(orbit) * 9, 0.5 / orbit.count);
    for (int spirit = 0; spirit < orbit.count; ++spirit) {
        const Vec2 offset = spiritOffset(orbit, turns, spirit);
        for (const double share : {1.0, 0.5}) {
            const double half = orbit.radius * (0.7 - 0.45 * share);
            brush.sector(centre, normalized(offset), {orbit.range - half, orbit.range + half}, {-tailTurns * share, 0},
                         colorOf(orbit, isHostile), 0.2);
        }
        addShotSprite(orbit, isHostile, centre + offset, {}, brush);
    }
}

/// The weapon is raised over the player's head, in a ring that closes as its wind-up ends.
void addWindups(const RunState& state, const Brush& brush) {
    Vec2 at = brush.camera.now(state.player) + Vec2{0, -1.6F};
    for (const Volley& volley : state.volleys) {
        if (volley.source.hostile || volley.index > 0) {
            continue;
        }
        const WeaponRow& weapon = state.weapons[volley.source.weapon].stats;
        const double done =
            std::clamp((brush.camera.tick - volley.since) / std::max(1, volley.dueAt - volley.since), 0.0, 1.0);
        brush.glow(at, 1 + done, colorOf(weapon, false), 0.3 + 0.5 * done);
        brush.sector(at, {0, -1}, {0.4, 0.48}, {0, done}, colorOf(weapon, false), 1);
        brush.sprite(weapon.icon, at, 0.62);
        at.y -= 1;
    }
}

} // namespace

void addWeaponGrounds(const RunState& state, const Brush& brush) {
    constexpr std::size_t mostInDetail = 60;
    for (const HeldWeapon& weapon : state.weapons) {
        if (isSteadyAura(weapon.stats)) {
            addSteadyAura(weapon, brush.camera.now(state.player), brush);
        }
    }
    for (const bool isHostile : {false, true}) {
        for (const Zone& zone : state.zones) {
            if ((zone.source.hostile != nullptr) == isHostile &&
                brush.isVisible(zone.position, partsOf(state, zone.source).radiusOfZone())) {
                addZone(state, zone, state.zones.size() > mostInDetail, brush);
            }
        }
    }
}

void addLyingShots(const RunState& state, const Brush& brush) {
    for (const std::vector<Projectile>* shots : {&state.projectiles, &state.shots}) {
        for (const Projectile& shot : *shots) {
            if (const AttackParts& parts = partsOf(state, shot.source);
                parts.motion == Motion::Lying && brush.isVisible(shot.position, 1 + radiusOfImpact(parts))) {
                addLying(state, shot, brush);
            }
        }
    }
}

void addPlayerShots(const RunState& state, const Brush& brush) {
    for (const Projectile& shot : state.projectiles) {
        addFlying(state, shot, brush);
    }
    for (const HeldWeapon& weapon : state.weapons) {
        addSpirits(weapon.stats, false, brush.camera.now(state.player), weapon.turns, state.tick - weapon.since, brush);
    }
    addWindups(state, brush);
}

void addMonsterShots(const RunState& state, const Brush& brush) {
    for (const Projectile& shot : state.shots) {
        addFlying(state, shot, brush);
    }
    for (const Monster& monster : state.monsters) {
        if (!monster.acts || !state.hasEntered(monster) || monster.ailments.isFrozen) {
            continue;
        }
        const Tick age = state.tick - monster.entersAt;
        for (const SharedAttack& attack : state.kinds[monster.kind].attacks) {
            if (attack->motion == Motion::Orbit && age >= tickAt(attack->firstAfterSec)) {
                addSpirits(*attack, true, brush.camera.now(monster), turnsAtAge(*attack, age), age, brush);
            }
        }
    }
}

} // namespace hs::preview
