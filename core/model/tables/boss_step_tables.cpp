#include "core/model/rows/boss_rows.h"
#include "core/model/tables/column_builder.h"
#include "core/model/tables/declarations.h"

namespace hs::tables {

using enum CellType;

namespace {

using enum StepKind;

const std::vector stepAttacks{Dash, Area, Throw, Shockwave, Grab, Leap};
const std::vector timedSteps{Windup, Slide, Dash, Area, Throw, Shockwave, Pull, Grab, Leap, Summon, Recover};

/// Where a step goes, and what it covers.
std::vector<Column> stepShapeColumns() {
    using R = BossStepRow;
    return {
        column<&R::radius>("Radius", Number, Help::noop("The reach of its area, or how far from the boss it summons."),
                           metres, range(0.1, 1000), byDefault("2"),
                           when(&R::kind, {Area, Shockwave, Pull, Grab, Leap, Summon})),
        column<&R::arcDeg>("ArcDeg", Number, Help::noop("The width of its cone. 360 is a circle."), degrees,
                           range(1, 360), byDefault("360"), when(&R::kind, {Area, Grab})),
        column<&R::offset>("Offset", Number, Help::noop("How far along its aim the area's middle is moved."), metres,
                           range(-100, 100), byDefault("0"), when(&R::kind, {Area, Shockwave, Pull, Grab})),
        column<&R::distance>(
            "Distance", Number,
            Help::noop("How far it goes in DurationSec, unless a wall stops it. Each bounce goes as far again."),
            metres, range(0.1, 200), byDefault("8"), when(&R::kind, {Slide, Dash, Throw})),
        column<&R::speed>("Speed", Number, Help::noop("How fast a pull drags, or a leap's circle follows the player."),
                          metresPerSec, range(0, 100), byDefault("3"), when(&R::kind, {Pull, Leap})),
        column<&R::width>("Width", Number, Help::noop("The thickness of the ring."), metres, range(0.05, 100),
                          byDefault("0.5"), when(&R::kind, {Shockwave})),
        column<&R::aim>("Aim", Choice,
                        Help::noop("As it begins it turns to the player, or keeps the heading of the step before."),
                        byDefault("Player"), when(&R::kind, {Slide, Dash, Area, Throw, Shockwave, Pull, Grab})),
        column<&R::turnDeg>("TurnDeg", Number, Help::noop("Turns that aim clockwise."), degrees, range(-360, 360),
                            byDefault("0"), when(&R::kind, {Slide, Dash, Area, Throw, Shockwave, Pull, Grab})),
        column<&R::place>(
            "At", Choice,
            Help::noop("Its middle: the boss, where the player stands as it begins, or that of the last area or leap."),
            byDefault("Boss"), when(&R::kind, {Area, Shockwave, Pull})),
        column<&R::swing>("Swing", Choice, Help::noop("It hits all at once, or sweeps across its cone in DurationSec."),
                          byDefault("None"), when(&R::kind, {Area})),
        column<&R::bounces>("Bounces", Integer,
                            Help::noop("How often it reflects off a wall. A ball that meets none hops for WindupSec, "
                                       "then flies at the player."),
                            range(0, 10), byDefault("0"), when(&R::kind, {Dash, Throw})),
    };
}

std::vector<Column> stepDetailColumns() {
    using R = BossStepRow;
    return {
        column<&R::recallSec>("RecallSec", Duration, Help::noop("How long the ball takes to come back, harmlessly."),
                              range(0, 60), byDefault("0.5"), when(&R::kind, {Throw})),
        column<&R::waits>("Waits", Flag,
                          Help::noop("Whether the next step waits for it to end, and not only for it to land."),
                          byDefault("true"), when(&R::kind, {Area, Shockwave, Pull})),
        column<&R::jumpable>("Jumpable", Flag, Help::noop("Whether a jump clears it."),
                             emptyMeans(Help::noop("rings, sweeps")), when(&R::kind, {Area, Shockwave})),
        column<&R::knockback>("Knockback", Number,
                              Help::noop("The speed at which it throws back the player and other monsters."),
                              metresPerSec, range(0, 100), byDefault("6"), when(&R::kind, stepAttacks)),
        column<&R::stunSec>("StunSec", Duration, Help::noop("How long a player who is hit cannot move or attack."),
                            range(0, 60), byDefault("0"), when(&R::kind, stepAttacks)),
        column<&R::missSec>("MissSec", Duration,
                            Help::noop("How long a miss leaves the boss open. No phase and no combo shortens it."),
                            range(0, 60), byDefault("1.5"), when(&R::kind, {Grab})),
        column<&R::exact>("Exact", Flag,
                          Help::noop("Whether it keeps its length, whatever the phase's RecoveryFactor."),
                          byDefault("false"), when(&R::kind, {Recover})),
        column<&R::pose>("Pose", Choice,
                         Help::noop("How it looks. Rage is a roar in a red aura, and Toss throws the ball upward."),
                         byDefault("Brace"), when(&R::kind, {Windup})),
        column<&R::summon>("SummonId", Text, Help::noop("The monster that it summons."), references(TableId::Monster),
                           when(&R::kind, {Summon})),
        column<&R::count>("Count", Integer, Help::noop("How many monsters, or how many patterns in the chain."),
                          range(1, 100), byDefault("3"), when(&R::kind, {Summon, Chain})),
        column<&R::countMax>("CountMax", Integer, Help::noop("Any number from Count to this."), notBelow(&R::count),
                             range(1, 100), emptyMeans(Help::noop("same")), when(&R::kind, {Summon, Chain})),
        column<&R::maxAlive>("MaxAlive", Integer,
                             Help::noop("It summons no more while so many summoned monsters are alive."),
                             range(1, 1000), byDefault("12"), when(&R::kind, {Summon})),
        column<&R::runMove>("RunMove", Text,
                            Help::noop("The move that it plays, without that move's closing recovery."),
                            references(TableId::BossMove), when(&R::kind, {Run})),
        column<&R::invulnerable>("Invulnerable", Flag, Help::noop("Whether the boss cannot be hit meanwhile."),
                                 byDefault("false"), when(&R::kind, timedSteps)),
        column<&R::shake>("Shake", Number,
                          Help::noop("How far the camera shakes as it lands. 0.1 is light, and 0.5 strong."), metres,
                          range(0, 2), byDefault("0"), when(&R::kind, timedSteps)),
        column<&R::sound>("Sound", Text, Help::noop("What is heard as it lands: a built-in sound, or an imported WAV."),
                          namesAsset(AssetKind::Sound), emptyMeans(Help::noop("none")), when(&R::kind, timedSteps)),
    };
}

} // namespace

TableSchema bossStepTable() {
    using R = BossStepRow;
    TableSchema schema{
        TableId::BossStep,
        Help::noop("The steps of moves. A move plays its rows from top to bottom."),
        {
            column<&R::move>("MoveId", Text, Help::noop("The move that has this step."), isKey,
                             references(TableId::BossMove)),
            column<&R::kind>("Kind", Choice, Help::noop("What it does. Each kind has columns of its own."), isStandard,
                             byDefault("Area")),
            column<&R::windupSec>("WindupSec", Duration,
                                  Help::noop("How long its area shows before it lands. No phase shortens it."),
                                  isStandard, range(0, 60), byDefault("0.8"),
                                  when(&R::kind, {Dash, Area, Throw, Shockwave, Pull, Grab, Leap, Summon})),
            column<&R::durationSec>(
                "DurationSec", Duration,
                Help::noop("How long it lasts after that: a leap's time in the air, or how long a grab holds."),
                isStandard, range(0, 60), byDefault("0.3"), when(&R::kind, timedSteps)),
            column<&R::damageFactor>(
                "DamageFactor", Ratio,
                Help::noop(
                    "A hit deals the boss's attack times this. At 0 it only throws back, and nothing dodges that."),
                isStandard, range(0, 1000), byDefault("1"), when(&R::kind, stepAttacks)),
        },
        false};
    for (const std::vector<Column>& more : {stepShapeColumns(), stepDetailColumns()}) {
        append(schema.columns, more);
    }
    return schema;
}

} // namespace hs::tables
