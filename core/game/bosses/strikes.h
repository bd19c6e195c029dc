// The step vocabulary: what each kind of step does from its wind-up to its end.
//
// A step that begins on tick T with a wind-up of W ticks and a duration of D lands on T + W, and the next begins on
// T + W + D. A velocity that it sets on one tick moves the body on the next.
#pragma once

#include "core/game/state/world.h"

namespace hs {

struct BossContext {
    World& world;
    BossFight& fight;
    Monster& body;
};

/// Adds the step to the fight's strikes, and plays its first tick. It must not be a Run or a Chain step.
void beginStrike(const BossContext& context, const BossStepRow& step);

void advanceStrike(const BossContext& context, Strike& strike);

} // namespace hs
