#pragma once

#include "preview/render/brush.h"

#include <span>
#include <string>
#include <vector>

namespace hs::preview {

/// Shows statuses and shields on their bearers, for one frame. The tint costs nothing, and the rest gives way to a
/// crowd.
class StatusArt {
public:
    StatusArt(const RunState& state, const Brush& brush);

    /// Washes the picture in the colour of the status that shows, unless it is flashing white.
    void tint(const Ailments& ailments, Quad& style) const;
    /// Each goes over an actor of that radius.
    void addIce(Vec2 at, double radius) const;
    void addShield(Vec2 at, double radius, const QColor& color, double strength) const;
    /// Icons and stacks over the heads of the monsters on screen, and of the player.
    void addMarks(std::span<const Monster* const> actors) const;

private:
    void addMarksOf(EntityId bearer, Vec2 at, double radius, double opacity) const;

    const RunState& state_;
    const Brush& brush_;
    /// By index into the state's statuses.
    std::vector<QRgb> colors_;
    std::vector<std::string> icons_;
};

} // namespace hs::preview
