#pragma once

#include "core/model/assets.h"
#include "core/model/fwd.h"
#include "preview/common/text.h"

#include <QPainter>

namespace hs::preview {

namespace ink {
constexpr QRgb text = 0xFFF7F2E8;
constexpr QRgb dim = 0xFFB4B2C4;
constexpr QRgb faint = 0xFF7E7C92;
constexpr QRgb panel = 0xD0141220;
constexpr QRgb edge = 0xFF120E1A;
constexpr QRgb gold = 0xFFFFC94D;
constexpr QRgb red = 0xFFFF5A5A;
constexpr QRgb green = 0xFF7DE08A;
constexpr QRgb blue = 0xFF5FCBFF;
} // namespace ink

constexpr Qt::Alignment alignLeft = Qt::AlignLeft | Qt::AlignVCenter;

/// Draws the HUD and the menus in units of their own, which grow with the view, so one layout serves every size.
class Canvas {
public:
    Canvas(QImage& image, const Assets& assets) : Canvas(image, assets, scaleFor(image.size())) {}
    Canvas(QImage& image, const Assets& assets, double pixelsPerUnit);

    /// Device pixels to the unit, for a view of this size.
    static double scaleFor(QSize sizePx);

    const QRectF& area() const { return area_; }
    QPointF fromPixels(QPointF px) const { return px / scale_; }
    QPainter& painter() { return painter_; }
    const Assets& assets() const { return assets_; }

    /// Bold, with a dark edge, for text over the game.
    void label(const QRectF& box, const QString& text, double size, QRgb color = ink::text,
               Qt::Alignment align = Qt::AlignCenter);
    /// A label on a dark plate of its own width, so that small text can be read on any ground. `side` is left or right.
    void tag(const QRectF& box, const QString& text, double size, QRgb color, Qt::AlignmentFlag side);
    /// Regular and wrapped, for text on a panel. It shrinks until it fits.
    void paragraph(const QRectF& box, const QString& text, double size, QRgb color = ink::text,
                   Qt::Alignment align = Qt::AlignCenter);
    /// Regular, on one line, and cut short if it does not fit.
    void line(const QRectF& box, const QString& text, double size, QRgb color);

    void panel(const QRectF& box, double radius, QRgb fill = ink::panel, QRgb border = 0, double borderWidth = 2);
    void bar(const QRectF& box, double share, QRgb color);
    void sprite(const QRectF& box, const std::string& name, double opacity = 1);
    void monster(const QRectF& box, const MonsterRow& monster);

private:
    const Assets& assets_;
    double scale_;
    QRectF area_;
    QPainter painter_;
};

} // namespace hs::preview
