#include "core/data/column_builder.h"
#include "core/data/limits.h"
#include "core/data/rows.h"
#include "core/data/schema_named.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

TableSchema stageTable() {
    using R = StageRow;
    return {
        TableId::Stage, "Stage", "One row for each stage: how long it lasts and where it is played.",
        concatenated(
            {{
                 column<&R::id>("StageId", Integer, "The stage's number.").key().alias("Id"),
                 column<&R::durationSec>("DurationSec", Duration,
                                         "How long the player must survive. Empty or 0: no time limit.")
                     .standard()
                     .alias("Time Duration")
                     .range(0, limits::stageSec)
                     .emptyMeans("no limit"),
                 column<&R::tilemap>("TilemapResource", Text,
                                     "The name of a Tiled map. An unknown one plays as an open field.")
                     .standard()
                     .alias("Tilemap TilemapName SceneName")
                     .names(AssetKind::Map)
                     .emptyMeans("open field"),
                 column<&R::name>("Name", Text, "The name that lists and the HUD show.").alias("StageName"),
                 column<&R::mode>(
                     "Mode", Choice,
                     "How the stage is won. Waves plays its Wave rows and ignores DurationSec. Boss is won by "
                     "killing the boss in time. Kills, Defence and Endless play as Survival, with a warning.")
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
             deckRuleColumns<R>()})};
}

TableSchema stageMonsterTable() {
    using R = SpawnRow;
    return {
        TableId::StageMonster,
        "StageMonster",
        "Spawn rules. Each row is one spawner, and a stage may list a monster in several.",
        {
            column<&R::stage>("StageId", Integer, "The stage that this rule belongs to.").key().references("Stage"),
            column<&R::monster>("MonsterId", Text, "The monster that it spawns. An unknown one plays as a stand-in.")
                .key()
                .references("Monster"),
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
                .emptyMeans("no limit"),
            column<&R::budget>("TotalBudget", Integer, "How many monsters this row spawns in all.")
                .standard()
                .atLeast(1)
                .byDefault("100"),
            column<&R::aliveCap>("MaxAliveCap", Integer,
                                 "The most of this row's monsters alive at once. Blocked ones use no budget.")
                .standard()
                .alias("MaxAlive")
                .atLeast(1)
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
