#pragma once

#include "preview/camera.h"
#include "preview/render/atlas.h"
#include "preview/render/sprite_batch.h"

namespace hs::preview {

/// Adds the fight to the batch, back to front: ground marks, shadows, actors by their y, projectiles and effects.
void addScene(const PlayController& play, const Camera& camera, Atlas& atlas, SpriteBatch& batch);

} // namespace hs::preview
