#include "core/checks/reach.h"

#include "core/base/translation.h"
#include "core/checks/targets.h"
#include "core/game/cards/cards.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {
namespace {

/// More than any rule asks for.
constexpr int plenty = 1000;

void addUpToPlenty(int& sum, double more) {
    sum = static_cast<int>(std::min<double>(plenty, sum + more));
}

/// How often the effect can happen for one holder. A level table's row with no Level comes at each level.
int timesForOne(TableId table, const EffectRow& effect) {
    const bool hasLevels =
        table == TableId::WeaponLevel || table == TableId::PassiveLevel || table == TableId::DollLevel;
    return effect.trigger != Trigger::Held || table == TableId::Drop || (hasLevels && !effect.level) ? plenty : 1;
}

bool anyGivesChests(const GameData& data) {
    const auto any = [](const auto& rows, const auto& gives) { return std::ranges::any_of(rows, gives); };
    bool isAnEffect = false;
    forEachEffect(data, [&](TableId, const EffectRow& effect) { isAnEffect |= effect.kind == EffectKind::Chest; });
    const auto hasAffix = [](const auto& row) { return !row.affix.empty(); };
    const bool hasElites =
        any(data.stages, [](const StageRow& stage) { return stage.elitePercent > 0; }) || any(data.spawns, hasAffix);
    // Waves, events, things to use and campaigns have many ways to give one.
    return isAnEffect || hasElites || !data.waves.empty() || !data.events.empty() || !data.campaigns.empty() ||
           !data.stageUsables.empty() || !data.standInTables.contains(TableId::Usable) ||
           any(data.stages, [](const StageRow& stage) { return !stage.tilemap.empty(); }) ||
           any(data.monsters, [](const MonsterRow& monster) { return monster.chestPercent > 0; });
}

} // namespace

std::vector<std::string> decksOfCards(const GameData& data, const std::vector<std::string>& cards) {
    std::set<std::string> needed;
    for (const std::string& id : prerequisitesOf(data, cards)) {
        if (const CardRow* card = data.cards.find(id)) {
            needed.insert(card->deck);
        }
    }
    std::vector<std::string> decks = transformed(data.decks, &DeckRow::id);
    std::erase_if(decks, [&](const std::string& deck) { return !needed.contains(deck); });
    return decks;
}

std::vector<std::string> cardsOfRecipe(const GameData& data, const EvolutionRow& recipe) {
    std::vector<std::string> cards = recipe.cards;
    int levels = recipe.weaponLevel - 1;
    const auto addLevels = [&](Holder holder, const std::string& id, int count) {
        const CardRow* card = data.cards.find(levelCardId(holder, id));
        if (card != nullptr) {
            cards.insert(cards.end(), static_cast<std::size_t>(count), card->id);
        }
        return card != nullptr ? count : 0;
    };
    for (const std::string& passive : recipe.passives) {
        addLevels(Holder::Passive, passive, 1);
    }
    levels -= addLevels(Holder::Weapon, recipe.weapon, levels);
    for (const CardRow& card : data.cards) {
        for (const EffectRow& effect :
             isDeckCard(data, card) ? data.effects.of(Holder::Card, card.id) : std::span<const EffectRow>()) {
            if (effect.kind == EffectKind::LevelWeapon && effect.trigger == Trigger::Held &&
                effect.weapon == recipe.weapon) {
                const int copies = std::min(levels, card.copies);
                const auto lacking = std::max<std::ptrdiff_t>(0, copies - std::ranges::count(cards, card.id));
                cards.insert(cards.end(), static_cast<std::size_t>(lacking), card.id);
                levels -= copies;
            }
        }
    }
    return cards;
}

Reach::Reach(const GameData& data) : data_(data), hasChests_(anyGivesChests(data)) {
    addCardsPutIn();
    const std::vector<const CardRow*> cards = transformed(data.cards, [](const CardRow& card) { return &card; });
    neverOffered_ = cardsNeverOffered(data, cards, [&](const CardRow& card) { return copiesOffered(card) != 0; });
    for (const CardRow* card : cards) {
        for (const std::string& tag : distinct(card->tags)) {
            cardsByTag_[tag].push_back(card);
        }
    }
    addWeapons();
}

