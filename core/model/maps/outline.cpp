#include "core/model/maps/outline.h"

#include "core/base/time.h"
#include "core/base/vec2.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hs {
namespace {

using MarkRun = std::function<void(int, int, int)>;

double lengthOf(Point p) {
    return std::sqrt(p.x * p.x + p.y * p.y);
}

double areaOf(const std::vector<Point>& points) {
    double twice = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point a = points[i] - points.front();
        const Point b = points[(i + 1) % points.size()] - points.front();
        twice += a.x * b.y - b.x * a.y;
    }
    return std::abs(twice) / 2;
}

int lineWithin(double line, int low, int count) {
    return static_cast<int>(std::clamp<double>(line, low, low + count));
}

void markRun(const CellRect& clip, int y, double from, double to, const MarkRun& mark) {
    if (const int left = lineWithin(from, clip.x, clip.width), right = lineWithin(to, clip.x, clip.width);
        left < right) {
        mark(y, left, right);
    }
}

/// Neighbouring rows share the column in which the line passes between them, so nothing slips through a corner.
void markLine(Point a, Point b, const CellRect& clip, const MarkRun& mark) {
    if (a.y > b.y) {
        std::swap(a, b);
    }
    const auto xAt = [&](double y, double otherwise) {
        return y > a.y && y < b.y ? a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y) : otherwise;
    };
    for (int y = lineWithin(std::floor(a.y), clip.y, clip.height);
         y < lineWithin(std::floor(b.y) + 1, clip.y, clip.height); ++y) {
        const double top = xAt(y, y <= a.y ? a.x : b.x);
        const double bottom = xAt(y + 1.0, b.x);
        markRun(clip, y, std::floor(std::min(top, bottom)), std::floor(std::max(top, bottom)) + 1, mark);
    }
}

void fillPolygon(const std::vector<Point>& points, const CellRect& clip, const MarkRun& mark) {
    const auto [top, bottom] =
        std::minmax_element(points.begin(), points.end(), [](Point a, Point b) { return a.y < b.y; });
    std::vector<double> crossings;
    for (int y = lineWithin(std::floor(top->y), clip.y, clip.height);
         y < lineWithin(std::ceil(bottom->y), clip.y, clip.height); ++y) {
        crossings.clear();
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Point a = points[i];
            const Point b = points[(i + 1) % points.size()];
            if ((a.y < y + 0.5) != (b.y < y + 0.5)) {
                crossings.push_back(a.x + (b.x - a.x) * (y + 0.5 - a.y) / (b.y - a.y));
            }
        }
        std::sort(crossings.begin(), crossings.end());
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            markRun(clip, y, roundedHalfUp(crossings[i]), roundedHalfUp(crossings[i + 1]), mark);
        }
    }
}

/// A turned box up to the diagonal of a cell wide could otherwise leave its cells touching only at corners.
void markSpineIfThin(const std::vector<Point>& corners, const CellRect& clip, const MarkRun& mark) {
    Point along = corners[1] - corners[0];
    Point across = corners[3] - corners[0];
    if (lengthOf(along) < lengthOf(across)) {
        std::swap(along, across);
    }
    if (snapDecimal(lengthOf(across)) < (along.x == 0 || along.y == 0 ? 1 : 1.5)) {
        const Point middle = (corners[0] + corners[2]) * 0.5;
        const Point half = along * (std::max(0.0, lengthOf(along) - 1) / lengthOf(along) / 2);
        markLine(middle - half, middle + half, clip, mark);
    }
}

/// Its edges, drawn a little inside so that one on a cell's border marks no neighbour.
void markEdgesIfThin(const std::vector<Point>& points, const CellRect& clip, const MarkRun& mark) {
    double perimeter = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        perimeter += lengthOf(points[(i + 1) % points.size()] - points[i]);
    }
    const Point middle =
        std::accumulate(points.begin(), points.end(), Point()) * (1 / static_cast<double>(points.size()));
    const auto inset = [&](Point p) {
        return p + (middle - p) * std::min(1.0, 0.3 / std::max(1e-9, lengthOf(middle - p)));
    };
    const bool isThin = areaOf(points) < perimeter / 2;
    for (std::size_t i = 0; isThin && i < points.size(); ++i) {
        markLine(inset(points[i]), inset(points[(i + 1) % points.size()]), clip, mark);
    }
}

/// Four arcs, clockwise from the bottom right one.
std::vector<Point> rimOf(const Outline& box) {
    constexpr int steps = 8;
    const auto [across, down] = box.rounding;
    const std::vector<Point>& corners = box.points;
    std::vector<Point> rim;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Point middle{quarter == 0 || quarter == 3 ? 1 - across : across, quarter < 2 ? 1 - down : down};
        for (int i = 0; i <= steps; ++i) {
            const Vec2 out = direction(static_cast<double>((quarter * steps + i) % (4 * steps)) / (4 * steps));
            rim.push_back(corners[0] + (corners[1] - corners[0]) * (middle.x + out.x * across) +
                          (corners[3] - corners[0]) * (middle.y + out.y * down));
        }
    }
    return rim;
}

} // namespace

bool Outline::isEmpty() const {
    return form == Form::Line ? points.size() < 2 : areaOf(points) == 0;
}

Outline boxOutline(const Placement& placement) {
    const auto& [corner, across, down] = placement;
    return {Outline::Form::Box, {corner, corner + across, corner + across + down, corner + down}};
}

Outline outlineOf(const Drawing& drawing, const DrawnObject& object) {
    using Shape = DrawnObject::Shape;
    if (object.shape == Shape::Rectangle || object.shape == Shape::Tile) {
        return boxOutline(drawing.placeObject(object));
    }
    if (object.shape == Shape::Ellipse || object.shape == Shape::Capsule) {
        Outline rounded{Outline::Form::Rounded, boxOutline(drawing.placeObject(object)).points};
        const Point sides{std::abs(object.size.x), std::abs(object.size.y)};
        if (const double radius = std::min(sides.x, sides.y) / 2; object.shape == Shape::Capsule && radius > 0) {
            rounded.rounding = {radius / sides.x, radius / sides.y};
        }
        return rounded;
    }
    Outline outline{object.shape == Shape::Polyline ? Outline::Form::Line : Outline::Form::Polygon, object.points};
    for (Point& point : outline.points) {
        point = object.position + turned(point, object.rotationDeg);
    }
    return outline;
}

void rasterize(const Outline& outline, const CellRect& clip, const MarkRun& mark) {
    const std::vector<Point>& points = outline.points;
    if (outline.isEmpty()) {
        return;
    }
    if (outline.form == Outline::Form::Line) {
        for (std::size_t i = 1; i < points.size(); ++i) {
            markLine(points[i - 1], points[i], clip, mark);
        }
        return;
    }
    (outline.form == Outline::Form::Polygon ? markEdgesIfThin : markSpineIfThin)(points, clip, mark);
    fillPolygon(outline.form == Outline::Form::Rounded ? rimOf(outline) : points, clip, mark);
}

} // namespace hs
