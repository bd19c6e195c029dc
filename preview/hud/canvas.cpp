#include "preview/hud/canvas.h"

#include "preview/common/art.h"

namespace hs::preview {

double Canvas::scaleFor(QSize sizePx) {
    // The layout needs 700 × 430 units. A view larger than that grows it more slowly, and keeps more room for the game.
    const double fits = std::min(sizePx.width() / 700.0, sizePx.height() / 430.0);
    return std::min(fits, std::max(1.0, fits * 0.65));
}

Canvas::Canvas(QImage& image, const Assets& assets, double pixelsPerUnit)
    : assets_(assets), scale_(pixelsPerUnit), area_({0, 0}, QSizeF(image.size()) / scale_), painter_(&image) {
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter_.scale(scale_, scale_);
}

void Canvas::label(const QRectF& box, const QString& text, double size, QRgb color, Qt::Alignment align) {
    painter_.setFont(gameFont(size));
    const double width = QFontMetricsF(painter_.font()).horizontalAdvance(text);
    if (width > box.width()) {
        painter_.setFont(gameFont(std::max(6.0, std::floor(size * box.width() / width))));
    }
    const int flags = static_cast<int>(align | Qt::AlignVCenter) | Qt::TextDontClip;
    const double edge = std::max(1.0, size / 18);
    painter_.setPen(QColor::fromRgba(ink::edge));
    for (const QPointF offset : {QPointF(-1, -0.6), {1, -0.6}, {-1, 1.2}, {1, 1.2}}) {
        painter_.drawText(box.translated(offset * edge), flags, text);
    }
    painter_.setPen(QColor::fromRgba(color));
    painter_.drawText(box, flags, text);
}

void Canvas::tag(const QRectF& box, const QString& text, double size, QRgb color, Qt::AlignmentFlag side) {
    if (text.isEmpty()) {
        return;
    }
    const double width = std::min(box.width(), QFontMetricsF(gameFont(size)).horizontalAdvance(text));
    const QRectF written(side == Qt::AlignRight ? box.right() - width : box.left(), box.top(), width, box.height());
    panel(written.adjusted(-5, 1, 5, -1), 6);
    label(box, text, size, color, side);
}

void Canvas::paragraph(const QRectF& box, const QString& text, double size, QRgb color, Qt::Alignment align) {
    const int flags = static_cast<int>(align) | Qt::TextWordWrap;
    int points = qRound(size);
    while (points > 8 &&
           QFontMetricsF(gameFont(points, false)).boundingRect(box, flags, text).height() > box.height()) {
        --points;
    }
    painter_.setFont(gameFont(points, false));
    painter_.setPen(QColor::fromRgba(color));
    painter_.drawText(box, flags, text);
}

void Canvas::line(const QRectF& box, const QString& text, double size, QRgb color) {
    painter_.setFont(gameFont(size, false));
    painter_.setPen(QColor::fromRgba(color));
    painter_.drawText(box, alignLeft, QFontMetricsF(painter_.font()).elidedText(text, Qt::ElideRight, box.width()));
}

void Canvas::panel(const QRectF& box, double radius, QRgb fill, QRgb border, double borderWidth) {
    painter_.setPen(border != 0 ? QPen(QColor::fromRgba(border), borderWidth) : QPen(Qt::NoPen));
    painter_.setBrush(QColor::fromRgba(fill));
    painter_.drawRoundedRect(box, radius, radius);
}

void Canvas::bar(const QRectF& box, double share, QRgb color) {
    const double radius = std::min(6.0, box.height() / 2);
    panel(box.adjusted(-2, -2, 2, 2), radius + 2);
    if (share > 0) {
        const QRectF filled(box.topLeft(), QSizeF(std::max(2.0, box.width() * std::min(1.0, share)), box.height()));
        panel(filled, radius, color);
        panel(filled.adjusted(1, 1, -1, -box.height() * 0.6), radius, 0x38FFFFFF);
    }
}

void Canvas::sprite(const QRectF& box, const std::string& name, double opacity) {
    const double before = painter_.opacity();
    painter_.setOpacity(before * opacity);
    painter_.drawImage(box, spriteImage(assets_, name, qRound(box.width() * scale_)));
    painter_.setOpacity(before);
}

void Canvas::monster(const QRectF& box, const MonsterRow& monster) {
    painter_.drawImage(box, monsterImage(assets_, monster, qRound(box.width() * scale_)));
}

} // namespace hs::preview
