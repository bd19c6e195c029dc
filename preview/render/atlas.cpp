#include "preview/render/atlas.h"

#include "core/model/game_data.h"
#include "preview/common/art.h"

#include <QOpenGLFunctions>
#include <QPainter>
#include <QPainterPath>

#include <numbers>
#include <utility>

namespace hs::preview {
namespace {

constexpr int cellsAcross = 16;
constexpr int cellPx = 128;
constexpr int mipLevels = 4;
/// Keeps neighbours apart in the smallest mipmap.
constexpr int paddingPx = 1 << (mipLevels - 1);
constexpr int spritePx = cellPx - 2 * paddingPx;
constexpr int atlasPx = cellsAcross * cellPx;

/// The bounding box of the opaque pixels, with its corners cut off at 45°.
Hull hullOf(const QImage& picture) {
    constexpr int faintest = 24;
    constexpr double marginPx = 1.5; // For what filtering smears outward.
    // The greatest x, x + y, y, y - x and so on round the compass.
    constexpr std::array<QPoint, 8> bearings{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    std::array<double, 8> reach{};
    reach.fill(-2.0 * spritePx);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            for (std::size_t i = 0; qAlpha(picture.pixel(x, y)) >= faintest && i < reach.size(); ++i) {
                reach[i] = std::max(reach[i], QPointF::dotProduct({x + 0.5, y + 0.5}, bearings[i]) +
                                                  marginPx * (i % 2 == 0 ? 1 : std::numbers::sqrt2));
            }
        }
    }
    Hull hull{};
    for (std::size_t i = 0; reach.front() > 0 && i < hull.size(); ++i) {
        const std::size_t j = (i + 1) % hull.size();
        const QPointF a = bearings[i];
        const QPointF b = bearings[j];
        hull[i] = QPointF(reach[i] * b.y() - reach[j] * a.y(), reach[j] * a.x() - reach[i] * b.x()) / spritePx;
    }
    return hull;
}

/// Writes one cell in each mipmap. Making the whole texture's mipmaps again would hold up the frame that first shows a
/// sprite.
void upload(QOpenGLTexture& texture, QRectF place, const QImage& picture) {
    const QPoint corner = (place.topLeft() * atlasPx).toPoint() - QPoint(paddingPx, paddingPx);
    QImage cell =
        picture.convertToFormat(QImage::Format_ARGB32_Premultiplied).copy(-paddingPx, -paddingPx, cellPx, cellPx);
    for (int level = 0; level < mipLevels; ++level) {
        cell = cell.scaledToWidth(cellPx >> level, Qt::SmoothTransformation);
        updateTexture(texture, cell, {corner.x() >> level, corner.y() >> level}, level);
    }
}

} // namespace

void Atlas::use(const GameDataPtr& data) {
    const bool isFull = entries_.size() >= std::size_t{cellsAcross} * cellsAcross;
    if (data != data_ && data_ && (isFull || data->assets.sprites != data_->assets.sprites)) {
        entries_.clear();
        hulls_.clear();
    }
    data_ = data;
    isCrowded_ = false;
}

const Atlas::Entry& Atlas::add(const std::string& key, const QImage& picture) {
    // When it is full, the sprites that do not fit share the last cell.
    const int cell = std::min(static_cast<int>(entries_.size()), cellsAcross * cellsAcross - 1);
    const QPointF corner = QPoint(cell % cellsAcross, cell / cellsAcross) * cellPx + QPoint(paddingPx, paddingPx);
    pending_.push_back({{corner / atlasPx, QSizeF(spritePx, spritePx) / atlasPx}, picture});
    return entries_[key] = pending_.back();
}

const Atlas::Entry& Atlas::spriteEntry(const std::string& name) {
    const auto found = entries_.find(name);
    return found != entries_.end() ? found->second : add(name, spriteImage(data_->assets, name, spritePx));
}

const Hull& Atlas::hull(const std::string& name) {
    const auto [entry, isNew] = hulls_.try_emplace(name);
    if (isNew) {
        entry->second = hullOf(spriteEntry(name).picture);
    }
    return entry->second;
}

QRectF Atlas::outline(const std::string& name) {
    const std::string key = name + "/outline";
    if (const auto found = entries_.find(key); found != entries_.end()) {
        return found->second.place;
    }
    const QImage sprite = spriteImage(data_->assets, name, qRound(spritePx / outlineScale));
    const float width = static_cast<float>(spritePx - sprite.width()) / 2;
    QImage picture(spritePx, spritePx, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    constexpr int copies = 16;
    for (int i = 0; i < copies; ++i) {
        const Vec2 offset = (direction(static_cast<double>(i) / copies) + Vec2{1, 1}) * width;
        painter.drawImage(QPointF(offset.x, offset.y), sprite);
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(picture.rect(), Qt::white);
    painter.end();
    return add(key, picture).place;
}

QRectF Atlas::glyph(char character) {
    const std::string key{'/', character}; // No file, and so no sprite, has a slash in its name.
    if (const auto found = entries_.find(key); found != entries_.end()) {
        return found->second.place;
    }
    QImage picture(spritePx, spritePx, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainterPath path;
    path.addText(0, spritePx * 0.82, gameFont(spritePx * 0.85), QString(QLatin1Char(character)));
    path.translate(spritePx / 2.0 - path.boundingRect().center().x(), 0);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(QColor(24, 18, 32), 22, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(Qt::white, 4));
    painter.fillPath(path, Qt::white);
    painter.end();
    return add(key, picture).place;
}

QOpenGLTexture& Atlas::texture() {
    if (!texture_) {
        texture_ = makeTexture(QSize(atlasPx, atlasPx), mipLevels);
    }
    for (const Entry& entry : std::exchange(pending_, {})) {
        upload(*texture_, entry.place, entry.picture);
    }
    static const bool isSoftware =
        QByteArray(
            reinterpret_cast<const char*>(QOpenGLContext::currentContext()->functions()->glGetString(GL_RENDERER)))
            .contains("llvmpipe");
    const bool isRough = isSoftware && isCrowded_;
    texture_->setMinMagFilters(isRough ? QOpenGLTexture::NearestMipMapNearest : QOpenGLTexture::LinearMipMapNearest,
                               isRough ? QOpenGLTexture::Nearest : QOpenGLTexture::Linear);
    return *texture_;
}

} // namespace hs::preview
