#include "core/data/column_builder.h"
#include "core/data/limits.h"
#include "core/data/rows_waves.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

namespace {

/// These two have the columns that only some behaviours read.
std::vector<Column> approachColumns() {
    using R = MonsterRow;
    const char* by = "Behavior";
    return {
        column<&R::roamSec>("RoamSec", Duration, "How long it keeps one heading.")
            .range(0.1, 600)
            .byDefault("2")
            .when(by, "Wanderer Supply"),
        column<&R::roamRadius>("RoamRadius", Number, "Farther than this from the player, it turns back.")
            .unit("m")
            .range(1, 1000)
            .byDefault("7")
            .when(by, "Wanderer Supply"),
        column<&R::keepDistance>("KeepDistance", Number,
                                 "It flees from a player nearer than this, and follows one farther away.")
            .unit("m")
            .range(0, 100)
            .byDefault("4.5")
            .when(by, "Ranged Buffer Healer"),
        column<&R::range>("Range", Number,
                          "How near the player must be for a shot or a dash, or an ally for it to screen or walk to.")
            .unit("m")
            .range(0.1, 100)
            .byDefault("6")
            .when(by, "Ranged Charger Tank Healer"),
        column<&R::windupSec>("WindupSec", Duration, "How long it stands and shows its warning line.")
            .range(0, 60)
            .byDefault("0.8")
            .when(by, "Ranged Charger"),
        column<&R::cooldownSec>("CooldownSec", Duration,
                                "The time from a shot, a dash or a heal to the next wind-up or heal.")
            .range(0.05, 600)
            .byDefault("2")
            .when(by, "Ranged Charger Healer"),
        column<&R::shotSpeed>("ShotSpeed", Number, "The speed of its shot.")
            .unit("m/s")
            .range(0.1, 200)
            .byDefault("7")
            .when(by, "Ranged"),
        column<&R::shotRadius>("ShotRadius", Number, "The size of its shot.")
            .unit("m")
            .range(0.01, 5)
            .byDefault("0.18")
            .when(by, "Ranged"),
        column<&R::shotDistance>("ShotDistance", Number, "How far its shot flies.")
            .unit("m")
            .range(0.1, 100)
            .byDefault("9")
            .when(by, "Ranged"),
        column<&R::dashSpeed>("DashSpeed", Number, "The speed of its dash.")
            .unit("m/s")
            .range(0.1, 40)
            .byDefault("10")
            .when(by, "Charger"),
        column<&R::dashDistance>("DashDistance", Number, "How far it dashes, unless a wall stops it.")
            .unit("m")
            .range(0.1, 100)
            .byDefault("8")
            .when(by, "Charger"),
        column<&R::dashFactor>("DashFactor", Ratio, "A touch in a dash deals Attack times this.")
            .range(0, 1000)
            .byDefault("2")
            .when(by, "Charger"),
    };
}

std::vector<Column> specialistColumns() {
    using R = MonsterRow;
    const char* by = "Behavior";
    return {
        column<&R::splitInto>("SplitInto", Text, "The monster that it splits into.")
            .references("Monster")
            .emptyMeans("small chasers")
            .when(by, "Splitter"),
        column<&R::splitCount>("SplitCount", Integer, "How many it splits into.")
            .range(0, 16)
            .byDefault("2")
            .when(by, "Splitter"),
        column<&R::splitScale>("SplitScale", Ratio, "With no SplitInto: their share of its HP, bulk and drops.")
            .range(0.05, 1)
            .byDefault("0.5")
            .when(by, "Splitter"),
        column<&R::screenDistance>("ScreenDistance", Number,
                                   "How far in front of a ranged monster, buffer or healer it stands.")
            .unit("m")
            .range(0, 100)
            .byDefault("1.8")
            .when(by, "Tank"),
        column<&R::auraRadius>("AuraRadius", Number, "Allies this near are buffed or healed.")
            .unit("m")
            .range(0.1, 100)
            .byDefault("3.5")
            .when(by, "Buffer Healer"),
        column<&R::auraAttack>("AuraAttack", Ratio,
                               "The attack that allies gain: 0.5 or 50%. Of several auras the strongest counts.")
            .range(0, 100)
            .byDefault("0.5")
            .when(by, "Buffer"),
        column<&R::auraSpeed>("AuraSpeed", Ratio, "The same for their speed.")
            .range(0, 100)
            .byDefault("0.3")
            .when(by, "Buffer"),
        column<&R::healAmount>("HealAmount", Number, "The HP that each hurt ally regains from one heal.")
            .atLeast(0)
            .byDefault("8")
            .when(by, "Healer"),
        column<&R::fuseDistance>("FuseDistance", Number, "It lights its fuse at this gap from the player.")
            .unit("m")
            .range(0, 100)
            .byDefault("0.7")
            .when(by, "Exploder"),
        column<&R::fuseSec>("FuseSec", Duration, "How long the fuse burns. Killed before then, it does not blow up.")
            .range(0, 60)
            .byDefault("1")
            .when(by, "Exploder"),
        column<&R::blastRadius>("BlastRadius", Number, "The reach of its blast.")
            .unit("m")
            .range(0.1, 100)
            .byDefault("2")
            .when(by, "Exploder"),
        column<&R::blastFactor>("BlastFactor", Ratio, "The blast deals Attack times this.")
            .range(0, 1000)
            .byDefault("3")
            .when(by, "Exploder"),
        column<&R::lootGold>("LootGold", Number, "The gold that it drops, on top of Gold.")
            .atLeast(0)
            .byDefault("25")
            .when(by, "Supply"),
        column<&R::lootHeal>("LootHeal", Number, "The HP in the heart that it drops.")
            .atLeast(0)
            .byDefault("10")
            .when(by, "Supply"),
        column<&R::boss>("BossId", Text, "The Boss row that has its phases and patterns. Monsters may share one.")
            .references("Boss")
            .emptyMeans("no patterns")
            .when(by, "Boss"),
        column<&R::startPhase>("StartPhase", Integer, "The phase in which it begins, at full HP.")
            .range(1, 100)
            .byDefault("1")
            .when(by, "Boss"),
    };
}

} // namespace

