#include "preview/render/status_art.h"

#include "core/base/lists.h"
#include "core/game/combat/statuses.h"
#include "preview/common/boss_pose.h"
#include "preview/common/palette.h"

#include <algorithm>

namespace hs::preview {

StatusArt::StatusArt(const RunState& state, const Brush& brush)
    : state_(state), brush_(brush),
      colors_(transformed(state.statuses, [](const StatusRow& status) { return colorOf(status).rgb(); })),
      icons_(transformed(state.statuses, [](const StatusRow& status) { return iconOf(status); })) {}

void StatusArt::tint(const Ailments& ailments, Quad& style) const {
    constexpr double share = 0.45;
    if (ailments.shown && style.flash < share) {
        style.flash = share;
        style.flashColor = colors_[*ailments.shown];
    }
}

void StatusArt::addIce(Vec2 at, double radius) const {
    brush_.sprite("ice_block", Pose{at}.middle(radius), radius * spritePerRadius * 1.05, {.opacity = 0.85});
}

void StatusArt::addShield(Vec2 at, double radius, const QColor& color, double strength) const {
    const Vec2 middle = Pose{at}.middle(radius);
    const Warning bubble{middle, middle, toFloat(radius * 1.75)};
    brush_.disc(middle, bubble.radius, color, 0.08 + 0.16 * strength);
    brush_.outline(bubble, 0.03 + 0.04 * strength, color, 0.4 + 0.5 * strength);
}

void StatusArt::addMarks(std::span<const Monster* const> actors) const {
    constexpr double fadesFrom = 60;
    constexpr double goneAt = 100;
    const auto isAfflicted = [](const Monster* monster) { return monster->ailments.shown.has_value(); };
    const auto afflicted = static_cast<double>(std::ranges::count_if(actors, isAfflicted));
    const double opacity = (goneAt - afflicted) / (goneAt - fadesFrom);
    for (const Monster* monster : actors) {
        if (const bool matters = monster->isBoss || monster->affix; isAfflicted(monster) && (matters || opacity > 0)) {
            addMarksOf(monster->id, brush_.camera.now(*monster), monster->radius, matters ? 1 : opacity);
        }
    }
    addMarksOf(playerId, brush_.camera.now(state_.player), state_.player.radius * 1.15, 1);
}

void StatusArt::addMarksOf(EntityId bearer, Vec2 at, double radius, double opacity) const {
    constexpr float metres = 0.42F;
    const std::span<const Affliction> afflictions = afflictionsOf(state_, bearer);
    at += Vec2{-metres * (static_cast<float>(afflictions.size()) - 1) / 2, toFloat(-radius * 2.3 - 0.2)};
    for (const Affliction& affliction : afflictions) {
        brush_.sprite(icons_[affliction.status], at, metres, {.opacity = opacity});
        if (affliction.stacks > 1) {
            brush_.number(std::to_string(affliction.stacks), at + Vec2{0.15F, 0.12F}, 0.34, Qt::white, opacity);
        }
        at.x += metres;
    }
}

} // namespace hs::preview
