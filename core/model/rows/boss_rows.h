// The rows of bosses.
#pragma once

#include "core/base/ids.h"
#include "core/base/named_enum.h"

#include <optional>
#include <string>

namespace hs {

HS_NAMED_ENUM(StepKind, Windup, Slide, Dash, Area, Throw, Shockwave, Pull, Grab, Leap, Summon, Recover, Run, Chain)
HS_NAMED_ENUM(StepAim, Player, Keep)
HS_NAMED_ENUM(StepPlace, Boss, Player, Last)
HS_NAMED_ENUM(StepSwing, None, Clockwise, Anticlockwise)
HS_NAMED_ENUM(StepPose, Brace, Roar, Rage, Crouch, Toss)

struct BossRow {
    RowId row{};
    std::string id;
    double intervalSec = 0;
    double standOff = 0;
    std::string ballSprite;
    double ballRadius = 0;
    bool holdsBall = false;
    double eyeX = 0;
    double eyeY = 0;
    double eyeGap = 0;

    bool operator==(const BossRow&) const = default;
};

/// What a phase looks like once its entry move is over. No rule reads it.
struct PhaseLook {
    bool redEyes = false;
    bool smoke = false;
    bool ballTrail = false;
    double dimming = 0;
    bool dust = false;
    bool aura = false;
    bool burningBall = false;
    bool walkCracks = false;
    bool eyeBeams = false;
    bool floorCracks = false;
    bool fallingStones = false;
    double vignette = 0;

    bool operator==(const PhaseLook&) const = default;
};

struct BossPhaseRow {
    RowId row{};
    std::string boss;
    int number = 0;
    double fromHpPercent = 0;
    double intervalFactor = 0;
    double damageFactor = 0;
    double speedFactor = 0;
    double recoveryFactor = 0;
    double comboPercent = 0;
    int comboMax = 0;
    std::string entryMove;
    std::string barColor;
    bool barPulse = false;
    std::string music;
    PhaseLook look;

    bool operator==(const BossPhaseRow&) const = default;
};

struct BossPatternRow {
    RowId row{};
    std::string boss;
    int phase = 0;
    std::string id;
    std::string move;
    double weight = 0;
    double minRange = 0;
    std::optional<double> maxRange;
    bool canCombo = false;
    bool inChains = false;

    bool operator==(const BossPatternRow&) const = default;
};

struct BossMoveRow {
    RowId row{};
    std::string id;
    std::string desc;
};

struct BossStepRow {
    RowId row{};
    std::string move;
    StepKind kind{};
    double windupSec = 0;
    double durationSec = 0;
    double damageFactor = 0;
    double radius = 0;
    double arcDeg = 0;
    double offset = 0;
    double distance = 0;
    double speed = 0;
    double width = 0;
    StepAim aim{};
    double turnDeg = 0;
    StepPlace place{};
    StepSwing swing{};
    int bounces = 0;
    double recallSec = 0;
    bool waits = false;
    std::optional<bool> jumpable;
    double knockback = 0;
    double stunSec = 0;
    double missSec = 0;
    bool exact = false;
    StepPose pose{};
    std::string summon;
    int count = 0;
    std::optional<int> countMax;
    int maxAlive = 0;
    std::string runMove;
    bool invulnerable = false;
    double shake = 0;
    std::string sound;
    /// In a plan: the step of the outermost move that this one is, or is run by.
    RowId outerRow{};

    bool isAttack() const {
        return kind == StepKind::Dash || kind == StepKind::Area || kind == StepKind::Throw ||
               kind == StepKind::Shockwave || kind == StepKind::Grab || kind == StepKind::Leap;
    }
    bool mayHurt() const { return kind == StepKind::Chain || (isAttack() && damageFactor > 0); }
    bool hasWindup() const { return isAttack() || kind == StepKind::Pull || kind == StepKind::Summon; }
    /// Whether the next step begins as this one lands, and not when it is over.
    bool lingers() const {
        return !waits && (kind == StepKind::Area || kind == StepKind::Shockwave || kind == StepKind::Pull);
    }
    bool isJumpable() const {
        return (kind == StepKind::Area || kind == StepKind::Shockwave) &&
               jumpable.value_or(kind == StepKind::Shockwave || swing != StepSwing::None);
    }
    /// What a phase multiplies its DurationSec by.
    double timeFactor(const BossPhaseRow& phase) const {
        return kind == StepKind::Recover && !exact ? phase.recoveryFactor : 1;
    }
    bool operator==(const BossStepRow&) const = default;
};

} // namespace hs
