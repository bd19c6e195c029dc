// The flow of a Waves stage: fight, summary, owed draws, shop, and the next wave.
#pragma once

#include "core/game/state/world.h"
#include "core/model/wave_plan.h"

namespace hs {

/// Begins the set-up's wave. The waves before it pay their plain rewards, which are spent on the first cards offered.
void beginFirstWave(World& world);

/// Call after each tick. If the fight is over it ends the wave, and says whether that ends the run.
RunResult checkWaveEnd(World& world);

/// Leaves the summary or the shop. Returns Clear if a live edit has left no wave to go on to.
RunResult proceed(World& world);

/// Opens the shop once the draws after a summary are done.
RunResult followDraws(World& world);

/// Call after a live edit. A wave whose row was deleted plays on, and spawns no more.
void syncWave(World& world);

/// Null during the last wave.
const WavePlan* nextWave(const GameData& data, const RunState& state);

/// At the end of a fight: the monsters go without drops, and the player gets all orbs and full stamina.
void clearField(World& world);

} // namespace hs
