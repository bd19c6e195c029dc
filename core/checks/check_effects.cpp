#include "core/base/suggester.h"
#include "core/checks/checks.h"
#include "core/checks/part_use.h"
#include "core/checks/targets.h"
#include "core/game/rules/stat_owners.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace hs {
namespace {

std::string poisonAdvice() {
    return CheckText::tr("Regen never goes below 0, so this takes no HP from monsters. For a poison, add a row with a "
                         "DamagePerSec to the Status table, and name it in a weapon's or an effect's StatusId.");
}

class EffectChecker : public Checker {
public:
    EffectChecker(const Checker& checker, const Targets& targets) : Checker(checker), targets_(targets) {}

    void check() {
        forEachEffect(own, [&](TableId table, const EffectRow& effect) {
            checkOwner(table, effect);
            checkObjects(table, effect);
            checkTargets(table, effect);
            if (table != TableId::EffectReading) {
                checkValue(table, effect);
            }
        });
        for (const DropRow& drop : own.drops) {
            checkAsset(AssetKind::Sprite, drop.sprite, {TableId::Drop, drop.row, &DropRow::sprite});
        }
        checkReadings();
        for (const AffixEffectRow& effect : own.affixEffects) {
            checkAffixEffect(effect);
        }
    }

private:
    void checkOwner(TableId table, const EffectRow& effect) {
        if (table == TableId::Drop && !targets_.isMonster(effect.owner) &&
            !declared(TableId::Monster).contains(effect.owner)) {
            if (!monsterNames_) {
                monsterNames_.emplace(targets_.monsterNames());
            }
            warn(
                {table, effect.row}, "unknown-monster",
                CheckText::tr("%1 matches no monster, so nothing drops this. Write a monster's id or tag, elite, boss, "
                              "or monster for all.")
                        .arg(inQuotes(effect.owner)) +
                    monsterNames_->suggestion(effect.owner));
        } else if (table != TableId::Drop && table != TableId::EffectReading) {
            checkNames(enumNamed<TableId>(schemaOf(table).columns.front().references).value(), {effect.owner},
                       {table, effect.row}, ifUnknown::effectNeverHappens);
        }
    }

    /// Why nothing that answers to the target has the stat, with the fix. This is `hasStat` by an index.
    std::optional<std::string> whyIdle(const std::string& target, Stat stat) const {
        const bool isOfWeapons = isWeaponStat(stat);
        if ((isMonsterStat(stat) && targets_.isMonster(target)) ||
            (!isOfWeapons && stat != Stat::SpawnCount && targets_.isDoll(target))) {
            return std::nullopt;
        }
        const std::span<const WeaponRow* const> weapons = targets_.weapons(target);
        if (!isOfWeapons || weapons.empty()) {
            return CheckText::tr("%1 has no such stat, so this does nothing. Choose another stat or target.")
                .arg(inQuotes(target));
        }
        if (std::ranges::any_of(weapons, [&](const WeaponRow* weapon) { return readsStat(*weapon, stat); })) {
            return std::nullopt;
        }
        const std::string reason = whyStatIsIdle(*weapons.front(), stat);
        return weapons.front()->id == target
                   ? reason
                   : CheckText::tr("This changes no weapon of %1.").arg(inQuotes(target)) + " " + reason;
    }

    void checkStat(const ProblemPlace& place, const std::string& target, Stat stat) {
        const auto [known, isNew] = idleStats_.try_emplace({target, stat});
        if (isNew) {
            known->second = whyIdle(target, stat);
        }
        if (known->second) {
            warn(place, "no-effect", *known->second);
        }
    }

    bool drainsMonsters(const EffectRow& effect) const {
        return effect.stat == Stat::Regen && effect.op == ModifierOp::Add && effect.value < 0 &&
               targets_.isMonster(effect.target);
    }

