#include "core/data/checks.h"
#include "core/data/reach.h"
#include "core/data/text.h"
#include "core/game/cards/loadout.h"
#include "core/game/stats/stats.h"

#include <algorithm>

namespace hs {
namespace {

class BuildChecker {
public:
    BuildChecker(const GameData& own, const GameData& data, const DeclaredKeys& declared,
                 std::vector<Problem>& problems)
        : own_(own), data_(data), declared_(declared), problems_(problems), reach_(data) {}

    void check() {
        for (const DeckRow& deck : own_.decks) {
            checkDeck(deck);
        }
        for (const CardRow& card : data_.standInTables.contains(TableId::Card) ? own_.cards : data_.cards) {
            checkCard(card);
        }
        for (const RelicRow& relic : own_.relics) {
            checkIcon("Relic", relic);
            checkHasEffects(Holder::Relic, relic);
        }
        for (const SynergyRow& synergy : own_.synergies) {
            checkSynergy(synergy);
        }
        for (const ContractRow& contract : own_.contracts) {
            checkIcon("Contract", contract);
            checkHasEffects(Holder::Contract, contract);
            checkTiers(contract);
        }
        for (const UpgradeRow& upgrade : own_.upgrades) {
            checkIcon("Upgrade", upgrade);
            checkNames(TableId::Doll, upgrade.dolls, {"Upgrade", upgrade.row, "UnlocksDolls"},
                       ifUnknown::nothingUnlocked);
            checkNames(TableId::Card, upgrade.cards, {"Upgrade", upgrade.row, "UnlocksCards"},
                       ifUnknown::nothingUnlocked);
            if (contains(upgrade.dolls, data_.doll().id)) {
                warn({"Upgrade", upgrade.row, "UnlocksDolls"}, "first-doll-locked",
                     say("%1 is the doll that plays by default, so it is never locked. Name another, or change the "
                         "setting Doll.",
                         data_.doll().id));
            }
        }
        for (const EvolutionRow& recipe : own_.evolutions) {
            checkEvolution(recipe);
        }
        for (const Holder holder : allHolders) {
            const TableSchema& table = schemaOf(effectTableOf(holder));
            for (const EffectRow& effect : own_.effectRows[static_cast<std::size_t>(holder)]) {
                checkNames(tableOf(holder), {effect.owner},
                           {table.name.c_str(), effect.row, table.columns.front().name.c_str()},
                           ifUnknown::effectNeverHappens);
                checkEffect(table.name.c_str(), effect);
                checkValue(table.name.c_str(), effect);
            }
        }
        for (const ReadingRow& reading : own_.readings) {
            checkEffect("EffectReading", reading);
        }
    }

private:
    void warn(const ProblemPlace& place, const char* code, std::string message) {
        problems_.push_back({Severity::Warning, code, std::move(message), place.table, place.row, place.column});
    }

    void checkNames(TableId table, const std::vector<std::string>& names, const ProblemPlace& place,
                    const char* result) {
        for (const std::string& name : names) {
            checkName(data_, declared_, table, name, place, result, problems_);
        }
    }

    /// Each missing picture is told once for a table.
    void checkIcon(const char* table, const Named& row) {
        if (iconsTold_.emplace(table, row.icon).second) {
            checkAsset(data_.assets, AssetKind::Sprite, row.icon, {table, row.row, "Icon"}, problems_);
        }
    }

    void checkHasEffects(Holder holder, const Named& row) {
        if (const TableSchema& table = schemaOf(tableOf(holder)); !declared_(effectTableOf(holder)).contains(row.id)) {
            warn({table.name.c_str(), row.row, table.columns.front().name.c_str()}, "no-effect",
                 say("%1 does nothing yet. Give it a row in %2.", row.id, schemaOf(effectTableOf(holder)).name));
        }
    }

    void checkTiers(const ContractRow& contract) {
        for (const EffectRow& effect : data_.effects.of(Holder::Contract, contract.id)) {
            if (effect.kind == EffectKind::Stat && effect.op == ModifierOp::Multiply && effect.value > 0 &&
                !effect.tierThreeValue && atTier(effect, contract.maxTier).value == 0 &&
                (contract.maxTier == 3 || !effect.tierTwoValue)) {
                warn({"ContractEffect", effect.row, "Value"}, "nothing-left",
                     say("At tier %1 this multiplies by 0. Write Value2 and Value3, or lower the contract's MaxTier.",
                         std::to_string(contract.maxTier)));
            }
        }
    }

