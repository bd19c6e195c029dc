#include "core/data/column_builder.h"
#include "core/data/limits.h"
#include "core/data/rows_world.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

TableSchema stageQuotaTable() {
    using R = QuotaRow;
    return {TableId::StageQuota,
            "StageQuota",
            "Spawning by quota. A row keeps the stage at a minimum alive, until a row with a later FromSec takes over.",
            {
                column<&R::stage>("StageId", Integer, "The stage that this row belongs to.").key().references("Stage"),
                column<&R::fromSec>("FromSec", Duration, "When it takes over.").key().range(0, limits::stageSec),
                column<&R::monster>("MonsterId", Text, "The monster, or the pool, that it fills up with.")
                    .standard()
                    .references("Monster")
                    .mayName("MonsterPool")
                    .emptyMeans("nothing: a lull"),
                column<&R::minAlive>("MinAlive", Integer, "Each firing tops the whole stage up to this many alive.")
                    .standard()
                    .range(0, limits::monstersAlive)
                    .byDefault("10"),
                column<&R::intervalSec>("IntervalSec", Duration, "The time from one firing to the next.")
                    .standard()
                    .above(0)
                    .byDefault("1"),
                column<&R::amount>("Amount", Integer, "A firing brings at least this many, even above the minimum.")
                    .standard()
                    .range(0, limits::monstersAlive)
                    .byDefault("0"),
            },
            false};
}

TableSchema stageEventTable() {
    using R = EventRow;
    using P = EventPart;
    return {
        TableId::StageEvent,
        "StageEvent",
        "Timed or chance events. The announcer calls each.",
        {
            column<&R::stage>("StageId", Integer, "The stage that this event belongs to.").key().references("Stage"),
            columnIn<R, &R::part, &P::kind>("Kind", Choice,
                                            "A swarm crosses the screen as one mass. In a rumble the ground shakes, "
                                            "and monsters erupt. A ring closes in. An elite or a boss carries chests.")
                .key()
                .choices("Swarm Rumble Ring Elite Boss"),
            column<&R::monster>("MonsterId", Text, "The monster that it brings, or a pool.")
                .standard()
                .references("Monster")
                .mayName("MonsterPool")
                .emptyMeans("nothing happens"),
            column<&R::atSec>("AtSec", Duration, "When it first happens.")
                .standard()
                .range(0, limits::stageSec)
                .byDefault("30"),
            column<&R::amount>("Amount", Integer, "How many it brings.")
                .standard()
                .range(1, limits::monstersAlive)
                .byDefault("1"),
            column<&R::chancePercent>("Chance", Number, "The chance that it happens, rolled each time.")
                .standard()
                .percent()
                .byDefault("100"),
            column<&R::everySec>("EverySec", Duration, "It repeats at this interval. 0: once.")
                .standard()
                .atLeast(0)
                .byDefault("0"),
            column<&R::times>("Times", Integer, "It is due at most this often, the first time included.")
                .standard()
                .range(1, limits::firings)
                .emptyMeans("to the end"),
            columnIn<R, &R::part, &P::lifetimeSec>("LifetimeSec", Duration,
                                                   "Its monsters leave after this long, with no reward. With none, a "
                                                   "swarm leaves once it has crossed, and the others stay.")
                .standard()
                .above(0)
                .emptyMeans("none"),
            column<&R::affix>(
                "Affix", Text,
                "Makes its monsters elites with this affix. An Elite event without one draws from the stage's.")
                .references("Affix"),
            columnIn<R, &R::part, &P::distance>(
                "Distance", Number,
                "How far from the player it begins, where the map has room. Never nearer than the spawn ring.")
                .unit("m")
                .range(0.5, 100)
                .when("Kind", "Swarm Ring")
                .byDefault("12"),
            columnIn<R, &R::part, &P::speedFactor>("SpeedFactor", Ratio,
                                                   "Multiplies their speed while they cross or close in.")
                .range(0.01, 100)
                .when("Kind", "Swarm Ring")
                .byDefault("1"),
            columnIn<R, &R::part, &P::rumbleSec>(
                "RumbleSec", Duration, "How long the ground shakes. The monsters count as alive from its start.")
                .range(0, 60)
                .when("Kind", "Rumble")
                .byDefault("2"),
            columnIn<R, &R::part, &P::chests>("Chests", Integer, "The chests that each drops, on top of its own drops.")
                .range(0, 100)
                .when("Kind", "Elite Boss")
                .byDefault("1"),
            columnIn<R, &R::part, &P::line>("Line", Text, "What the announcer says.").emptyMeans("an AnnouncerLine"),
            column<&R::wave>("WaveNo", Integer, "In a Waves stage: the wave, from whose start AtSec counts.")
                .range(1, limits::waveNumber)
                .emptyMeans("every wave"),
        },
        false};
}

