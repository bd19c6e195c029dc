#include "core/game/spawning/march.h"

#include "core/game/spawning/shapes.h"
#include "core/model/game_data.h"

#include <numbers>

namespace hs {

March::March(const EventPart& event, int count, float monsterRadius, const World& world, Random& random)
    : event_(event), count_(count), radius_(monsterRadius), inner_(toFloat(world.data.settings.spawnMinDistance)),
      player_(world.state.player.position), terrain_(world.terrain), outward_(random.anyDirection()) {
    if (event.kind == EventKind::Ring) {
        distance_ = std::max({toFloat(event.distance), inner_ + 0.01F,
                              static_cast<float>(count) * radius_ * 1.05F / std::numbers::pi_v<float>});
        return;
    }
    // A swarm comes from the bearing with the longest open run, so that it has a way to cross.
    constexpr int bearings = 16;
    const float wanted = std::max(toFloat(event.distance), inner_ + radiusOfDisc(count, radius_));
    const Vec2 first = outward_;
    for (int i = 0; i < bearings && distance_ < wanted; ++i) {
        const Vec2 bearing = rotated(first, direction(static_cast<double>(i) / bearings));
        float open = wanted;
        while (open > distance_ && !(terrain_.fits(player_ + bearing * open, radius_) &&
                                     terrain_.isClear(player_, player_ + bearing * open))) {
            open -= 0.5F;
        }
        if (open > distance_) {
            distance_ = open;
            outward_ = bearing;
        }
    }
}

/// On an infinite map, the nearest free place. On a drawn map, moves toward the anchor until that is in sight.
std::optional<Vec2> March::findRoom(Vec2 wanted, Vec2 anchor, float radius) const {
    constexpr int widestObstacle = 8;
    constexpr float stride = 0.5F;
    std::optional<Vec2> place;
    if (terrain_.grid() == nullptr) {
        place = terrain_.freeNear(wanted, radius, widestObstacle);
    }
    for (auto step = static_cast<int>(length(wanted - anchor) / stride); !place && step >= 0; --step) {
        place =
            terrain_.fits(wanted, radius) && terrain_.isClear(anchor, wanted) ? std::optional(wanted) : std::nullopt;
        wanted += normalized(anchor - wanted) * stride;
    }
    return place && length(*place - player_) >= inner_ ? place : std::nullopt;
}

void March::place(int index, Monster& monster, double speedFactor) const {
    constexpr float ringClosesTo = 2; // Metres from its middle, where a ring's monsters resume their own behaviour.
    const bool isRing = event_.kind == EventKind::Ring;
    const Vec2 middle = player_ + outward_ * distance_;
    const std::optional<Vec2> room =
        isRing ? findRoom(player_ + rotated(outward_, direction(static_cast<double>(index) / count_)) * distance_,
                          player_, monster.radius)
               : findRoom(middle + placeInDisc(index, radius_), middle, monster.radius);
    const double speed = monster.moveSpeed * speedFactor;
    monster.marchFactor = toFloat(speedFactor);
    monster.position = room.value_or(monster.position);
    if (speed > 0 && !monster.isBoss) {
        monster.action = Action::March;
        monster.heading = isRing || !room ? normalized(player_ - monster.position) : -outward_;
        const double metres = isRing ? std::max(0.0F, length(monster.position - player_) - ringClosesTo)
                                     : 2 * std::max(distance_, inner_);
        monster.actsAt = isRing ? monster.entersAt + tickAt(metres / speed) : std::numeric_limits<Tick>::max();
        monster.leavesAt = isRing || event_.lifetimeSec ? monster.leavesAt : monster.entersAt + tickAt(metres / speed);
    }
}

} // namespace hs
