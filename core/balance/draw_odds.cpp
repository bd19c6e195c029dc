#include "core/balance/draw_odds.h"

#include "core/base/translation.h"
#include "core/checks/reach.h"
#include "core/game/cards/cards.h"
#include "core/game/stats/apply.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

namespace hs {
namespace {

/// The wanted cards, those that give a weapon whose levels are wanted, and all that these require.
std::set<std::string> neededFor(const GameData& data, const std::vector<std::string>& wanted) {
    std::vector<std::string> needed = wanted;
    for (const CardRow& card : data.cards) {
        if (std::ranges::any_of(data.effects.of(Holder::Card, card.id), [&](const EffectRow& effect) {
                return effect.kind == EffectKind::GrantWeapon &&
                       contains(wanted, levelCardId(Holder::Weapon, effect.weapon));
            })) {
            needed.push_back(card.id);
        }
    }
    return prerequisitesOf(data, needed);
}

/// The rules of a draw, rewritten on indexes in place of ids, since the game's own code would take seconds for so many
/// deals.
class Dealer {
public:
    Dealer(const GameData& data, const Loadout& loadout, const Counts& pile, const std::vector<std::string>& wanted)
        : data_(data), doll_(*data.dolls.find(loadout.doll)) {
        const Outfit outfit = outfitOf(data, loadout, {.relics = doll_.relics}, 0);
        offered_ = static_cast<std::size_t>(cardsOfferedWith(data.settings, doll_, outfit.modifiers));
        for (const WeaponRow& weapon : data.weapons) {
            const auto* held = findIf(outfit.weapons, [&](const HeldWeapon& any) { return any.stats.id == weapon.id; });
            start_.levels.push_back(held != nullptr ? held->level : 0);
            maxLevels_.push_back(weapon.maxLevel);
        }
        start_.weapons = static_cast<int>(outfit.weapons.size());
        for (const auto& [id, copies] : pile) {
            indexOf(id);
        }
        luck_ = statValue(doll_.luck, Stat::Luck, subjectOf(doll_), outfit.modifiers);
        Counts offered = pile;
        for (const CardRow& card : data.cards) {
            if (offersLevels(data, loadout, card)) {
                indexOf(card.id);
                offered[card.id] = 1;
            }
        }
        for (const std::string& id : wanted) {
            const std::size_t index = indexOf(id);
            ++cards_[index].wanted;
        }
        const std::set<std::string> needed = neededFor(data, wanted);
        for (std::size_t i = 0; i < cards_.size(); ++i) { // It grows as cards name others.
            describe(i);
            cards_[i].isNeeded = needed.contains(cards_[i].id);
            start_.left.push_back(countIn(offered, cards_[i].id));
        }
        start_.held.resize(cards_.size());
        start_.taken.resize(cards_.size());
    }

    /// The draw, from 0, in which the last of the wanted cards is first offered; `draws` if it never is.
    int deal(int draws, Random& random) const {
        Hand hand = start_;
        std::vector<int> seen(cards_.size());
        auto missing = std::ranges::count_if(cards_, [](const Card& card) { return card.wanted > 0; });
        std::vector<double> weights(cards_.size());
        for (int draw = 0; draw < draws; ++draw) {
            for (std::size_t i = 0; i < cards_.size(); ++i) {
                weights[i] = hand.left[i] > 0 && canTake(hand, i) ? cards_[i].weight * hand.left[i] : 0;
            }
            const std::vector<std::size_t> offer = pickByWeight(weights, offered_, random);
            for (const std::size_t i : offer) {
                missing -= ++seen[i] == cards_[i].wanted ? 1 : 0;
            }
            if (missing == 0 || offer.empty()) {
                return missing == 0 ? draw : draws;
            }
            const auto wish = [&](std::size_t i) {
                return hand.held[i] < cards_[i].wanted ? 2 : hand.held[i] == 0 && cards_[i].isNeeded ? 1 : 0;
            };
            std::size_t choice = offer[static_cast<std::size_t>(random.unit() * static_cast<double>(offer.size()))];
            for (const std::size_t i : offer) {
                choice = wish(i) > wish(choice) ? i : choice;
            }
            take(hand, choice);
        }
        return draws;
    }

private:
    struct Step {
        EffectKind kind{};
        /// The index of a weapon or a card. Nothing: an unknown weapon, or all cards.
        std::optional<std::size_t> index;
        int copies = 0;
    };

