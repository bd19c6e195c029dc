#include "core/checks/checks.h"
#include "core/checks/reach.h"
#include "core/game/rules/loadout.h"
#include "core/game/rules/stats.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <string_view>
#include <unordered_set>

namespace hs {
namespace {

class BuildChecker : public Checker {
public:
    explicit BuildChecker(const Checker& checker) : Checker(checker), reach_(data) {
        for (const MonsterRow& monster : data.monsters) {
            monsterNames_.insert(monster.id);
            monsterNames_.insert(monster.tags.begin(), monster.tags.end());
            elements_.insert(monster.tags.begin(), monster.tags.end());
        }
        for (const WeaponRow& weapon : data.weapons) {
            elements_.insert(weapon.tags.begin(), weapon.tags.end());
        }
        const auto addElements = [&](const auto& effects) {
            for (const EffectRow& effect : effects) {
                if (effect.kind == EffectKind::Damage) {
                    elements_.insert(effect.element);
                }
            }
        };
        addElements(data.readings);
        std::ranges::for_each(data.effectRows, addElements);
    }

    void check() {
        for (const DeckRow& deck : own.decks) {
            checkDeck(deck);
        }
        for (const CardRow& card : data.standInTables.contains(TableId::Card) ? own.cards : data.cards) {
            checkCard(card);
        }
        for (const RelicRow& relic : own.relics) {
            checkIcon(TableId::Relic, relic);
            checkHasEffects(Holder::Relic, relic);
        }
        for (const SynergyRow& synergy : own.synergies) {
            checkSynergy(synergy);
        }
        for (const ContractRow& contract : own.contracts) {
            checkIcon(TableId::Contract, contract);
            checkHasEffects(Holder::Contract, contract);
            checkTiers(contract);
        }
        for (const UpgradeRow& upgrade : own.upgrades) {
            checkIcon(TableId::Upgrade, upgrade);
            checkNames(TableId::Doll, upgrade.dolls, {TableId::Upgrade, upgrade.row, &UpgradeRow::dolls},
                       ifUnknown::nothingUnlocked);
            checkNames(TableId::Card, upgrade.cards, {TableId::Upgrade, upgrade.row, &UpgradeRow::cards},
                       ifUnknown::nothingUnlocked);
            if (contains(upgrade.dolls, data.doll().id)) {
                warn({TableId::Upgrade, upgrade.row, &UpgradeRow::dolls}, "first-doll-locked",
                     CheckText::tr("%1 is the doll that plays by default, so it is never locked. Name another, or "
                                   "change the setting Doll.")
                         .arg(data.doll().id));
            }
        }
        for (const EvolutionRow& recipe : own.evolutions) {
            checkEvolution(recipe);
        }
        for (const Holder holder : allHolders) {
            const TableId table = effectTableOf(holder);
            for (const EffectRow& effect : own.effectRows[static_cast<std::size_t>(holder)]) {
                checkNames(tableOf(holder), {effect.owner}, {table, effect.row}, ifUnknown::effectNeverHappens);
                checkEffect(table, effect);
                checkValue(table, effect);
            }
        }
        for (const ReadingRow& reading : own.readings) {
            checkEffect(TableId::EffectReading, reading);
        }
    }

private:
    /// Each missing picture is reported once for a table.
    void checkIcon(TableId table, const Named& row) {
        if (iconsTold_.emplace(table, row.icon).second) {
            checkAsset(AssetKind::Sprite, row.icon, {table, row.row, &Named::icon});
        }
    }

    void checkHasEffects(Holder holder, const Named& row) {
        if (!declared(effectTableOf(holder)).contains(row.id)) {
            warn({tableOf(holder), row.row}, "no-effect",
                 CheckText::tr("%1 does nothing yet. Give it a row in %2.").arg(row.id, nameOf(effectTableOf(holder))));
        }
    }

