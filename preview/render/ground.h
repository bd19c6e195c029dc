#pragma once

#include "preview/camera.h"
#include "preview/render/sprite_batch.h"

#include <QImage>

#include <unordered_map>

namespace hs::preview {

/// Draws the map, or an open field. All layers are baked into opaque chunks at the camera's scale, so a frame fills
/// each pixel once: that is what keeps software OpenGL quick.
class Ground {
public:
    void draw(const Run& run, const Camera& camera, SpriteBatch& batch);

private:
    static constexpr int chunkTiles = 8;

    QImage bakeChunk(const Assets& assets, Cell corner);
    void drawMapCell(QPainter& painter, Cell cell, const QRect& area);
    /// Null when the tile has no picture.
    const QImage& tileImage(Gid gid);

    std::shared_ptr<const Map> map_;
    int tilePx_ = 0;
    std::vector<QImage> tilesets_;
    std::unordered_map<std::uint32_t, QImage> tiles_;
    std::map<std::pair<int, int>, std::unique_ptr<QOpenGLTexture>> chunks_;
};

} // namespace hs::preview
