#include "core/base/limits.h"
#include "core/model/tables/declarations.h"
#include "core/model/tables/shared_columns.h"

namespace hs::tables {

using enum CellType;

namespace {

std::vector<Column> modeColumns() {
    using enum StageMode;
    using R = StageRow;
    const std::vector clearable{Survival, Boss, Kills, Defence};
    return {
        column<&R::maxAlive>("MaxAlive", Integer,
                             Help::noop("The most monsters alive in all. It blocks spawn rules and quotas. Events and "
                                        "offspring take the place of the farthest."),
                             range(1, limits::monstersAlive), when(&R::mode, {Survival, Boss, Kills, Defence, Endless}),
                             emptyMeans(Help::noop("no limit")), orNone),
        column<&R::killTarget>("KillTarget", Integer, Help::noop("The kills that clear it."), atLeast(1),
                               when(&R::mode, {Kills}), byDefault("100")),
        column<&R::objectiveHp>(
            "ObjectiveHp", Number,
            Help::noop(
                "The HP of what the player defends. It stands at the map's Objective object, or else by the start."),
            above(0), when(&R::mode, {Defence}), byDefault("500")),
        column<&R::objectiveRadius>("ObjectiveRadius", Number, Help::noop("Its size."), metres, range(0.2, 10),
                                    when(&R::mode, {Defence}), byDefault("0.9")),
        column<&R::objectiveSprite>("ObjectiveSprite", Text, Help::noop("Its picture."), namesAsset(AssetKind::Sprite),
                                    when(&R::mode, {Defence}), byDefault("heartstone")),
        column<&R::pursuer>("PursuerId", Text,
                            Help::noop("After the clear this monster hunts the player in overtime. The stage counts as "
                                       "cleared however that ends."),
                            references(TableId::Monster), when(&R::mode, clearable),
                            emptyMeans(Help::noop("no overtime"))),
        column<&R::overtimeSec>("OvertimeSec", Duration,
                                Help::noop("Overtime ends when the player or the pursuer dies, or after this long."),
                                range(1, 3600), when(&R::mode, clearable), byDefault("300")),
    };
}

} // namespace

TableSchema stageTable() {
    using R = StageRow;
    return {
        TableId::Stage, Help::noop("One row for each stage: how long it lasts and where it is played."),
        concatenated(
            {{
                 column<&R::id>("StageId", Integer, Help::noop("The stage's number."), isKey, alias("Id")),
                 column<&R::durationSec>("DurationSec", Duration,
                                         Help::noop("How long it lasts. Empty or 0: no time limit. In an Endless "
                                                    "stage: how far the forecast looks."),
                                         isStandard, alias("Time Duration"), range(0, limits::stageSec),
                                         emptyMeans(Help::noop("no limit"))),
                 column<&R::tilemap>(
                     "TilemapResource", Text,
                     Help::noop("The name of a Tiled map or an infinite one. An unknown one plays as an open field."),
                     isStandard, alias("Tilemap TilemapName SceneName"), namesAsset(AssetKind::Map),
                     emptyMeans(Help::noop("open field"))),
                 column<&R::name>("Name", Text, Help::noop("The name that lists and the HUD show."),
                                  alias("StageName")),
                 column<&R::mode>(
                     "Mode", Choice,
                     Help::noop("How the stage is won. Survival: last to the end. Waves: play its Wave rows. Boss: "
                                "kill the boss in time. Kills: reach KillTarget in time. Defence: keep the objective "
                                "alive. Endless: no clear, and the time is the score."),
                     byDefault("Survival")),
                 column<&R::hpGrowthPerMin>(
                     "HpGrowthPerMin", Ratio,
                     Help::noop("Monsters spawn with this much more HP for each minute played: 0.1 or 10%."), perMin,
                     range(0, 1000), byDefault("0")),
                 column<&R::attackGrowthPerMin>("AttackGrowthPerMin", Ratio, Help::noop("The same for their attack."),
                                                perMin, range(0, 1000), byDefault("0")),
                 column<&R::elitePercent>(
                     "EliteChance", Number,
                     Help::noop(
                         "The chance that a spawned monster is an elite. Bosses and supplies never are by chance."),
                     percent, byDefault("0")),
                 column<&R::affixes>("Affixes", List,
                                     Help::noop("The affixes that chance gives its elites: Tough|Swift."),
                                     references(TableId::Affix), emptyMeans(Help::noop("all"))),
                 column<&R::music>("Music", Text, Help::noop("Its track: a built-in one, or an imported WAV."),
                                   namesAsset(AssetKind::Sound), emptyMeans(Help::noop("none"))),
             },
             deckRuleColumns<R>(),
             modeColumns()})};
}

TableSchema stageMonsterTable() {
    using R = SpawnRow;
    return {
        TableId::StageMonster,
        Help::noop("Spawn rules. Each row is one spawner, and a stage may list a monster in several."),
        withSpawnTraits<R>({
            column<&R::stage>("StageId", Integer, Help::noop("The stage that this rule belongs to."), isKey,
                              references(TableId::Stage)),
            column<&R::monster>(
                "MonsterId", Text,
                Help::noop(
                    "The monster that it spawns, a pool, or a mix: Bat:3|Wolf:1. An unknown one plays as a stand-in."),
                isKey, namesMonsters),
            column<&R::startSec>("SpawnStartSec", Duration, Help::noop("When it first fires."), isStandard, atLeast(0),
                                 byDefault("0")),
            column<&R::intervalSec>("WaveIntervalSec", Duration, Help::noop("The time from one firing to the next."),
                                    isStandard, above(0), byDefault("3"), neutral("1")),
            column<&R::sizeStart>("WaveSizeStart", Integer, Help::noop("Monsters in the first firing."), isStandard,
                                  atLeast(1), byDefault("1")),
            column<&R::sizeGrowth>("WaveSizeGrowth", Integer,
                                   Help::noop("How many more each firing brings than the one before."), isStandard,
                                   byDefault("0")),
            column<&R::sizeMax>(
                "WaveSizeMax", Integer, Help::noop("The most that one firing brings. At least WaveSizeStart."),
                notBelow(&R::sizeStart), isStandard, atLeast(1), orNone, emptyMeans(Help::noop("no limit"))),
            column<&R::budget>("TotalBudget", Integer, Help::noop("How many monsters this row spawns in all."),
                               isStandard, atLeast(1), orNone, byDefault("100"), neutral("none")),
            column<&R::aliveCap>(
                "MaxAliveCap", Integer,
                Help::noop("The most of this row's monsters alive at once. Blocked ones use no budget."), isStandard,
                alias("MaxAlive"), atLeast(1), orNone, byDefault("100"), neutral("none")),
            column<&R::endSec>("SpawnEndSec", Duration, Help::noop("No firing happens at or after this time."),
                               atLeast(0), emptyMeans(Help::noop("no end"))),
            column<&R::waveCount>("WaveCount", Integer, Help::noop("At most this many firings, blocked ones included."),
                                  atLeast(0), emptyMeans(Help::noop("no limit"))),
            column<&R::hp>("Hp", Number, Help::noop("Replaces the monster's HP for this row."),
                           alias("MonsterHP MaxHP"), above(0), emptyMeans(Help::noop("monster's"))),
            column<&R::attack>("Attack", Number, Help::noop("Replaces the monster's attack for this row."),
                               alias("AttackDamage"), atLeast(0), emptyMeans(Help::noop("monster's"))),
            column<&R::shape>("SpawnShape", Choice, Help::noop("How one firing is laid out round the player."),
                              byDefault("Scatter")),
            column<&R::minAlive>(
                "MinAlive", Integer,
                Help::noop("Each firing tops the row up to this many alive, within its budget and cap."), atLeast(0),
                byDefault("0")),
            column<&R::affix>("Affix", Text, Help::noop("Makes all its monsters elites with this affix."),
                              references(TableId::Affix)),
            intervalMaxColumn<&R::intervalMaxSec>("WaveIntervalMaxSec", &R::intervalSec),
            sizeUpToColumn<&R::sizeUpTo>("WaveSizeUpTo", &R::sizeStart),
            column<&R::banksBlocked>("BanksBlocked", Flag,
                                     Help::noop("Whether the time that a cap blocks it is saved up, and paid out in "
                                                "firings as room appears. A stage's rows share one bank."),
                                     byDefault("false")),
        }),
        false};
}

} // namespace hs::tables
