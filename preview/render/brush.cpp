#include "preview/render/brush.h"

#include <algorithm>
#include <cmath>

namespace hs::preview {

double angleOf(Vec2 heading) {
    return std::atan2(heading.y, heading.x);
}

bool Brush::isVisible(Vec2 at, double metres) const {
    const double margin = metres * camera.pixelsPerMetre;
    return camera.viewPx.adjusted(-margin, -margin, margin, margin).contains(camera.toScreen(at));
}

double Brush::blink(double perSec) const {
    return !mayFlash ? 0.5 : std::fmod(camera.tick / ticksPerSec * perSec, 1) < 0.5 ? 1 : 0;
}

void Brush::put(const QRectF& uv, Vec2 at, double metres, Quad style) const {
    style.uv = uv;
    style.centre = camera.toScreen(at);
    style.size = (style.size.height() > 0 ? style.size : QSizeF(1, 1)) * (metres * camera.pixelsPerMetre);
    batch.add(style);
}

void Brush::line(Vec2 from, Vec2 to, double widthMetres, const QColor& color, double opacity) const {
    put(atlas.white(), (from + to) * 0.5F, 1,
        {.size = {length(to - from), widthMetres}, .turnRad = angleOf(to - from), .tint = color, .opacity = opacity});
}

void Brush::disc(Vec2 at, double radius, const QColor& color, double opacity) const {
    sprite("disc", at, radius * 2, {.tint = color, .opacity = opacity});
}

void Brush::ring(Vec2 at, double radius, const QColor& color, double opacity) const {
    // Made of segments, not a sprite, so that it is as thin and as sharp at any radius.
    sector(at, {1, 0}, {radius - 0.03, radius + 0.03}, {0, 1}, color, opacity);
}

void Brush::sector(Vec2 at, Vec2 heading, std::pair<double, double> radii, std::pair<double, double> turns,
                   const QColor& color, double opacity) const {
    const double perTurn = std::clamp(24 * std::sqrt(std::max(0.0, radii.second)), 12.0, 64.0);
    const int segments = 1 + static_cast<int>(std::abs(turns.second - turns.first) * perTurn);
    const Quad style{.uv = atlas.white(), .tint = color, .opacity = opacity};
    const auto corner = [&](int i, double radius) {
        return camera.toScreen(
            at + rotated(heading, direction(std::lerp(turns.first, turns.second, static_cast<double>(i) / segments))) *
                     toFloat(std::max(0.0, radius)));
    };
    for (int i = 0; i < segments; ++i) {
        batch.add(style, {corner(i, radii.second), corner(i + 1, radii.second), corner(i + 1, radii.first),
                          corner(i, radii.first)});
    }
}

void Brush::patch(const std::array<Vec2, 4>& corners, const QColor& color, double opacity) const {
    batch.add({.uv = atlas.white(), .tint = color, .opacity = opacity},
              {camera.toScreen(corners[0]), camera.toScreen(corners[1]), camera.toScreen(corners[2]),
               camera.toScreen(corners[3])});
}

void Brush::fill(const Warning& area, const QColor& color, double opacity) const {
    if (area.from == area.to) {
        const double half = area.arcDeg / 720;
        sector(area.from, area.heading, {area.innerRadius, area.radius}, {-half, half}, color, opacity);
        return;
    }
    line(area.from, area.to, area.radius * 2, color, opacity);
    if (!area.isSquare) {
        const Vec2 along = normalized(area.to - area.from);
        sector(area.from, along, {0, area.radius}, {0.25, 0.75}, color, opacity);
        sector(area.to, along, {0, area.radius}, {-0.25, 0.25}, color, opacity);
    }
}

void Brush::outline(const Warning& area, double widthMetres, const QColor& color, double opacity) const {
    const std::pair<double, double> rim(area.radius - widthMetres, area.radius);
    const float inset = toFloat(widthMetres / 2);
    if (area.from == area.to) {
        const double half = area.arcDeg / 720;
        sector(area.from, area.heading, rim, {-half, half}, color, opacity);
        for (const double side : {-half, half}) {
            if (area.arcDeg < 360) {
                line(area.from, area.from + rotated(area.heading, direction(side)) * area.radius, widthMetres, color,
                     opacity);
            }
        }
        return;
    }
    const Vec2 along = normalized(area.to - area.from);
    const Vec2 side = perpendicular(along) * (area.radius - inset);
    line(area.from + side, area.to + side, widthMetres, color, opacity);
    line(area.from - side, area.to - side, widthMetres, color, opacity);
    if (area.isSquare) {
        for (const Vec2 end : {area.from + along * inset, area.to - along * inset}) {
            line(end - side, end + side, widthMetres, color, opacity);
        }
    } else {
        sector(area.from, along, rim, {0.25, 0.75}, color, opacity);
        sector(area.to, along, rim, {-0.25, 0.25}, color, opacity);
    }
}

void Brush::number(const std::string& digits, Vec2 at, double metres, const QColor& color, double opacity) const {
    for (std::size_t i = 0; i < digits.size(); ++i) {
        const double offset = (static_cast<double>(i) - static_cast<double>(digits.size() - 1) / 2) * metres * 0.58;
        put(atlas.glyph(digits[i]), at + Vec2{toFloat(offset), 0}, metres, {.tint = color, .opacity = opacity});
    }
}

void Brush::cover(const QRectF& uv, const QColor& color, double opacity) const {
    batch.add(
        {.centre = camera.viewPx.center(), .size = camera.viewPx.size(), .uv = uv, .tint = color, .opacity = opacity});
}

} // namespace hs::preview
