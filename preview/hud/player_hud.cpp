// What is happening to the player: statuses, and words over their head.
#include "core/game/combat/statuses.h"
#include "preview/common/palette.h"
#include "preview/hud/hud.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace hs::preview {

double drawStatuses(Canvas& canvas, const RunState& state, QPointF corner) {
    QRectF box(corner, QSizeF(170, 26));
    for (const Affliction& affliction : afflictionsOf(state, playerId)) {
        const StatusRow& status = state.statuses[affliction.status];
        const double leftSec = secondsAt(affliction.until - state.tick);
        const QRgb color = colorOf(status).rgb();
        canvas.panel(box, 7, ink::panel, color, 1.5);
        canvas.panel({box.topLeft(), QSizeF(box.width() * std::min(1.0, leftSec / status.durationSec), box.height())},
                     7, (color & RGB_MASK) | 0x50000000U);
        canvas.sprite({box.left() + 3, box.top() + 2, 22, 22}, iconOf(status));
        canvas.label(box.adjusted(29, 0, -48, 0),
                     affliction.stacks > 1
                         ? QStringLiteral("%1 ×%2").arg(toQt(status.title()), QString::number(affliction.stacks))
                         : toQt(status.title()),
                     14, ink::text, Qt::AlignLeft);
        canvas.label(box.adjusted(box.width() - 46, 0, -6, 0),
                     HudText::tr("%1 s").arg(leftSec, 0, 'f', leftSec < 10 ? 1 : 0), 14, ink::text, Qt::AlignRight);
        box.translate(0, 30);
    }
    return box.top();
}

void drawCaptions(Canvas& canvas, const PlayController& play, const Camera& camera) {
    constexpr double lineHeight = 20;
    const auto& captions = play.presentation().notices().captions();
    const QPointF head = canvas.fromPixels(camera.toScreen(camera.now(play.run()->state().player) - Vec2{0, 1.7F}));
    double rise = -lineHeight;
    for (std::size_t older = captions.size(); older-- > 0;) {
        const Caption& caption = captions[older];
        const double age = std::clamp((camera.tick - caption.born) / Caption::shownTicks, 0.0, 1.0);
        rise = std::max(rise + lineHeight, 24 * std::sqrt(age));
        canvas.painter().setOpacity(std::min(1.0, 4 * (1 - age)));
        canvas.label({head.x() - 240, head.y() - rise - lineHeight, 480, lineHeight}, caption.text, 17,
                     caption.color.lighter(115).rgb());
    }
    canvas.painter().setOpacity(1);
}

} // namespace hs::preview
