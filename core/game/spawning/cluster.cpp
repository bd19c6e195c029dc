#include "core/game/spawning/cluster.h"

#include "core/game/spawning/shapes.h"

#include <algorithm>

namespace hs {

Cluster::Cluster(const WavePart& part, Vec2 player, const Terrain& terrain, const Settings& settings, Random shared)
    : place_(part.place), keepsFormation_(!part.squad.empty() || part.place != SquadPlace::Around),
      radius_(toFloat(part.areaRadius)), inner_(toFloat(settings.spawnMinDistance)),
      outer_(toFloat(settings.spawnMaxDistance)), player_(player), terrain_(terrain) {
    // A formation stands in the middle of the ring, which leaves room before and behind.
    Settings ring = settings;
    if (keepsFormation_) {
        const double margin = (settings.spawnMaxDistance - settings.spawnMinDistance) * 0.45;
        ring.spawnMinDistance += margin;
        ring.spawnMaxDistance -= margin;
    }
    centre_ = Formation(SpawnShape::Scatter, 1, wallRadius(1), ring, shared).place(0, player, terrain);
}

Vec2 Cluster::formationOffset(int index, int count, float monsterRadius) const {
    const Vec2 outward = normalized(centre_ - player_, {1, 0});
    const float depth = std::min(radius_ * 0.6F, (outer_ - inner_) * 0.4F);
    if (place_ == SquadPlace::Around) {
        return rotated(direction(static_cast<double>(index) / count), outward) * depth;
    }
    const float spacing = std::min(monsterRadius * 2.1F, 1.5F * radius_ / static_cast<float>(std::max(1, count - 1)));
    const float across = (static_cast<float>(index) - static_cast<float>(count - 1) / 2) * spacing;
    return rotated({place_ == SquadPlace::Front ? -depth : place_ == SquadPlace::Back ? depth : 0, across}, outward);
}

Vec2 Cluster::place(int index, int count, float monsterRadius, Random& random) const {
    constexpr int tries = 24;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Vec2 point = centre_;
        if (attempt == 0 && keepsFormation_) {
            point += formationOffset(index, count, monsterRadius);
        } else {
            const Vec2 heading = random.anyDirection();
            point += heading * (radius_ * std::sqrt(random.between(0, 1)));
        }
        const float distance = length(point - player_);
        if (distance > inner_ && distance < outer_ && terrain_.fits(point, monsterRadius) &&
            terrain_.isClear(player_, point)) {
            return point;
        }
    }
    return centre_;
}

} // namespace hs
