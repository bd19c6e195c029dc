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
    const QRectF white(atlas.sprite("disc").center(), QSizeF(0, 0));
    put(white, (from + to) * 0.5F, 1,
        {.size = {length(to - from), widthMetres}, .turnRad = angleOf(to - from), .tint = color, .opacity = opacity});
}

void Brush::disc(Vec2 at, double radius, const QColor& color, double opacity) const {
    put(atlas.sprite("disc"), at, radius * 2, {.tint = color, .opacity = opacity});
}

void Brush::ring(Vec2 at, double radius, const QColor& color, double opacity) const {
    // Of segments, so that it is as thin and as sharp at any radius.
    constexpr int segments = 48;
    for (int i = 0; i < segments; ++i) {
        line(at + direction(static_cast<double>(i) / segments) * toFloat(radius),
             at + direction((i + 1.0) / segments) * toFloat(radius), 0.06, color, opacity);
    }
}

} // namespace hs::preview
