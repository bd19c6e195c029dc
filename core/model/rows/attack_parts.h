#pragma once

#include "core/base/named_enum.h"

#include <optional>
#include <string>

namespace hs {

/// The first four hit at once. The last two are for monsters only.
HS_NAMED_ENUM(Motion, Arc, Band, Circle, Beam, Straight, Homing, Lob, Throw, Return, Bounce, Orbit, Lying, Zone, Dash,
              Split)
HS_NAMED_ENUM(Aim, Nearest, Random, Strongest, Facing, Sides, Self, Angle)
HS_NAMED_ENUM(ShotLayout, One, Fan, Ring, Line, Scatter, Targets, Stream)
HS_NAMED_ENUM(BounceEdge, Walls, View)

/// What a weapon and a monster's attack are both made of. An attack is one or more volleys, and a volley is one or
/// more shots. core/model/tables/attack_tables.cpp says what each part means.
struct AttackParts {
    double cooldownSec = 0;
    bool needsTarget = false;
    double windupSec = 0;
    int bursts = 0;
    double burstDelaySec = 0;

    Aim aim{};
    double aimDeg = 0;
    double range = 0;

    ShotLayout layout{};
    int count = 0;
    double arcDeg = 0;
    double spacing = 0;

    Motion motion{};
    double speed = 0;
    double radius = 0;
    std::optional<double> lifetimeSec;
    double turnDegPerSec = 0;
    double height = 0;
    BounceEdge bouncesOff{};
    double armSec = 0;
    std::optional<double> rehitSec;
    bool passesWalls = false;

    int pierce = 0;
    int chain = 0;
    double chainRange = 0;
    double chainFalloff = 0;
    double chainFloor = 0;
    double blastRadius = 0;
    double blastFactor = 0;
    double zoneRadius = 0;
    double zoneFactor = 0;
    double durationSec = 0;
    double tickSec = 0;
    double knockback = 0;
    std::string status;
    double statusPercent = 0;
    double lifeSteal = 0;

    std::string sprite;
    std::string color;

    bool operator==(const AttackParts&) const = default;

    bool isInstant() const { return motion <= Motion::Beam; }
    /// Whether a shot is put on a place, and not sent along a heading.
    bool isPlaced() const {
        return motion == Motion::Circle || motion == Motion::Throw || motion == Motion::Lying || motion == Motion::Zone;
    }
    bool aimsAtFoe() const { return aim <= Aim::Strongest; }
    int volleys() const { return bursts * (layout == ShotLayout::Stream ? count : 1); }
    int shotsInVolley() const { return layout == ShotLayout::One || layout == ShotLayout::Stream ? 1 : count; }
    /// Metres that a shot flies.
    double flightDistance() const { return lifetimeSec && motion != Motion::Return ? *lifetimeSec * speed : range; }
    /// Of the zones that it makes: the radius, and the share of its attack that each of their hits deals.
    double radiusOfZone() const { return motion == Motion::Zone ? radius : zoneRadius; }
    double factorOfZone() const { return motion == Motion::Zone ? 1 : zoneFactor; }
};

} // namespace hs
