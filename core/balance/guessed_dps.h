// The player's damage a second as it is guessed from the rows, without play.
#pragma once

#include "core/game/rules/outfit.h"

#include <span>

namespace hs {

/// `dpsOf`, and what the weapons' statuses add.
double guessDps(const GameData& data, std::span<const HeldWeapon> weapons);

/// Where level tables lead: all slots filled, all levels taken and all evolutions made.
struct FullBuild {
    /// The draws that go to its levels, and to its new weapons.
    int levelDraws = 0;
    int weaponDraws = 0;
    /// Its damage over that of the start.
    double dpsFactor = 1;

    /// After so many draws. Weapons, shots, damage and speed multiply, so it grows as a fourth power.
    double dpsFactorAfter(int draws) const;
};

/// Weapons and passives are taken in the order of their rows. `loadout` has been fitted.
FullBuild fullBuildOf(const GameData& data, const Loadout& loadout);

} // namespace hs
