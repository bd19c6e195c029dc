#include "preview/hud/card_face.h"

#include "preview/common/art.h"

#include <QFontMetricsF>

#include <algorithm>

namespace hs::preview {
namespace {

std::pair<QString, QRgb> rarityLabel(Rarity rarity) {
    switch (rarity) {
    case Rarity::Rare: return {HudText::tr("Rare"), ink::blue};
    case Rarity::Epic: return {HudText::tr("Epic"), 0xFFD48CFF};
    case Rarity::Common: break;
    }
    return {HudText::tr("Common"), ink::dim};
}

} // namespace

void drawFace(Canvas& canvas, const QRectF& box, const Face& face, const FaceMarks& marks) {
    const auto [rarity, color] = rarityLabel(face.rarity.value_or(Rarity::Common));
    canvas.panel(box, 14, marks.selected ? 0xFF322D4E : 0xFF211E36, marks.selected ? ink::gold : color,
                 marks.selected ? 4 : 2);
    const QRectF head(box.left() + 12, box.top() + 7, box.width() - 24, 18);
    canvas.label(head, marks.key, 15, ink::dim, Qt::AlignLeft);
    if (face.rarity) {
        canvas.label(head, rarity, 13, color, Qt::AlignRight);
    }
    if (face.cost) {
        canvas.label(head.adjusted(18, 0, -58, 0), HudText::tr("deck cost %1").arg(*face.cost), 12, ink::faint,
                     Qt::AlignLeft); // Between the key and the rarity.
    }
    const double across = marks.footer > 0 ? 56 : 68;
    const QRectF disc(box.center().x() - across / 2, box.top() + 22, across, across);
    canvas.panel(disc, across / 2, (color & RGB_MASK) | 0x30000000U);
    canvas.sprite(disc.marginsRemoved(QMarginsF() + across / 10), face.icon);
    if (!face.step.empty()) {
        const QString step = toQt(face.step);
        const double width = std::min(box.width() - 12, QFontMetricsF(gameFont(13, true)).horizontalAdvance(step) + 18);
        const QRectF pill(box.center().x() - width / 2, disc.bottom() - 14, width, 18);
        canvas.panel(pill, 9, 0xF0141220, ink::gold, 1);
        canvas.label(pill.adjusted(4, 0, -4, 0), step, 13, ink::gold);
    }
    if (marks.locked) {
        canvas.sprite({box.left() + 8, box.top() + 28, 26, 26}, "icon_lock");
    }
    canvas.label({box.left() + 8, disc.bottom() + 3, box.width() - 16, 24}, toQt(face.title), 19);
    canvas.paragraph({box.left() + 6, disc.bottom() + 26, box.width() - 12, 16}, toQt(face.note), 12, ink::dim);
    QRectF text(QPointF(box.left() + 9, disc.bottom() + 45), QPointF(box.right() - 9, box.bottom() - 8 - marks.footer));
    if (!marks.hint.isEmpty()) {
        canvas.label({text.left(), text.bottom() - 16, text.width(), 16}, marks.hint, 13, ink::gold);
        text.adjust(0, 0, 0, -18);
    }
    canvas.paragraph(text, toQt(face.text), 16, ink::green, Qt::AlignHCenter | Qt::AlignTop);
}

} // namespace hs::preview