    bool isElement(const std::string& tag) const {
        const auto hasIt = [&](const auto& row) { return contains(row.tags, tag); };
        const auto dealsIt = [&](const EffectRow& effect) {
            return effect.kind == EffectKind::Damage && effect.element == tag;
        };
        return std::any_of(data_.weapons.begin(), data_.weapons.end(), hasIt) ||
               std::any_of(data_.monsters.begin(), data_.monsters.end(), hasIt) ||
               std::any_of(data_.readings.begin(), data_.readings.end(), dealsIt) ||
               std::any_of(data_.effectRows.begin(), data_.effectRows.end(),
                           [&](const Rows<EffectRow>& rows) { return std::any_of(rows.begin(), rows.end(), dealsIt); });
    }

    void checkDeck(const DeckRow& deck) {
        checkIcon("Deck", deck);
        checkNames(TableId::Weapon, {deck.weapon}, {"Deck", deck.row, "WeaponId"}, ifUnknown::noWeapon);
        if (std::none_of(data_.cards.begin(), data_.cards.end(), [&](const CardRow& card) {
                return card.deck == deck.id && card.copies > 0 && isDeckCard(data_, card);
            })) {
            warn({"Deck", deck.row, "DeckId"}, "deck-runs-dry",
                 say("%1 has no card to draw. Write its name into the DeckId of some cards.", deck.id));
        }
    }

    void checkCard(const CardRow& card) {
        checkIcon("Card", card);
        checkCycle(card);
        checkNames(TableId::Card, card.prerequisites, {"Card", card.row, "Requires"}, ifUnknown::neverOffered);
        checkNames(TableId::Deck, {card.deck}, {"Card", card.row, "DeckId"},
                   data_.decks.empty() ? ifUnknown::inOnePool : ifUnknown::neverOffered);
        if (!data_.decks.empty() && card.deck.empty() &&
            (card.source == CardSource::Any || card.source == CardSource::Draw) && !reach_.isPutIn(card.id)) {
            warn({"Card", card.row, "DeckId"}, "card-in-no-deck",
                 say("%1 is in no deck, so no draw offers it. Name its deck, or set its Source to Shop.", card.id));
        }
        if (usesEffectNames_ && card.effectName.empty() && !declared_(TableId::CardEffect).contains(card.id)) {
            warn(
                {"Card", card.row, "Effect"}, "no-effect",
                say("%1 is offered as a card, and does nothing. Give it an Effect, or delete the row if it is no card.",
                    inQuotes(card.id)));
        }
        if (!card.effectName.empty() && data_.readingOf(card) == nullptr &&
            !declared_(TableId::EffectReading).contains(card.effectName)) {
            warn({"Card", card.row, "Effect"}, "unread-effect",
                 say("%1 has no meaning yet, so card %2 does nothing. Say once what it means: under Effect names in "
                     "the workbench, or with hordesmith-cli effects.",
                     inQuotes(card.effectName), card.id));
        }
    }

    void checkCycle(const CardRow& card) {
        if (prerequisitesOf(data_, card.prerequisites).contains(card.id)) {
            problems_.push_back(
                {Severity::Error, "cycle",
                 say("%1 leads back to %2, which could never be offered. Remove one requirement of the circle.",
                     inQuotes(joined(card.prerequisites, "|")), card.id),
                 "Card", card.row, "Requires"});
        }
    }

    void checkSynergy(const SynergyRow& synergy) {
        checkIcon("Synergy", synergy);
        checkNames(TableId::Card, synergy.hand, {"Synergy", synergy.row, "Hand"}, ifUnknown::handNeverHeld);
        if (synergy.tag.empty() && synergy.hand.empty()) {
            warn({"Synergy", synergy.row, "Tag"}, "unreachable-synergy",
                 say("%1 asks for nothing, so it is never held. Give it a Tag or a Hand.", synergy.id));
        } else if (const int most = reach_.mostOfTag(synergy.tag); !synergy.tag.empty() && most < synergy.count) {
            warn({"Synergy", synergy.row, "Count"}, "unreachable-synergy",
                 say("%1 needs %2 cards with the tag %3, and only %4 can be had. Lower the count, or tag more cards.",
                     synergy.id, std::to_string(synergy.count), inQuotes(synergy.tag), std::to_string(most)));
        } else if (const auto reason = reach_.whyNotHeld(synergy.hand, {})) {
            warn({"Synergy", synergy.row, "Hand"}, "unreachable-synergy",
                 say("%1 cannot be reached: %2", synergy.id, *reason));
        }
    }