TableSchema stageUsableTable() {
    using R = StageUsableRow;
    return {
        TableId::StageUsable,
        "StageUsable",
        "Where and when things to use appear. A Tiled object that has a UsableId as its name or class places one too.",
        {
            column<&R::stage>("StageId", Integer, "The stage that this row belongs to.").key().references("Stage"),
            column<&R::usable>("UsableId", Text, "What appears.").key().references("Usable"),
            column<&R::atSec>("AtSec", Duration,
                              "When it first appears. In a Waves stage the time runs on through the waves.")
                .standard()
                .range(0, limits::stageSec)
                .byDefault("0"),
            column<&R::amount>("Amount", Integer, "How many appear at a time.").standard().range(1, 100).byDefault("1"),
            column<&R::everySec>("EverySec", Duration, "More appear at this interval. 0: once.")
                .standard()
                .atLeast(0)
                .byDefault("0"),
            column<&R::maxPresent>(
                "MaxPresent", Integer,
                "The most of this row's that stand at once. One that is left far behind gives way to a new one.")
                .standard()
                .range(1, 100)
                .byDefault("3"),
            column<&R::minDistance>("MinDistance", Number,
                                    "The least distance from the player, where the map has room.")
                .standard()
                .unit("m")
                .range(0, 1000)
                .byDefault("8"),
            column<&R::maxDistance>("MaxDistance", Number, "The greatest.")
                .standard()
                .unit("m")
                .range(0, 1000)
                .byDefault("20"),
            column<&R::lifetimeSec>("LifetimeSec", Duration, "It vanishes after this long.")
                .above(0)
                .emptyMeans("it stays"),
        },
        false};
}

TableSchema monsterPoolTable() {
    using R = PoolRow;
    return {TableId::MonsterPool,
            "MonsterPool",
            "Weighted mixes. A spawn rule, quota, event or altar may name a PoolId in place of a monster.",
            {
                column<&R::id>("PoolId", Text, "The pool's name.").key(),
                column<&R::monster>("MonsterId", Text, "One of its monsters.").key().references("Monster"),
                column<&R::weight>("Weight", Number, "Each spawn is this monster in proportion to it.")
                    .standard()
                    .range(0.001, 1e6)
                    .byDefault("1"),
            },
            false};
}

