#include "preview/render/ground.h"

#include "preview/art.h"

#include <QPainter>
#include <QtMath>

namespace hs::preview {

void Ground::draw(const Run& run, const Camera& camera, SpriteBatch& batch) {
    if (map_ != run.map()) {
        map_ = run.map();
        tilePx_ = 0;
        tilesets_.clear();
        for (std::size_t i = 0; map_ && i < map_->tilesets.size(); ++i) {
            const auto& bytes = map_->tilesets[i].image;
            tilesets_.push_back(bytes ? QImage::fromData(QByteArray::fromStdString(*bytes))
                                            .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                                      : QImage());
        }
    }
    if (tilePx_ != camera.pixelsPerMetre) {
        tilePx_ = camera.pixelsPerMetre;
        tiles_.clear();
        chunks_.clear();
    }

    const double chunkPx = chunkTiles * tilePx_;
    const QPointF mapZero = camera.toScreen(run.terrain().cornerOf({0, 0}));
    const auto chunkAt = [&](QPointF px) {
        return QPoint(qFloor((px.x() - mapZero.x()) / chunkPx), qFloor((px.y() - mapZero.y()) / chunkPx));
    };
    const QRect visible(chunkAt({0, 0}), chunkAt(QPointF(camera.sizePx.width(), camera.sizePx.height())));
    std::erase_if(chunks_, [&](const auto& chunk) {
        return !visible.adjusted(-1, -1, 1, 1).contains(chunk.first.first, chunk.first.second);
    });
    for (int y = visible.top(); y <= visible.bottom(); ++y) {
        for (int x = visible.left(); x <= visible.right(); ++x) {
            std::unique_ptr<QOpenGLTexture>& texture = chunks_[{x, y}];
            if (!texture) {
                texture = makeTexture(bakeChunk(run.data()->assets, {x * chunkTiles, y * chunkTiles}), false);
            }
            batch.add({mapZero + QPointF(x + 0.5, y + 0.5) * chunkPx, {chunkPx, chunkPx}});
            batch.draw(*texture, camera.sizePx, true);
        }
    }
}

QImage Ground::bakeChunk(const Assets& assets, Cell corner) {
    QImage image(chunkTiles * tilePx_, chunkTiles * tilePx_, QImage::Format_ARGB32_Premultiplied);
    image.fill(map_ ? QColor(16, 15, 24) : QColor(61, 90, 67));
    QPainter painter(&image);
    for (int i = 0; i < chunkTiles * chunkTiles; ++i) {
        const Cell cell{corner.x + i % chunkTiles, corner.y + i / chunkTiles};
        const QRect area(i % chunkTiles * tilePx_, i / chunkTiles * tilePx_, tilePx_, tilePx_);
        if (map_) {
            drawMapCell(painter, cell, area);
        } else {
            const std::uint64_t roll = Hasher().add(cell.x, cell.y).value() % 20;
            painter.drawImage(area, spriteImage(assets,
                                                roll < 8    ? "field_1"
                                                : roll < 16 ? "field_2"
                                                : roll < 19 ? "field_3"
                                                            : "field_4",
                                                tilePx_));
        }
    }
    painter.end();
    return image;
}

void Ground::drawMapCell(QPainter& painter, Cell cell, const QRect& area) {
    const WallGrid& walls = map_->walls;
    if (cell.x < 0 || cell.y < 0 || cell.x >= walls.width() || cell.y >= walls.height()) {
        return;
    }
    // What shows where no tile has a picture: a plain floor, and plain walls.
    painter.setOpacity(1);
    painter.fillRect(area, walls.isSolid(cell)          ? QColor(38, 40, 52)
                           : (cell.x + cell.y) % 2 == 0 ? QColor(76, 84, 92)
                                                        : QColor(72, 80, 88));
    const int index = cell.y * walls.width() + cell.x;
    for (const TileLayer& layer : map_->layers) {
        if (const Gid gid = layer.tiles[static_cast<std::size_t>(index)]; layer.visible && gid.id() != 0) {
            painter.setOpacity(layer.opacity);
            painter.drawImage(area.topLeft(), tileImage(gid));
        }
    }
}

const QImage& Ground::tileImage(Gid gid) {
    const auto [entry, isNew] = tiles_.try_emplace(gid.bits);
    const auto& sets = map_->tilesets;
    const auto after =
        std::find_if(sets.begin(), sets.end(), [&](const Tileset& set) { return set.firstGid > gid.id(); });
    if (!isNew || after == sets.begin()) {
        return entry->second;
    }
    const Tileset& set = *std::prev(after);
    const QImage& sheet = tilesets_[static_cast<std::size_t>(std::prev(after) - sets.begin())];
    const QSize step(set.tileWidthPx + set.spacingPx, set.tileHeightPx + set.spacingPx);
    const int columns = step.isEmpty() ? 0 : (sheet.width() - set.marginPx + set.spacingPx) / step.width();
    const auto index = static_cast<int>(gid.id() - set.firstGid);
    if (columns <= 0 || index / columns > sheet.height() / step.height()) {
        return entry->second;
    }
    const QRect source(set.marginPx + index % columns * step.width(), set.marginPx + index / columns * step.height(),
                       set.tileWidthPx, set.tileHeightPx);
    if (!sheet.rect().contains(source) || source.isEmpty()) {
        return entry->second;
    }
    QImage tile = sheet.copy(source);
    if (gid.flipsDiagonally()) {
        tile = tile.transformed(QTransform(0, 1, 1, 0, 0, 0));
    }
    // Small tiles are pixel art, and stay crisp when enlarged.
    const bool isPixelArt = tile.width() <= 32 && tile.width() < tilePx_;
    return entry->second = tile.mirrored(gid.flipsHorizontally(), gid.flipsVertically())
                               .scaled(tilePx_, tilePx_, Qt::IgnoreAspectRatio,
                                       isPixelArt ? Qt::FastTransformation : Qt::SmoothTransformation);
}

} // namespace hs::preview