    void checkEvolution(const EvolutionRow& recipe) {
        const auto tell = [&](const char* column, const std::string& reason) {
            warn({"Evolution", recipe.row, column}, "unreachable-evolution",
                 say("%1 cannot be reached: %2", recipe.id, reason));
        };
        const auto relic = std::find_if(recipe.relics.begin(), recipe.relics.end(),
                                        [&](const std::string& id) { return data_.relics.find(id) == nullptr; });
        if (recipe.weapon.empty() || recipe.into.empty()) {
            tell(recipe.weapon.empty() ? "WeaponId" : "IntoWeapon",
                 say("this cell is empty. Name the weapon that evolves in WeaponId, and what it becomes in "
                     "IntoWeapon."));
        } else if (data_.weapons.find(recipe.into) == nullptr || recipe.into == recipe.weapon) {
            tell("IntoWeapon",
                 say("%1 is no other weapon. Name another row of the Weapon table.", inQuotes(recipe.into)));
        } else if (!reach_.canHold(recipe.weapon)) {
            tell("WeaponId", say("no doll, deck or effect gives the weapon %1. Give it to one, or correct the name.",
                                 inQuotes(recipe.weapon)));
        } else if (const int level = reach_.highestLevel(recipe.weapon); level < recipe.weaponLevel) {
            tell("WeaponLevel", say("%1 gets no further than level %2. Ask for that, or add cards that level it and "
                                    "raise its MaxLevel.",
                                    recipe.weapon, std::to_string(level)));
        } else if (relic != recipe.relics.end()) {
            tell("Relics", say("%1 is not in the Relic table. Add it there, or correct the name.", inQuotes(*relic)));
        } else if (const auto reason = reach_.whyNotHeld(recipe.cards, recipe.weapon)) {
            tell("Cards", *reason);
        }
    }

    bool isTarget(const std::string& target) const {
        const auto answers = [&](const auto& row) { return subjectOf(row).answersTo(target); };
        return target == monsterTag || target == eliteTag || target == bossTag ||
               std::any_of(data_.dolls.begin(), data_.dolls.end(), answers) ||
               std::any_of(data_.weapons.begin(), data_.weapons.end(), answers) ||
               std::any_of(data_.monsters.begin(), data_.monsters.end(), answers);
    }

    /// Whether anything that answers to the target has the stat.
    bool hasStat(const std::string& target, Stat stat) const {
        using enum Stat;
        const auto answers = [&](const auto& row) { return subjectOf(row).answersTo(target); };
        const bool isMonster = target == monsterTag || target == eliteTag || target == bossTag ||
                               std::any_of(data_.monsters.begin(), data_.monsters.end(), answers);
        return (isMonster &&
                contains(std::array{MaxHp, Attack, Defence, MoveSpeed, Regen, AttackSpeed, DamageTaken, SpawnCount},
                         stat)) ||
               (std::any_of(data_.weapons.begin(), data_.weapons.end(),
                            [&](const WeaponRow& weapon) {
                                return answers(weapon) && (stat != ProjectileCount || weapon.kind != WeaponKind::Aura);
                            }) &&
                contains(std::array{Attack, AttackSpeed, ProjectileCount, Range, Knockback, Pierce, ProjectileSpeed,
                                    Size, Duration, CritChance, LifeSteal},
                         stat)) ||
               (std::any_of(data_.dolls.begin(), data_.dolls.end(), answers) &&
                contains(std::array{MaxHp, Defence, MoveSpeed, Regen, Stamina, PickupRadius, XpGain, GoldGain,
                                    DamageTaken, CardsOffered, Rerolls, Darkness},
                         stat));
    }

