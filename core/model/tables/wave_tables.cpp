#include "core/base/limits.h"
#include "core/model/rows/wave_rows.h"
#include "core/model/tables/declarations.h"
#include "core/model/tables/shared_columns.h"

namespace hs::tables {

using enum CellType;

TableSchema waveTable() {
    using R = WaveRow;
    return {
        TableId::Wave,
        Help::noop("The waves of stages whose Mode is Waves. They play in order of their numbers."),
        {
            column<&R::stage>("StageId", Integer, Help::noop("The stage that this wave belongs to."), isKey,
                              references(TableId::Stage)),
            column<&R::number>("WaveNo", Integer, Help::noop("Its number, which sets its scaling and its reward."),
                               isKey, alias("Wave WaveNumber"), range(1, limits::waveNumber)),
            column<&R::durationSec>("DurationSec", Duration, Help::noop("How long it lasts at most."), isStandard,
                                    alias("Time Duration WaveDuration"), range(1, limits::stageSec),
                                    emptyMeans(Help::noop("by number")), orNone, neutral("none")),
            column<&R::kind>("Kind", Choice,
                             Help::noop("A Boss wave ends when its boss dies, a Bonus wave has only supplies, and a "
                                        "Survival wave keeps growing."),
                             byDefault("Normal")),
            column<&R::maxAlive>("MaxAlive", Integer,
                                 Help::noop("A spawn over this many removes the oldest monster that is not a boss."),
                                 range(1, limits::monstersAlive), emptyMeans(Help::noop("by number")), orNone,
                                 neutral("none")),
            column<&R::desc>("Desc", Text, Help::noop("A line that shows as the wave begins.")),
            column<&R::targetCount>("TargetCount", Number, Help::noop("How many monsters it is meant to bring."),
                                    above(0), emptyMeans(Help::noop("count guide"))),
            column<&R::targetDifficulty>(
                "TargetDifficulty", Number,
                Help::noop("The difficulty index that it is meant to have; the first wave's is 100."), above(0),
                emptyMeans(Help::noop("interpolated"))),
            column<&R::timeoutIsDefeat>("TimeoutIsDefeat", Flag,
                                        Help::noop("Whether the run is lost if the boss outlives the wave."),
                                        byDefault("true"), neutral("false"), when(&R::kind, {WaveKind::Boss})),
            column<&R::elitePercent>("EliteChance", Number,
                                     Help::noop("Replaces the stage's EliteChance for this wave."), percent,
                                     emptyMeans(Help::noop("stage's"))),
            column<&R::growthPerMin>(
                "GrowthPerMin", Ratio,
                Help::noop("Amounts, HP and attack grow by this much for each minute of the wave."), perMin,
                range(0, 10), byDefault("0.5"), neutral("0"), when(&R::kind, {WaveKind::Survival})),
            column<&R::killTarget>("KillTarget", Integer, Help::noop("It ends after this many kills. 0: no target."),
                                   atLeast(0), emptyMeans(Help::noop("no target"))),
            column<&R::spawnTarget>(
                "SpawnTarget", Integer,
                Help::noop(
                    "It ends once its WaveSpawn rows have brought this many, and they bring no more. 0: no target."),
                atLeast(0), orNone, emptyMeans(Help::noop("no target"))),
            column<&R::endsOn>("EndsOn", Choice,
                               Help::noop("Whether it ends at the first of DurationSec, KillTarget and SpawnTarget, or "
                                          "once all that it has are reached."),
                               byDefault("Any")),
            column<&R::mustClear>("MustClear", Flag,
                                  Help::noop("Whether it then stops spawning, and goes on until the field is empty."),
                                  byDefault("false")),
            column<&R::breakAfter>("BreakAfter", Flag,
                                   Help::noop("Whether the field is cleared for a summary and the shop. If not, the "
                                              "next wave begins at once, and the monsters stay."),
                                   byDefault("true")),
        }};
}

TableSchema waveSpawnTable() {
    using R = WaveSpawnRow;
    return {
        TableId::WaveSpawn, Help::noop("What each wave spawns. A wave may list a monster in several rows."),
        withSpawnTraits<R>({
            column<&R::stage>("StageId", Integer, Help::noop("The stage of its wave."), isKey,
                              references(TableId::Stage)),
            column<&R::wave>("WaveNo", Integer, Help::noop("Its wave."), isKey, alias("Wave WaveNumber"),
                             range(1, limits::waveNumber)),
            column<&R::monster>(
                "MonsterId", Text,
                Help::noop(
                    "The monster that it spawns, a pool, or a mix: Bat:3|Wolf:1. An unknown one plays as a stand-in."),
                isKey, namesMonsters),
            column<&R::chancePercent>("SpawnChance", Number,
                                      Help::noop("Each firing rolls this once, for its whole amount."), isStandard,
                                      percent, byDefault("100")),
            column<&R::startSec>("SpawnStartTime", Duration, Help::noop("When it first fires, from the wave's start."),
                                 isStandard, atLeast(0), byDefault("1"), neutral("0")),
            column<&R::intervalSec>("SpawnInterval", Duration,
                                    Help::noop("The time from one firing to the next. 0: it fires once."), isStandard,
                                    atLeast(0), byDefault("1")),
            column<&R::amount>("SpawnAmount", Integer, Help::noop("Monsters in one firing."), isStandard,
                               range(1, limits::monstersAlive), byDefault("1")),
            column<&R::areaRadius>("SpawnAreaRadius", Number,
                                   Help::noop("They appear in the spawn ring, within this of one point."), isStandard,
                                   metres, range(0, 100), byDefault("2")),
            column<&R::endSec>("SpawnEndTime", Duration, Help::noop("No firing happens at or after this time."),
                               atLeast(0), emptyMeans(Help::noop("no end"))),
            column<&R::desc>("Desc", Text, Help::noop("A remark, shown with its bar in the timeline.")),
            column<&R::amountMax>(
                "SpawnAmountMax", Integer, Help::noop("Each firing brings any number from SpawnAmount to this."),
                notBelow(&R::amount), range(1, limits::monstersAlive), emptyMeans(Help::noop("same"))),
            column<&R::affix>("Affix", Text, Help::noop("Makes all its monsters elites with this affix."),
                              references(TableId::Affix)),
            column<&R::squad>("SquadId", Text,
                              Help::noop("Rows of one squad that fire together share their roll and their point."),
                              references(TableId::Squad)),
            column<&R::place>("Place", Choice,
                              Help::noop("Where they stand in their area. Front is towards the player."),
                              byDefault("Around")),
            intervalMaxColumn<&R::intervalMaxSec>("SpawnIntervalMax", &R::intervalSec),
            column<&R::budget>("TotalBudget", Integer, Help::noop("How many monsters this row spawns in all."),
                               atLeast(1), orNone, emptyMeans(Help::noop("no limit"))),
            column<&R::aliveCap>(
                "MaxAliveCap", Integer,
                Help::noop("The most of this row's monsters alive at once. Blocked ones use no budget."), atLeast(1),
                orNone, emptyMeans(Help::noop("no limit"))),
            column<&R::minAlive>(
                "MinAlive", Integer,
                Help::noop("Each firing tops the row up to this many alive, within its budget and cap."),
                range(0, limits::monstersAlive), byDefault("0")),
        }),
        false, nameOf(TableId::Wave)};
}

TableSchema waveDefaultTable() {
    using R = WaveDefaultRow;
    return {
        TableId::WaveDefault,
        Help::noop("What \"Add wave\" proposes, and what a wave's empty DurationSec and MaxAlive mean."),
        {
            column<&R::fromWave>("FromWave", Integer, Help::noop("The row holds from this wave until the next row's."),
                                 isKey, range(1, limits::waveNumber)),
            column<&R::durationSec>("DurationSec", Duration, Help::noop("A normal wave's length."), isStandard,
                                    range(1, limits::stageSec), byDefault("60")),
            column<&R::maxAlive>("MaxAlive", Integer, Help::noop("Its cap."), isStandard,
                                 range(1, limits::monstersAlive), byDefault("25")),
            column<&R::amount>("SpawnAmount", Integer,
                               Help::noop("A proposed wave brings so many monsters in each interval, on average."),
                               isStandard, range(1, 1000), byDefault("1")),
            column<&R::intervalSec>("SpawnInterval", Duration, Help::noop("That interval."), isStandard,
                                    range(0.1, 600), byDefault("2")),
        }};
}

TableSchema waveTemplateTable() {
    using R = WaveTemplateRow;
    return {
        TableId::WaveTemplate,
        Help::noop("Timing templates. Inserting one adds a WaveSpawn row for each of its rows."),
        {
            column<&R::id>("TemplateId", Text, Help::noop("The template's name."), isKey),
            column<&R::isBoss>("IsBoss", Flag, Help::noop("Whether the row spawns a boss, and not the chosen monster."),
                               byDefault("false")),
            column<&R::startSec>("SpawnStartTime", Duration, Help::noop("When it first fires."), isStandard, atLeast(0),
                                 byDefault("0")),
            column<&R::intervalSec>("SpawnInterval", Duration,
                                    Help::noop("The time from one firing to the next. 0: it fires once."), isStandard,
                                    atLeast(0), byDefault("0")),
            column<&R::amount>("SpawnAmount", Integer, Help::noop("Monsters in one firing."), isStandard,
                               range(1, limits::monstersAlive), byDefault("1")),
            column<&R::endSec>("SpawnEndTime", Duration, Help::noop("No firing happens at or after this time."),
                               atLeast(0), emptyMeans(Help::noop("no end"))),
        },
        false};
}

TableSchema squadTable() {
    using R = SquadRow;
    return {TableId::Squad,
            Help::noop("Groups that spawn in formation. SquadMember says who is in each."),
            {
                column<&R::id>("SquadId", Text, Help::noop("The name by which spawn rows call it."), isKey),
                column<&R::name>("Name", Text, Help::noop("The name in the Insert menu."),
                                 emptyMeans(Help::noop("its id"))),
                column<&R::firstWave>("FirstWave", Integer, Help::noop("An earlier wave that has it gets a warning."),
                                      range(1, limits::waveNumber), byDefault("1")),
                column<&R::threat>("Threat", Integer, Help::noop("How dangerous it is, as the Insert menu shows."),
                                   range(1, 5), byDefault("1")),
            }};
}

TableSchema squadMemberTable() {
    using R = SquadMemberRow;
    return {TableId::SquadMember,
            Help::noop("Inserting a squad adds a WaveSpawn row for each of its members."),
            {
                column<&R::squad>("SquadId", Text, Help::noop("Its squad."), isKey, references(TableId::Squad)),
                column<&R::behavior>("Behavior", Choice,
                                     Help::noop("The project's monster of this behaviour takes the place."), isStandard,
                                     byDefault("Chaser")),
                column<&R::amount>("SpawnAmount", Integer, Help::noop("How many."), isStandard,
                                   range(1, limits::monstersAlive), byDefault("1")),
                column<&R::amountMax>("SpawnAmountMax", Integer, Help::noop("Any number from SpawnAmount to this."),
                                      notBelow(&R::amount), range(1, limits::monstersAlive),
                                      emptyMeans(Help::noop("same"))),
                column<&R::place>("Place", Choice, Help::noop("Where they stand. Front is towards the player."),
                                  byDefault("Around")),
            },
            false};
}

TableSchema countGuideTable() {
    using R = CountGuideRow;
    return {
        TableId::CountGuide,
        Help::noop(
            "How many monsters suit a normal or boss wave of a length. It judges waves that have no TargetCount."),
        {
            column<&R::durationSec>("DurationSec", Duration, Help::noop("The wave's length."), isKey, above(0)),
            column<&R::minCount>("MinCount", Number, Help::noop("The fewest."), isStandard, above(0), byDefault("10")),
            column<&R::maxCount>("MaxCount", Number, Help::noop("The most."), notBelow(&R::minCount), isStandard,
                                 above(0), byDefault("15")),
        }};
}

} // namespace hs::tables
