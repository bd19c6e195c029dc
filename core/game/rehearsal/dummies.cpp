#include "core/game/rehearsal/dummies.h"

#include "core/game/combat/layout.h"
#include "core/model/rows/monster_row.h"
#include "core/model/tables/built_in_schemas.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace hs {
namespace {

/// Metres. Near enough for a narrow fan to hit with more than its middle shot, and too far for a ring to.
constexpr float usualDistance = 2;
/// A dummy stands within this share of a reach, and never on its very edge.
constexpr float wellWithin = 0.9F;

Vec2 headingOfAim(const AttackParts& weapon) {
    return weapon.aim == Aim::Angle && weapon.motion != Motion::Orbit ? direction(weapon.aimDeg / 360) : Vec2{1, 0};
}

/// Whether it hits only at its Range, and not on the way there.
bool landsAtItsRange(const AttackParts& weapon) {
    return weapon.isPlaced() && !weapon.aimsAtFoe() && weapon.aim != Aim::Self;
}

/// The first point of a Lob's curve that is so far from the player, or else the farthest before it lands.
Vec2 pointOfCurve(const AttackParts& weapon, float metres) {
    constexpr int steps = 100;
    const Vec2 span = weapon.aim == Aim::Self ? Vec2{} : headingOfAim(weapon) * toFloat(weapon.range);
    Vec2 farthest;
    for (int step = 1; step <= steps && length(farthest) < metres; ++step) {
        const float flown = static_cast<float>(step) / steps;
        const Vec2 point = span * flown - Vec2{0, heightAt(weapon, flown)};
        farthest = length(point) > length(farthest) ? point : farthest;
    }
    return farthest;
}

Vec2 placeOfFirst(const AttackParts& weapon, float touching) {
    const Vec2 heading = headingOfAim(weapon);
    const float range = toFloat(weapon.range);
    if (weapon.motion == Motion::Orbit) {
        return heading * range;
    }
    if (landsAtItsRange(weapon)) {
        return heading * (range - 0.01F);
    }
    if (weapon.isPlaced() && weapon.aim == Aim::Self) {
        if (weapon.layout == ShotLayout::Ring && weapon.spacing > 0) {
            return heading * toFloat(weapon.spacing);
        }
        if (weapon.motion == Motion::Zone || weapon.motion == Motion::Throw) { // The player would walk on, off it.
            return heading * std::min(usualDistance, toFloat(weapon.radius) * wellWithin);
        }
    }
    const bool flies = !weapon.isInstant() && !weapon.isPlaced() && weapon.motion != Motion::Lob;
    const float reach = flies ? std::min(range, toFloat(weapon.flightDistance())) : range;
    const float metres = std::max(touching, std::min(usualDistance, reach * wellWithin));
    return weapon.motion == Motion::Lob && !weapon.aimsAtFoe() ? pointOfCurve(weapon, metres) : heading * metres;
}

/// One opposite, one behind the first, and two to the sides.
std::vector<Vec2> placesOfFew(Vec2 first, std::size_t count) {
    const Vec2 outward = normalized(first, {1, 0});
    const Vec2 farther = first + outward * 1.4F;
    const std::array<Vec2, fewDummies> all{first, -first, farther, rotated(farther, direction(0.11)),
                                           rotated(farther, direction(0.64))};
    return {all.begin(), all.begin() + static_cast<std::ptrdiff_t>(count)};
}

/// The points of a honeycomb that are nearest to where the weapon acts. One of its rows runs along the aim.
std::vector<Vec2> placesOfCrowd(const AttackParts& weapon, Vec2 first, std::size_t count) {
    const auto metresOff = [&](Vec2 point) {
        if (weapon.motion == Motion::Orbit) {
            return std::abs(length(point) - length(first));
        }
        if (!landsAtItsRange(weapon)) {
            return length(point);
        }
        return std::min(length(point - first), length(weapon.aim == Aim::Sides ? point + first : point - first));
    };
    const int rows = 2 * static_cast<int>(length(first) + std::sqrt(static_cast<float>(count)) / 2 + 1);
    std::vector<Vec2> places;
    for (int row = -rows; row <= rows; ++row) {
        for (int along = -rows; along <= rows; ++along) {
            if (row != 0 || along != 0) {
                const Vec2 point{static_cast<float>(along) + static_cast<float>(row) / 2,
                                 static_cast<float>(row) * std::numbers::sqrt3_v<float> / 2};
                places.push_back(rotated(point, headingOfAim(weapon)));
            }
        }
    }
    std::ranges::stable_sort(places, {}, metresOff);
    places.resize(count);
    *std::ranges::min_element(places, {}, [&](Vec2 point) { return length(point - first); }) = places.front();
    places.front() = first;
    return places;
}

} // namespace

MonsterRow dummyKind() {
    static const auto blank = defaultRow<MonsterRow>(schemaOf(TableId::Monster));
    MonsterRow dummy = blank;
    dummy.id = "Dummy";
    dummy.sprite = "dummy";
    dummy.color = "#e2ad62";
    dummy.hp = 1e15;
    dummy.xp = dummy.lootGold = dummy.lootHeal = 0;
    dummy.movement = Movement::Still;
    dummy.isHarmless = true;
    dummy.passesMonsters = true;
    return dummy;
}

std::vector<Vec2> placesOfDummies(const AttackParts& weapon, int count, float touching) {
    const Vec2 first = placeOfFirst(weapon, touching);
    const auto wanted = static_cast<std::size_t>(std::max(1, count));
    return count <= fewDummies ? placesOfFew(first, wanted) : placesOfCrowd(weapon, first, wanted);
}

} // namespace hs
