#pragma once

#include "core/game/state/warning.h"
#include "preview/play/camera.h"
#include "preview/render/atlas.h"

#include <array>
#include <string>
#include <utility>

namespace hs::preview {

/// Adds pictures to the batch by their place and size in metres.
struct Brush {
    const Camera& camera;
    Atlas& atlas;
    SpriteBatch& batch;
    /// False when the person has turned flashes off.
    bool mayFlash = true;

    bool isVisible(Vec2 at, double metres) const;
    bool isVisible(const Warning& area) const {
        return isVisible((area.from + area.to) * 0.5F, length(area.to - area.from) / 2 + area.radius);
    }
    /// 1 and 0 in turn, so many times a second; or a steady half without flashes.
    double blink(double perSec) const;
    /// `style.size`, if given, stretches the square.
    void put(const QRectF& uv, Vec2 at, double metres, Quad style = {}) const;
    void sprite(const std::string& name, Vec2 at, double metres, const Quad& style = {}) const {
        put(atlas.sprite(name), at, metres, style);
    }
    /// A soft spot of added light.
    void glow(Vec2 at, double metres, const QColor& color, double opacity) const {
        sprite("glow", at, metres, {.tint = color, .opacity = opacity, .glows = true});
    }
    void shadow(Vec2 at, double metres, double opacity = 1) const {
        sprite("shadow", at, metres, {.size = {1, 0.45}, .opacity = opacity});
    }
    /// A plain band between two points.
    void line(Vec2 from, Vec2 to, double widthMetres, const QColor& color, double opacity) const;
    void disc(Vec2 at, double radius, const QColor& color, double opacity) const;
    void ring(Vec2 at, double radius, const QColor& color, double opacity) const;
    /// The part of a ring between two radii, and between two shares of a turn from `heading`.
    void sector(Vec2 at, Vec2 heading, std::pair<double, double> radii, std::pair<double, double> turns,
                const QColor& color, double opacity) const;
    /// A plain four-sided shape.
    void patch(const std::array<Vec2, 4>& corners, const QColor& color, double opacity) const;
    /// Exactly the ground of a hit or a warning; and a line along the inside of its edge.
    void fill(const Warning& area, const QColor& color, double opacity) const;
    void outline(const Warning& area, double widthMetres, const QColor& color, double opacity) const;
    /// Digits, centred on the point.
    void number(const std::string& digits, Vec2 at, double metres, const QColor& color, double opacity) const;
    /// Over the whole view.
    void cover(const QRectF& uv, const QColor& color, double opacity) const;
};

double angleOf(Vec2 heading);

} // namespace hs::preview
