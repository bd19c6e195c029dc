// What hits an area at once, and what follows a hit: chains, blasts and zones.
#pragma once

#include "core/game/combat/attack.h"

namespace hs {

/// Hits all foes in the area, which lies round `origin`, and knocks them outward. Returns the one nearest to `origin`.
std::optional<Foe> hitArea(const Attack& attack, Vec2 origin, const Warning& area, double factor = 1);

/// Tells the preview of an area that has been hit.
void showSwing(const Attack& attack, event::Swing::Look look, Vec2 origin, Warning area);

/// Plays a shot whose Motion is Arc, Band, Circle or Beam.
void hitAtOnce(const Attack& attack, const Aiming& shot);

/// The chain and the blast of a shot that has hit `struck` at `point`, or has ended there with no hit.
void followUp(const Attack& attack, Vec2 point, const std::optional<Foe>& struck);

/// Does nothing for an attack that has no zone.
void leaveZone(const Attack& attack, Vec2 point);

/// Lets the zones of both sides hit, and removes those that are over.
void burnZones(World& world, const Crowd& crowd);

} // namespace hs
