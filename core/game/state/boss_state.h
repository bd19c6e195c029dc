// The part of a run's state that a boss with patterns has.
#pragma once

#include "core/base/random.h"
#include "core/base/time.h"
#include "core/game/state/attack_state.h"
#include "core/model/boss_plan.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace hs {

HS_NAMED_ENUM(PatternCause, Interval, Combo, Chain)

/// One thing that a player must dodge: an attack, or one leg of it.
struct Threat {
    /// Counts up within a fight.
    int serial = 0;
    /// When its first sign showed: its own wind-up, or the steps that lead up to it.
    Tick cuedAt = 0;
};

/// A boss's step while it plays.
struct Strike {
    /// Hop is a ball's bounce off the ground, and Open the recovery after a grab that missed.
    enum class Stage { Windup, Active, Hop, Recall, Hold, Open, Done };

    BossStepRow step;
    Stage stage{};
    /// When the stage began, and when it ends.
    Tick since = 0;
    Tick until = 0;
    /// The middle of its area. For a dash or a recall, where that began; for a leap, where it will land.
    Vec2 centre;
    Vec2 heading;
    /// The corners of the lane that a dash or a ball has still to take, as far as it can be foreseen.
    std::vector<Vec2> lane;
    int bouncesLeft = 0;
    Threat threat;
    bool hasHit = false;

    bool threatens() const {
        return step.mayHurt() && stage != Stage::Recall && stage != Stage::Open && stage != Stage::Done;
    }
    /// 0 to 1 through the stage.
    float progress(double tick) const {
        return until > since ? toFloat(std::clamp((tick - since) / (until - since), 0.0, 1.0)) : 1;
    }
};

/// What a boss has thrown. While it has a velocity it is a Box2D body, which bounces off walls.
struct Ball {
    Vec2 position;
    Vec2 previous;
    std::optional<Vec2> velocity;
};

struct BossFight {
    EntityId monster{};
    BossRow boss;
    BossPhaseRow phase;
    /// Becomes the phase's look once the entry move is over.
    PhaseLook look;
    /// The lowest share of its HP that the boss has had, so that healing does not undo a phase.
    double lowestHpShare = 1;
    Random random;

    /// Whether the boss is playing a move; its pattern (empty for an entry move); and whether a combo may follow.
    bool isBusy = false;
    std::string pattern;
    bool mayCombo = false;
    int patternsInRow = 0;
    /// The steps still to begin, last first.
    Steps queue;
    /// In the order in which they began. Only the last can delay the next step.
    std::vector<Strike> strikes;
    std::optional<Ball> ball;
    /// Where the current leap began.
    Vec2 takeOff;
    /// The heading and the centre of the last steps that set them, for later steps that reuse them.
    Vec2 heading{1, 0};
    Vec2 lastCentre;
    /// The serial of the last threat, and the cue of the next.
    Threat lastThreat;
    Tick restsUntil = 0;
    /// The row of the top-level step that is playing, and since when, for the boss editor's playhead.
    RowId outerRow{};
    Tick outerSince = 0;
};

} // namespace hs
