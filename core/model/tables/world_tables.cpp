#include "core/base/limits.h"
#include "core/model/rows/world_rows.h"
#include "core/model/tables/declarations.h"
#include "core/model/tables/shared_columns.h"

namespace hs::tables {

using enum CellType;

TableSchema stageQuotaTable() {
    using R = QuotaRow;
    return {TableId::StageQuota,
            Help::noop("Spawning by quota. A row keeps the stage at a minimum alive, until a row with a later FromSec "
                       "takes over."),
            withSpawnTraits<R>({
                column<&R::stage>("StageId", Integer, Help::noop("The stage that this row belongs to."), isKey,
                                  references(TableId::Stage)),
                column<&R::fromSec>("FromSec", Duration, Help::noop("When it takes over."), isKey,
                                    range(0, limits::stageSec)),
                column<&R::monster>("MonsterId", Text, Help::noop("The monster, pool or mix that it fills up with."),
                                    isStandard, namesMonsters, emptyMeans(Help::noop("nothing: a lull"))),
                column<&R::minAlive>("MinAlive", Integer,
                                     Help::noop("Each firing tops the whole stage up to this many alive."), isStandard,
                                     range(0, limits::monstersAlive), byDefault("10"), neutral("0")),
                column<&R::intervalSec>("IntervalSec", Duration, Help::noop("The time from one firing to the next."),
                                        isStandard, above(0), byDefault("1")),
                column<&R::amount>("Amount", Integer,
                                   Help::noop("A firing brings at least this many, even above the minimum."),
                                   isStandard, range(0, limits::monstersAlive), byDefault("0")),
                intervalMaxColumn<&R::intervalMaxSec>("IntervalMaxSec", &R::intervalSec),
                sizeUpToColumn<&R::amountMax>("AmountMax", &R::amount),
            }),
            false};
}

TableSchema stageEventTable() {
    using R = EventRow;
    using P = EventPart;
    return {
        TableId::StageEvent, Help::noop("Timed or chance events. The announcer calls each."),
        withSpawnTraits<R>(
            {
                column<&R::stage>("StageId", Integer, Help::noop("The stage that this event belongs to."), isKey,
                                  references(TableId::Stage)),
                columnIn<R, &R::part, &P::kind>(
                    "Kind", Choice,
                    Help::noop(
                        "A swarm crosses the screen as one mass. In a rumble the ground shakes, and monsters erupt. "
                        "A ring closes in. An elite or a boss carries chests."),
                    isKey, without(EventKind::Trial), without(EventKind::Pursuer)),
                column<&R::monster>("MonsterId", Text, Help::noop("The monster, pool or mix that it brings."),
                                    isStandard, namesMonsters, emptyMeans(Help::noop("nothing happens"))),
                column<&R::atSec>("AtSec", Duration, Help::noop("When it first happens."), isStandard,
                                  range(0, limits::stageSec), byDefault("30"), neutral("0")),
                column<&R::amount>("Amount", Integer, Help::noop("How many it brings."), isStandard,
                                   range(1, limits::monstersAlive), byDefault("1")),
                column<&R::chancePercent>("Chance", Number, Help::noop("The chance that it happens, rolled each time."),
                                          isStandard, percent, byDefault("100")),
                column<&R::everySec>("EverySec", Duration, Help::noop("It repeats at this interval. 0: once."),
                                     isStandard, atLeast(0), byDefault("0")),
                column<&R::times>("Times", Integer,
                                  Help::noop("It is due at most this often, the first time included."), isStandard,
                                  range(1, limits::firings), emptyMeans(Help::noop("to the end"))),
                columnIn<R, &R::part, &P::lifetimeSec>(
                    "LifetimeSec", Duration,
                    Help::noop(
                        "Its monsters leave after this long, with no reward. With none, a swarm leaves once it has "
                        "crossed, and the others stay."),
                    isStandard, above(0), emptyMeans(Help::noop("none"))),
                column<&R::affix>("Affix", Text,
                                  Help::noop("Makes its monsters elites with this affix. An Elite event without one "
                                             "draws from the stage's."),
                                  references(TableId::Affix)),
                columnIn<R, &R::part, &P::distance>(
                    "Distance", Number,
                    Help::noop(
                        "How far from the player it begins, where the map has room. Never nearer than the spawn ring."),
                    metres, range(0.5, 100), when(&P::kind, {EventKind::Swarm, EventKind::Ring}), byDefault("12")),
                columnIn<R, &R::part, &P::rumbleSec>(
                    "RumbleSec", Duration,
                    Help::noop("How long the ground shakes. The monsters count as alive from its start."), range(0, 60),
                    when(&P::kind, {EventKind::Rumble}), byDefault("2")),
                columnIn<R, &R::part, &P::chests>(
                    "Chests", Integer, Help::noop("The chests that each drops, on top of its own drops."),
                    range(0, 100), when(&P::kind, {EventKind::Elite, EventKind::Boss}), byDefault("1"), neutral("0")),
                columnIn<R, &R::part, &P::line>("Line", Text, Help::noop("What the announcer says."),
                                                emptyMeans(Help::noop("an AnnouncerLine"))),
                column<&R::wave>("WaveNo", Integer,
                                 Help::noop("In a Waves stage: the wave, from whose start AtSec counts."),
                                 range(1, limits::waveNumber), emptyMeans(Help::noop("every wave"))),
                intervalMaxColumn<&R::everyMaxSec>("EveryMaxSec", &R::everySec),
                sizeUpToColumn<&R::amountMax>("AmountMax", &R::amount),
            },
            Help::noop("Multiplies their speed: for a swarm or a ring, only while they cross or close in.")),
        false};
}

TableSchema stageUsableTable() {
    using R = StageUsableRow;
    return {
        TableId::StageUsable,
        Help::noop("Where and when things to use appear. A Tiled object that has a UsableId as its name or class "
                   "places one too."),
        {
            column<&R::stage>("StageId", Integer, Help::noop("The stage that this row belongs to."), isKey,
                              references(TableId::Stage)),
            column<&R::usable>("UsableId", Text, Help::noop("What appears."), isKey, references(TableId::Usable)),
            column<&R::atSec>("AtSec", Duration,
                              Help::noop("When it first appears. In a Waves stage the time runs on through the waves."),
                              isStandard, range(0, limits::stageSec), byDefault("0")),
            column<&R::amount>("Amount", Integer, Help::noop("How many appear at a time."), isStandard, range(1, 100),
                               byDefault("1")),
            column<&R::everySec>("EverySec", Duration, Help::noop("More appear at this interval. 0: once."), isStandard,
                                 atLeast(0), byDefault("0")),
            column<&R::maxPresent>(
                "MaxPresent", Integer,
                Help::noop(
                    "The most of this row's that stand at once. One that is left far behind gives way to a new one."),
                isStandard, range(1, 100), byDefault("3")),
            column<&R::minDistance>("MinDistance", Number,
                                    Help::noop("The least distance from the player, where the map has room."),
                                    isStandard, metres, range(0, 1000), byDefault("8")),
            column<&R::maxDistance>("MaxDistance", Number, Help::noop("The greatest."), notBelow(&R::minDistance),
                                    isStandard, metres, range(0, 1000), byDefault("20")),
            column<&R::lifetimeSec>("LifetimeSec", Duration, Help::noop("It vanishes after this long."), above(0),
                                    emptyMeans(Help::noop("it stays"))),
        },
        false};
}

TableSchema monsterPoolTable() {
    using R = PoolRow;
    return {TableId::MonsterPool,
            Help::noop("Weighted mixes. A spawn rule, quota, event or altar may name a PoolId in place of a monster."),
            {
                column<&R::id>("PoolId", Text, Help::noop("The pool's name."), isKey),
                column<&R::monster>("MonsterId", Text, Help::noop("One of its monsters."), isKey,
                                    references(TableId::Monster)),
                column<&R::weight>("Weight", Number, Help::noop("Each spawn is this monster in proportion to it."),
                                   isStandard, range(0.001, 1e6), byDefault("1")),
            },
            false};
}

TableSchema usableTable() {
    using R = UsableRow;
    const std::vector paying{UsableKind::Altar, UsableKind::Node, UsableKind::BloodAltar};
    return {
        TableId::Usable,
        Help::noop("Things that the player uses with E. StageUsable puts them into a stage."),
        {
            column<&R::id>("UsableId", Text, Help::noop("The name by which other rows call it."), isKey),
            column<&R::name>("Name", Text, Help::noop("Its title."), emptyMeans(Help::noop("its id"))),
            column<&R::kind>("Kind", Choice,
                             Help::noop("An altar pays for a trial, a node for staying by it, and a blood altar for "
                                        "HP. A shop sells cards and relics, while time stands still."),
                             isStandard, byDefault("Node")),
            column<&R::uses>("Uses", Integer, Help::noop("How often it can be used before it is gone."), range(1, 1e6),
                             emptyMeans(Help::noop("once; a shop stays"))),
            column<&R::useSec>("UseSec", Duration, Help::noop("How long the player must stay by it."), range(0, 3600),
                               when(&R::kind, {UsableKind::Node}), byDefault("3")),
            column<&R::hpCostPercent>(
                "HpCost", Number,
                Help::noop("The share of max HP that it takes. It refuses a player who would die of that."), percent,
                when(&R::kind, {UsableKind::BloodAltar}), byDefault("30")),
            column<&R::monster>("MonsterId", Text, Help::noop("The monster, pool or mix of its trial."), namesMonsters,
                                when(&R::kind, {UsableKind::Altar}), emptyMeans(Help::noop("no trial"))),
            column<&R::amount>("Amount", Integer, Help::noop("How many come. All must be killed."), range(1, 10'000),
                               when(&R::kind, {UsableKind::Altar}), byDefault("6")),
            column<&R::affix>("Affix", Text, Help::noop("Makes them elites with this affix."),
                              references(TableId::Affix), when(&R::kind, {UsableKind::Altar})),
            column<&R::trialSec>("TrialSec", Duration,
                                 Help::noop("The time for that. Then they leave, and it pays nothing."), range(1, 3600),
                                 when(&R::kind, {UsableKind::Altar}), byDefault("30")),
            column<&R::gold>("Gold", Number, Help::noop("The gold that it pays."), range(0, 1e9),
                             when(&R::kind, paying), byDefault("0")),
            column<&R::xp>("Xp", Number, Help::noop("The experience."), range(0, 1e9), when(&R::kind, paying),
                           byDefault("0")),
            column<&R::heal>("Heal", Number, Help::noop("The HP that it restores."), range(0, 1e9),
                             when(&R::kind, paying), byDefault("0")),
            column<&R::draws>("Draws", Integer, Help::noop("The draws."), range(0, 100), when(&R::kind, paying),
                              byDefault("0")),
            column<&R::relics>("Relics", Integer, Help::noop("The random relics."), range(0, 100),
                               when(&R::kind, paying), byDefault("0")),
            column<&R::cards>("Cards", List, Help::noop("Cards that it gives, with any effect that a card can have."),
                              references(TableId::Card), when(&R::kind, paying)),
            column<&R::sprite>("Sprite", Text, Help::noop("Its picture."), namesAsset(AssetKind::Sprite),
                               emptyMeans(Help::noop("by kind"))),
        }};
}

TableSchema announcerLineTable() {
    using R = AnnouncerRow;
    return {
        TableId::AnnouncerLine,
        Help::noop("What the announcer says. Of several lines that fit, one is picked at random."),
        {
            column<&R::cue>(
                "Cue", Choice,
                Help::noop("The occasion: an event, a trial, overtime, a change in the threat, or a hurt objective."),
                isKey),
            column<&R::text>("Text", Text, Help::noop("The line. {monster} and {count} are filled in."), isStandard,
                             emptyMeans(Help::noop("silence"))),
            column<&R::fromThreatSec>(
                "FromThreatSec", Duration,
                Help::noop("The threat is the time that the player's weapons need to kill all that is alive, bosses "
                           "and swarms aside. The line fits from this much, up to the next line's."),
                atLeast(0), when(&R::cue, {Cue::Threat}), byDefault("0")),
            column<&R::belowHpPercent>("BelowHp", Number,
                                       Help::noop("It is said as the objective's HP falls below this share."), percent,
                                       when(&R::cue, {Cue::Objective}), byDefault("50")),
            column<&R::sound>("Sound", Text, Help::noop("What is heard with it."), namesAsset(AssetKind::Sound),
                              emptyMeans(Help::noop("none"))),
            column<&R::stage>("StageId", Integer,
                              Help::noop("It is for this stage alone, in place of the cue's other lines."),
                              references(TableId::Stage), emptyMeans(Help::noop("all"))),
        },
        false};
}

} // namespace hs::tables