    void checkEffect(const char* table, const EffectRow& effect) {
        using enum EffectKind;
        const auto require = [&](TableId target, const std::string& name, const char* column, bool mayBeEmpty = false) {
            checkNames(target, {name}, {table, effect.row, column}, ifUnknown::idleEffect);
            if (name.empty() && !mayBeEmpty) {
                warn({table, effect.row, findSchema(table)->findColumn(column) != nullptr ? column : "Effect"},
                     "no-effect",
                     say("This effect needs a %1, and does nothing without. Name one, or choose another effect.",
                         column));
            }
        };
        if (effect.kind == GrantWeapon || effect.kind == LevelWeapon) {
            require(TableId::Weapon, effect.weapon, "WeaponId");
        } else if (effect.kind >= AddCard && effect.kind <= Refill) {
            require(TableId::Card, effect.card, "OtherCard", effect.kind != AddCard && effect.kind != TransformCard);
        }
        if (effect.kind == TransformCard) {
            require(TableId::Card, effect.intoCard, "IntoCard");
        }
        for (const auto& [column, target] :
             {std::pair("Target", effect.kind == Stat ? effect.target : ""), {"OnTag", effect.onTag}}) {
            if (!target.empty() && !isTarget(target)) {
                warn({table, effect.row, column}, "unknown-target",
                     say("%1 matches nothing. Write player, monster, elite, boss, or the id or a tag of a weapon or "
                         "monster.",
                         inQuotes(target)));
            }
        }
        if (effect.kind == Stat && isTarget(effect.target) && !hasStat(effect.target, effect.stat)) {
            warn({table, effect.row, "Stat"}, "no-effect",
                 say("%1 has no such stat, so this does nothing. Choose another stat or target.",
                     inQuotes(effect.target)));
        }
        if (effect.kind == Stat && !effect.element.empty() &&
            (effect.stat != hs::Stat::DamageTaken || !isElement(effect.element))) {
            warn({table, effect.row, "Element"}, "unknown-target",
                 effect.stat != hs::Stat::DamageTaken ? say("Only the stat DamageTaken reads an Element. To boost the "
                                                            "weapons of an element, write it as the Target.")
                                                      : say("No weapon, monster or effect has the tag %1, so this does "
                                                            "nothing. Tag one, or correct the name.",
                                                            inQuotes(effect.element)));
        }
        if (effect.trigger == Trigger::Interval && effect.everySec == 0) {
            warn({table, effect.row, "EverySec"}, "every-tick",
                 say("With no interval it fires 60 times a second. Write the seconds between two firings."));
        }
        if (effect.kind == Damage && effect.radius == 0 && effect.trigger != Trigger::Hit &&
            effect.trigger != Trigger::Hurt) {
            warn({table, effect.row, "Radius"}, "no-effect",
                 say("This trigger has no living monster, so the damage hits nothing. Give it a Radius."));
        }
    }

    void checkValue(const char* table, const EffectRow& effect) {
        using enum EffectKind;
        const bool multiplies = effect.kind == Stat && effect.op == ModifierOp::Multiply;
        if (effect.value == 0 && !multiplies && !effect.tierTwoValue && !effect.tierThreeValue &&
            contains(std::array{Stat, Heal, Damage, Gold, UpgradeCard}, effect.kind)) {
            warn({table, effect.row, "Value"}, "no-effect",
                 say("With a Value of 0 this does nothing. Write the amount."));
        } else if (multiplies && effect.value < 0) {
            warn({table, effect.row, "Value"}, "nothing-left",
                 say("A multiplier below 0 makes the stat 0. For 10% less write 0.9, or choose Add."));
        } else if (multiplies && contains(std::array{hs::Stat::LifeSteal, hs::Stat::Darkness}, effect.stat) &&
                   effect.value > 0 && effect.value < 1) {
            warn({table, effect.row, "Op"}, "no-effect",
                 say("This stat starts at 0, so a multiplier gives none of it. Choose Add."));
        } else if (const bool isChance = effect.stat == hs::Stat::CritChance || effect.stat == hs::Stat::Darkness;
                   effect.kind == Stat && !multiplies && isChance && effect.value > 1) {
            warn(
                {table, effect.row, "Value"}, "share-over-one",
                say("%1 is %2%. Write %1% if that is meant.", formatNumber(effect.value), rounded(effect.value * 100)));
        }
    }

    const GameData& own_;
    const GameData& data_;
    const DeclaredKeys& declared_;
    std::vector<Problem>& problems_;
    Reach reach_;
    bool usesEffectNames_ =
        std::any_of(own_.cards.begin(), own_.cards.end(), [](const CardRow& card) { return !card.effectName.empty(); });
    std::set<std::pair<std::string, std::string>> iconsTold_;
};

} // namespace

void checkBuilds(const GameData& own, const GameData& data, const DeclaredKeys& declared,
                 std::vector<Problem>& problems) {
    BuildChecker(own, data, declared, problems).check();
}

} // namespace hs
