#include "preview/render/sprite_batch.h"

#include "core/base/vec2.h"

#include <QImage>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace hs::preview {
namespace {

constexpr const char* vertexShader = R"(#version 330 core
layout(location = 0) in vec4 positionAndUv;
layout(location = 1) in vec4 color;
layout(location = 2) in vec4 flash;
uniform vec2 viewport;
out vec2 uv;
flat out vec4 tint;
flat out vec4 wash;
void main() {
    uv = positionAndUv.zw;
    tint = color;
    wash = flash;
    gl_Position = vec4(positionAndUv.xy / viewport * vec2(2, -2) + vec2(-1, 1), 0, 1);
})";

constexpr const char* fragmentShader = R"(#version 330 core
uniform sampler2D picture;
in vec2 uv;
flat in vec4 tint;
flat in vec4 wash;
out vec4 result;
void main() {
    vec4 texel = texture(picture, uv) * tint;
    result = vec4(mix(texel.rgb, wash.rgb * texel.a, wash.a), texel.a);
})";

} // namespace

std::unique_ptr<QOpenGLTexture> makeTexture(QSize size, int mipLevels) {
    auto texture = std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D);
    texture->setFormat(QOpenGLTexture::RGBA8_UNorm);
    texture->setSize(size.width(), size.height());
    texture->setMipLevels(mipLevels);
    texture->setAutoMipMapGenerationEnabled(false);
    texture->allocateStorage(QOpenGLTexture::BGRA, QOpenGLTexture::UInt32_RGBA8_Rev);
    texture->setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
    texture->setWrapMode(QOpenGLTexture::ClampToEdge);
    return texture;
}

std::unique_ptr<QOpenGLTexture> makeTexture(const QImage& image) {
    std::unique_ptr<QOpenGLTexture> texture = makeTexture(image.size(), 1);
    updateTexture(*texture, image);
    return texture;
}

void updateTexture(QOpenGLTexture& texture, const QImage& image, QPoint corner, int mipLevel) {
    texture.setData(corner.x(), corner.y(), 0, image.width(), image.height(), 1, mipLevel, 0, QOpenGLTexture::BGRA,
                    QOpenGLTexture::UInt32_RGBA8_Rev, image.constBits());
}

SpriteBatch::SpriteBatch() {
    if (!program_.addShaderFromSourceCode(QOpenGLShader::Vertex, vertexShader) ||
        !program_.addShaderFromSourceCode(QOpenGLShader::Fragment, fragmentShader) || !program_.link()) {
        return;
    }
    const QOpenGLVertexArrayObject::Binder bound(&layout_);
    indexBuffer_.create();
    indexBuffer_.setUsagePattern(QOpenGLBuffer::StreamDraw);
    buffer_.create();
    buffer_.setUsagePattern(QOpenGLBuffer::StreamDraw);
    buffer_.bind();
    program_.setAttributeBuffer(0, GL_FLOAT, offsetof(Vertex, positionAndUv), 4, sizeof(Vertex));
    program_.setAttributeBuffer(1, GL_FLOAT, offsetof(Vertex, color), 4, sizeof(Vertex));
    program_.setAttributeBuffer(2, GL_FLOAT, offsetof(Vertex, wash), 4, sizeof(Vertex));
    for (int attribute = 0; attribute < 3; ++attribute) {
        program_.enableAttributeArray(attribute);
    }
}

void SpriteBatch::add(const Quad& quad) {
    const QPointF across = QPointF(std::cos(quad.turnRad), std::sin(quad.turnRad));
    const QPointF down(-across.y(), across.x());
    const QPointF x = across * (quad.size.width() / 2);
    const QPointF y = down * (quad.size.height() / 2);
    add(quad, {quad.centre - x - y, quad.centre + x - y, quad.centre + x + y, quad.centre - x + y});
}

void SpriteBatch::add(const Quad& quad, const std::array<QPointF, 4>& corners) {
    const float alpha = toFloat(std::clamp(quad.opacity, 0.0, 1.0));
    // Colours are premultiplied, so one with no alpha adds to what is under it.
    const std::array color{quad.tint.redF() * alpha, quad.tint.greenF() * alpha, quad.tint.blueF() * alpha,
                           quad.glows ? 0 : alpha};
    const std::array wash{toFloat(qRed(quad.flashColor) / 255.0), toFloat(qGreen(quad.flashColor) / 255.0),
                          toFloat(qBlue(quad.flashColor) / 255.0), toFloat(quad.flash)};
    const auto vertex = [&](QPointF at, QPointF share) {
        return Vertex{{toFloat(at.x()), toFloat(at.y()), toFloat(quad.uv.x() + share.x() * quad.uv.width()),
                       toFloat(quad.uv.y() + share.y() * quad.uv.height())},
                      color,
                      wash};
    };
    const auto first = static_cast<GLuint>(vertices_.size());
    if (quad.hull == nullptr) {
        vertices_.insert(vertices_.end(), {vertex(corners[0], {0, 0}), vertex(corners[1], {1, 0}),
                                           vertex(corners[2], {1, 1}), vertex(corners[3], {0, 1})});
    } else {
        for (const QPointF share : *quad.hull) {
            vertices_.push_back(vertex(
                corners[0] + (corners[1] - corners[0]) * share.x() + (corners[3] - corners[0]) * share.y(), share));
        }
    }
    for (GLuint next = first + 2; next < vertices_.size(); ++next) {
        indexes_.insert(indexes_.end(), {first, next - 1, next});
    }
}

void SpriteBatch::draw(QOpenGLTexture& texture, QSize viewportPx, bool opaque) {
    QOpenGLFunctions* gl = QOpenGLContext::currentContext()->functions();
    if (opaque) {
        gl->glDisable(GL_BLEND);
    } else {
        gl->glEnable(GL_BLEND);
        gl->glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    const QOpenGLVertexArrayObject::Binder bound(&layout_);
    program_.bind();
    program_.setUniformValue("viewport", QSizeF(viewportPx));
    texture.bind();
    buffer_.bind();
    buffer_.allocate(vertices_.data(), static_cast<int>(vertices_.size() * sizeof(Vertex)));
    indexBuffer_.bind();
    indexBuffer_.allocate(indexes_.data(), static_cast<int>(indexes_.size() * sizeof(GLuint)));
    gl->glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indexes_.size()), GL_UNSIGNED_INT, nullptr);
    indexes_.clear();
    vertices_.clear();
}

} // namespace hs::preview
