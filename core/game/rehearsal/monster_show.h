#pragma once

#include "core/game/state/world.h"

namespace hs {

void beginBossShow(World& world);

void beginMonsterShow(World& world);
void stepMonsterShow(World& world);

} // namespace hs
