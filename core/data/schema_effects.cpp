// Cards, relics, synergies, contracts and upgrades have their effects in tables of one shape.
#include "core/data/schema_named.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

namespace {

using E = EffectRow;

template <class R>
std::vector<Column> statColumns() {
    return {
        columnIn<R, &E::target>(
            "Target", Text,
            "Whose stat: player (with all weapons), monster, elite, boss, or the id or a tag of a weapon or monster.")
            .mayName("Weapon Monster Doll")
            .when("Effect", "Stat")
            .byDefault("player"),
        columnIn<R, &E::stat>("Stat", Choice, "The stat that changes.")
            .when("Effect", "Stat")
            .choices(statNames)
            .byDefault("Attack"),
    };
}

template <class R>
std::vector<Column> triggerColumns() {
    constexpr const char* triggers = "Hit Kill Hurt Interval CombatStart";
    return {
        columnIn<R, &E::radius>(
            "Radius", Number,
            "It hits all monsters this near the monster of its trigger, or else the player. 0: that monster alone.")
            .unit("m")
            .range(0, 1000)
            .when("Effect", "Damage")
            .byDefault("0"),
        columnIn<R, &E::element>(
            "Element", Text,
            "The tag that its damage has; or, for the stat DamageTaken, the tag that an attack must have.")
            .when("Effect", "Stat Damage")
            .emptyMeans("any"),
        columnIn<R, &E::trigger>("Trigger", Choice, "When it happens. Held: from the moment it is gained.")
            .choices("Held Hit Kill Hurt Interval CombatStart")
            .byDefault("Held"),
        columnIn<R, &E::onTag>("OnTag", Text, "Only when the weapon or the monster has this id or tag.")
            .mayName("Weapon Monster")
            .when("Trigger", "Hit Kill Hurt")
            .emptyMeans("any"),
        columnIn<R, &E::chancePercent>("Chance", Number, "The chance that the trigger fires it.")
            .percent()
            .when("Trigger", triggers)
            .byDefault("100"),
        columnIn<R, &E::everySec>("EverySec", Duration,
                                  "The interval; for other triggers, the least time between two firings.")
            .range(0, 86'400)
            .when("Trigger", triggers)
            .byDefault("0"),
        columnIn<R, &E::durationSec>("DurationSec", Duration,
                                     "How long a triggered stat, weapon or level lasts. Firing again renews it.")
            .above(0)
            .when("Trigger", triggers)
            .emptyMeans("the run, adding up"),
        columnIn<R, &E::charges>("Charges", Integer, "How often it can fire in a run, until it is recharged.")
            .range(1, 1e6)
            .when("Trigger", triggers)
            .emptyMeans("no limit"),
    };
}

constexpr const char* effectNames =
    "Stat GrantWeapon Heal LevelWeapon Damage Gold AddCard UpgradeCard TransformCard Recharge Refill None";

std::vector<Column> effectColumns(const char* key, const char* owners, const std::vector<Column>& moreValues = {}) {
    return concatenated(
        {{column<&E::owner>(key, Text, "What has this effect.").key().references(owners),
          column<&E::kind>("Effect", Choice,
                           "Change a stat; grant or level WeaponId; heal, deal or pay Value; add Value copies of "
                           "OtherCard to the decks, make it stronger by the share Value, turn it into IntoCard, "
                           "restore its charges, or put its taken copies back.")
              .choices(effectNames)
              .byDefault("Stat")},
         statColumns<E>(),
         {column<&E::op>("Op", Choice,
                         "A stat is (base + adds) × the product of its multipliers. A Heal that multiplies heals that "
                         "share of max HP.")
              .when("Effect", "Stat Heal")
              .choices("Add Multiply")
              .byDefault("Add"),
          column<&E::value>("Value", Ratio, "The amount, or the multiplier: 1.2 or 120%.")
              .when("Effect", "Stat Heal Damage Gold AddCard UpgradeCard")
              .byDefault("0")},
         moreValues,
         {column<&E::weapon>("WeaponId", Text, "The weapon that is granted or raised.")
              .references("Weapon")
              .when("Effect", "GrantWeapon LevelWeapon"),
          column<&E::card>("OtherCard", Text,
                           "The card that it acts on. UpgradeCard, Recharge and Refill act on all if it is empty.")
              .references("Card")
              .when("Effect", "AddCard UpgradeCard TransformCard Recharge Refill"),
          column<&E::intoCard>("IntoCard", Text, "What one held OtherCard becomes.")
              .references("Card")
              .when("Effect", "TransformCard")},
         triggerColumns<E>()});
}

} // namespace

TableSchema cardEffectTable() {
    return {TableId::CardEffect, "CardEffect", "What cards do. A card may have several rows.",
            effectColumns("CardId", "Card"), false};
}

TableSchema relicEffectTable() {
    return {TableId::RelicEffect, "RelicEffect", "What relics do.", effectColumns("RelicId", "Relic"), false};
}

TableSchema synergyEffectTable() {
    return {TableId::SynergyEffect, "SynergyEffect", "What synergies do while they are held.",
            effectColumns("SynergyId", "Synergy"), false};
}

TableSchema contractEffectTable() {
    return {
        TableId::ContractEffect, "ContractEffect", "What contracts do. Value is that of tier 1.",
        effectColumns(
            "ContractId", "Contract",
            {column<&E::tierTwoValue>("Value2", Ratio, "The value at tier 2.").emptyMeans("twice the change"),
             column<&E::tierThreeValue>("Value3", Ratio, "The value at tier 3.").emptyMeans("three times the change")}),
        false};
}

TableSchema upgradeEffectTable() {
    return {TableId::UpgradeEffect, "UpgradeEffect", "What lasting upgrades do. Each level makes the change once more.",
            effectColumns("UpgradeId", "Upgrade"), false};
}

TableSchema effectReadingTable() {
    using R = ReadingRow;
    return {TableId::EffectReading, "EffectReading",
            "What each name in the Card table's Effect column means, and how its Value is read.",
            concatenated(
                {{columnIn<R, &E::owner>("EffectName", Text, "The name, as the cards spell it.").key(),
                  columnIn<R, &E::kind>("Effect", Choice, "What it does. None: nothing, and no warning.")
                      .standard()
                      .choices(effectNames)
                      .byDefault("Stat")},
                 statColumns<R>(),
                 {column<&R::reading>("Reading", Choice,
                                      "PercentOfBase: 110 is +10%. AddedPercent: 20 is +20%. Flat: 30 is +30.")
                      .standard()
                      .choices("PercentOfBase AddedPercent Flat")
                      .byDefault("Flat"),
                  column<&R::replaces>(
                      "Replaces", Flag,
                      "Whether a card takes the place of a prerequisite with the same name, or adds to it.")
                      .standard()
                      .byDefault("false"),
                  columnIn<R, &E::weapon>("WeaponId", Text, "The weapon that is granted or raised.")
                      .references("Weapon")
                      .when("Effect", "GrantWeapon LevelWeapon"),
                  column<&R::weaponStat>("WeaponStat", Choice,
                                         "The granted weapon's stat that Value sets. A flat Value is the stat itself.")
                      .choices(statNames)
                      .when("Effect", "GrantWeapon")
                      .emptyMeans("none"),
                  column<&R::fixedValue>("FixedValue", Number,
                                         "If filled, this is read in place of the card's Value, which is then the "
                                         "trigger's chance in percent.")
                      .when("Trigger", "Hit Kill Hurt Interval CombatStart")
                      .emptyMeans("the card's")},
                 triggerColumns<R>()})};
}

} // namespace hs::schema_detail