void Reach::addCardsPutIn() {
    forEachEffect(data_, [&](TableId table, const EffectRow& effect) {
        if (effect.kind != EffectKind::AddCard && effect.kind != EffectKind::TransformCard &&
            effect.kind != EffectKind::Refill) {
            return;
        }
        const CardRow* card = table == TableId::CardEffect ? data_.cards.find(effect.owner) : nullptr;
        const int copies = card == nullptr ? 1 : card->returns ? plenty : std::max(1, card->copies);
        addUpToPlenty(effect.kind == EffectKind::Refill
                          ? refills_[effect.card]
                          : putIn_[effect.kind == EffectKind::AddCard ? effect.card : effect.intoCard],
                      timesForOne(table, effect) * copies *
                          (effect.kind == EffectKind::AddCard ? std::max(1.0, effect.value) : 1));
    });
    const auto addForced = [&](const auto& rows) {
        for (const auto& row : rows) {
            for (const std::string& card : row.rules.forcedCards) {
                addUpToPlenty(putIn_[card], 1);
            }
        }
    };
    addForced(data_.stages);
    addForced(data_.campaigns);
}

void Reach::addWeapons() {
    const auto count = [&](TableId table, const EffectRow& effect, int holders) {
        if (effect.kind == EffectKind::GrantWeapon || effect.kind == EffectKind::LevelWeapon) {
            addUpToPlenty((effect.kind == EffectKind::GrantWeapon ? grants_ : levelUps_)[effect.weapon],
                          holders * timesForOne(table, effect));
        }
    };
    for (const CardRow& card : data_.cards) {
        for (const EffectRow& effect : data_.effects.of(Holder::Card, card.id)) {
            count(TableId::CardEffect, effect, effect.weapon.empty() ? 0 : copiesOf(card.id));
        }
    }
    forEachEffect(data_, [&](TableId table, const EffectRow& effect) {
        count(table, effect, table == TableId::CardEffect || table == TableId::EffectReading ? 0 : 1);
    });
    for (const DollRow& doll : data_.dolls) {
        brought_.insert(doll.weapons.begin(), doll.weapons.end());
        if (std::ranges::none_of(doll.weapons, [&](const std::string& id) { return data_.weapons.find(id); })) {
            brought_.insert(data_.weapons.front().id);
        }
    }
    for (const DeckRow& deck : data_.decks) {
        brought_.insert(deck.weapon);
    }
    for (const EvolutionRow& recipe : data_.evolutions) {
        brought_.insert(recipe.weapon != recipe.into ? recipe.into : "");
    }
}

int Reach::copiesOffered(const CardRow& card) const {
    if (card.levels) {
        return weightOf(data_.settings, card) > 0 ? plenty : countIn(putIn_, card.id);
    }
    const bool hasPlace = card.source != CardSource::None &&
                          (data_.decks.empty() || (card.deck.empty() ? card.source != CardSource::Draw
                                                                     : data_.decks.find(card.deck) != nullptr));
    const int copies = (hasPlace && weightOf(data_.settings, card) > 0 ? card.copies : 0) + countIn(putIn_, card.id);
    return copies > 0 && card.returns
               ? plenty
               : std::min(plenty, copies * (1 + countIn(refills_, card.id) + countIn(refills_, "")));
}

int Reach::copiesOf(const std::string& card) const {
    const CardRow* row = data_.cards.find(card);
    return row == nullptr || neverOffered_.contains(row) ? 0 : copiesOffered(*row);
}

bool Reach::canHold(const std::string& weapon) const {
    return data_.weapons.find(weapon) != nullptr && (brought_.contains(weapon) || countIn(grants_, weapon) > 0);
}

int Reach::mostPassives() const {
    return std::ranges::max(transformed(data_.dolls, &DollRow::passiveSlots));
}