    struct Card {
        std::string id;
        double weight = 0;
        bool returns = false;
        /// Copies.
        int wanted = 0;
        bool isNeeded = false;
        bool hasOneEffect = false;
        /// The levels of the passive that it offers, or 0.
        int passiveLevels = 0;
        std::vector<std::pair<std::size_t, int>> prerequisites{};
        std::vector<Step> steps{};
    };

    struct Hand {
        /// By card.
        std::vector<int> left;
        std::vector<int> held;
        std::vector<int> taken;
        /// By weapon; 0 for one that is not held.
        std::vector<int> levels;
        int weapons = 0;
        int passives = 0;
    };

    std::size_t indexOf(const std::string& id) {
        const auto [entry, isNew] = indexes_.try_emplace(id, cards_.size());
        if (isNew) {
            cards_.push_back({id});
        }
        return entry->second;
    }

    void describe(std::size_t index) {
        Card card = cards_[index];
        const CardRow* row = data_.cards.find(card.id);
        if (row == nullptr) {
            return;
        }
        card.weight = weightOf(data_.settings, *row) * (row->rarity == Rarity::Common ? 1 : luck_);
        if (row->levels && row->levels->first == Holder::Passive) {
            card.passiveLevels = maxLevelOf(data_, *data_.passives.find(row->levels->second));
        }
        card.returns = row->returns;
        card.hasOneEffect = data_.effects.of(Holder::Card, card.id).size() == 1;
        for (const std::string& id : row->prerequisites) {
            card.prerequisites.emplace_back(indexOf(id), std::ranges::count(row->prerequisites, id));
        }
        for (const EffectRow& effect : data_.effects.of(Holder::Card, card.id)) {
            if (effect.trigger != Trigger::Held) {
                continue;
            }
            if (effect.kind == EffectKind::GrantWeapon || effect.kind == EffectKind::LevelWeapon) {
                card.steps.push_back({effect.kind, data_.weapons.indexOf(effect.weapon)});
            } else if (effect.kind == EffectKind::Refill ||
                       (effect.kind == EffectKind::AddCard && !effect.card.empty())) {
                card.steps.push_back({effect.kind,
                                      effect.card.empty() ? std::nullopt : std::optional(indexOf(effect.card)),
                                      static_cast<int>(std::clamp(effect.value, 1.0, 1e6))});
            }
        }
        cards_[index] = std::move(card);
    }

    bool canTake(const Hand& hand, std::size_t index) const {
        const Card& card = cards_[index];
        if (const int level = hand.held[index]; card.passiveLevels > 0) {
            return level > 0 ? level < card.passiveLevels : hand.passives < doll_.passiveSlots;
        }
        const auto isWasted = [&](const Step& step) {
            const int level = step.index && step.kind <= EffectKind::LevelWeapon ? hand.levels[*step.index] : 0;
            return step.kind == EffectKind::GrantWeapon
                       ? (level > 0 ? card.hasOneEffect : !step.index || hand.weapons >= doll_.weaponSlots)
                       : step.kind == EffectKind::LevelWeapon && (level == 0 || level >= maxLevels_[*step.index]);
        };
        return std::ranges::all_of(card.prerequisites,
                                   [&](const auto& need) { return hand.held[need.first] >= need.second; }) &&
               std::ranges::none_of(card.steps, isWasted);
    }

