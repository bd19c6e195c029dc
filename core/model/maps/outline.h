// From the shapes that people draw to the whole cells that walls are made of.
#pragma once

#include "core/model/maps/drawing.h"

#include <functional>

namespace hs {

struct Outline {
    enum class Form { Box, Rounded, Polygon, Line };

    Form form{};
    /// For a box, rounded or not: its four corners in order.
    std::vector<Point> points;
    /// The radii of a rounded box's corners, as shares of its sides. Halves make an ellipse.
    Point rounding{0.5, 0.5};

    /// Whether it is a wall that nothing could be made of.
    bool isEmpty() const;
};

Outline boxOutline(const Placement& placement);
/// A point and a text have an empty one.
Outline outlineOf(const Drawing& drawing, const DrawnObject& object);

/// Marks the cells within `clip` whose middle the outline covers; its points are in metres. One that is thinner than a
/// cell marks those along it, with no gap, so that a fence stays a wall. `mark` gets a row, and columns [from, to).
void rasterize(const Outline& outline, const CellRect& clip, const std::function<void(int y, int from, int to)>& mark);

} // namespace hs
