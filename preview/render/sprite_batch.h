#pragma once

#include <QColor>
#include <QOpenGLBuffer>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>

#include <array>
#include <memory>
#include <vector>

namespace hs::preview {

/// A convex shape round all of a picture that is not transparent, in shares of its width and height.
using Hull = std::array<QPointF, 8>;

/// One textured rectangle, in device pixels.
struct Quad {
    QPointF centre{};
    /// A negative width mirrors it.
    QSizeF size{};
    QRectF uv{0, 0, 1, 1};
    double turnRad = 0;
    QColor tint = Qt::white;
    double opacity = 1;
    /// 0 to 1: how far the picture is blended to `flashColor`.
    double flash = 0;
    QRgb flashColor = 0xFFFFFFFF;
    /// Additive blending.
    bool glows = false;
    /// If given, only this much is drawn. Software OpenGL pays for every transparent pixel.
    const Hull* hull = nullptr;
};

/// A texture with no pixels yet.
std::unique_ptr<QOpenGLTexture> makeTexture(QSize size, int mipLevels);
/// A texture of the image's size, with its premultiplied pixels.
std::unique_ptr<QOpenGLTexture> makeTexture(const QImage& image);
/// Replaces the pixels from `corner` on with the image's.
void updateTexture(QOpenGLTexture& texture, const QImage& image, QPoint corner = {}, int mipLevel = 0);

/// Collects quads, and draws them with one call. It needs a current OpenGL 3.3 context for all its life.
class SpriteBatch {
public:
    SpriteBatch();

    bool isValid() const { return program_.isLinked(); }
    void add(const Quad& quad);
    /// Adds the quad with these corners, clockwise from the picture's top left, in place of its centre, size and turn.
    void add(const Quad& quad, const std::array<QPointF, 4>& corners);
    /// Draws what was added, in order, and forgets it.
    void draw(QOpenGLTexture& texture, QSize viewportPx, bool opaque = false);

private:
    struct Vertex {
        std::array<float, 4> positionAndUv;
        std::array<float, 4> color;
        std::array<float, 4> wash;
    };

    QOpenGLShaderProgram program_;
    QOpenGLVertexArrayObject layout_;
    QOpenGLBuffer buffer_;
    std::vector<Vertex> vertices_;
    QOpenGLBuffer indexBuffer_{QOpenGLBuffer::IndexBuffer};
    std::vector<GLuint> indexes_;
};

} // namespace hs::preview
