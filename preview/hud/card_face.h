#pragma once

#include "core/game/rules/card_text.h"
#include "preview/hud/canvas.h"

namespace hs::preview {

/// What a menu adds to a face.
struct FaceMarks {
    bool selected = false;
    bool locked = false;
    /// The key that picks the card.
    QString key{};
    /// The evolution or synergy that the card leads to in this run.
    QString hint{};
    /// Room at the bottom, for a price.
    double footer = 0;
};

/// In canvas units, when a draw offers three cards.
constexpr QSizeF cardSize(196, 236);

/// The menus and the editor both draw cards with this.
void drawFace(Canvas& canvas, const QRectF& box, const Face& face, const FaceMarks& marks = {});

} // namespace hs::preview
