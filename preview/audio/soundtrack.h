// What a run sounds like.
#pragma once

#include "core/game/run/run.h"
#include "preview/audio/mixer.h"

namespace hs::preview {

/// That of the first boss's phase, or else the stage's. There is none in a rehearsal, or once the run is over.
/// `run` may be null.
void followMusic(const Run* run, Mixer& mixer);

/// Call after each step.
void playEffects(const Run& run, Mixer& mixer);

} // namespace hs::preview
