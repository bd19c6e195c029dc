#include "core/model/rows/monster_row.h"
#include "preview/render/scene_layers.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace hs::preview {
namespace {

void addAura(const Brush& brush, const Monster& monster, const MonsterRow& kind) {
    const bool heals = monster.support == Support::Heal;
    const QColor color = heals ? QColor(96, 240, 170) : QColor(255, 150, 50);
    const Vec2 at = brush.camera.now(monster);
    brush.disc(at, kind.auraRadius, color, 0.1);
    brush.ring(at, kind.auraRadius, color, 0.6);
    // A ripple: one for each heal, and a buffer's steady beat.
    const double ripple = heals ? (brush.camera.tick - monster.healedAt) / 25 : std::fmod(brush.camera.tick / 50, 1);
    if (ripple >= 0 && ripple < 1) {
        brush.ring(at, kind.auraRadius * ripple, color, 0.7 * (1 - ripple));
    }
}

/// 0 to 1 through the last `sec` before the monster enters.
double entryProgress(const Brush& brush, const Monster& monster, double sec) {
    return std::clamp(1 - (monster.entersAt - brush.camera.tick) / std::max(1, tickAt(sec)), 0.0, 1.0);
}

void addMarker(const Brush& brush, const Monster& monster, const MonsterRow& kind, const Settings& settings) {
    const double progress = entryProgress(brush, monster, settings.spawnMarkerSec);
    brush.glow(monster.position, monster.radius * 5, QColor(kind.color.c_str()), 0.15 + 0.4 * progress);
    brush.sprite("marker", monster.position, monster.radius * (3.4 - progress),
                 {.turnRad = std::numbers::pi / 4, .tint = QColor(255, 104, 96), .opacity = 0.6 + progress});
}

} // namespace

void addGroundMarks(const Run& run, const Brush& brush) {
    const RunState& state = run.state();
    for (const Monster& monster : state.monsters) {
        const MonsterRow& kind = state.kinds[monster.kind];
        if (!state.hasEntered(monster)) {
            if (!brush.isVisible(monster.position, monster.radius * 3)) {
                continue;
            }
            if (state.isFromEvent(monster, EventKind::Rumble)) {
                const double opened = entryProgress(brush, monster, state.eventOf(monster)->rumbleSec);
                brush.sprite("crack", monster.position, monster.radius * (2.5 + 3 * opened),
                             {.turnRad = static_cast<std::uint32_t>(monster.id) * 1.0,
                              .tint = QColor(24, 16, 20),
                              .opacity = 0.9});
            }
            addMarker(brush, monster, kind, run.data()->settings);
        } else if (monster.support != Support::None && brush.isVisible(monster.position, kind.auraRadius)) {
            addAura(brush, monster, kind);
        }
    }
}

} // namespace hs::preview
