#include "core/data/column_builder.h"
#include "core/data/limits.h"
#include "core/data/rows_waves.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

namespace {
constexpr const char* squadPlaces = "Around Front Centre Back";
} // namespace

TableSchema waveTable() {
    using R = WaveRow;
    return {TableId::Wave,
            "Wave",
            "The waves of stages whose Mode is Waves. They play in order of their numbers.",
            {
                column<&R::stage>("StageId", Integer, "The stage that this wave belongs to.").key().references("Stage"),
                column<&R::number>("WaveNo", Integer, "Its number, which sets its scaling and its reward.")
                    .key()
                    .alias("Wave WaveNumber")
                    .range(1, limits::waveNumber),
                column<&R::durationSec>("DurationSec", Duration, "How long it lasts at most.")
                    .standard()
                    .alias("Time Duration WaveDuration")
                    .range(1, limits::stageSec)
                    .emptyMeans("by number"),
                column<&R::kind>("Kind", Choice,
                                 "A Boss wave ends when its boss dies, a Bonus wave has only supplies, and a Survival "
                                 "wave keeps growing.")
                    .choices("Normal Boss Bonus Survival")
                    .byDefault("Normal"),
                column<&R::maxAlive>("MaxAlive", Integer,
                                     "A spawn over this many removes the oldest monster that is not a boss.")
                    .range(1, limits::monstersAlive)
                    .emptyMeans("by number"),
                column<&R::desc>("Desc", Text, "A line that shows as the wave begins."),
                column<&R::targetCount>("TargetCount", Number, "How many monsters it is meant to bring.")
                    .above(0)
                    .emptyMeans("count guide"),
                column<&R::targetDifficulty>("TargetDifficulty", Number,
                                             "The difficulty index that it is meant to have; the first wave's is 100.")
                    .above(0)
                    .emptyMeans("interpolated"),
                column<&R::timeoutIsDefeat>("TimeoutIsDefeat", Flag,
                                            "Whether the run is lost if the boss outlives the wave.")
                    .byDefault("true")
                    .when("Kind", "Boss"),
                column<&R::elitePercent>("EliteChance", Number, "Replaces the stage's EliteChance for this wave.")
                    .percent()
                    .emptyMeans("stage's"),
                column<&R::growthPerMin>("GrowthPerMin", Ratio,
                                         "Amounts, HP and attack grow by this much for each minute of the wave.")
                    .unit("per min")
                    .range(0, 10)
                    .byDefault("0.5")
                    .when("Kind", "Survival"),
            }};
}

TableSchema waveSpawnTable() {
    using R = WaveSpawnRow;
    return {
        TableId::WaveSpawn,
        "WaveSpawn",
        "What each wave spawns. A wave may list a monster in several rows.",
        {
            column<&R::stage>("StageId", Integer, "The stage of its wave.").key().references("Stage"),
            column<&R::wave>("WaveNo", Integer, "Its wave.")
                .key()
                .alias("Wave WaveNumber")
                .range(1, limits::waveNumber),
            column<&R::monster>("MonsterId", Text, "The monster that it spawns. An unknown one plays as a stand-in.")
                .key()
                .references("Monster")
                .mayName("MonsterPool"),
            column<&R::chancePercent>("SpawnChance", Number, "Each firing rolls this once, for its whole amount.")
                .standard()
                .percent()
                .byDefault("100"),
            column<&R::startSec>("SpawnStartTime", Duration, "When it first fires, from the wave's start.")
                .standard()
                .atLeast(0)
                .byDefault("1"),
            column<&R::intervalSec>("SpawnInterval", Duration,
                                    "The time from one firing to the next. 0: it fires once.")
                .standard()
                .atLeast(0)
                .byDefault("1"),
            column<&R::amount>("SpawnAmount", Integer, "Monsters in one firing.")
                .standard()
                .range(1, limits::monstersAlive)
                .byDefault("1"),
            column<&R::areaRadius>("SpawnAreaRadius", Number,
                                   "They appear in the spawn ring, within this of one point.")
                .standard()
                .unit("m")
                .range(0, 100)
                .byDefault("2"),
            column<&R::endSec>("SpawnEndTime", Duration, "No firing happens at or after this time.")
                .atLeast(0)
                .emptyMeans("no end"),
            column<&R::desc>("Desc", Text, "A remark, shown with its bar in the timeline."),
            column<&R::amountMax>("SpawnAmountMax", Integer, "Each firing brings any number from SpawnAmount to this.")
                .range(1, limits::monstersAlive)
                .emptyMeans("same"),
            column<&R::affix>("Affix", Text, "Makes all its monsters elites with this affix.").references("Affix"),
            column<&R::squad>("SquadId", Text, "Rows of one squad that fire together share their roll and their point.")
                .references("Squad"),
            column<&R::place>("Place", Choice, "Where they stand in their area. Front is towards the player.")
                .choices(squadPlaces)
                .byDefault("Around"),
        },
        false,
        "Wave"};
}

