#include "preview/render/brush.h"

#include <cmath>

namespace hs::preview {

double angleOf(Vec2 heading) {
    return std::atan2(heading.y, heading.x);
}

bool Brush::isVisible(Vec2 at, double metres) const {
    const double margin = metres * camera.pixelsPerMetre;
    return QRectF({0, 0}, camera.sizePx).adjusted(-margin, -margin, margin, margin).contains(camera.toScreen(at));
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
    const int segments = 1 + static_cast<int>(std::abs(turns.second - turns.first) * 64);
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

void Brush::cover(const QRectF& uv, const QColor& color, double opacity) const {
    batch.add({.centre = QRectF({0, 0}, camera.sizePx).center(),
               .size = camera.sizePx,
               .uv = uv,
               .tint = color,
               .opacity = opacity});
}

} // namespace hs::preview
