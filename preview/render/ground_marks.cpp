
#include "core/game/bosses/areas.h"
#include "core/game/horde/warnings.h"
#include "core/model/rows/monster_row.h"
#include "preview/render/scene_layers.h"

#include <QtMath>

#include <algorithm>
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

/// Rings that close in on a pull, and spread from a push.
void addPullOrPush(const Brush& brush, const Warning& warning, const QColor& color) {
    brush.ring(warning.from, warning.radius, color, 0.6);
    for (int i = 0; i < 4; ++i) {
        const double ripple = std::fmod(brush.camera.tick / 50 + i / 4.0, 1);
        brush.ring(warning.from, warning.radius * (warning.kind == Warning::Kind::Pull ? 1 - ripple : ripple), color,
                   0.5 * std::sin(ripple * std::numbers::pi));
    }
}

void addRoundWarning(const Brush& brush, const Warning& warning, const QColor& color) {
    const double half = warning.arcDeg / 720;
    const double inner = warning.innerRadius;
    const auto fill = [&](double from, double to, double opacity) {
        brush.sector(warning.from, warning.heading, {from, to}, {-half, half}, color, opacity);
    };
    fill(inner, warning.radius, inner > 0 ? 0.5 : 0.18);
    fill(inner, std::lerp<double>(inner, warning.radius, warning.progress), 0.3);
    fill(warning.radius - 0.035, warning.radius + 0.035, 0.95);
    for (const double side : {-half, half}) {
        if (warning.arcDeg < 360) {
            brush.line(warning.from, warning.from + rotated(warning.heading, direction(side)) * warning.radius, 0.06,
                       color, 0.95);
        }
    }
    // A dashed rim as well as another colour, for those who cannot tell yellow from red.
    const int dashes =
        warning.kind == Warning::Kind::Jumpable ? static_cast<int>(std::min(100.0, warning.radius * half * 12)) : 0;
    for (int i = 0; i < dashes; ++i) {
        brush.sector(warning.from, warning.heading, {warning.radius - 0.2, warning.radius - 0.06},
                     {half * ((2 * i + 0.5) / dashes - 1), half * ((2 * i + 1.5) / dashes - 1)}, Qt::white, 0.85);
    }
}

/// The whole area shows at once, and fills as the attack nears.
void addWarning(const Brush& brush, const Warning& warning) {
    const QColor red(255, 70, 60);
    if (warning.kind == Warning::Kind::Pull || (warning.kind == Warning::Kind::Push && warning.from == warning.to)) {
        addPullOrPush(brush, warning, QColor(200, 180, 255));
        return;
    }
    if (warning.from == warning.to) {
        addRoundWarning(brush, warning, warning.kind == Warning::Kind::Jumpable ? QColor(255, 205, 60) : red);
        return;
    }
    const Vec2 side = perpendicular(normalized(warning.to - warning.from)) * warning.radius;
    brush.line(warning.from, warning.to, warning.radius * 2, red, 0.2);
    brush.line(warning.from, warning.from + (warning.to - warning.from) * warning.progress, warning.radius * 2, red,
               0.38);
    for (const Vec2 edge : {side, -side}) {
        brush.line(warning.from + edge, warning.to + edge, 0.045, red, 0.85);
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

/// An orb glows, and grows with its value.
void addOrb(const Brush& brush, const Orb& orb) {
    const double worth = orb.kind == OrbKind::Chest ? 4 : std::clamp(std::log10(1 + orb.value), 0.5, 3.0);
    const QColor xpColor = worth < 1.25 ? QColor(110, 225, 255)
                           : worth < 2  ? QColor(150, 255, 150)
                                        : QColor(255, 120, 220);
    const bool isXp = orb.kind == OrbKind::Xp;
    const bool isHeart = orb.kind == OrbKind::Heal;
    const double bob = std::sin(brush.camera.tick * 0.09 + orb.droppedAt);
    const Vec2 at = brush.camera.now(orb) + Vec2{0, toFloat(bob * 0.04)};
    brush.glow(at, 0.5 + 0.55 * worth,
               isXp      ? xpColor
               : isHeart ? QColor(255, 110, 120)
                         : QColor(255, 214, 102),
               0.4 + 0.1 * bob);
    const char* sprite = isXp ? "orb" : orb.kind == OrbKind::Gold ? "coin" : isHeart ? "heart_pickup" : "chest";
    brush.sprite(sprite, at, (isXp ? 0.26 : 0.34) + 0.2 * worth, {.tint = isXp ? xpColor : QColor(Qt::white)});
}

} // namespace

void addGroundMarks(const Run& run, const Brush& brush) {
    const RunState& state = run.state();
    for (const Monster& monster : state.monsters) {
        const MonsterRow& kind = state.kinds[monster.kind];
        if (!state.hasEntered(monster)) {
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
    for (const Warning& warning : warningsOf(state, run.terrain())) {
        addWarning(brush, warning);
    }
    for (const Orb& orb : state.orbs) {
        if (brush.isVisible(orb.position, 2)) {
            addOrb(brush, orb);
        }
    }
}

void addWarningEdges(const RunState& state, const Brush& brush) {
    constexpr double width = 0.045;
    constexpr double opacity = 0.85;
    std::vector<Warning> warnings;
    addBossWarnings(state, warnings);
    for (const Warning& warning : warnings) {
        if (warning.kind != Warning::Kind::Hit || warning.progress >= 1) {
            continue;
        }
        const double half = warning.arcDeg / 720;
        if (warning.from == warning.to) {
            brush.sector(warning.from, warning.heading, {warning.radius, warning.radius + width}, {-half, half},
                         Qt::white, opacity);
        }
        for (const float side : {-1.0F, 1.0F}) {
            if (const Vec2 edge = perpendicular(normalized(warning.to - warning.from)) * (side * warning.radius);
                warning.from != warning.to) {
                brush.line(warning.from + edge, warning.to + edge, width, Qt::white, opacity);
            } else if (warning.arcDeg < 360) {
                brush.line(warning.from,
                           warning.from + rotated(warning.heading, direction(side * half)) * warning.radius, width,
                           Qt::white, opacity);
            }
        }
    }
}

} // namespace hs::preview