    void checkReadings() {
        bool anyDrains = false;
        for (const ReadingRow& reading : own.readings) {
            anyDrains = anyDrains || (reading.kind == EffectKind::Stat && reading.stat == Stat::Regen);
            if (reading.kind == EffectKind::GrantWeapon && reading.weaponStat &&
                data.weapons.find(reading.weapon) != nullptr) {
                checkStat({TableId::EffectReading, reading.row, &ReadingRow::weaponStat}, reading.weapon,
                          *reading.weaponStat);
            }
        }
        for (const CardRow& card : anyDrains ? own.cards : Rows<CardRow>()) {
            const ReadingRow* reading = data.readingOf(card);
            if (reading != nullptr && reading->kind == EffectKind::Stat &&
                drainsMonsters(readEffects(data, *reading, card.effectValue).front())) {
                warn({TableId::Card, card.row, &CardRow::effectValue}, "no-effect", poisonAdvice());
            }
        }
    }

    void checkAffixEffect(const AffixEffectRow& effect) {
        if (!isMonsterStat(effect.stat) || effect.stat == Stat::SpawnCount) {
            warn({TableId::AffixEffect, effect.row, &AffixEffectRow::stat}, "no-effect",
                 CheckText::tr("An elite has no such stat, so this does nothing. Choose MaxHp, Attack, Defence, "
                               "MoveSpeed, Regen, AttackSpeed, Armor or DamageTaken."));
        } else if (effect.stat == Stat::Regen && effect.op == ModifierOp::Add && effect.value < 0) {
            warn({TableId::AffixEffect, effect.row, &AffixEffectRow::value}, "no-effect", poisonAdvice());
        }
    }

    /// The rows that it acts on.
    void checkObjects(TableId table, const EffectRow& effect) {
        using enum EffectKind;
        const auto require = [&](TableId target, const std::string& name, ColumnHandle column,
                                 bool mayBeEmpty = false) {
            checkNames(target, {name}, {table, effect.row, column}, ifUnknown::idleEffect);
            if (name.empty() && !mayBeEmpty) {
                warn({table, effect.row, schemaOf(table).findColumn(column) != nullptr ? column : &EffectRow::kind},
                     "no-effect",
                     CheckText::tr(
                         "This effect needs a %1, and does nothing without. Name one, or choose another effect.")
                         .arg(nameOf(column)));
            }
        };
        if (effect.kind == GrantWeapon || effect.kind == LevelWeapon) {
            require(TableId::Weapon, effect.weapon, &EffectRow::weapon);
        } else if (effect.kind >= AddCard && effect.kind <= Refill) {
            require(TableId::Card, effect.card, &EffectRow::card,
                    effect.kind != AddCard && effect.kind != TransformCard);
        }
        if (effect.kind == TransformCard) {
            require(TableId::Card, effect.intoCard, &EffectRow::intoCard);
        } else if (effect.kind == Status) {
            require(TableId::Status, effect.status, &EffectRow::status);
        }
    }

    void checkTargets(TableId table, const EffectRow& effect) {
        using enum EffectKind;
        const bool hasMonster = effect.trigger == Trigger::Hit || effect.trigger == Trigger::Hurt;
        const bool readsTag = hasMonster || effect.trigger == Trigger::Kill;
        for (const auto& [column, target] : {std::pair(&EffectRow::target, effect.kind == Stat ? effect.target : ""),
                                             {&EffectRow::onTag, readsTag ? effect.onTag : ""}}) {
            if (!target.empty() && !targets_.isKnown(target) &&
                (table != TableId::WeaponLevel || target != effect.owner)) {
                warn({table, effect.row, column}, "unknown-target",
                     CheckText::tr("%1 matches nothing. Write player, monster, elite, boss, or the id or a tag of a "
                                   "weapon or monster.")
                         .arg(inQuotes(target)));
            }
        }
        if (effect.trigger == Trigger::Hurt && targets_.isKnown(effect.onTag) && !targets_.isMonster(effect.onTag)) {
            warn({table, effect.row, &EffectRow::onTag}, "no-effect",
                 CheckText::tr("Only monsters hurt the player, and %1 is none, so this never happens. Name a monster "
                               "or its tag, or empty the cell.")
                     .arg(inQuotes(effect.onTag)));
        }
        if (effect.kind == Stat && targets_.isKnown(effect.target)) {
            checkStat({table, effect.row, &EffectRow::stat}, effect.target, effect.stat);
        }
        if (effect.kind == Stat && !effect.element.empty() &&
            (effect.stat != hs::Stat::DamageTaken || !targets_.isElement(effect.element))) {
            warn({table, effect.row, &EffectRow::element}, "unknown-target",
                 effect.stat != hs::Stat::DamageTaken
                     ? CheckText::tr("Only the stat DamageTaken reads an Element. To boost the weapons of an element, "
                                     "write it as the Target.")
                     : CheckText::tr("No weapon, monster or effect has the tag %1, so this does nothing. Tag one, or "
                                     "correct the name.")
                           .arg(inQuotes(effect.element)));
        }
        if (effect.trigger == Trigger::Interval && effect.everySec == 0) {
            warn({table, effect.row, &EffectRow::everySec}, "every-tick",
                 CheckText::tr("With no interval it fires 60 times a second. Write the seconds between two firings."));
        }
        if ((effect.kind == Damage || effect.kind == Status) && effect.radius == 0 && !hasMonster) {
            warn({table, effect.row, &EffectRow::radius}, "no-effect",
                 CheckText::tr("No living monster sets this off, so it hits nothing. Give it a Radius."));
        }
    }

