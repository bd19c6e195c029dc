#include "preview/maps/drawing_painter.h"

#include "core/base/hasher.h"
#include "preview/common/art.h"

#include <QPainter>

#include <algorithm>

namespace hs::preview {
namespace {

QImage withTint(const QImage& image, const std::array<double, 3>& tint) {
    if (tint == std::array{1.0, 1.0, 1.0} || image.isNull()) {
        return image;
    }
    return multiplied(image, QColor::fromRgbF(toFloat(tint[0]), toFloat(tint[1]), toFloat(tint[2])));
}

/// Each tile without a picture gets a muted colour of its own, so that the map's layout still shows.
QImage standInTile(Gid gid) {
    const std::uint64_t roll = Hasher().add(gid.id()).value();
    QImage image(1, 1, QImage::Format_ARGB32_Premultiplied);
    image.fill(QColor::fromHsv(static_cast<int>(roll % 360), 36, 92 + static_cast<int>(roll / 360 % 24)));
    return image;
}

int wholePixels(double value) {
    return static_cast<int>(std::floor(std::clamp(value, -1e9, 1e9) + 0.5));
}

} // namespace

DrawingPainter::DrawingPainter(std::shared_ptr<const Map> map, double pixelsPerMetre)
    : map_(std::move(map)), drawing_(*map_->drawing), pixelsPerMetre_(pixelsPerMetre),
      scale_(pixelsPerMetre / map_->pixelsPerMetre), isSmooth_(scale_ < 1 || drawing_.tileSize.x > 32) {
    constexpr double mostTiles = 32;
    for (const Tileset& set : drawing_.tilesets) {
        double largest = std::max(set.tileSize.x, set.tileSize.y);
        lacksPictures_ = lacksPictures_ || (set.sheet ? decoded(*set.sheet).isNull() : set.tiles.empty());
        for (const auto& [id, tile] : set.tiles) {
            largest = std::max({largest, tile.size.x, tile.size.y});
        }
        // The offset of a tile that is scaled to the grid is scaled with it, by at most a cell for each pixel.
        const double stretch = set.fitsGrid ? std::max(drawing_.tileSize.x, drawing_.tileSize.y) : 1;
        overhangPx_ = std::max(overhangPx_, largest + (std::abs(set.offset.x) + std::abs(set.offset.y)) * stretch);
    }
    overhangPx_ = std::min(overhangPx_, mostTiles * std::min(drawing_.tileSize.x, drawing_.tileSize.y));
}

QPointF DrawingPainter::scaled(Point px) const {
    return QPointF(px.x - map_->cornerPx.x, px.y - map_->cornerPx.y) * scale_;
}

const QImage& DrawingPainter::decoded(const Picture& picture) {
    const auto [entry, isNew] = pictures_.try_emplace({picture.bytes.get(), picture.transparent});
    QImage& image = entry->second;
    if (!isNew || !picture.bytes) {
        return image;
    }
    image = QImage::fromData(QByteArray::fromStdString(*picture.bytes))
                .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QColor key('#' + QString::fromStdString(picture.transparent).remove('#'));
    for (int y = 0; key.isValid() && y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::replace(line, line + image.width(), key.rgb(), QRgb{0});
    }
    return image;
}

const QImage& DrawingPainter::tileImage(Gid gid, const DrawnLayer& layer) {
    const auto [entry, isNew] = tiles_.try_emplace({gid.id(), layer.tint});
    if (!isNew) {
        return entry->second;
    }
    const Tileset* set = drawing_.tilesetOf(gid);
    const DrawnTile* tile = drawing_.tileOf(gid);
    QImage image;
    if (set != nullptr && set->sheet) {
        const QImage& sheet = decoded(*set->sheet);
        const QSize size(wholePixels(set->tileSize.x), wholePixels(set->tileSize.y));
        const QSize step = size + QSize(set->spacingPx, set->spacingPx);
        const int columns = size.isEmpty() ? 0 : (sheet.width() - set->marginPx + set->spacingPx) / step.width();
        if (const auto index = static_cast<int>(gid.id() - set->firstGid);
            columns > 0 && index / columns <= sheet.height() / step.height()) {
            const QRect source(
                {set->marginPx + index % columns * step.width(), set->marginPx + index / columns * step.height()},
                size);
            image = sheet.rect().contains(source) ? sheet.copy(source) : image;
        }
    } else if (tile != nullptr) {
        image = decoded(tile->picture);
        const QRect part = QRect(wholePixels(tile->corner.x), wholePixels(tile->corner.y), wholePixels(tile->size.x),
                                 wholePixels(tile->size.y)) &
                           image.rect();
        image = part.isEmpty() || tile->size == tile->picture.size ? image : image.copy(part);
    }
    return entry->second = withTint(image.isNull() ? standInTile(gid) : image, layer.tint);
}

void DrawingPainter::paintPlaced(QPainter& painter, const QRect& area, const DrawnLayer& layer, Gid gid,
                                 const Placement& placement) {
    const auto at = [&](Point share) { return scaled(placed(placement, gid, share) + layer.offset); };
    const QPointF corner = at({0, 0});
    if (!QPolygonF({corner, at({1, 0}), at({1, 1}), at({0, 1})}).boundingRect().intersects(area)) {
        return;
    }
    const QImage& image = tileImage(gid, layer);
    const QPointF across = (at({1, 0}) - corner) / image.width();
    const QPointF down = (at({0, 1}) - corner) / image.height();
    painter.save();
    painter.setTransform({across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y()}, true);
    painter.drawImage(0, 0, image);
    painter.restore();
}

void DrawingPainter::paintTiles(QPainter& painter, const QRect& area, const DrawnLayer& layer) {
    constexpr double largestKeptPx = 512;
    const auto linesOf = [&](int from, int to, double cornerPx, double tilePx, int first, int count) {
        const auto line = [&](double px) {
            return static_cast<int>(std::clamp<double>(std::floor((px + cornerPx) / tilePx), first, first + count));
        };
        return std::pair(line(from / scale_ - overhangPx_), line((to + 1) / scale_ + overhangPx_ + tilePx));
    };
    const Point corner = map_->cornerPx - layer.offset;
    const auto [left, right] =
        linesOf(area.left(), area.right(), corner.x, drawing_.tileSize.x, layer.area.x, layer.area.width);
    const auto [top, bottom] =
        linesOf(area.top(), area.bottom(), corner.y, drawing_.tileSize.y, layer.area.y, layer.area.height);
    for (int i = 0; i < (right - left) * (bottom - top); ++i) {
        const int column = i % (right - left);
        const int row = i / (right - left);
        const Cell cell{drawing_.drawsLeftward ? right - 1 - column : left + column,
                        drawing_.drawsUpward ? bottom - 1 - row : top + row};
        const Gid gid = layer.tileAt(cell);
        if (gid.id() == 0) {
            continue;
        }
        const Placement placement = drawing_.placeTile(gid, cell);
        const QPointF from = scaled(placement.corner + layer.offset);
        const QPointF to = scaled(placement.corner + placement.across + placement.down + layer.offset);
        if (std::max(to.x() - from.x(), to.y() - from.y()) > largestKeptPx) {
            paintPlaced(painter, area, layer, gid, placement);
            continue;
        }
        // Both edges are rounded, so that tiles meet without seams at any scale.
        const QRect box(QPoint(wholePixels(from.x()), wholePixels(from.y())),
                        QPoint(wholePixels(to.x()) - 1, wholePixels(to.y()) - 1));
        if (box.isEmpty() || !box.intersects(area)) {
            continue;
        }
        QImage& image = fitted_[{gid.bits, layer.tint, box.width(), box.height()}];
        if (image.isNull()) {
            image = tileImage(gid, layer);
            image = (gid.flipsDiagonally() ? image.transformed(QTransform(0, 1, 1, 0, 0, 0)) : image)
                        .transformed(
                            QTransform::fromScale(gid.flipsHorizontally() ? -1 : 1, gid.flipsVertically() ? -1 : 1))
                        .scaled(box.size(), Qt::IgnoreAspectRatio,
                                isSmooth_ ? Qt::SmoothTransformation : Qt::FastTransformation);
        }
        painter.drawImage(box.topLeft(), image);
    }
}

void DrawingPainter::paintImageLayer(QPainter& painter, const QRect& area, const DrawnLayer& layer) {
    const QImage image = withTint(decoded(layer.picture), layer.tint);
    const QPointF corner = scaled(layer.offset);
    const QRectF once(corner, QSizeF(image.size()) * scale_);
    QBrush brush(image);
    brush.setTransform(QTransform(scale_, 0, 0, scale_, corner.x(), corner.y()));
    painter.fillRect(QRectF(layer.repeatsX ? area.left() : once.left(), layer.repeatsY ? area.top() : once.top(),
                            layer.repeatsX ? area.width() : once.width(),
                            layer.repeatsY ? area.height() : once.height()) &
                         area,
                     brush);
}

void DrawingPainter::paintWalls(QPainter& painter, const QRect& area, bool withFloor) const {
    const auto lineOf = [&](int px, int count) {
        return std::clamp(static_cast<int>(std::floor(px / pixelsPerMetre_)), 0, count - 1);
    };
    const auto edgeOf = [&](int line) { return wholePixels(line * pixelsPerMetre_); };
    const WallGrid& walls = map_->walls;
    for (int y = lineOf(area.top(), walls.height()); y <= lineOf(area.bottom(), walls.height()); ++y) {
        for (int x = lineOf(area.left(), walls.width()); x <= lineOf(area.right(), walls.width()); ++x) {
            if (const bool isWall = walls.isSolid({x, y}); isWall || withFloor) {
                painter.fillRect(edgeOf(x), edgeOf(y), edgeOf(x + 1) - edgeOf(x), edgeOf(y + 1) - edgeOf(y),
                                 isWall             ? QColor(30, 32, 44, 200)
                                 : (x + y) % 2 == 0 ? QColor(76, 84, 92)
                                                    : QColor(72, 80, 88));
            }
        }
    }
}

QImage DrawingPainter::paint(const QRect& area) {
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(QColor(16, 15, 24));
    QPainter painter(&image);
    painter.translate(-area.topLeft());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isSmooth_);
    if (const QColor background(QString::fromStdString(drawing_.background)); background.isValid()) {
        painter.fillRect(area, background);
    } else {
        paintWalls(painter, area, true);
    }
    for (const DrawnLayer& layer : drawing_.layers) {
        if (!layer.visible) {
            continue;
        }
        painter.setOpacity(layer.opacity);
        paintTiles(painter, area, layer);
        if (!decoded(layer.picture).isNull()) {
            paintImageLayer(painter, area, layer);
        }
        for (const DrawnObject& object : layer.objects) {
            if (object.visible && object.shape == DrawnObject::Shape::Tile) {
                paintPlaced(painter, area, layer, object.gid, drawing_.placeObject(object));
            }
        }
    }
    painter.setOpacity(1);
    if (lacksPictures_) {
        paintWalls(painter, area, false);
    }
    painter.end();
    return image;
}

} // namespace hs::preview
