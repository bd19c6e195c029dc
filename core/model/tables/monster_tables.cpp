#include "core/base/limits.h"
#include "core/model/rows/monster_row.h"
#include "core/model/rows/wave_rows.h"
#include "core/model/tables/column_builder.h"
#include "core/model/tables/declarations.h"

namespace hs::tables {

using enum CellType;

namespace {

std::vector<Column> partColumns() {
    using enum Behavior;
    using R = MonsterRow;
    return {
        column<&R::movement>(
            "Movement", Choice,
            Help::noop("It walks at its target (Chase), wanders (Roam), holds KeepDistance (KeepAway), stands before a "
                       "weaker ally (Screen), walks to a hurt one (Tend), or stays Still."),
            presetBy(&R::behavior, "Chase",
                     {{"Roam", {Wanderer, Supply}},
                      {"KeepAway", {Ranged, Buffer}},
                      {"Screen", {Tank}},
                      {"Tend", {Healer}}})),
        column<&R::support>("Support", Choice, Help::noop("What it does for the allies within AuraRadius."),
                            presetBy(&R::behavior, "None", {{"Buff", {Buffer}}, {"Heal", {Healer}}})),
        column<&R::isHarmless>("Harmless", Flag,
                               Help::noop("Whether it never attacks, and is never an elite by chance."),
                               presetBy(&R::behavior, "false", {{"true", {Supply}}})),
        column<&R::stopsShots>("StopsShots", Flag, Help::noop("Whether piercing shots end in it."),
                               presetBy(&R::behavior, "false", {{"true", {Tank}}})),
        column<&R::touchFactor>("TouchFactor", Ratio, Help::noop("A touch deals Attack times this."), range(0, 1000),
                                byDefault("1")),
        column<&R::touchStatus>("TouchStatus", Text, Help::noop("The status that its touch leaves on the player."),
                                references(TableId::Status), emptyMeans(Help::noop("none"))),
        column<&R::pauseSec>("PauseSec", Duration, Help::noop("How long it stands after its touch has hit."),
                             range(0, 60), byDefault("0")),
        column<&R::passesMonsters>(
            "PassesMonsters", Flag,
            Help::noop("Whether it walks through other monsters and the player, and they through it."),
            byDefault("false")),
        column<&R::passesWalls>("PassesWalls", Flag,
                                Help::noop("Whether it spawns, walks and can be hit in and beyond walls."),
                                byDefault("false")),
        column<&R::vanishDistance>("VanishDistance", Number,
                                   Help::noop("Farther than this from the player it is removed, with no reward."),
                                   metres, range(1, 10'000), emptyMeans(Help::noop("it comes back"))),
        column<&R::armor>("Armor", Number, Help::noop("Taken off each hit, after Defence."), atLeast(0),
                          byDefault("0")),
        column<&R::shieldHp>("ShieldHp", Number,
                             Help::noop("The damage that its shield takes before it breaks. It is scaled as Hp is."),
                             atLeast(0), byDefault("0")),
        column<&R::shieldShare>("ShieldShare", Ratio, Help::noop("The share of each hit that the shield takes."),
                                range(0, 1), byDefault("1"), whenFilled(&R::shieldHp)),
    };
}

/// These two have the columns that only some movements, supports and behaviours read.
std::vector<Column> approachColumns() {
    using enum Behavior;
    using R = MonsterRow;
    return {
        column<&R::roamSec>("RoamSec", Duration, Help::noop("How long it keeps one heading."), range(0.1, 600),
                            byDefault("2"), when(&R::movement, {Movement::Roam})),
        column<&R::roamRadius>("RoamRadius", Number, Help::noop("Farther than this from the player, it turns back."),
                               metres, range(1, 1000), byDefault("7"), when(&R::movement, {Movement::Roam})),
        column<&R::keepDistance>("KeepDistance", Number,
                                 Help::noop("It flees from a player nearer than this, and follows one farther away."),
                                 metres, range(0, 100), byDefault("4.5"),
                                 when(&R::movement, {Movement::KeepAway, Movement::Tend})),
        column<&R::range>(
            "Range", Number,
            Help::noop("How near the player must be for a shot or a dash, or an ally for it to screen or walk to."),
            metres, range(0.1, 100), byDefault("6"), when(&R::behavior, {Ranged, Charger}),
            when(&R::movement, {Movement::Screen, Movement::Tend})),
        column<&R::windupSec>("WindupSec", Duration, Help::noop("How long it stands and shows its warning line."),
                              range(0, 60), byDefault("0.8"), when(&R::behavior, {Ranged, Charger})),
        column<&R::cooldownSec>("CooldownSec", Duration,
                                Help::noop("The time from a shot, a dash or a heal to the next wind-up or heal."),
                                range(0.05, 600), byDefault("2"), when(&R::behavior, {Ranged, Charger}),
                                when(&R::support, {Support::Heal})),
        column<&R::shotSpeed>("ShotSpeed", Number, Help::noop("The speed of its shot."), metresPerSec, range(0.1, 200),
                              byDefault("7"), when(&R::behavior, {Ranged})),
        column<&R::shotRadius>("ShotRadius", Number, Help::noop("The size of its shot."), metres, range(0.01, 5),
                               byDefault("0.18"), when(&R::behavior, {Ranged})),
        column<&R::shotDistance>("ShotDistance", Number, Help::noop("How far its shot flies."), metres, range(0.1, 100),
                                 byDefault("9"), when(&R::behavior, {Ranged})),
        column<&R::dashSpeed>("DashSpeed", Number, Help::noop("The speed of its dash."), metresPerSec, range(0.1, 40),
                              byDefault("10"), when(&R::behavior, {Charger})),
        column<&R::dashDistance>("DashDistance", Number, Help::noop("How far it dashes, unless a wall stops it."),
                                 metres, range(0.1, 100), byDefault("8"), when(&R::behavior, {Charger})),
        column<&R::dashFactor>("DashFactor", Ratio, Help::noop("A touch in a dash deals Attack times this."),
                               range(0, 1000), byDefault("2"), when(&R::behavior, {Charger})),
    };
}

std::vector<Column> specialistColumns() {
    using enum Behavior;
    using R = MonsterRow;
    return {
        column<&R::splitInto>("SplitInto", Text, Help::noop("The monster that it splits into."),
                              references(TableId::Monster), emptyMeans(Help::noop("small chasers")),
                              when(&R::behavior, {Splitter})),
        column<&R::splitCount>("SplitCount", Integer, Help::noop("How many it splits into."), range(0, 16),
                               byDefault("2"), when(&R::behavior, {Splitter})),
        column<&R::splitScale>("SplitScale", Ratio,
                               Help::noop("With no SplitInto: their share of its HP, bulk and drops."), range(0.05, 1),
                               byDefault("0.5"), when(&R::behavior, {Splitter})),
        column<&R::screenDistance>("ScreenDistance", Number,
                                   Help::noop("How far it stands in front of an ally that keeps away or tends."),
                                   metres, range(0, 100), byDefault("1.8"), when(&R::movement, {Movement::Screen})),
        column<&R::auraRadius>("AuraRadius", Number, Help::noop("Allies this near are buffed or healed."), metres,
                               range(0.1, 100), byDefault("3.5"), when(&R::support, {Support::Buff, Support::Heal}),
                               when(&R::movement, {Movement::Tend})),
        column<&R::auraAttack>(
            "AuraAttack", Ratio,
            Help::noop("The attack that allies gain: 0.5 or 50%. Of several auras the strongest counts."),
            range(0, 100), byDefault("0.5"), when(&R::support, {Support::Buff})),
        column<&R::auraSpeed>("AuraSpeed", Ratio, Help::noop("The same for their speed."), range(0, 100),
                              byDefault("0.3"), when(&R::support, {Support::Buff})),
        column<&R::healAmount>("HealAmount", Number, Help::noop("The HP that each hurt ally regains from one heal."),
                               atLeast(0), byDefault("8"), when(&R::support, {Support::Heal})),
        column<&R::fuseDistance>("FuseDistance", Number, Help::noop("It lights its fuse at this gap from the player."),
                                 metres, range(0, 100), byDefault("0.7"), when(&R::behavior, {Exploder})),
        column<&R::fuseSec>("FuseSec", Duration,
                            Help::noop("How long the fuse burns. Killed before then, it does not blow up."),
                            range(0, 60), byDefault("1"), when(&R::behavior, {Exploder})),
        column<&R::blastRadius>("BlastRadius", Number, Help::noop("The reach of its blast."), metres, range(0.1, 100),
                                byDefault("2"), when(&R::behavior, {Exploder})),
        column<&R::blastFactor>("BlastFactor", Ratio, Help::noop("The blast deals Attack times this."), range(0, 1000),
                                byDefault("3"), when(&R::behavior, {Exploder})),
        column<&R::lootGold>("LootGold", Number, Help::noop("The gold that it drops, on top of Gold."), atLeast(0),
                             byDefault("25"), when(&R::behavior, {Supply})),
        column<&R::lootHeal>("LootHeal", Number, Help::noop("The HP in the heart that it drops."), atLeast(0),
                             byDefault("10"), when(&R::behavior, {Supply})),
        column<&R::boss>("BossId", Text,
                         Help::noop("The Boss row that has its phases and patterns. Monsters may share one."),
                         references(TableId::Boss), emptyMeans(Help::noop("no patterns")), when(&R::behavior, {Boss})),
        column<&R::startPhase>("StartPhase", Integer, Help::noop("The phase in which it begins, at full HP."),
                               range(1, 100), byDefault("1"), when(&R::behavior, {Boss})),
    };
}

} // namespace

TableSchema monsterTable() {
    using R = MonsterRow;
    TableSchema schema{
        TableId::Monster,
        Help::noop("The monsters. One that a spawn rule names but this table lacks plays with these defaults."),
        {
            column<&R::id>("MonsterId", Text, Help::noop("The name by which spawn rules call it."), isKey, alias("Id")),
            column<&R::name>("Name", Text, Help::noop("The name that charts show."), alias("MonsterName"),
                             emptyMeans(Help::noop("its id"))),
            column<&R::behavior>("Behavior", Choice,
                                 Help::noop("A preset, which fills the parts that the row leaves empty. Some bring an "
                                            "attack or a split, with columns of its own."),
                                 alias("Behaviour"), byDefault("Chaser")),
            column<&R::hp>("Hp", Number, Help::noop("Hit points."), isStandard, alias("MonsterHP MaxHP"), above(0),
                           byDefault("10")),
            column<&R::attack>("Attack", Number,
                               Help::noop("Damage of one touch or shot, before the player's defence."), isStandard,
                               alias("AttackDamage"), atLeast(0), byDefault("1")),
            column<&R::moveSpeed>("MoveSpeed", Number, Help::noop("Walking speed."), isStandard, metresPerSec,
                                  range(0, 100'000), byDefault("1")),
            column<&R::defence>("Defence", Number, Help::noop("It takes attack × 100 ÷ (100 + defence)."),
                                alias("Defense"), atLeast(0), byDefault("0")),
            column<&R::attackIntervalSec>("AttackIntervalSec", Duration,
                                          Help::noop("The time between two touches that hurt. 0: every overlap does."),
                                          atLeast(0), byDefault("0.5")),
            column<&R::radius>("Radius", Number, Help::noop("Its size."), metres, range(0.05, 10), byDefault("0.4")),
            column<&R::mass>("Mass", Number, Help::noop("Knockback speed is the hit's impulse ÷ this."),
                             unit(Help::noop("kg")), range(0.01, 1e6), byDefault("1")),
            column<&R::xp>("Xp", Number, Help::noop("Experience in the orb that it drops."), atLeast(0),
                           byDefault("10")),
            column<&R::gold>("Gold", Number, Help::noop("The gold that it drops."), atLeast(0), byDefault("0")),
            column<&R::chestPercent>("ChestChance", Number,
                                     Help::noop("The chance that it drops a chest, which earns a draw."), percent,
                                     byDefault("0")),
            column<&R::tags>("Tags", List, Help::noop("Sizes and families that modifiers can target: small|flying.")),
            column<&R::sprite>("Sprite", Text, Help::noop("A built-in sprite, or an imported PNG."),
                               namesAsset(AssetKind::Sprite), emptyMeans(Help::noop("stand-in"))),
            column<&R::color>("Color", Color,
                              Help::noop("Its colour in charts, and of a stand-in sprite: #RRGGBB. One that an earlier "
                                         "monster has is made darker or lighter."),
                              emptyMeans(Help::noop("automatic"))),
            column<&R::firstWave>(
                "FirstWave", Integer,
                Help::noop("The first wave that it suits. By behaviour: Ranged 3, Boss 5, Charger and Splitter 6, Tank "
                           "8, Buffer, Healer and Exploder 11, Supply 16, others 1."),
                range(1, limits::waveNumber), emptyMeans(Help::noop("by behaviour"))),
            column<&R::hpPerWave>("HpPerWave", Number,
                                  Help::noop("In wave N its HP is Hp + this × (N − 1), in place of the usual scaling."),
                                  atLeast(0), emptyMeans(Help::noop("usual"))),
            column<&R::attackPerWave>("AttackPerWave", Number, Help::noop("The same for its attack."), atLeast(0),
                                      emptyMeans(Help::noop("usual"))),
            column<&R::hpPerLevel>(
                "HpPerLevel", Ratio,
                Help::noop("It spawns with this much more HP for each level that the player has gained: 0.1 or 10%."),
                range(0, 1000), byDefault("0")),
        }};
    for (const std::vector<Column>& more : {partColumns(), approachColumns(), specialistColumns()}) {
        append(schema.columns, more);
    }
    return schema;
}

TableSchema affixTable() {
    using R = AffixRow;
    return {TableId::Affix,
            Help::noop("What makes a monster an elite. AffixEffect has each one's modifiers."),
            {
                column<&R::id>("AffixId", Text, Help::noop("The name by which stages and spawn rows call it."), isKey),
                column<&R::weight>("Weight", Number,
                                   Help::noop("How often chance picks it, against the stage's other affixes."),
                                   atLeast(0), byDefault("1")),
                column<&R::color>("Color", Color, Help::noop("The colour of the elite's outline: #RRGGBB."),
                                  byDefault("#ffd34d")),
                column<&R::sizeFactor>("SizeFactor", Ratio, Help::noop("Multiplies the monster's radius."),
                                       range(0.25, 4), byDefault("1.25")),
                column<&R::dropFactor>("DropFactor", Ratio, Help::noop("Multiplies its experience and gold."),
                                       range(0, 1000), byDefault("3")),
                column<&R::chestPercent>("ChestChance", Number, Help::noop("Adds to its chance of dropping a chest."),
                                         percent, byDefault("10")),
            }};
}

TableSchema affixEffectTable() {
    using R = AffixEffectRow;
    return {TableId::AffixEffect,
            Help::noop("The modifiers of affixes. An affix may have several rows."),
            {
                column<&R::affix>("AffixId", Text, Help::noop("The affix that has this modifier."), isKey,
                                  references(TableId::Affix)),

                column<&R::stat>("Stat", Choice,
                                 Help::noop("The stat that changes. A monster has MaxHp, Attack, Defence, MoveSpeed, "
                                            "Regen, AttackSpeed, Armor and DamageTaken."),
                                 isStandard, byDefault("MaxHp")),
                column<&R::op>("Op", Choice, Help::noop("A stat is (base + adds) × the product of its multipliers."),
                               isStandard, byDefault("Multiply")),
                column<&R::value>("Value", Ratio, Help::noop("The amount added, or the multiplier: 2 or 200%."),
                                  isStandard, byDefault("2")),
                column<&R::element>("Element", Text, Help::noop("The tag that an attack must have."),
                                    when(&R::stat, {Stat::DamageTaken}), emptyMeans(Help::noop("any"))),
            },
            false};
}

} // namespace hs::tables