TableSchema monsterTable() {
    using R = MonsterRow;
    TableSchema schema{
        TableId::Monster,
        "Monster",
        "The monsters. One that a spawn rule names but this table lacks plays with these defaults.",
        {
            column<&R::id>("MonsterId", Text, "The name by which spawn rules call it.").key().alias("Id"),
            column<&R::name>("Name", Text, "The name that charts show.").alias("MonsterName").emptyMeans("its id"),
            column<&R::behavior>("Behavior", Choice, "How it fights. Each behaviour has columns of its own.")
                .alias("Behaviour")
                .choices(behaviorNames)
                .byDefault("Chaser"),
            column<&R::hp>("Hp", Number, "Hit points.").standard().alias("MonsterHP MaxHP").above(0).byDefault("10"),
            column<&R::attack>("Attack", Number, "Damage of one touch or shot, before the player's defence.")
                .standard()
                .alias("AttackDamage")
                .atLeast(0)
                .byDefault("1"),
            column<&R::moveSpeed>("MoveSpeed", Number, "Walking speed.")
                .standard()
                .unit("m/s")
                .range(0, 1000)
                .byDefault("1"),
            column<&R::defence>("Defence", Number, "It takes attack × 100 ÷ (100 + defence).")
                .alias("Defense")
                .atLeast(0)
                .byDefault("0"),
            column<&R::attackIntervalSec>("AttackIntervalSec", Duration, "The time between two touches that hurt.")
                .above(0)
                .byDefault("0.5"),
            column<&R::radius>("Radius", Number, "Its size.").unit("m").range(0.05, 10).byDefault("0.4"),
            column<&R::mass>("Mass", Number, "Knockback speed is the hit's impulse ÷ this.")
                .unit("kg")
                .range(0.01, 1e6)
                .byDefault("1"),
            column<&R::xp>("Xp", Number, "Experience in the orb that it drops.").atLeast(0).byDefault("10"),
            column<&R::gold>("Gold", Number, "The gold that it drops.").atLeast(0).byDefault("0"),
            column<&R::chestPercent>("ChestChance", Number, "The chance that it drops a chest, which earns a draw.")
                .percent()
                .byDefault("0"),
            column<&R::tags>("Tags", List, "Sizes and families that modifiers can target: small|flying."),
            column<&R::sprite>("Sprite", Text, "A built-in sprite, or an imported PNG.")
                .names(AssetKind::Sprite)
                .emptyMeans("stand-in"),
            column<&R::color>("Color", Color, "Its colour in charts, and of a stand-in sprite: #RRGGBB.")
                .emptyMeans("automatic"),
            column<&R::firstWave>("FirstWave", Integer,
                                  "The first wave that it suits. By behaviour: Ranged 3, Boss 5, Charger and Splitter "
                                  "6, Tank 8, Buffer, Healer and Exploder 11, Supply 16, others 1.")
                .range(1, limits::waveNumber)
                .emptyMeans("by behaviour"),
            column<&R::hpPerWave>("HpPerWave", Number,
                                  "In wave N its HP is Hp + this × (N − 1), in place of the usual scaling.")
                .atLeast(0)
                .emptyMeans("usual"),
            column<&R::attackPerWave>("AttackPerWave", Number, "The same for its attack.")
                .atLeast(0)
                .emptyMeans("usual"),
            column<&R::hpPerLevel>(
                "HpPerLevel", Ratio,
                "It spawns with this much more HP for each level that the player has gained: 0.1 or 10%.")
                .range(0, 1000)
                .byDefault("0"),
        }};
    for (const std::vector<Column>& more : {approachColumns(), specialistColumns()}) {
        schema.columns.insert(schema.columns.end(), more.begin(), more.end());
    }
    return schema;
}

