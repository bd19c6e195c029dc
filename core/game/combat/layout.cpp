#include "core/game/combat/layout.h"

#include <cmath>

namespace hs {
namespace {

/// The size with which a place is kept out of walls, in metres.
constexpr float placeRadius = 0.1F;

/// 0, +1, -1, +2, ...: the first always flies at the target, so an even number does not straddle it.
int placeInRow(int index) {
    return index % 2 == 1 ? (index + 1) / 2 : -index / 2;
}

Aiming turned(const Terrain& terrain, Aiming aim, double turns) {
    const Vec2 turn = direction(turns);
    aim.heading = rotated(aim.heading, turn);
    if (turns != 0) {
        aim.point = terrain.slide(aim.from, rotated(aim.point - aim.from, turn), placeRadius);
        aim.target = {};
    }
    return aim;
}

Aiming placedBeside(const Terrain& terrain, Aiming aim, Vec2 offset) {
    aim.point = terrain.slide(aim.point, offset, placeRadius);
    return aim;
}

std::optional<Aiming> shotForTarget(const AttackParts& parts, const Terrain& terrain, std::span<const Aiming> aims,
                                    int index) {
    if (index < std::ssize(aims) || (!parts.isInstant() && !parts.isPlaced())) {
        return aims[static_cast<std::size_t>(index) % aims.size()];
    }
    if (parts.isInstant()) {
        return std::nullopt;
    }
    // With more shots than targets, the rest lie round the first.
    return placedBeside(terrain, aims.front(),
                        direction(static_cast<double>(index) / parts.count) * radiusOfImpact(parts));
}

} // namespace

Aiming aimAlong(const AttackParts& parts, const Terrain& terrain, Vec2 from, Vec2 facing, std::uint32_t turn) {
    if (parts.aim == Aim::Self) {
        return {from, parts.motion == Motion::Band ? Vec2{1, 0} : facing, from};
    }
    const Vec2 heading = parts.aim == Aim::Sides   ? Vec2{turn % 2 == 0 ? 1.0F : -1.0F, 0}
                         : parts.aim == Aim::Angle ? direction(parts.aimDeg / 360)
                                                   : facing;
    return {from, heading, terrain.slide(from, heading * toFloat(parts.range), placeRadius)};
}

std::optional<Aiming> shotOf(const AttackParts& parts, const Terrain& terrain, std::span<const Aiming> aims, int index,
                             Random& random) {
    Aiming shot = aims.front();
    const float spacing = toFloat(parts.spacing);
    switch (parts.layout) {
    case ShotLayout::One:
    case ShotLayout::Stream: break;
    case ShotLayout::Fan: return turned(terrain, shot, placeInRow(index) * parts.arcDeg / 360);
    case ShotLayout::Ring:
        shot = turned(terrain, shot, static_cast<double>(index) / parts.count);
        return parts.isPlaced() && parts.aim == Aim::Self ? placedBeside(terrain, shot, shot.heading * spacing) : shot;
    case ShotLayout::Line:
        if (parts.isPlaced()) {
            return placedBeside(terrain, shot,
                                shot.heading *
                                    (spacing * static_cast<float>(parts.aim == Aim::Self ? index : placeInRow(index))));
        }
        shot = placedBeside(terrain, shot,
                            perpendicular(shot.heading) * (spacing * static_cast<float>(placeInRow(index))));
        shot.from = terrain.slide(shot.from, shot.point - aims.front().point, placeRadius);
        shot.target = index == 0 ? shot.target : EntityId{};
        break;
    case ShotLayout::Scatter:
        if (parts.isPlaced()) {
            const Vec2 heading = random.anyDirection();
            return placedBeside(terrain, shot, heading * (spacing * std::sqrt(toFloat(random.unit()))));
        }
        return turned(terrain, shot, (random.unit() - 0.5) * parts.arcDeg / 360);
    case ShotLayout::Targets: return shotForTarget(parts, terrain, aims, index);
    }
    return shot;
}

Warning areaOf(const AttackParts& parts, const Terrain& terrain, const Aiming& shot) {
    const float range = toFloat(parts.range);
    const float radius = toFloat(parts.radius);
    switch (parts.motion) {
    case Motion::Arc:
        return {.from = shot.from,
                .to = shot.from,
                .radius = range,
                .heading = shot.heading,
                .arcDeg = toFloat(parts.arcDeg)};
    case Motion::Band:
        return {.from = parts.aim == Aim::Self ? shot.from - shot.heading * range : shot.from,
                .to = shot.from + shot.heading * range,
                .radius = radius,
                .heading = shot.heading,
                .isSquare = true};
    case Motion::Circle: return {shot.point, shot.point, parts.aim == Aim::Self ? range : radius};
    case Motion::Throw:
    case Motion::Lying:
    case Motion::Zone: return {shot.point, shot.point, parts.motion == Motion::Zone ? radius : radiusOfImpact(parts)};
    case Motion::Beam: return {shot.from, endBeforeWall(terrain, shot.from, shot.heading, range), radius};
    default:
        return {shot.from,
                endBeforeWall(terrain, shot.from, shot.heading, toFloat(std::min(parts.flightDistance(), 100.0))),
                radius};
    }
}

Vec2 endBeforeWall(const Terrain& terrain, Vec2 from, Vec2 heading, float metres) {
    constexpr float step = 0.25F;
    while (metres > step && !terrain.isClear(from, from + heading * metres)) {
        metres -= step;
    }
    return from + heading * metres;
}

} // namespace hs
