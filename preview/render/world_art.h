#pragma once

#include "preview/render/brush.h"

namespace hs::preview {

/// The objective and the things to use, which stand under the actors.
void addLandmarks(const Run& run, const Brush& brush, bool mayFlash);

} // namespace hs::preview