    void checkTiers(const ContractRow& contract) {
        for (const EffectRow& effect : data.effects.of(Holder::Contract, contract.id)) {
            if (effect.kind == EffectKind::Stat && effect.op == ModifierOp::Multiply && effect.value > 0 &&
                !effect.tierThreeValue && atTier(effect, contract.maxTier).value == 0 &&
                (contract.maxTier == 3 || !effect.tierTwoValue)) {
                warn({TableId::ContractEffect, effect.row, &EffectRow::value}, "nothing-left",
                     CheckText::tr(
                         "At tier %1 this multiplies by 0. Write Value2 and Value3, or lower the contract's MaxTier.")
                         .arg(contract.maxTier));
            }
        }
    }

    void checkDeck(const DeckRow& deck) {
        checkIcon(TableId::Deck, deck);
        checkNames(TableId::Weapon, {deck.weapon}, {TableId::Deck, deck.row, &DeckRow::weapon}, ifUnknown::noWeapon);
        if (std::ranges::none_of(data.cardBook.cardsOf({&deck.id, 1}),
                                 [&](const CardRow* card) { return card->copies > 0 && isDeckCard(data, *card); })) {
            warn({TableId::Deck, deck.row}, "deck-runs-dry",
                 CheckText::tr("%1 has no card to draw. Write its name into the DeckId of some cards.").arg(deck.id));
        }
    }

    void checkCard(const CardRow& card) {
        checkIcon(TableId::Card, card);
        checkNames(TableId::Card, card.prerequisites, {TableId::Card, card.row, &CardRow::prerequisites},
                   ifUnknown::neverOffered);
        checkNames(TableId::Deck, {card.deck}, {TableId::Card, card.row, &CardRow::deck},
                   data.decks.empty() ? ifUnknown::inOnePool : ifUnknown::neverOffered);
        if (!data.decks.empty() && card.deck.empty() &&
            (card.source == CardSource::Any || card.source == CardSource::Draw) && !reach_.isPutIn(card.id)) {
            warn({TableId::Card, card.row, &CardRow::deck}, "card-in-no-deck",
                 CheckText::tr("%1 is in no deck, so no draw offers it. Name its deck, or set its Source to Shop.")
                     .arg(card.id));
        }
        if (usesEffectNames_ && card.effectName.empty() && !declared(TableId::CardEffect).contains(card.id)) {
            warn(
                {TableId::Card, card.row, &CardRow::effectName}, "no-effect",
                CheckText::tr(
                    "%1 is offered as a card, and does nothing. Give it an Effect, or delete the row if it is no card.")
                    .arg(inQuotes(card.id)));
        }
        if (!card.effectName.empty() && data.readingOf(card) == nullptr &&
            !declared(TableId::EffectReading).contains(card.effectName)) {
            warn({TableId::Card, card.row, &CardRow::effectName}, "unread-effect",
                 CheckText::tr("%1 has no meaning yet, so card %2 does nothing. Say once what it means: under Effect "
                               "names in the workbench, or with hordesmith-cli effects.")
                     .arg(inQuotes(card.effectName), card.id));
        }
    }

    void checkSynergy(const SynergyRow& synergy) {
        checkIcon(TableId::Synergy, synergy);
        checkNames(TableId::Card, synergy.hand, {TableId::Synergy, synergy.row, &SynergyRow::hand},
                   ifUnknown::handNeverHeld);
        if (synergy.tag.empty() && synergy.hand.empty()) {
            warn({TableId::Synergy, synergy.row, &SynergyRow::tag}, "unreachable-synergy",
                 CheckText::tr("%1 asks for nothing, so it is never held. Give it a Tag or a Hand.").arg(synergy.id));
        } else if (const int most = reach_.mostOfTag(synergy.tag); !synergy.tag.empty() && most < synergy.count) {
            warn({TableId::Synergy, synergy.row, &SynergyRow::count}, "unreachable-synergy",
                 CheckText::tr(
                     "%1 needs %2 cards with the tag %3, and only %4 can be had. Lower the count, or tag more cards.")
                     .arg(synergy.id, synergy.count, inQuotes(synergy.tag), most));
        } else if (const auto reason = reach_.whyNotHeld(synergy.hand, {})) {
            warn({TableId::Synergy, synergy.row, &SynergyRow::hand}, "unreachable-synergy",
                 CheckText::tr("%1 cannot be reached: %2").arg(synergy.id, *reason));
        }
    }

