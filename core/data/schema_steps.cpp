#include "core/data/column_builder.h"
#include "core/data/rows_bosses.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

namespace {

constexpr const char* stepAttacks = "Dash Area Throw Shockwave Grab Leap";
constexpr const char* timedSteps = "Windup Slide Dash Area Throw Shockwave Pull Grab Leap Summon Recover";

/// Where a step goes, and what it covers.
std::vector<Column> stepShapeColumns() {
    using R = BossStepRow;
    const char* by = "Kind";
    return {
        column<&R::radius>("Radius", Number, "The reach of its area, or how far from the boss it summons.")
            .unit("m")
            .range(0.1, 1000)
            .byDefault("2")
            .when(by, "Area Shockwave Pull Grab Leap Summon"),
        column<&R::arcDeg>("ArcDeg", Number, "The width of its cone. 360 is a circle.")
            .unit("°")
            .range(1, 360)
            .byDefault("360")
            .when(by, "Area Grab"),
        column<&R::offset>("Offset", Number, "How far along its aim the area's middle is moved.")
            .unit("m")
            .range(-100, 100)
            .byDefault("0")
            .when(by, "Area Shockwave Pull Grab"),
        column<&R::distance>("Distance", Number,
                             "How far it goes in DurationSec, unless a wall stops it. Each bounce goes as far again.")
            .unit("m")
            .range(0.1, 200)
            .byDefault("8")
            .when(by, "Slide Dash Throw"),
        column<&R::speed>("Speed", Number, "How fast a pull drags, or a leap's circle follows the player.")
            .unit("m/s")
            .range(0, 100)
            .byDefault("3")
            .when(by, "Pull Leap"),
        column<&R::width>("Width", Number, "The thickness of the ring.")
            .unit("m")
            .range(0.05, 100)
            .byDefault("0.5")
            .when(by, "Shockwave"),
        column<&R::aim>("Aim", Choice, "As it begins it turns to the player, or keeps the heading of the step before.")
            .choices("Player Keep")
            .byDefault("Player")
            .when(by, "Slide Dash Area Throw Shockwave Pull Grab"),
        column<&R::turnDeg>("TurnDeg", Number, "Turns that aim clockwise.")
            .unit("°")
            .range(-360, 360)
            .byDefault("0")
            .when(by, "Slide Dash Area Throw Shockwave Pull Grab"),
        column<&R::place>(
            "At", Choice,
            "Its middle: the boss, where the player stands as it begins, or that of the last area or leap.")
            .choices("Boss Player Last")
            .byDefault("Boss")
            .when(by, "Area Shockwave Pull"),
        column<&R::swing>("Swing", Choice, "It hits all at once, or sweeps across its cone in DurationSec.")
            .choices("None Clockwise Anticlockwise")
            .byDefault("None")
            .when(by, "Area"),
        column<&R::bounces>(
            "Bounces", Integer,
            "How often it reflects off a wall. A ball that meets none hops for WindupSec, then flies at the player.")
            .range(0, 10)
            .byDefault("0")
            .when(by, "Dash Throw"),
    };
}

std::vector<Column> stepDetailColumns() {
    using R = BossStepRow;
    const char* by = "Kind";
    return {
        column<&R::recallSec>("RecallSec", Duration, "How long the ball takes to come back, harmlessly.")
            .range(0, 60)
            .byDefault("0.5")
            .when(by, "Throw"),
        column<&R::waits>("Waits", Flag, "Whether the next step waits for it to end, and not only for it to land.")
            .byDefault("true")
            .when(by, "Area Shockwave Pull"),
        column<&R::jumpable>("Jumpable", Flag, "Whether a jump clears it.")
            .emptyMeans("rings, sweeps")
            .when(by, "Area Shockwave"),
        column<&R::knockback>("Knockback", Number, "The speed at which it throws back the player and other monsters.")
            .unit("m/s")
            .range(0, 100)
            .byDefault("6")
            .when(by, stepAttacks),
        column<&R::stunSec>("StunSec", Duration, "How long a player who is hit cannot move or attack.")
            .range(0, 60)
            .byDefault("0")
            .when(by, stepAttacks),
        column<&R::missSec>("MissSec", Duration,
                            "How long a miss leaves the boss open. No phase and no combo shortens it.")
            .range(0, 60)
            .byDefault("1.5")
            .when(by, "Grab"),
        column<&R::exact>("Exact", Flag, "Whether it keeps its length, whatever the phase's RecoveryFactor.")
            .byDefault("false")
            .when(by, "Recover"),
        column<&R::pose>("Pose", Choice, "How it looks. Rage is a roar in a red aura, and Toss throws the ball upward.")
            .choices("Brace Roar Rage Crouch Toss")
            .byDefault("Brace")
            .when(by, "Windup"),
        column<&R::summon>("SummonId", Text, "The monster that it summons.").references("Monster").when(by, "Summon"),
        column<&R::count>("Count", Integer, "How many monsters, or how many patterns in the chain.")
            .range(1, 100)
            .byDefault("3")
            .when(by, "Summon Chain"),
        column<&R::countMax>("CountMax", Integer, "Any number from Count to this.")
            .range(1, 100)
            .emptyMeans("same")
            .when(by, "Summon Chain"),
        column<&R::maxAlive>("MaxAlive", Integer, "It summons no more while so many summoned monsters are alive.")
            .range(1, 1000)
            .byDefault("12")
            .when(by, "Summon"),
        column<&R::runMove>("RunMove", Text, "The move that it plays, without that move's closing recovery.")
            .references("BossMove")
            .when(by, "Run"),
        column<&R::invulnerable>("Invulnerable", Flag, "Whether the boss cannot be hit meanwhile.")
            .byDefault("false")
            .when(by, timedSteps),
        column<&R::shake>("Shake", Number, "How far the camera shakes as it lands. 0.1 is light, and 0.5 strong.")
            .unit("m")
            .range(0, 2)
            .byDefault("0")
            .when(by, timedSteps),
        column<&R::sound>("Sound", Text, "What is heard as it lands: a built-in sound, or an imported WAV.")
            .names(AssetKind::Sound)
            .emptyMeans("none")
            .when(by, timedSteps),
    };
}

} // namespace

