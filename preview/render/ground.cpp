#include "preview/render/ground.h"

#include "preview/maps/field_painter.h"

#include <QtMath>

namespace hs::preview {

void Ground::follow(const Run& run, int pixelsPerMetre) {
    const Seed seed = run.terrain().chunks() != nullptr ? run.terrain().chunks()->seed() : Seed{};
    if (map_ != run.map() || seed_ != seed || tilePx_ != pixelsPerMetre ||
        (data_ != run.data() && data_->assets.sprites != run.data()->assets.sprites)) {
        map_ = run.map();
        seed_ = seed;
        tilePx_ = pixelsPerMetre;
        chunks_.clear();
        painter_.reset();
        if (map_ && !map_->isInfinite()) {
            painter_.emplace(map_, tilePx_);
        }
    }
    data_ = run.data();
}

void Ground::draw(const Run& run, const Camera& camera, SpriteBatch& batch) {
    follow(run, camera.pixelsPerMetre);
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
                texture = makeTexture(bakeChunk(run, {x * chunkTiles, y * chunkTiles}));
            }
            batch.add({mapZero + QPointF(x + 0.5, y + 0.5) * chunkPx, {chunkPx, chunkPx}});
            batch.draw(*texture, camera.sizePx, true);
        }
    }
}

QImage Ground::bakeChunk(const Run& run, Cell corner) {
    const CellRect area{corner.x, corner.y, chunkTiles, chunkTiles};
    Chunks* chunks = run.terrain().chunks();
    return painter_ ? painter_->paint({QPoint(corner.x, corner.y) * tilePx_, QSize(chunkTiles, chunkTiles) * tilePx_})
           : chunks != nullptr ? paintBiomes(data_->assets, *chunks, area, tilePx_)
                               : paintOpenField(data_->assets, area, tilePx_);
}

} // namespace hs::preview
