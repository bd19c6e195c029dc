// The built-in sounds, made from the scores in resources/sounds.
//
// A score has a line for each voice, and # begins a comment:
//
//     WAVE GAIN STEP_SEC DECAY_SEC SLIDE : NOTE NOTE ...
//
// WAVE is sine, triangle, square, saw or noise. A NOTE is a MIDI number (69 is 440 Hz), or a dot for a rest, and
// takes one step. It dies away over DECAY_SEC, while its pitch moves by SLIDE semitones. Noise is as bright as its
// note is high. The sound is as long as its longest voice; shorter voices repeat, and a note that would ring past
// the end comes round at the start, so that a track loops without a seam.
#pragma once

#include "core/model/assets.h"
#include "preview/audio/mixer.h"

#include <QString>

namespace hs::preview {

Sound synthesise(const QString& score);

/// The project's sound of that name, or else the built-in one. Null if there is neither.
SoundPtr soundNamed(const Assets& assets, const std::string& name);

} // namespace hs::preview
