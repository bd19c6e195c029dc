// The ground that monsters' attacks are about to cover.
#include "core/game/bosses/areas.h"
#include "core/game/horde/warnings.h"
#include "core/model/rows/monster_attack_row.h"
#include "preview/common/boss_pose.h"
#include "preview/render/scene_layers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace hs::preview {
namespace {

constexpr QColor warningRed(255, 70, 60);

/// Rings that close in on a pull, and spread from a push.
void addPullOrPush(const Brush& brush, const Warning& warning, const QColor& color) {
    brush.ring(warning.from, warning.radius, color, 0.6);
    for (int i = 0; i < 4; ++i) {
        const double ripple = std::fmod(brush.camera.tick / 50 + i / 4.0, 1);
        brush.ring(warning.from, warning.radius * (warning.kind == Warning::Kind::Pull ? 1 - ripple : ripple), color,
                   0.5 * std::sin(ripple * std::numbers::pi));
    }
}

void addRoundWarning(const Brush& brush, const Warning& warning, double weight) {
    const bool isJumpable = warning.kind == Warning::Kind::Jumpable;
    const QColor color = isJumpable ? QColor(255, 205, 60) : warningRed;
    Warning filled = warning;
    filled.radius = std::lerp(warning.innerRadius, warning.radius, std::min(1.0F, warning.progress));
    brush.fill(warning, color, (warning.innerRadius > 0 ? 0.5 : 0.18) * weight);
    brush.fill(filled, color, 0.3 * weight);
    brush.outline(warning, 0.07, color, 0.45 + 0.5 * weight);
    // A dashed rim as well as another colour, for those who cannot tell yellow from red.
    const double half = warning.arcDeg / 720;
    const int dashes = isJumpable ? static_cast<int>(std::min(100.0, warning.radius * half * 12)) : 0;
    for (int i = 0; i < dashes; ++i) {
        brush.sector(warning.from, warning.heading, {warning.radius - 0.24, warning.radius - 0.1},
                     {half * ((2 * i + 0.5) / dashes - 1), half * ((2 * i + 1.5) / dashes - 1)}, Qt::white, 0.85);
    }
}

/// One of very many is only an arrowhead that shows its way.
void addLaneWarning(const Brush& brush, const Warning& warning, double weight) {
    constexpr double faintestWhole = 0.2;
    const Vec2 along = normalized(warning.to - warning.from);
    if (weight < faintestWhole && !warning.isSquare) {
        const Vec2 base = warning.from + along * 0.9F;
        const Vec2 side = perpendicular(along) * std::min(0.3F, warning.radius * 0.7F);
        const Vec2 tip = base + along * (0.25F + 0.35F * warning.progress);
        brush.patch({base + side, base - side, tip, tip}, warningRed, 0.35 + 0.4 * warning.progress);
        return;
    }
    brush.fill(warning, warningRed, 0.2 * weight);
    brush.line(warning.from, between(warning.from, warning.to, std::min(1.0F, warning.progress)), warning.radius * 2,
               warningRed, 0.38 * weight);
    brush.outline(warning, 0.045, warningRed, 0.85 * (warning.isSquare ? std::max(0.5, weight) : weight));
}

/// The whole area shows at once, and fills as the attack nears. `weight` is from 0 to 1.
void addWarning(const Brush& brush, const Warning& warning, double weight) {
    if (warning.kind == Warning::Kind::Pull || (warning.kind == Warning::Kind::Push && warning.from == warning.to)) {
        addPullOrPush(brush, warning, QColor(200, 180, 255));
    } else if (warning.from == warning.to) {
        addRoundWarning(brush, warning, weight);
    } else {
        addLaneWarning(brush, warning, weight);
    }
}

/// Where a dead monster is still to attack, something must be seen to do it.
void addEmbers(const RunState& state, const Brush& brush) {
    for (const Volley& volley : state.volleys) {
        if (volley.isPosthumous && volley.index == 0) {
            brush.glow(volley.aim.from, 1.6, warningRed, 0.6 + 0.3 * brush.blink(5));
            brush.sprite("icon_skull", volley.aim.from, 0.6,
                         {.flash = 0.5 * brush.blink(5), .flashColor = warningRed.rgb()});
        }
    }
}

} // namespace

void addAttackWarnings(const Run& run, const Brush& brush) {
    constexpr double mostAtFullWeight = 5;
    constexpr float nearMetres = 0.5F;
    const RunState& state = run.state();
    std::vector<Warning> ofBosses;
    addBossWarnings(state, ofBosses);
    std::vector<Warning> warnings = warningsOf(state, run.terrain());
    warnings.resize(warnings.size() - ofBosses.size()); // They come last.
    std::erase_if(warnings, [&](const Warning& warning) { return !brush.isVisible(warning); });

    // The more there are, the fainter each is. Those on the player are counted apart, so that they stand out.
    const auto groupOf = [&](const Warning& warning) {
        const bool threatens = warning.gapTo(state.player.position) < state.player.radius + nearMetres;
        return threatens ? 0U : warning.from == warning.to || warning.isSquare ? 1U : 2U;
    };
    std::array<int, 3> counts{};
    for (const Warning& warning : warnings) {
        ++counts[groupOf(warning)];
    }
    for (const Warning& warning : warnings) {
        const unsigned group = groupOf(warning);
        addWarning(brush, warning, std::clamp(mostAtFullWeight / counts[group], group == 0 ? 0.25 : 0.0, 1.0));
    }
    for (const Warning& warning : ofBosses) {
        addWarning(brush, warning, 1);
    }
    addEmbers(state, brush);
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
