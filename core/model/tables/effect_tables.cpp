// Cards, relics, synergies, contracts, upgrades, levels and drops have their effects in tables of one shape.
#include "core/model/tables/declarations.h"
#include "core/model/tables/shared_columns.h"

namespace hs::tables {

using enum CellType;

namespace {

using E = EffectRow;

ColumnOption withAmount() {
    using enum EffectKind;
    return when(&E::kind, {Stat, Heal, Damage, Gold, AddCard, UpgradeCard, Xp});
}

template <class R>
std::vector<Column> statColumns(const ColumnOption& noTarget = byDefault("player")) {
    using enum EffectKind;
    return {
        columnIn<R, &E::target>("Target", Text,
                                Help::noop("Whose stat: player (with all weapons), monster, elite, boss, or the id or "
                                           "a tag of a weapon or monster."),
                                mayName({TableId::Weapon, TableId::Monster, TableId::Doll}), when(&E::kind, {Stat}),
                                noTarget),
        columnIn<R, &E::stat>("Stat", Choice, Help::noop("The stat that changes."), when(&E::kind, {Stat}),
                              byDefault("Attack")),
    };
}

/// What a Damage or a Status reaches, and is made of.
template <class R>
std::vector<Column> harmColumns(
    const char* radiusHelp = Help::noop(
        "It hits all monsters this near the monster of its trigger, or else the player. 0: that monster alone."),
    const char* radius = "0") {
    using enum EffectKind;
    return {
        columnIn<R, &E::status>("StatusId", Text, Help::noop("The status that it puts on monsters."),
                                references(TableId::Status), when(&E::kind, {Status})),
        columnIn<R, &E::radius>("Radius", Number, radiusHelp, metres, range(0, 1000), when(&E::kind, {Damage, Status}),
                                byDefault(radius)),
        columnIn<R, &E::element>(
            "Element", Text,
            Help::noop("The tag that its damage has; or, for the stat DamageTaken, the tag that an attack must have."),
            when(&E::kind, {Stat, Damage}), emptyMeans(Help::noop("any"))),
    };
}

template <class R>
std::vector<Column> triggerColumns() {
    using enum Trigger;
    const std::vector triggers = allBut<Trigger>({Held});
    return {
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
            when(&E::trigger, triggers),
            andWhen(&E::kind, {EffectKind::Stat, EffectKind::GrantWeapon, EffectKind::LevelWeapon}),
            emptyMeans(Help::noop("the run, adding up"))),
        columnIn<R, &E::charges>("Charges", Integer,
                                 Help::noop("How often it can fire in a run, until it is recharged."), range(1, 1e6),
                                 when(&E::trigger, triggers), emptyMeans(Help::noop("no limit"))),
    };
}

/// Effect, its stat, and its amount.
template <class R>
std::vector<Column> actionColumns(const ColumnOption& ofKind, const ColumnOption& noTarget = byDefault("player")) {
    using enum EffectKind;
    return concatenated(
        {{columnIn<R, &E::kind>(
             "Effect", Choice,
             Help::noop("Change a stat; grant or level WeaponId; heal, deal, pay or give as Xp the Value; put a Status "
                        "on monsters; give a Chest; draw all orbs in (Magnet); add Value "
                        "copies of OtherCard to the decks, make it stronger by the share Value, turn it "
                        "into IntoCard, restore its charges, or put its taken copies back."),
             byDefault("Stat"), ofKind)},
         statColumns<R>(noTarget),
         {columnIn<R, &E::op>(
              "Op", Choice,
              Help::noop("A stat is (base + adds) × the product of its multipliers. A Heal that multiplies "
                         "heals that share of max HP."),
              when(&E::kind, {Stat, Heal}), byDefault("Add")),
          columnIn<R, &E::value>("Value", Ratio, Help::noop("The amount, or the multiplier: 1.2 or 120%."),
                                 withAmount(), byDefault("0"))}});
}

/// The weapon or the cards that it acts on.
template <class R>
std::vector<Column> objectColumns() {
    using enum EffectKind;
    return {columnIn<R, &E::weapon>("WeaponId", Text, Help::noop("The weapon that is granted or raised."),
                                    references(TableId::Weapon), when(&E::kind, {GrantWeapon, LevelWeapon})),
            columnIn<R, &E::card>(
                "OtherCard", Text,
                Help::noop("The card that it acts on. UpgradeCard, Recharge and Refill act on all if it is empty."),
                references(TableId::Card), when(&E::kind, {AddCard, UpgradeCard, TransformCard, Recharge, Refill})),
            columnIn<R, &E::intoCard>("IntoCard", Text, Help::noop("What one held OtherCard becomes."),
                                      references(TableId::Card), when(&E::kind, {TransformCard}))};
}

void anyEffect(Column& /*column*/) {}

Column ownerColumn(const char* key, TableId owners) {
    return column<&E::owner>(key, Text, Help::noop("What has this effect."), isKey, references(owners));
}

Column levelColumn(const char* eachLevel, double most) {
    return column<&E::level>("Level", Integer, Help::noop("The level that brings it."), isStandard, range(1, most),
                             emptyMeans(eachLevel));
}

std::vector<Column> effectColumns(const char* key, TableId owners, const std::vector<Column>& moreValues = {}) {
    return concatenated({{ownerColumn(key, owners)},
                         actionColumns<E>(anyEffect),
                         moreValues,
                         objectColumns<E>(),
                         harmColumns<E>(),
                         triggerColumns<E>()});
}

std::vector<Column> levelColumns(const char* key, TableId owners, const Column& level) {
    std::vector<Column> columns = effectColumns(key, owners);
    columns.insert(columns.begin() + 1, level);
    return columns;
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
                          {column<&E::tierTwoValue>("Value2", Ratio, Help::noop("The value at tier 2."), withAmount(),
                                                    emptyMeans(Help::noop("twice the change"))),
                           column<&E::tierThreeValue>("Value3", Ratio, Help::noop("The value at tier 3."), withAmount(),
                                                      emptyMeans(Help::noop("three times the change")))}),
            false};
}