    void checkEvolution(const EvolutionRow& recipe) {
        const auto tell = [&](ColumnHandle column, const std::string& reason) {
            warn({TableId::Evolution, recipe.row, column}, "unreachable-evolution",
                 CheckText::tr("%1 cannot be reached: %2").arg(recipe.id, reason));
        };
        const auto* relic =
            findIf(recipe.relics, [&](const std::string& id) { return data.relics.find(id) == nullptr; });
        if (recipe.weapon.empty() || recipe.into.empty()) {
            tell(recipe.weapon.empty() ? &EvolutionRow::weapon : &EvolutionRow::into,
                 CheckText::tr("this cell is empty. Name the weapon that evolves in WeaponId, and what it becomes in "
                               "IntoWeapon."));
        } else if (data.weapons.find(recipe.into) == nullptr || recipe.into == recipe.weapon) {
            tell(&EvolutionRow::into, CheckText::tr("%1 is no other weapon. Name another row of the Weapon table.")
                                          .arg(inQuotes(recipe.into)));
        } else if (!reach_.canHold(recipe.weapon)) {
            tell(&EvolutionRow::weapon,
                 CheckText::tr("no doll, deck or effect gives the weapon %1. Give it to one, or correct the name.")
                     .arg(inQuotes(recipe.weapon)));
        } else if (const int level = reach_.highestLevel(recipe.weapon); level < recipe.weaponLevel) {
            tell(&EvolutionRow::weaponLevel, CheckText::tr("%1 gets no further than level %2. Ask for that, or add "
                                                           "cards that level it and raise its MaxLevel.")
                                                 .arg(recipe.weapon, level));
        } else if (relic != nullptr) {
            tell(&EvolutionRow::relics,
                 CheckText::tr("%1 is not in the Relic table. Add it there, or correct the name.")
                     .arg(inQuotes(*relic)));
        } else if (const auto reason = reach_.whyNotHeld(recipe.cards, recipe.weapon)) {
            tell(&EvolutionRow::cards, *reason);
        }
    }

    template <class Row>
    static bool anyAnswersTo(const Rows<Row>& rows, const std::string& target) {
        return std::ranges::any_of(rows, [&](const Row& row) { return subjectOf(row).answersTo(target); });
    }

    bool isMonster(const std::string& target) const {
        return target == monsterTag || target == eliteTag || target == bossTag || monsterNames_.contains(target);
    }

    bool isTarget(const std::string& target) const {
        return anyAnswersTo(data.dolls, target) || anyAnswersTo(data.weapons, target) || isMonster(target);
    }

    /// Whether anything that answers to the target has the stat.
    bool hasStat(const std::string& target, Stat stat) const {
        using enum Stat;
        constexpr std::array ofMonsters{MaxHp, Attack, Defence, MoveSpeed, Regen, AttackSpeed, DamageTaken, SpawnCount};
        constexpr std::array ofWeapons{Attack,          AttackSpeed, ProjectileCount, Range,      Knockback, Pierce,
                                       ProjectileSpeed, Size,        Duration,        CritChance, LifeSteal};
        constexpr std::array ofDolls{MaxHp,  Defence,  MoveSpeed,   Regen,        Stamina, PickupRadius,
                                     XpGain, GoldGain, DamageTaken, CardsOffered, Rerolls, Darkness};
        const auto weaponHasIt = [&](const WeaponRow& weapon) {
            return subjectOf(weapon).answersTo(target) && (stat != ProjectileCount || weapon.layout != ShotLayout::One);
        };
        return (contains(ofMonsters, stat) && isMonster(target)) ||
               (contains(ofWeapons, stat) && std::ranges::any_of(data.weapons, weaponHasIt)) ||
               (contains(ofDolls, stat) && anyAnswersTo(data.dolls, target));
    }