TableSchema bossStepTable() {
    using R = BossStepRow;
    TableSchema schema{
        TableId::BossStep,
        "BossStep",
        "The steps of moves. A move plays its rows from top to bottom.",
        {
            column<&R::move>("MoveId", Text, "The move that has this step.").key().references("BossMove"),
            column<&R::kind>("Kind", Choice, "What it does. Each kind has columns of its own.")
                .standard()
                .choices("Windup Slide Dash Area Throw Shockwave Pull Grab Leap Summon Recover Run Chain")
                .byDefault("Area"),
            column<&R::windupSec>("WindupSec", Duration,
                                  "How long its area shows before it lands. No phase shortens it.")
                .standard()
                .range(0, 60)
                .byDefault("0.8")
                .when("Kind", "Dash Area Throw Shockwave Pull Grab Leap Summon"),
            column<&R::durationSec>("DurationSec", Duration,
                                    "How long it lasts after that: a leap's time in the air, or how long a grab holds.")
                .standard()
                .range(0, 60)
                .byDefault("0.3")
                .when("Kind", timedSteps),
            column<&R::damageFactor>(
                "DamageFactor", Ratio,
                "A hit deals the boss's attack times this. At 0 it only throws back, and nothing dodges that.")
                .standard()
                .range(0, 1000)
                .byDefault("1")
                .when("Kind", stepAttacks),
        },
        false};
    for (const std::vector<Column>& more : {stepShapeColumns(), stepDetailColumns()}) {
        schema.columns.insert(schema.columns.end(), more.begin(), more.end());
    }
    return schema;
}

} // namespace hs::schema_detail
