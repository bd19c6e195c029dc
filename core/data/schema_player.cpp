#include "core/data/column_builder.h"
#include "core/data/rows.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

TableSchema dollTable() {
    using R = DollRow;
    return {
        TableId::Doll,
        "Doll",
        "Player characters. The setting Doll picks the one that plays.",
        {
            column<&R::id>("DollId", Text, "The doll's name.").key(),
            column<&R::hp>("Hp", Number, "Hit points.").alias("MaxHP").above(0).byDefault("100"),
            column<&R::moveSpeed>("MoveSpeed", Number, "Walking speed.").unit("m/s").range(0, 50).byDefault("3.5"),
            column<&R::defence>("Defence", Number, "It takes attack × 100 ÷ (100 + defence).")
                .alias("Defense")
                .atLeast(0)
                .byDefault("0"),
            column<&R::regen>("Regen", Number, "HP regained each second.").unit("HP/s").atLeast(0).byDefault("0"),
            column<&R::radius>("Radius", Number, "Its size.").unit("m").range(0.1, 2).byDefault("0.4"),
            column<&R::pickupRadius>("PickupRadius", Number, "Orbs this near fly to it.")
                .unit("m")
                .range(0, 1000)
                .byDefault("1.8"),
            column<&R::hurtInvulnerableSec>("HurtInvulnerableSec", Duration,
                                            "How long nothing can hurt it after a hit.")
                .range(0, 60)
                .byDefault("0"),
            column<&R::weapons>("Weapons", List, "The weapons that it starts with: Sword|Wand.")
                .references("Weapon")
                .emptyMeans("the first"),
            column<&R::weaponSlots>("WeaponSlots", Integer, "With so many weapons held, no new one is offered.")
                .range(1, 12)
                .byDefault("6"),
            column<&R::stamina>("Stamina", Number, "What sprinting, rolling and jumping spend.")
                .atLeast(0)
                .byDefault("100"),
            column<&R::staminaRegen>("StaminaRegen", Number, "Stamina regained each second at rest.")
                .unit("per s")
                .atLeast(0)
                .byDefault("25"),
            column<&R::canSprint>("CanSprint", Flag, "Whether Shift sprints.").byDefault("true"),
            column<&R::sprintFactor>("SprintFactor", Ratio, "Sprinting speed as a multiple of walking speed.")
                .range(1, 10)
                .byDefault("1.6"),
            column<&R::sprintCost>("SprintCost", Number, "Stamina for each second of sprinting.")
                .unit("per s")
                .atLeast(0)
                .byDefault("25"),
            column<&R::canRoll>("CanRoll", Flag, "Whether Space rolls.").byDefault("true"),
            column<&R::rollSec>("RollSec", Duration, "How long a roll lasts.").range(0.05, 10).byDefault("0.4"),
            column<&R::rollDistance>("RollDistance", Number, "How far a roll goes.")
                .unit("m")
                .range(0, 50)
                .byDefault("3"),
            column<&R::rollInvulnerableSec>("RollInvulnerableSec", Duration,
                                            "How long nothing can hurt it, from the start of a roll.")
                .range(0, 10)
                .byDefault("0.3"),
            column<&R::rollCost>("RollCost", Number, "Stamina for one roll.").atLeast(0).byDefault("30"),
            column<&R::canJump>("CanJump", Flag, "Whether F jumps.").byDefault("true"),
            column<&R::jumpSec>("JumpSec", Duration, "Time in the air.").range(0.05, 10).byDefault("0.6"),
            column<&R::jumpCost>("JumpCost", Number, "Stamina for one jump.").atLeast(0).byDefault("20"),
            column<&R::jumpClears>("JumpClears", List, "Monsters with one of these tags cannot touch it in the air.")
                .byDefault("small"),
            column<&R::sprite>("Sprite", Text, "A built-in sprite, or an imported PNG.")
                .names(AssetKind::Sprite)
                .byDefault("doll_knight"),
        }};
}

TableSchema weaponTable() {
    using R = WeaponRow;
    return {
        TableId::Weapon,
        "Weapon",
        "Weapons. They aim at the nearest monster in range and fire by themselves.",
        {
            column<&R::id>("WeaponId", Text, "The name by which dolls and cards call it.").key(),
            column<&R::name>("Name", Text, "The name on cards.").emptyMeans("its id"),
            column<&R::kind>("Kind", Choice, "A sword hits everything in an arc; a projectile flies straight.")
                .choices("Sword Projectile")
                .byDefault("Projectile"),
            column<&R::attack>("Attack", Number, "Damage of one hit, before the monster's defence.")
                .alias("AttackDamage Damage")
                .atLeast(0)
                .byDefault("10"),
            column<&R::cooldownSec>("CooldownSec", Duration, "The time between attacks, at an AttackSpeed of 1.")
                .above(0)
                .byDefault("1"),
            column<&R::range>("Range", Number, "The sword's reach, or how far a projectile flies.")
                .unit("m")
                .range(0.1, 100)
                .byDefault("7"),
            column<&R::knockback>("Knockback", Number, "The impulse of a hit.")
                .unit("N·s")
                .range(0, 1e6)
                .byDefault("2"),
            column<&R::count>("ProjectileCount", Integer,
                              "Projectiles in a fan, or swings spread evenly round the doll.")
                .range(1, 64)
                .byDefault("1"),
            column<&R::arcDeg>("ArcDeg", Number, "The width of a swing, or the angle between two projectiles.")
                .unit("°")
                .range(0, 360)
                .byDefault("12"),
            column<&R::speed>("Speed", Number, "A projectile's speed.").unit("m/s").range(0.1, 200).byDefault("12"),
            column<&R::radius>("Radius", Number, "A projectile's size.").unit("m").range(0.01, 5).byDefault("0.2"),
            column<&R::pierce>("Pierce", Integer, "How many monsters a projectile passes through.")
                .range(0, 1000)
                .byDefault("0"),
            column<&R::maxLevel>("MaxLevel", Integer, "The highest level to which upgrades take it.")
                .range(1, 100)
                .byDefault("5"),
            column<&R::attackPerLevel>("AttackPerLevel", Ratio,
                                       "Each level after the first adds this share of its Attack.")
                .range(0, 100)
                .byDefault("0.25"),
            column<&R::tags>("Tags", List, "Tags that modifiers can target: melee|fire."),
            column<&R::sprite>("Sprite", Text, "The picture of a projectile.")
                .names(AssetKind::Sprite)
                .byDefault("bolt"),
            column<&R::icon>("Icon", Text, "Its picture in the HUD.").names(AssetKind::Sprite).byDefault("icon_wand"),
        }};
}