    void take(Hand& hand, std::size_t index) const {
        const int leaves = cards_[index].returns ? 0 : 1;
        hand.passives += cards_[index].passiveLevels > 0 && hand.held[index] == 0 ? 1 : 0;
        ++hand.held[index];
        hand.left[index] -= leaves;
        hand.taken[index] += leaves;
        for (const Step& step : cards_[index].steps) {
            if (step.kind == EffectKind::AddCard) {
                hand.left[*step.index] += step.copies;
            } else if (step.kind == EffectKind::Refill) {
                for (std::size_t i = 0; i < cards_.size(); ++i) {
                    hand.left[i] += (step.index ? i == *step.index : i != index) ? std::exchange(hand.taken[i], 0) : 0;
                }
            } else if (step.kind == EffectKind::LevelWeapon || hand.levels[*step.index] == 0) {
                hand.weapons += hand.levels[*step.index]++ == 0 ? 1 : 0;
            }
        }
    }

    const GameData& data_;
    const DollRow& doll_;
    std::size_t offered_ = 0;
    double luck_ = 1;
    std::map<std::string, std::size_t> indexes_;
    std::vector<Card> cards_;
    std::vector<int> maxLevels_;
    Hand start_;
};

} // namespace

std::optional<int> DrawOdds::medianDraw() const {
    const auto half = std::lower_bound(offeredBy.begin(), offeredBy.end(), 0.5);
    return half != offeredBy.end() ? std::optional(static_cast<int>(half - offeredBy.begin()) + 1) : std::nullopt;
}

DrawOdds drawOdds(const GameData& data, const DeckRules& rules, const Loadout& wish,
                  const std::vector<std::string>& wanted, int draws) {
    const Loadout loadout = fitLoadout(data, rules, wish);
    const Counts pile = pileOf(data, rules, loadout);
    const Dealer dealer(data, loadout, pile, wanted);
    std::vector<int> firstAt(static_cast<std::size_t>(draws) + 1);
    Random random(Seed{1}, "odds");
    for (int deal = 0; deal < oddsDeals; ++deal) {
        ++firstAt[static_cast<std::size_t>(dealer.deal(draws, random))];
    }
    DrawOdds odds{totalOf(pile), {}};
    int sum = 0;
    for (const int count : std::span(firstAt).first(firstAt.size() - 1)) {
        sum += count;
        odds.offeredBy.push_back(static_cast<double>(sum) / oddsDeals);
    }
    return odds;
}

std::string whyMissing(const GameData& data, const DeckRules& rules, const Loadout& wish,
                       const std::vector<std::string>& wanted) {
    const Loadout loadout = fitLoadout(data, rules, wish);
    if (const std::optional<std::string> reason = whyUnusable(data, {.decks = loadout.decks}, wanted)) {
        return *reason;
    }
    const Counts pile = pileOf(data, rules, loadout);
    for (const std::string& id : prerequisitesOf(data, wanted)) {
        if (const CardRow* card = data.cards.find(id);
            card != nullptr && countIn(pile, id) == 0 && !offersLevels(data, loadout, *card)) {
            const UpgradeRow* lock = lockOf(data, loadout, *card);
            return lock != nullptr
                       ? CheckText::tr("%1 is not in these decks: it waits for the upgrade %2.").arg(id, lock->id)
                   : !isDeckCard(data, *card)
                       ? CheckText::tr("%1 is not in these decks: it comes with no deck.").arg(id)
                   : !pile.contains(id) ? CheckText::tr("%1 is not in these decks: its deck is not brought.").arg(id)
                   : copiesBrought(data, wish, *card) == 0
                       ? CheckText::tr("%1 is not in these decks: no copy is brought.").arg(id)
                       : CheckText::tr(
                             "%1 is not in these decks: a limit on cost or cards cut it, so leave others out.")
                             .arg(id);
        }
    }
    return {};
}

Loadout thinnedFor(const GameData& data, const DeckRules& rules, const Loadout& wish,
                   const std::vector<std::string>& wanted) {
    Loadout thin = wish;
    thin.decks = fitLoadout(data, rules, wish).decks;
    const std::set<std::string> needed = neededFor(data, wanted);
    for (const CardRow* card : cardsOfDecks(data, thin)) {
        thin.copies[card->id] = needed.contains(card->id) ? card->copies : std::min(1, card->copies);
    }
    return thin;
}

} // namespace hs
