// Where the shots of a volley go, and the ground that each covers. The hits, the warnings and the pictures all come
// from here.
#pragma once

#include "core/base/random.h"
#include "core/game/maps/terrain.h"
#include "core/game/state/attack_state.h"
#include "core/game/state/warning.h"
#include "core/model/rows/attack_parts.h"

#include <optional>
#include <span>

namespace hs {

/// For the aims that need no foe: Facing, Sides, Self and Angle. `turn` counts the owner's volleys.
Aiming aimAlong(const AttackParts& parts, const Terrain& terrain, Vec2 from, Vec2 facing, std::uint32_t turn);

/// Shot `index` of a volley. `aims` has one entry, or for the layout Targets one for each target. Nothing for a shot
/// that hits at once and has no target left.
std::optional<Aiming> shotOf(const AttackParts& parts, const Terrain& terrain, std::span<const Aiming> aims, int index,
                             Random& random);

/// What an instant shot hits, where a placed one lands, or the straight lane in which one flies.
Warning areaOf(const AttackParts& parts, const Terrain& terrain, const Aiming& shot);

/// The end of a lane of that length, or the last quarter of a metre before a wall.
Vec2 endBeforeWall(const Terrain& terrain, Vec2 from, Vec2 heading, float metres);

/// How high a Lob or a Throw is, in metres, when it has flown that share of its way.
inline float heightAt(const AttackParts& parts, float flown) {
    return toFloat(parts.height) * 4 * flown * (1 - flown);
}

/// The radius within which the end of a shot hurts, by its own size, its blast or its zone.
inline float radiusOfImpact(const AttackParts& parts) {
    return toFloat(std::max({parts.radius, parts.blastRadius, parts.zoneRadius}));
}

} // namespace hs