TableSchema usableTable() {
    using R = UsableRow;
    constexpr const char* paying = "Altar Node BloodAltar";
    return {TableId::Usable,
            "Usable",
            "Things that the player uses with E. StageUsable puts them into a stage.",
            {
                column<&R::id>("UsableId", Text, "The name by which other rows call it.").key(),
                column<&R::name>("Name", Text, "Its title.").emptyMeans("its id"),
                column<&R::kind>("Kind", Choice,
                                 "An altar pays for a trial, a node for staying by it, and a blood altar for HP. A "
                                 "shop sells cards and relics, while time stands still.")
                    .standard()
                    .choices("Altar Node Shop BloodAltar")
                    .byDefault("Node"),
                column<&R::uses>("Uses", Integer, "How often it can be used before it is gone.")
                    .range(1, 1e6)
                    .emptyMeans("once; a shop stays"),
                column<&R::useSec>("UseSec", Duration, "How long the player must stay by it.")
                    .range(0, 3600)
                    .when("Kind", "Node")
                    .byDefault("3"),
                column<&R::hpCostPercent>(
                    "HpCost", Number, "The share of max HP that it takes. It refuses a player who would die of that.")
                    .percent()
                    .when("Kind", "BloodAltar")
                    .byDefault("30"),
                column<&R::monster>("MonsterId", Text, "The monster, or the pool, of its trial.")
                    .references("Monster")
                    .mayName("MonsterPool")
                    .when("Kind", "Altar")
                    .emptyMeans("no trial"),
                column<&R::amount>("Amount", Integer, "How many come. All must be killed.")
                    .range(1, 10'000)
                    .when("Kind", "Altar")
                    .byDefault("6"),
                column<&R::affix>("Affix", Text, "Makes them elites with this affix.")
                    .references("Affix")
                    .when("Kind", "Altar"),
                column<&R::trialSec>("TrialSec", Duration, "The time for that. Then they leave, and it pays nothing.")
                    .range(1, 3600)
                    .when("Kind", "Altar")
                    .byDefault("30"),
                column<&R::gold>("Gold", Number, "The gold that it pays.")
                    .range(0, 1e9)
                    .when("Kind", paying)
                    .byDefault("0"),
                column<&R::xp>("Xp", Number, "The experience.").range(0, 1e9).when("Kind", paying).byDefault("0"),
                column<&R::heal>("Heal", Number, "The HP that it restores.")
                    .range(0, 1e9)
                    .when("Kind", paying)
                    .byDefault("0"),
                column<&R::draws>("Draws", Integer, "The draws.").range(0, 100).when("Kind", paying).byDefault("0"),
                column<&R::relics>("Relics", Integer, "The random relics.")
                    .range(0, 100)
                    .when("Kind", paying)
                    .byDefault("0"),
                column<&R::cards>("Cards", List, "Cards that it gives, with any effect that a card can have.")
                    .references("Card")
                    .when("Kind", paying),
                column<&R::sprite>("Sprite", Text, "Its picture.").names(AssetKind::Sprite).emptyMeans("by kind"),
            }};
}

TableSchema announcerLineTable() {
    using R = AnnouncerRow;
    return {
        TableId::AnnouncerLine,
        "AnnouncerLine",
        "What the announcer says. Of several lines that fit, one is picked at random.",
        {
            column<&R::cue>("Cue", Choice,
                            "The occasion: an event, a trial, overtime, a change in the threat, or a hurt objective.")
                .key()
                .choices("Swarm Rumble Ring Elite Boss Trial Overtime TrialWon TrialLost Threat Objective"),
            column<&R::text>("Text", Text, "The line. {monster} and {count} are filled in.")
                .standard()
                .emptyMeans("silence"),
            column<&R::fromThreatSec>(
                "FromThreatSec", Duration,
                "The threat is the time that the player's weapons need to kill all that is alive, bosses and swarms "
                "aside. The line fits from this much, up to the next line's.")
                .atLeast(0)
                .when("Cue", "Threat")
                .byDefault("0"),
            column<&R::belowHpPercent>("BelowHp", Number, "It is said as the objective's HP falls below this share.")
                .percent()
                .when("Cue", "Objective")
                .byDefault("50"),
            column<&R::sound>("Sound", Text, "What is heard with it.").names(AssetKind::Sound).emptyMeans("none"),
            column<&R::stage>("StageId", Integer, "It is for this stage alone, in place of the cue's other lines.")
                .references("Stage")
                .emptyMeans("all"),
        },
        false};
}

} // namespace hs::schema_detail
