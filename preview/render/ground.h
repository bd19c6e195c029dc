#pragma once

#include "preview/maps/drawing_painter.h"
#include "preview/play/camera.h"
#include "preview/render/sprite_batch.h"

#include <QImage>

#include <map>

namespace hs::preview {

/// Draws the map, or an open field. All layers are baked into opaque chunks at the camera's scale, so a frame fills
/// each pixel once: that is what keeps software OpenGL quick.
class Ground {
public:
    void draw(const Run& run, const Camera& camera, SpriteBatch& batch);

private:
    static constexpr int chunkTiles = 8;

    /// Forgets what was baked for another map, seed, scale or set of pictures.
    void follow(const Run& run, int pixelsPerMetre);
    QImage bakeChunk(const Run& run, Cell corner);

    GameDataPtr data_;
    std::shared_ptr<const Map> map_;
    Seed seed_{};
    int tilePx_ = 0;
    std::optional<DrawingPainter> painter_;
    std::map<std::pair<int, int>, std::unique_ptr<QOpenGLTexture>> chunks_;
};

} // namespace hs::preview
