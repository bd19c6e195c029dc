#include "core/data/column_builder.h"
#include "core/data/rows_bosses.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

namespace {

constexpr int mostPhases = 100;

template <auto Member>
ColumnBuilder lookColumn(const char* name, CellType type, const char* help) {
    return columnIn<BossPhaseRow, &BossPhaseRow::look, Member>(name, type, help)
        .byDefault(type == Flag ? "false" : "0");
}

} // namespace

TableSchema bossTable() {
    using R = BossRow;
    return {
        TableId::Boss,
        "Boss",
        "How bosses fight. A Monster row whose Behavior is Boss names one of these in its BossId.",
        {
            column<&R::id>("BossId", Text, "The name by which monsters, phases and patterns call it.").key(),
            column<&R::intervalSec>("IntervalSec", Duration,
                                    "The time from the end of one recovery to the next wind-up.")
                .standard()
                .range(0, 600)
                .byDefault("3"),
            column<&R::standOff>("StandOff", Number,
                                 "It walks and slides up to this gap from the player. At 0 it touches.")
                .unit("m")
                .range(0, 100)
                .byDefault("0.6"),
            column<&R::ballSprite>("BallSprite", Text, "What it throws: a built-in sprite, or an imported PNG.")
                .names(AssetKind::Sprite)
                .byDefault("stone"),
            column<&R::ballRadius>("BallRadius", Number, "The size of that.")
                .unit("m")
                .range(0.05, 5)
                .byDefault("0.45"),
            column<&R::holdsBall>("HoldsBall", Flag, "Whether it carries its ball on a chain, and strikes with it.")
                .byDefault("false"),
            column<&R::eyeX>("EyeX", Ratio, "Where its eyes glow: the point between them, from the sprite's left edge.")
                .range(0, 1)
                .byDefault("0.5"),
            column<&R::eyeY>("EyeY", Ratio, "The same, from the sprite's top.").range(0, 1).byDefault("0.4"),
            column<&R::eyeGap>("EyeGap", Ratio, "From one eye to the other, as a share of the sprite's width.")
                .range(0, 1)
                .byDefault("0.2"),
        }};
}

TableSchema bossPhaseTable() {
    using R = BossPhaseRow;
    using L = PhaseLook;
    return {TableId::BossPhase,
            "BossPhase",
            "A boss's phases, in order of their numbers. Their effects show once the entry move is over.",
            {
                column<&R::boss>("BossId", Text, "Its boss.").key().references("Boss"),
                column<&R::number>("PhaseNo", Integer, "Its number.").key().alias("Phase").range(1, mostPhases),
                column<&R::fromHpPercent>("FromHp", Number,
                                          "It begins when the boss's HP falls to this. The first phase begins at once.")
                    .standard()
                    .percent()
                    .byDefault("100"),
                column<&R::intervalFactor>("IntervalFactor", Ratio, "Multiplies the boss's IntervalSec.")
                    .standard()
                    .range(0, 100)
                    .byDefault("1"),
                column<&R::damageFactor>("DamageFactor", Ratio, "Multiplies its attack.")
                    .standard()
                    .range(0, 1000)
                    .byDefault("1"),
                column<&R::speedFactor>("MoveSpeedFactor", Ratio, "Multiplies its walking speed.")
                    .standard()
                    .range(0, 100)
                    .byDefault("1"),
                column<&R::recoveryFactor>("RecoveryFactor", Ratio,
                                           "Multiplies its Recover steps, but for those that are Exact.")
                    .standard()
                    .range(0, 100)
                    .byDefault("1"),
                column<&R::comboPercent>(
                    "ComboChance", Number,
                    "The chance that a pattern is followed at once by another, with no recovery and no interval.")
                    .standard()
                    .percent()
                    .byDefault("0"),
                column<&R::comboMax>("ComboMax", Integer, "The most patterns in a row, the first included.")
                    .standard()
                    .range(1, 20)
                    .byDefault("2"),
                column<&R::entryMove>("EntryMove", Text,
                                      "The move that breaks off what the boss was doing, and opens this phase.")
                    .references("BossMove")
                    .emptyMeans("none"),
                column<&R::barColor>("BarColor", Color, "The colour of the health bar: #RRGGBB.").byDefault("#3fb877"),
                column<&R::barPulse>("BarPulse", Flag, "Whether the health bar pulses.").byDefault("false"),
                column<&R::music>("Music", Text, "The track that fades in: a built-in one, or an imported WAV.")
                    .names(AssetKind::Sound)
                    .emptyMeans("stage's"),
                lookColumn<&L::redEyes>("RedEyes", Flag, "Its eyes glow red."),
                lookColumn<&L::smoke>("Smoke", Flag, "Black smoke rises from it."),
                lookColumn<&L::ballTrail>("BallTrail", Flag, "Its ball leaves a red trail."),
                lookColumn<&L::dimming>("Dimming", Ratio, "How much darker the ground is.").range(0, 1),
                lookColumn<&L::dust>("Dust", Flag, "Dust drifts through the air."),
                lookColumn<&L::aura>("Aura", Flag, "A red aura burns round it."),
                lookColumn<&L::burningBall>("BurningBall", Flag, "Its ball is on fire."),
                lookColumn<&L::walkCracks>("WalkCracks", Flag, "The ground cracks where it walks."),
                lookColumn<&L::eyeBeams>("EyeBeams", Flag, "Its eyes cast beams."),
                lookColumn<&L::floorCracks>("FloorCracks", Flag, "Glowing cracks run through the floor."),
                lookColumn<&L::fallingStones>("FallingStones", Flag, "Harmless stones fall."),
                lookColumn<&L::vignette>("Vignette", Ratio, "How red the edges of the screen are.").range(0, 1),
            }};
}

TableSchema bossPatternTable() {
    using R = BossPatternRow;
    return {TableId::BossPattern,
            "BossPattern",
            "The patterns of each phase. One pattern may play another move in each of its phases.",
            {
                column<&R::boss>("BossId", Text, "Its boss.").key().references("Boss"),
                column<&R::phase>("PhaseNo", Integer, "Its phase.").key().alias("Phase").range(1, mostPhases),
                column<&R::id>("PatternId", Text, "Its name in the grid, in reports and in events.").key(),
                column<&R::move>("MoveId", Text, "The steps that it plays in this phase.")
                    .standard()
                    .references("BossMove"),
                column<&R::weight>("Weight", Number,
                                   "How often it is picked, against the others that are in range. 0: never.")
                    .standard()
                    .range(0, 1e9)
                    .byDefault("1"),
                column<&R::minRange>("MinRange", Number,
                                     "It is picked only with the player at least this far from the boss's middle.")
                    .unit("m")
                    .range(0, 1000)
                    .byDefault("0"),
                column<&R::maxRange>("MaxRange", Number, "And at most this far.")
                    .unit("m")
                    .range(0, 1000)
                    .emptyMeans("any"),
                column<&R::canCombo>("CanCombo", Flag, "Whether a combo may follow it.").byDefault("true"),
                column<&R::inChains>("InChains", Flag,
                                     "Whether a Chain step may pick it. One that has a chain itself is never picked.")
                    .byDefault("true"),
            },
            true,
            "BossPhase"};
}

TableSchema bossMoveTable() {
    using R = BossMoveRow;
    return {TableId::BossMove,
            "BossMove",
            "Named lists of steps, which any boss can use. BossStep has the steps.",
            {
                column<&R::id>("MoveId", Text, "The name by which patterns, phases and Run steps call it.").key(),
                column<&R::desc>("Desc", Text, "A remark, shown in the boss editor."),
            }};
}

} // namespace hs::schema_detail
