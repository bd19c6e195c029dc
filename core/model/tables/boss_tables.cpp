#include "core/model/rows/boss_rows.h"
#include "core/model/tables/column_builder.h"
#include "core/model/tables/declarations.h"

namespace hs::tables {

using enum CellType;

namespace {

constexpr int mostPhases = 100;

template <auto Member>
Column lookFlag(const char* name, const char* help) {
    return columnIn<BossPhaseRow, &BossPhaseRow::look, Member>(name, Flag, help, byDefault("false"));
}

template <auto Member>
Column lookShare(const char* name, const char* help) {
    return columnIn<BossPhaseRow, &BossPhaseRow::look, Member>(name, Ratio, help, range(0, 1), byDefault("0"));
}

} // namespace

TableSchema bossTable() {
    using R = BossRow;
    return {
        TableId::Boss,
        Help::noop("How bosses fight. A Monster row whose Behavior is Boss names one of these in its BossId."),
        {
            column<&R::id>("BossId", Text, Help::noop("The name by which monsters, phases and patterns call it."),
                           isKey),
            column<&R::intervalSec>("IntervalSec", Duration,
                                    Help::noop("The time from the end of one recovery to the next wind-up."),
                                    isStandard, range(0, 600), byDefault("3")),
            column<&R::standOff>("StandOff", Number,
                                 Help::noop("It walks and slides up to this gap from the player. At 0 it touches."),
                                 metres, range(0, 100), byDefault("0.6")),
            column<&R::ballSprite>("BallSprite", Text,
                                   Help::noop("What it throws: a built-in sprite, or an imported PNG."),
                                   namesAsset(AssetKind::Sprite), byDefault("stone")),
            column<&R::ballRadius>("BallRadius", Number, Help::noop("The size of that."), metres, range(0.05, 5),
                                   byDefault("0.45")),
            column<&R::holdsBall>("HoldsBall", Flag,
                                  Help::noop("Whether it carries its ball on a chain, and strikes with it."),
                                  byDefault("false")),
            column<&R::eyeX>("EyeX", Ratio,
                             Help::noop("Where its eyes glow: the point between them, from the sprite's left edge."),
                             range(0, 1), byDefault("0.5")),
            column<&R::eyeY>("EyeY", Ratio, Help::noop("The same, from the sprite's top."), range(0, 1),
                             byDefault("0.4")),
            column<&R::eyeGap>("EyeGap", Ratio,
                               Help::noop("From one eye to the other, as a share of the sprite's width."), range(0, 1),
                               byDefault("0.2")),
        }};
}

TableSchema bossPhaseTable() {
    using R = BossPhaseRow;
    using L = PhaseLook;
    return {
        TableId::BossPhase,
        Help::noop("A boss's phases, in order of their numbers. Their effects show once the entry move is over."),
        {
            column<&R::boss>("BossId", Text, Help::noop("Its boss."), isKey, references(TableId::Boss)),
            column<&R::number>("PhaseNo", Integer, Help::noop("Its number."), isKey, alias("Phase"),
                               range(1, mostPhases)),
            column<&R::fromHpPercent>(
                "FromHp", Number,
                Help::noop("It begins when the boss's HP falls to this. The first phase begins at once."), isStandard,
                percent, byDefault("100")),
            column<&R::intervalFactor>("IntervalFactor", Ratio, Help::noop("Multiplies the boss's IntervalSec."),
                                       isStandard, range(0, 100), byDefault("1")),
            column<&R::damageFactor>("DamageFactor", Ratio, Help::noop("Multiplies its attack."), isStandard,
                                     range(0, 1000), byDefault("1")),
            column<&R::speedFactor>("MoveSpeedFactor", Ratio, Help::noop("Multiplies its walking speed."), isStandard,
                                    range(0, 100), byDefault("1")),
            column<&R::recoveryFactor>("RecoveryFactor", Ratio,
                                       Help::noop("Multiplies its Recover steps, but for those that are Exact."),
                                       isStandard, range(0, 100), byDefault("1")),
            column<&R::comboPercent>(
                "ComboChance", Number,
                Help::noop(
                    "The chance that a pattern is followed at once by another, with no recovery and no interval."),
                isStandard, percent, byDefault("0")),
            column<&R::comboMax>("ComboMax", Integer, Help::noop("The most patterns in a row, the first included."),
                                 isStandard, range(1, 20), byDefault("2")),
            column<&R::entryMove>("EntryMove", Text,
                                  Help::noop("The move that breaks off what the boss was doing, and opens this phase."),
                                  references(TableId::BossMove), emptyMeans(Help::noop("none"))),
            column<&R::barColor>("BarColor", Color, Help::noop("The colour of the health bar: #RRGGBB."),
                                 byDefault("#3fb877")),
            column<&R::barPulse>("BarPulse", Flag, Help::noop("Whether the health bar pulses."), byDefault("false")),
            column<&R::music>("Music", Text, Help::noop("The track that fades in: a built-in one, or an imported WAV."),
                              namesAsset(AssetKind::Sound), emptyMeans(Help::noop("stage's"))),
            lookFlag<&L::redEyes>("RedEyes", Help::noop("Its eyes glow red.")),
            lookFlag<&L::smoke>("Smoke", Help::noop("Black smoke rises from it.")),
            lookFlag<&L::ballTrail>("BallTrail", Help::noop("Its ball leaves a red trail.")),
            lookShare<&L::dimming>("Dimming", Help::noop("How much darker the ground is.")),
            lookFlag<&L::dust>("Dust", Help::noop("Dust drifts through the air.")),
            lookFlag<&L::aura>("Aura", Help::noop("A red aura burns round it.")),
            lookFlag<&L::burningBall>("BurningBall", Help::noop("Its ball is on fire.")),
            lookFlag<&L::walkCracks>("WalkCracks", Help::noop("The ground cracks where it walks.")),
            lookFlag<&L::eyeBeams>("EyeBeams", Help::noop("Its eyes cast beams.")),
            lookFlag<&L::floorCracks>("FloorCracks", Help::noop("Glowing cracks run through the floor.")),
            lookFlag<&L::fallingStones>("FallingStones", Help::noop("Harmless stones fall.")),
            lookShare<&L::vignette>("Vignette", Help::noop("How red the edges of the screen are.")),
        }};
}

TableSchema bossPatternTable() {
    using R = BossPatternRow;
    return {
        TableId::BossPattern,
        Help::noop("The patterns of each phase. One pattern may play another move in each of its phases."),
        {
            column<&R::boss>("BossId", Text, Help::noop("Its boss."), isKey, references(TableId::Boss)),
            column<&R::phase>("PhaseNo", Integer, Help::noop("Its phase."), isKey, alias("Phase"),
                              range(1, mostPhases)),
            column<&R::id>("PatternId", Text, Help::noop("Its name in the grid, in reports and in events."), isKey),
            column<&R::move>("MoveId", Text, Help::noop("The steps that it plays in this phase."), isStandard,
                             references(TableId::BossMove)),
            column<&R::weight>("Weight", Number,
                               Help::noop("How often it is picked, against the others that are in range. 0: never."),
                               isStandard, range(0, 1e9), byDefault("1")),
            column<&R::minRange>(
                "MinRange", Number,
                Help::noop("It is picked only with the player at least this far from the boss's middle."), metres,
                range(0, 1000), byDefault("0")),
            column<&R::maxRange>("MaxRange", Number, Help::noop("And at most this far."), notBelow(&R::minRange),
                                 metres, range(0, 1000), emptyMeans(Help::noop("any"))),
            column<&R::canCombo>("CanCombo", Flag, Help::noop("Whether a combo may follow it."), byDefault("true")),
            column<&R::inChains>(
                "InChains", Flag,
                Help::noop("Whether a Chain step may pick it. One that has a chain itself is never picked."),
                byDefault("true")),
        },
        true,
        nameOf(TableId::BossPhase)};
}

TableSchema bossMoveTable() {
    using R = BossMoveRow;
    return {TableId::BossMove,
            Help::noop("Named lists of steps, which any boss can use. BossStep has the steps."),
            {
                column<&R::id>("MoveId", Text, Help::noop("The name by which patterns, phases and Run steps call it."),
                               isKey),
                column<&R::desc>("Desc", Text, Help::noop("A remark, shown in the boss editor.")),
            }};
}

} // namespace hs::tables
