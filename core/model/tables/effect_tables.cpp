// Cards, relics, synergies, contracts and upgrades have their effects in tables of one shape.
#include "core/model/tables/declarations.h"
#include "core/model/tables/shared_columns.h"

namespace hs::tables {

using enum CellType;

namespace {

using E = EffectRow;

template <class R>
std::vector<Column> statColumns() {
    using enum EffectKind;
    return {
        columnIn<R, &E::target>("Target", Text,
                                Help::noop("Whose stat: player (with all weapons), monster, elite, boss, or the id or "
                                           "a tag of a weapon or monster."),
                                mayName({TableId::Weapon, TableId::Monster, TableId::Doll}), when(&E::kind, {Stat}),
                                byDefault("player")),
        columnIn<R, &E::stat>("Stat", Choice, Help::noop("The stat that changes."), when(&E::kind, {Stat}),
                              byDefault("Attack")),
    };
}

template <class R>
std::vector<Column> triggerColumns() {
    using enum EffectKind;
    using enum Trigger;
    const std::vector triggers{Hit, Kill, Hurt, Interval, CombatStart};
    return {
        columnIn<R, &E::radius>("Radius", Number,
                                Help::noop("It hits all monsters this near the monster of its trigger, or else the "
                                           "player. 0: that monster alone."),
                                metres, range(0, 1000), when(&E::kind, {Damage}), byDefault("0")),
        columnIn<R, &E::element>(
            "Element", Text,
            Help::noop("The tag that its damage has; or, for the stat DamageTaken, the tag that an attack must have."),
            when(&E::kind, {Stat, Damage}), emptyMeans(Help::noop("any"))),
        columnIn<R, &E::trigger>("Trigger", Choice, Help::noop("When it happens. Held: from the moment it is gained."),
                                 byDefault("Held")),
        columnIn<R, &E::onTag>("OnTag", Text, Help::noop("Only when the weapon or the monster has this id or tag."),
                               mayName({TableId::Weapon, TableId::Monster}), when(&E::trigger, {Hit, Kill, Hurt}),
                               emptyMeans(Help::noop("any"))),
        columnIn<R, &E::chancePercent>("Chance", Number, Help::noop("The chance that the trigger fires it."), percent,
                                       when(&E::trigger, triggers), byDefault("100")),
        columnIn<R, &E::everySec>("EverySec", Duration,
                                  Help::noop("The interval; for other triggers, the least time between two firings."),
                                  range(0, 86'400), when(&E::trigger, triggers), byDefault("0")),
        columnIn<R, &E::durationSec>(
            "DurationSec", Duration,
            Help::noop("How long a triggered stat, weapon or level lasts. Firing again renews it."), above(0),
            when(&E::trigger, triggers), emptyMeans(Help::noop("the run, adding up"))),
        columnIn<R, &E::charges>("Charges", Integer,
                                 Help::noop("How often it can fire in a run, until it is recharged."), range(1, 1e6),
                                 when(&E::trigger, triggers), emptyMeans(Help::noop("no limit"))),
    };
}

std::vector<Column> effectColumns(const char* key, TableId owners, const std::vector<Column>& moreValues = {}) {
    using enum EffectKind;
    return concatenated(
        {{column<&E::owner>(key, Text, Help::noop("What has this effect."), isKey, references(owners)),
          column<&E::kind>("Effect", Choice,
                           Help::noop("Change a stat; grant or level WeaponId; heal, deal or pay Value; add Value "
                                      "copies of OtherCard to the decks, make it stronger by the share Value, turn it "
                                      "into IntoCard, restore its charges, or put its taken copies back."),
                           byDefault("Stat"))},
         statColumns<E>(),
         {column<&E::op>("Op", Choice,
                         Help::noop("A stat is (base + adds) × the product of its multipliers. A Heal that multiplies "
                                    "heals that share of max HP."),
                         when(&E::kind, {Stat, Heal}), byDefault("Add")),
          column<&E::value>("Value", Ratio, Help::noop("The amount, or the multiplier: 1.2 or 120%."),
                            when(&E::kind, {Stat, Heal, Damage, Gold, AddCard, UpgradeCard}), byDefault("0"))},
         moreValues,
         {column<&E::weapon>("WeaponId", Text, Help::noop("The weapon that is granted or raised."),
                             references(TableId::Weapon), when(&E::kind, {GrantWeapon, LevelWeapon})),
          column<&E::card>(
              "OtherCard", Text,
              Help::noop("The card that it acts on. UpgradeCard, Recharge and Refill act on all if it is empty."),
              references(TableId::Card), when(&E::kind, {AddCard, UpgradeCard, TransformCard, Recharge, Refill})),
          column<&E::intoCard>("IntoCard", Text, Help::noop("What one held OtherCard becomes."),
                               references(TableId::Card), when(&E::kind, {TransformCard}))},
         triggerColumns<E>()});
}

} // namespace

TableSchema cardEffectTable() {
    return {TableId::CardEffect, Help::noop("What cards do. A card may have several rows."),
            effectColumns("CardId", TableId::Card), false};
}

TableSchema relicEffectTable() {
    return {TableId::RelicEffect, Help::noop("What relics do."), effectColumns("RelicId", TableId::Relic), false};
}

TableSchema synergyEffectTable() {
    return {TableId::SynergyEffect, Help::noop("What synergies do while they are held."),
            effectColumns("SynergyId", TableId::Synergy), false};
}

TableSchema contractEffectTable() {
    return {TableId::ContractEffect, Help::noop("What contracts do. Value is that of tier 1."),
            effectColumns("ContractId", TableId::Contract,
                          {column<&E::tierTwoValue>("Value2", Ratio, Help::noop("The value at tier 2."),
                                                    emptyMeans(Help::noop("twice the change"))),
                           column<&E::tierThreeValue>("Value3", Ratio, Help::noop("The value at tier 3."),
                                                      emptyMeans(Help::noop("three times the change")))}),
            false};
}

TableSchema upgradeEffectTable() {
    return {TableId::UpgradeEffect, Help::noop("What lasting upgrades do. Each level makes the change once more."),
            effectColumns("UpgradeId", TableId::Upgrade), false};
}

TableSchema effectReadingTable() {
    using enum EffectKind;
    using enum Trigger;
    using R = ReadingRow;
    return {
        TableId::EffectReading,
        Help::noop("What each name in the Card table's Effect column means, and how its Value is read."),
        concatenated(
            {{columnIn<R, &E::owner>("EffectName", Text, Help::noop("The name, as the cards spell it."), isKey),
              columnIn<R, &E::kind>("Effect", Choice, Help::noop("What it does. None: nothing, and no warning."),
                                    isStandard, byDefault("Stat"))},
             statColumns<R>(),
             {column<&R::reading>("Reading", Choice,
                                  Help::noop("PercentOfBase: 110 is +10%. AddedPercent: 20 is +20%. Flat: 30 is +30."),
                                  isStandard, byDefault("Flat")),
              column<&R::replaces>(
                  "Replaces", Flag,
                  Help::noop("Whether a card takes the place of a prerequisite with the same name, or adds to it."),
                  isStandard, byDefault("false")),
              columnIn<R, &E::weapon>("WeaponId", Text, Help::noop("The weapon that is granted or raised."),
                                      references(TableId::Weapon), when(&E::kind, {GrantWeapon, LevelWeapon})),
              column<&R::weaponStat>(
                  "WeaponStat", Choice,
                  Help::noop("The granted weapon's stat that Value sets. A flat Value is the stat itself."),
                  when(&E::kind, {GrantWeapon}), emptyMeans(Help::noop("none"))),
              column<&R::fixedValue>("FixedValue", Number,
                                     Help::noop("If filled, this is read in place of the card's Value, which is then "
                                                "the trigger's chance in percent."),
                                     when(&E::trigger, {Hit, Kill, Hurt, Interval, CombatStart}),
                                     emptyMeans(Help::noop("the card's")))},
             triggerColumns<R>()})};
}

} // namespace hs::tables
