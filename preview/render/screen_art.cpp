// What lies over the whole fight.
#include "preview/render/scene_layers.h"

namespace hs::preview {

void addDarkness(const Player& player, const Brush& brush) {
    constexpr int bands = 24;
    constexpr double fadeMetres = 2;
    constexpr double darkest = 0.97;
    constexpr double beyondAnyView = 150;
    for (int band = 0; player.sight && band <= bands; ++band) {
        const double inner = *player.sight + fadeMetres * (static_cast<double>(band) / bands - 0.5);
        brush.sector(brush.camera.now(player), {1, 0},
                     {inner, inner + (band < bands ? fadeMetres / bands : beyondAnyView)}, {0, 1}, QColor(4, 3, 10),
                     darkest * (band + 1) / (bands + 1));
    }
}

void addScreenLook(const ScreenEffects& effects, const Brush& brush) {
    constexpr double faintest = 0.01;
    const auto addVignette = [&](const QColor& color, double opacity) {
        if (opacity > faintest) {
            const QRectF uv = brush.atlas.sprite("vignette");
            brush.cover(uv.marginsRemoved(QMarginsF() + uv.width() / 50), color, opacity);
        }
    };
    addVignette(QColor(220, 10, 10), effects.vignette);
    addVignette(effects.hazeColor, 0.7 * effects.haze);
    if (brush.mayFlash && effects.flash > faintest) {
        brush.cover(brush.atlas.white(), effects.flashColor, effects.flash);
    }
}

void addBars(const Brush& brush) {
    const QRectF all({0, 0}, brush.camera.sizePx);
    const QRectF& view = brush.camera.viewPx;
    for (const QRectF& bar : {QRectF(0, 0, view.left(), all.height()), QRectF(0, 0, all.width(), view.top()),
                              QRectF(view.right(), 0, all.right() - view.right(), all.height()),
                              QRectF(0, view.bottom(), all.width(), all.bottom() - view.bottom())}) {
        if (!bar.isEmpty()) {
            brush.batch.add(
                {.centre = bar.center(), .size = bar.size(), .uv = brush.atlas.white(), .tint = QColor(15, 15, 23)});
        }
    }
}

} // namespace hs::preview