    void checkEffect(TableId table, const EffectRow& effect) {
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
        }
        for (const auto& [column, target] : {std::pair(&EffectRow::target, effect.kind == Stat ? effect.target : ""),
                                             {&EffectRow::onTag, effect.onTag}}) {
            if (!target.empty() && !isTarget(target)) {
                warn({table, effect.row, column}, "unknown-target",
                     CheckText::tr("%1 matches nothing. Write player, monster, elite, boss, or the id or a tag of a "
                                   "weapon or monster.")
                         .arg(inQuotes(target)));
            }
        }
        if (effect.kind == Stat && isTarget(effect.target) && !hasStat(effect.target, effect.stat)) {
            warn({table, effect.row, &EffectRow::stat}, "no-effect",
                 CheckText::tr("%1 has no such stat, so this does nothing. Choose another stat or target.")
                     .arg(inQuotes(effect.target)));
        }
        if (effect.kind == Stat && !effect.element.empty() &&
            (effect.stat != hs::Stat::DamageTaken || !elements_.contains(effect.element))) {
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
        if (effect.kind == Damage && effect.radius == 0 && effect.trigger != Trigger::Hit &&
            effect.trigger != Trigger::Hurt) {
            warn({table, effect.row, &EffectRow::radius}, "no-effect",
                 CheckText::tr("This trigger has no living monster, so the damage hits nothing. Give it a Radius."));
        }
    }

    void checkValue(TableId table, const EffectRow& effect) {
        using enum EffectKind;
        const bool multiplies = effect.kind == Stat && effect.op == ModifierOp::Multiply;
        if (effect.value == 0 && !multiplies && !effect.tierTwoValue && !effect.tierThreeValue &&
            contains(std::array{Stat, Heal, Damage, Gold, UpgradeCard}, effect.kind)) {
            warn({table, effect.row, &EffectRow::value}, "no-effect",
                 CheckText::tr("With a Value of 0 this does nothing. Write the amount."));
        } else if (multiplies && effect.value < 0) {
            warn({table, effect.row, &EffectRow::value}, "nothing-left",
                 CheckText::tr("A multiplier below 0 makes the stat 0. For 10% less write 0.9, or choose Add."));
        } else if (multiplies && contains(std::array{hs::Stat::LifeSteal, hs::Stat::Darkness}, effect.stat) &&
                   effect.value > 0 && effect.value < 1) {
            warn({table, effect.row, &EffectRow::op}, "no-effect",
                 CheckText::tr("This stat starts at 0, so a multiplier gives none of it. Choose Add."));
        } else if (const bool isChance = effect.stat == hs::Stat::CritChance || effect.stat == hs::Stat::Darkness;
                   effect.kind == Stat && !multiplies && isChance && effect.value > 1) {
            warn(
                {table, effect.row, &EffectRow::value}, "share-over-one",
                CheckText::tr("%1 is %2%. Write %1% if that is meant.").arg(effect.value, rounded(effect.value * 100)));
        }
    }

    Reach reach_;
    /// Their ids and tags.
    std::unordered_set<std::string_view> monsterNames_;
    /// The tags that an attack can have.
    std::unordered_set<std::string_view> elements_;
    bool usesEffectNames_ =
        std::ranges::any_of(own.cards, [](const CardRow& card) { return !card.effectName.empty(); });
    std::set<std::pair<TableId, std::string>> iconsTold_;
};

} // namespace

void checkCardCycles(Checker& checker) {
    for (const CardRow* card : cardsInCycles(checker.data)) {
        checker.fail(
            {TableId::Card, card->row, &CardRow::prerequisites}, "cycle",
            CheckText::tr("%1 leads back to %2, which could never be offered. Remove one requirement of the circle.")
                .arg(inQuotes(joined(card->prerequisites, "|")), card->id));
    }
}

void checkBuilds(Checker& checker) {
    BuildChecker(checker).check();
}

} // namespace hs