std::optional<std::string> Reach::whyNoPassives(const std::vector<std::string>& passives) const {
    for (const std::string& id : passives) {
        if (data_.passives.find(id) == nullptr) {
            return CheckText::tr("%1 is not in the Passive table. Add it there, or correct the name.")
                .arg(inQuotes(id));
        }
        if (copiesOf(levelCardId(Holder::Passive, id)) == 0) {
            return CheckText::tr("%1 is never offered. Give it a Weight.").arg(id);
        }
    }
    if (const auto slots = std::ssize(distinct(passives)); slots > 0 && slots > mostPassives()) {
        return CheckText::tr("it takes %1 PassiveSlots, and no doll has so many. Ask for fewer passives, or give a "
                             "doll more slots.")
            .arg(slots);
    }
    return std::nullopt;
}

int Reach::highestLevel(const std::string& weapon) const {
    const bool inherits = std::ranges::count(data_.evolutions, weapon, &EvolutionRow::into) > 0;
    return std::min(data_.weapons.find(weapon)->maxLevel, inherits ? plenty : 1 + countIn(levelUps_, weapon));
}

int Reach::mostOfTag(const std::string& tag) const {
    const auto hasTag = [&](const Item& item) { return contains(item.tags, tag); };
    auto most =
        static_cast<int>(std::ranges::count_if(data_.relics, hasTag) + std::ranges::count_if(data_.passives, hasTag));
    for (const CardRow* card : listAt(cardsByTag_, tag)) {
        most += most < plenty ? copiesOf(card->id) : 0;
    }
    return most;
}

std::optional<std::string> Reach::whyNotHeld(const std::vector<std::string>& cards, const std::string& weapon) const {
    for (const std::string& id : cards) {
        if (const int copies = copiesOf(id); copies < std::ranges::count(cards, id)) {
            return data_.cards.find(id) == nullptr
                       ? CheckText::tr("%1 is not in the Card table. Add it there, or correct the name.")
                             .arg(inQuotes(id))
                   : copies == 0
                       ? CheckText::tr(
                             "%1, or a card that it requires, is never offered. Give it a deck, copies and a weight.")
                             .arg(id)
                       : CheckText::tr("%1 has too few copies. Raise its Copies.").arg(id);
        }
    }
    std::set<std::string> decks;
    Counts costs;
    for (const std::string& id : prerequisitesOf(data_, cards)) {
        if (const CardRow& card = *data_.cards.find(id); !data_.decks.empty() && !card.deck.empty() && !isPutIn(id)) {
            decks.insert(card.deck);
            costs[card.deck] +=
                isDeckCard(data_, card) ? card.cost * std::max(1, static_cast<int>(std::ranges::count(cards, id))) : 0;
        }
    }
    const auto brings = [&](const DeckRow& deck) { return deck.weapon == weapon; };
    if (!weapon.empty() && std::ranges::count_if(data_.decks, brings) == 1 && countIn(grants_, weapon) == 0 &&
        std::ranges::none_of(data_.dolls, [&](const DollRow& doll) { return contains(doll.weapons, weapon); })) {
        decks.insert(std::ranges::find_if(data_.decks, brings)->id);
    }
    if (std::ssize(decks) > data_.settings.maxDecks) {
        return CheckText::tr("it takes %1 (%2), and MaxDecks is %3. Use cards of fewer decks.")
            .arg(CheckText::tr("%n deck(s)", nullptr, decks.size()), joined({decks.begin(), decks.end()}),
                 data_.settings.maxDecks);
    }
    for (const auto& [deck, cost] : costs) {
        if (cost > data_.decks.find(deck)->costLimit.value_or(cost)) {
            return CheckText::tr("its cards of %1 cost %2, over that deck's CostLimit. Raise the limit.")
                .arg(deck, cost);
        }
    }
    if (const auto slots = std::ssize(slottedCards(data_, {cards}));
        slots > data_.settings.cardSlots.value_or(static_cast<int>(slots))) {
        return CheckText::tr("it takes %1 slots, more than CardSlots. Ask for fewer cards, or raise the setting.")
            .arg(slots);
    }
    return std::nullopt;
}

} // namespace hs
