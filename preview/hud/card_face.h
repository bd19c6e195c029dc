#pragma once

#include "core/game/rules/card_text.h"
#include "preview/hud/canvas.h"

namespace hs::preview {

/// What a menu adds to a face.
struct FaceMarks {
    bool selected = false;
    bool locked = false;
    /// The key that picks it.
    QString key{};
    /// What it leads to in this run.
    QString hint{};
    /// Room at the bottom, for a price.
    double footer = 0;
};

/// The size at which a draw shows three.
constexpr QSizeF cardSize(196, 236);

/// As the player sees it. The editor draws the same.
void drawFace(Canvas& canvas, const QRectF& box, const Face& face, const FaceMarks& marks = {});

} // namespace hs::preview
