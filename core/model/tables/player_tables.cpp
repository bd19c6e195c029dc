#include "core/model/rows/player_rows.h"
#include "core/model/tables/column_builder.h"
#include "core/model/tables/declarations.h"

namespace hs::tables {

using enum CellType;

TableSchema dollTable() {
    using R = DollRow;
    return {
        TableId::Doll,
        Help::noop("Player characters. The setting Doll picks the one that plays unless the player picks another."),
        {
            column<&R::id>("DollId", Text, Help::noop("What other tables call it."), isKey),
            column<&R::name>("Name", Text, Help::noop("The name that players see."), emptyMeans(Help::noop("its id"))),
            column<&R::hp>("Hp", Number, Help::noop("Hit points."), alias("MaxHP"), above(0), byDefault("100")),
            column<&R::moveSpeed>("MoveSpeed", Number, Help::noop("Walking speed."), metresPerSec, range(0, 50),
                                  byDefault("3.5")),
            column<&R::defence>("Defence", Number, Help::noop("It takes attack × 100 ÷ (100 + defence)."),
                                alias("Defense"), atLeast(0), byDefault("0")),
            column<&R::regen>("Regen", Number, Help::noop("HP regained each second."), unit(Help::noop("HP/s")),
                              atLeast(0), byDefault("0")),
            column<&R::radius>("Radius", Number, Help::noop("Its size."), metres, range(0.1, 2), byDefault("0.4")),
            column<&R::pickupRadius>("PickupRadius", Number, Help::noop("Orbs this near fly to it."), metres,
                                     range(0, 1000), byDefault("1.8")),
            column<&R::hurtInvulnerableSec>("HurtInvulnerableSec", Duration,
                                            Help::noop("How long nothing can hurt it after a hit."), range(0, 60),
                                            byDefault("0")),
            column<&R::weapons>("Weapons", List, Help::noop("The weapons that it starts with: Sword|Wand."),
                                references(TableId::Weapon), emptyMeans(Help::noop("its decks', or else the first"))),
            column<&R::weaponSlots>("WeaponSlots", Integer,
                                    Help::noop("With so many weapons held, no new one is offered."), range(1, 12),
                                    byDefault("6")),
            column<&R::relics>("Relics", List, Help::noop("The relics that it starts with."),
                               references(TableId::Relic)),
            column<&R::stamina>("Stamina", Number, Help::noop("What sprinting, rolling and jumping spend."), atLeast(0),
                                byDefault("100")),
            column<&R::staminaRegen>("StaminaRegen", Number, Help::noop("Stamina regained each second at rest."),
                                     perSec, atLeast(0), byDefault("25")),
            column<&R::canSprint>("CanSprint", Flag, Help::noop("Whether Shift sprints."), byDefault("true")),
            column<&R::sprintFactor>("SprintFactor", Ratio,
                                     Help::noop("Sprinting speed as a multiple of walking speed."), range(1, 10),
                                     byDefault("1.6")),
            column<&R::sprintCost>("SprintCost", Number, Help::noop("Stamina for each second of sprinting."), perSec,
                                   atLeast(0), byDefault("25")),
            column<&R::canRoll>("CanRoll", Flag, Help::noop("Whether Space rolls."), byDefault("true")),
            column<&R::rollSec>("RollSec", Duration, Help::noop("How long a roll lasts."), range(0.05, 10),
                                byDefault("0.4")),
            column<&R::rollDistance>("RollDistance", Number, Help::noop("How far a roll goes."), metres, range(0, 50),
                                     byDefault("3")),
            column<&R::rollInvulnerableSec>("RollInvulnerableSec", Duration,
                                            Help::noop("How long nothing can hurt it, from the start of a roll."),
                                            range(0, 10), byDefault("0.3")),
            column<&R::rollCost>("RollCost", Number, Help::noop("Stamina for one roll."), atLeast(0), byDefault("30")),
            column<&R::canJump>("CanJump", Flag, Help::noop("Whether F jumps."), byDefault("true")),
            column<&R::jumpSec>("JumpSec", Duration, Help::noop("Time in the air."), range(0.05, 10), byDefault("0.6")),
            column<&R::jumpCost>("JumpCost", Number, Help::noop("Stamina for one jump."), atLeast(0), byDefault("20")),
            column<&R::jumpClears>("JumpClears", List,
                                   Help::noop("Monsters with one of these tags cannot touch it in the air."),
                                   byDefault("small")),
            column<&R::sprite>("Sprite", Text, Help::noop("A built-in sprite, or an imported PNG."),
                               namesAsset(AssetKind::Sprite), byDefault("doll_knight")),
            column<&R::armor>("Armor", Number, Help::noop("Taken off each hit, after Defence."), alias("Armour"),
                              atLeast(0), byDefault("0")),
            column<&R::dodgeChance>("DodgeChance", Ratio, Help::noop("The chance that a hit misses it: 0.1 or 10%."),
                                    range(0, 1), byDefault("0")),
            column<&R::luck>(
                "Luck", Ratio,
                Help::noop("Multiplies the chances of drops and chests, and the weights of rare and epic cards."),
                range(0, 1000), byDefault("1")),
            column<&R::revivals>("Revivals", Integer, Help::noop("How often it comes back from death in one run."),
                                 range(0, 1000), byDefault("0")),
            column<&R::passiveSlots>("PassiveSlots", Integer,
                                     Help::noop("With so many passives held, no new one is offered."), range(0, 24),
                                     byDefault("6")),
        }};
}

TableSchema levelTable() {
    using R = LevelRow;
    return {TableId::LevelXP,
            Help::noop("Experience for each level. A level without a row uses the nearest row below it."),
            {
                column<&R::level>("Level", Integer, Help::noop("The player's level, from 1."), isKey, atLeast(0)),
                column<&R::needXp>(
                    "NeedXP", Number,
                    Help::noop("Experience that takes the player from this level to the next. 0: the highest level."),
                    isStandard, atLeast(0), byDefault("100")),
            }};
}

TableSchema playerDpsTable() {
    using R = PlayerDpsRow;
    return {
        TableId::PlayerDps,
        Help::noop("Your game's player by level, in place of its weapons and cards. Levels between two rows are "
                   "interpolated."),
        {
            column<&R::level>("Level", Integer, Help::noop("The player's level."), isKey, range(1, 1e6)),
            column<&R::dps>("Dps", Number,
                            Help::noop("What all weapons deal together if they never miss and never lack a target. "
                                       "An area hits ForecastTargets monsters."),
                            isStandard, unit(Help::noop("HP/s")), range(0, 1e12), byDefault("20")),
            column<&R::maxHp>("MaxHp", Number, Help::noop("The player's full HP, whatever it holds."), above(0),
                              emptyMeans(Help::noop("the doll's and the cards'"))),
            column<&R::regen>("Regen", Number,
                              Help::noop("The HP that it regains in a second while hurt, from all sources together."),
                              unit(Help::noop("HP/s")), range(0, 1e12),
                              emptyMeans(Help::noop("the doll's and the cards'"))),
            column<&R::spread>(
                "Spread", Ratio,
                Help::noop(
                    "How much builds differ. Each run has up to this share more or less Dps and Regen, by its seed."),
                range(0, 1), byDefault("0")),
        }};
}

TableSchema botTable() {
    using R = BotRow;
    return {
        TableId::Bot,
        Help::noop("Bots. A row with the name of a built-in bot replaces it."),
        {
            column<&R::id>("BotId", Text, Help::noop("The name that --bot takes."), isKey),
            column<&R::moves>("Moves", Flag, Help::noop("Whether it moves at all."), byDefault("true")),
            column<&R::attacks>("Attacks", Flag, Help::noop("Whether its weapons fire."), byDefault("true")),
            column<&R::reactionSec>("ReactionSec", Duration, Help::noop("The time between two of its decisions."),
                                    range(0, 10), byDefault("0.25")),
            column<&R::noise>("Noise", Ratio, Help::noop("How much chance sways its choice of direction."),
                              range(0, 10), byDefault("0.3")),
            column<&R::cautionDistance>("CautionDistance", Number,
                                        Help::noop("The gap that it tries to keep to monsters."), metres,
                                        range(0.1, 20), byDefault("1.2")),
            column<&R::greed>("Greed", Ratio, Help::noop("How strongly orbs draw it."), range(0, 10), byDefault("1")),
            column<&R::judgement>("Judgement", Ratio,
                                  Help::noop("The chance that it takes the card or the way that seems best, not any. "
                                             "With more, it also sprints and rolls sooner."),
                                  range(0, 1), byDefault("0.6")),
            column<&R::attention>("Attention", Ratio,
                                  Help::noop("The chance, at each decision, that it sees the warnings and the shots."),
                                  range(0, 1), byDefault("0.6")),
            column<&R::headingDeg>(
                "HeadingDeg", Number,
                Help::noop("It only travels this way, for testing an infinite map. 0 is right, and 90 down."),
                range(-360, 360), emptyMeans(Help::noop("it plays"))),
            column<&R::aggression>(
                "Aggression", Ratio,
                Help::noop(
                    "How much it seeks monsters out and lines up its weapons. At 0 it only keeps away and collects."),
                range(0, 1), byDefault("1")),
            column<&R::awareness>("Awareness", Ratio,
                                  Help::noop("The chance, at each decision, that it notices each monster near it."),
                                  range(0, 1), byDefault("1")),
            column<&R::foresightSec>("ForesightSec", Duration,
                                     Help::noop("How far ahead it thinks when it picks a way."), range(0.05, 2),
                                     byDefault("0.45")),
            column<&R::lootDistance>("LootDistance", Number, Help::noop("It leaves orbs that lie farther away."),
                                     metres, range(0, 1000), emptyMeans(Help::noop("any distance"))),
            column<&R::blunders>("Blunders", Ratio,
                                 Help::noop("The chance, at each decision, that it steps toward the nearest monster."),
                                 range(0, 1), byDefault("0")),
            column<&R::fatigue>("Fatigue", Ratio,
                                Help::noop("What Blunders has grown by as the stage's time runs out, or after 10 "
                                           "minutes if it has no limit. Most of it comes late."),
                                range(0, 1), byDefault("0")),
            column<&R::mix>(
                "Mix", List,
                Help::noop(
                    "Bots that take its runs in turn, by seed: novice|expert. Its other cells are then not read."),
                mayName({TableId::Bot})),
        }};
}

} // namespace hs::tables
