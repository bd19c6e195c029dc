#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Turns the input into a velocity, a roll or a jump, and settles stamina and regeneration. Physics does the moving.
void controlPlayer(World& world);

/// Deals `attack` through the player's defence, unless the player is invulnerable. Says whether it landed.
bool hurtPlayer(World& world, double attack, MonsterRef attacker, std::optional<Threat> threat = std::nullopt);

/// Up to max HP. It comes too late for the dead, and a negative amount does not kill. Gives the HP gained.
double healPlayer(Player& player, double amount);

/// An income is multiplied by the stat GoldGain. Gives what was added.
double gainGold(Player& player, double amount);

} // namespace hs
