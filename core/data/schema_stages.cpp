#include "core/data/column_builder.h"
#include "core/data/limits.h"
#include "core/data/rows.h"
#include "core/data/schema_named.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

namespace {

std::vector<Column> modeColumns() {
    using R = StageRow;
    constexpr const char* clearable = "Survival Boss Kills Defence";
    return {
        column<&R::maxAlive>("MaxAlive", Integer,
                             "The most monsters alive in all. It blocks spawn rules and quotas. Events and offspring "
                             "take the place of the farthest.")
            .range(1, limits::monstersAlive)
            .when("Mode", "Survival Boss Kills Defence Endless")
            .emptyMeans("no limit"),
        column<&R::killTarget>("KillTarget", Integer, "The kills that clear it.")
            .atLeast(1)
            .when("Mode", "Kills")
            .byDefault("100"),
        column<&R::objectiveHp>(
            "ObjectiveHp", Number,
            "The HP of what the player defends. It stands at the map's Objective object, or else by the start.")
            .above(0)
            .when("Mode", "Defence")
            .byDefault("500"),
        column<&R::objectiveRadius>("ObjectiveRadius", Number, "Its size.")
            .unit("m")
            .range(0.2, 10)
            .when("Mode", "Defence")
            .byDefault("0.9"),
        column<&R::objectiveSprite>("ObjectiveSprite", Text, "Its picture.")
            .names(AssetKind::Sprite)
            .when("Mode", "Defence")
            .byDefault("heartstone"),
        column<&R::pursuer>(
            "PursuerId", Text,
            "After the clear this monster hunts the player in overtime. The stage counts as cleared however that ends.")
            .references("Monster")
            .when("Mode", clearable)
            .emptyMeans("no overtime"),
        column<&R::overtimeSec>("OvertimeSec", Duration,
                                "Overtime ends when the player or the pursuer dies, or after this long.")
            .range(1, 3600)
            .when("Mode", clearable)
            .byDefault("300"),
    };
}

} // namespace

TableSchema stageTable() {
    using R = StageRow;
    return {
        TableId::Stage, "Stage", "One row for each stage: how long it lasts and where it is played.",
        concatenated(
            {{
                 column<&R::id>("StageId", Integer, "The stage's number.").key().alias("Id"),
                 column<&R::durationSec>(
                     "DurationSec", Duration,
                     "How long it lasts. Empty or 0: no time limit. In an Endless stage: how far the forecast looks.")
                     .standard()
                     .alias("Time Duration")
                     .range(0, limits::stageSec)
                     .emptyMeans("no limit"),
                 column<&R::tilemap>(
                     "TilemapResource", Text,
                     "The name of a Tiled map or an infinite one. An unknown one plays as an open field.")
                     .standard()
                     .alias("Tilemap TilemapName SceneName")
                     .names(AssetKind::Map)
                     .emptyMeans("open field"),
                 column<&R::name>("Name", Text, "The name that lists and the HUD show.").alias("StageName"),
                 column<&R::mode>("Mode", Choice,
                                  "How the stage is won. Survival: last to the end. Waves: play its Wave rows. Boss: "
                                  "kill the boss in "
                                  "time. Kills: reach KillTarget in time. Defence: keep the objective alive. Endless: "
                                  "no clear, and the time is the score.")
                     .choices("Survival Waves Boss Kills Defence Endless")
                     .byDefault("Survival"),
                 column<&R::hpGrowthPerMin>("HpGrowthPerMin", Ratio,
                                            "Monsters spawn with this much more HP for each minute played: 0.1 or 10%.")
                     .unit("per min")
                     .range(0, 1000)
                     .byDefault("0"),
                 column<&R::attackGrowthPerMin>("AttackGrowthPerMin", Ratio, "The same for their attack.")
                     .unit("per min")
                     .range(0, 1000)
                     .byDefault("0"),
                 column<&R::elitePercent>(
                     "EliteChance", Number,
                     "The chance that a spawned monster is an elite. Bosses and supplies never are by chance.")
                     .percent()
                     .byDefault("0"),
                 column<&R::affixes>("Affixes", List, "The affixes that chance gives its elites: Tough|Swift.")
                     .references("Affix")
                     .emptyMeans("all"),
                 column<&R::music>("Music", Text, "Its track: a built-in one, or an imported WAV.")
                     .names(AssetKind::Sound)
                     .emptyMeans("none"),
             },
             deckRuleColumns<R>(),
             modeColumns()})};
}

TableSchema stageMonsterTable() {
    using R = SpawnRow;
    return {
        TableId::StageMonster,
        "StageMonster",
        "Spawn rules. Each row is one spawner, and a stage may list a monster in several.",
        {
            column<&R::stage>("StageId", Integer, "The stage that this rule belongs to.").key().references("Stage"),
            column<&R::monster>("MonsterId", Text,
                                "The monster that it spawns, or a pool. An unknown one plays as a stand-in.")
                .key()
                .references("Monster")
                .mayName("MonsterPool"),
            column<&R::startSec>("SpawnStartSec", Duration, "When it first fires.")
                .standard()
                .atLeast(0)
                .byDefault("0"),
            column<&R::intervalSec>("WaveIntervalSec", Duration, "The time from one firing to the next.")
                .standard()
                .above(0)
                .byDefault("3"),
            column<&R::sizeStart>("WaveSizeStart", Integer, "Monsters in the first firing.")
                .standard()
                .atLeast(1)
                .byDefault("1"),
            column<&R::sizeGrowth>("WaveSizeGrowth", Integer, "How many more each firing brings than the one before.")
                .standard()
                .byDefault("0"),
            column<&R::sizeMax>("WaveSizeMax", Integer, "The most that one firing brings. At least WaveSizeStart.")
                .standard()
                .atLeast(1)
                .orNone()
                .emptyMeans("no limit"),
            column<&R::budget>("TotalBudget", Integer, "How many monsters this row spawns in all.")
                .standard()
                .atLeast(1)
                .orNone()
                .byDefault("100"),
            column<&R::aliveCap>("MaxAliveCap", Integer,
                                 "The most of this row's monsters alive at once. Blocked ones use no budget.")
                .standard()
                .alias("MaxAlive")
                .atLeast(1)
                .orNone()
                .byDefault("100"),
            column<&R::endSec>("SpawnEndSec", Duration, "No firing happens at or after this time.")
                .atLeast(0)
                .emptyMeans("no end"),
            column<&R::waveCount>("WaveCount", Integer, "At most this many firings, blocked ones included.")
                .atLeast(0)
                .emptyMeans("no limit"),
            column<&R::hp>("Hp", Number, "Replaces the monster's HP for this row.")
                .alias("MonsterHP MaxHP")
                .above(0)
                .emptyMeans("monster's"),
            column<&R::attack>("Attack", Number, "Replaces the monster's attack for this row.")
                .alias("AttackDamage")
                .atLeast(0)
                .emptyMeans("monster's"),
            column<&R::shape>("SpawnShape", Choice, "How one firing is laid out round the player.")
                .choices("Scatter Circle Line Crowd Square Tornado")
                .byDefault("Scatter"),
            column<&R::minAlive>("MinAlive", Integer,
                                 "Each firing tops the row up to this many alive, within its budget and cap.")
                .atLeast(0)
                .byDefault("0"),
            column<&R::affix>("Affix", Text, "Makes all its monsters elites with this affix.").references("Affix"),
        },
        false};
}

} // namespace hs::schema_detail
