#pragma once

#include "core/model/fwd.h"
#include "preview/render/sprite_batch.h"

#include <QImage>
#include <QOpenGLTexture>

#include <string>
#include <unordered_map>
#include <vector>

namespace hs::preview {

/// All sprites in one texture, so that the whole fight is one draw call. A sprite is added when first asked for.
class Atlas {
public:
    /// Call before each frame. The atlas is emptied when the project's pictures have changed.
    void use(const GameDataPtr& data);
    QRectF sprite(const std::string& name) { return spriteEntry(name).place; }
    /// One opaque white point, for a plain colour.
    QRectF white() { return {sprite("disc").center(), QSizeF(0, 0)}; }
    /// Valid until the next frame.
    const Hull& hull(const std::string& name);
    /// The sprite's shape in white, grown all round. Draw it `outlineScale` times as large as the sprite.
    QRectF outline(const std::string& name);
    static constexpr double outlineScale = 1.12;
    /// A digit or a point, white with a dark edge.
    QRectF glyph(char character);
    /// Uploads the sprites that were added since the last call.
    QOpenGLTexture& texture();
    /// Makes software OpenGL use nearest-pixel filtering for this frame. That is faster, and a crowd hides it.
    void expectCrowd() { isCrowded_ = true; }

private:
    struct Entry {
        /// In the texture, from 0 to 1.
        QRectF place;
        QImage picture;
    };

    const Entry& add(const std::string& key, const QImage& picture);
    const Entry& spriteEntry(const std::string& name);

    GameDataPtr data_;
    bool isCrowded_ = false;
    std::unordered_map<std::string, Entry> entries_;
    /// Not uploaded yet.
    std::vector<Entry> pending_;
    std::unordered_map<std::string, Hull> hulls_;
    std::unique_ptr<QOpenGLTexture> texture_;
};

} // namespace hs::preview