TableSchema affixTable() {
    using R = AffixRow;
    return {TableId::Affix,
            "Affix",
            "What makes a monster an elite. AffixEffect has each one's modifiers.",
            {
                column<&R::id>("AffixId", Text, "The name by which stages and spawn rows call it.").key(),
                column<&R::weight>("Weight", Number, "How often chance picks it, against the stage's other affixes.")
                    .atLeast(0)
                    .byDefault("1"),
                column<&R::color>("Color", Color, "The colour of the elite's outline: #RRGGBB.").byDefault("#ffd34d"),
                column<&R::sizeFactor>("SizeFactor", Ratio, "Multiplies the monster's radius.")
                    .range(0.25, 4)
                    .byDefault("1.25"),
                column<&R::dropFactor>("DropFactor", Ratio, "Multiplies its experience and gold.")
                    .range(0, 1000)
                    .byDefault("3"),
                column<&R::chestPercent>("ChestChance", Number, "Adds to its chance of dropping a chest.")
                    .percent()
                    .byDefault("10"),
            }};
}

TableSchema affixEffectTable() {
    using R = AffixEffectRow;
    return {TableId::AffixEffect,
            "AffixEffect",
            "The modifiers of affixes. An affix may have several rows.",
            {
                column<&R::affix>("AffixId", Text, "The affix that has this modifier.").key().references("Affix"),

                column<&R::stat>("Stat", Choice,
                                 "The stat that changes. A monster has MaxHp, Attack, Defence, MoveSpeed, Regen, "
                                 "AttackSpeed and DamageTaken.")
                    .standard()
                    .choices(statNames)
                    .byDefault("MaxHp"),
                column<&R::op>("Op", Choice, "A stat is (base + adds) × the product of its multipliers.")
                    .standard()
                    .choices("Add Multiply")
                    .byDefault("Multiply"),
                column<&R::value>("Value", Ratio, "The amount added, or the multiplier: 2 or 200%.")
                    .standard()
                    .byDefault("2"),
                column<&R::element>("Element", Text, "The tag that an attack must have.")
                    .when("Stat", "DamageTaken")
                    .emptyMeans("any"),
            },
            false};
}

} // namespace hs::schema_detail