TableSchema upgradeEffectTable() {
    return {TableId::UpgradeEffect, Help::noop("What lasting upgrades do. Each level makes the change once more."),
            effectColumns("UpgradeId", TableId::Upgrade), false};
}

TableSchema weaponLevelTable() {
    const auto actsOnNoOther = [](Column& effect) {
        using enum EffectKind;
        for (const EffectKind kind :
             {GrantWeapon, LevelWeapon, AddCard, UpgradeCard, TransformCard, Recharge, Refill}) {
            without(kind)(effect);
        }
    };
    return {
        TableId::WeaponLevel,
        Help::noop("What a weapon gains at each level. Once held, a weapon with rows here is offered level by level, "
                   "with no cards. Its triggers answer to its own hits and kills."),
        concatenated({{ownerColumn("WeaponId", TableId::Weapon), levelColumn(Help::noop("each after the first"), 100)},
                      actionColumns<E>(actsOnNoOther, emptyMeans(Help::noop("the weapon"))),
                      harmColumns<E>(),
                      triggerColumns<E>()}),
        false};
}

TableSchema passiveLevelTable() {
    return {TableId::PassiveLevel, Help::noop("What a passive gains at each level, from the first."),
            levelColumns("PassiveId", TableId::Passive, levelColumn(Help::noop("each"), 100)), false};
}

TableSchema dollLevelTable() {
    return {TableId::DollLevel,
            Help::noop("What a doll gains as the player's level rises. Level 1 is what it has from the start."),
            levelColumns("DollId", TableId::Doll, levelColumn(Help::noop("each after the first"), 1e6)), false};
}

TableSchema dropTable() {
    using enum EffectKind;
    using R = DropRow;
    return {TableId::Drop,
            Help::noop("The pick-ups that monsters leave, on top of their Xp, Gold and ChestChance. Each row rolls by "
                       "itself. Food is a Heal, a bomb a Damage, and a freeze a Status."),
            concatenated(
                {{columnIn<R, &E::owner>(
                      "MonsterId", Text,
                      Help::noop("Who drops it: a monster's id or tag, elite, boss, or monster for all."), isKey,
                      references(TableId::Monster)),
                  column<&R::name>("Name", Text, Help::noop("The name that players see."),
                                   emptyMeans(Help::noop("from its effect"))),
                  columnIn<R, &E::chancePercent>("Chance", Number,
                                                 Help::noop("The chance that one of them drops it, at a Luck of 1."),
                                                 isStandard, percent, byDefault("100"))},
                 actionColumns<R>(isStandard),
                 objectColumns<R>(),
                 harmColumns<R>(Help::noop("It hits all monsters this near the player."), "15"),
                 {columnIn<R, &E::durationSec>(
                      "DurationSec", Duration,
                      Help::noop("How long the stat, weapon or level lasts. Another renews it."), above(0),
                      when(&E::kind, {Stat, GrantWeapon, LevelWeapon}), emptyMeans(Help::noop("the run, adding up"))),
                  column<&R::lifetimeSec>("LifetimeSec", Duration, Help::noop("How long it lies."), range(0.1, 86'400),
                                          emptyMeans(Help::noop("for ever"))),
                  column<&R::isAttracted>(
                      "Attracted", Flag,
                      Help::noop("Whether it flies to a player within the pickup radius, or must be walked over."),
                      presetBy(&E::kind, "false", {{"true", {Xp, Gold}}})),
                  column<&R::sprite>("Sprite", Text, Help::noop("Its picture."), namesAsset(AssetKind::Sprite),
                                     presetBy(&E::kind, "pickup_star",
                                              {{"orb", {Xp}},
                                               {"coin", {Gold}},
                                               {"pickup_food", {Heal}},
                                               {"chest", {Chest}},
                                               {"pickup_magnet", {Magnet}},
                                               {"pickup_bomb", {Damage}},
                                               {"pickup_freeze", {Status}}}))}}),
            false};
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
                                     when(&E::trigger, allBut<Trigger>({Held})), emptyMeans(Help::noop("the card's")))},
             harmColumns<R>(),
             triggerColumns<R>()})};
}

} // namespace hs::tables
