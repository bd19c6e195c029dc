#pragma once

#include "core/model/maps/map.h"

#include <QImage>

#include <tuple>
#include <utility>

class QPainter;

namespace hs::preview {

/// Paints a Tiled map as Tiled does. What has no picture gets a plain stand-in.
class DrawingPainter {
public:
    /// `pixelsPerMetre` is that of the pictures to be made.
    DrawingPainter(std::shared_ptr<const Map> map, double pixelsPerMetre);

    /// `area` is in those pixels, from the map's corner.
    QImage paint(const QRect& area);

private:
    QPointF scaled(Point px) const;
    void paintWalls(QPainter& painter, const QRect& area, bool withFloor) const;
    void paintTiles(QPainter& painter, const QRect& area, const DrawnLayer& layer);
    void paintImageLayer(QPainter& painter, const QRect& area, const DrawnLayer& layer);
    void paintPlaced(QPainter& painter, const QRect& area, const DrawnLayer& layer, Gid gid,
                     const Placement& placement);
    const QImage& decoded(const Picture& picture);
    /// The tile as it is in its tileset, with the layer's tint.
    const QImage& tileImage(Gid gid, const DrawnLayer& layer);

    using Tint = std::array<double, 3>;

    std::shared_ptr<const Map> map_;
    const Drawing& drawing_;
    double pixelsPerMetre_;
    /// From the drawing's pixels to ours.
    double scale_;
    /// Small tiles are pixel art, and stay crisp when enlarged.
    bool isSmooth_;
    bool lacksPictures_ = false;
    /// How far a tile's picture may reach out of its cell, in the drawing's pixels.
    double overhangPx_ = 0;
    std::map<std::pair<const std::string*, std::string>, QImage> pictures_;
    std::map<std::pair<std::uint32_t, Tint>, QImage> tiles_;
    /// Tiles flipped and scaled as they are drawn.
    std::map<std::tuple<std::uint32_t, Tint, int, int>, QImage> fitted_;
};

} // namespace hs::preview
