#include "preview/play/camera.h"

#include "core/model/rows/monster_row.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <vector>

namespace hs::preview {
namespace {

bool anyBouncesOffView(const RunState& state) {
    const auto bounces = [](const AttackParts& parts) {
        return parts.motion == Motion::Bounce && parts.bouncesOff == BounceEdge::View;
    };
    const auto anyOf = [&](const std::vector<SharedAttack>& attacks) {
        return std::ranges::any_of(attacks, [&](const SharedAttack& attack) { return bounces(*attack); });
    };
    return std::ranges::any_of(state.weapons, [&](const HeldWeapon& held) { return bounces(held.stats); }) ||
           std::ranges::any_of(state.kinds,
                               [&](const MonsterRow& kind) { return anyOf(kind.attacks) || anyOf(kind.deathAttacks); });
}

/// Pixels to the metre at which all four edges of the view are seen.
int scaleOfWholeView(QSizeF view, QSize sizePx) {
    constexpr double mostHiddenMetres = 0.5; // Both sides together. Hiding that much is better than thin bars.
    const int filling = qCeil(std::min(sizePx.width() / view.width(), sizePx.height() / view.height()));
    const QSizeF hidden = view - QSizeF(sizePx) / filling;
    return std::max(hidden.width(), hidden.height()) <= mostHiddenMetres ? filling : std::max(1, filling - 1);
}

/// The view's height fills the picture. A small pane shows less, so that sprites stay readable, and so does a
/// slightly wider one, so that it needs no bars.
int scaleOfFilledView(QSizeF view, QSize sizePx, double pixelRatio) {
    constexpr double leastViewHeightPx = 374;
    constexpr double mostZoomToFill = 1.25;
    const double scale = std::max<double>(leastViewHeightPx * pixelRatio, sizePx.height()) / view.height();
    const double filling = sizePx.width() / view.width();
    return qCeil(filling <= scale * mostZoomToFill ? std::max(scale, filling) : scale);
}

} // namespace

Camera::Camera(const Run& run, const Presentation& presentation, float tickBlend, QSize size, double pixelRatio)
    : sizePx(size), blend(tickBlend) {
    constexpr double shakeTicks = 10;
    constexpr double shakeMetres = 0.12;

    const RunState& state = run.state();
    const QSizeF view(run.data()->settings.viewWidth, run.data()->settings.viewHeight);
    tick = state.tick - 1.0 + blend + presentation.ticksAfterEnd();
    pixelsPerMetre =
        anyBouncesOffView(state) ? scaleOfWholeView(view, size) : scaleOfFilledView(view, size, pixelRatio);
    viewPx.setSize((view * pixelsPerMetre).boundedTo(size));
    viewPx.moveCenter(QRectF({0, 0}, size).center());
    const Vec2 player = now(state.player);
    QPointF centre(player.x, player.y);
    if (presentation.options().shake && presentation.resultOpacity() == 0) {
        const double hurt = shakeMetres * std::clamp(1 - (tick - state.player.hurtAt) / shakeTicks, 0.0, 1.0);
        centre += QPointF(std::sin(tick * 2.3), std::cos(tick * 3.1)) *
                  std::max(hurt, presentation.screenEffects().shakeMetres);
    }
    originPx = (QPointF(size.width(), size.height()) / 2 - centre * pixelsPerMetre).toPoint();
}

} // namespace hs::preview
