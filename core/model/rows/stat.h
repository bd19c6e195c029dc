#pragma once

#include "core/base/named_enum.h"

namespace hs {

HS_NAMED_ENUM(Stat, MaxHp, Attack, Defence, MoveSpeed, Regen, Stamina, PickupRadius, XpGain, AttackSpeed,
              ProjectileCount, Range, Knockback, Pierce, ProjectileSpeed, Size, Duration, CritChance, LifeSteal,
              GoldGain, DamageTaken, CardsOffered, Rerolls, Darkness, SpawnCount, Armor, DodgeChance, Luck, Revivals,
              Cooldown, BurstCount, Chain)

HS_NAMED_ENUM(ModifierOp, Add, Multiply)

} // namespace hs
