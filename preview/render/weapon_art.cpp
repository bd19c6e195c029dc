
#include "core/game/combat/orbits.h"
#include "core/model/rows/monster_attack_row.h"
#include "preview/render/scene_layers.h"

#include <algorithm>
#include <cmath>

namespace hs::preview {

// The player's areas are blue or gold, since red and orange are for warnings.
void addWeaponGrounds(const RunState& state, const Brush& brush) {
    const double tick = brush.camera.tick;
    for (const Zone& zone : state.zones) {
        const double radius = partsOf(state, zone.source).radiusOfZone();
        const double life = std::clamp(std::min((tick - zone.since + 1) / 8, (zone.until - tick) / 20), 0.0, 1.0);
        brush.glow(zone.position, radius * 3, QColor(60, 150, 255), 0.55 * life);
        brush.disc(zone.position, radius, QColor(40, 90, 220), 0.22 * life);
        for (int i = 0; i < 7; ++i) {
            const Vec2 at = zone.position + direction(i / 6.0 + zone.since * 0.13) * toFloat(i < 6 ? radius * 0.66 : 0);
            brush.sprite("flame", at - Vec2{0, 0.15F}, std::min(1.0, radius * 0.7) * life,
                         {.size = {1, 1 + 0.2 * std::sin(tick * 0.3 + i * 2.3)},
                          .tint = QColor(110, 200, 255),
                          .opacity = 0.8,
                          .glows = true});
        }
    }
    for (const HeldWeapon& weapon : state.weapons) {
        if (weapon.stats.motion == Motion::Circle && weapon.stats.aim == Aim::Self) {
            const double pulse = std::pow(weapon.cooldownLeftSec / weapon.stats.cooldownSec, 3);
            brush.disc(brush.camera.now(state.player), weapon.stats.range, QColor(255, 244, 190), 0.1 + 0.16 * pulse);
            brush.ring(brush.camera.now(state.player), weapon.stats.range, QColor(255, 244, 190), 0.45 + 0.4 * pulse);
        }
    }
}

void addWeaponFlights(const RunState& state, const Brush& brush) {
    const Vec2 lift{0, -0.2F};
    const Vec2 player = brush.camera.now(state.player) + lift;
    const auto put = [&](const WeaponRow& weapon, Vec2 at, double size, double turnRad) {
        brush.glow(at, size * 1.4, QColor(110, 190, 255), 0.5);
        brush.sprite(weapon.sprite, at, size, {.turnRad = turnRad});
    };
    for (const Projectile& projectile : state.projectiles) {
        const WeaponRow& weapon = state.weapons[projectile.source.weapon].stats;
        const Vec2 at = brush.camera.now(projectile) + lift;
        if (weapon.motion == Motion::Return) {
            brush.line(player, at, 0.04, QColor(245, 238, 220), 0.8);
            put(weapon, at, weapon.radius * 2.4, brush.camera.tick * 0.5);
        } else {
            put(weapon, at, weapon.radius * 5, angleOf(projectile.heading));
        }
    }
    for (const HeldWeapon& weapon : state.weapons) {
        for (int spirit = 0; weapon.stats.motion == Motion::Orbit && spirit < weapon.stats.count; ++spirit) {
            put(weapon.stats,
                player + spiritOffset(weapon.stats,
                                      weapon.turns + (brush.camera.blend - 1) * turnsPerTick(weapon.stats), spirit),
                weapon.stats.radius * 2.6, 0);
        }
    }
}

void addDarkness(const Player& player, const Brush& brush) {
    constexpr int bands = 24;
    constexpr double fadeMetres = 2;
    constexpr double darkest = 0.97;
    constexpr double beyondAnyView = 100;
    for (int band = 0; player.sight && band <= bands; ++band) {
        const double inner = *player.sight + fadeMetres * (static_cast<double>(band) / bands - 0.5);
        brush.sector(brush.camera.now(player), {1, 0},
                     {inner, inner + (band < bands ? fadeMetres / bands : beyondAnyView)}, {0, 1}, QColor(4, 3, 10),
                     darkest * (band + 1) / (bands + 1));
    }
}

} // namespace hs::preview
