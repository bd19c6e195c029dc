#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Turns the input into a velocity, a roll or a jump, and updates stamina and regeneration. Physics does the moving.
void controlPlayer(World& world);

struct HitResult {
    /// False where the hit passed through, as it does while the player is invulnerable, and may be tried again.
    bool isSpent = false;
    /// It was spent, and not dodged.
    bool landed = false;
    double hpLost = 0;
};

bool isInvulnerable(const RunState& state);

int revivalsLeft(const RunState& state);

/// Deals `attack` through the player's dodging, defence and armour. An attack of 0 passes through.
HitResult hurtPlayer(World& world, double attack, MonsterRef attacker, std::optional<Threat> threat = std::nullopt);

/// The same for a hit that may leave a status. With one it lands even if it deals nothing. The caller puts the status
/// on.
HitResult hitPlayer(World& world, double attack, MonsterRef attacker, bool hasStatus);

/// A status's damage, which passes dodging, armour and the invulnerability of a roll or a hit, and gives none.
void drainPlayer(World& world, double attack, std::uint32_t attackerKind, std::uint32_t status);

/// Heals up to max HP. It does not revive, and a negative amount does not kill. Returns the HP gained.
double healPlayer(Player& player, double amount);

/// A positive amount is multiplied by the stat GoldGain. Returns what was added.
double gainGold(RunState& state, double amount, Account account);

/// From 0 to 1: the share of its HP that the player lacks.
double woundOf(const Player& player);

/// Whether the player is dead or the objective has fallen.
bool hasFallen(const RunState& state);

} // namespace hs
