// Each part of a monster that waits has a timer of its own: its attacks, its healing and its roaming.
#pragma once

#include "core/game/state/state.h"

namespace hs {

/// An attack's part is its index. These two come after any attack's.
constexpr std::uint32_t healingPart = 0xFFFF'FFFE;
constexpr std::uint32_t roamingPart = 0xFFFF'FFFF;

/// The tick from which the part is ready.
Tick readyAt(const RunState& state, const Monster& monster, std::uint32_t part);
void setReadyAt(RunState& state, Monster& monster, std::uint32_t part, Tick tick);

/// Keeps the list of timers short. Call it every tick.
void forgetSpentTimers(RunState& state);

} // namespace hs
