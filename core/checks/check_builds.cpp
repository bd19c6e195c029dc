#include "core/checks/checks.h"
#include "core/checks/reach.h"
#include "core/game/rules/loadout.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

namespace hs {
namespace {

class BuildChecker : public Checker {
public:
    BuildChecker(const Checker& checker, const Reach& reach) : Checker(checker), reach_(reach) {}

    void check() {
        for (const DeckRow& deck : own.decks) {
            checkDeck(deck);
        }
        for (const CardRow& card : data.standInTables.contains(TableId::Card) ? own.cards : data.cards) {
            if (!card.levels) {
                checkCard(card);
            }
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
        } else if (const auto lacking = reach_.whyNoPassives(recipe.passives)) {
            tell(&EvolutionRow::passives, *lacking);
        } else if (recipe.fromChest && !reach_.hasChests()) {
            tell(&EvolutionRow::fromChest,
                 CheckText::tr("nothing gives a chest. Give a monster a ChestChance or a Drop "
                               "of a Chest, or set FromChest to false."));
        }
    }

    const Reach& reach_;
    bool usesEffectNames_ =
        std::ranges::any_of(own.cards, [](const CardRow& card) { return !card.effectName.empty(); });
    std::set<std::pair<TableId, std::string>> iconsTold_;
};

} // namespace

void checkCardNames(Checker& checker) {
    for (const CardRow& card : checker.data.cards) {
        if (const CardRow* first = card.levels ? checker.data.cards.find(card.id) : &card; first != &card) {
            checker.fail({TableId::Card, first->row}, "repeated-key",
                         CheckText::tr("%1 is the name of the card that offers the levels of %2. Give this card "
                                       "another CardId.")
                             .arg(inQuotes(card.id), card.levels->second));
        }
    }
    for (const CardRow* card : cardsInCycles(checker.data)) {
        checker.fail(
            {TableId::Card, card->row, &CardRow::prerequisites}, "cycle",
            CheckText::tr("%1 leads back to %2, which could never be offered. Remove one requirement of the circle.")
                .arg(inQuotes(joined(card->prerequisites, "|")), card->id));
    }
}

void checkBuilds(Checker& checker, const Reach& reach) {
    BuildChecker(checker, reach).check();
}

} // namespace hs
