#include "preview/play/camera.h"

namespace hs::preview {

Camera::Camera(const PlayController& play, QSize size, double pixelRatio) : sizePx(size), blend(play.blend()) {
    // A large view shows the whole spawn ring. A small pane shows less, so that sprites stay readable.
    constexpr double metresAcross = 17;
    constexpr double leastPixelsPerMetre = 22;
    constexpr double shakeTicks = 10;
    constexpr double shakeMetres = 0.12;

    const RunState& state = play.run()->state();
    tick = state.tick - 1.0 + blend + play.presentation().ticksAfterEnd();
    pixelsPerMetre =
        qRound(std::max(leastPixelsPerMetre * pixelRatio, std::min(size.width(), size.height()) / metresAcross));
    const Vec2 player = now(state.player);
    QPointF centre(player.x, player.y);
    if (play.presentation().options().shake && play.presentation().resultOpacity() == 0) {
        const double hurt = shakeMetres * std::clamp(1 - (tick - state.player.hurtAt) / shakeTicks, 0.0, 1.0);
        centre += QPointF(std::sin(tick * 2.3), std::cos(tick * 3.1)) *
                  std::max(hurt, play.presentation().screenEffects().shakeMetres);
    }
    originPx = (QPointF(size.width(), size.height()) / 2 - centre * pixelsPerMetre).toPoint();
}

} // namespace hs::preview
