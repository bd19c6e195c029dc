#include "core/game/spawning/shapes.h"

#include <numbers>

namespace hs {

float radiusOfDisc(int count, float monsterRadius) {
    return monsterRadius * 1.26F * std::sqrt(static_cast<float>(count));
}

Vec2 placeInDisc(int index, float monsterRadius) {
    constexpr double goldenTurn = 0.3819660112501051;
    return direction(index * goldenTurn) *
           (radiusOfDisc(1, monsterRadius) * std::sqrt(static_cast<float>(index) + 0.5F));
}

// A millimetre inside the ring on both sides, so that rounding never puts a monster outside it.
Formation::Formation(SpawnShape shape, int count, float monsterRadius, const Settings& settings, Random& random)
    : shape_(shape), count_(static_cast<float>(count)), radius_(monsterRadius),
      inner_(toFloat(settings.spawnMinDistance) + 0.001F),
      outer_(std::max(inner_, toFloat(settings.spawnMaxDistance) - 0.001F)), random_(random),
      heading_(random.anyDirection()) {}

Vec2 Formation::scatterOffset() {
    const Vec2 heading = random_.anyDirection();
    return heading * std::sqrt(random_.between(inner_ * inner_, outer_ * outer_));
}

Vec2 Formation::shapeOffset(int index) {
    const auto i = static_cast<float>(index);
    const float spacing = radius_ * 2.1F;
    const float share = i / count_;
    switch (shape_) {
    case SpawnShape::Scatter: break;
    case SpawnShape::Circle: {
        const float needed = count_ * spacing / (2 * std::numbers::pi_v<float>);
        return rotated(direction(share), heading_) * std::max((inner_ + outer_) / 2, needed);
    }
    case SpawnShape::Line: return rotated({inner_ + (outer_ - inner_) / 6, (i - (count_ - 1) / 2) * spacing}, heading_);
    case SpawnShape::Crowd:
        return heading_ * (inner_ + radiusOfDisc(static_cast<int>(count_), radius_)) + placeInDisc(index, radius_);
    case SpawnShape::Square: {
        const float half = std::max(inner_, count_ * spacing / 8);
        const float side = std::floor(share * 4);
        return rotated({half, ((share * 4 - side) * 2 - 1) * half}, direction(side / 4));
    }
    case SpawnShape::Tornado: {
        const float turns = std::max(1.0F, count_ * spacing / (std::numbers::pi_v<float> * (inner_ + outer_)));
        const float width = std::max(outer_ - inner_, turns > 1 ? turns * spacing : 0);
        return rotated(direction(share * turns), heading_) * (inner_ + width * share);
    }
    }
    return scatterOffset();
}

Vec2 Formation::place(int index, Vec2 player, const Terrain& terrain) {
    constexpr int tries = 24;
    constexpr int bearings = 128;
    const auto isGood = [&](Vec2 p) { return terrain.fits(p, radius_) && terrain.isClear(player, p); };

    Vec2 wanted = player + shapeOffset(index);
    for (int attempt = 0; attempt < tries; ++attempt) {
        if (isGood(wanted) && (!keptOff_ || length(wanted - *keptOff_) >= inner_)) {
            return wanted;
        }
        wanted = player + scatterOffset();
    }
    // Random tries found nothing, so the player is in a nook. Search every bearing, from the ring inward.
    const double firstTurn = random_.unit();
    constexpr float inwardStep = 0.5F;
    for (int step = 0; static_cast<float>(step) * inwardStep < inner_; ++step) {
        for (int bearing = 0; bearing < bearings; ++bearing) {
            wanted = player + direction(firstTurn + static_cast<double>(bearing) / bearings) *
                                  (inner_ - static_cast<float>(step) * inwardStep);
            if (isGood(wanted)) {
                return wanted;
            }
        }
    }
    return player;
}

} // namespace hs