    void checkValue(TableId table, const EffectRow& effect) {
        using enum EffectKind;
        const bool multiplies = effect.kind == Stat && effect.op == ModifierOp::Multiply;
        const bool isZero =
            effect.kind == Stat && !targets_.isMonster(effect.target) && targets_.isAlwaysZero(effect.stat);
        const bool startsAtZero = effect.stat == hs::Stat::LifeSteal || effect.stat == hs::Stat::Darkness;
        if (effect.value == 0 && !multiplies && !effect.tierTwoValue && !effect.tierThreeValue &&
            contains(std::array{Stat, Heal, Damage, Gold, UpgradeCard, Xp}, effect.kind)) {
            warn({table, effect.row, &EffectRow::value}, "no-effect",
                 CheckText::tr("With a Value of 0 this does nothing. Write the amount."));
        } else if (multiplies && effect.value < 0) {
            warn({table, effect.row, &EffectRow::value}, "nothing-left",
                 CheckText::tr("A multiplier below 0 makes the stat 0. For 10% less write 0.9, or choose Add."));
        } else if (effect.kind == Stat && !multiplies && effect.stat == hs::Stat::Cooldown && effect.value < 0 &&
                   std::ranges::any_of(
                       targets_.weapons(effect.target),
                       [&](const WeaponRow* weapon) { return weapon->cooldownSec + effect.value <= 0; })) {
            warn({table, effect.row, &EffectRow::value}, "nothing-left",
                 CheckText::tr("This takes a weapon's whole cooldown, so that it fires 60 times a second. Take fewer "
                               "seconds, or choose Multiply."));
        } else if (effect.kind == Stat && drainsMonsters(effect)) {
            warn({table, effect.row, &EffectRow::value}, "no-effect", poisonAdvice());
        } else if (multiplies && (isZero || (startsAtZero && effect.value > 0 && effect.value < 1))) {
            warn({table, effect.row, &EffectRow::op}, "no-effect",
                 CheckText::tr("This stat starts at 0, so a multiplier gives none of it. Choose Add."));
        } else if (effect.value < 0 && (isZero || contains(std::array{Heal, Xp}, effect.kind))) {
            warn({table, effect.row, &EffectRow::value}, "no-effect",
                 CheckText::tr("This never goes below 0, so a negative Value does nothing. Write a positive one, or "
                               "choose another effect."));
        } else if (const bool isChance = contains(
                       std::array{hs::Stat::CritChance, hs::Stat::Darkness, hs::Stat::DodgeChance, hs::Stat::LifeSteal},
                       effect.stat);
                   effect.kind == Stat && !multiplies && isChance && effect.value > 1) {
            warn(
                {table, effect.row, &EffectRow::value}, "share-over-one",
                CheckText::tr("%1 is %2%. Write %1% if that is meant.").arg(effect.value, rounded(effect.value * 100)));
        }
    }

    const Targets& targets_;
    std::optional<Suggester> monsterNames_;
    std::map<std::pair<std::string, Stat>, std::optional<std::string>> idleStats_;
};

} // namespace

void checkEffects(Checker& checker, const Targets& targets) {
    EffectChecker(checker, targets).check();
}

} // namespace hs