TableSchema waveDefaultTable() {
    using R = WaveDefaultRow;
    return {TableId::WaveDefault,
            "WaveDefault",
            "What \"Add wave\" proposes, and what a wave's empty DurationSec and MaxAlive mean.",
            {
                column<&R::fromWave>("FromWave", Integer, "The row holds from this wave until the next row's.")
                    .key()
                    .range(1, limits::waveNumber),
                column<&R::durationSec>("DurationSec", Duration, "A normal wave's length.")
                    .standard()
                    .range(1, limits::stageSec)
                    .byDefault("60"),
                column<&R::maxAlive>("MaxAlive", Integer, "Its cap.")
                    .standard()
                    .range(1, limits::monstersAlive)
                    .byDefault("25"),
                column<&R::amount>("SpawnAmount", Integer,
                                   "A proposed wave brings so many monsters in each interval, on average.")
                    .standard()
                    .range(1, 1000)
                    .byDefault("1"),
                column<&R::intervalSec>("SpawnInterval", Duration, "That interval.")
                    .standard()
                    .range(0.1, 600)
                    .byDefault("2"),
            }};
}

TableSchema waveTemplateTable() {
    using R = WaveTemplateRow;
    return {TableId::WaveTemplate,
            "WaveTemplate",
            "Timing templates. Inserting one adds a WaveSpawn row for each of its rows.",
            {
                column<&R::id>("TemplateId", Text, "The template's name.").key(),
                column<&R::isBoss>("IsBoss", Flag, "Whether the row spawns a boss, and not the chosen monster.")
                    .byDefault("false"),
                column<&R::startSec>("SpawnStartTime", Duration, "When it first fires.")
                    .standard()
                    .atLeast(0)
                    .byDefault("0"),
                column<&R::intervalSec>("SpawnInterval", Duration,
                                        "The time from one firing to the next. 0: it fires once.")
                    .standard()
                    .atLeast(0)
                    .byDefault("0"),
                column<&R::amount>("SpawnAmount", Integer, "Monsters in one firing.")
                    .standard()
                    .range(1, limits::monstersAlive)
                    .byDefault("1"),
                column<&R::endSec>("SpawnEndTime", Duration, "No firing happens at or after this time.")
                    .atLeast(0)
                    .emptyMeans("no end"),
            },
            false};
}

TableSchema squadTable() {
    using R = SquadRow;
    return {TableId::Squad,
            "Squad",
            "Groups that spawn in formation. SquadMember says who is in each.",
            {
                column<&R::id>("SquadId", Text, "The name by which spawn rows call it.").key(),
                column<&R::name>("Name", Text, "The name in the Insert menu.").emptyMeans("its id"),
                column<&R::firstWave>("FirstWave", Integer, "An earlier wave that has it gets a warning.")
                    .range(1, limits::waveNumber)
                    .byDefault("1"),
                column<&R::threat>("Threat", Integer, "How dangerous it is, as the Insert menu shows.")
                    .range(1, 5)
                    .byDefault("1"),
            }};
}

TableSchema squadMemberTable() {
    using R = SquadMemberRow;
    return {TableId::SquadMember,
            "SquadMember",
            "Inserting a squad adds a WaveSpawn row for each of its members.",
            {
                column<&R::squad>("SquadId", Text, "Its squad.").key().references("Squad"),
                column<&R::behavior>("Behavior", Choice, "The project's monster of this behaviour takes the place.")
                    .standard()
                    .choices(behaviorNames)
                    .byDefault("Chaser"),
                column<&R::amount>("SpawnAmount", Integer, "How many.")
                    .standard()
                    .range(1, limits::monstersAlive)
                    .byDefault("1"),
                column<&R::amountMax>("SpawnAmountMax", Integer, "Any number from SpawnAmount to this.")
                    .range(1, limits::monstersAlive)
                    .emptyMeans("same"),
                column<&R::place>("Place", Choice, "Where they stand. Front is towards the player.")
                    .choices(squadPlaces)
                    .byDefault("Around"),
            },
            false};
}

TableSchema countGuideTable() {
    using R = CountGuideRow;
    return {TableId::CountGuide,
            "CountGuide",
            "How many monsters suit a normal or boss wave of a length. It judges waves that have no TargetCount.",
            {
                column<&R::durationSec>("DurationSec", Duration, "The wave's length.").key().above(0),
                column<&R::minCount>("MinCount", Number, "The fewest.").standard().above(0).byDefault("10"),
                column<&R::maxCount>("MaxCount", Number, "The most.").standard().above(0).byDefault("15"),
            }};
}

} // namespace hs::schema_detail