TableSchema cardTable() {
    using R = CardRow;
    return {TableId::Card,
            "Card",
            "The cards that draws offer and shops sell. CardEffect says what each does.",
            {
                column<&R::id>("CardId", Text, "The name by which effects and other cards call it.").key(),
                column<&R::name>("Name", Text, "Its title.").emptyMeans("its id"),
                column<&R::rarity>("Rarity", Choice, "Picks its weight in a draw, from the settings.")
                    .choices("Common Rare Epic")
                    .byDefault("Common"),
                column<&R::copies>("Copies", Integer, "How many times it can be taken in one run.")
                    .range(0, 1000)
                    .byDefault("1"),
                column<&R::source>(
                    "Source", Choice,
                    "Where it is offered: in draws and shops, in one of them, or as a boss wave's special item.")
                    .choices("Any Draw Shop Boss")
                    .byDefault("Any"),
                column<&R::price>("Price", Number, "Its gold price in the shop after wave 1.")
                    .atLeast(0)
                    .emptyMeans("by rarity"),
                column<&R::prerequisites>("Requires", List, "Cards that must be held before it is offered.")
                    .references("Card"),
                column<&R::icon>("Icon", Text, "Its picture.").names(AssetKind::Sprite).byDefault("icon_card"),
                column<&R::desc>("Desc", Text, "Its text.").emptyMeans("from its effects"),
            }};
}

TableSchema cardEffectTable() {
    using R = CardEffectRow;
    return {TableId::CardEffect,
            "CardEffect",
            "What cards do. A card may have several rows.",
            {
                column<&R::card>("CardId", Text, "The card that has this effect.").key().references("Card"),
                column<&R::kind>("Effect", Choice,
                                 "Change a stat, grant WeaponId, heal Value HP, or raise WeaponId by a level.")
                    .choices("Stat GrantWeapon Heal LevelWeapon")
                    .byDefault("Stat"),
                column<&R::target>(
                    "Target", Text,
                    "Whose stat: player (with all weapons), monster, or the id or a tag of a weapon or monster.")
                    .mayName("Weapon Monster")
                    .when("Effect", "Stat")
                    .byDefault("player"),
                column<&R::stat>("Stat", Choice, "The stat that changes.")
                    .when("Effect", "Stat")
                    .choices("MaxHp Attack Defence MoveSpeed Regen Stamina PickupRadius XpGain AttackSpeed "
                             "ProjectileCount Range Knockback Pierce")
                    .byDefault("Attack"),
                column<&R::op>("Op", Choice, "A stat is (base + adds) × the product of its multipliers.")
                    .when("Effect", "Stat")
                    .choices("Add Multiply")
                    .byDefault("Add"),
                column<&R::value>("Value", Ratio, "The amount added or healed, or the multiplier: 1.2 or 120%.")
                    .when("Effect", "Stat Heal")
                    .byDefault("0"),
                column<&R::weapon>("WeaponId", Text, "The weapon that is granted or raised.")
                    .references("Weapon")
                    .when("Effect", "GrantWeapon LevelWeapon"),
            },
            false};
}

TableSchema levelTable() {
    using R = LevelRow;
    return {
        TableId::Level,
        "LevelXP",
        "Experience for each level. A level without a row uses the nearest row below it.",
        {
            column<&R::level>("Level", Integer, "The player's level, from 1.").key().atLeast(0),
            column<&R::needXp>("NeedXP", Number,
                               "Experience that takes the player from this level to the next. 0: the highest level.")
                .standard()
                .atLeast(0)
                .byDefault("100"),
        }};
}

TableSchema botTable() {
    using R = BotRow;
    return {TableId::Bot,
            "Bot",
            "Bots. A row with the name of a built-in bot replaces it.",
            {
                column<&R::id>("BotId", Text, "The name that --bot takes.").key(),
                column<&R::moves>("Moves", Flag, "Whether it moves at all.").byDefault("true"),
                column<&R::attacks>("Attacks", Flag, "Whether its weapons fire.").byDefault("true"),
                column<&R::reactionSec>("ReactionSec", Duration, "The time between two of its decisions.")
                    .range(0, 10)
                    .byDefault("0.25"),
                column<&R::noise>("Noise", Ratio, "How much chance sways its choice of direction.")
                    .range(0, 10)
                    .byDefault("0.3"),
                column<&R::cautionDistance>("CautionDistance", Number, "The gap that it tries to keep to monsters.")
                    .unit("m")
                    .range(0.1, 20)
                    .byDefault("1.2"),
                column<&R::greed>("Greed", Ratio, "How strongly orbs draw it.").range(0, 10).byDefault("1"),
                column<&R::judgement>("Judgement", Ratio,
                                      "The chance that it takes the rarest card offered or on sale, not any.")
                    .range(0, 1)
                    .byDefault("0.6"),
            }};
}

} // namespace hs::schema_detail
