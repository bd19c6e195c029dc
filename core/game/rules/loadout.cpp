#include "core/game/rules/loadout.h"

#include "core/base/translation.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <span>
#include <utility>

namespace hs {
namespace {

/// If several upgrades unlock a thing, buying one of them is enough.
const UpgradeRow* lockAmong(const Loadout& loadout, std::span<const UpgradeRow* const> upgrades) {
    const auto isBought = [&](const UpgradeRow* upgrade) { return countIn(loadout.upgrades, upgrade->id) > 0; };
    return upgrades.empty() || loadout.unlocksAll || std::ranges::any_of(upgrades, isBought) ? nullptr
                                                                                             : upgrades.front();
}

std::size_t leastDecks(const GameData& data) {
    return std::min(data.decks.size(), static_cast<std::size_t>(data.settings.minDecks));
}

void fitContracts(const GameData& data, const DeckRules& rules, Loadout& loadout) {
    const Counts chosen = std::exchange(loadout.contracts, {});
    for (const bool forced : {true, false}) {
        for (const ContractRow& contract : data.contracts) {
            const int tier = std::max(countIn(chosen, contract.id), forced ? rules.forcedTier : 0);
            if (contains(rules.forcedContracts, contract.id) == forced && tier > 0 &&
                conflictOf(data, loadout, contract) == nullptr) {
                loadout.contracts[contract.id] = std::min(tier, contract.maxTier);
            }
        }
    }
}

/// Takes the forced decks, then the chosen ones, then others in their order until there are `least`.
void fitDecks(const GameData& data, const DeckRules& rules, Loadout& loadout, const std::vector<std::string>& chosen,
              std::size_t least) {
    loadout.decks.clear();
    const auto add = [&](const std::string& id, std::size_t most) {
        if (loadout.decks.size() < most && data.decks.find(id) != nullptr && !loadout.hasDeck(id)) {
            loadout.decks.push_back(id);
        }
    };
    for (const auto* list : {&rules.forcedDecks, &chosen}) {
        for (const std::string& id : *list) {
            add(id, static_cast<std::size_t>(data.settings.maxDecks));
        }
    }
    for (const DeckRow& deck : data.decks) {
        add(deck.id, least);
    }
}

/// Leaves cards out until each deck is within its cost limit. With `dearestFirst` as many cards as possible stay.
void fitCosts(const GameData& data, Loadout& loadout, bool dearestFirst) {
    std::vector<const CardRow*> cards = cardsOfDecks(data, loadout);
    if (dearestFirst) {
        std::ranges::stable_sort(cards, [](const CardRow* a, const CardRow* b) { return a->cost < b->cost; });
    }
    for (const std::string& id : loadout.decks) {
        const std::optional<int> limit = data.decks.find(id)->costLimit;
        int over = limit ? costOfDeck(data, loadout, id) - *limit : 0;
        for (auto card = cards.rbegin(); card != cards.rend() && over > 0; ++card) {
            if (const int cost = (*card)->cost; (*card)->deck == id && cost > 0) {
                const int brought = copiesBrought(data, loadout, **card);
                const int out = std::min(brought, (over + cost - 1) / cost);
                loadout.copies[(*card)->id] = brought - out;
                over -= out * cost;
            }
        }
    }
}

/// Brings as many cards as the decks can hold. If that is still too few, changes to the largest decks.
void fillTo(const GameData& data, const DeckRules& rules, Loadout& loadout, int count) {
    const auto sizeWhenFull = [&](Loadout& full) {
        full.copies.clear();
        fitCosts(data, full, true);
        return sizeOfPile(data, rules, full);
    };
    if (sizeWhenFull(loadout) >= count) {
        return;
    }
    std::vector<std::string> bySize;
    Counts sizes;
    for (const DeckRow& deck : data.decks) {
        Loadout alone = loadout;
        alone.decks = {deck.id};
        sizes[bySize.emplace_back(deck.id)] = sizeWhenFull(alone);
    }
    std::ranges::stable_sort(bySize, [&](const std::string& a, const std::string& b) { return sizes[a] > sizes[b]; });
    fitDecks(data, rules, loadout, bySize, 0);
    sizeWhenFull(loadout);
}

void trimTo(const GameData& data, const DeckRules& rules, Loadout& loadout, int count) {
    std::map<std::string, std::vector<const CardRow*>> decks;
    for (const CardRow* card : cardsOfDecks(data, loadout)) {
        std::vector<const CardRow*>& deck = decks[data.decks.empty() ? "" : card->deck];
        deck.insert(deck.end(), static_cast<std::size_t>(copiesBrought(data, loadout, *card)), card);
    }
    for (int over = sizeOfPile(data, rules, loadout) - count; over > 0 && !decks.empty(); --over) {
        std::vector<const CardRow*>& largest =
            std::ranges::max_element(decks, {}, [](const auto& deck) { return deck.second.size(); })->second;
        if (largest.empty()) {
            return;
        }
        loadout.copies[largest.back()->id] = copiesBrought(data, loadout, *largest.back()) - 1;
        largest.pop_back();
    }
}

} // namespace

const UpgradeRow* lockOf(const GameData& data, const Loadout& loadout, const DollRow& doll) {
    std::vector<const UpgradeRow*> upgrades;
    for (const UpgradeRow& upgrade : data.upgrades) {
        if (contains(upgrade.dolls, doll.id)) {
            upgrades.push_back(&upgrade);
        }
    }
    return doll.id == data.doll().id ? nullptr : lockAmong(loadout, upgrades);
}

const UpgradeRow* lockOf(const GameData& data, const Loadout& loadout, const CardRow& card) {
    return lockAmong(loadout, data.cardBook.upgradesUnlocking(card.id));
}

bool isDeckCard(const GameData& data, const CardRow& card) {
    return (card.source == CardSource::Any || card.source == CardSource::Draw) &&
           (data.decks.empty() || !card.deck.empty());
}

std::vector<const CardRow*> cardsOfDecks(const GameData& data, const Loadout& loadout) {
    std::vector<const CardRow*> cards = data.decks.empty()
                                            ? transformed(data.cards, [](const CardRow& card) { return &card; })
                                            : data.cardBook.cardsOf(loadout.decks);
    std::erase_if(cards, [&](const CardRow* card) { return !isDeckCard(data, *card); });
    return cards;
}

int copiesBrought(const GameData& data, const Loadout& loadout, const CardRow& card) {
    const auto chosen = loadout.copies.find(card.id);
    return lockOf(data, loadout, card) != nullptr ? 0
           : chosen != loadout.copies.end()       ? std::clamp(chosen->second, 0, card.copies)
                                                  : card.copies;
}

int costOfDeck(const GameData& data, const Loadout& loadout, const std::string& deck) {
    std::int64_t cost = 0;
    for (const CardRow* card : data.cardBook.cardsOf({&deck, 1})) {
        cost += isDeckCard(data, *card) ? card->cost * copiesBrought(data, loadout, *card) : 0;
    }
    return static_cast<int>(std::min<std::int64_t>(cost, 1'000'000'000));
}

Counts pileOf(const GameData& data, const DeckRules& rules, const Loadout& loadout) {
    Counts pile;
    for (const CardRow* card : cardsOfDecks(data, loadout)) {
        pile[card->id] = copiesBrought(data, loadout, *card);
    }
    for (const std::string& id : rules.forcedCards) {
        if (data.cards.find(id) != nullptr) {
            ++pile[id];
        }
    }
    return pile;
}

int countOfForced(const GameData& data, const DeckRules& rules) {
    return static_cast<int>(std::ranges::count_if(
        rules.forcedCards, [&](const std::string& id) { return data.cards.find(id) != nullptr; }));
}

int sizeOfPile(const GameData& data, const DeckRules& rules, const Loadout& loadout) {
    int size = countOfForced(data, rules);
    for (const CardRow* card : cardsOfDecks(data, loadout)) {
        size += copiesBrought(data, loadout, *card);
    }
    return size;
}

int totalOf(const Counts& counts) {
    return sumOfValues(counts);
}

const ContractRow* conflictOf(const GameData& data, const Loadout& loadout, const ContractRow& contract) {
    return findIf(data.contracts, [&](const ContractRow& other) {
        return other.id != contract.id && !other.group.empty() && other.group == contract.group &&
               countIn(loadout.contracts, other.id) > 0;
    });
}

int pointsOf(const GameData& data, const Loadout& loadout) {
    int points = 0;
    for (const ContractRow& contract : data.contracts) {
        points += contract.points * countIn(loadout.contracts, contract.id);
    }
    return points;
}

Loadout fitChoices(const GameData& data, const DeckRules& rules, Loadout chosen) {
    chosen.doll = data.dolls.find(chosen.doll) != nullptr ? chosen.doll : data.doll().id;
    fitContracts(data, rules, chosen);
    fitDecks(data, rules, chosen, std::vector(chosen.decks), leastDecks(data));
    if (rules.fixedCards) {
        fitCosts(data, chosen, false);
        if (sizeOfPile(data, rules, chosen) < *rules.fixedCards) {
            fillTo(data, rules, chosen, *rules.fixedCards);
        }
    }
    return chosen;
}

Loadout fitLoadout(const GameData& data, const DeckRules& rules, Loadout chosen) {
    chosen = fitChoices(data, rules, std::move(chosen));
    if (!rules.fixedCards) {
        fitCosts(data, chosen, false);
    }
    for (const std::optional<int> most : {rules.fixedCards, rules.maxCards}) {
        if (most) {
            trimTo(data, rules, chosen, *most);
        }
    }
    return chosen;
}

std::optional<std::string> whyUnusable(const GameData& data, TableId table, const std::string& id) {
    const std::string* fault = id.empty() ? nullptr : data.faultOf(table, id);
    return fault != nullptr
               ? std::optional(CheckText::tr("%1 cannot be used until this error is fixed. %2").arg(id, *fault))
               : std::nullopt;
}

std::optional<std::string> whyUnusable(const GameData& data, const Loadout& loadout,
                                       const std::vector<std::string>& granted) {
    std::optional<std::string> reason = whyUnusable(data, TableId::Doll, loadout.doll);
    for (const auto& [table, ids] : {std::pair(TableId::Deck, &loadout.decks), {TableId::Card, &granted}}) {
        for (const std::string& id : *ids) {
            reason = reason ? reason : whyUnusable(data, table, id);
        }
    }
    for (const auto& [table, counts] :
         {std::pair(TableId::Contract, &loadout.contracts), {TableId::Upgrade, &loadout.upgrades}}) {
        for (const auto& [id, count] : *counts) {
            reason = reason || count == 0 ? reason : whyUnusable(data, table, id);
        }
    }
    return reason;
}

std::vector<std::string> faultsOf(const GameData& data, const DeckRules& rules, const Loadout& loadout) {
    std::vector<std::string> faults;
    if (const std::optional<std::string> reason = whyUnusable(data, loadout)) {
        faults.push_back(*reason);
    }
    const auto most = static_cast<std::size_t>(data.settings.maxDecks);
    if (loadout.decks.size() < leastDecks(data) || loadout.decks.size() > most) {
        const std::string brought = std::to_string(loadout.decks.size());
        faults.push_back(
            loadout.decks.size() > most
                ? GameText::tr("Bring at most %1, not %2.").arg(GameText::tr("%n deck(s)", nullptr, most), brought)
                : GameText::tr("Bring at least %1, not %2.")
                      .arg(GameText::tr("%n deck(s)", nullptr, leastDecks(data)), brought));
    }
    for (const DeckRow& deck : data.decks) {
        if (!loadout.hasDeck(deck.id) && contains(rules.forcedDecks, deck.id)) {
            faults.push_back(GameText::tr("The deck %1 must be brought here.").arg(deck.title()));
        }
        if (const int cost = costOfDeck(data, loadout, deck.id);
            loadout.hasDeck(deck.id) && cost > deck.costLimit.value_or(cost)) {
            faults.push_back(GameText::tr("The deck %1 costs %2, over its limit of %3. Leave cards out.")
                                 .arg(deck.title(), cost, *deck.costLimit));
        }
    }
    const int count = sizeOfPile(data, rules, loadout);
    const std::string held = GameText::tr("%n card(s)", nullptr, count);
    if (count != rules.fixedCards.value_or(count)) {
        faults.push_back(GameText::tr("The decks hold %1. Bring exactly %2.").arg(held, *rules.fixedCards));
    } else if (count > rules.maxCards.value_or(count)) {
        faults.push_back(GameText::tr("The decks hold %1. Bring at most %2.").arg(held, *rules.maxCards));
    }
    return faults;
}

} // namespace hs
